# What watches a node's RDMA adapters: gpud, node_exporter, SuperBench, and NHC's checks of files and interfaces.
program: Node health check

signatures:
  - match: 'check_hw_eth: Ethernet device {ipoib} not detected'
    fields: {tag: no-ipoib}
    causes: {driver-not-loaded: 52, wrong-device: 24, link-layer-mode: 14, firmware-fault: 6}
    says: The health check found no interface {netdev}
    why: ib_ipoib is not loaded, udev gave the interface another name, or the port runs as Ethernet.
    next: ip -br link; lsmod | grep ib_ipoib; ibstat
    source: NHC scripts/lbnl_hw.nhc
    example: 'ERROR:  nhc:  Health check failed:  check_hw_eth:  Ethernet device ib0 not detected.'

  - match: 'Version mismatch between kernel OFED drivers and userspace OFED libraries'
    causes: {driver-not-loaded: 82, stack-mismatch: 14}
    says: The health check found ib_umad not loaded
    why: NHC compares no versions; it says this when /sys/class/infiniband_mad/abi_version is missing.
    next: modprobe ib_umad; dmesg | tail
    source: NHC scripts/lbnl_hw.nhc
    example: 'ERROR:  nhc:  Health check failed:  check_hw_ib:  Version mismatch between kernel OFED drivers and userspace OFED libraries.'

  - match: 'check_file_test: -{c|d|e} {path:/(?:dev|sys/class)/infiniband\S*} returned 1'
    causes: {driver-not-loaded: 68, wrong-device: 14, firmware-fault: 10}
    says: The health check found no {path}
    source: NHC scripts/lbnl_file.nhc
    example: 'ERROR:  nhc:  Health check failed:  check_file_test:  -c /dev/infiniband/uverbs0 returned 1.'

  - match: 'IB system directory /sys/class/infiniband not found'
    causes: {driver-not-loaded: 78, device-not-exposed: 16}
    says: The health check found no RDMA modules loaded
    source: azurehpc-health-checks customTests
    example: 'ERROR:  nhc:  Health check failed:  check_ib:  IB system directory /sys/class/infiniband not found. FaultCode: NHCNA'

  - match: 'port(s) are active and >={int} Gb/s, expect >='
    fields: {tag: gpud-ports}
    causes: {link-down: 40, link-degraded: 28, driver-not-loaded: 14, firmware-fault: 10}
    says: gpud found fewer ports with a link at full rate than it expects
    next: ibstat | grep -E '^CA|Physical|Rate'
    source: gpud components/accelerator/nvidia/infiniband/check_thresholds.go
    example: 'only 7 port(s) are active and >=400 Gb/s, expect >=8 port(s)'

  - match: 'device(s) down too long: {device}'
    causes: {link-down: 78, link-errors: 12}
    says: gpud saw {device} go down and stay down
    source: gpud components/accelerator/nvidia/infiniband/component.go
    example: 'device(s) down too long: mlx5_4'

  - match: 'device(s) flapping between ACTIVE<>DOWN: {device}'
    causes: {link-errors: 88}
    says: gpud saw the link of {device} go down repeatedly
    source: gpud components/accelerator/nvidia/infiniband/component.go
    example: 'device(s) flapping between ACTIVE<>DOWN: mlx5_4'

  - match: Overheated MLX5 adapter
    causes: {firmware-fault: 64, link-errors: 28}
    says: gpud saw the driver report an overheated cable module
    next: dmesg -T | grep -i 'high temperature'
    fix: Check the airflow over the adapter, then replace the transceiver.
    source: gpud components/accelerator/nvidia/infiniband/kmsg_matcher.go
    example: Overheated MLX5 adapter

  - match: ok; no infiniband port issue
    role: fact
    source: gpud components/accelerator/nvidia/infiniband/component.go
    example: ok; no infiniband port issue

  - match: 'error obtaining InfiniBand class info'
    role: warning
    causes: {middleware-bug: 66, firmware-fault: 14, driver-not-loaded: 8}
    says: node_exporter drops all its InfiniBand metrics because it cannot read one file
    why: Some drivers lack a file that it expects, or refuse to read one for an unused port. RDMA itself may be well.
    next: 'cat FILE  # the one that the message names'
    fix: Update node_exporter, or leave that device out with --collector.infiniband.device-exclude.
    source: node_exporter collector/infiniband_linux.go; procfs sysfs/class_infiniband.go
    example: 'level=error msg="collector failed" name=infiniband err="error obtaining InfiniBand class info: failed to read file \"/sys/class/infiniband/irdma0/board_id\": invalid argument"'

  - match:
      - 'Getting ib devices failure - benchmark'
      - 'Local rank {int} exceeds IB devices'
    causes: {wrong-device: 42, device-not-exposed: 32, driver-not-loaded: 20}
    says: SuperBench found fewer InfiniBand devices than its settings use
    next: 'ibv_devinfo -l  # in its container'
    source: superbenchmark superbench/benchmarks/micro_benchmarks/ib_loopback_performance.py, ib_validation_performance.py
    example: 'Getting ib devices failure - benchmark: ib-loopback, message: list index out of range.'

clues:
  - when: [tag = gpud-ports, 'message ~ physical state (Disabled|Polling)']
    weigh: {link-down: 4}
    says: gpud found too few ports with a link, and names those that have none
    source: gpud components/accelerator/nvidia/infiniband/check_thresholds.go
    example: 'only 7 port(s) are active and >=400 Gb/s, expect >=8 port(s); 1 device(s) physical state Polling (mlx5_4)'
    expect: link-down
