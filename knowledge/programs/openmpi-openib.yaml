program: Open MPI

signatures:
  - match: 'from {host} to: {peer} error polling {*}with status {*}status number {status} for wr_id{| {*}vendor error {vendor}}'
    source: Open MPI 4.1 opal/mca/btl/openib/btl_openib_component.c
    example: '[[4711,1],0][btl_openib_component.c:3369:handle_wc] from node1 to: node2 error polling LP CQ with status RETRY EXCEEDED ERROR status number 12 for wr_id 1a2b opcode 0  vendor error 129 qp_idx 0'

  - match: error polling {word} CQ with status {*}status number {status}
    source: Open MPI 4.1 btl_openib_component.c, btl_openib_connect_udcm.c
    example: error polling HP CQ with status LOCAL LENGTH ERROR status number 1 for wr_id 4711 opcode 0

  - match: error {modifing|modifying} QP{|[{hex}]| {hex}} to {|IBV_QPS_}{state}{|,} errno says{|:} {errno}
    fields: {call: modify_qp, tag: openib-modify}
    source: Open MPI 4.1 btl_openib_component.c, btl_openib_connect_udcm.c
    example: '[node1][[4711,1],5][connect/btl_openib_connect_udcm.c:1245:udcm_rc_qp_to_rtr] error modifing QP to RTR errno says Invalid argument'

  - match: error creating {qp|XRC recv QP{*}}{|,} errno says{|:} {errno}
    fields: {call: create_qp}
    source: Open MPI 4.1 opal/mca/btl/ugni/btl_ugni_add_procs.c
    example: '[btl_openib_connect_oob.c:463:qp_create_one] error creating qp errno says Cannot allocate memory'

  - match: error creating {|{word} priority }cq{*}errno says {errno}
    fields: {call: create_cq}
    source: Open MPI 4.1 opal/mca/btl/ugni/btl_ugni_add_procs.c
    example: error creating low priority cq for mthca0 errno says Cannot allocate memory

  - match: error obtaining device context for {device} errno says {errno}
    fields: {call: open_device}
    source: Open MPI 4.1 opal/mca/btl/openib/btl_openib_component.c
    example: '[btl_openib_component.c:1670:init_one_device] error obtaining device context for mlx4_0 errno says Permission denied'

  - match: error obtaining device attributes for {device} errno says
    role: error
    fields: {tag: openib-query}
    causes: {stack-mismatch: 50, middleware-bug: 42}
    says: Open MPI cannot query {device}
    why: It was built against other verbs libraries than the installed ones, or is too old for them.
    source: Open MPI 4.1 opal/mca/btl/openib/btl_openib_component.c
    example: '[btl_openib_component.c:1648:init_one_device] error obtaining device attributes for mlx5_0 errno says Success'

  - match: error allocating protection domain for {device} errno says {errno}
    fields: {call: alloc_pd}
    source: Open MPI 4.1 opal/mca/btl/openib/btl_openib_component.c
    example: error allocating protection domain for mlx4_0 errno says Cannot allocate memory

  - match:
      - error in endpoint reply start connect
      - 'endpoint connect error:'
      - error posting receive {errno says|descriptors to shared receive queue}
      - could not prepare openib {device|btl module|btl structure} for use
      - could not initialize cpc data for endpoint
      - The OpenFabrics driver in Open MPI tried to raise a fatal error
    role: echo
    causes: {resource-exhaustion: 25, memlock-limit: 25, wrong-device: 20}
    source: Open MPI 1.6 btl_openib_connect_oob.c; Open MPI 4.1 btl_openib_component.c, btl_openib.c
    example: '[connect/btl_openib_connect_oob.c:809:rml_recv_cb] error in endpoint reply start connect'

  - match:
      - The InfiniBand retry count between two MPI processes has been
      - 'there is something awry within the'
      - 'help-mpi-btl-openib.txt / pp retry exceeded'
    fields: {status: RETRY_EXC_ERR}
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: |
      The InfiniBand retry count between two MPI processes has been
      exceeded.

  - match:
      - The OpenFabrics "receiver not ready" retry count on a
      - 'help-mpi-btl-openib.txt / {pp|srq} rnr retry exceeded'
    role: error
    causes: {middleware-bug: 40, congestion: 25, transport-config: 20, peer-died: 12}
    says: A rank had no receive buffer posted for too long
    why: The path works; openib's flow control failed or the receiver stalled.
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: The OpenFabrics "receiver not ready" retry count on a per-peer

  - match:
      - '{^}Local host: {host}'
      - '{^}Hostname: {host}'
    role: detail
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: |
      The InfiniBand retry count between two MPI processes has been
        Local host:   node1

  - match:
      - 'Local {device|adapter}: {device}'
      - 'Device name: {device}'
    role: detail
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: |
      The InfiniBand retry count between two MPI processes has been
        Local device: mlx4_0

  - match: 'Local port: {port}'
    role: detail
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: |
      No OpenFabrics connection schemes reported that they were able to be
        Local port: 1

  - match: '{Peer|Remote} host: {peer}'
    role: detail
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: |
      The InfiniBand retry count between two MPI processes has been
        Peer host:    node2

  - match: 'Memlock limit: {size:\d+}'
    role: fact
    facts: {openmpi.memlock: '{size}'}
    source: Open MPI 4.1 help-mpi-btl-usnic.txt
    example: 'Memlock limit: 65536'

  - match: 'Memlock limit: unlimited'
    role: fact
    facts: {limit.memlock: unlimited}
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: 'Memlock limit: unlimited'

  - match:
      - The {OpenFabrics (openib)|OpenIB} BTL failed to initialize while trying to
      - 'memlock limits are set too low'
      - 'help-mpi-btl-openib.txt / init-fail-no-mem'
    role: error
    fields: {tag: openib-locked}
    causes: {memlock-limit: 88, resource-exhaustion: 5, module-option: 3, stack-mismatch: 2}
    says: Open MPI could not lock memory
    why: Ranks inherit their limit from sshd or the batch daemon, not from your shell.
    next: 'mpirun bash -c ''ulimit -l''  # the limit that the ranks really get'
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: |
      The OpenFabrics (openib) BTL failed to initialize while trying to
      allocate some locked memory.

  - match: 'create an internal queue.{_: +}This typically'
    role: fact
    facts: {openmpi.queue-failed: yes}
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: create an internal queue.  This typically indicates a failed

  - match: '{^}Error: {errno}{| (errno={int})| ({int})}{$}'
    role: detail
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: |
      The OpenFabrics (openib) BTL failed to initialize while trying to
        Error:       Invalid argument (errno=22)

  - match: 'CPCs attempted: {name:\w[\w, ]*}'
    role: detail
    source: Open MPI 4.1 help-mpi-btl-openib-cpc-base.txt
    example: |
      No OpenFabrics connection schemes reported that they were able to be
        CPCs attempted:       rdmacm, udcm

  - match: 'Event type: {cm}'
    source: Open MPI 4.1 help-mpi-btl-openib-cpc-rdmacm.txt
    example: '  Event type:   RDMA_CM_EVENT_ADDR_ERROR'

  - match: No response from SA after {int} retries
    role: error
    causes: {sm-missing: 60, congestion: 20, sm-config: 15}
    says: The subnet manager did not answer Open MPI's path query
    next: sminfo
    source: Open MPI 4.1 btl_openib_connect_sl.c
    example: '[node1][[4711,1],0][connect/btl_openib_connect_sl.c:239:get_pathrecord_info] No response from SA after 20 retries'

  - match: Failed to resolve the remote address with {int}
    fields: {call: resolve_addr}
    source: Open MPI 4.1 btl_openib_connect_rdmacm.c
    example: '[node1][[4711,1],0][connect/btl_openib_connect_rdmacm.c:880:rdmacm_client_connect_one] Failed to resolve the remote address with -1'

  - match: 'error registering {openib memory|memory region,}{*}errno says {errno}'
    fields: {call: reg_mr}
    source: Open MPI 4.1 btl_openib_connect_sl.c
    example: '[node1][[4711,1],0][connect/btl_openib_connect_sl.c:370:init_device] error registering memory region, errno says Cannot allocate memory'

  - match:
      - 'could not find endpoint with port: {int}, lid: {int}'
      - could not find associated endpoint
      - Eager RDMA wrong SEQ
      - Unhandled work completion opcode is
    role: error
    causes: {middleware-bug: 60, wrong-device: 15, transport-config: 15}
    says: The openib transport got a message that it cannot place
    fix: Use UCX, or name one port with --mca btl_openib_if_include.
    source: Open MPI 4.1 btl_openib_connect_udcm.c, btl_openib_component.c
    example: '[node1][[4711,1],0][connect/btl_openib_connect_udcm.c:1575:udcm_find_endpoint] could not find endpoint with port: 1, lid: 12, msg_type: 100'

  - match:
      - fork() support was requested for the OpenFabrics (openib)
      - Fork support was requested but the library call ibv_fork_init() failed
    role: warning
    causes: {fork-unsafe: 60, transport-config: 30}
    says: Open MPI could not turn on fork protection, and left openib out
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: 'WARNING: fork() support was requested for the OpenFabrics (openib)'

  - match: The RDMA CM returned that the device Open MPI was trying to use has
    fields: {cm: DEVICE_REMOVAL}
    source: Open MPI 4.1 help-mpi-btl-openib-cpc-rdmacm.txt
    example: The RDMA CM returned that the device Open MPI was trying to use has

  - match: The OpenFabrics (openib) BTL failed to register memory in the driver
    role: error
    causes: {module-option: 40, resource-exhaustion: 35, memlock-limit: 25}
    says: The driver refused to register more memory
    why: On mlx4 the translation table (log_num_mtt) is too small.
    source: Open MPI 1.10 help-mpi-btl-openib.txt
    example: The OpenFabrics (openib) BTL failed to register memory in the driver.

  - match:
      - It appears that your OpenFabrics subsystem is configured to only
      - 'allow registering part of your physical memory'
      - 'Registerable memory:{_: +\d+ MiB}'
      - 'help-mpi-btl-openib.txt / reg mem limit low'
    role: error
    causes: {module-option: 84, memlock-limit: 9, middleware-bug: 6}
    says: The driver can register only part of the node's memory
    why: mlx4's translation table, set by log_num_mtt and log_mtts_per_seg, is too small.
    next: grep . /sys/module/mlx4_core/parameters/log_*mtt*
    fix: Raise log_num_mtt until 2^log_num_mtt x 2^log_mtts_per_seg x page size is twice the RAM, and reload mlx4_core.
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: |
      WARNING: It appears that your OpenFabrics subsystem is configured to only
      allow registering part of your physical memory.

  - match:
      - 'A process failed to create a queue pair.{_: +}This usually'
      - 'the device has run out of queue pairs (too many connections)'
      - 'cpc-base.txt / ibv_create_qp failed'
    role: error
    causes: {resource-exhaustion: 48, memlock-limit: 42, module-option: 10}
    says: Open MPI could not create a queue pair
    why: Per-peer queues grow with the square of the ranks, and exhaust the adapter's QPs or lockable memory.
    source: Open MPI 4.1 help-mpi-btl-openib-cpc-base.txt
    example: A process failed to create a queue pair. This usually means either

  - match:
      - No OpenFabrics connection schemes reported that they were able to be
      - cpc-base.txt / no cpcs for port
    role: warning
    fields: {tag: openib-no-cpc, stops: start}
    causes: {transport-config: 55, ip-config: 15, wrong-device: 12, memlock-limit: 8}
    says: The openib transport has no way to connect over {device:this port}
    why: On RoCE and iWARP it needs rdmacm, a per-peer first queue and an IP address; UCX needs none of these.
    fix: Use --mca pml ucx --mca btl ^openib, or --mca btl_openib_cpc_include rdmacm.
    source: Open MPI 4.1 help-mpi-btl-openib-cpc-base.txt
    example: |
      No OpenFabrics connection schemes reported that they were able to be
      used on a specific port.

  - match:
      - There was an error initializing an OpenFabrics device
      - 'help-mpi-btl-openib.txt / error in device init'
    role: warning
    fields: {tag: openib-init}
    causes: {transport-config: 75, middleware-bug: 10, memlock-limit: 6, stack-mismatch: 6}
    says: Open MPI's old openib transport could not start
    why: Open MPI 4 leaves InfiniBand and newer adapters to UCX, but still probes openib; the job runs if UCX is there.
    next: ompi_info | grep -i ucx
    fix: Run with --mca pml ucx --mca btl ^openib, or build Open MPI --with-ucx --without-verbs.
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: 'WARNING: There was an error initializing an OpenFabrics device.'

  - match:
      - By default, for Open MPI 4.0 and later, infiniband ports on a device
      - 'override this policy by setting the btl_openib_allow_ib'
      - 'help-mpi-btl-openib.txt / ib port not selected'
    role: warning
    fields: {stops: start}
    causes: {transport-config: 95}
    says: Open MPI 4 does not use InfiniBand ports through openib
    why: It expects UCX to drive them.
    next: ompi_info | grep -i ucx
    fix: Build with UCX and run with --mca btl ^openib, or set --mca btl_openib_allow_ib true.
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: |
      By default, for Open MPI 4.0 and later, infiniband ports on a device
      are not used by default.

  - match:
      - No preset parameters were found for the device that Open MPI
      - 'Default device parameters will be used, which may result'
      - 'help-mpi-btl-openib.txt / no device params found'
    role: warning
    causes: {transport-config: 55, middleware-bug: 30, not-rdma: 15}
    says: This Open MPI's openib transport is older than the adapter
    why: It goes on with default tuning; the warning itself breaks nothing.
    fix: Use UCX (--mca pml ucx --mca btl ^openib), or upgrade Open MPI.
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: 'WARNING: No preset parameters were found for the device that Open MPI'

  - match:
      - but there are no active ports detected
      - There is at least {one|on} IB HCA found on host
      - 'help-mpi-btl-openib.txt / no active ports found'
    role: warning
    fields: {stops: start}
    causes: {sm-missing: 35, link-down: 30, transport-config: 15, wrong-device: 12}
    says: Open MPI found an adapter with no active port
    why: A port in Init lacks a subnet manager; one that is Down lacks a link.
    next: ibstat
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: but there are no active ports detected (or Open MPI was unable to use

  - match:
      - default subnet GID prefix was detected on more than one
      - 'help-mpi-btl-openib.txt / default subnet prefix'
    role: warning
    fields: {tag: openib-subnets}
    causes: {sm-config: 50, wrong-device: 30, not-rdma: 20}
    says: Several ports share the default subnet prefix
    why: If they are on separate fabrics, Open MPI cannot tell which reach each other.
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: default subnet GID prefix was detected on more than one of these

  - match: The OpenFabrics stack has reported {a|an unknown} network error event
    role: error
    causes: {link-errors: 35, firmware-fault: 25, middleware-bug: 15, peer-died: 15}
    says: The adapter reported an error event to Open MPI
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: The OpenFabrics stack has reported a network error event.  Open MPI

  - match: 'Error number: {int} ({async})'
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: 'Error number: 10 (IBV_EVENT_PORT_ERR)'

  - match: One or more nonexistent OpenFabrics devices/ports were
    role: error
    causes: {wrong-device: 88, device-not-exposed: 8}
    says: btl_openib_if_include names a port that this node lacks
    source: Open MPI 4.1 help-opal-common-verbs.txt
    example: 'WARNING: One or more nonexistent OpenFabrics devices/ports were'

  - match:
      - The Open MPI receive queue configuration for the OpenFabrics devices
      - Open MPI detected two devices on a single server that have different
      - 'help-mpi-btl-openib.txt / {unsupported queues configuration|locally conflicting receive_queues}'
    role: fault
    causes: {transport-config: 85, wrong-device: 15}
    says: Different adapter models got different openib queue settings
    fix: Give all nodes the same --mca btl_openib_receive_queues.
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: The Open MPI receive queue configuration for the OpenFabrics devices

  - match: Open MPI detected two different OpenFabrics transport types
    role: error
    causes: {wrong-device: 50, link-layer-mode: 30, transport-config: 20}
    says: Open MPI paired an InfiniBand port with an Ethernet one
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: Open MPI detected two different OpenFabrics transport types in the same Infiniband network.

  - match: Open MPI tried to use a GID index that was too large
    role: fault
    causes: {gid-index: 96}
    says: btl_openib_gid_index is past the end of the GID table
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: Open MPI tried to use a GID index that was too large for an

  - match:
      - specified {in|via} the btl_openib_receive_queues
      - XRC ("X") queues {were|are} specified
      - does not have XRC capabilities
      - An invalid CPC name was specified
      - An invalid {queue pair type was specified|MCA parameter value was found for the OpenFabrics}
      - receive queue specification was detected
      - The largest queue pair buffer size specified in the
      - You have specified more than one of the btl_openib_if_include
    role: error
    causes: {transport-config: 92}
    says: An openib setting is invalid for this build or device
    source: Open MPI 4.1 help-mpi-btl-openib.txt, help-mpi-btl-openib-cpc-base.txt
    example: An invalid CPC name was specified via the btl_openib_cpc_include MCA

  - match:
      - The RDMA CM returned an event error while attempting to make a
      - It appears that an OpenFabrics device does not have an IP address
      - received an RDMA CM connect
    role: error
    causes: {ip-config: 75, transport-config: 10}
    says: rdma_cm could not connect two ranks
    why: The ports' IP addresses are missing or cannot reach each other.
    source: Open MPI 4.1 help-mpi-btl-openib-cpc-rdmacm.txt; Open MPI 1.10 help-mpi-btl-openib-cpc-rdmacm.txt
    example: The RDMA CM returned an event error while attempting to make a

  - match: Open MPI failed to {open|query} an OpenFabrics device
    role: error
    causes: {device-permission: 35, stack-mismatch: 30, device-not-exposed: 25}
    says: Open MPI cannot open an adapter that the system lists
    source: Open MPI 4.1 help-opal-common-verbs.txt
    example: Open MPI failed to open an OpenFabrics device.  This is an unusual

  - match: You requested to run with CUDA GPU Direct RDMA support but
    role: error
    causes: {gpu-direct: 60, transport-config: 40}
    says: GPUDirect RDMA was requested but is not available
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: You requested to run with CUDA GPU Direct RDMA support but this OFED

  - match: '"fork()" system call to create a child process'
    role: warning
    fields: {tag: forked}
    causes: {fork-unsafe: 65, not-rdma: 35}
    says: A rank forked while it held registered memory
    why: The child may crash or corrupt data unless it only calls exec.
    source: Open MPI 1.6 help-mpi-runtime.txt; Open MPI 4.1 help-opal-runtime.txt
    example: '"fork()" system call to create a child process.  Open MPI is currently'

  - match: was unable to find any {HCAs|NICs}
    role: warning
    fields: {stops: start}
    causes: {driver-not-loaded: 35, provider-missing: 22, not-rdma: 20, device-not-exposed: 10, transport-config: 10}
    says: Open MPI found no adapter and used another transport
    source: Open MPI 4.1 help-mpi-btl-base.txt
    example: '[0,1,0]: OpenIB on host node1 was unable to find any HCAs.'

  - match:
      - 'Failed to create a queue pair (QP):'
      - 'Failed to register memory region (MR):'
      - 'Failed to create a completion queue (CQ):'
    role: error
    fields: {tag: ompi-setup}
    causes: {memlock-limit: 70, transport-config: 12, resource-exhaustion: 12}
    says: Open MPI's launcher could not pin memory for its verbs channel
    next: 'ulimit -l  # on that host, under the batch system'
    fix: Raise the limit, or keep the launcher on TCP with --mca oob tcp.
    source: Open MPI 3.1 help-oob-ud.txt
    example: |
      Failed to create a completion queue (CQ):
      Hostname: node1
      Requested CQE: 16384
      Error: Cannot allocate memory

  - match: there are UD-capable Verbs devices on your
    role: echo
    causes: {memlock-limit: 50, transport-config: 20, stack-mismatch: 15}
    says: mpirun could not use verbs for its own messages
    fix: Run with --mca oob tcp.
    source: Open MPI 3.1 help-oob-ud.txt
    example: Open MPI has detected that there are UD-capable Verbs devices on your

  - match:
      - 'openib BTL: {word} CPC {available|unavailable} for use on'
      - 'openib BTL: {word} CPC only supported {text}'
      - 'openib: using port {word}'
    role: fact
    source: Open MPI 4.1 btl_openib_connect_rdmacm.c, btl_openib_connect_udcm.c
    example: '[node1:04711] openib BTL: rdmacm CPC unavailable for use on mlx4_0:2; skipped'

  - match: 'openib BTL: rdmacm IP address not found on port'
    role: fact
    facts: {openmpi.no-address: yes}
    source: Open MPI 4.1 btl_openib_connect_rdmacm.c
    example: '[node1:04711] openib BTL: rdmacm IP address not found on port'
