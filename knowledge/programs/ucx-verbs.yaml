# UCX's calls into verbs and rdma_cm, and its failed transfers.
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

  - match: 'rdma_bind_addr(addr={*}) failed: {errno}'
    fields: {call: bind_addr}
    source: UCX 1.20 src/uct/ib/rdmacm/rdmacm_listener.c
    example: 'UCX  ERROR rdma_bind_addr(addr=10.0.0.1:13337) failed: No such device'

  - match: 'rdma_resolve_addr({*}) {*}failed{| ({int})}: {errno}'
    fields: {call: resolve_addr}
    source: UCX 1.20 src/uct/ib/rdmacm/rdmacm_cm_ep.c
    example: 'UCX  ERROR rdma_resolve_addr(src=<null>, dst=10.0.0.2:13337) failed (19): No such device'

  - match: failed to read {|from }/sys/class/infiniband/{device:[^/ ]+}/ports/{port}/gid_attrs/ndevs/{gid_index}
    role: warning
    fields: {stops: start}
    causes: {device-not-exposed: 48, gid-index: 35}
    says: GID {gid_index} of {device} has no network interface that UCX can see
    why: The slot is empty, or its interface is in another network namespace, as in a container.
    next: show_gids
    source: UCX 1.20 src/uct/ib/base/ib_device.c
    example: 'ib_device.c:1579 UCX  DIAG  failed to read /sys/class/infiniband/mlx5_2/ports/1/gid_attrs/ndevs/0: Invalid argument'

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

  - match: 'UCX{_: +}ERROR{_: +}{call:ibv_(?:create_srq|create_srq_ex|alloc_pd|create_comp_channel|query_port)}() {failed|returned {int}}: {errno}'
    source: UCX 1.14 src/uct/ib/base and src/uct/ib/rc/base/rc_iface.c
    example: '[1700000000.123456] [node1:4711 :0]       rc_iface.c:526  UCX  ERROR ibv_create_srq() failed: Operation not supported'

  - match: '{RC QP 0x|DCI QP 0x}{_:[0-9a-f]+} wqe[{wqe:\d+}]:'
    role: detail
    source: UCX 1.20 src/uct/ib/mlx5/ib_mlx5_log.c
    example: |
      [node1:4711 :0:4711] ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)
      [node1:4711 :0:4711] ib_mlx5_log.c:171  RC QP 0x1234 wqe[9]: SEND --e [inl len 26]

  - match: 'UCX{_: +}{ERROR|WARN}{_: +}{ibv_dereg_mr|ibv_dealloc_pd|ibv_dealloc_td|ibv_free_dm|ibv_destroy_{_:\w+}|mlx5dv_devx_obj_destroy|mlx5dv_devx_umem_dereg}({*}) {failed|returned}{text}'
    role: warning
    fields: {stops: job}
    causes: {middleware-bug: 56, verbs-misuse: 12, firmware-fault: 10, fork-unsafe: 8, kernel-regression: 6}
    says: UCX could not release a verbs object
    why: It was still in use, or already gone. At the end of a job this harms no result.
    source: UCX 1.8 to 1.20 src/uct/ib/base/ib_md.c and ib_iface.c, src/uct/ib/mlx5
    example: 'ib_md.c:438  UCX  ERROR ibv_dereg_mr() failed: Device or resource busy'

  - match: 'IB Async event on {device}: DCT {access|requester} error'
    causes: {middleware-bug: 46, peer-died: 24, verbs-misuse: 14, firmware-fault: 8}
    says: A peer's request to a DC target on {device} was refused
    why: It used a key or an address that is no longer valid, as when one rank ends before the others.
    next: 'UCX_TLS=rc,sm,self  # rerun without DC'
    source: UCX 1.8 src/uct/ib/base/ib_device.c
    example: 'ib_device.c:475  UCX  ERROR IB Async event on mlx5_0: DCT access error on DCTN 0x1a3c'

  - match: failed to dereg from md[{text}
    role: echo
    causes: {middleware-bug: 56, verbs-misuse: 14, fork-unsafe: 8}
    says: UCX could not release registered memory
    source: UCX 1.8 to 1.20 src/ucp/core/ucp_mm.c
    example: 'ucp_mm.c:80   UCX  WARN  failed to dereg from md[3]=mlx5_0: Input/output error'
