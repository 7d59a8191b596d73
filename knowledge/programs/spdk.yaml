program: SPDK
signatures:
  - match:
      - 'but received {cm} ({int}) from CM event channel (status = {reject:[0-9]+})'
      - 'but received {cm} ({int}) from CM event channel (status = {errno:-[0-9]+})'
      - 'Error on CQ {*}status: ({status})'
      - 'WC error, {qid|qp state} {*}status: ({status})'
      - 'CQ error on Queue Pair {*} ({status}):'
      - 'CQ error on CQ {*} ({status}):'
    source: SPDK 19.04 and later lib/nvme/nvme_rdma.c, lib/nvmf/rdma.c
    example:
      - 'nvme_rdma.c: 545:nvme_rdma_validate_cm_event: *ERROR*: Expected RDMA_CM_EVENT_ESTABLISHED but received RDMA_CM_EVENT_REJECTED (8) from CM event channel (status = 8)'
      - 'nvme_rdma.c: 545:nvme_rdma_validate_cm_event: *ERROR*: Expected RDMA_CM_EVENT_ADDR_RESOLVED but received RDMA_CM_EVENT_ADDR_ERROR (1) from CM event channel (status = -19)'
      - 'rdma.c:4000:nvmf_rdma_log_wc_status: *ERROR*: Error on CQ 0x1, (qp state 2, in_error 0) request 0x1, type SEND, status: (12)'
      - 'nvme_rdma.c:2400:nvme_rdma_log_wc_status: *ERROR*: WC error, qid 1, qp state 5, request 0x1 type 1, status: (12)'
      - 'nvme_rdma.c:2000: *ERROR*: CQ error on Queue Pair 0x1, Response Index 1 (12):'
      - 'rdma.c:3000: *ERROR*: CQ error on CQ 0x1, Request 0x1 (12):'
  - match:
      - 'CQ transport error {errno}'
      - 'RDMA connect error'
      - 'Unable to connect the rqpair'
      - 'Failed to connect rqpair'
      - 'nvme_rdma_resolve_addr() failed'
      - 'RDMA address resolution error'
    fields: {tag: any-fabric}
    role: echo
    causes: {peer-died: 42, ip-config: 28, middleware-bug: 12, roce-lossless: 8}
    says: SPDK's connection to its target failed
    source: SPDK 19.04 to 24.01 lib/nvme/nvme_rdma.c, nvme_qpair.c
    example:
      - 'nvme_qpair.c: 804:spdk_nvme_qpair_process_completions: *ERROR*: CQ transport error -6 (No such device or address) on qpair id 1'
      - 'nvme_rdma.c:1300: *ERROR*: RDMA connect error'
      - 'nvme_rdma.c:1300: *ERROR*: Unable to connect the rqpair'
      - 'nvme_rdma.c:1300: *ERROR*: Failed to connect rqpair'
      - 'nvme_rdma.c:1300: *ERROR*: nvme_rdma_resolve_addr() failed'
      - 'nvme_rdma.c:1300: *ERROR*: RDMA address resolution error'
  - match:
      - 'nvmf_rdma_listen: *ERROR*: {rdma|spdk_rdma_cm}_bind_addr() failed'
      - 'ibv_context is null'
    fields: {call: bind_addr}
    causes: {ip-config: 60, driver-not-loaded: 15, provider-missing: 12, wrong-device: 8}
    says: SPDK cannot listen on that address
    why: It does not belong to an interface with an RDMA device, or the port is taken.
    next: rdma link show; ip -br addr
    source: SPDK lib/nvmf/rdma.c
    example:
      - 'rdma.c:2700:nvmf_rdma_listen: *ERROR*: rdma_bind_addr() failed'
      - 'rdma.c:2700:nvmf_rdma_listen: *ERROR*: ibv_context is null'
  - match: 'create_event_channel() failed, {errno}'
    fields: {call: create_event_channel}
    source: SPDK lib/nvmf/rdma.c
    example: 'rdma.c:2500:nvmf_rdma_create: *ERROR*: create_event_channel() failed, No such device'
  - match:
      - 'exceeds device max_cqe limitation'
      - 'RDMA CQ resize failed'
      - 'iWARP doesn''t support CQ resize'
    causes: {transport-config: 45, resource-exhaustion: 30, middleware-bug: 15}
    says: SPDK needs a larger completion queue than this device gives
    fix: Lower the queue depth or the number of queue pairs, or turn the shared receive queue off.
    source: SPDK lib/nvmf/rdma.c
    example:
      - 'rdma.c:900:nvmf_rdma_resize_cq: *ERROR*: RDMA CQE requirement (4200000) exceeds device max_cqe limitation (4194303)'
      - 'rdma.c:900:nvmf_rdma_resize_cq: *ERROR*: RDMA CQ resize failed: errno 22: Invalid argument'
      - 'rdma.c:900:nvmf_rdma_resize_cq: *ERROR*: iWARP doesn''t support CQ resize'
  - match:
      - 'Unable to allocate sufficient memory for RDMA queue'
      - 'Unable to allocate buffer pool for poll group'
    causes: {resource-exhaustion: 85, memlock-limit: 8}
    says: SPDK has run out of huge-page memory
    source: SPDK lib/nvmf/rdma.c; 21.07 lib/nvmf/transport.c
    example:
      - 'rdma.c:700:nvmf_rdma_resources_create: *ERROR*: Unable to allocate sufficient memory for RDMA queue'
      - 'transport.c:300: *ERROR*: Unable to allocate buffer pool for poll group'
  - match:
      - 'The libibverbs on this system supports SEND_WITH_INVALIDATE'
      - 'but the device with vendor ID'
      - 'In capsule data size is set to'
    role: harmless
    says: SPDK works without this optional feature
    source: SPDK lib/nvmf/rdma.c
    example:
      - 'rdma.c:2600:nvmf_rdma_create: *WARNING*: The libibverbs on this system supports SEND_WITH_INVALIDATE'
      - 'rdma.c:2600:nvmf_rdma_create: *WARNING*: but the device with vendor ID 0 does not.'
      - 'rdma.c:2600:nvmf_rdma_create: *WARNING*: In capsule data size is set to 256'
  - match:
      - 'Transport type {''|}RDMA{''|} {unavailable|not available}'
      - 'NVMe trtype {1|1 (RDMA)} not available'
    causes: {transport-config: 80, provider-missing: 10}
    says: This SPDK was built without RDMA
    fix: Configure it with --with-rdma.
    source: SPDK lib/nvmf/transport.c, lib/nvme/nvme.c
    example:
      - 'transport.c:200:nvmf_transport_create: *ERROR*: Transport type ''RDMA'' unavailable'
      - 'nvme.c:800: *ERROR*: NVMe trtype 1 not available'
  - match: 'Async event: {last WQE reached|GID table change|client reregistration|port active}'
    role: fact
    source: SPDK lib/nvmf/rdma.c
    example: 'rdma.c:3400:nvmf_process_ib_event: *NOTICE*: Async event: last WQE reached'
  - match: 'Fatal event received for rqpair'
    fields: {async: QP_FATAL}
    source: SPDK lib/nvmf/rdma.c
    example: 'rdma.c:3400:nvmf_process_ib_event: *ERROR*: Fatal event received for rqpair 0x1'
  - match: 'RDMA memory translation failed'
    causes: {verbs-misuse: 55, middleware-bug: 20, memlock-limit: 12}
    says: SPDK was given a buffer that is not registered
    why: Buffers for RDMA must come from spdk_malloc or be passed to spdk_mem_register.
    source: SPDK lib/nvme/nvme_rdma.c
    example: 'nvme_rdma.c:1420:nvme_rdma_get_memory_translation: *ERROR*: RDMA memory translation failed, rc -22'
  - match:
      - 'Unable to allocate memory map for listen address'
      - 'Unable to register RDMA memory translation map'
      - 'Unable to register {cmd_mr|rsp_mr|rqpair RDMA}'
    fields: {call: reg_mr}
    source: SPDK lib/nvmf/rdma.c, lib/nvme/nvme_rdma.c
    example: 'rdma.c:2480:create_ib_device: *ERROR*: Unable to allocate memory map for listen address'
  - match:
      - 'is not allowed to use RDMA operations, responder_resources must be 0'
      - 'Received RDMA private data with RECFMT != 0'
    causes: {verbs-misuse: 40, middleware-bug: 30, transport-config: 25}
    role: warning
    says: The initiator's connection request does not follow NVMe over Fabrics
    source: SPDK lib/nvmf/rdma.c
    example: 'rdma.c:1250:nvmf_rdma_connect: *ERROR*: Received RDMA private data with RECFMT != 0'
  - match:
      - 'NVMe/RDMA Target Listening on'
      - 'transport wr pool count is {int} but should be'
    role: fact
    source: SPDK lib/nvmf/rdma.c
    example:
      - 'rdma.c:3080:nvmf_rdma_listen: *NOTICE*: *** NVMe/RDMA Target Listening on 10.0.0.8 port 4420 ***'
      - 'rdma.c:2863:nvmf_rdma_destroy: *ERROR*: transport wr pool count is 4095 but should be 2048'
  - match: 'Unable to create new transport of type RDMA'
    role: echo
    causes: {driver-not-loaded: 35, resource-exhaustion: 22, transport-config: 18, provider-missing: 12}
    says: SPDK could not start its RDMA transport
    source: SPDK lib/nvmf/transport.c
    example: 'transport.c: 200:spdk_nvmf_transport_create: *ERROR*: Unable to create new transport of type RDMA'
  - match:
      - 'Received malformed completion: request'
      - 'Found a {RECV in the list of pending SEND|request in a bad state {int} when draining}'
      - 'Received an {unknown|unexpected} opcode on the CQ'
      - 'Data buffer split over multiple RDMA Memory Regions'
      - 'LAST_WQE_REACHED already received for rqpair'
      - 'Failed to post {a send|a recv} for the {qpair|poller}'
    causes: {middleware-bug: 68, verbs-misuse: 14, stack-mismatch: 6}
    says: SPDK's RDMA transport has lost track of a request
    source: SPDK lib/nvmf/rdma.c, lib/nvme/nvme_rdma.c
    example: 'nvme_rdma.c:2623:nvme_rdma_process_send_completion: *ERROR*: Received malformed completion: request 0x2000 type 1'
  - match:
      - 'SGL length {hex} exceeds max {io size|keyed SGL block size}'
      - 'In-capsule {data length|offset} {hex} exceeds capsule length'
      - 'Unsupported max_io_size specified'
      - 'Not enough SG entries to hold data buffer'
      - 'Size of SGL descriptors ({int}) exceeds ICD'
    causes: {transport-config: 58, middleware-bug: 20, verbs-misuse: 16}
    says: A request is larger than the transport was set up for
    fix: Raise max_io_size or in_capsule_data_size in nvmf_create_transport, or send smaller requests.
    source: SPDK lib/nvmf/rdma.c, lib/nvme/nvme_rdma.c
    example: 'rdma.c:1683:nvmf_rdma_request_parse_sgl: *ERROR*: SGL length 0x100000 exceeds max io size 0x20000'
  - match: ['Returned RDMA device array was empty', 'Failed to sync RDMA device list']
    fields: {tag: no-devices, call: get_device_list}
    source: SPDK lib/rdma_utils/rdma_utils.c
    example: 'rdma_utils.c: 310:rdma_sync_dev_list: *ERROR*: Returned RDMA device array was empty'
  - match: RDMA route resolution error
    fields: {cm: ROUTE_ERROR}
    source: SPDK lib/nvme/nvme_rdma.c
    example: 'nvme_rdma.c:1080:nvme_rdma_route_resolved: *ERROR*: RDMA route resolution error'
  - match: ['Destroying qpair when queue depth is', 'Destroying qpair with queued Work Requests']
    role: harmless
    says: A host disconnected with requests under way
    source: SPDK lib/nvmf/rdma.c, lib/rdma_provider
    example: 'rdma.c: 845:nvmf_rdma_qpair_destroy: *WARNING*: Destroying qpair when queue depth is 32'
clues:
  - when: ['message ~ nvm[ef]_rdma_', 'call = create_srq|create_cq|create_qp', errno = ENOMEM, '!limit.memlock']
    weigh: {resource-exhaustion: 3, memlock-limit: 0.3}
    says: The adapter refused the queue sizes that SPDK asked for
    why: SPDK mostly runs as root, which the locked-memory limit does not bind.
    source: SPDK lib/nvmf/rdma.c
    example: 'rdma.c:3521:nvmf_rdma_poller_create: *ERROR*: Unable to create shared receive queue, errno 12'
    expect: resource-exhaustion
  - when: ['message ~ nvm[ef]_rdma_', 'status = LOC_PROT_ERR|LOC_LEN_ERR|REM_ACCESS_ERR|REM_INV_REQ_ERR|REM_OP_ERR|RNR_RETRY_EXC_ERR']
    weigh: {verbs-misuse: 0.3, middleware-bug: 2}
    add: {kernel-regression: 15}
    says: The adapter refused a request that SPDK built
    source: SPDK lib/nvmf/rdma.c, which makes its own keys and queues
    example: 'rdma.c:2765:nvmf_rdma_poller_poll: *ERROR*: CQ error on CQ 0x1d2a9b0, Request 0x30813624 (4): local protection error'
    expect: middleware-bug
