program: ps-lite

signatures:
  - match: You can try to reduce BYTEPS_RDMA_START_DEPTH
    role: error
    causes: {memlock-limit: 75, resource-exhaustion: 20}
    says: BytePS could not pin its buffers
    source: BytePS ps-lite rdma_transport.h
    example: 'ibv_reg_mr failed: Cannot allocate memory. You can try to reduce BYTEPS_RDMA_START_DEPTH (default 128)'

  - match: 'Create RDMA queue pair failed{|: {errno}}'
    fields: {call: create_qp}
    source: bytedance/ps-lite src/rdma_van.h and rdma_transport.h
    example: 'Check failed: rdma_create_qp(cm_id, pd, &attr) == 0 (-1 vs. 0) Create RDMA queue pair failed: Cannot allocate memory'

  - match: Create RDMA event channel failed
    role: error
    causes: {device-not-exposed: 55, driver-not-loaded: 35}
    says: The program cannot open /dev/infiniband/rdma_cm
    source: BytePS ps-lite rdma_van.h
    example: 'Check failed: event_channel_ Create RDMA event channel failed'

  - match: 'Failed to register the memory region: {errno}'
    fields: {call: reg_mr}
    source: BytePS ps-lite rdma_van.h
    example: 'Check failed: temp_mr Failed to register the memory region: Bad address, sa.size()=4096'

  - match: 'OnEvent: unknown event {cm}'
    source: BytePS ps-lite rdma_van.h
    example: 'Check failed: 0 OnEvent: unknown event 1 (RDMA_CM_EVENT_ADDR_ERROR)'
