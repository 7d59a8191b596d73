# Asynchronous events of an adapter, a port or a queue.
meanings:
  - when: [async = DEVICE_FATAL]
    role: fault
    causes: {firmware-fault: 80, pcie-degraded: 14, kernel-regression: 4}
    says: The adapter {device:in use} has failed
    why: The driver found the adapter dead or reset it. Every connection through it is lost.
    next: 'dmesg -T | grep -iE ''health|assert|AER|temp|catas''  # the driver logs the reason'
    source: ibv_get_async_event(3)
    example: 'got event IBV_EVENT_DEVICE_FATAL on mlx5_0'
    expect: firmware-fault
  - when: [async = PORT_ERR]
    role: fault
    causes: {link-errors: 52, link-down: 40, firmware-fault: 4, sm-missing: 2}
    says: The link of {device:a port} went down while in use
    why: The port left the active state. A link that drops and returns has a bad cable, transceiver or switch port.
    next: 'ibdoctor  # on that node; link_downed counts the drops'
    source: ibv_get_async_event(3)
    example: 'got event IBV_EVENT_PORT_ERR on mlx5_0'
    expect: link-errors
  - when: [async = QP_FATAL|WQ_FATAL|SRQ_ERR]
    causes: {verbs-misuse: 28, pcie-acs-iommu: 18, firmware-fault: 18, middleware-bug: 14, peer-died: 10, link-errors: 5}
    says: The adapter put a queue into the error state
    why: It met an error that it could not report as a completion, such as a queue in memory that it cannot reach.
    source: ibv_get_async_event(3)
    example: 'async event IBV_EVENT_QP_FATAL'
  - when: [async = QP_ACCESS_ERR]
    causes: {verbs-misuse: 48, middleware-bug: 24, peer-died: 10, pcie-acs-iommu: 10}
    says: A peer tried to access memory here with a key or address that is not valid
    not: a cable or a switch.
    source: ibv_get_async_event(3)
    example: 'async event IBV_EVENT_QP_ACCESS_ERR'
  - when: [async = QP_REQ_ERR]
    causes: {verbs-misuse: 45, mtu-mismatch: 24, middleware-bug: 18}
    says: A peer sent a request that this queue pair does not accept
    source: ibv_get_async_event(3)
    example: 'async event IBV_EVENT_QP_REQ_ERR'
  - when: [async = CQ_ERR]
    causes: {verbs-misuse: 60, middleware-bug: 22, firmware-fault: 8, pcie-acs-iommu: 5}
    says: A completion queue overran
    why: More completions were outstanding than the queue has entries.
    fix: Make the queue as large as all the work queues that feed it, or poll it more often.
    source: ibv_get_async_event(3)
    example: 'async event IBV_EVENT_CQ_ERR'
    expect: verbs-misuse
  - when: [async = PATH_MIG_ERR|PATH_MIG]
    role: warning
    causes: {link-errors: 50, link-down: 35}
    says: A connection's primary path failed
    source: ibv_get_async_event(3)
    example: 'async event IBV_EVENT_PATH_MIG_ERR'
  - when: [async = LID_CHANGE]
    role: warning
    causes: {sm-conflict: 42, sm-config: 30, link-errors: 12}
    says: The subnet manager gave {device:a port} another LID
    why: Connections that use the old LID are lost. A second manager, or one that lost its LID cache, does this.
    source: ibv_get_async_event(3)
    example: 'async event IBV_EVENT_LID_CHANGE'
  - when: [async = PKEY_CHANGE|SM_CHANGE|CLIENT_REREGISTER|GID_CHANGE]
    role: harmless
    says: The subnet manager or an address changed, which by itself breaks nothing
    source: ibv_get_async_event(3)
    example: 'async event IBV_EVENT_CLIENT_REREGISTER'
    expect: ok
  - when: [async = PORT_ACTIVE|COMM_EST|SQ_DRAINED|SRQ_LIMIT_REACHED|QP_LAST_WQE_REACHED]
    role: fact
    source: ibv_get_async_event(3)
    example: 'async event IBV_EVENT_PORT_ACTIVE'
    expect: ok

clues:
  - when: ['status = RETRY_EXC_ERR|WR_FLUSH_ERR', seen.async.GID_CHANGE]
    weigh: {gid-index: 3}
    add: {gid-index: 15}
    says: The GID table changed under running connections
    why: When an address is added or removed, the entries move, and a queue pair's GID index may then name another.
    source: Linux drivers/infiniband/core/roce_gid_mgmt.c
    example: |
      async event IBV_EVENT_GID_CHANGE
      completion status IBV_WC_RETRY_EXC_ERR
    expect: gid-index
  - when: [async = PORT_ERR, '!seen.async.PORT_ACTIVE', device.state = down]
    weigh: {link-down: 6}
    source: a port that stays down has lost its link
    example: |
      got event IBV_EVENT_PORT_ERR on mlx5_0
      mlx5_0 port 1 ==> ib0 (Down)
      hca_id: mlx5_0
        port: 1
          state: PORT_DOWN (1)
    expect: link-down
  - when: [async = PORT_ERR, seen.async.PORT_ACTIVE]
    weigh: {link-errors: 4}
    says: The link of {device:a port} dropped and came back
    source: a link that returns by itself is flapping
    example: |
      got event IBV_EVENT_PORT_ERR on mlx5_0
      got event IBV_EVENT_PORT_ACTIVE on mlx5_0
    expect: link-errors
