# What the state of the host says about any failure on it.
clues:
  - when: ['leading = sm-missing|link-down', ports.down > 0, ports.init = 0, 'message ~ active|down']
    weigh: {link-down: 4, sm-missing: 0.2}
    source: a port with a link and no subnet manager is in Init, not Down
    example: |
      but there are no active ports detected (or Open MPI was unable to use
      link mlx5_0/1 state ACTIVE physical_state LINK_UP
      link mlx5_1/1 state DOWN physical_state POLLING
    expect: link-down
  - when: ['leading = sm-missing|link-down', ports.init > 0]
    weigh: {sm-missing: 3, link-down: 0.3}
    source: a port in Init has a link
    example: |
      but there are no active ports detected (or Open MPI was unable to use
      link mlx5_0/1 state INIT physical_state LINK_UP
    expect: sm-missing
  - when: [leading = sm-missing, ports.init = 0, ports.active > 0, opensm.up = yes]
    weigh: {sm-missing: 0.1}
    source: OpenSM logs SUBNET UP when it has configured the fabric
    example: |
      Sep 02 05:56:30 014593 [AF1DB710] 0x80 -> SUBNET UP
      link mlx5_0/1 state ACTIVE physical_state LINK_UP
      #warn: SM Lid is not configured
  - when: [device.state = down, ports.active > 0]
    weigh: {wrong-device: 8}
    add: {wrong-device: 20}
    says: The program uses {device}, which is down, and another port is active
    source: a port that is down carries nothing
    example: |
      ibv_modify_qp on mlx5_1 failed: Invalid argument
      link mlx5_0/1 state ACTIVE physical_state LINK_UP
      link mlx5_1/1 state DOWN physical_state DISABLED
    expect: wrong-device
  - when: [device.state = absent, devices > 0]
    weigh: {wrong-device: 5}
    says: The program uses {device}, which this host does not have
    source: ibv_devinfo(1)
    example: |
      ibv_query_port on mlx5_3 failed
      $ rdma link
      link mlx5_0/1 state ACTIVE physical_state LINK_UP
    expect: wrong-device
  - when: [container = yes]
    weigh: {device-not-exposed: 3, memlock-limit: 1.5, provider-missing: 1.8, stack-mismatch: 1.3, driver-not-loaded: 0.5}
    source: a container has its own libraries, limits and /dev
    example: |
      Reason: OOMKilled
      ibv_get_device_list failed
  - when: [layer = ethernet]
    weigh: {sm-missing: 0.1, sm-config: 0.1, sm-conflict: 0.1, pkey: 0.3, routing: 0.2, credit-loop: 0.1}
    source: RoCE and iWARP have no subnet manager
    example: 'rdma_resolve_route on rxe0 failed'
  - when: [layer = infiniband]
    weigh: {roce-lossless: 0.05, gid-index: 0.4}
    source: InfiniBand has credit-based flow control, and addresses by LID
    example: |
      completion status IBV_WC_RETRY_EXC_ERR
      hca_id: mlx5_0
        port: 1
          state: PORT_ACTIVE (4)
          link_layer: InfiniBand
  - when: [devices > 0, 'leading = driver-not-loaded|device-not-exposed']
    weigh: {driver-not-loaded: 0.6}
    source: a listed device has a driver, though perhaps not every module above it
    example: |
      ibv_get_device_list failed
      link mlx5_0/1 state ACTIVE physical_state LINK_UP
  - when: ['program = GPFS|NCCL|Open MPI|UCX|Intel MPI|MVAPICH|MPICH|Lustre|BeeGFS|perftest|probe', 'call = modify_qp|create_ah|create_qp|create_cq|create_srq|reg_mr']
    weigh: {verbs-misuse: 0.3}
    source: programs in wide use seldom pass wrong arguments
    example: 'NCCL WARN Call to ibv_create_qp failed with error Invalid argument'
  - when: ['selinux = disabled|permissive']
    weigh: {security-policy: 0.15}
    source: selinux(8)
    example: |
      ibv_modify_qp failed: Permission denied
      $ getenforce
      Disabled
    expect: credential-change
  - when: [pkey.0 = 0x7fff, leading = link-errors|peer-died|congestion|wrong-device|ip-config|gid-index|sm-missing|sm-config]
    add: {pkey: 200}
    says: The port is only a limited member of the default partition
    why: Programs use the first P_Key unless told otherwise, and two limited members cannot talk to each other.
    next: 'grep -v 0x0000 /sys/class/infiniband/*/ports/*/pkeys/*  # at both ends: they must share a key, one as a full member'
    source: OpenSM doc/partition-config.txt
    example: |
      /sys/class/infiniband/mlx5_0/ports/1/pkeys/0:0x7fff
      Failed status transport retry counter exceeded (12) for wr_id 2
    expect: pkey
  - when: [packages.mixed = yes, leading = driver-not-loaded|provider-missing|device-not-exposed|stack-mismatch]
    add: {stack-mismatch: 150}
    says: The verbs libraries come partly from NVIDIA's OFED and partly from the distribution
    fix: Install libibverbs, its providers and librdmacm from one source, and remove the other's.
    source: rdma-core Documentation/versioning.md
    example: |
      libibverbs-41mlnx1-OFED.4.5.0.1.0.45101.x86_64
      rdma-core-22.4-6.el7_9.x86_64
      No IB devices found
    expect: stack-mismatch
