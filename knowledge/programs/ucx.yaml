program: UCX

signatures:
  - match: on {device}:{port}/IB (synd {syndrome} vend {vendor} hw_synd
    facts: {link_layer: infiniband}
    source: UCX 1.20 src/uct/ib/mlx5/ib_mlx5_log.c
    example: '[node1:4711:0:4711] ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)'

  - match: on {device}:{port}/RoCE (synd {syndrome} vend {vendor} hw_synd
    facts: {link_layer: ethernet}
    source: UCX 1.20 src/uct/ib/mlx5/ib_mlx5_log.c
    example: ib_mlx5_log.c:171 Transport retry count exceeded on mlx5_0:1/RoCE (synd 0x15 vend 0x81 hw_synd 0/0)

  - match: 'Error on QP {hex} wqe[{int}]: {*}(synd {syndrome} vend {vendor}'
    source: UCX 1.4 src/uct/ib/mlx5/ib_mlx5_log.c
    example: 'ib_mlx5_log.c:113 Error on QP 0x1a2b wqe[12]: Remote access (synd 0x13 vend 0x88) opcode RDMA_READ'

  - match: '[rqpn {hex} {dlid=|rlid }{peer_lid}'
    role: detail
    source: UCX 1.20 src/uct/ib/mlx5/ib_mlx5_log.c
    example: |
      Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)
      RC QP 0x1a2b wqe[0]: SEND --e [inl len 10] [rqpn 0x3c4d dlid=27 sl=0 port=1 src_path_bits=0]

  - match: '{send|receive} completion{|[{int}]} with error{| on {word}}: {status}{*}vendor_err {vendor}'
    source: UCX 1.12 src/uct/ib/base/ib_iface.h, rc_verbs_iface.c
    example: 'rc_verbs_iface.c:93 send completion with error: transport retry counter exceeded [qpn 0x1a wrid 0x1vendor_err 0x81]'

  - match:
      - '{send|receive} completion with error: {status}'
      - 'Send completion (wr_id={hex} with error: {status}'
    source: UCX 1.20 src/uct/ib/rc/verbs/rc_verbs_iface.c, src/uct/ib/ud/verbs/ud_verbs.c
    example: 'UCX  ERROR send completion with error: remote invalid request error'

  - match: 'IB Async event on {device}: {*}{async}'
    source: UCX 1.20 src/uct/ib/base/ib_device.c
    example: 'UCX  WARN  IB Async event on mlx5_0: port error on port 1'

  - match: UD endpoint {*}unhandled timeout error
    role: error
    fields: {tag: ucx-ud-timeout}
    causes: {middleware-bug: 22, peer-died: 20, wrong-device: 18, congestion: 14, link-errors: 12, ip-config: 5, gid-index: 4}
    says: A UCX peer stopped answering datagrams
    why: 'Nothing came back for 30 s: the peer died or stalled, or the ports that UCX chose cannot reach each other.'
    next: 'UCX_NET_DEVICES=mlx5_0:1  # rerun on one known port; read the peer''s log'
    source: UCX 1.20 src/uct/ib/ud/base/ud_ep.c
    example: 'ud_ep.c:278 Fatal: UD endpoint 0x22e1 to <no debug data>: unhandled timeout error'

  - match: 'Please set max locked memory (ulimit -l) to ''unlimited''{| (current: {size} kbytes)}'
    role: fault
    fields: {tag: ucx-memlock}
    facts: {limit.memlock: '{size}'}
    causes: {memlock-limit: 96}
    says: The locked-memory limit is too low for UCX
    why: A pinning call failed, and UCX found the process's limit to be finite.
    source: UCX 1.20 src/uct/ib/base/ib_log.c
    example: 'UCX  ERROR ibv_reg_mr(address=0x7f10, length=37748736, access=0xf) failed: Cannot allocate memory. Please set max locked memory (ulimit -l) to ''unlimited'' (current: 64 kbytes)'
    expect: memlock-limit

  - match: 'ibv_{|exp_}reg_mr(address={*}) failed: {errno}'
    fields: {call: reg_mr}
    source: UCX 1.4 src/uct/ib/base/ib_md.c
    example: 'UCX  ERROR ibv_reg_mr(address=0x7f10, length=4096, access=0xf) failed: Bad address'

  - match: 'ibv_reg_dmabuf_mr(address={*}) failed: {errno}'
    fields: {call: reg_dmabuf_mr}
    facts: {gpu: yes}
    source: UCX 1.20 src/uct/ib/base/ib_md.c
    example: 'UCX  ERROR ibv_reg_dmabuf_mr(address=0x7f10, length=4096, access=0xf) failed: Invalid argument'

  - match: '{ibv|mlx5dv}_create_cq(cqe={int}) failed: {errno}'
    fields: {call: create_cq}
    source: UCX 1.20 src/uct/ib/base/ib_iface.c
    example: 'UCX  ERROR ibv_create_cq(cqe=4096) failed: Cannot allocate memory'

  - match:
      - '{|{device}: iface {hex} }failed to create {word} QP {|on {device} }TX wr:{*}: {errno}'
      - 'failed to create {a dummy ud qp.|TM control QP:|UMR QP:} {errno}'
      - 'UCX{_: +}ERROR{_: +}failed to create qp: {errno}'
    fields: {call: create_qp}
    source: UCX 1.20 src/ucs/sys/netlink.c; UCX 1.4 src/uct/ib/ud/base/ud_iface.c
    example: 'UCX  ERROR iface=0x1a2b: failed to create UD QP TX wr:256 sge:6 inl:64 resp:0 RX wr:4096 sge:1 resp:0: Cannot allocate memory'

  - match: 'failed to create SRQ: {errno}'
    fields: {call: create_srq}
    source: UCX 1.4 src/uct/ib/rc/base/rc_iface.c
    example: 'UCX  ERROR failed to create SRQ: Cannot allocate memory'

  - match: 'ibv_create_ah(dlid={*}) {|for {*} }{|on {device} }failed: {errno}'
    fields: {call: create_ah}
    source: UCX 1.20 src/uct/ib/base/ib_device.c
    example: 'UCX  ERROR ibv_create_ah(dlid=49152 sl=0 port=1 src_path_bits=0 dgid=::ffff:10.1.0.2 sgid_index=3 traffic_class=0) for UD verbs connect on mlx5_0 failed: Connection timed out'

  - match:
      - 'error modifying {QP|DCT} to {state}: {errno}'
      - 'ibv_modify_qp(DCI, {state}) failed : {errno}'
      - 'ibv_modify_qp(UMR QP {hex}) failed to modify to {state}: {errno}'
      - 'Failed to modify {UD|UMR|DC|TM control} QP to {state}{| }: {errno}'
    fields: {call: modify_qp}
    source: UCX 1.20 src/uct/ib/rc/base/rc_iface.c, src/uct/ib/mlx5/dc/dc_mlx5.c, src/uct/ib/mlx5/dv/ib_mlx5dv_md.c
    example: 'UCX  ERROR error modifying QP to RTR: Invalid argument'

  - match: 'mlx5dv_devx_obj_create({word}) failed{| on {device}}, syndrome {hex}: {errno}'
    role: error
    causes: {firmware-fault: 30, middleware-bug: 25, stack-mismatch: 20, resource-exhaustion: 20}
    says: The firmware refused an object that UCX created through DEVX
    why: The firmware is too old for this UCX, or is out of resources.
    next: 'UCX_IB_MLX5_DEVX=n  # rerun with this; compare fw_ver in ibv_devinfo'
    source: UCX 1.20 src/uct/ib/rdmacm/rdmacm_cm.c
    example: 'UCX  ERROR mlx5dv_devx_obj_create(QP) failed on mlx5_0, syndrome 0x3b1a2c: Remote I/O error'

  - match:
      - mlx5dv_devx_{obj|qp}_modify({word}) failed, syndrome
      - mlx5dv_devx_general_cmd({*}) failed
    role: error
    causes: {middleware-bug: 30, firmware-fault: 25, wrong-device: 20, gid-index: 15}
    says: The firmware refused a DEVX command from UCX
    why: This UCX asks for something that the firmware or port does not support.
    next: 'UCX_IB_MLX5_DEVX=n  # rerun with this'
    source: UCX 1.20 src/uct/ib/rdmacm/rdmacm_cm.c, src/uct/ib/mlx5/ib_mlx5.h
    example: 'UCX  ERROR mlx5dv_devx_obj_modify(503) failed, syndrome 0: Invalid argument'

  - match: 'mlx5dv_devx_alloc_uar({*}) failed{*}: {errno}'
    role: error
    causes: {resource-exhaustion: 35, middleware-bug: 25, stack-mismatch: 20, memlock-limit: 15}
    says: UCX could not get a doorbell page (UAR)
    why: Too many processes share the function's BAR, or a VM lacks write combining.
    source: UCX 1.20 src/uct/ib/mlx5/ib_mlx5.c
    example: 'UCX  ERROR mlx5dv_devx_alloc_uar(device=mlx5_0, flags=0x0) failed: Cannot allocate memory'

  - match: 'mlx5dv_devx_umem_reg({*}) failed: {errno}'
    fields: {call: reg_mr}
    source: UCX 1.20 src/uct/ib/mlx5/ib_mlx5.h
    example: 'UCX  ERROR mlx5dv_devx_umem_reg() failed: Cannot allocate memory'

  - match: 'ibv_open_device({device}) failed: {errno}'
    fields: {call: open_device}
    source: UCX 1.20 src/uct/ib/efa/base/ib_efa_md.c
    example: 'UCX  ERROR ibv_open_device(mlx5_0) failed: Permission denied'

  - match:
      - 'ibv_{|exp_}query_device{|_ex}({*}) returned {int}: {text}'
      - Please make sure the installed libmlx5 version matches
      - DV failed to get mlx5 information
      - ibv_exp_create_res_domain() on
    role: error
    causes: {stack-mismatch: 80, middleware-bug: 12}
    says: UCX was built for another verbs stack than the one installed
    why: MLNX_OFED and rdma-core builds are not interchangeable.
    next: ucx_info -v; ofed_info -s
    source: UCX 1.8 ib_verbs.h, ib_mlx5.c, ib_mlx5_hw.c; UCX 1.20 ib_mlx5_dv.c
    example: 'UCX  ERROR ibv_exp_query_device(mlx5_0) returned 95: Operation not supported'

  - match: Invalid active_{speed|width} on {device}:{port}
    role: fault
    causes: {middleware-bug: 62, stack-mismatch: 28, link-degraded: 4}
    says: This UCX is older than the link speed of {device}
    why: Old releases refuse a speed or width code that it does not know, such as NDR or 2x.
    next: ucx_info -v; ibv_devinfo -v | grep active_
    fix: Upgrade UCX.
    source: UCX 1.12 src/uct/ib/base/ib_iface.c
    example: 'UCX  ERROR Invalid active_speed on mlx5_0:1: 128'

  - match:
      - Invalid gid[{gid_index}] {|type }on {device}:{port}
      - ibv_query_gid({*}index={gid_index}) failed
      - failed to find a gid which matches
      - failed to parse gid type
      - failed to detect RoCE address size
    role: error
    causes: {gid-index: 70, device-not-exposed: 22}
    says: UCX was pointed at an empty GID slot
    next: show_gids
    source: UCX 1.20 src/uct/ib/base/ib_device.c, src/uct/ib/rdmacm/rdmacm_cm.c; UCX 1.12 src/uct/ib/base/ib_iface.c
    example: UCX  ERROR Invalid gid[3] on mlx5_0:1

  - match:
      - there is no valid pkey {to use|with full membership} on
      - unable to find specified pkey
      - 'The requested pkey: {*}cannot be used'
      - requested pkey {hex} is invalid
    role: fault
    causes: {pkey: 92, sm-missing: 5}
    says: The port has no full-member partition key that UCX may use
    next: grep -v 0x0000 /sys/class/infiniband/*/ports/*/pkeys/*
    source: UCX 1.20 src/uct/ib/base/ib_iface.c; UCX 1.4 src/uct/ib/base/ib_iface.c
    example: UCX  ERROR there is no valid pkey to use on mlx5_0:1

  - match:
      - ibv_fork_init() was disabled or failed, yet a fork() has been issued
      - data corruption might occur when using registered memory
    role: warning
    fields: {tag: forked}
    causes: {fork-unsafe: 80, not-rdma: 20}
    says: The process forked while it held registered memory
    source: UCX 1.20 src/uct/ib/base/ib_md.c
    example: 'UCX  WARN  IB: ibv_fork_init() was disabled or failed, yet a fork() has been issued.'

  - match: Couldn't enable GPUDirect RDMA. Please make sure
    role: fault
    facts: {gpu: yes}
    causes: {gpu-direct: 95}
    says: GPUDirect RDMA was demanded, but no peer-memory module is loaded
    source: UCX 1.20 src/uct/ib/base/ib_md.c
    example: 'UCX  ERROR mlx5_0: Couldn''t enable GPUDirect RDMA. Please make sure nv_peer_mem or amdgpu plugin installed correctly.'

  - match: was requested for SL={*}SLs with AR support
    role: error
    causes: {sm-config: 50, transport-config: 45}
    says: UCX was told to use adaptive routing, which the fabric does not offer
    source: UCX 1.20 src/uct/ib/mlx5/ib_mlx5.c
    example: UCX  ERROR AR=yes was requested for SL=auto, but could not select SL with AR on mlx5_0:1, SLs with AR support = { <none> }

  - match:
      - DEVX requested but not supported
      - relaxed order memory access requested
      - cannot set ECE value
    role: error
    causes: {transport-config: 65, firmware-fault: 20, stack-mismatch: 15}
    says: A UCX setting demands a feature that the device lacks
    source: UCX 1.20 src/uct/ib/base/ib_md.c, src/uct/ib/rc/base/rc_iface.c; UCX 1.12 src/uct/ib/base/ib_md.c
    example: UCX  ERROR DEVX requested but not supported by mlx5_0

  - match:
      - network device{|s} '{device}{|:{port}}'{*} {is|are} not available
      - 'UCX{_: +}WARN{_: +}device ''{device}{|:{port}}'' is not available'
    role: error
    fields: {tag: ucx-no-device}
    causes: {wrong-device: 36, transport-config: 30, device-not-exposed: 15, provider-missing: 10, link-down: 3, sm-missing: 2}
    says: UCX_NET_DEVICES names {device}, which UCX cannot use here
    why: The port is absent or down on this node, or this UCX was built without verbs.
    next: ucx_info -d | grep Device; ibv_devinfo
    source: UCX 1.20 src/ucp/core/ucp_context.c; UCX 1.4 src/ucp/core/ucp_context.c
    example: 'UCX  WARN  network device ''mlx5_0:1'' is not available, please use one or more of: ''eth0''(tcp), ''lo''(tcp)'

  - match: transport{|s} '{name}'{*} {is|are} not available
    role: warning
    fields: {tag: ucx-no-transport, stops: start}
    causes: {transport-config: 68, device-not-exposed: 13, provider-missing: 10, link-down: 3, sm-missing: 2}
    says: UCX_TLS names {name}, which this UCX does not have here
    why: It was built without that transport, or sees no device for it.
    next: ucx_info -d | grep Transport
    source: UCX 1.20 src/ucm/malloc/malloc_hook.c
    example: 'UCX  WARN  transport ''rc'' is not available, please use one or more of: mm, posix, self, shm, sm, sysv, tcp'

  - match: no usable transports/devices
    role: error
    fields: {tag: ucx-no-transport}
    causes: {transport-config: 55, wrong-device: 22, device-not-exposed: 15}
    says: UCX's settings leave it no transport
    why: No device that it sees offers a transport that UCX_TLS and UCX_NET_DEVICES both allow.
    next: ucx_info -d | grep -E 'Transport|Device'
    source: UCX 1.20 src/ucp/core/ucp_context.c
    example: UCX  ERROR no usable transports/devices (asked rc on network:mlx5_0:1 )

  - match: no {active messages|remote registered memory access|remote allocated memory access|auxiliary|copy across memory types|atomic|tag_offload|remote memory access|keepalive} {|{*} }transport to {text}
    role: error
    fields: {tag: ucx-unreachable}
    causes: {transport-config: 58, wrong-device: 15, device-not-exposed: 10, middleware-bug: 8}
    says: UCX has no transport in common with its peer
    why: UCX_TLS or the build leaves out what this adapter offers (Intel MPI's mlx provider wants dc), or the nodes see different devices.
    next: 'ucx_info -d | grep -E ''Transport|Device''  # on both nodes'
    fix: Unset UCX_TLS, or set it to transports that both have, such as rc,ud,sm,self.
    source: UCX 1.20 src/ucp/wireup/select.c
    example: 'select.c:630 UCX  ERROR no active messages transport to <no debug data>: posix/memory - Destination is unreachable, self/memory - Destination is unreachable'

  - match:
      - failed to register address {*}(cuda{*}on md[
      - failed to register address {*}(rocm{*}on md[
    role: error
    facts: {gpu: yes}
    causes: {gpu-direct: 80, memlock-limit: 8, middleware-bug: 8}
    says: UCX could not register GPU memory
    source: UCX 1.20 src/ucp/core/ucp_mm.c
    example: 'UCX  ERROR failed to register address 0x7f10 (cuda) length 4096 on md[4]=mlx5_0: Input/output error (md supports: host|cuda)'

  - match:
      - failed to register address {*}on md[
      - failed to register region {*}Input/output error
      - Failed to allocate memory pool {|(name={word} }chunk
      - failed to register user buffer datatype
      - failed to allocate {int} bytes using md
    role: echo
    causes: {memlock-limit: 45, gpu-direct: 25, resource-exhaustion: 15, middleware-bug: 10}
    says: UCX could not register memory
    source: UCX 1.20 src/ucp/core/ucp_mm.c, src/ucs/memory/rcache.c, src/ucs/datastruct/mpool.c
    example: 'UCX  ERROR failed to register address 0x7f10 (host) length 4096 on md[4]=mlx5_0: Input/output error'

  - match:
      - UCP {version|API version} is incompatible
    role: warning
    fields: {stops: job}
    causes: {stack-mismatch: 80, transport-config: 15}
    says: The program loaded an older UCX than it was built with
    next: ldd PROGRAM | grep libuc
    source: UCX 1.20 src/ucp/core/ucp_context.c
    example: 'UCX  WARN  UCP version is incompatible, required: 1.15, actual: 1.12 (release 1)'

  - match:
      - exceeded transports/devices limit
      - too many {ep|rkey} configurations
    role: error
    causes: {transport-config: 55, middleware-bug: 40}
    says: The node has more devices than this UCX can handle
    fix: Narrow UCX_NET_DEVICES, or upgrade UCX.
    source: UCX 1.20 src/ucp/core/ucp_context.c, src/ucp/core/ucp_worker.c
    example: UCX  ERROR exceeded transports/devices limit (71 requested, up to 64 are supported)

  - match:
      - 'connect(fd={int}, dest_addr={peer}{|:{int}}) failed: {text}'
      - connection establishment for socket fd {*}was unsuccessful
      - reached maximum number of connection retries
    role: error
    causes: {ip-config: 68, peer-died: 15, transport-config: 15}
    says: UCX's TCP transport cannot reach {peer:its peer}
    why: It tries every interface, including container bridges that lead nowhere.
    fix: Name the right interface in UCX_NET_DEVICES.
    source: UCX 1.20 src/ucs/sys/sock.c, src/uct/tcp/tcp_cm.c
    example: 'UCX  ERROR connect(fd=41, dest_addr=172.17.0.1:40123) failed: Connection refused'

  - match:
      - 'UCX{_: +}ERROR{_: +}{recv|send|sendv}({|fd=}{int}) failed'
      - 'error during flush: {Endpoint timeout|Connection reset}'
      - 'disconnect failed: {Endpoint timeout|Connection reset}'
      - Connection reset by remote peer
      - error '{Endpoint timeout|Connection reset by remote peer}' on {*}will not be handled
      - 'ud_iface.c:{int} Fatal: transport error: Endpoint timeout'
    role: echo
    causes: {peer-died: 55, middleware-bug: 15, link-errors: 10}
    says: A UCX peer went away
    source: UCX 1.20 src/ucp/rma/flush.c, src/ucp/core/ucp_ep.c, src/ucs/type/status.c
    example: 'sock.c:344  UCX  ERROR recv(fd=41) failed: Connection reset by peer'

  - match: 'UCX{_: +}ERROR{_: +}bind(fd={*}failed'
    role: error
    causes: {ip-config: 55, not-rdma: 35}
    says: UCX cannot bind its TCP address
    source: UCX 1.20 src/ucs/sys/sock.c
    example: 'UCX  ERROR bind(fd=41 addr=10.0.0.1:13337) failed: Address already in use'

  - match: 'rdma_bind_addr(addr={*}) failed: {errno}'
    fields: {call: bind_addr}
    source: UCX 1.20 src/uct/ib/rdmacm/rdmacm_listener.c
    example: 'UCX  ERROR rdma_bind_addr(addr=10.0.0.1:13337) failed: No such device'

  - match: 'rdma_resolve_addr({*}) {*}failed{| ({int})}: {errno}'
    fields: {call: resolve_addr}
    source: UCX 1.20 src/uct/ib/rdmacm/rdmacm_cm_ep.c
    example: 'UCX  ERROR rdma_resolve_addr(src=<null>, dst=10.0.0.2:13337) failed (19): No such device'

  - match: the maximal number of files that could be opened simultaneously was reached
    role: error
    causes: {not-rdma: 60, resource-exhaustion: 40}
    says: The process ran out of file descriptors
    next: ulimit -n
    source: UCX 1.20 src/ucs/sys/sock.c
    example: 'UCX  ERROR socket create failed: the maximal number of files that could be opened simultaneously was reached'

  - match:
      - 'UCX{_: +}ERROR{_: +}open(file_name=/proc/{*}failed'
      - process_vm_{readv|writev}({*}Operation not permitted
    role: error
    causes: {not-rdma: 48, transport-config: 28, security-policy: 22}
    says: UCX's shared-memory transport may not look into the other process
    why: Ranks in separate containers or user namespaces lack ptrace rights; this is not RDMA.
    fix: Set UCX_POSIX_USE_PROC_LINK=n and UCX_TLS=^cma, or share the namespace.
    source: recalled from public reports
    example: 'mm_posix.c:194 UCX  ERROR open(file_name=/proc/4711/fd/21 flags=0x0) failed: Permission denied'

  - match:
      - 'UCX{_: +}ERROR{_: +}{shmget|shmat|shm_open}({*}{_:failed}'
      - Not enough memory to write total of
    role: error
    causes: {not-rdma: 65, resource-exhaustion: 15, transport-config: 15}
    says: UCX ran out of shared memory
    next: df -h /dev/shm; ipcs -l
    source: UCX 1.20 src/uct/sm/mm/posix/mm_posix.c
    example: 'UCX  ERROR shmget(size=2097152 flags=0x7b0) for mm_recv_desc failed: No space left on device'

  - match: process_vm_{readv|writev}({*}Bad address
    role: error
    causes: {transport-config: 55, not-rdma: 25, middleware-bug: 15}
    says: UCX treated a buffer as host memory that is not
    why: A GPU buffer reached a UCX without CUDA support, or the buffer is invalid.
    source: recalled from public reports
    example: 'cma_ep.c:81 process_vm_readv(pid=4711 length=4096) returned -1: Bad address'

  - match:
      - '{_:\b(?:uc[pts]|rc|dc|ud|ib|tcp|wireup|proto|rndv|mm|rcache|arbiter|mpool|pgtable|callbackq|async|eager|tag|flush|select|address|ptr_array|ptr_map|frag_list|rma|amo)(?:_\w+)?}.{c|inl|h}:{int} Assertion `{*}failed'
    role: error
    causes: {middleware-bug: 78, not-rdma: 8, stack-mismatch: 8}
    says: UCX failed one of its own assertions
    next: 'ucx_info -v  # try the newest release'
    source: UCX 1.20 src/ucs/debug/assert.h
    example: '[node1:4711:0:4711]       ud_ep.c:552  Assertion `ep->dest_ep_id == ctl->conn_req.ep_id'' failed'

  - match: '{_:\b(?:uc[pts]|rc|dc|ud|ib|wireup|proto|rndv|mm|rcache|mpool|pgtable|async|eager|tag)(?:_\w+)?\.(?:c|inl):\d+} {Fatal|Bug}: {text}'
    role: error
    fallback: yes
    causes: {middleware-bug: 55, transport-config: 15, stack-mismatch: 12, not-rdma: 8}
    says: 'UCX aborted: {text}'
    next: 'ucx_info -v  # try the newest release'
    source: UCX 1.20 src/ucs/debug/assert.h
    example: '[node1:4711:0:4711]      rcache.c:247  Fatal: failed to insert region 0x55d1 [0x7f10..0x7f20]: Element already exists'

  - match: 'cannot find remote protocol for: {text}'
    role: error
    causes: {transport-config: 66, middleware-bug: 20, gpu-direct: 10}
    says: UCX has no protocol for this kind of memory on its transports
    why: For GPU buffers, UCX_TLS must also name cuda_copy or rocm_copy.
    next: env | grep ^UCX_; ucx_info -d | grep Transport
    source: UCX 1.20 src/ucp/proto/proto_reconfig.c
    example: 'proto_reconfig.c:104  UCX  ERROR cannot find remote protocol for: ucp_context_0 inter-node cfg#2 | tagged message by ucp_tag_send*(multi) from cuda/GPU0'

  - match: failed to read {|from }/sys/class/infiniband/{device:[^/ ]+}/ports/{port}/gid_attrs/ndevs/{gid_index}
    role: warning
    fields: {stops: start}
    causes: {device-not-exposed: 48, gid-index: 35}
    says: GID {gid_index} of {device} has no network interface that UCX can see
    why: The slot is empty, or its interface is in another network namespace, as in a container.
    next: show_gids
    source: UCX 1.20 src/uct/ib/base/ib_device.c
    example: 'ib_device.c:1579 UCX  DIAG  failed to read /sys/class/infiniband/mlx5_2/ports/1/gid_attrs/ndevs/0: Invalid argument'

  - match: CPU affinity is not set (bound to
    role: harmless
    says: ucx_perftest is not bound to a core, which only makes its figures vary
    source: UCX 1.20 src/tools/perf/perftest.c
    example: 'perftest.c:899  UCX  WARN  CPU affinity is not set (bound to 64 cpus). Performance may be impacted.'

  - match:
      - 'UCX{_: +}WARN{_: +}unused env{|ironment} variable'
      - was not returned to mpool
      - unexpected tag-receive descriptor {*}was not matched
    role: harmless
    says: UCX's housekeeping warning does not affect the transfer
    source: UCX 1.20 src/ucs/datastruct/mpool.c, src/ucp/tag/tag_match.c
    example: 'UCX  WARN  unused env variable: UCX_HOME (set UCX_WARN_UNUSED_ENV_VARS=n to suppress this warning)'

  - match: 'UCX {DEBUG|TRACE|INFO} {text}'
    role: fact
    fallback: yes
    source: UCX 1.20 src/ucs/debug/log.c
    example: '[1700000000.1] [node1:4711:0] ib_md.c:1234 UCX DEBUG mlx5_0: cuda GPUDirect RDMA is disabled'

  - match:
      - '# Memory domain: {word}'
      - 'error handling: {buffer|peer failure|none}{*}{$}'
      - '# Connection manager: {word}'
    role: fact
    source: UCX 1.20 src/tools/info/tl_info.c
    example: '#       error handling: buffer (zcopy), remote access, peer failure, ep_check'

  - match: '{configured with|Configured with}: {*}--without-verbs'
    role: fact
    facts: {ucx.verbs: 'no'}
    source: UCX 1.20 src/tools/info/version_info.c
    example: '# Configured with: --prefix=/opt/ucx --without-verbs'

  - match: '< failed to open {interface|memory domain|connection manager}'
    role: echo
    causes: {memlock-limit: 25, transport-config: 22, stack-mismatch: 18, driver-not-loaded: 12, device-not-exposed: 10}
    says: ucx_info could not open one of its transports
    next: UCX_LOG_LEVEL=debug ucx_info -d
    source: UCX 1.20 src/tools/info/tl_info.c
    example: '#   < failed to open interface >'

  - match:
      - 'uct_iface_open({word}) failed: {text}'
      - 'ucp_worker_create{|()} failed: {text}'
    role: echo
    facts: {phase: startup}
    causes: {memlock-limit: 30, transport-config: 25, stack-mismatch: 15, resource-exhaustion: 15}
    says: UCX could not open one of its transports
    source: UCX 1.20 src/ucp/core/ucp_worker.c
    example: '[1700000000.1] [node1:4711:0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(rc_verbs/mlx5_0:1) failed: Input/output error'

  - match: Application is using HUGE pages. Please set environment variable
    role: fault
    causes: {fork-unsafe: 70, transport-config: 20}
    says: Fork protection cannot register this program's huge pages
    why: After ibv_fork_init, libibverbs marks memory in ordinary pages unless it is told to expect huge ones.
    fix: Set RDMAV_HUGEPAGES_SAFE=1, or UCX_IB_FORK_INIT=n if the program does not fork.
    source: UCX 1.20 src/uct/ib/base/ib_md.c
    example: 'UCX  ERROR ibv_reg_mr(address=0x2aaaaac00000, length=37748736, access=0xf) failed: Invalid argument. Application is using HUGE pages. Please set environment variable RDMAV_HUGEPAGES_SAFE=1'
    expect: fork-unsafe

  - match: 'IB Async event on {word} {client reregistration|port active|SRQ-attached QP|communication established|SRQ limit reached}'
    role: harmless
    says: UCX reported a routine event on the adapter
    source: UCX 1.20 src/uct/ib/base/ib_device.c
    example: 'ib_device.c:468 UCX  WARN  IB Async event on mlx5_0: client reregistration on port 1'

  - match: 'mlx5dv_devx_alloc_uar({*}failed: {*}fallback to'
    role: harmless
    says: UCX got no write-combining doorbell page and uses a plain one
    source: UCX 1.12 src/uct/ib/mlx5/ib_mlx5.c
    example: 'ib_mlx5.c:417 UCX  DIAG  mlx5dv_devx_alloc_uar(device=mlx5_0, flags=0x0(WC)) failed: Cannot allocate memory, fallback to NC'

  - match:
      - none of the provided SRQ topology modes
      - MP SRQ is requested, but not supported
      - both GID_INDEX and ROCE_SUBNET_LIST are specified
      - The {TLs list is|device lists are} empty. Please specify
      - IB transports do not support multi-threaded worker
      - try to set UCX_UNIFIED_MODE=n
      - asymmetric endpoint configuration is not supported
      - 'UCX{_: +}ERROR{_: +}Invalid value for {word}'
    role: error
    causes: {transport-config: 84, middleware-bug: 10}
    says: A UCX setting is invalid here, or differs between the two ends
    next: 'env | grep ^UCX_  # on both nodes; rerun with none of them'
    source: UCX 1.20 src/ucp/core/ucp_context.c, src/ucp/wireup/wireup.c, src/uct/ib
    example: 'wireup.c:271 UCX  ERROR ep 0x7f10 to node2:4711: could not find a lane to send CONN_REQ. try to set UCX_UNIFIED_MODE=n.'

  - match:
      - endpoint reconfiguration not supported yet
      - no remote ep address for lane[
      - remote lane {int} is used more than once
      - incompatible client server connection establishment protocol
    role: error
    causes: {middleware-bug: 45, transport-config: 28, wrong-device: 14, stack-mismatch: 10}
    says: The two ends chose different UCX lanes
    why: They see different devices or run different UCX releases, and this release cannot reconcile that.
    next: 'ucx_info -v; ucx_info -d | grep Device  # compare the nodes'
    fix: Give all nodes one UCX release and the same UCX_NET_DEVICES.
    source: UCX 1.20 src/ucp/wireup/wireup.c
    example: '[node1:4711:0:4711] wireup.c:1094 Fatal: endpoint reconfiguration not supported yet'

  - match: on a device {device}{|:{port}} which was not present during UCP initialization
    role: error
    causes: {wrong-device: 55, ip-config: 25, transport-config: 18}
    says: A connection arrived on {device}, which UCX_NET_DEVICES leaves out
    source: UCX 1.20 src/ucp/wireup/wireup_cm.c
    example: 'wireup_cm.c:1178 UCX  ERROR listener 0x55d1: got connection request from 10.0.0.2:4711 on a device mlx5_1:1 which was not present during UCP initialization'

  - match:
      - mlx5 device parameters not suitable for transport
      - SRQ {head is not 0|stride is not|counter is not 0}
      - CQ consumer index is not 0
      - Failed to modify send CQ to ignore overrun
    role: error
    causes: {stack-mismatch: 60, middleware-bug: 30}
    says: libmlx5 lays out its queues differently from what this UCX expects
    next: ucx_info -v; ofed_info -s
    fix: Rebuild UCX against the installed verbs libraries, or use UCX_TLS=rc_verbs,ud_verbs,sm,self.
    source: UCX 1.8 src/uct/ib/mlx5/ib_mlx5.c, ib_mlx5_hw.c
    example: 'ib_mlx5.c:470 UCX  ERROR mlx5 device parameters not suitable for transport bf.size(0) 0, sq.stride(64) 64, wqe_cnt 256'

  - match:
      - 'xpmem_get(segid={hex}) failed'
      - failed to attach xpmem apid
      - KNEM {inline copy|failed to create region|ABI mismatch}
      - mm ep failed to connect to remote FIFO id
    role: error
    causes: {not-rdma: 42, transport-config: 35, middleware-bug: 15}
    says: UCX's transport between ranks of one node failed
    why: This is shared memory, not the network.
    next: 'UCX_TLS=^xpmem,knem  # rerun with this'
    source: UCX 1.20 src/uct/sm/mm/xpmem/mm_xpmem.c, src/uct/sm/mm/base/mm_ep.c
    example: 'mm_xpmem.c:135 UCX  ERROR failed to attach xpmem apid 0x1a offset 0x7f10 length 4096: No such file or directory'

  - match:
      - 'dlopen(''{*}libuct_ib.so{*}failed: lib{ibverbs|mlx5}'
    role: warning
    fields: {tag: ucx-module, stops: start}
    causes: {provider-missing: 48, transport-config: 30, stack-mismatch: 20}
    says: UCX cannot load its InfiniBand module
    next: ldd $(dirname $(which ucx_info))/../lib*/ucx/libuct_ib.so
    source: UCX 1.20 src/ucs/sys/module.c
    example: 'module.c:254 UCX DEBUG dlopen(''/usr/lib/ucx/libuct_ib.so.0'', mode=0x1) failed: libibverbs.so.1: cannot open shared object file: No such file or directory'

  - match: '{UCT version=|Library version: |UCX INFO Version }{version}'
    role: fact
    facts: {version.ucx: '{version}'}
    source: recalled from public reports
    example: '# UCT version=1.8.0 revision c30b7da'

  - match: got error event {cm}, {|event }status
    source: UCX 1.20 src/uct/ib/rdmacm/rdmacm_cm.c
    example: UCX  DIAG  [cep 0x1a 10.0.0.1:0->10.0.0.2:13337 client] got error event RDMA_CM_EVENT_ADDR_ERROR, event status No such device (-19)

  - match: 'rdma_create_event_channel{|({*})} failed: {errno}'
    fields: {call: create_event_channel}
    source: UCX 1.20 src/uct/ib/rdmacm/rdmacm_cm.c
    example: 'UCX  ERROR rdma_create_event_channel failed: No such device'

  - match: 'UCX{_: +}DIAG{_: +}rdma_create_event_channel failed: {text}'
    role: harmless
    says: UCX found no rdma_cm and connects over TCP instead
    source: UCX 1.20 src/uct/ib/rdmacm/rdmacm_cm.c
    example: 'UCX  DIAG  rdma_create_event_channel failed: No such device'

  - match: '#{_: +}Transport: {name:self|tcp|cma}'
    role: fact
    facts: {'ucx.transport.{name}': yes}
    source: UCX 1.20 src/tools/info/tl_info.c
    example: '#      Transport: tcp'

  - match: '#{_: +}Transport: {_:(?:rc|ud|dc|srd)(?:_\w+)?\b}'
    role: fact
    facts: {ucx.transport.rdma: yes}
    source: UCX 1.20 src/tools/info/tl_info.c
    example: '#      Transport: rc_verbs'

  - match: 'UCX{_: +}ERROR{_: +}{call:ibv_(?:create_srq|create_srq_ex|alloc_pd|create_comp_channel|query_port)}() {failed|returned {int}}: {errno}'
    source: UCX 1.14 src/uct/ib/base and src/uct/ib/rc/base/rc_iface.c
    example: '[1700000000.123456] [node1:4711 :0]       rc_iface.c:526  UCX  ERROR ibv_create_srq() failed: Operation not supported'

  - match: '{RC QP 0x|DCI QP 0x}{_:[0-9a-f]+} wqe[{wqe:\d+}]:'
    role: detail
    source: UCX 1.20 src/uct/ib/mlx5/ib_mlx5_log.c
    example: |
      [node1:4711 :0:4711] ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)
      [node1:4711 :0:4711] ib_mlx5_log.c:171  RC QP 0x1234 wqe[9]: SEND --e [inl len 26]
