# Other facts that tell why Open MPI's openib transport failed.
clues:
  - when: [tag = openib-locked, limit.memlock = unlimited, '!openmpi.memlock']
    weigh: {module-option: 8, resource-exhaustion: 5}
    source: Open MPI 4.1 opal/mca/btl/openib/help-mpi-btl-openib.txt
    example: |
      The OpenFabrics (openib) BTL failed to initialize while trying to
      Memlock limit: unlimited

  - when: [openmpi.memlock < 1073741824, program = Open MPI]
    weigh: {memlock-limit: 10}
    says: The ranks may lock only {openmpi.memlock} bytes
    source: Open MPI 4.1 opal/mca/btl/openib/help-mpi-btl-openib.txt
    example: |
      The OpenFabrics (openib) BTL failed to initialize while trying to
      Memlock limit: 65536

  - when: [tag = openib-locked, openmpi.queue-failed, errno != ENOMEM]
    add: {stack-mismatch: 40, transport-config: 30, middleware-bug: 12}
    weigh: {stack-mismatch: 1.1, memlock-limit: 0.05}
    says: The adapter refused a queue that Open MPI asked for
    why: The verbs library and driver come from different stacks, or the device has no shared receive queues.
    next: 'ibv_srq_pingpong  # between two nodes; if it fails too, the fault is below MPI'
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: |
      The OpenFabrics (openib) BTL failed to initialize while trying to
      create an internal queue.  This typically indicates a failed
        Error:       Invalid argument (errno=22)
    expect: stack-mismatch

  - when: [tag = openib-no-cpc, 'name ~ rdmacm', layer = ethernet]
    weigh: {ip-config: 2.5}
    source: rdmacm was tried, and passes over a port without an IP address
    example: |
      link rxe0/1 state ACTIVE physical_state LINK_UP netdev eth0
      No OpenFabrics connection schemes reported that they were able to be
        CPCs attempted:       rdmacm, udcm

  - when: [tag = openib-no-cpc, openmpi.no-address]
    weigh: {ip-config: 8}
    says: The port has no IP address, which rdmacm needs
    next: ibdev2netdev; ip -br addr
    source: Open MPI 4.1 btl_openib_connect_rdmacm.c
    example: |
      [node1:04711] openib BTL: rdmacm IP address not found on port
      No OpenFabrics connection schemes reported that they were able to be
    expect: ip-config

  - when: [tag = ompi-setup, errno = ENOMEM]
    add: {memlock-limit: 40}
    weigh: {memlock-limit: 2.5}
    says: Open MPI could not pin memory while it opened the adapter
    next: 'mpirun bash -c ''ulimit -l''  # the limit that the ranks really get'
    source: the kernel gives ENOMEM when pinned pages would pass the limit
    example: |
      Open MPI failed an OFI Libfabric library call (fi_enable).  This is highly
        Error: Cannot allocate memory (12)
    expect: memlock-limit

  - when: [tag = ompi-setup, errno = EINVAL|ENOSYS|EOPNOTSUPP]
    weigh: {memlock-limit: 0.05}
    add: {transport-config: 20, stack-mismatch: 18, middleware-bug: 15}
    source: the memory limit gives other errors than these
    example: |
      Failed to create a queue pair (QP):
      Error:    Invalid argument

  - when: [program = Open MPI, status = RETRY_EXC_ERR, seen.tag.openib-subnets]
    weigh: {wrong-device: 4}
    add: {sm-config: 12}
    says: Open MPI may have paired ports that are on separate fabrics
    why: They share the default subnet prefix, so it takes them all to reach each other.
    fix: Give each fabric its own subnet_prefix in opensm.conf, or name one port with --mca btl_openib_if_include.
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: |
      default subnet GID prefix was detected on more than one of these
      The InfiniBand retry count between two MPI processes has been
    expect: wrong-device

  - when: [seen.tag.forked, status = LOC_PROT_ERR|LOC_QP_OP_ERR|LOC_LEN_ERR|REM_ACCESS_ERR]
    add: {fork-unsafe: 70}
    says: A rank forked, and its registered memory then went bad
    source: ibv_fork_init(3)
    example: |
      "fork()" system call to create a child process.  Open MPI is currently
      error polling LP CQ with status LOCAL PROTOCOL ERROR status number 4 for wr_id 1c00 opcode 0
    expect: fork-unsafe

  - when: [tag = openib-query, message ~ errno says Success]
    weigh: {middleware-bug: 2}
    says: Open MPI's openib transport queries the adapter in a way that this MLNX_OFED refuses
    fix: Upgrade to Open MPI 3.0.4, 3.1.4 or later, or run with --mca btl ^openib and UCX.
    source: Open MPI changelog of 3.0.4 and 3.1.4
    example: '[node1][[4711,1],0][btl_openib_component.c:1670:init_one_device] error obtaining device attributes for mlx5_0 errno says Success'
    expect: middleware-bug

  - when: [tag = openib-locked, openmpi.queue-failed, errno = ENOSYS|EOPNOTSUPP]
    weigh: {transport-config: 4}
    says: Open MPI asked for a shared receive queue, which this adapter does not have
    fix: Give btl_openib_receive_queues only per-peer (P) queues.
    source: Open MPI 4.1 help-mpi-btl-openib.txt
    example: |
      The OpenFabrics (openib) BTL failed to initialize while trying to
      create an internal queue.  This typically indicates a failed
        Error:       Function not implemented (errno=38)
    expect: transport-config
