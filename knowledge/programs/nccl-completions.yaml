# What a failed transfer or queue-pair transition means under NCCL.
program: NCCL

meanings:
  - when: [program = NCCL, status = RETRY_EXC_ERR, '!layer']
    causes: {link-errors: 20, gid-index: 18, congestion: 15, wrong-device: 15, peer-died: 12, roce-lossless: 7, ip-config: 6,
             pcie-acs-iommu: 2, mtu-mismatch: 2, link-down: 2}
    says: NCCL's packets to {peer:its peer} go unanswered; a cable or port on the path may be dropping them
    why: >-
      The adapter resent a packet until its retries ran out. If the job had been running, suspect a link or the peer; if
      it never has, the choice of ports or of the RoCE GID.
    next: 'NCCL_DEBUG=INFO  # rerun with this: "NET/IB : Using" shows the ports and their kind'
    source: NCCL docs/userguide troubleshooting; recalled from public reports
    example: |
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129

  - when: [program = NCCL, status = RETRY_EXC_ERR, layer = infiniband]
    causes: {link-errors: 32, congestion: 19, wrong-device: 16, peer-died: 15, link-down: 3, routing: 3, pkey: 3,
             pcie-acs-iommu: 3, firmware-fault: 2, sm-config: 1, sm-missing: 1}
    says: NCCL's packets to {peer:its peer} go unanswered; a cable or port on the path may be dropping them
    why: The adapter resent a packet until its retries ran out. Either the path loses packets or the other end is gone.
    next: 'ibdoctor fabric LOG  # traces these errors to a part'
    source: NCCL docs/userguide troubleshooting; recalled from public reports
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/IB ; OOB eth0:10.0.0.1<0>
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129

  - when: [program = NCCL, 'async = QP_FATAL|QP_ACCESS_ERR']
    causes: {pcie-acs-iommu: 38, middleware-bug: 18, gpu-direct: 14, peer-died: 12, firmware-fault: 10}
    says: The adapter could not reach one of NCCL's buffers
    why: With GPUDirect the buffers are in the GPU, and PCIe ACS or the IOMMU can refuse the adapter's DMA to them.
    next: 'NCCL_NET_GDR_LEVEL=0  # if the job works with this, look at ACS and the IOMMU'
    source: NCCL docs/userguide troubleshooting; recalled from public reports
    example: |
      NCCL WARN NET/IB : Got async event : local work queue catastrophic error
    expect: pcie-acs-iommu

  - when: [program = NCCL, 'call = create_qp|create_cq', 'errno = EINVAL|EOPNOTSUPP|EPROTONOSUPPORT|ENOSYS']
    causes: {wrong-device: 32, stack-mismatch: 30, transport-config: 14, middleware-bug: 10, firmware-fault: 6}
    says: One of the adapters that NCCL picked cannot make its queues
    why: NCCL takes every active port, including on-board ones with small queues or no RC.
    fix: List only the compute fabric's ports in NCCL_IB_HCA.
    source: recalled from public reports
    example: |
      NCCL WARN Call to ibv_create_qp failed with error Invalid argument

  - when: [program = NCCL, status = REM_INV_REQ_ERR, vendor]
    causes: {mtu-mismatch: 46, middleware-bug: 18, wrong-device: 12, peer-died: 8, firmware-fault: 6}
    says: The peer refused NCCL's packets as invalid; the two ports may have different MTUs
    why: >-
      A packet that does not fit the receiver's path MTU is an invalid request. In NCCL 2.24 to 2.28 only one end lowers
      its MTU to the other's.
    next: 'ibv_devinfo | grep active_mtu  # on both nodes'
    source: NCCL 2.24 to 2.28 src/transport/net_ib.cc, where only the connecting side takes the smaller MTU
    example: |
      NCCL WARN NET/IB : Got completion with error 9, opcode 0, len 0, vendor err 138
    expect: mtu-mismatch

  - when: [program = NCCL, 'status = REM_ACCESS_ERR|LOC_LEN_ERR|LOC_QP_OP_ERR', vendor]
    causes: {middleware-bug: 28, peer-died: 22, pcie-acs-iommu: 16, gpu-direct: 12, firmware-fault: 8, stack-mismatch: 6}
    says: An adapter refused one of NCCL's requests
    why: The buffer was no longer registered, as when a rank is tearing down, or the adapter cannot reach it in the GPU.
    not: a cable or a switch.
    source: recalled from public reports
    example: |
      NCCL WARN NET/IB : Got completion with error 10, opcode 0, len 0, vendor err 136

clues:
  - when: [program = NCCL, call = modify_qp, errno = ETIMEDOUT, '!env.NCCL_IB_GID_INDEX', '!gid', '!version.nccl', '!link_layer']
    weigh: {gid-index: 2.5}
    says: NCCL may be using a link-local GID, from which the peer cannot be reached
    why: >-
      Before 2.21 NCCL takes GID 0 unless told otherwise.
    next: 'ibdoctor host  # names the GID index to give in NCCL_IB_GID_INDEX'
    source: NCCL 2.20 src/transport/net_ib.cc
    example: NCCL WARN Call to ibv_modify_qp failed with error Connection timed out
    expect: gid-index

  - when: [program = NCCL, status = RETRY_EXC_ERR, nccl.ports, '!phase', '!nccl.passed-bytes']
    weigh: {wrong-device: 1.5, gid-index: 1.4, ip-config: 1.4, pkey: 1.4, roce-lossless: 0.8}
    source: a log that goes from start-up straight to the error more often shows a path that never worked
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE ; OOB eth0:10.0.0.1<0>
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129

  - when: [program = NCCL, status = RETRY_EXC_ERR, layer = infiniband, 'nccl.ports ~ \[1\]', '!phase', '!nccl.passed-bytes', '!env.NCCL_IB_HCA']
    weigh: {wrong-device: 2}
    says: NCCL uses every InfiniBand port, and some may be on another fabric or rail
    why: Without NCCL_IB_HCA it pairs any two ports, including those of a storage fabric.
    next: 'for d in $(ibstat -l); do sminfo -C $d; done  # ports of one fabric name the same manager'
    fix: List only the compute fabric's ports in NCCL_IB_HCA; if its rails are not joined, set NCCL_CROSS_NIC=0.
    source: >-
      NCCL 2.30 src/transport/net_ib/init.cc, which takes every active port; docs/userguide/source/env.rst, on
      NCCL_CROSS_NIC
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_1:1/IB ; OOB eth0:10.0.0.1<0>
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: wrong-device

  - when: [program = NCCL, 'status = RETRY_EXC_ERR', nccl.infiniband, nccl.roce]
    add: {wrong-device: 15}
    weigh: {wrong-device: 3}
    says: NCCL is using both InfiniBand and RoCE ports, which cannot reach each other
    why: Without NCCL_IB_HCA it takes every active port, including storage and management ones.
    fix: List only the compute fabric's ports in NCCL_IB_HCA.
    source: NCCL 2.30 src/transport/net_ib/connect.cc, which refuses to join ports of different link layers
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_1:1/RoCE ; OOB eth0:10.0.0.1<0>
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: wrong-device

  - when: [program = NCCL, call = modify_qp, nccl.infiniband, nccl.roce]
    add: {wrong-device: 25}
    weigh: {wrong-device: 5}
    says: NCCL is using both InfiniBand and RoCE ports, which cannot be connected
    why: Without NCCL_IB_HCA it takes every active port, including storage and management ones.
    fix: List only the compute fabric's ports in NCCL_IB_HCA.
    source: NCCL 2.30 src/transport/net_ib/connect.cc, which refuses to join ports of different link layers
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_1:1/RoCE ; OOB eth0:10.0.0.1<0>
      NCCL WARN Call to ibv_modify_qp failed with error Invalid argument
    expect: wrong-device

  - when: [tag = nccl-verbs, 'nccl.ports ~ ^(?=.*\]mlx5)(?=.*\](irdma|i40iw|bnxt_re|qedr|mlx4|hns))', 'leading != memlock-limit|pcie-acs-iommu']
    add: {wrong-device: 20}
    weigh: {wrong-device: 3}
    says: NCCL is using adapters of different makes
    why: 'It took every active port: {nccl.ports}. On-board ones are seldom on the compute fabric.'
    fix: Set NCCL_IB_HCA=mlx5, or list the compute fabric's ports there.
    source: recalled from public reports
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE [1]irdma0:1/RoCE ; OOB eth0:10.0.0.1<0>
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: wrong-device

  - when: [program = NCCL, 'gid ~ ^(fe80:|::$)', 'layer != infiniband']
    add: {gid-index: 15}
    weigh: {gid-index: 2.5}
    says: NCCL is using the link-local or empty GID {gid}, which no router forwards
    next: 'show_gids  # choose the RoCE v2 entry with the IPv4 address'
    source: NCCL 2.30 docs/userguide/source/troubleshooting/networking_troubleshooting.rst, on the GID index
    example: |
      NCCL WARN NET/IB : Got completion from peer 10.0.0.2<4711> with error 12, opcode 0, len 0, vendor err 129 (Recv) localGid fe80::1 remoteGid fe80::2
    expect: gid-index

  - when: [program = NCCL, 'gid ~ ^::ffff:', 'peer_gid ~ ^::ffff:']
    weigh: {gid-index: 0.3, ip-config: 1.5}
    source: an IPv4 GID is the one that the troubleshooting guide asks for
    example: |
      NCCL WARN NET/IB : Got completion from peer 10.0.0.2<4711> with error 12, opcode 0, len 0, vendor err 129 (Recv) localGid ::ffff:10.1.0.1 remoteGid ::ffff:10.1.0.2

  - when: [program = NCCL, call = modify_qp, 'message ~ local GID (::ffff:\S+ remote GID (?!::ffff:)|(?!::ffff:|N/A)\S+ remote GID ::ffff:)']
    weigh: {gid-index: 4}
    says: One end chose an IPv4 GID and the other did not
    why: The same index names different entries on the two nodes, or one port has no IPv4 address.
    source: Linux drivers/infiniband/core/addr.c
    example: |
      NCCL WARN Call to ibv_modify_qp failed with 22 Invalid argument, on dev mlx5_2:1, curr state INIT, next state RTR, local GID index 3, local GID ::ffff:10.1.0.1, remote GID fe80::2
    expect: gid-index

  - when: [program = NCCL, status = RETRY_EXC_ERR, layer = ethernet, '!env.NCCL_IB_GID_INDEX', '!gid', version.nccl < 2.21]
    weigh: {gid-index: 1.8}
    says: NCCL {version.nccl} uses GID 0 unless told otherwise, and that GID is not routable
    why: Only 2.21 and later choose a RoCE v2 GID by themselves.
    next: show_gids
    fix: Set NCCL_IB_GID_INDEX to the RoCE v2 IPv4 entry, often 3.
    source: NCCL src/transport/net_ib.cc, where the default index is 0 in 2.20 and automatic in 2.21
    example: |
      NCCL version 2.14.3+cuda11.7
      NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE ; OOB eth0:10.0.0.1<0>
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: gid-index

  - when: [program = NCCL, status = RETRY_EXC_ERR, layer = ethernet, env.NCCL_IB_GID_INDEX >= 3, '!gid']
    weigh: {gid-index: 0.4}
    source: NCCL 2.30 docs/userguide/source/troubleshooting/networking_troubleshooting.rst, on the GID index
    example: |
      NCCL INFO NCCL_IB_GID_INDEX set by environment to 3.
      NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE ; OOB eth0:10.0.0.1<0>
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129

  - when: [program = NCCL, status = RETRY_EXC_ERR, layer = ethernet, phase = running]
    add: {congestion: 10}
    weigh: {roce-lossless: 1.4}
    says: RoCE packets were lost under load, in a job that had been working
    why: Without PFC or ECN on the traffic class that NCCL uses, switches drop packets when queues fill.
    fix: Set NCCL_IB_TC to the class that the switches keep lossless.
    source: NCCL 2.30 docs/userguide/source/troubleshooting/networking_troubleshooting.rst, on congestion and NCCL_IB_TC
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE ; OOB eth0:10.0.0.1<0>
      iteration 900/5000 | consumed samples: 921600 | lm loss: 2.1
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: roce-lossless

  - when: [program = NCCL, status = RETRY_EXC_ERR, nccl.passed-bytes]
    weigh: {gid-index: 0.2, ip-config: 0.6, wrong-device: 0.7, peer-died: 0.4}
    source: small messages passed, so at least one path is addressed rightly
    example: |
      1048576 256 float sum -1 31.20 0.03 0.06 0
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129

  - when: [program = NCCL, status = RETRY_EXC_ERR, layer = ethernet, nccl.passed-bytes < 131072]
    weigh: {mtu-mismatch: 6}
    says: Messages of {nccl.passed-bytes} bytes pass and larger ones are lost
    why: A switch or port on the path has a smaller MTU than the adapters use.
    source: only full-sized packets exceed the MTU of a path
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE ; OOB eth0:10.0.0.1<0>
      1024 256 float sum -1 31.20 0.03 0.06 0
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: mtu-mismatch

  - when: [program = NCCL, status = RETRY_EXC_ERR, env.NCCL_IB_TIMEOUT < 18]
    add: {congestion: 10}
    weigh: {congestion: 2.5}
    says: NCCL_IB_TIMEOUT={env.NCCL_IB_TIMEOUT} is short for a busy fabric
    fix: Set NCCL_IB_TIMEOUT to 20 or more; each step doubles the wait.
    source: NCCL 2.30 src/transport/net_ib/p2p.cc, its hint for this status
    example: |
      NCCL INFO NCCL_IB_TIMEOUT set by environment to 12.
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: congestion

  - when: [program = NCCL, status = RETRY_EXC_ERR, phase = running, '!env.NCCL_IB_TIMEOUT', version.nccl < 2.14]
    weigh: {congestion: 2}
    says: NCCL {version.nccl} gives up after half a second, which is short for a busy fabric
    fix: Set NCCL_IB_TIMEOUT to 20 or more; each step doubles the wait.
    source: NCCL 2.8 and 2.14 src/transport/net_ib.cc, the default of IB_TIMEOUT
    example: |
      NCCL version 2.7.8+cuda11.0
      iteration 900/5000 | consumed samples: 921600
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: congestion

  - when: [program = NCCL, status = RETRY_EXC_ERR, env.NCCL_IB_TIMEOUT >= 20]
    weigh: {congestion: 0.4}
    source: congestion seldom holds a packet for half a minute
    example: |
      NCCL INFO NCCL_IB_TIMEOUT set by environment to 22.
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129

  - when: [program = NCCL, status = RETRY_EXC_ERR, seen.async.PORT_ERR]
    role: echo
    source: a port that went down answers nothing
    example: |
      NCCL WARN NET/IB : mlx5_3:1 Got async event : port error
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: link-errors

  - when: [program = NCCL, call = modify_qp, env.NCCL_IB_GID_INDEX, errno = EINVAL|ENODATA|ENODEV]
    weigh: {gid-index: 1.5}
    says: NCCL_IB_GID_INDEX={env.NCCL_IB_GID_INDEX} is not a usable GID on every port
    next: 'show_gids  # inside the container, where the indexes differ'
    fix: With NCCL 2.21 or later, unset it. Before that, set it to the RoCE v2 IPv4 entry.
    source: NCCL docs/userguide/source/troubleshooting/networking_troubleshooting.rst
    example: |
      NCCL INFO NCCL_IB_GID_INDEX set by environment to 3.
      NCCL WARN Call to ibv_modify_qp failed with error No data available

  - when: [program = NCCL, status = LOC_PROT_ERR|REM_OP_ERR]
    add: {pcie-acs-iommu: 5, gpu-direct: 8}
    weigh: {pcie-acs-iommu: 1.1, verbs-misuse: 0.1}
    says: The adapter's DMA to GPU memory was refused, most often by PCIe ACS or the IOMMU
    next:
      - 'NCCL_NET_GDR_LEVEL=0  # if the job works with this, GPUDirect is what fails'
      - 'lspci -vvv | grep ACSCtl  # as root, on both nodes; SrcValid+ means that ACS is on'
    source: NCCL 2.30 src/transport/net_ib/p2p.cc, its hint for this status
    example: |
      NCCL WARN NET/IB : Got completion with error 11, opcode 0, len 0, vendor err 137
    expect: pcie-acs-iommu

  - when: ['program = NCCL|NVSHMEM|Mooncake', status = RETRY_EXC_ERR, ports.layers > 1, '!nccl.ports', '!env.NCCL_IB_HCA', '!phase']
    add: {wrong-device: 10}
    weigh: {wrong-device: 3}
    says: The node has active InfiniBand and RoCE ports, and the job may be using both
    fix: Name only the compute fabric's ports, as with NCCL_IB_HCA.
    source: these libraries take every active port by default
    example: |
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
      hca_id: mlx5_0
        port: 1
          state: PORT_ACTIVE (4)
          link_layer: InfiniBand
      hca_id: mlx5_1
        port: 1
          state: PORT_ACTIVE (4)
          link_layer: Ethernet
    expect: wrong-device

  - when: ['program = NCCL|NVSHMEM|Mooncake', call = modify_qp, ports.layers > 1, '!nccl.ports', '!env.NCCL_IB_HCA', '!phase']
    add: {wrong-device: 10}
    weigh: {wrong-device: 3}
    says: The node has active InfiniBand and RoCE ports, and the job may be using both
    fix: Name only the compute fabric's ports, as with NCCL_IB_HCA.
    source: these libraries take every active port by default
    example: |
      NCCL WARN Call to ibv_modify_qp failed with error Invalid argument
      hca_id: mlx5_0
        port: 1
          state: PORT_ACTIVE (4)
          link_layer: InfiniBand
      hca_id: mlx5_1
        port: 1
          state: PORT_ACTIVE (4)
          link_layer: Ethernet
    expect: wrong-device

  - when: [gpu = yes, 'status = RETRY_EXC_ERR|LOC_PROT_ERR|REM_OP_ERR|REM_ACCESS_ERR|WR_FLUSH_ERR', pcie.acs = on]
    add: {pcie-acs-iommu: 15}
    weigh: {pcie-acs-iommu: 3}
    says: PCIe ACS is on, which diverts the adapter's DMA to and from the GPU
    source: NCCL docs/userguide troubleshooting
    example: |
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
      $ lspci -vvv | grep ACSCtl
      ACSCtl: SrcValid+ TransBlk- ReqRedir+ CmpltRedir+ UpstreamFwd+ EgressCtrl- DirectTrans-
    expect: pcie-acs-iommu

  - when: [program = NCCL, status = RETRY_EXC_ERR, seen.async.GID_CHANGE, 'gid ~ ^::ffff:']
    weigh: {gid-index: 5}
    source: NCCL prints the GID that it read at start-up, which may have moved since
    example: |
      NCCL WARN NET/IB : mlx5_0:1 GID table changed
      NCCL WARN NET/IB : Got completion from peer 10.0.0.2<4711> with error 12, opcode 0, len 0, vendor err 129 (Recv) localGid ::ffff:10.1.0.1 remoteGid ::ffff:10.1.0.2
    expect: gid-index

  - when: [program = NCCL, nccl.link-local, '!gid']
    weigh: {gid-index: 2.5}
    says: NCCL is using a link-local GID, which no router forwards
    next: 'show_gids  # choose the RoCE v2 entry with the IPv4 address'
    source: NCCL docs/userguide troubleshooting
    example: |
      NCCL INFO NET/IB: Dev 0 Port 1 qpn 311 mtu 3 GID 0 (80FE/100FEFF0002)
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: gid-index

  - when: [program = NCCL, 'status = RETRY_EXC_ERR|REM_INV_REQ_ERR', nccl.mtu-3, nccl.mtu-5]
    weigh: {mtu-mismatch: 8}
    says: Some ports have a RoCE MTU of 1024 and others of 4096
    source: ibv_mtu in rdma-core libibverbs/verbs.h
    example: |
      NCCL INFO NET/IB: Dev 0 Port 1 qpn 311 mtu 5 GID 3 (0/B00000AFFFF0000)
      NCCL INFO NET/IB: Dev 0 Port 1 qpn 311 mtu 3 GID 3 (0/C00000AFFFF0000)
      NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: mtu-mismatch

  - when: [tag = nccl-verbs, 'nccl.ports ~ ^(?=.*\]mlx5_bond)(?=.*\]mlx5_\d)', 'leading = gid-index|ip-config', '!phase']
    weigh: {wrong-device: 2.5}
    says: NCCL is using a bond beside single ports, and the two are seldom on one network
    fix: List only the compute fabric's ports in NCCL_IB_HCA.
    source: recalled from public reports
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/RoCE [1]mlx5_bond_0:1/RoCE ; OOB bond0:10.0.0.1<0>
      NCCL WARN Call to ibv_modify_qp failed with error Connection timed out
    expect: wrong-device

  - when: [program = NCCL, status = REM_INV_REQ_ERR, leading = mtu-mismatch, 'version.nccl !~ ^2\.2[4-8]\b']
    weigh: {middleware-bug: 1.2, mtu-mismatch: 0.3}
    says: The peer refused NCCL's packets as invalid
    why: NCCL {version.nccl} has both ends use the smaller of their MTUs, so a difference between them seldom matters.
    source: NCCL 2.4 to 2.30 src/transport/net_ib
    example: |
      NCCL version 2.18.5+cuda12.2
      NCCL WARN NET/IB : Got completion with error 9, opcode 0, len 0, vendor err 138
    expect: middleware-bug

  - when: ['program = NVSHMEM|Mooncake', 'status = LOC_PROT_ERR|REM_OP_ERR|REM_ACCESS_ERR']
    weigh: {verbs-misuse: 0.2}
    source: these libraries choose the keys themselves
    example: |
      ibrc.cpp:962: non-zero status: 4 ibv_poll_cq failed, status: 4
    expect: pcie-acs-iommu

  - when: [program = NCCL, call = modify_qp, layer = infiniband, env.NCCL_IB_GID_INDEX > 0, 'errno = ENODATA|ENODEV']
    weigh: {gid-index: 12}
    says: NCCL_IB_GID_INDEX is {env.NCCL_IB_GID_INDEX}, and an InfiniBand port normally has only GID 0
    fix: Unset NCCL_IB_GID_INDEX; it is meant for RoCE.
    source: Linux drivers/infiniband/core/cache.c
    example: |
      NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [RO]; OOB ib0:10.1.1.1<0>
      NCCL INFO NCCL_IB_GID_INDEX set by environment to 3.
      NCCL WARN Call to ibv_modify_qp failed with error No data available errno 61
    expect: gid-index
