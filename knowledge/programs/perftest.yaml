program: perftest
signatures:
  - match: 'Link type{_: +}: {IB|InfiniBand}{$}'
    facts: {link_layer: infiniband}
    role: fact
    source: perftest src/perftest_parameters.c
    example: ' Link type       : IB'
  - match: 'Link type{_: +}: Ethernet'
    facts: {link_layer: ethernet}
    role: fact
    source: perftest src/perftest_parameters.c
    example: ' Link type       : Ethernet'
  - match: 'Transport type : IW'
    facts: {test.transport: iwarp}
    role: fact
    source: perftest src/perftest_parameters.c
    example: ' Number of qps   : 1		Transport type : IW'
  - match:
      - 'allocated GPU buffer'
      - 'initializing CUDA'
      - 'cuMemAlloc() of a'
      - 'Using ROCm Device'
      - '--use_cuda'
      - '--use_rocm'
    facts: {gpu: yes}
    role: fact
    source: perftest src/perftest_resources.c (older releases); perftest src/cuda_memory.c; perftest src/perftest_parameters.c
    example:
      - 'allocated GPU buffer address at 00007f0000000000 pointer=0x7f0000000000'
      - 'initializing CUDA'
      - '[pid = 1, dev = 0] cuMemAlloc() of a 131072 bytes GPU buffer'
      - 'Using ROCm Device with ID: 0'
      - 'ib_write_bw -d mlx5_0 --use_cuda=0'
      - 'ib_write_bw -d mlx5_0 --use_rocm=0'
  - match:
      - '{^}GID: 254:128:'
      - ', GID fe80::'
    facts: {test.gid.link-local: yes}
    role: fact
    source: perftest src/perftest_communication.c; rdma-core libibverbs/examples/rc_pingpong.c
    example:
      - 'GID: 254:128:00:00:00:00:00:00:02:02:201:255:254:01:02:03'
      - 'local address:  LID 0x0000, QPN 0x000011, PSN 0x1a2b3c, GID fe80::202:c9ff:fe01:203'
  - match:
      - '00:00:00:00:00:255:255:'
      - ', GID ::ffff:'
    facts: {test.gid.ipv4: yes}
    role: fact
    source: perftest src/perftest_communication.c; rdma-core libibverbs/examples/rc_pingpong.c
    example:
      - 'GID: 00:00:00:00:00:00:00:00:00:00:255:255:10:00:00:01'
      - 'local address:  LID 0x0000, QPN 0x000011, PSN 0x1a2b3c, GID ::ffff:10.0.0.1'
  - match:
      - 'local address: LID 0x0000,{*}GID ::{$}'
      - '{^}GID: 00:00:00:00:00:00:00:00:00:00:00:00:00:00:00:00'
    facts: {test.gid.none: yes}
    role: fact
    source: perftest src/perftest_communication.c; rdma-core libibverbs/examples/rc_pingpong.c
    example:
      - '  local address:  LID 0x0000, QPN 0x000011, PSN 0x1a2b3c, GID ::'
      - ' GID: 00:00:00:00:00:00:00:00:00:00:00:00:00:00:00:00'
  - match: '{^}scnt={int}, ccnt=0{$}'
    facts: {phase: startup}
    role: fact
    source: perftest src/perftest_resources.h
    example: 'scnt=128, ccnt=0'
  - match: '{^}scnt={int}, ccnt={_:[1-9]\d\d+}'
    facts: {phase: running}
    role: fact
    source: perftest src/perftest_resources.h
    example: 'scnt=48228, ccnt=48100'
  - match:
      - 'Failed status {status}: wr_id {int} syndrom {vendor}'
      - 'Failed status-{*} ({status}): wr_id {int} syndrom {vendor}'
      - 'Poll send CQ error status={status}'
      - 'Failed status {status}: wr_id {int}'
    fields: {tag: perftest-completion}
    source: perftest src/perftest_resources.c; perftest src/perftest_resources.h
    example:
      - 'Failed status 12: wr_id 0 syndrom 0x81'
      - 'Failed status-transport retry counter exceeded (12): wr_id 0 syndrom 0x81'
      - 'Poll send CQ error status=12 qp 0'
      - 'Failed status 12: wr_id 1'
  - match:
      - 'Completion with error at {client|server}'
      - 'Completion wth error at {client|server}'
      - 'Problems with warm up'
      - 'Failed to complete run_iter_'
    role: echo
    causes: {gid-index: 25, ip-config: 20, verbs-misuse: 15, roce-lossless: 10, pcie-acs-iommu: 10}
    says: A transfer in the test failed
    why: The status on the next line says why.
    source: perftest send_bw.c (older releases); perftest src/perftest_resources.h; perftest src/read_bw.c
    example:
      - 'Completion with error at client'
      - 'Completion wth error at client'
      - 'Problems with warm up'
      - 'Failed to complete run_iter_bw function successfully'
  - match: 'Couldn''t allocate MR with error={errno}'
    fields: {call: reg_mr}
    source: perftest src/perftest_resources.c
    example: 'Couldn''t allocate MR with error=14'
  - match:
      - 'Couldn''t allocate MR'
      - 'Couldn''t register MR'
    fields: {call: reg_mr}
    causes: {memlock-limit: 48, gpu-direct: 27, resource-exhaustion: 15, stack-mismatch: 5}
    says: The test could not register its buffer
    why: For host memory that is nearly always the locked-memory limit; for GPU memory, missing peer-memory support.
    source: perftest src/perftest_resources.c; rdma-core libibverbs/examples/rc_pingpong.c
    example:
      - 'Couldn''t allocate MR'
      - 'Couldn''t register MR'
  - match:
      - '{^}failed to create mr{$}'
      - 'Couldn''t create IB resources'
      - '{^}Failed to create CQs'
      - 'Unable to create the resources needed by comm struct'
    role: echo
    causes: {memlock-limit: 35, gpu-direct: 20, verbs-misuse: 15, resource-exhaustion: 10}
    says: The test could not set up its queues and buffers
    source: perftest src/perftest_resources.c
    example:
      - 'failed to create mr'
      - 'Couldn''t create IB resources'
      - 'Failed to create CQs'
      - 'Unable to create the resources needed by comm struct'
  - match: 'Couldn''t create {a receiver |}CQ'
    fields: {call: create_cq}
    causes: {memlock-limit: 50, verbs-misuse: 15, resource-exhaustion: 15, stack-mismatch: 15}
    says: The test could not create a completion queue
    why: Its ring is pinned memory, so a low locked-memory limit stops it.
    source: perftest src/perftest_resources.c
    example: 'Couldn''t create CQ'
  - match: 'Couldn''t allocate PD'
    fields: {call: alloc_pd}
    causes: {stack-mismatch: 40, resource-exhaustion: 25, firmware-fault: 20}
    says: The test could not allocate a protection domain
    why: This first call on a device fails only if the driver and library disagree or the firmware is in trouble.
    source: perftest src/perftest_resources.c
    example: 'Couldn''t allocate PD'
  - match:
      - '{^}Unable to create QP{.|}{$}'
      - '{^}Failed to create QP{.|}{$}'
      - '{^}Couldn''t create QP{.|}{$}'
    fields: {call: create_qp}
    causes: {transport-config: 30, verbs-misuse: 28, memlock-limit: 14, stack-mismatch: 12, middleware-bug: 8, resource-exhaustion: 6}
    says: The device refused the queue pair that the test asked for
    why: The inline size, queue depth or connection type is more than this device offers, or pinned memory ran out.
    next: 'ib_write_bw -I 0 -t 16 --use_old_post_send  # if this works, an option was the cause'
    source: perftest src/perftest_resources.c; rdma-core libibverbs/examples/rc_pingpong.c
    example:
      - 'Unable to create QP.'
      - 'Failed to create QP.'
      - 'Couldn''t create QP.'
  - match: 'Couldn''t create rdma {new|old} QP - {errno}'
    fields: {call: create_qp}
    source: perftest src/perftest_resources.c
    example: 'Couldn''t create rdma new QP - Invalid argument'
  - match:
      - 'Failed to modify QP {int} to RTR'
      - '{^}Failed to modify QP to RTR{$}'
    fields: {call: modify_qp, state: RTR, tag: test-rtr}
    causes: {gid-index: 50, ip-config: 22, link-layer-mode: 8, kernel-regression: 6, wrong-device: 6}
    says: The test could not address its peer
    why: >-
      Moving to RTR resolves the remote GID. On RoCE that needs a GID index at both ends whose addresses reach each
      other.
    next: 'show_gids  # then pass the RoCE v2 entry with the interface''s IP address: -x for perftest, -g for pingpong'
    source: perftest src/perftest_resources.c; rdma-core libibverbs/examples/rc_pingpong.c
    example:
      - 'Failed to modify QP 71 to RTR'
      - 'Failed to modify QP to RTR'
  - match: 'Failed to modify QP to INIT{, ret={errno}|}'
    fields: {call: modify_qp, state: INIT}
    source: perftest src/perftest_resources.c
    example: 'Failed to modify QP to INIT, ret=22'
  - match: 'Failed to modify QP {{int} |}to RTS'
    fields: {call: modify_qp, state: RTS}
    source: perftest src/perftest_resources.c
    example: 'Failed to modify QP 1 to RTS'
  - match: '{^}Failed to create AH{$}'
    fields: {call: create_ah}
    causes: {gid-index: 55, ip-config: 25, link-layer-mode: 10}
    says: The test could not create an address handle
    why: On RoCE it needs a valid GID index and a reachable peer.
    source: perftest src/perftest_communication.c
    example: 'Failed to create AH'
  - match:
      - 'Unable to Connect the HCA''s through the link'
      - 'Couldn''t connect to remote QP'
    role: echo
    causes: {gid-index: 50, ip-config: 22, link-layer-mode: 8, wrong-device: 8}
    says: The test could not connect its queue pairs
    source: perftest src/write_bw.c; rdma-core libibverbs/examples/rc_pingpong.c
    example:
      - 'Unable to Connect the HCA''s through the link'
      - 'Couldn''t connect to remote QP'
  - match: 'Port number {port} state is Down'
    fields: {tag: port-down}
    causes: {wrong-device: 45, link-down: 40, vf-config: 5, sm-missing: 5}
    says: The port that the test chose is down
    why: Without -d and -i the test takes port 1 of the first device, cabled or not.
    next: 'ibdev2netdev  # if another port is up, name it with -d and -i'
    source: perftest src/perftest_parameters.c
    example: 'Port number 1 state is Down'
  - match: 'Port number {port} state is {Initializing|Init|Armed}'
    causes: {sm-missing: 88, sm-config: 6}
    says: The port has link, but no subnet manager has configured it
    fields: {tag: port-init}
    why: Only a subnet manager makes an InfiniBand port active.
    source: perftest src/perftest_parameters.c
    example: 'Port number 1 state is Initializing'
  - match:
      - 'Couldn''t set the link layer'
      - '{^}Couldn''t allocate context{$}'
      - 'Parser function exited with Error'
    role: echo
    causes: {wrong-device: 40, link-down: 30, transport-config: 15, sm-missing: 8}
    says: The test stopped before it sent anything
    source: perftest src/perftest_parameters.c
    example:
      - 'Couldn''t set the link layer'
      - 'Couldn''t allocate context'
      - 'Parser function exited with Error'
  - match: 'Unable to find the Infiniband/RoCE device'
    role: echo
    causes: {wrong-device: 35, driver-not-loaded: 25, provider-missing: 20, device-not-exposed: 15}
    says: The test found no device to use
    source: perftest src/write_bw.c
    example: 'Unable to find the Infiniband/RoCE device'
  - match:
      - 'Did not detect devices'
      - 'If device exists, check if driver is up'
    fields: {tag: no-devices}
    causes: {driver-not-loaded: 42, provider-missing: 25, device-not-exposed: 22, stack-mismatch: 8}
    says: The test sees no RDMA device
    why: libibverbs gave it an empty list.
    source: perftest src/perftest_resources.c
    example:
      - 'Did not detect devices'
      - 'If device exists, check if driver is up'
  - match: 'Couldn''t connect to {peer}:{tcp_port:185[0-9][0-9]}'
    causes: {ip-config: 58, peer-died: 22, not-rdma: 17}
    says: The test's TCP connection to {peer} failed
    why: >-
      The two ends first meet over plain TCP, so either the server side was not running or IP is blocked. No RDMA was
      tried.
    next: 'ping -c3 {peer}  # then start the same test with no address on {peer}, and open TCP port {tcp_port}'
    source: perftest src/perftest_communication.c
    example: 'Couldn''t connect to 10.0.0.2:18515'
  - match:
      - 'Unable to open file descriptor for socket connection'
      - 'Unable to init the socket connection'
    role: echo
    causes: {ip-config: 55, peer-died: 35}
    says: The test's two ends could not meet
    source: perftest src/perftest_communication.c
    example:
      - 'Unable to open file descriptor for socket connection'
      - 'Unable to init the socket connection'
  - match: 'Couldn''t listen to port {int}'
    causes: {not-rdma: 60, ip-config: 35}
    says: The test's TCP port is taken
    why: Another instance is probably still running.
    source: perftest src/perftest_communication.c
    example: 'Couldn''t listen to port 18515'
  - match: 'Problem in resolving basic {address|adress} and port'
    causes: {ip-config: 85, not-rdma: 10}
    says: The test could not resolve the server's name
    source: perftest src/perftest_communication.c
    example: 'Problem in resolving basic address and port'
  - match:
      - 'Couldn''t read remote address'
      - 'Unable to read {from|to} socket/rdma_cm'
      - 'Unable to write {to|from} socket/rdma_cm'
      - 'Failed to exchange {data|date} between server and clients'
      - 'Couldn''t read/write remote address'
      - 'Failed to exchange negotiation parameters'
      - 'Failed to sync between {client and server|server and client}'
      - 'Failed to close connection between server and client'
      - 'ethernet_read_data: Couldn''t read reports'
      - 'Couldn''t send{|/recv} local address'
      - '{^}client read/write: '
    role: echo
    causes: {peer-died: 30, transport-config: 22, gid-index: 18, middleware-bug: 10, stack-mismatch: 8, ip-config: 6}
    says: The other end of the test stopped
    why: It failed first, or runs another version or other options; its own output has the reason.
    source: perftest src/write_bw.c; perftest src/perftest_communication.c; rdma-core libibverbs/examples/rc_pingpong.c
    example:
      - 'Couldn''t read remote address'
      - 'Unable to read from socket/rdma_cm'
      - 'Unable to write to socket/rdma_cm'
      - 'Failed to exchange data between server and clients'
      - 'Couldn''t read/write remote address'
      - 'Couldn''t send/recv local address'
      - 'client read/write: Connection reset by peer'
      - 'Failed to exchange negotiation parameters between server and client'
  - match: 'Received {int} times ADDR_ERROR'
    fields: {cm: ADDR_ERROR}
    source: perftest src/perftest_communication.c
    example: 'Received 10 times ADDR_ERROR'
  - match:
      - 'Unexpected CM event bl blka {cm:[0-9]+}'
      - 'unexpected CM event {cm:[0-9]+}'
      - 'Event: {cm:RDMA_CM_EVENT_[A-Z_]+}; error: {errno:-[0-9]+}'
      - 'Event: {cm:RDMA_CM_EVENT_[A-Z_]+}; error: {reject:[0-9]+}'
    source: perftest src/perftest_communication.c; perftest src/perftest_resources.c
    example:
      - 'Unexpected CM event bl blka 8'
      - 'unexpected CM event 3'
      - |
        Message: RDMA CM event error:
        Event: RDMA_CM_EVENT_UNREACHABLE; error: -110
      - 'Event: RDMA_CM_EVENT_REJECTED; error: 8'
  - match:
      - 'Unable to perform rdma_{client|server} function'
      - 'Failed to create RDMA CM connection with resources'
      - 'Unable to create RDMA_CM resources'
      - 'Failed to handle RDMA CM event'
      - 'Message: RDMA CM event error'
      - 'Failed to connect RDMA CM events'
      - 'Failed to resolve RDMA CM {route|address}'
      - 'Failed to get RDMA CM {address|event}'
      - 'Failed to connect through RDMA CM'
      - 'Unable to connect (retries ='
      - 'bad event waiting for connect request'
      - 'Unable to set up socket connection'
    role: echo
    causes: {ip-config: 55, peer-died: 15, gid-index: 10, driver-not-loaded: 10}
    says: The test could not connect through rdma_cm
    why: With -R the address must be that of the RDMA interface itself.
    source: perftest src/perftest_communication.c, write_bw.c
    example:
      - 'Unable to perform rdma_client function'
      - 'Failed to create RDMA CM connection with resources'
      - 'Unable to create RDMA_CM resources'
      - |
        ERRNO: No such file or directory.
        Failed to handle RDMA CM event
      - 'Failed to connect RDMA CM events'
      - 'Failed to resolve RDMA CM route.'
  - match:
      - 'Couldn''t get local LID'
      - 'Local lid 0x0 detected'
    causes: {sm-missing: 60, link-down: 15, wrong-device: 15, link-layer-mode: 8}
    says: The InfiniBand port has no LID
    why: A port gets its LID from the subnet manager once its link is up.
    source: perftest src/perftest_communication.c (older releases); rdma-core libibverbs/examples/rc_pingpong.c
    example:
      - 'Couldn''t get local LID'
      - 'Local lid 0x0 detected. Is an SM running?'
  - match:
      - 'can''t read sgid of index {gid_index}'
      - 'query gid to port {int}, index {gid_index}'
      - 'Could not get local gid for gid index'
    causes: {gid-index: 85, device-not-exposed: 10}
    says: The GID index is not in this port's table
    source: rdma-core libibverbs/examples/{rc_pingpong,ud_pingpong,devinfo}.c
    example:
      - 'can''t read sgid of index 3'
      - 'Failed to query gid to port 1, index 3'
  - match: ['Found Incompatibility issue with GID types', 'Please Try to use a different IP version']
    role: fault
    causes: {gid-index: 86, ip-config: 11}
    says: One end chose an IPv4 GID and the other an IPv6 one
    why: The same index can hold different kinds of address on two hosts.
    next: 'show_gids  # on both; give each end the index of its RoCE v2 IPv4 entry with -x'
    source: perftest src/write_bw.c
    example: [' Found Incompatibility issue with GID types.', ' Please Try to use a different IP version.']
  - match: 'Failed status {*} ({status}) for wr_id'
    source: rdma-core 65 libibverbs/examples/rc_pingpong.c
    example: 'Failed status transport retry counter exceeded (12) for wr_id 2'
  - match: 'parse WC failed'
    role: echo
    causes: {gid-index: 40, ip-config: 25, verbs-misuse: 15}
    says: A transfer in the test failed
    source: rdma-core libibverbs/examples/rc_pingpong.c
    example: 'parse WC failed 1'
  - match: 'Couldn''t post send: {qp {int} |}scnt='
    fields: {call: post_send}
    causes: {middleware-bug: 32, verbs-misuse: 24, stack-mismatch: 22, transport-config: 14}
    says: The device refused a send from the test
    why: Some providers accept the ibv_wr_* interface and then fail its calls.
    next: ib_write_bw --use_old_post_send  # on both ends
    source: perftest src/perftest_resources.c
    example: 'Couldn''t post send: qp 0 scnt=128'
  - match: 'Requested QP size might be too big'
    fields: {call: create_qp, errno: ENOMEM}
    source: perftest src/perftest_resources.c
    example: 'Requested QP size might be too big. Try reducing TX depth and/or inline size.'
  - match: 'Did not get Message for 120 Seconds'
    causes: {mtu-mismatch: 25, gid-index: 22, roce-lossless: 18, peer-died: 15, ip-config: 10}
    says: The test's packets stopped arriving
    why: UD and UC do not resend, so the receiver waits for ever for any packet that is lost.
    source: perftest src/perftest_resources.c
    example: ' Did not get Message for 120 Seconds, exiting..'
  - match: '{_:#iterations +}BW peak[{word}{_: +}BW average['
    fields: {tag: bandwidth}
    role: warning
    causes: {pcie-degraded: 62, link-degraded: 14, not-rdma: 8, congestion: 6, roce-lossless: 6}
    says: The test reached {test.gbps} Gb/s, only {test.percent}% of the link's rate
    why: >-
      Large messages fill a healthy link. The usual limit is the PCIe slot at either end; next come a slower link on
      the path and a process far from the adapter.
    next: 'lspci -vv -d 15b3: | grep -E "LnkCap:|LnkSta:"  # as root, at both ends: the two should agree'
    source: perftest src/perftest_parameters.h
    example: |
      Speed: 100000Mb/s
      #bytes     #iterations    BW peak[Gb/sec]    BW average[Gb/sec]   MsgRate[Mpps]
      65536      5000             52.11              52.09              0.099361
    expect: pcie-degraded
  - match: ['--rate_limit', 'Device{_: +}: rxe', 'Device{_: +}: siw']
    facts: {test.throttled: yes}
    role: fact
    source: perftest src/perftest_parameters.c
    example: ['ib_write_bw --rate_limit=10 n2', 'Dual-port       : OFF          Device         : rxe0']
  - match:
      - 'Link layer on port {port} is Unknown'
      - 'Unable to query port {port} attributes'
      - 'Failed to query device {attributes|capabilities|vendor id}'
      - 'Error when trying to query port'
      - 'Couldn''t get port info'
      - 'Couldn''t query device for its features'
    causes: {stack-mismatch: 42, wrong-device: 30, firmware-fault: 18}
    says: The test could not read the attributes of its device or port
    source: perftest src/perftest_parameters.c and perftest_resources.c
    example:
      - ' Unable to query port 2 attributes'
      - 'Couldn''t get port info'
  - match:
      - 'Couldn''t Register the Mcast group on the SM'
      - 'failed to get mlid from MAD'
      - 'received UMAD with an error'
    causes: {sm-config: 30, device-permission: 25, link-layer-mode: 20, sm-missing: 20}
    says: The subnet manager did not register the multicast group
    source: perftest src/multicast_resources.c
    example: 'Couldn''t Register the Mcast group on the SM'
  - match:
      - 'Bad wc status -- {status} --'
      - 'Bad wc status when trying to create AH -- {status} --'
      - 'recv wc error: {status}'
    source: perftest src/perftest_communication.c
    example: 'Bad wc status -- 12 -- 0'
  - match:
      - 'Failed to exchange {Page|Cache Line} Size data'
      - 'A completion with Error in run_infinitely'
      - 'Error occurred while running infinitely'
    role: echo
    causes: {peer-died: 40, stack-mismatch: 22, transport-config: 20}
    says: The other end of the test stopped, or does not speak the same version
    source: perftest src/perftest_communication.c
    example: ' Failed to exchange Page Size data between server and client'
  - match:
      - 'Couldn''t post receive ({int})'
      - 'Couldn''t post recv {Qp|SRQ}'
      - 'Failed to post receive recv_wqes'
    fields: {call: post_recv}
    causes: {verbs-misuse: 45, stack-mismatch: 28, middleware-bug: 15}
    says: The device refused a receive from the test
    source: perftest src/perftest_resources.c
    example: 'Couldn''t post recv Qp = 0: counter=512'
  - match: ['Failed to deallocate {PD|TD} - {errno}', 'Failed to destroy CQ - {errno}', 'Couldn''t destroy QP - {errno}']
    role: warning
    causes: {middleware-bug: 62, verbs-misuse: 14, firmware-fault: 12}
    says: The test could not clean up after itself; its results stand
    source: perftest src/perftest_resources.c
    example: 'Failed to deallocate PD - Device or resource busy'
  - match: '{^}Bad wc status {status:\d+}{$}'
    source: perftest src/perftest_communication.c
    example: ' Bad wc status 12'
  - match: 'VALIDATION: FAILED{*} error(s), first at QP'
    causes: {gpu-direct: 30, pcie-acs-iommu: 28, firmware-fault: 18, middleware-bug: 14}
    says: The data that arrived is not what was sent
    source: perftest src/perftest_resources.c
    example: 'VALIDATION: FAILED - 3 error(s), first at QP 0, Chunk 1, Offset 64'
  - match: '{^}{local|remote} address: LID {0000|0x0000,} QPN'
    facts: {test.lid.none: yes}
    role: fact
    source: perftest src/perftest_communication.c
    example: ' local address: LID 0000 QPN 0x0049 PSN 0x6e1c3a'
  - match: '{^}{local|remote} address: LID 0x{_:0*[1-9a-f][0-9a-f]*} QPN'
    facts: {test.lid.given: yes}
    role: fact
    source: perftest src/perftest_communication.c
    example: ' remote address: LID 0x04 QPN 0x0049 PSN 0x6e1c3a'
