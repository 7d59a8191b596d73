# The rarer errors of Open MPI's transports, by family.
program: Open MPI

signatures:
  - match:
      - 'Failed to open XRC domain'
      - 'XRC Internal error.'
      - 'Error modifying XRC recv QP'
      - 'Failed to {unregister XRC recv QP|register qp_num:}'
      - 'internal error: can''t get srq num'
    role: error
    causes: {transport-config: 42, middleware-bug: 32, stack-mismatch: 22}
    says: Open MPI's XRC queues do not work on this stack
    fix: Take the X queues out of btl_openib_receive_queues; Open MPI 2.0.4 and later have dropped them.
    source: Open MPI 1.10 and 4.1 btl/openib
    example: '[node1][[4711,1],0][btl_openib_xrc.c:93:mca_btl_openib_open_xrc_domain] Failed to open XRC domain'

  - match:
      - 'Failed to reg mr!'
      - 'failed to register memory. errno = {int}'
      - 'cannot resize completion queue, error'
      - 'error creating cqs'
    role: error
    causes: {memlock-limit: 64, resource-exhaustion: 20, module-option: 8}
    says: Open MPI could not pin memory for a connection
    source: Open MPI 1.10 and 4.1 btl/openib
    example: '[node1][[4711,1],0][btl_openib_connect_base.c:489:alloc_cts] Failed to reg mr!'

  - match:
      - 'Got RDMA connect twice!'
      - 'Unknown message type received by BTL'
      - 'can''t find suitable endpoint for this peer'
      - 'could not get proc associated with remote peer'
      - 'could not find endpoint for peer'
      - 'Invalid endpoint status {int}'
      - 'tried to access a shared receive queue (SRQ) on the device'
      - 'error unpinning {openib |}memory'
    role: error
    causes: {middleware-bug: 58, ip-config: 14, wrong-device: 12, transport-config: 12}
    says: Open MPI's openib transport lost track of a connection or buffer
    fix: Use a current Open MPI with UCX.
    source: Open MPI 1.10 and 4.1 btl/openib
    example: '[node1][[4711,1],0][connect/btl_openib_connect_rdmacm.c:303:rdmacm_find_endpoint] can''t find suitable endpoint for this peer'

  - match:
      - 'Failed to resolve the route with {int}'
      - 'rdmacm_client_connect_one error'
      - 'server: create rdma addr error'
      - 'Unknown RDMA CM error event_handler'
    role: error
    causes: {ip-config: 62, transport-config: 14, gid-index: 10}
    says: Open MPI could not connect through rdma_cm
    source: Open MPI 1.10 and 4.1 btl/openib
    example: '[node1][[4711,1],0][connect/btl_openib_connect_rdmacm.c:1540:resolve_route] Failed to resolve the route with -1'

  - match: 'error posting send request {error|errno} {int}'
    role: error
    causes: {middleware-bug: 50, transport-config: 18, stack-mismatch: 15, resource-exhaustion: 12}
    says: The adapter refused a send from Open MPI's openib transport
    source: Open MPI 1.10 and 4.1 btl/openib
    example: '[node1][[4711,1],0][btl_openib_endpoint.c:111:post_send] error posting send request error 12: Cannot allocate memory'

  - match: 'error getting port attributes for device {device} port number {port} errno says {errno}'
    fields: {call: query_port}
    source: Open MPI 1.10 and 4.1 btl/openib
    example: '[node1][[4711,1],0][btl_openib_component.c:2020:init_one_device] error getting port attributes for device mlx5_0 port number 1 errno says Invalid argument'

  - match: 'send failed with verbs status {status}'
    source: Open MPI 1.10 and 4.1 btl/openib
    example: '[node1][[4711,1],0][connect/btl_openib_connect_udcm.c:1530:udcm_wait_for_send_completion] send failed with verbs status 2'

  - match:
      - 'BTL OFI will now abort'
      - 'fi_cq_readerr: (provider err_code ='
      - 'fi_{fetch_atomic|compare_atomic} failed with rc='
      - 'btl/uct error initializing endpoint'
      - 'could not setup rdma endpoint'
      - 'could not query UCT components'
    role: warning
    fields: {stops: job}
    causes: {transport-config: 42, middleware-bug: 38, peer-died: 14}
    says: Open MPI's transport for one-sided calls failed
    fix: Run with --mca btl ^ofi,uct and --mca osc ucx.
    source: Open MPI 1.10 and 4.1 btl/ofi and btl/uct
    example: '[node1][[4711,1],0][btl_ofi_context.c:378:mca_btl_ofi_context_progress] fi_cq_readerr: (provider err_code = 0)'

  - match:
      - 'This may be a real error or it may be an invalid entry in the uDAPL'
      - 'WARNING: Failed to open {word} [DAT_INTERNAL_ERROR'
    role: warning
    causes: {transport-config: 75, ip-config: 12, provider-missing: 8}
    says: Open MPI tried a uDAPL entry of dat.conf that does not work
    fix: Run with --mca btl ^udapl.
    source: Open MPI 1.4 help-mpi-btl-udapl.txt
    example: 'This may be a real error or it may be an invalid entry in the uDAPL'

  - match: 'The OSC pt2pt component does not support MPI_THREAD_MULTIPLE'
    role: error
    causes: {transport-config: 70, middleware-bug: 15, not-rdma: 12}
    says: Open MPI found no RDMA transport for one-sided calls from several threads
    fix: Run with --mca osc ucx.
    source: Open MPI 4.1 help-osc-pt2pt.txt
    example: 'The OSC pt2pt component does not support MPI_THREAD_MULTIPLE in this release.'

  - match: '{_:\bosc_ucx_\w+\.c:\d+} {|{word} }{ucp_mem_map|ucp_rkey_pack|ucp_ep_rkey_unpack|ucp_worker_create|ucp_ep_create} failed'
    role: echo
    causes: {middleware-bug: 48, transport-config: 22, memlock-limit: 20}
    says: Open MPI could not set up a one-sided window over UCX
    source: Open MPI 3.1 and 4.0 ompi/mca/osc/ucx/osc_ucx_component.c
    example: '[node1:04711] osc_ucx_component.c:369 Error: ucp_mem_map failed: -5'

  - match: 'btl: tcp: attempting to connect() to'
    role: fact
    facts: {openmpi.over-tcp: yes}
    source: Open MPI 4.1 opal/mca/btl/tcp/btl_tcp_endpoint.c
    example: '[node1:04711] btl: tcp: attempting to connect() to [[4711,1],1] address 10.1.0.2 on port 1024'

  - match:
      - 'MPI_ERR_INTERN: internal error'
      - 'MPI_ERR_RMA_ATTACH: Could not attach RMA segment'
    role: echo
    causes: {middleware-bug: 50, transport-config: 20, not-rdma: 12, resource-exhaustion: 10}
    says: An MPI call failed inside the library
    why: The code does not blame the caller's arguments.
    next: 'mpirun --mca pml ob1 --mca osc ^ucx ...  # does another component work?'
    source: Open MPI 4.1 ompi/errhandler/errcode.c
    example: '[node1:4711] *** MPI_ERR_INTERN: internal error'

  - match: Open MPI intercepted a call to free memory that is still being used
    causes: {verbs-misuse: 44, middleware-bug: 30, not-rdma: 22}
    says: The program freed a registered buffer while a transfer was using it
    next: 'mpirun --mca mpi_leave_pinned 0 ...  # does it still fail?'
    source: Open MPI 1.10 help-mpool-base.txt; 4.1 help-rcache-base.txt
    example: Open MPI intercepted a call to free memory that is still being used by

  - match:
      - A process attempted to use the "leave pinned" MPI feature, but no
      - No OpenFabrics devices of the right type were found within
      - No queue pairs were defined in the btl_openib_receive_queues
      - The maximum freelist size that was specified was too small
      - component was unable to find or read an INI file
      - MCA parameter in the {word} BTL was set to a value which
      - parameter was used to specify an illegal
      - enable APM support with LMC bit configured to 0
      - Open MPI does not support iWARP devices with this version
      - The user requested CUDA support with the --mca mpi_cuda_support 1 flag
      - Unknown path record query mechanism
    role: warning
    fields: {stops: start}
    causes: {transport-config: 78, middleware-bug: 8, wrong-device: 6}
    says: An Open MPI setting does not fit this build or this host
    next: 'ompi_info --all | grep -i "source: *\(file\|environment\)"  # the settings that are not defaults'
    source: Open MPI 1.10 and 4.1 help texts of the openib BTL, ob1, rcache, PSM and the MPI runtime
    example: 'WARNING: No queue pairs were defined in the btl_openib_receive_queues'

  - match: occurred in attempting to make network progress
    causes: {peer-died: 30, link-errors: 25, middleware-bug: 25}
    says: PSM or MXM reported an error while Open MPI polled it
    source: Open MPI 1.10 and 4.1 help-mtl-psm.txt, help-mtl-psm2.txt and help-mtl-mxm.txt
    example: Error Endpoint was closed occurred in attempting to make network progress (psm2_mq_ipeek).

  - match: '{_:mtl_ofi\w*\.c:\d+}: fi_{av_insert|av_open|cq_open|enable|getname|domain|endpoint|fabric} failed{text}'
    causes: {transport-config: 52, middleware-bug: 20, wrong-device: 12, memlock-limit: 8}
    says: libfabric refused to set up Open MPI's OFI transport
    next: 'mpirun --mca pml ucx --mca mtl ^ofi ...  # or name the provider in FI_PROVIDER'
    source: Open MPI 3.1 and 4.1 ompi/mca/mtl/ofi
    example: '[node1:4711] mtl_ofi.c:101: fi_av_insert failed: 0'

  - match: '{_:mtl_ofi\w*\.h:\d+}: {fi_tsend|fi_trecv|fi_tinject}{_:\w*} failed{text}'
    causes: {middleware-bug: 38, transport-config: 20, resource-exhaustion: 16, peer-died: 14}
    says: libfabric refused one of Open MPI's messages
    source: Open MPI 3.1 and 4.1 ompi/mca/mtl/ofi/mtl_ofi.h
    example: '[node1:4711] mtl_ofi.h:511: fi_tsenddata failed: Resource temporarily unavailable(-11)'

  - match:
      - Number of local ranks exceed the number of available OFI contexts
      - bigger than supported by PSM2 API
    causes: {transport-config: 56, resource-exhaustion: 22, middleware-bug: 16}
    says: The job needs more contexts or larger messages than this transport of Open MPI allows
    source: Open MPI 4.1 help-mtl-ofi.txt and help-mtl-psm2.txt
    example: Message size 5368709120 bigger than supported by PSM2 API. Max = 4294967296

  - match:
      - how much inline data should be used, but a device reduced this value
      - OFI driver detected multiple NICs on the system but cannot select
      - User requested for more than available contexts from provider
    role: harmless
    says: Open MPI goes on with a setting that may be a little slower
    source: Open MPI 4.1 help-mpi-btl-openib-cpc-base.txt and help-mtl-ofi.txt; 5.0 help-common-ofi.txt
    example: Open MPI's OFI driver detected multiple NICs on the system but cannot select an optimal device

  - match: error polling {HP|LP} CQ with -{int} errno says
    causes: {middleware-bug: 34, stack-mismatch: 26, firmware-fault: 20, fork-unsafe: 12}
    says: The verbs library could not read a completion for the openib BTL
    why: This is not a failed transfer; the entry named a queue pair that the library does not know.
    source: Open MPI 4.1 btl_openib_component.c; rdma-core providers/mlx4/cq.c
    example: '[node1][[1,1],0][btl_openib_component.c:3500:poll_device] error polling HP CQ with -2 errno says Success'

checks:
  - when: [openmpi.over-tcp, layer = infiniband, ports.active > 0, '!env.OMPI_MCA_btl', '!env.OMPI_MCA_pml']
    cause: transport-config
    severity: warning
    confidence: possible
    says: Open MPI sends over TCP although an InfiniBand port is active
    why: It was built without UCX, or UCX found no adapter.
    next: 'ompi_info | grep ucx; mpirun --mca pml ucx ...  # fails with the reason instead of falling back'
    source: Open MPI 4.1 opal/mca/btl/tcp/btl_tcp_endpoint.c
    example: |
      [node1:04711] btl: tcp: attempting to connect() to [[4711,1],1] address 10.1.0.2 on port 1024
      hca_id: mlx5_0
       port: 1
       state: PORT_ACTIVE (4)
       link_layer: InfiniBand
