# What the rest of the input says about a UCX failure.
clues:
  - when: [program = UCX, errno = ENOMEM, seen.tag.ucx-memlock]
    weigh: {memlock-limit: 10}
    source: UCX 1.20 src/uct/ib/base/ib_md.c
    example: 'UCX ERROR ibv_create_cq(cqe=4096) failed: Cannot allocate memory. Please set max locked memory (ulimit -l) to ''unlimited'' (current: 64 kbytes)'

  - when: [tag = ucx-no-device, 'message ~ one or more of:.*\((ib|mlx5|gga)\)']
    weigh: {wrong-device: 8}
    says: UCX_NET_DEVICES names {device}, but this node's usable ports have other names
    source: UCX 1.20 src/ucp/core/ucp_context.c
    example: 'UCX WARN network device ''mlx5_0:1'' is not available, please use one or more of: ''mlx5_2:1''(ib), ''eth0''(tcp)'

  - when: [tag = ucx-no-device, device.state = active]
    weigh: {transport-config: 6}
    says: '{device} is active, so this UCX was built or packaged without verbs'
    source: UCX 1.20 src/ucp/core/ucp_context.c
    example: |
      hca_id: mlx5_0
       port: 1
       state: PORT_ACTIVE (4)
       link_layer: InfiniBand
      UCX WARN network device 'mlx5_0:1' is not available, please use one or more of: 'eth0'(tcp)

  - when: ['program = UCX|Open MPI|MVAPICH|DAPL|GASNet|PSM', status = REM_ACCESS_ERR|REM_INV_REQ_ERR|LOC_PROT_ERR|LOC_LEN_ERR|LOC_QP_OP_ERR|REM_OP_ERR]
    add: {middleware-bug: 25, fork-unsafe: 3}
    weigh: {verbs-misuse: 0.45}
    source: these libraries choose keys and lengths themselves, so their caller can only err by freeing a buffer in flight
    example: 'ib_mlx5_log.c:132  Remote access on mlx5_0:1/IB (synd 0x13 vend 0x88 hw_synd 0/0)'
    expect: middleware-bug

  - when: ['program = UCX|Open MPI|MVAPICH|DAPL', status = RNR_RETRY_EXC_ERR]
    add: {middleware-bug: 15, transport-config: 15, congestion: 10}
    weigh: {verbs-misuse: 0.15}
    source: these libraries post their own receives
    example: 'ib_mlx5_log.c:132  Receive-no-ready retry count exceeded on mlx5_0:1/IB (synd 0x16 vend 0x87 hw_synd 0/0)'

  - when: [program = UCX, 'call = create_qp|create_srq|create_cq', 'errno = EINVAL|EOPNOTSUPP', 'message ~ irdma|i40iw|bnxt_re|qedr|cxgb|hfi1|qib|efa|rdmap|rxe|siw|erdma|hns_']
    weigh: {transport-config: 4, middleware-bug: 3}
    says: UCX asked an adapter that is not Mellanox's for queues that it does not offer
    why: UCX opens every verbs device that it finds, with sizes that suit ConnectX.
    fix: Leave that device out with UCX_NET_DEVICES, or use its vendor's transport (libfabric).
    source: UCX 1.20 src/uct/ib/base/ib_iface.c
    example: 'ib_iface.c:1011 UCX ERROR irdma0: iface 0x55d1 failed to create UD QP TX wr:256 sge:6 inl:64 resp:0 RX wr:4096 sge:1 resp:0 failed: Invalid argument'
    expect: transport-config

  - when: ['tag = ucx-no-device|ucx-no-transport', 'message ~ one or more of:.*.ib\w+.\(tcp\)', 'message !~ \((ib|mlx5|gga)\)']
    weigh: {transport-config: 3, provider-missing: 2.5, wrong-device: 0.5}
    says: UCX sees the IPoIB interface but no verbs device, so it lacks its InfiniBand module
    why: The driver is loaded. This UCX was built without verbs, or its ucx-ib package or the verbs provider is not installed.
    next: ucx_info -b | grep -w HAVE_IB; ibv_devinfo
    source: UCX 1.20 src/ucp/core/ucp_context.c
    example: 'UCX WARN network device ''mlx5_0:1'' is not available, please use one or more of: ''ib0''(tcp), ''lo''(tcp)'
    expect: transport-config

  - when: ['tag = ucx-no-device|ucx-no-transport|ucx-unreachable', ucx.verbs = no]
    weigh: {transport-config: 10}
    says: This UCX was built without verbs
    source: UCX 1.20 src/uct/ib/configure.m4
    example: |
      # Configured with: --prefix=/opt/ucx --without-verbs
      UCX WARN network device 'mlx5_0:1' is not available, please use one or more of: 'eth0'(tcp)
    expect: transport-config

  - when: [tag = ucx-no-transport, 'message ~ transports? .(cuda|gdr|rocm|knem|xpmem|cma)']
    weigh: {transport-config: 4}
    source: these transports depend on the build, and need no RDMA device
    example: 'UCX WARN transport ''gdr_copy'' is not available, please use one or more of: cma, cuda, cuda_copy, mm, rc, tcp'

  - when: [tag = ucx-unreachable, 'message ~ IB subnet (local|prefix differs)|different subnet prefix|link layers differ|local (RoCE|IB) remote']
    weigh: {wrong-device: 8}
    add: {sm-config: 15, link-layer-mode: 15}
    says: The ports that UCX would pair are on different subnets or link layers
    fix: Name ports of one fabric in UCX_NET_DEVICES, on every node.
    source: UCX 1.20 src/uct/ib/base/ib_iface.c
    example: 'select.c:644  UCX  ERROR no active messages transport to node2:4711: rc_verbs/mlx5_0:1 - local RoCE remote IB'
    expect: wrong-device

  - when: [tag = ucx-unreachable, 'message ~ :\d - (no route to|subnet local|IP addresses do not match|remote address \S+ is not routable)']
    weigh: {ip-config: 1.5}
    add: {ip-config: 100}
    says: UCX finds no IP route from its RoCE port to the peer's
    next: ip route get PEER_ADDRESS
    fix: Add the route, or turn the check off with UCX_IB_ROCE_REACHABILITY_MODE=all.
    source: UCX 1.20 src/uct/ib/base/ib_iface.c; its README, known issues
    example: 'select.c:644  UCX  ERROR no active messages transport to node2:4711: rc_verbs/mlx5_0:1 - no route to 10.1.0.2:0 from eth2 (idx 4)'
    expect: ip-config

  - when: [tag = ucx-unreachable, 'message ~ pkey local 0x|partial member pkey|differs from remote pkey|have partial membership']
    add: {pkey: 400}
    says: The two ports share no partition of which one is a full member
    source: UCX 1.20 src/uct/ib/base/ib_iface.c
    example: 'select.c:644  UCX  ERROR no active messages transport to node2:4711: rc_verbs/mlx5_0:1 - pkey local 0xffff remote 0x8002'
    expect: pkey

  - when: [tag = ucx-ud-timeout, layer = ethernet]
    add: {ip-config: 25, gid-index: 20, roce-lossless: 10}
    source: on RoCE, datagrams need a routable GID on both ends
    example: |
      link rxe0/1 state ACTIVE physical_state LINK_UP netdev eth0
      ud_ep.c:278 Fatal: UD endpoint 0x22e1 to <no debug data>: unhandled timeout error

  - when: [tag = ucx-ud-timeout, seen.tag.crash]
    weigh: {peer-died: 8}
    source: a dead peer answers no datagrams
    example: |
      srun: error: Node failure on node2
      ud_ep.c:278 Fatal: UD endpoint 0x22e1 to <no debug data>: unhandled timeout error
    expect: peer-died

  - when: ['message ~ UCX\s+(DEBUG|TRACE)\s', 'message !~ dlopen|max locked|retry count|Permission denied']
    role: fact
    source: UCX logs at these levels the failures that it expects while it probes for features
    example: 'ib_md.c:309 UCX DEBUG ibv_reg_mr(address=0x7f10, length=4096, access=0x10000f) failed: Operation not supported'
    expect: ok

  - when: [program = UCX, call = create_ah, 'message ~ dgid=fe80::', 'message ~ dlid=(49152|0)\b']
    weigh: {gid-index: 3}
    says: UCX chose a link-local GID, which reaches only its own Ethernet segment
    next: 'show_gids  # look for the RoCE v2 entry with an IPv4 address'
    fix: Give the port an IP address, and name that entry in UCX_IB_GID_INDEX.
    source: UCX 1.20 src/uct/ib/base/ib_iface.c
    example: 'UCX  ERROR ibv_create_ah(dlid=49152 sl=0 port=1 src_path_bits=0 dgid=fe80::ba59:9fff:fe12:3456 sgid_index=1 traffic_class=0) for UD verbs connect on mlx5_0 failed: Connection timed out'
    expect: gid-index

  - when: [program = UCX, call = create_ah, errno = EINVAL, 'message ~ src_path_bits=\d+\)']
    weigh: {wrong-device: 5, gid-index: 0.3}
    add: {middleware-bug: 10}
    says: UCX gave an address without a GID to {device:a port}, which needs one
    why: It paired an InfiniBand port with a RoCE port, or this is a virtual function that requires global routing.
    fix: Name ports of one fabric in UCX_NET_DEVICES.
    source: Linux drivers/infiniband/core/verbs.c rdma_check_ah_attr
    example: 'UCX  ERROR ibv_create_ah(dlid=12 sl=0 port=1 src_path_bits=0) for UD verbs connect on mlx5_bond_0 failed: Invalid argument'
    expect: wrong-device

  - when: [program = UCX, call = create_qp|create_srq|create_cq, errno = EINVAL|EOPNOTSUPP, device.names, 'device.names !~ mlx|^ibp|^roce']
    add: {transport-config: 60}
    says: UCX asks more of this adapter than it offers
    why: UCX's defaults suit Mellanox adapters. Omni-Path, iWARP and EFA adapters work better through libfabric.
    fix: Run with --mca pml ^ucx, or with UCX_TLS=ud,sm,self.
    source: recalled from public reports
    example: |
      hca_id: hfi1_0
       port: 1
       state: PORT_ACTIVE (4)
      ib_iface.c:700  UCX  ERROR ibv_create_cq(cqe=4096) failed: Invalid argument
    expect: transport-config

  - when: [program = UCX, call = create_ah, errno = ETIMEDOUT|ENETUNREACH|EHOSTUNREACH, 'message ~ on mlx5_bond', '!env.UCX_NET_DEVICES']
    weigh: {wrong-device: 2.5}
    says: UCX tried the bonded Ethernet port, where it cannot reach the peer
    why: It uses every RDMA device unless UCX_NET_DEVICES names some, and a bond often serves management or storage.
    source: recalled from public reports
    example: 'UCX  ERROR   ibv_create_ah(dlid=49152 sl=0 port=1 src_path_bits=0 dgid=::ffff:10.1.0.12 sgid_index=3 traffic_class=0) for UD verbs connect on mlx5_bond_0 failed: Connection timed out'
    expect: wrong-device

  - when: ['program = UCX|Open MPI|PSM|MVAPICH', call = create_ah|modify_qp, errno != ENOMEM|EACCES, ports.layers > 1]
    weigh: {wrong-device: 5}
    says: The job uses both InfiniBand and Ethernet ports, and a peer cannot be reached on one of them
    fix: Name the compute fabric's ports, as in UCX_NET_DEVICES=mlx5_0:1.
    source: recalled from public reports
    example: |
      hca_id: mlx5_0
       port: 1
       state: PORT_ACTIVE (4)
       link_layer: InfiniBand
      hca_id: mlx5_1
       port: 1
       state: PORT_ACTIVE (4)
       link_layer: Ethernet
      UCX  ERROR ibv_create_ah(dlid=49152 sl=0 port=1 src_path_bits=0 dgid=::ffff:10.1.0.12 sgid_index=3 traffic_class=0) on mlx5_1 failed: Connection timed out
    expect: wrong-device

  - when: [program = UCX, status = RETRY_EXC_ERR, wqe >= 64]
    weigh: {gid-index: 0.2, wrong-device: 0.3, ip-config: 0.3, pkey: 0.3}
    not: The addresses are right, since this queue had already sent {wqe} requests.
    source: UCX 1.20 src/uct/ib/mlx5/ib_mlx5_log.c prints the counter of the request that failed
    example: |
      ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/RoCE (synd 0x15 vend 0x81 hw_synd 0/0)
      ib_mlx5_log.c:171  RC QP 0x1234 wqe[48211]: RDMA_READ s-- [rva 0x7f00 rkey 0x1a2b]
    expect: roce-lossless

  - when: [program = UCX, status = RETRY_EXC_ERR, wqe = 0]
    weigh: {wrong-device: 2, gid-index: 1.5, ip-config: 1.5, pkey: 2, roce-lossless: 0.4, congestion: 0.6}
    source: UCX 1.20 src/uct/ib/mlx5/ib_mlx5_log.c prints the counter of the request that failed
    example: |
      ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/RoCE (synd 0x15 vend 0x81 hw_synd 0/0)
      ib_mlx5_log.c:171  RC QP 0x1234 wqe[0]: SEND --e [inl len 26]
    expect: gid-index

  - when: [tag = ucx-unreachable, 'env.UCX_NET_DEVICES ~ ^(ib|eth|en|bond)[^:]*$', 'env.UCX_TLS ~ \b(rc|dc|ud|ib)', 'env.UCX_TLS !~ tcp|^\^']
    weigh: {wrong-device: 10}
    says: UCX_NET_DEVICES names a network interface, which only TCP can use
    fix: Name the adapter and its port, as in mlx5_0:1.
    source: UCX docs/source/faq.md
    example: |
      export UCX_NET_DEVICES=ib0 UCX_TLS=rc,sm,self
      select.c:630 UCX  ERROR   no active messages transport to <no debug data>: self/memory - Destination is unreachable
    expect: wrong-device

  - when: [program = UCX, 'message ~ too many (ep|rkey) configurations']
    weigh: {middleware-bug: 2.5}
    says: UCX has filled a table of fixed size
    fix: Upgrade UCX. Until then, name fewer devices in UCX_NET_DEVICES.
    source: UCX 1.14 src/ucp/core/ucp_worker.c
    example: 'ucp_worker.c:2000 UCX  ERROR too many ep configurations: 64 (max: 64)'
    expect: middleware-bug

  - when: [tag = ucx-unreachable, 'message ~ different (RoCE|IP) versions']
    add: {gid-index: 400}
    says: The two ends chose GIDs of different RoCE or IP versions
    fix: Give both ports addresses of one kind, or set UCX_IB_GID_INDEX on each node.
    source: UCX 1.18 src/uct/ib/base/ib_iface.c
    example: 'select.c:644  UCX  ERROR no active messages transport to node2:4711: rc_verbs/mlx5_0:1 - different IP versions, local IPv4 vs remote IPv6'
    expect: gid-index

  - when: [tag = crash, seen.tag.ucx-ud-timeout]
    weigh: {peer-died: 12}
    source: a rank that has died no longer answers UCX's connection requests
    example: |
      [node1:4711:0:4711] ud_ep.c:280 Fatal: UD endpoint 0x1c0b200 to <no debug data>: unhandled timeout error
      srun: error: node7: task 200: Out Of Memory
    expect: peer-died

  - when: ['program = UCX|Open MPI|NCCL', async = CQ_ERR|QP_ACCESS_ERR|QP_REQ_ERR]
    add: {middleware-bug: 20}
    weigh: {verbs-misuse: 0.4}
    source: these libraries size their queues and choose their keys themselves
    example: 'UCX  ERROR IB Async event on mlx5_0: CQ error on CQ 0x1c'
    expect: middleware-bug

  - when: [status = REM_INV_REQ_ERR|RETRY_EXC_ERR, layer = ethernet, 'roce.mtus > 1']
    weigh: {mtu-mismatch: 5}
    says: The hosts have different RoCE MTUs
    source: a responder refuses a packet that is not of its path MTU (IBA 9.7.4)
    example: |
      ib_mlx5_log.c:145  Remote invalid request on mlx5_0:1/RoCE (synd 0x12 vend 0x8a hw_synd 0/0)
      [root@node1 ~]# ibv_devinfo
      hca_id: mlx5_0
       port: 1
       state: PORT_ACTIVE (4)
       active_mtu: 1024 (3)
       link_layer: Ethernet
      [root@node2 ~]# ibv_devinfo
      hca_id: mlx5_0
       port: 1
       state: PORT_ACTIVE (4)
       active_mtu: 4096 (5)
       link_layer: Ethernet
    expect: mtu-mismatch

  - when: ['program = UCX|Open MPI|PSM|MVAPICH', status = RETRY_EXC_ERR, ports.layers > 1, '!phase', '!env.UCX_NET_DEVICES', '!env.OMPI_MCA_btl_openib_if_include']
    weigh: {wrong-device: 4}
    says: The host has active ports of both link layers, and MPI uses them all
    source: UCX and Open MPI's openib transport stripe over every active port unless told otherwise
    example: |
      [[1,1],0][btl_openib_component.c:3497:handle_wc] from node1 to: node2 error polling LP CQ with status RETRY EXCEEDED ERROR status number 12 for wr_id 1
      hca_id: mlx4_0
       port: 1
       state: PORT_ACTIVE (4)
       link_layer: InfiniBand
       port: 2
       state: PORT_ACTIVE (4)
       link_layer: Ethernet
    expect: wrong-device

  - when: [leading = verbs-misuse, call, 'call != modify_qp|create_ah|create_qp|create_cq|create_srq|reg_mr', 'message ~ NCCL WARN|UCX\s+(ERROR|WARN)|btl_openib']
    add: {middleware-bug: 35, stack-mismatch: 8}
    weigh: {verbs-misuse: 0.25}
    source: these libraries build their work requests themselves, so their caller cannot get them wrong
    example: 'gpu1:31:40 [0] include/ibvwrap.h:80 NCCL WARN ibv_post_send() failed with error Cannot allocate memory'
    expect: middleware-bug

  - when: [program = UCX, 'message ~ devx_obj_create.*(Resource temporarily unavailable|Cannot allocate memory)']
    weigh: {resource-exhaustion: 5}
    says: The adapter has no room for another of UCX's objects
    next: rdma resource show
    source: Linux drivers/net/ethernet/mellanox/mlx5/core/cmd.c, which gives these errors for a limit that was reached
    example: 'UCX  ERROR mlx5dv_devx_obj_create(QP) failed, syndrome 0x65b500: Resource temporarily unavailable'
    expect: resource-exhaustion

  - when: [program = Open MPI, 'message ~ ucx recv failed: Message truncated']
    add: {not-rdma: 200}
    says: A message was longer than the buffer that its receiver posted
    source: UCX src/ucs/type/status.c
    example: '[node1:4711] pml_ucx.c:600 Error: ucx recv failed: Message truncated'
    expect: not-rdma

checks:
  - when: [version.ucx = 1.8.0]
    cause: middleware-bug
    severity: warning
    confidence: possible
    says: UCX 1.8.0 can corrupt data when TCP and shared memory are used together
    fix: Upgrade to UCX 1.9.0 or later.
    source: UCX README, known issues
    example: '# UCT version=1.8.0 revision c30b7da'

  - when: [ucx.transport.self, ucx.transport.tcp, ucx.transport.cma, '!ucx.transport.rdma', ports.active > 0]
    cause: transport-config
    severity: warning
    confidence: possible
    says: UCX lists no RDMA transport although a port is active
    why: It was built without verbs, or its InfiniBand module is not installed or does not load.
    next: UCX_MODULE_LOG_LEVEL=debug UCX_LOG_LEVEL=debug ucx_info -d 2>&1 | grep -i uct_ib
    fix: Install the ucx-ib package, or build UCX with --with-verbs where the rdma-core headers are installed.
    source: UCX 1.20 src/tools/info/tl_info.c; cma is listed after the RDMA transports
    example: |
      #      Transport: self
      #      Transport: tcp
      #      Transport: cma
      hca_id: mlx5_0
       port: 1
       state: PORT_ACTIVE (4)

  - when: [ucx.transport.self, ucx.transport.tcp, ucx.transport.cma, '!ucx.transport.rdma', '!ports.active']
    cause: transport-config
    severity: info
    confidence: possible
    says: UCX lists no RDMA transport, so it can use only TCP between nodes
    why: It was built without verbs, or it sees no active port.
    next: 'ibv_devinfo; ucx_info -b | grep HAVE_IB'
    source: UCX 1.20 src/tools/info/tl_info.c; cma is listed after the RDMA transports
    example: |
      #      Transport: self
      #      Transport: tcp
      #      Transport: cma
