program: Mooncake

signatures:
  - match: 'Process failed for slice {*}local_nic: {device}, peer_nic: {peer}{:|@}{*}): {status}'
    source: Mooncake transfer engine, rdma_context.cpp and worker_pool.cpp
    example: 'worker_pool.cpp:281] Worker: Process failed for slice (opcode: 1, source_addr: 0x7f10, length: 65536, dest_addr: 0x7f20, local_nic: mlx5_0, peer_nic: 10.0.0.2:12345@mlx5_1, dest_rkey: 4711, retry_cnt: 0): transport retry counter exceeded'

  - match: 'Failed to register memory {hex}: {errno}'
    fields: {call: reg_mr, tag: mooncake-reg}
    source: Mooncake transfer engine, src
    example: 'rdma_context.cpp:198] Failed to register memory 0x7f1000000000: Bad address [14]'

  - match: 'Failed to modify QP to {state}, check {*}: {errno}{_:(?: \[\d+\])?}{$}'
    fields: {call: modify_qp}
    source: Mooncake transfer engine, rdma_endpoint.cpp
    example:
      - 'E0301 10:00:00.000001 31 rdma_endpoint.cpp:380] [Handshake] Failed to modify QP to RTR, check mtu, gid, peer lid, peer qp num: Connection timed out [110]'
      - 'E0301 10:00:00.000001 31 rdma_endpoint.cpp:980] [Handshake] Failed to modify QP to RTR, check mtu, gid, peer lid, peer qp num: local=10.0.0.1:12001@mlx5_0, peer=10.0.0.2:12001@mlx5_0, qp_index=0, path_mtu=5, port_num=1: Invalid argument'

  - match: 'RDMA device: {device}, LID: 0, GID: (GID_Index {int}) {_:fe:80|00:00:00:00:00:00:00:00:00:00:00:00}'
    role: fact
    facts: {link_layer: ethernet, mooncake.local-gid: '{device}'}
    source: Mooncake transfer engine, rdma_context.cpp; only InfiniBand ports have a LID
    example: 'I0301 10:00:00.000001 31 rdma_context.cpp:125] RDMA device: mlx5_0, LID: 0, GID: (GID_Index 1) fe:80:00:00:00:00:00:00:02:00:00:ff:fe:00:00:01'

  - match: 'RDMA device: {device}, LID: 0, GID: (GID_Index {int}) 00:00:00:00:00:00:00:00:00:00:ff:ff'
    role: fact
    facts: {link_layer: ethernet, mooncake.ipv4-gid: '{device}'}
    source: Mooncake transfer engine, rdma_context.cpp; only InfiniBand ports have a LID
    example: 'I0301 10:00:00.000001 31 rdma_context.cpp:125] RDMA device: mlx5_0, LID: 0, GID: (GID_Index 3) 00:00:00:00:00:00:00:00:00:00:ff:ff:0a:00:00:01'

  - match: 'RDMA device: {device}, LID: {_:[1-9]\d*}, GID: (GID_Index'
    role: fact
    facts: {link_layer: infiniband, mooncake.infiniband: '{device}'}
    source: Mooncake transfer engine, rdma_context.cpp
    example: 'I0301 10:00:00.000001 31 rdma_context.cpp:125] RDMA device: mlx5_0, LID: 12, GID: (GID_Index 0) fe:80:00:00:00:00:00:00:02:00:00:ff:fe:00:00:01'

  - match: 'Failed to open device {device} on port {int} with GID {text}'
    role: warning
    causes: {gid-index: 38, wrong-device: 32, device-not-exposed: 22}
    says: Mooncake cannot use {device}
    why: Its port is down, it has no usable GID, or it was not given to this container.
    source: Mooncake transfer engine, rdma_context.cpp
    example: 'E0301 10:00:00.000001 31 rdma_context.cpp:66] Failed to open device mlx5_2 on port 1 with GID 3'

  - match: 'Device {device} path {word} does not exist'
    role: warning
    causes: {device-not-exposed: 76, driver-not-loaded: 16}
    says: '{device} has no node in /dev/infiniband here'
    source: Mooncake transfer engine, topology.cpp
    example: 'W0301 10:00:00.000001 31 topology.cpp:55] Device mlx5_0 path /dev/infiniband/uverbs0 does not exist'

  - match: 'RDMA context setup failed: fork compatibility'
    fields: {call: fork_init}
    source: Mooncake transfer engine, rdma_context.cpp
    example: 'E0301 10:00:00.000001 31 rdma_context.cpp:50] RDMA context setup failed: fork compatibility: Invalid argument [22]'

  - match: 'Failed to create QP: {errno}'
    fields: {call: create_qp}
    source: Mooncake transfer engine, rdma_endpoint.cpp
    example: 'rdma_endpoint.cpp:70] Failed to create QP: Cannot allocate memory [12]'

  - match: 'Failed to create completion queue: {errno}'
    fields: {call: create_cq}
    source: Mooncake transfer engine, rdma_context.cpp
    example: 'rdma_context.cpp:130] Failed to create completion queue: Cannot allocate memory [12]'

  - match: Received context async event {async} for context {device}
    source: Mooncake transfer engine, rdma_context.cpp and worker_pool.cpp
    example: 'worker_pool.cpp:390] Worker: Received context async event port error for context mlx5_0'

  - match:
      - No RDMA devices found, check your device installation
      - Topology discovery complete. Found 0 HCAs
    role: warning
    causes: {device-not-exposed: 50, provider-missing: 25, driver-not-loaded: 12, wrong-device: 8}
    says: Mooncake found no RDMA device
    source: Mooncake transfer engine, topology.cpp and transfer_engine_impl.cpp
    example: topology.cpp:60] No RDMA devices found, check your device installation

  - match:
      - 'RdmaTransport: {No available RNIC|cannot initialize RDMA resources}'
      - Failed to install RDMA transport
      - 'RdmaTransport: missing topology'
    role: echo
    causes: {device-not-exposed: 33, wrong-device: 28, gid-index: 20, provider-missing: 10}
    says: Mooncake could open none of its RDMA devices
    source: Mooncake transfer engine, rdma_transport.cpp and transfer_engine_impl.cpp
    example: 'rdma_transport.cpp:460] RdmaTransport: No available RNIC'

  - match: 'No matched device found: {device}'
    role: error
    causes: {wrong-device: 75, device-not-exposed: 20}
    says: Mooncake was given {device}, which this node lacks
    source: Mooncake transfer engine, rdma_context.cpp and worker_pool.cpp
    example: 'rdma_context.cpp:480] No matched device found: mlx5_9'

  - match:
      - Device {device} port not active
      - Device {device} has no active ports, skipping
    role: warning
    causes: {wrong-device: 55, link-down: 30, sm-missing: 10}
    says: The chosen device {device} has no active port
    source: Mooncake transfer engine, rdma_context.cpp, topology.cpp
    example: rdma_context.cpp:430] Device mlx5_1 port not active

  - match: 'Context is not active: {device}'
    role: echo
    causes: {link-down: 38, link-errors: 30, firmware-fault: 12, peer-died: 10}
    says: Mooncake has stopped using {device}
    why: It does so after a port or device event, or after many failed transfers; the lines above say which.
    source: Mooncake transfer engine, rdma_context.cpp and worker_pool.cpp
    example: 'rdma_context.cpp:716] Context is not active: mlx5_0'

  - match:
      - No suitable GID found {on|while}
      - GID is NULL, please check your GID index
      - User-specified GID index {*}has no associated network device
    role: error
    causes: {gid-index: 65, device-not-exposed: 20, ip-config: 12}
    says: Mooncake found no usable GID
    why: The port has no IP address in this network namespace, or MC_GID_INDEX is wrong.
    next: 'show_gids  # inside the container'
    source: Mooncake transfer engine, rdma_context.cpp
    example: rdma_context.cpp:460] No suitable GID found on mlx5_0/1

  - match: is not accessible for read/write
    role: error
    causes: {device-permission: 50, device-not-exposed: 45}
    says: Mooncake may not open the device node
    source: Mooncake transfer engine, topology.cpp
    example: topology.cpp:50] Device /dev/infiniband/uverbs0 is not accessible for read/write

  - match:
      - Failed to retrieve dmabuf for
      - DMA BUF supported required for GPU RDMA
      - Kernel lacks CONFIG_PCI_P2PDMA
    role: error
    facts: {gpu: yes}
    causes: {gpu-direct: 92}
    says: GPU memory cannot be exported for RDMA
    source: Mooncake transfer engine, rdma_context.cpp
    example: Failed to retrieve dmabuf for 0x7f10 cuda error=invalid argument

  - match: exceeds device max_mr_size
    role: error
    causes: {resource-exhaustion: 55, verbs-misuse: 25, middleware-bug: 20}
    says: The buffer is larger than the adapter can register at once
    source: Mooncake transfer engine, rdma_context.cpp
    example: Buffer length 8589934592 exceeds device max_mr_size 2147483648

  - match:
      - 'SocketHandShakePlugin: {connect()|failed to get IP address of peer|bind}'
      - not valid LAN address found
    role: error
    fields: {tag: mooncake-handshake}
    causes: {ip-config: 58, peer-died: 32}
    says: Mooncake's TCP handshake cannot reach the peer
    why: The peer advertised the wrong address, or has exited.
    source: Mooncake transfer engine, transfer_engine_impl.cpp, transfer_metadata_plugin.cpp
    example: 'SocketHandShakePlugin: connect()10.0.0.2:12001: Connection refused [111]'

  - match:
      - Peer NIC {word} not found in
      - Rejected handshake request by peer
    role: warning
    causes: {wrong-device: 45, transport-config: 25, middleware-bug: 20}
    says: The peer does not have the adapter that Mooncake chose
    source: Mooncake transfer engine, rdma_endpoint.cpp
    example: Peer NIC mlx5_4 not found in 10.0.0.2:12001

  - match:
      - Memory region not registered by any active device
      - does not support overlapped memory region
      - Address {hex} {rkey|lkey} not found for
    role: warning
    causes: {verbs-misuse: 45, middleware-bug: 25, gpu-direct: 20}
    says: A transfer names memory that is not registered
    source: Mooncake transfer engine, src
    example: 'Memory region not registered by any active device(s): 0x7f10'

  - match:
      - 'Worker: Cannot make connection for endpoint'
      - Cannot get target segment description
      - remote mooncake session {*}is not alive
      - KVTransferError
      - 'Worker: Cannot redispatch slice'
    role: echo
    causes: {peer-died: 35, ip-config: 25, gid-index: 15}
    says: A Mooncake transfer failed; the reason is in the lines before, or in the peer's log
    source: Mooncake transfer engine, worker_pool.cpp and rdma_transport.cpp; SGLang's lines are recalled from public reports
    example: 'worker_pool.cpp:230] Worker: Cannot make connection for endpoint: 10.0.0.2:12001@mlx5_0'

  - match: 'RdmaTransport: Failed to register memory: addr'
    role: echo
    causes: {gpu-direct: 45, memlock-limit: 25, resource-exhaustion: 20}
    says: Mooncake could not register a buffer; the reason is in the lines before
    source: Mooncake transfer engine, rdma_transport.cpp
    example: 'rdma_transport.cpp:310] RdmaTransport: Failed to register memory: addr 0x7f1000000000 length 1048576'
    expect: gpu-direct

  - match: Mooncake memory registration failed
    role: echo
    causes: {gpu-direct: 50, memlock-limit: 30, resource-exhaustion: 10}
    says: Mooncake could not register the model's cache
    source: >-
      Mooncake 0.3.12 mooncake-transfer-engine/tests/fault-tolerant/transfer_engine.py, and its design guide's example
    example: 'RuntimeError: Mooncake memory registration failed.'

  - match: 'Failed to allocate new protection domain on device {device}{|: {errno}}'
    fields: {call: alloc_pd}
    source: Mooncake rdma_context.cpp
    example: 'E0301 10:00:00.000001 31 rdma_context.cpp:70] Failed to allocate new protection domain on device mlx5_0: Cannot allocate memory [12]'

  - match: Failed to create completion channel on device {device}
    causes: {resource-exhaustion: 70, device-not-exposed: 10}
    says: Mooncake cannot create a completion channel, as when it is out of file descriptors
    next: ulimit -n
    source: Mooncake rdma_context.cpp
    example: E0301 10:00:00.000001 31 rdma_context.cpp:80] Failed to create completion channel on device mlx5_0

  - match: Ignore value from environment variable MC_{GID_INDEX|IB_PORT|MTU|PKEY_INDEX|IB_TC|IB_SL}
    role: warning
    causes: {transport-config: 60, gid-index: 18}
    says: Mooncake ignored an RDMA setting whose value is out of range
    next: env | grep ^MC_
    source: Mooncake config.cpp
    example: W0301 10:00:00.000001 31 config.cpp:70] Ignore value from environment variable MC_GID_INDEX

  - match:
      - Unsupported transport {word} please rebuild Mooncake
      - MC_FORCE_TCP is set but
      - No HCA detected and neither {*}transport is compiled in
      - Unable to find metadata storage plugin
    causes: {transport-config: 88}
    says: This build of Mooncake lacks the transport or metadata store that was asked for
    source: Mooncake multi_transport.cpp, transfer_engine_impl.cpp, transfer_metadata_plugin.cpp
    example: E0301 10:00:00.000001 31 multi_transport.cpp:250] Unsupported transport nvlink, please rebuild Mooncake

  - match: QP count mismatch in peer and local endpoints
    causes: {transport-config: 80, middleware-bug: 15}
    says: The two ends use different numbers of queue pairs
    fix: Give MC_NUM_QP_PER_EP the same value on both.
    source: Mooncake rdma_endpoint.cpp
    example: E0301 10:00:00.000001 31 rdma_endpoint.cpp:340] [Handshake] QP count mismatch in peer and local endpoints, check MC_MAX_EP_PER_CTX

  - match:
      - '{Etcd|Redis}StoragePlugin: {unable to {connect|set|put}|authentication failed}'
      - Unable to create metadata {storage|handshake} plugin with conn string
      - 'transfer_metadata_plugin.cpp:{int}] {GET|PUT} {word} curl:'
    causes: {not-rdma: 48, ip-config: 42, transport-config: 8}
    says: Mooncake cannot use its metadata server
    why: That is a TCP service (etcd, Redis or HTTP); RDMA has not been tried yet.
    source: Mooncake transfer_metadata_plugin.cpp
    example: 'E0301 10:00:00.000001 31 transfer_metadata_plugin.cpp:370] EtcdStoragePlugin: unable to set mooncake/ram/node1 from 10.0.0.9:2379: context deadline exceeded'

  - match:
      - Failed to retrieve segment descriptor, name
      - 'Invalid argument: received packet mismatch'
      - Invalid peer NIC path
      - Parse peer nic path failed
    role: warning
    causes: {ip-config: 34, transport-config: 28, peer-died: 22, middleware-bug: 12}
    says: The peer is not known under the name that Mooncake was given
    why: Its host name and port must be exactly those that it registered, and it must still be running.
    source: Mooncake transfer_metadata.cpp, rdma_endpoint.cpp
    example: W0301 10:00:00.000001 31 transfer_metadata.cpp:190] Failed to retrieve segment descriptor, name 10.0.0.2:12345

  - match:
      - Corrupted segment descriptor, name
      - Unsupported segment descriptor{,| for register,} name
    role: warning
    causes: {transport-config: 42, device-not-exposed: 22, stack-mismatch: 20}
    says: The peer's segment is for another transport, or lists no usable adapter
    source: Mooncake transfer_metadata.cpp
    example: W0301 10:00:00.000001 31 transfer_metadata.cpp:230] Corrupted segment descriptor, name 10.0.0.2:12345 protocol rdma

  - match:
      - 'RdmaTransport: cannot {start handshake daemon|publish segments}'
      - No valid port found for local TCP service
      - Active handshake RPC failed; resetting endpoint
      - 'SocketHandShakePlugin: failed to send {handshake|metadata|probe} message'
      - Timed out waiting for RDMA ready ACK
    role: echo
    causes: {ip-config: 45, peer-died: 25, not-rdma: 18}
    says: Mooncake's TCP side channel failed
    source: Mooncake rdma_transport.cpp, rdma_endpoint.cpp, transfer_metadata_plugin.cpp
    example: 'E0301 10:00:00.000001 31 rdma_transport.cpp:70] RdmaTransport: cannot start handshake daemon'

  - match:
      - Failed to export dma_buf for addr=
      - Failed to call {cu|hip}MemGetAddressRange for
      - Failed to initialize CUDA driver for RNIC
    facts: {gpu: yes}
    causes: {gpu-direct: 72, not-rdma: 12, middleware-bug: 12}
    says: Mooncake cannot prepare GPU memory for RDMA
    source: Mooncake rdma_context.cpp, rdma_transport.cpp
    example: E0301 10:00:00.000001 31 rdma_transport.cpp:240] Failed to export dma_buf for addr=0x7f1000000000

  - match:
      - '[RDMA] No rkey for MR access'
      - 'RdmaTransport: Exceed the limitation of current batch'
      - Transfer Engine does not support zero length memory region
    causes: {verbs-misuse: 62, middleware-bug: 28}
    says: Mooncake was given a buffer or a batch that it cannot transfer
    source: Mooncake worker_pool.cpp, rdma_transport.cpp, transfer_engine_impl.cpp
    example: 'E0301 10:00:00.000001 31 worker_pool.cpp:120] [RDMA] No rkey for MR access: seg=10.0.0.2:12345 addr=0x7f20 len=65536'

  - match:
      - 'Rail paused: peer='
      - Local-side RDMA failure detected on context
      - 'CQ completion timeout diagnostic: context='
      - 'CQ stuck transfer group: context='
    role: echo
    causes: {peer-died: 26, link-errors: 20, wrong-device: 18, roce-lossless: 16, gid-index: 10}
    says: Mooncake's transfers on one rail fail or do not complete
    source: Mooncake worker_pool.cpp
    example: 'W0301 10:00:00.000001 31 worker_pool.cpp:910] Rail paused: peer=10.0.0.2:12345@mlx5_1 error_count=5 pause_ms=1000'

  - match: 'Failed to query port {port} on {device}: {errno}'
    role: warning
    causes: {wrong-device: 50, stack-mismatch: 22, device-not-exposed: 16}
    says: Port {port} of {device} cannot be queried, and may not exist
    source: Mooncake rdma_context.cpp; brpc prints the same
    example: 'E0301 10:00:00.000001 31 rdma_context.cpp:70] Failed to query port 2 on mlx5_0: Invalid argument [22]'

  - match: Outstanding work requests found, CQ will not
    role: echo
    causes: {peer-died: 35, middleware-bug: 35, ip-config: 12}
    says: Mooncake closed a connection with transfers still in flight
    source: Mooncake mooncake-transfer-engine/src/transport/rdma_transport/rdma_endpoint.cpp
    example: 'W0412 10:00:00.1 4711 rdma_endpoint.cpp:90] Outstanding work requests found, CQ will not be generated'

  - match: Invalid IB devices specified
    causes: {wrong-device: 78, device-not-exposed: 18}
    says: The server was told to use an RDMA device that it does not see
    next: 'ibv_devices  # inside the container'
    source: SGLang, recalled from public reports
    example: "ValueError: Invalid IB devices specified: ['mlx5_8']. Available devices: ['mlx5_0', 'mlx5_1']"

  - match:
      - Protocol '{word} requires -DUSE_
      - transport was requested but is not compiled in
      - Failed to install {EFA|CXI|Ascend} transport
    role: warning
    causes: {transport-config: 66, device-not-exposed: 24}
    says: This build of Mooncake lacks the transport that was asked for, or its devices
    source: Mooncake mooncake-integration/transfer_engine/transfer_engine_py.cpp and src/transfer_engine_impl.cpp
    example: "E0805 07:30:53.785843 37 transfer_engine_py.cpp:60] Protocol 'nvlink' requires -DUSE_MNNVL=ON"

  - match: Ignore value from environment variable {name:MC_\w+}
    fallback: yes
    role: warning
    causes: {transport-config: 62, not-rdma: 30}
    says: Mooncake ignores {name}, whose value is out of range
    source: Mooncake src/config.cpp
    example: 'W0805 07:30:53.785843 37 config.cpp:60] Ignore value from environment variable MC_MAX_WR'

  - match:
      - 'SocketHandShakePlugin: failed to {receive|send} {text}'
      - 'SocketHandShakePlugin: unexpected {handshake|probe} message type'
    fallback: yes
    role: warning
    causes: {ip-config: 36, peer-died: 26, stack-mismatch: 18, not-rdma: 16}
    says: What came to Mooncake's handshake port was not a whole handshake
    why: A health check or proxy talks to that port, the peer hung up, or it runs another release.
    source: Mooncake src/transfer_metadata_plugin.cpp
    example: 'E0805 07:30:53.785843 37 transfer_metadata_plugin.cpp:700] SocketHandShakePlugin: failed to receive handshake message, malformed json format'

  - match:
      - '{Redis|Etcd}StoragePlugin: unable to get {text}'
      - 'http=404 body: metadata not found'
    fallback: yes
    role: echo
    causes: {ip-config: 36, peer-died: 32, not-rdma: 26}
    says: Mooncake's metadata service has no entry for the peer
    why: The peer has ended, or registered under another host name or port.
    source: Mooncake src/transfer_metadata_plugin.cpp
    example: 'E0805 07:30:53.785843 37 transfer_metadata_plugin.cpp:250] GET http://meta:8080/metadata?key=a http=404 body: metadata not found'

clues:
  - when: [program = Mooncake, call = create_qp, errno = ENOMEM, '!limit.memlock']
    weigh: {resource-exhaustion: 3}
    why: Mooncake registers all its memory first, and then makes queue pairs for each new pair of NICs as it runs.
    source: Mooncake mooncake-transfer-engine/src/transport/rdma_transport/rdma_endpoint.cpp
    example: 'E0101 10:00:00.000000 4711 rdma_endpoint.cpp:70] Failed to create QP: Cannot allocate memory [12]'

  - when: [program = Mooncake, status = RETRY_EXC_ERR, 'message ~ local_nic: (?<rail>\w+), peer_nic: \S+@(?!\k<rail>,)']
    weigh: {wrong-device: 3}
    says: Mooncake paired {device} with another rail of the peer, which it may not reach
    fix: Name only ports that reach each other, or set MC_ENABLE_DEST_DEVICE_AFFINITY=1.
    source: Mooncake 0.3.12 docs/source/design/transfer-engine/index.md, on MC_ENABLE_DEST_DEVICE_AFFINITY
    example: 'E0301 10:00:01.000001 31 worker_pool.cpp:281] Worker: Process failed for slice (opcode: 1, source_addr: 0x7f10, length: 65536, dest_addr: 0x7f20, local_nic: mlx5_0, peer_nic: 10.0.0.2:12345@mlx5_1, dest_rkey: 4711, retry_cnt: 0): transport retry counter exceeded'

  - when: [program = Mooncake, mooncake.local-gid]
    weigh: {gid-index: 2.5}
    says: Mooncake chose a link-local or empty GID on {mooncake.local-gid}
    fix: Set MC_GID_INDEX to the RoCE v2 IPv4 entry.
    source: Mooncake transfer engine, rdma_context.cpp
    example: |
      I0301 10:00:00.000001 31 rdma_context.cpp:125] RDMA device: mlx5_0, LID: 0, GID: (GID_Index 1) fe:80:00:00
      E0301 10:00:01.000001 31 worker_pool.cpp:281] Worker: Process failed for slice (opcode: 1, source_addr: 0x7f10, length: 65536, dest_addr: 0x7f20, local_nic: mlx5_0, peer_nic: 10.0.0.2:12345@mlx5_0, dest_rkey: 4711, retry_cnt: 0): transport retry counter exceeded
    expect: gid-index

  - when: [program = Mooncake, mooncake.ipv4-gid, '!mooncake.local-gid']
    weigh: {gid-index: 0.35}
    source: Mooncake transfer engine, rdma_context.cpp
    example: |
      I0301 10:00:00.000001 31 rdma_context.cpp:125] RDMA device: mlx5_0, LID: 0, GID: (GID_Index 1) 00:00:00:00:00:00:00:00:00:00:ff:ff:0a:00:00:01
      E0301 10:00:01.000001 31 worker_pool.cpp:281] Worker: Process failed for slice (opcode: 1, source_addr: 0x7f10, length: 65536, dest_addr: 0x7f20, local_nic: mlx5_0, peer_nic: 10.0.0.2:12345@mlx5_0, dest_rkey: 4711, retry_cnt: 0): transport retry counter exceeded

  - when: [program = Mooncake, mooncake.ipv4-gid, mooncake.infiniband]
    weigh: {wrong-device: 6}
    says: Mooncake is using both InfiniBand ({mooncake.infiniband}) and RoCE ({mooncake.ipv4-gid}) ports
    source: Mooncake transfer engine, topology.cpp, which takes every active port
    example: |
      I0301 10:00:00.000001 31 rdma_context.cpp:125] RDMA device: mlx5_0, LID: 0, GID: (GID_Index 1) 00:00:00:00:00:00:00:00:00:00:ff:ff:0a:00:00:01
      I0301 10:00:00.000001 31 rdma_context.cpp:125] RDMA device: mlx5_1, LID: 7, GID: (GID_Index 1) fe:80
      E0301 10:00:01.000001 31 worker_pool.cpp:281] Worker: Process failed for slice (opcode: 1, source_addr: 0x7f10, length: 65536, dest_addr: 0x7f20, local_nic: mlx5_0, peer_nic: 10.0.0.2:12345@mlx5_0, dest_rkey: 4711, retry_cnt: 0): transport retry counter exceeded
    expect: wrong-device

  - when: [tag = mooncake-reg, 'errno = EFAULT|EINVAL']
    weigh: {gpu-direct: 3, verbs-misuse: 0.6}
    source: Mooncake mostly registers a cache in GPU memory
    example: 'rdma_context.cpp:198] Failed to register memory 0x7f1000000000: Bad address [14]'
    expect: gpu-direct

  - when: [tag = mooncake-handshake, 'message ~ connect\(\)(?!127\.).*refused']
    weigh: {peer-died: 2.2}
    says: Nothing listens at the peer's Mooncake port; it may have exited or restarted
    source: a refusal comes from a host that was reached
    example: |
      SocketHandShakePlugin: connect()10.0.0.2:12001: Connection refused [111]
    expect: peer-died

  - when: [tag = mooncake-reg, errno = EIO]
    add: {resource-exhaustion: 110}
    says: The adapter refused to register more memory
    why: Some adapters cap the total that may be registered, and report it as an I/O error.
    next: ibv_devinfo -v | grep max_mr_size; dmesg | tail
    source: Mooncake docs/source/troubleshooting/troubleshooting.md
    example: 'E0412 10:00:00.1 4711 rdma_context.cpp:198] Failed to register memory 0x7f2a4c000000: Input/output error [5]'
    expect: resource-exhaustion
