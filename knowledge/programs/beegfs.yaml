program: BeeGFS
signatures:
  - match: 'Connection error (wc_status: {status}; msg'
    source: BeeGFS client_module/source/common/net/sock/ibv/IBVSocket.c
    example: 'beegfs: IBVSocket_checkConnection: Connection error (wc_status: 12; msg: retries exceeded)'
  - match:
      - 'IBVSocket_connectByIP:{*}rdma_connect failed'
      - 'rdma_connect: timed out'
    causes: {ip-config: 40, peer-died: 25, sm-missing: 12, link-errors: 10}
    says: BeeGFS could not connect over RDMA
    source: BeeGFS client_module/source/common/net/sock/ibv/IBVSocket.c
    example:
      - 'beegfs: IBVSocket_connectByIP:180: rdma_connect failed'
      - 'IBVSocket.cpp:300 >> rdma_connect: timed out'
  - match: 'creation of CommContext failed'
    causes: {resource-exhaustion: 35, module-option: 20, memlock-limit: 20, transport-config: 18}
    says: BeeGFS could not create a connection's queues and buffers
    why: connRDMABufNum and connRDMABufSize set their size.
    source: BeeGFS client_module/source/common/net/sock/ibv/IBVSocket.c
    example: 'beegfs: __IBVSocket_routeResolvedHandler:1200: creation of CommContext failed'
  - match:
      - 'couldn''t create QP{. ErrCode:| (Error:} {errno}'
      - 'Couldn''t create QP. sysErr: {errno}'
    fields: {call: create_qp}
    source: BeeGFS client_module/source/common/net/sock/ibv/IBVSocket.c, common/ib_lib/net/sock/ibvsocket/IBVSocket.cpp
    example:
      - 'beegfs: __IBVSocket_createCommContext:690: couldn''t create QP. ErrCode: -22'
  - match:
      - 'stale connection retries'
      - 'Detected QP error state'
      - 'Waiting for {recv completion timed out|incomplete send requests failed}'
    role: echo
    causes: {peer-died: 40, link-errors: 35, congestion: 15}
    says: A BeeGFS connection broke
    source: BeeGFS client_module/source/common/net/sock/ibv/IBVSocket.c
    example:
      - 'beegfs: IBVSocket_connectByIP:230: Giving up after 128 stale connection retries'
      - 'IBVSocket.cpp:1500 >> Detected QP error state'
      - 'IBVSocket.cpp:1400 >> Waiting for recv completion timed out'
  - match: 'Connect failed: beegfs-{word}@{peer}:{int} (protocol: RDMA)'
    causes: {ip-config: 40, peer-died: 22, transport-config: 15, stack-mismatch: 10}
    says: BeeGFS could not reach {peer} over RDMA, and tries TCP next
    source: BeeGFS common/source/common/nodes/NodeConnPool.cpp
    example: 'NodeConn (acquire stream) >> Connect failed: beegfs-storage@10.0.0.2:8003 (protocol: RDMA)'
  - match: 'Connected: beegfs-{word}@{peer}:{int} (protocol: RDMA)'
    role: fact
    source: BeeGFS common/source/common/nodes/NodeConnPool.cpp
    example: 'NodeConn (acquire stream) >> Connected: beegfs-storage@10.0.0.2:8003 (protocol: RDMA)'
  - match:
      - '(protocol: TCP; fallback route)'
      - 'Connections: TCP: {int} ({word} [fallback route])'
    role: warning
    causes: {transport-config: 40, ip-config: 35, stack-mismatch: 12}
    says: BeeGFS fell back to TCP
    source: BeeGFS common/source/common/nodes/NodeConnPool.cpp
    example: 'NodeConn (acquire stream) >> Connected: beegfs-storage@10.0.0.2:8003 (protocol: TCP; fallback route)'
  - match:
      - 'beegfs_rdma_socket_create called with no rdma support'
      - 'libbeegfs_ib.so: cannot open shared object file'
    causes: {provider-missing: 60, transport-config: 35}
    says: BeeGFS's RDMA library is not installed
    fix: Install libbeegfs-ib.
    source: BeeGFS common/source/common/net/sock/RDMASocket.cpp
    example: 'Main [App] >> beegfs_rdma_socket_create called with no rdma support'
  - match: 'IBVSocket_{word} You should never see this message'
    causes: {transport-config: 80, stack-mismatch: 15}
    says: The BeeGFS client was built without RDMA
    fix: Set the RDMA options in beegfs-client-autobuild.conf, and rebuild the client.
    source: BeeGFS client_module/source/common/net/sock/ibv/No_IBVSocket.c
    example: 'beegfs: IBVSocket_init:33: You should never see this message'
  - match:
      - 'bufSize*bufNum too large'
      - '{bufNum|bufSize} too small!'
    causes: {transport-config: 90}
    says: connRDMABufNum or connRDMABufSize is out of range
    source: BeeGFS common/ib_lib/net/sock/ibvsocket/IBVSocket.cpp
    example: 'Worker1 [IBVSocket.cpp:1010] >> bufSize*bufNum too large! got: 268435456; maximum: 134217728'
  - match: 'Unsafe global rkey not supported on this platform'
    causes: {transport-config: 62, stack-mismatch: 30}
    says: This RDMA stack does not offer the kind of key in connRDMAKeyType
    source: BeeGFS client_module/source/common/net/sock/ibv/IBVSocket.c
    example: 'beegfs: __IBVSocket_createCommContext:560: Unsafe global rkey not supported on this platform.'
  - match: 'sock/ibv/IBV{_:\w*\.[ch]:\d+:\d+}: {fatal |}error:'
    causes: {stack-mismatch: 92}
    says: The BeeGFS client does not build against this RDMA stack
    fix: Point OFED_INCLUDE_PATH in beegfs-client-autobuild.conf at the stack in use, or take a newer BeeGFS.
    source: recalled from public reports
    example: 'source/common/net/sock/ibv/IBVSocket.c:1021:13: error: too few arguments to function ''rdma_reject'''
  - match:
      - 'Connect failed on all available routes'
      - 'Communication error: {Disconnect during|Receive timed out from|Soft disconnect from}'
    role: echo
    causes: {peer-died: 48, ip-config: 22, link-errors: 14, not-rdma: 8}
    says: BeeGFS lost a server
    next: beegfs-ctl --listnodes --nodetype=storage --reachable
    source: BeeGFS common/source/common/nodes/NodeConnPool.cpp and net/sock/StandardSocket.cpp
    example: '(2) Jun10 09:01:16 Worker3 [NodeConn (acquire stream)] >> Connect failed on all available routes: beegfs-storage st4 [ID: 4]'
  - match:
      - 'Listening for RDMA connections: Port'
      - 'Accepted new RDMA connection from'
    role: fact
    source: BeeGFS common/source/common/components/streamlistenerv2/ConnAcceptor.cpp
    example: '(3) Mar01 10:00:00 Main [ConnAccept] >> Listening for RDMA connections: Port 8003'
  - match: 'RDMASocket allocation failed. SysErr: {errno}'
    fields: {call: create_event_channel}
    source: BeeGFS common/ib_lib/RDMASocketImpl.cpp
    example: '(0) Main [App] >> RDMASocket allocation failed. SysErr: No such device'
  - match: 'Remote unreachable event while waiting for ''established'''
    fields: {cm: UNREACHABLE}
    source: BeeGFS common/ib_lib/net/sock/ibvsocket/IBVSocket.cpp
    example: '(1) Worker3 [IBVSocket.cpp:330] >> Remote unreachable event while waiting for ''established''.'
  - match: 'Connect error event while waiting for ''established'''
    fields: {cm: CONNECT_ERROR}
    source: BeeGFS common/ib_lib/net/sock/ibvsocket/IBVSocket.cpp
    example: '(1) Worker3 [IBVSocket.cpp:335] >> Connect error event while waiting for ''established''.'
  - match: ['Bad private data {received|size}', 'flow control packet length mismatch']
    causes: {transport-config: 46, stack-mismatch: 22, middleware-bug: 20}
    says: The other end does not speak this release's RDMA protocol, or uses other buffer settings
    next: 'grep connRDMA /etc/beegfs/*.conf  # on both ends'
    source: BeeGFS client_module/source/common/net/sock/ibv/IBVSocket.c
    example: 'beegfs: mount(4711): __IBVSocket_cmaHandler:1710: bad private data received. len: 56'
  - match: ['Couldn''t prepare {recvBuf|sendBuf|receive buffer list|send buffer list}', 'Couldn''t register control memory']
    causes: {resource-exhaustion: 48, memlock-limit: 26, transport-config: 20}
    says: BeeGFS could not get the buffers of a connection
    why: Each connection pins connRDMABufNum buffers of connRDMABufSize bytes in each direction.
    source: BeeGFS client_module/source/common/net/sock/ibv/IBVSocket.c; common/ib_lib/net/sock/ibvsocket/IBVSocket.cpp
    example: 'beegfs: ls(4711): __IBVSocket_createCommContext:690: couldn''t prepare recvBuf #12'
