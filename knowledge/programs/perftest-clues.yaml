# What the rest of a perftest or pingpong run's output says about its failure.
clues:
  - when: [tag = test-rtr, test.gid.ipv4, '!test.gid.link-local', '!test.gid.none']
    weigh: {ip-config: 4}
    says: The peer's address cannot be reached from the chosen GID
    why: >-
      The GIDs hold IPv4 addresses, so the index is plausible; moving to RTR then fails when there is no route or no
      ARP answer.
    next: 'ping -c3 -I LOCAL_ADDRESS PEER_ADDRESS  # the two addresses that the GIDs end in'
    source: Linux 6.1 drivers/infiniband/core/addr.c
    example: |
      GID: 00:00:00:00:00:00:00:00:00:00:255:255:10:00:00:01
      Failed to modify QP 71 to RTR
  - when: [program = perftest, status = RETRY_EXC_ERR, test.gid.ipv4, '!test.gid.link-local', '!test.passed.small']
    weigh: {gid-index: 0.45, mtu-mismatch: 2}
    source: Linux 6.1 drivers/infiniband/core/roce_gid_mgmt.c
    example: |
      Link type : Ethernet
      GID: 00:00:00:00:00:00:00:00:00:00:255:255:10:00:00:01
      Failed status 12: wr_id 0 syndrom 0x81
  - when: [program = perftest, status = RETRY_EXC_ERR, test.passed.small, '!test.passed.large', layer = ethernet]
    weigh: {mtu-mismatch: 12, roce-lossless: 2, gid-index: 0.03, ip-config: 0.1, wrong-device: 0.03}
    says: Small messages arrive and larger ones do not, so something on the path has a smaller MTU
    next: 'ping -M do -s 4200 PEER  # or run the test with -m 1024, which fits an Ethernet MTU of 1500'
    source: Linux 6.1 include/rdma/ib_addr.h (iboe_get_mtu)
    example: |
      Link type : Ethernet
      #bytes     #iterations    BW peak[MB/sec]    BW average[MB/sec]   MsgRate[Mpps]
      1024       5000             4100.20            4080.11		   4.178000
      Failed status 12: wr_id 0 syndrom 0x81
    expect: mtu-mismatch
  - when: [program = perftest, status = RETRY_EXC_ERR, test.passed.large]
    weigh: {roce-lossless: 4, link-errors: 2, gid-index: 0.05, ip-config: 0.1, wrong-device: 0.05, mtu-mismatch: 0.1}
    says: Transfers worked at first, so the addresses are right and packets are lost under load
    source: perftest src/write_bw.c
    example: |
      Link type : Ethernet
      #bytes     #iterations    BW peak[MB/sec]    BW average[MB/sec]   MsgRate[Mpps]
      65536      5000             96.11              96.10  		   0.183000
      Failed status 12: wr_id 0 syndrom 0x81
    expect: roce-lossless
  - when: [program = perftest, call = modify_qp, test.transport = iwarp]
    add: {transport-config: 400}
    says: iWARP devices connect only through rdma_cm
    fix: Run both ends of the test with -R.
    source: perftest README
    example: |
      Number of qps   : 1		Transport type : IW
      Failed to modify QP 1032 to RTR
    expect: transport-config
  - when: [program = perftest, call = reg_mr, gpu = yes, '!errno']
    weigh: {gpu-direct: 12}
    says: The test could not register GPU memory
    why: That needs the nvidia-peermem module, or --use_cuda_dmabuf with the open GPU driver.
    source: perftest README
    example: |
      cuMemAlloc() of a 131072 bytes GPU buffer
      Couldn't allocate MR
    expect: gpu-direct
  - when: [tag = port-down, ports.active > 0]
    weigh: {wrong-device: 6}
    says: The test chose a port that is down, and another one is active
    source: perftest src/perftest_resources.c (ctx_find_dev)
    example: |
      Port number 1 state is Down
      link mlx5_1/1 state ACTIVE physical_state LINK_UP
    expect: wrong-device
  - when: [program = perftest, test.gid.none]
    weigh: {gid-index: 4}
    says: The test ran without a GID, which RoCE needs
    next: 'show_gids  # then pass the index of the RoCE v2 entry: -x for perftest, -g for pingpong'
    source: Linux 6.1 drivers/infiniband/core/verbs.c (rdma_check_ah_attr)
    example: |
      local address:  LID 0x0000, QPN 0x000011, PSN 0x1a2b3c, GID ::
      Couldn't read/write remote address
    expect: gid-index
  - when: [program = perftest, test.gid.link-local, layer = ethernet]
    weigh: {gid-index: 3}
    says: The test used a link-local GID, which does not cross routers or VLANs
    source: Linux 6.1 drivers/infiniband/core/roce_gid_mgmt.c
    example: |
      Link type : Ethernet
      GID: 254:128:00:00:00:00:00:00:02:02:201:255:254:01:02:03
      Failed to modify QP 71 to RTR
  - when: ['status = RETRY_EXC_ERR|REM_INV_REQ_ERR|LOC_LEN_ERR|BAD_RESP_ERR', layer = ethernet, roce.mtus > 1]
    weigh: {mtu-mismatch: 8}
    says: The RoCE ports shown have different MTUs
    why: A port's RoCE MTU follows that of its interface, and both ends of a connection must use the same.
    source: Linux 6.1 include/rdma/ib_addr.h (iboe_get_mtu)
    example: |
      [root@n1 ~]# ibv_devinfo
      hca_id: mlx5_0
        port: 1
          state: PORT_ACTIVE (4)
          active_mtu: 4096 (5)
          link_layer: Ethernet
      [root@n2 ~]# ibv_devinfo
      hca_id: mlx5_0
        port: 1
          state: PORT_ACTIVE (4)
          active_mtu: 1024 (3)
          link_layer: Ethernet
      [root@n1 ~]# ibv_rc_pingpong -g 3 -m 4096 n2
      Failed status transport retry counter exceeded (12) for wr_id 2
    expect: mtu-mismatch
  - when: ['status = LOC_PROT_ERR|REM_OP_ERR|REM_ACCESS_ERR|REM_INV_REQ_ERR|LOC_LEN_ERR', seen.tag.perftest-completion]
    weigh: {verbs-misuse: 0.2}
    add: {transport-config: 10}
    source: perftest sets its own keys and lengths, so only unlike options at its two ends can make them wrong
    example: ' Failed status 9: wr_id 0 syndrom 0x8a'
    expect: mtu-mismatch
  - when: [program = perftest, call = reg_mr, test.dmabuf]
    add: {gpu-direct: 150}
    says: The test could not register GPU memory through DMA-BUF
    why: That needs Linux 5.12, rdma-core 34 and an adapter driver that supports it.
    source: perftest src/perftest_resources.c
    example: |
      Calling ibv_reg_dmabuf_mr(offset=0, size=131072, addr=0x7f0000000000, fd=42) for QP #0
      Couldn't allocate MR with error=95
    expect: gpu-direct
  - when: [tag = neighbour, test.gid.link-local]
    weigh: {gid-index: 4}
    says: The test used a link-local GID, which does not cross routers or VLANs
    source: Linux 6.1 drivers/infiniband/core/roce_gid_mgmt.c
    example: |
      GID: 254:128:00:00:00:00:00:00:02:02:201:255:254:01:02:03
      libibverbs: Neigh resolution process failed
    expect: gid-index
  - when: [tag = bandwidth]
    role: fact
    source: perftest src/perftest_parameters.h
    example: |
      Speed: 100000Mb/s
      #bytes     #iterations    BW peak[Gb/sec]    BW average[Gb/sec]   MsgRate[Mpps]
      65536      5000             92.10              92.10              0.1
    expect: ok
  - when: [tag = bandwidth, test.gbps, test.percent < 58, '!test.throttled']
    role: warning
    source: PCI Express 3.0 carries about 6.5 Gb/s of payload a lane, so half the lanes give a little over half the rate
    example: |
      Speed: 100000Mb/s
      #bytes     #iterations    BW peak[Gb/sec]    BW average[Gb/sec]   MsgRate[Mpps]
      65536      5000             26.10              26.10              0.1
    expect: pcie-degraded
  - when: [tag = bandwidth, test.percent < 10, '!gpu']
    weigh: {roce-lossless: 6, pcie-degraded: 0.3, congestion: 2}
    add: {link-errors: 15, mtu-mismatch: 5}
    says: The test reached only {test.gbps} Gb/s, as when packets are lost and sent again
    next: 'rdma statistic show link  # run it twice during the test: do the sequence errors grow?'
    source: Linux 6.1 drivers/infiniband/hw/mlx5/counters.c
    example: |
      Speed: 100000Mb/s
      #bytes     #iterations    BW peak[Gb/sec]    BW average[Gb/sec]   MsgRate[Mpps]
      65536      5000             2.10              2.10              0.1
    expect: roce-lossless
  - when: [tag = bandwidth, test.percent < 58, gpu = yes]
    add: {pcie-acs-iommu: 90, gpu-direct: 25}
    says: The test reached only {test.gbps} Gb/s on a host with GPUs
    why: Traffic to GPU memory is slow when ACS or the IOMMU sends it through the CPU, or the GPU is far from the adapter.
    next: 'nvidia-smi topo -m; lspci -vv | grep ACSCtl  # PIX or PXB is near; SrcValid+ means that ACS is on'
    source: recalled from public reports
    example: |
      initializing CUDA
      Speed: 100000Mb/s
      #bytes     #iterations    BW peak[Gb/sec]    BW average[Gb/sec]   MsgRate[Mpps]
      65536      5000             31.10              31.10              0.1
    expect: pcie-acs-iommu
  - when: [program = perftest, test.other_version, leading = peer-died|transport-config]
    add: {stack-mismatch: 150}
    says: The two ends run different versions of perftest, {test.other_version} and {version.perftest}
    why: What the ends tell each other at the start changes between versions.
    fix: Install the same version at both ends.
    source: perftest README
    example: |
      n1$ ib_write_bw --version
      Version: 5.60
      n2$ ib_write_bw --version
      Version: 6.16
      Failed to exchange data between server and clients
    expect: stack-mismatch
  - when: [call = create_qp, test.raw = yes]
    add: {device-permission: 200}
    says: Raw Ethernet queues need root or CAP_NET_RAW
    source: Linux 6.1 drivers/infiniband/core/uverbs_cmd.c
    example: |
      $ raw_ethernet_lat --client -d mlx5_1
      Unable to create QP.
    expect: device-permission
  - when: [program = perftest, 'message ~ Failed status|to RTR', test.lid.none, test.lid.given]
    add: {link-layer-mode: 160, wrong-device: 90, sm-missing: 30}
    says: Only one end of the test has a LID, so the other is on Ethernet or has no subnet manager
    source: perftest src/perftest_communication.c
    example: |
      local address: LID 0x04 QPN 0x0049 PSN 0x6e1c3a
      remote address: LID 0000 QPN 0x0128 PSN 0x1b2a3c
      Failed to modify QP 73 to RTR
    expect: link-layer-mode
  - when: [program = perftest, 'message ~ Failed status|to RTR', test.lid.none, '!test.lid.given', layer = infiniband]
    add: {sm-missing: 150, vf-config: 20}
    says: The InfiniBand ports have no LID
    source: perftest src/perftest_communication.c
    example: |
      Link type       : IB
      local address: LID 0000 QPN 0x0049 PSN 0x6e1c3a
      Failed status 12: wr_id 0 syndrom 0x81
    expect: sm-missing
  - when: [program = perftest, status = RETRY_EXC_ERR, test.lid.none, '!test.lid.given', '!layer']
    weigh: {gid-index: 4, ip-config: 5, roce-lossless: 2, mtu-mismatch: 2, link-errors: 0.15, congestion: 0.1, peer-died: 0.3}
    says: The ends have no LIDs, so this is RoCE, and the GID that they use may not be routable
    source: rdma-core libibverbs/examples/rc_pingpong.c; perftest src/perftest_communication.c
    example: |
      local address:  LID 0x0000, QPN 0x00008a, PSN 0x00002b, GID fe80::e42:a1ff:fe00:1
      Failed status transport retry counter exceeded (12) for wr_id 2
    expect: gid-index
