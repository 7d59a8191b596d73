program: 3FS

signatures:
  - match: '\{WR: {*}, error: {status}, vendor_error: {vendor}'
    source: 3FS src/common/net/ib/IBSocket.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 IOWorker0:41 IBSocket.cc:560 ERROR] IBSocket [RDMA://10.0.0.2:8000] get failed WC {WR: [SEND], error: transport retry counter exceeded, vendor_error: 129}, closed false'

  - match: IBSocket {*}failed to modify QP to {state}, errno {errno}
    fields: {call: modify_qp}
    source: 3FS src/common/net/ib/IBConnect.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 Proc0:41 IBConnect.cc:690 ERROR] IBSocket [RDMA://10.0.0.2:8000] failed to modify QP to RTR, errno 110, peer mlx5_0'

  - match: IBSocket {*}failed to create QP, errno {errno}
    fields: {call: create_qp}
    source: 3FS src/common/net/ib/IBConnect.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 Proc0:41 IBConnect.cc:610 ERROR] IBSocket [RDMA://10.0.0.2:8000] failed to create QP, errno 22'

  - match: IBSocket {*}failed to create CQ, errno {errno}
    fields: {call: create_cq}
    source: 3FS src/common/net/ib/IBConnect.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 Proc0:41 IBConnect.cc:580 ERROR] IBSocket [RDMA://10.0.0.2:8000] failed to create CQ, errno 12'

  - match: IBDevice {device} failed to reg_mr, addr {*}errno {errno}
    fields: {call: reg_mr}
    source: 3FS src/common/net/ib/IBDevice.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 main:41 IBDevice.cc:560 CRITICAL] IBDevice mlx5_0 failed to reg_mr, addr 0x7f10, length 1073741824, access 7, errno 12'

  - match: Failed to load verbs device list, errno {errno}
    fields: {call: get_device_list}
    source: 3FS src/common/net/ib/IBDevice.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 main:41 IBDevice.cc:230 ERROR] Failed to load verbs device list, errno 38'

  - match: IBDevice failed to open {device}, errno {errno}
    fields: {call: open_device}
    source: 3FS src/common/net/ib/IBDevice.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 main:41 IBDevice.cc:300 ERROR] IBDevice failed to open mlx5_0, errno 13'

  - match:
      - IBManager can't find available device
      - Failed to open all IBDevices
    role: echo
    causes: {device-not-exposed: 34, wrong-device: 30, driver-not-loaded: 16, provider-missing: 14}
    says: 3FS found no RDMA device that it can use
    next: 'ibv_devinfo  # compare with device_filter under [ib_devices]'
    source: 3FS src/common/net/ib/IBDevice.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 main:41 IBDevice.cc:770 ERROR] IBManager can''t find available device!'

  - match: too many ibdevices {int} > kMaxDeviceCnt
    causes: {wrong-device: 55, transport-config: 42}
    says: The host has more adapters than 3FS can use
    fix: List the ones to use in device_filter under [ib_devices].
    source: 3FS src/common/net/ib/IBDevice.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 main:41 IBDevice.cc:270 CRITICAL] too many ibdevices 8 > kMaxDeviceCnt 4, please specify device_filter'

  - match:
      - IBSocket local linklayer {word} != remote linklayer
      - IBSocket {*}peer doesn't have active port
    causes: {wrong-device: 58, link-layer-mode: 20, link-down: 16}
    says: 3FS found no pair of active ports with the same link layer
    source: 3FS src/common/net/ib/IBConnect.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 Proc0:41 IBConnect.cc:670 ERROR] IBSocket local linklayer INFINIBAND != remote linklayer ETHERNET'

  - match: IBSocket {*}failed to {query|connect}, error
    role: echo
    causes: {ip-config: 42, peer-died: 32, not-rdma: 14}
    says: 3FS cannot reach the peer over TCP to set up RDMA
    source: 3FS src/common/net/ib/IBConnect.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 Proc0:41 IBConnect.cc:370 ERROR] IBSocket [RDMA://10.0.0.2:8000] failed to query, error RPC::SendFailed(2003), timeout 5s'

  - match: IBSocket {*}accept timeout, port
    role: warning
    causes: {gid-index: 32, wrong-device: 28, ip-config: 16, peer-died: 14}
    says: A 3FS client connected over TCP, but its first RDMA message never came
    source: 3FS src/common/net/ib/IBSocket.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 IOWorker0:41 IBSocket.cc:700 CRITICAL] IBSocket [RDMA://10.0.0.2:41000] accept timeout, port mlx5_0:1'

  - match:
      - can't set zone by IP, fallback to
      - can't select device by zone, fallback to any zone
      - IfAddr of {*}not found, maybe running in container
      - Failed to load ibdev2netdev, maybe running in container
      - '''s netdev is unknown, maybe running in container'
    role: harmless
    says: 3FS has no network zone for a port, and uses its default
    source: 3FS src/common/net/ib/IBDevice.cc, IBConnect.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 main:41 IBDevice.cc:440 WARNING] IBDevice mlx5_0:1 can''t set zone by IP, fallback to UNKNOWN'

  - match: IBDevice {device}:{port}'s zone is unknown
    causes: {transport-config: 55, ip-config: 40}
    says: No subnet in 3FS's configuration holds the address of {device}
    fix: Add the port's subnet under [ib_devices], or set allow_unknown_zone.
    source: 3FS src/common/net/ib/IBDevice.cc
    example: '[2025-03-01T10:00:00.100000000+08:00 main:41 IBDevice.cc:360 CRITICAL] IBDevice mlx5_0:1''s zone is unknown!!!'
