program: Mooncake

signatures:
  - match: 'Process failed for slice {*}local_nic: {device}, peer_nic: {peer}{:|@}{*}): {status}'
    source: Mooncake mooncake-transfer-engine
    example: 'worker_pool.cpp:281] Worker: Process failed for slice (opcode: 1, source_addr: 0x7f10, length: 65536, dest_addr: 0x7f20, local_nic: mlx5_0, peer_nic: 10.0.0.2:12345@mlx5_1, dest_rkey: 4711, retry_cnt: 0): transport retry counter exceeded'

  - match: 'Failed to register memory {hex}: {errno}'
    fields: {call: reg_mr, tag: mooncake-reg}
    source: Mooncake mooncake-transfer-engine
    example: 'rdma_context.cpp:198] Failed to register memory 0x7f1000000000: Bad address [14]'

  - match: 'Failed to modify QP to {state}, check {_:[^:]*}: {errno}'
    fields: {call: modify_qp}
    source: recalled from public reports
    example: '[Handshake] Failed to modify QP to RTR, check mtu, gid, peer lid, peer qp num: Connection timed out [110]'

  - match: 'Failed to create QP: {errno}'
    fields: {call: create_qp}
    source: Mooncake mooncake-transfer-engine
    example: 'rdma_endpoint.cpp:70] Failed to create QP: Cannot allocate memory [12]'

  - match: 'Failed to create completion queue: {errno}'
    fields: {call: create_cq}
    source: Mooncake mooncake-transfer-engine
    example: 'rdma_context.cpp:130] Failed to create completion queue: Cannot allocate memory [12]'

  - match: Received context async event {async} for context {device}
    source: Mooncake mooncake-transfer-engine
    example: 'worker_pool.cpp:390] Worker: Received context async event port error for context mlx5_0'

  - match:
      - No RDMA devices found, check your device installation
      - Topology discovery complete. Found 0 HCAs
    role: warning
    causes: {device-not-exposed: 50, provider-missing: 25, driver-not-loaded: 12, wrong-device: 8}
    says: Mooncake found no RDMA device
    source: Mooncake mooncake-transfer-engine
    example: topology.cpp:60] No RDMA devices found, check your device installation

  - match: 'RdmaTransport: No available RNIC'
    role: warning
    causes: {device-not-exposed: 35, wrong-device: 30, gid-index: 20}
    says: Mooncake could open none of its RDMA devices
    source: Mooncake mooncake-transfer-engine
    example: 'rdma_transport.cpp:460] RdmaTransport: No available RNIC'

  - match: 'No matched device found: {device}'
    role: error
    causes: {wrong-device: 75, device-not-exposed: 20}
    says: Mooncake was given {device}, which this node lacks
    source: Mooncake mooncake-transfer-engine
    example: 'rdma_context.cpp:480] No matched device found: mlx5_9'

  - match:
      - Device {device} port not active
      - Device {device} has no active ports, skipping
    role: warning
    causes: {wrong-device: 55, link-down: 30, sm-missing: 10}
    says: The chosen device {device} has no active port
    source: Mooncake mooncake-transfer-engine
    example: rdma_context.cpp:430] Device mlx5_1 port not active

  - match:
      - No suitable GID found {on|while}
      - GID is NULL, please check your GID index
      - User-specified GID index {*}has no associated network device
    role: error
    causes: {gid-index: 65, device-not-exposed: 20, ip-config: 12}
    says: Mooncake found no usable GID
    why: The port has no IP address in this network namespace, or MC_GID_INDEX is wrong.
    next: 'show_gids  # inside the container'
    source: Mooncake mooncake-transfer-engine
    example: rdma_context.cpp:460] No suitable GID found on mlx5_0/1

  - match: is not accessible for read/write
    role: error
    causes: {device-permission: 50, device-not-exposed: 45}
    says: Mooncake may not open the device node
    source: Mooncake mooncake-transfer-engine
    example: topology.cpp:50] Device /dev/infiniband/uverbs0 is not accessible for read/write

  - match:
      - Failed to retrieve dmabuf for
      - DMA BUF supported required for GPU RDMA
      - Kernel lacks CONFIG_PCI_P2PDMA
    role: error
    facts: {gpu: yes}
    causes: {gpu-direct: 92}
    says: GPU memory cannot be exported for RDMA
    source: Mooncake mooncake-transfer-engine
    example: Failed to retrieve dmabuf for 0x7f10 cuda error=invalid argument

  - match: exceeds device max_mr_size
    role: error
    causes: {resource-exhaustion: 55, verbs-misuse: 25, middleware-bug: 20}
    says: The buffer is larger than the adapter can register at once
    source: Mooncake mooncake-transfer-engine
    example: Buffer length 8589934592 exceeds device max_mr_size 2147483648

  - match:
      - 'SocketHandShakePlugin: {connect()|failed to get IP address of peer|bind}'
      - not valid LAN address found
    role: error
    causes: {ip-config: 58, peer-died: 32}
    says: Mooncake's TCP handshake cannot reach the peer
    why: The peer advertised the wrong address, or has exited.
    source: Mooncake mooncake-transfer-engine
    example: 'SocketHandShakePlugin: connect()10.0.0.2:12001: Connection refused [111]'

  - match:
      - Peer NIC {word} not found in
      - Rejected handshake request by peer
    role: warning
    causes: {wrong-device: 45, transport-config: 25, middleware-bug: 20}
    says: The peer does not have the adapter that Mooncake chose
    source: Mooncake mooncake-transfer-engine
    example: Peer NIC mlx5_4 not found in 10.0.0.2:12001

  - match:
      - Memory region not registered by any active device
      - does not support overlapped memory region
      - Address {hex} {rkey|lkey} not found for
    role: warning
    causes: {verbs-misuse: 45, middleware-bug: 25, gpu-direct: 20}
    says: A transfer names memory that is not registered
    source: Mooncake mooncake-transfer-engine
    example: 'Memory region not registered by any active device(s): 0x7f10'

  - match:
      - 'Worker: Cannot make connection for endpoint'
      - Cannot get target segment description
      - remote mooncake session {*}is not alive
      - KVTransferError
    role: echo
    causes: {peer-died: 35, ip-config: 25, gid-index: 15}
    source: Mooncake mooncake-transfer-engine
    example: 'worker_pool.cpp:230] Worker: Cannot make connection for endpoint: 10.0.0.2:12001@mlx5_0'
