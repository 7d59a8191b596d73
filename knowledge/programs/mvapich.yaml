program: MVAPICH

signatures:
  - match:
      - Got completion with error {status}, vendor code={|0x}{vendor_hex}
    source: recalled from public reports
    example: '[node1:mpi_rank_0][handle_cqe] Got completion with error 12, vendor code=0x81, dest rank=8'

  - match:
      - Got completion with error{|,} code={status}
      - Got completion with error {status:IBV_WC_\w+}
    source: recalled from public reports
    example: '[0] Abort: [node1:0] Got completion with error IBV_WC_RETRY_EXC_ERR, code=12, dest rank=8'

  - match:
      - Send desc error in msg to {int}, wc_opcode
      - 'Msg from {int}: wc.status='
    role: echo
    causes: {peer-died: 40, link-errors: 35}
    source: recalled from public reports
    example: '[node1:mpi_rank_0][handle_cqe] Send desc error in msg to 8, wc_opcode=0'

  - match: Got FATAL event {async}
    source: recalled from public reports
    example: '[node1:mpi_rank_0][async_thread] Got FATAL event 3'

  - match:
      - Cannot register vbuf region
      - unable to register vbuf DMA buffer
      - vbuf pool allocation failed
      - Cannot register {*}RDMA buffer
      - Failed to register {*}vbuf
      - 'Abort: register_memory failed'
    role: error
    causes: {memlock-limit: 62, module-option: 20, resource-exhaustion: 15}
    says: MVAPICH could not pin its buffers
    source: recalled from public reports
    example: '[0] Abort: Cannot register vbuf region'

  - match:
      - '{^}cannot create cq'
      - Error creating {CQ|SRQ}{$}
      - rdma_iba_hca_init{*}{cannot create cq|Failed to create qp}
    role: error
    causes: {memlock-limit: 75, resource-exhaustion: 15}
    says: MVAPICH could not create its queues
    source: recalled from public reports
    example: 'rdma_iba_hca_init(1055): cannot create cq'

  - match:
      - No IB device found
      - Error getting HCA context
      - Failed to open HCA
      - Can't open HCA
    role: error
    causes: {driver-not-loaded: 30, provider-missing: 22, device-not-exposed: 18, transport-config: 15, wrong-device: 10}
    says: MPI found no RDMA device
    source: recalled from public reports
    example: 'rdma_open_hca(575): No IB device found'

  - match:
      - No active HCAs found on the system
      - '{_:(?<!/ )}No active port{|s} {found|on}'
    role: error
    fields: {tag: mvapich-no-port}
    causes: {sm-missing: 35, link-down: 30, wrong-device: 20}
    says: MPI found no active port
    next: ibstat
    source: recalled from public reports
    example: '[rdma_open_hca] No active HCAs found on the system!!!'

  - match:
      - Failed to modify QP to {state}{$}
      - Could not modify qp to {state}
    fields: {call: modify_qp}
    source: recalled from public reports
    example: '[0] Abort: Failed to modify QP to RTR'

  - match: Error in initializing MVAPICH2 ptmalloc library
    role: warning
    causes: {transport-config: 55, not-rdma: 45}
    says: MVAPICH runs without its registration cache
    why: Another allocator came first; it costs only speed.
    fix: Preload libmpi.so (LD_PRELOAD), so that its allocator comes first.
    source: recalled from public reports
    example: 'WARNING: Error in initializing MVAPICH2 ptmalloc library.Continuing without InfiniBand registration cache support.'

  - match:
      - 'Unknown HCA type: this build of MVAPICH2 does not'
      - QLogic IB card detected in system
      - Please re-configure the library with the
    role: warning
    fields: {stops: job}
    causes: {transport-config: 75, middleware-bug: 20}
    says: This MVAPICH was built for another kind of adapter
    source: recalled from public reports
    example: QLogic IB card detected in system

  - match:
      - rdma_cm{*}{mv2.conf|Unable to get local ip}
      - Error opening file "/etc/mv2.conf"
    role: error
    causes: {ip-config: 60, transport-config: 38}
    says: MVAPICH has no IP address for rdma_cm
    source: recalled from public reports
    example: Error opening file "/etc/mv2.conf". Local rdma_cm address required in this file.

  - match:
      - Unexpected End-Of-File on file descriptor
      - Error while reading PMI socket. MPI process died
    role: echo
    fields: {tag: job-ended}
    causes: {not-rdma: 10, peer-died: 7}
    says: A rank exited
    source: recalled from public reports
    example: '[node1:mpispawn_0][readline] Unexpected End-Of-File on file descriptor 6. MPI process died?'

  - match: Error in init phase{*}aborting
    role: echo
    causes: {transport-config: 35, memlock-limit: 25}
    source: recalled from public reports
    example: Error in init phase, aborting! (0/2 mpispawn connections)

  - match: '{MVAPICH2|MVAPICH}-{version} Parameters'
    role: fact
    facts: {version.mvapich: '{version}'}
    source: recalled from public reports
    example: ' MVAPICH2-2.3.7 Parameters'

  - match: Unable to find the numa process is bound to
    role: harmless
    says: MVAPICH could not tell which adapter is nearest to an unbound process
    source: recalled from public reports
    example: '[node1:mpi_rank_0][rdma_find_network_type] Unable to find the numa process is bound to. Disabling process placement aware hca mapping.'

  - match:
      - 'Attributes failed sanity check'
      - 'Active MTU is {int}, MV2_DEFAULT_MTU set to'
    role: error
    causes: {transport-config: 62, mtu-mismatch: 22, wrong-device: 10}
    says: MVAPICH's settings ask more than the port offers
    source: recalled from public reports
    example: '[node1:mpi_rank_0][rdma_iba_hca_init] Attributes failed sanity check'

  - match: 'MPI process (rank: {int}, pid: {int}) terminated with signal {9|11|7}'
    role: warning
    fields: {tag: crash}
    causes: {not-rdma: 60, peer-died: 25, middleware-bug: 12}
    says: A rank was killed or crashed
    source: recalled from public reports
    example: '[node4:mpispawn_1][child_handler] MPI process (rank: 28, pid: 4711) terminated with signal 9 -> abort job'

clues:
  - when: [tag = mvapich-no-port, layer = ethernet, ports.active > 0]
    add: {transport-config: 120, link-layer-mode: 20}
    says: MVAPICH passes over Ethernet ports unless told to use RoCE
    fix: Set MV2_USE_RoCE=1.
    source: recalled from the MVAPICH2 user guide
    example: |
      link rxe0/1 state ACTIVE physical_state LINK_UP netdev eth0
      [node1:mpi_rank_0][rdma_find_active_port] No active HCAs found on the system!!!
    expect: transport-config

  - when: [program = MVAPICH, async = QP_ACCESS_ERR|QP_REQ_ERR|QP_FATAL]
    add: {middleware-bug: 25, peer-died: 15}
    weigh: {verbs-misuse: 0.4}
    source: the queue pairs are MVAPICH's, not the application's
    example: '[node3:mpi_rank_20][async_thread] ibv_channel_manager.c:1112: Got FATAL event 3'

  - when: [program = MVAPICH, 'message ~ No IB device found|open HCA|HCA context', env.MV2_IBA_HCA, ports.active > 0]
    weigh: {wrong-device: 10}
    says: MV2_IBA_HCA names {env.MV2_IBA_HCA}, which MVAPICH could not open
    source: the MVAPICH2 user guide, on MV2_IBA_HCA
    example: |
      export MV2_IBA_HCA=mlx4_0
      hca_id: mlx5_0
       port: 1
       state: PORT_ACTIVE (4)
      [node1:mpi_rank_0][rdma_open_hca] No IB device found
    expect: wrong-device
