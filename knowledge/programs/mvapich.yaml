program: MVAPICH

signatures:
  - match:
      - Got completion with error {status}, vendor code={|0x}{vendor_hex}
    source: MVAPICH2 1.7 mrail/src/gen2/ibv_channel_manager.c
    example: '[node1:mpi_rank_0][handle_cqe] Got completion with error 12, vendor code=0x81, dest rank=8'

  - match:
      - Got completion with error{|,} code={status}
      - Got completion with error {status:IBV_WC_\w+}
    source: MVAPICH 1.2 mpid/ch_gen2/viacheck.c; the first form is recalled
    example: '[0] Abort: [node1:0] Got completion with error IBV_WC_RETRY_EXC_ERR, code=12, dest rank=8'

  - match:
      - Send desc error in msg to {int}, wc_opcode
      - 'Msg from {int}: wc.status='
      - '] {send|recv} desc error, wc_opcode='
    role: echo
    causes: {peer-died: 40, link-errors: 35}
    says: A transfer between two ranks failed
    source: MVAPICH2 1.7 mrail/src/gen2/ibv_channel_manager.c; the first two forms are later, and recalled
    example:
      - '[node1:mpi_rank_0][handle_cqe] Send desc error in msg to 8, wc_opcode=0'
      - '[0<-8] recv desc error, wc_opcode=128'

  - match: UD reliability error. {Exeeced|Exceeded} max retries
    causes: {peer-died: 32, congestion: 28, link-errors: 25, middleware-bug: 10}
    says: MVAPICH resent a datagram until its retries ran out
    fix: If the peer was alive and its link is sound, raise MV2_UD_RETRY_TIMEOUT.
    source: MVAPICH2 1.7 mrail/src/gen2/ibv_ud.c
    example: 'UD reliability error. Exeeced max retries(1000) in resending the message(0x7f10). current retry timeout(us): 500000.'

  - match: Got FATAL event {async}
    source: MVAPICH2 1.7 mrail/src/gen2/ibv_channel_manager.c
    example: '[node1:mpi_rank_0][async_thread] Got FATAL event 3'

  - match:
      - Cannot register vbuf region
      - unable to register vbuf DMA buffer
      - VBUF reagion allocation failed
      - vbuf pool allocation failed
      - Cannot register {*}RDMA buffer
      - Failed to register {*}vbuf
      - 'Abort: register_memory failed'
    role: error
    causes: {memlock-limit: 62, module-option: 20, resource-exhaustion: 15}
    says: MVAPICH could not pin its buffers
    source: MVAPICH2 1.7 mrail/src/gen2/vbuf.c, MVAPICH 1.2 mpid/ch_gen2/vbuf.c; the last four forms are recalled
    example:
      - '[vbuf.c 397] Cannot register vbuf region'
      - '[0] Abort: VBUF reagion allocation failed. Pool size 512'

  - match: VBUF alloc failure, limit exceeded
    causes: {transport-config: 80, middleware-bug: 12}
    says: MVAPICH needs more buffers than MV2_VBUF_MAX allows
    fix: Raise MV2_VBUF_MAX, or unset it.
    source: MVAPICH2 1.7 mrail/src/gen2/vbuf.c
    example: '[0] Abort: VBUF alloc failure, limit exceeded'
    expect: transport-config

  - match:
      - '{^}cannot create cq'
      - Error creating {CQ|SRQ}{$}
      - 'Abort: Error {creating SRQ|allocating CQ}'
      - rdma_iba_hca_init{*}{cannot create cq|Failed to create qp}
    role: error
    causes: {memlock-limit: 75, resource-exhaustion: 15}
    says: MVAPICH could not create its queues
    source: MVAPICH2 1.7 mrail/src/gen2/rdma_iba_priv.c, MVAPICH 1.2 mpid/ch_gen2/viapriv.c
    example:
      - 'rdma_iba_hca_init(1055): cannot create cq'
      - '[0] Abort: Error allocating CQ at line 1204 in file rdma_cm.c'

  - match:
      - No IB device found
      - Error getting HCA context
      - Failed to open HCA
      - cannot open hca device
      - Can't open HCA
    role: error
    causes: {driver-not-loaded: 30, provider-missing: 22, device-not-exposed: 18, transport-config: 15, wrong-device: 10}
    says: MPI found no RDMA device
    source: >-
      MVAPICH2 1.7 mrail/src/gen2/rdma_iba_priv.c, ring_startup.c; MVAPICH 1.2 mpid/ch_gen2/viainit.c; the last form is
      recalled
    example:
      - 'rdma_open_hca(575): No IB device found'
      - 'rdma_setup_startup_ring(389): cannot open hca device'

  - match:
      - No active HCAs found on the system
      - '{_:(?<!/ )}No active port{|s} {found|on}'
      - No actives ports was found
      - Not enough ports are in active state
      - 'user specified port {port}: fail to{| }query or not ACTIVE'
      - ': could not find active port{$}'
    role: error
    fields: {tag: mvapich-no-port}
    causes: {sm-missing: 35, link-down: 30, wrong-device: 20}
    says: MPI found no active port
    next: ibstat
    source: >-
      MVAPICH2 1.7 mrail/src/gen2/rdma_iba_priv.c, ring_startup.c; MVAPICH 1.2 mpid/ch_gen2, ch_hybrid; the first form
      is later, and recalled
    example:
      - '[rdma_open_hca] No active HCAs found on the system!!!'
      - '[0:node1] Abort: No actives ports was found, aborting'
      - 'rdma_iba_hca_init(879): Not enough ports are in active stateneeded active ports 1'
      - 'rdma_iba_hca_init(893): user specified port 2: fail toquery or not ACTIVE'
      - 'rdma_setup_startup_ring(398): could not find active port'

  - match:
      - Failed to modify QP to {state}{$}
      - Could not modify qp to {state}
    fields: {call: modify_qp}
    source: MVAPICH 1.2 mpid/ch_gen2/viainit.c; the second form is recalled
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
    source: MVAPICH2 1.7 mrail/src/gen2/rdma_iba_priv.c
    example: QLogic IB card detected in system

  - match:
      - rdma_cm{*}{mv2.conf|Unable to get local ip}
      - Not enough interfaces (ip addresses) specified in /etc/mv2.conf
      - Error opening file "/etc/mv2.conf"
    role: error
    causes: {ip-config: 60, transport-config: 38}
    says: MVAPICH has no IP address for rdma_cm
    source: MVAPICH2 1.7 common/src/rdma_cm/rdma_cm.c; the first form is recalled
    example: Error opening file "/etc/mv2.conf". Local rdma_cm address required in this file.

  - match:
      - Unexpected End-Of-File on file descriptor
      - Error while reading PMI socket. MPI process died
    role: echo
    fields: {tag: job-ended}
    causes: {not-rdma: 10, peer-died: 7}
    says: A rank exited
    source: MVAPICH2 1.7 src/pm/mpirun/pmi_tree.c
    example: '[node1:mpispawn_0][readline] Unexpected End-Of-File on file descriptor 6. MPI process died?'

  - match: Error in init phase{*}aborting
    role: echo
    causes: {transport-config: 35, memlock-limit: 25}
    source: MVAPICH2 1.7 src/pm/mpirun/mpirun_rsh.c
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
    source: MVAPICH2 1.7 mrail/src/gen2/rdma_iba_priv.c
    example: '[node1:mpi_rank_0][rdma_iba_hca_init] Attributes failed sanity check'

  - match: 'MPI process (rank: {int}, pid: {int}) terminated with signal {9|11|7}'
    role: warning
    fields: {tag: crash}
    causes: {not-rdma: 60, peer-died: 25, middleware-bug: 12}
    says: A rank was killed or crashed
    source: MVAPICH2 1.7 src/pm/mpirun/mpispawn.c
    example: '[node4:mpispawn_1][child_handler] MPI process (rank: 28, pid: 4711) terminated with signal 9 -> abort job'

clues:
  - when: [tag = mvapich-no-port, layer = ethernet, ports.active > 0]
    add: {transport-config: 120, link-layer-mode: 20}
    says: MVAPICH passes over Ethernet ports unless told to use RoCE
    fix: Set MV2_USE_RoCE=1, or MV2_USE_RDMAOE=1 in old releases.
    source: >-
      MVAPICH2 1.7 mrail/src/gen2/rdma_iba_priv.c, which passes over a port without a LID; the later name of the setting
      is recalled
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
