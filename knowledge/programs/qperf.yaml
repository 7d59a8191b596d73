program: qperf
signatures:
  - match: 'failed to find any InfiniBand devices'
    fields: {tag: no-devices}
    causes: {driver-not-loaded: 42, provider-missing: 28, device-not-exposed: 20}
    says: qperf sees no RDMA device
    source: qperf src/rdma.c
    example: 'failed to find any InfiniBand devices'
  - match: 'failed: Retries exceeded'
    fields: {status: RETRY_EXC_ERR}
    source: qperf src/rdma.c
    example: 'rc_bw failed: Retries exceeded'
  - match: 'failed: Remote access failure'
    fields: {status: REM_ACCESS_ERR}
    source: qperf src/rdma.c
    example: 'rc_rdma_write_bw failed: Remote access failure'
  - match: 'failed: Remote operation failure'
    fields: {status: REM_OP_ERR}
    source: qperf src/rdma.c
    example: 'rc_bw failed: Remote operation failure'
  - match: 'failed to create address handle'
    fields: {call: create_ah}
    source: qperf src/rdma.c
    example: 'failed to create address handle: Invalid argument'
  - match: 'failed to receive results: timed out'
    role: echo
    causes: {ip-config: 40, gid-index: 25, peer-died: 20}
    says: qperf's server did not answer
    source: qperf src/support.c
    example: 'failed to receive results: timed out'
  - match: 'failed to allocate memory region'
    fields: {call: reg_mr}
    causes: {memlock-limit: 80, resource-exhaustion: 12}
    says: qperf could not register its buffer
    source: qperf src/rdma.c
    example: 'server: failed to allocate memory region: Cannot allocate memory'
  - match: 'failed to find InfiniBand device{$}'
    causes: {wrong-device: 75, driver-not-loaded: 15}
    says: qperf has no device of that name
    source: qperf src/rdma.c
    example: 'failed to find InfiniBand device'
  - match: 'unexpected event from RDMA CM: {cm:[A-Za-z_ ]*[A-Za-z]}{$}'
    source: qperf src/rdma.c
    example: 'unexpected event from RDMA CM: Address error'
  - match: 'failed: WR flush failure'
    role: echo
    causes: {ip-config: 40, gid-index: 25, peer-died: 20}
    says: qperf's connection failed
    fields: {status: WR_FLUSH_ERR}
    source: qperf src/rdma.c
    example: 'rc_bw failed: WR flush failure'
