# UCX's rarer errors, by family.
program: UCX

signatures:
  - match:
      - 'No memory domain resources found'
      - 'No transports selected to {word} (features'
      - 'no supported sockaddr auxiliary transports found'
    role: error
    causes: {transport-config: 66, device-not-exposed: 12, wrong-device: 10, provider-missing: 8}
    says: UCX has no transport for what the program needs
    source: UCX 1.6 to 1.18 src/ucp
    example: '[1700000000.123456] [node1:4711 :0] select.c:1012 UCX  ERROR No transports selected to node2:4712 (features: 0x1)'

  - match:
      - 'failed to unpack address{:|, resource}'
      - 'failed to parse address: number of {|ep }addresses'
      - 'address version mismatch'
    role: error
    causes: {stack-mismatch: 38, middleware-bug: 32, transport-config: 25}
    says: UCX cannot read a peer's address
    why: The two ends run different releases of UCX, or with different settings.
    source: UCX 1.6 to 1.18 src/ucp/wireup/address.c
    example: '[1700000000.123456] [node1:4711 :0] address.c:1420 UCX  ERROR failed to parse address: number of addresses exceeds 128'

  - match:
      - 'failed to create {DCI|DC target}: {errno}'
      - 'Failed to created DC target {errno}'
      - 'failed to create UMR CQ: {errno}'
    fields: {call: create_qp}
    source: UCX 1.6 to 1.18 src/uct/ib/mlx5/dc
    example: '[1700000000.123456] [node1:4711 :0] dc_mlx5.c:310 UCX  ERROR iface=0x1c0b200: failed to create DCI: Cannot allocate memory'

  - match:
      - 'error modifying DCI QP to {state}: {errno}'
      - 'error modifying QP to {state} : {errno}'
    fields: {call: modify_qp}
    source: UCX 1.6 to 1.18 src/uct/ib/mlx5/dc
    example: '[1700000000.123456] [node1:4711 :0] dc_mlx5.c:402 UCX  ERROR error modifying DCI QP to RTR: Invalid argument'

  - match:
      - 'ibv_exp_{setenv|modify_cq|create_mr|create_srq|prefetch_mr}({*}) {failed|returned}'
      - 'MLX5_CMD_OP_QUERY_HCA_CAP failed'
      - 'Failed to get mlx5 QP information'
      - 'mlx5 rx wq [count={*}has invalid parameters'
      - 'SRQ length is not power of 2'
      - 'mlx5dv_devx_{create_event_channel|subscribe_devx_event}({*}) failed'
    role: error
    causes: {stack-mismatch: 56, middleware-bug: 26, firmware-fault: 8, transport-config: 6}
    says: The mlx5 driver does not offer what this UCX was built for
    fix: Build UCX against the installed RDMA stack. Until then, try UCX_IB_MLX5_DEVX=n.
    source: UCX 1.6 to 1.18 src/uct/ib/mlx5
    example: '[1700000000.123456] [node1:4711 :0] rc_mlx5_devx.c:99 UCX  ERROR mlx5dv_devx_create_event_channel() failed: Protocol not supported'

  - match:
      - 'ibv_{query|set}_ece(device={*}) failed'
      - 'mlx5dv_devx_{qp|obj}_query({word}) failed'
      - 'cannot create verbs {DCI|DCT|RC QP} with DEVX CQ'
      - 'UMR_FILL completed with error'
      - 'cannot add {word} lane - reached limit'
      - 'paths are supported by address pack'
      - 'ports, but only up to {int} are supported'
    role: error
    causes: {middleware-bug: 50, transport-config: 20, firmware-fault: 14, stack-mismatch: 12}
    says: UCX cannot use this adapter as it set out to
    fix: Try the newest UCX.
    source: UCX 1.6 to 1.18 src/uct/ib and src/ucp/wireup
    example: '[1700000000.123456] [node1:4711 :0] ib_device.c:1390 UCX  ERROR ibv_set_ece(device=mlx5_0 qpn=0x1a2) failed: Invalid argument'

  - match: 'Check if ib_ucm.ko module is loaded'
    role: error
    causes: {driver-not-loaded: 60, transport-config: 25, stack-mismatch: 12}
    says: UCX's cm transport needs the ib_ucm module
    fix: Load ib_ucm. Kernels from 5.3 have none; there, upgrade UCX or leave cm out of UCX_TLS.
    source: UCX 1.6 src/uct/ib/cm/cm_iface.c
    example: '[1700000000.123456] [node1:4711 :0] cm_iface.c:306 UCX  ERROR ib_cm_open_device() failed: No such file or directory. Check if ib_ucm.ko module is loaded.'

  - match:
      - 'failed to parse {device config|size configuration|RoCE subnet}'
      - 'subnet filter {word} is invalid'
      - 'invalid memory type specifier'
      - 'invalid parameter for ROCE_SUBNET_PREFIX_LEN'
      - 'dc interface {must have at least|can have at most}'
      - 'segment size is too big {int}, it must not exceed'
      - 'invalid max_rd_atomic value'
      - 'ud iface tx queue is too short'
      - 'CQ moderation {count|period} is too high'
      - 'reserved qpn is not supported, failed'
      - 'cannot set ar_enable={int}'
      - none of the provided SRQ topology modes
      - MP SRQ is requested, but not supported
      - both GID_INDEX and ROCE_SUBNET_LIST are specified
      - The {TLs list is|device lists are} empty. Please specify
      - IB transports do not support multi-threaded worker
      - try to set UCX_UNIFIED_MODE=n
      - asymmetric endpoint configuration is not supported
      - 'UCX{_: +}ERROR{_: +}Invalid value for {word}'
      - 'UCX_{word} {value must be greater than 0|must be > 0}'
      - Can't allocate TX resources, try to decrease dcis
      - IB_PCI_RELAXED_ORDERING={word} {is invalid|requires relaxed-only}
      - Transports '{*}have same checksum
      - No allocation methods specified
      - fence mode 'strong' is not supported by verbs
      - DC_MLX5_LAG_PORT_AFFINITY=on, port select mode
      - there are no UCT components with CM capability
      - transport does not support multi-threaded worker
      - 'RX segment size ({int}) must be >= TX segment size'
      - is outside of system's configured port range
    role: error
    causes: {transport-config: 82, middleware-bug: 10}
    says: A UCX setting cannot be used here, or differs between the two ends
    source: UCX 1.8 to 1.20 src/ucp/core, src/ucs/config/parser.c and src/uct/ib
    example: '[1700000000.123456] [node1:4711 :0] dc_mlx5.c:1190 UCX  ERROR dc interface can have at most 16 dcis (requested: 64)'

  - match:
      - '{WARN|ERROR} failed to install {relocation table entry|{word} hook} for'
      - 'could not find address of original {word}'
      - 'could not find the previous value of'
    role: warning
    fields: {stops: job}
    causes: {middleware-bug: 55, transport-config: 25, not-rdma: 15}
    says: UCX could not hook the program's memory calls
    fix: Try the newest UCX, or UCX_MEM_EVENTS=n.
    source: UCX 1.9 and 1.15 src/ucm
    example: '[1700000000.123456] [node1:4711 :0] install.c:176 UCX  WARN  failed to install bistro hook for ''mmap'''

  - match:
      - 'failed to open ipc mem handle'
      - 'cuIpc{Open|Get}MemHandle({*}) failed'
      - '{Failed to create ipc for|fail to attach ipc mem} 0x'
    role: error
    causes: {not-rdma: 42, transport-config: 32, middleware-bug: 22}
    says: UCX cannot map another process's GPU memory on this node
    why: Ranks that are confined to one GPU each, as by Slurm's GPU binding, cannot see each other's.
    fix: Let each rank see all GPUs of the job, or run with UCX_TLS=^cuda_ipc.
    source: UCX 1.14 src/uct/cuda/cuda_ipc
    example: '[1700000000.123456] [node1:4711 :0] cuda_ipc_cache.c:250 UCX  ERROR cuIpcOpenMemHandle() failed: invalid argument'

  - match:
      - 'gdr_pin_buffer failed'
      - 'failed to open gdr copy'
      - '{gdr_copy_from_bar|gdr_copy_to_bar|gdr_copy_from_mapping|gdr_copy_to_mapping|gdr_get_info} failed. ret'
    role: error
    causes: {gpu-direct: 60, transport-config: 20, middleware-bug: 15}
    says: GDRCopy cannot pin GPU memory
    fix: Load a gdrdrv module that matches the NVIDIA driver, or run with UCX_TLS=^gdr_copy.
    source: UCX 1.14 src/uct/cuda/gdr_copy
    example: '[1700000000.123456] [node1:4711 :0] gdr_copy_md.c:139 UCX  ERROR gdr_pin_buffer failed. length :65536 ret:22'

  - match: 'ucp_ep_create() failed: {text}'
    role: echo
    causes: {transport-config: 50, wrong-device: 20, ip-config: 12}
    source: UCX src/tools/perf/lib/libperf.c
    example: '[1700000000.123456] [node1:4711 :0] libperf.c:1090 UCX  ERROR ucp_ep_create() failed: Destination is unreachable'

  - match: 'invalid active width on {device}:{port}: {int}, assuming'
    role: warning
    causes: {middleware-bug: 80, stack-mismatch: 12}
    says: This UCX does not know the link's width
    fix: Upgrade UCX.
    source: UCX 1.12 src/uct/ib/base/ib_iface.c
    example: '[1700000000.123456] [node1:4711 :0] ib_iface.c:1620 UCX  WARN  invalid active width on mlx5_0:1: 16, assuming 1x'

  - match: 'RoCE packet does not contain GRH'
    role: warning
    causes: {middleware-bug: 45, transport-config: 25, stack-mismatch: 20}
    says: The driver gave UCX a RoCE packet without its routing header
    source: UCX 1.6 src/uct/ib/ud/base/ud_iface.h
    example: '[1700000000.123456] [node1:4711 :0] ud_iface.h:290 UCX  WARN  RoCE packet does not contain GRH'

  - match:
      - 'rx max batch is too low ({int}'
      - '{_:_iface} on {word} reduced max_get_zcopy to'
      - 'UCX{_: +}WARN{_: +}using maximal value for'
    role: harmless
    says: UCX fitted a setting to the adapter's limits
    source: UCX 1.18 src/uct/ib
    example: '[1700000000.123456] [node1:4711 :0] ud_verbs.c:570 UCX  WARN  rx max batch is too low (4 < 16), performance may be impacted'

  - match: 'UCX{_: +}WARN{_: +}Conflicting CPU frequencies detected'
    role: harmless
    says: The cores run at different clock rates, which affects only UCX's timers
    source: UCX 1.6 src/ucs/sys/sys.c; the level of warning is from finished runs in the IO500 submissions
    example: '[1569567551.941235] [node1:4711 :0]  sys.c:935  UCX  WARN  Conflicting CPU frequencies detected, using: 1700.00'
    expect: ok

  - match: inotify_add_watch({*}) failed{text}
    role: harmless
    says: UCX could not start its monitoring file system, which traffic does not need
    why: The user's inotify watches are used up. UCX_VFS_ENABLE=n silences it.
    source: UCX 1.12 src/ucs/vfs/fuse/vfs_fuse.c
    example: '[1700000000.1] [node1:4711:0] vfs_fuse.c:281  UCX  ERROR inotify_add_watch(/tmp) failed: No space left on device'

  - match:
      - '{_:memtype_cache\.c:\d+ +UCX +\w+} failed to {insert|remove}'
      - failed to set UCM memtype event handler
      - Failed to add invalidation range
      - could not create {|UCP }registration cache
    role: warning
    fields: {stops: job}
    causes: {middleware-bug: 56, transport-config: 32, gpu-direct: 6}
    says: UCX's memory hooks lost track of the program's allocations
    next: 'UCX_MEMTYPE_CACHE=n UCX_RCACHE_ENABLE=n  # rerun with these'
    source: UCX 1.8 to 1.20 src/ucs/memory/memtype_cache.c and rcache.c, src/ucp/core/ucp_context.c
    example: 'memtype_cache.c:83   UCX  ERROR failed to insert region 0x1a1e890 [0x7f8d00000000..0x7f8d30000000]: Element already exists'

  - match:
      - Invalid {get_zcopy|put_zcopy|am_short|am_zcopy|am_bcopy|put_short} length
      - failed to {unpack remote key from remote|pack key from|unpack key from} md[
      - wireup message size {int} exceeds max bcopy size
      - CM private data buffer is to{|o} small
      - rdma_cm private data pack function {failed|returned}
      - failed to create flush_remote rkey
      - Incorrect bandwidth value{:|,} one of
      - 'UCX{_: +}ERROR{_: +}failed to {pack address|send wireup|init fc_ep|post receives}'
      - isn't associated with any UCP endpoint
      - got software atomic request while device atomics are selected
      - unexpected sync ack received
      - got active message id {int}, but no handler installed
    causes: {middleware-bug: 58, transport-config: 22, stack-mismatch: 10}
    says: UCX's protocols met a size, key or state that they do not handle
    fix: Run the same, current UCX on every node. Naming fewer devices in UCX_NET_DEVICES may avoid it.
    source: UCX 1.8 to 1.20 src/uct/base/uct_iface.h, src/uct/ib, src/ucp/core and src/ucp/wireup
    example: 'rc_verbs_ep.c:253  UCX  ERROR Invalid get_zcopy length: 56 (expected: >= 65)'

  - match:
      - with uncompleted operation 0x
      - pending request {*}was not purged
      - send ops were not released
      - some eps were not destroyed
      - '{endpoints were not destroyed|pending operations were not flushed}'
      - regions remained on lru list
      - '{expected|unexpected} queue is not empty'
      - cleanup with {int} endpoints still active
    role: warning
    causes: {middleware-bug: 42, not-rdma: 26, verbs-misuse: 18, peer-died: 10}
    says: UCX was shut down with transfers still outstanding
    why: The program or the MPI library closed it before every request had completed, or a peer left first.
    source: UCX 1.8 to 1.20 src/uct/ib/rc/base, src/uct/ib/ud/base/ud_iface.c and src/ucp/core
    example: 'rc_ep.c:321  UCX  WARN  destroying rc ep 0x1f40 with uncompleted operation 0x2f00'

  - match:
      - none of the available {components supports it|transports can listen for connections}
      - failed to open listener on {word} on md
      - rdmacm connection request to {word} rejected
      - server ep {hex} failed to connect {CM lane|to remote address} on device
      - failed to create server ep and connect to worker address
    causes: {transport-config: 40, ip-config: 32, wrong-device: 18}
    says: UCX could not make a client-server connection on this address
    why: The address must belong to a device in UCX_NET_DEVICES, and both ends need a transport in common.
    next: ip -br addr; ucx_info -d | grep -E 'Device|Connection manager'
    source: UCX 1.8 to 1.20 src/ucp/core/ucp_listener.c, src/ucp/wireup/wireup_cm.c and src/uct/ib/rdmacm
    example: 'ucp_listener.c:279  UCX  ERROR none of the available transports can listen for connections on 10.0.0.1:13337'

  - match:
      - The length value for mapping memory isn't set
      - UCP_MEM_MAP_FIXED flag requires page aligned address
      - Undefined address with nonzero length requires
      - empty features set passed to ucp context create
      - missing sockaddr for listener
      - feature flags {word} were not set for ucp_init
      - atomic variable must be naturally aligned
      - but there is no registered callback for that id
      - incompatible UCP Active Message routines are used
      - attempt to receive AM data with invalid descriptor
    causes: {verbs-misuse: 78, middleware-bug: 16}
    says: The program passed UCX invalid arguments
    source: UCX 1.8 to 1.20 src/ucp/core/ucp_mm.c, ucp_context.h and ucp_listener.c
    example: 'ucp_mm.c:420  UCX  ERROR Undefined address with nonzero length requires UCP_MEM_MAP_ALLOCATE flag'

  - match: 'UCX{_: +}ERROR{_: +}{function:cu(?:da)?[A-Z](?!pc)\w+}({*}) {failed|error}{text}'
    facts: {gpu: yes}
    causes: {not-rdma: 46, middleware-bug: 26, transport-config: 18}
    says: A CUDA call, {function}, failed in UCX
    why: Most often the calling thread has no CUDA context, because the GPU was chosen after MPI started.
    source: UCX 1.14 src/uct/cuda
    example: 'cuda_copy_md.c:341  UCX  ERROR   cuMemGetAddressRange(0x7f10) error: invalid device context'

  - match:
      - failed to allocate {int} bytes with mm for
      - failed to allocate {int} bytes using md {sysv|posix} for
      - Failed to allocate memory pool (name=mm_recv_desc) chunk
    causes: {not-rdma: 74, resource-exhaustion: 14, transport-config: 8}
    says: UCX could not get shared memory for the ranks of one node
    next: df -h /dev/shm; ipcs -l
    source: UCX 1.14 src/uct/sm/mm/sysv/mm_sysv.c and src/uct/base/uct_mem.c
    example: 'mm_sysv.c:114  UCX  ERROR   failed to allocate 4292720 bytes with mm for mm_recv_desc'

  - match: try to increase "net.core.somaxconn"
    causes: {ip-config: 50, not-rdma: 22, transport-config: 20}
    says: UCX's TCP connections were dropped while the job started
    why: A listen queue overflowed, or the peer is not reachable. If RDMA was meant, UCX is not using it.
    source: UCX 1.12 src/uct/tcp/tcp_ep.c
    example: 'tcp_ep.c:960  UCX  ERROR try to increase "net.core.somaxconn", "net.core.netdev_max_backlog"'

  - match:
      - 'UCXError: {|{*} }Destination is unreachable'
      - 'UcxException: Destination is unreachable'
    role: echo
    causes: {transport-config: 54, wrong-device: 18, ip-config: 18}
    says: UCX has no transport to a peer
    next: 'UCX_LOG_LEVEL=info  # its own error names the transports that it tried'
    source: UCX src/ucs/type/status.c, as UCX-Py and JUCX raise it
    example: 'ucp.exceptions.UCXError: Destination is unreachable'

  - match:
      - shmat(shmid={text}
      - Unable to detach shared memory segment
    fallback: yes
    causes: {not-rdma: 56, transport-config: 26, middleware-bug: 14}
    says: UCX cannot attach another process's shared memory on this node
    why: The other process has ended, or runs in another IPC namespace.
    source: UCX src/ucs/sys/sys.c and src/uct/sm/mm/sysv
    example: '[1700000000.123456] [node1:4711 :0] sys.c:930 UCX  ERROR shmat(shmid=3) returned unexpected error: Invalid argument'

  - match: remote segment id {hex} apid {hex} is not released
    role: harmless
    says: UCX found an XPMEM mapping still open as the process ended
    source: UCX src/uct/sm/mm/xpmem/mm_xpmem.c
    example: '[1700000000.123456] [node1:4711 :0] mm_xpmem.c:82 UCX  WARN  remote segment id 200002e09 apid 200002e3e is not released, refcount 1'

  - match: 'UCX ERROR {client failed. connect()|server failed. bind()} failed: {text}'
    causes: {ip-config: 52, not-rdma: 26, peer-died: 20}
    says: The two ends of ucx_perftest could not meet over TCP
    next: 'ping -c3 PEER  # start the server first, on a port that is free and open'
    source: UCX src/tools/perf/perftest.c
    example: '[1700000000.123456] [node1:4711 :0] perftest.c:380 UCX  ERROR client failed. connect() failed: Connection refused'

  - match: error handler called with status -80 (Endpoint timeout)
    role: echo
    causes: {gid-index: 26, wrong-device: 24, peer-died: 20, ip-config: 16, link-errors: 8}
    says: ucx_perftest's packets went unanswered
    source: UCX src/tools/perf/lib/libperf.c
    example: '[1700000000.123456] [node1:4711 :0] libperf.c:1070 UCX  ERROR error handler called with status -80 (Endpoint timeout)'
