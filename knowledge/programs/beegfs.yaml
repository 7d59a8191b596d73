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
  - match: 'Couldn''t create QP (Error: {errno})'
    fields: {call: create_qp}
    source: recalled from public reports
    example: 'beegfs: Couldn''t create QP (Error: -22)'
  - match:
      - 'stale connection retries'
      - 'Detected QP error state'
      - 'Waiting for {recv completion timed out|incomplete send requests failed}'
    role: echo
    causes: {peer-died: 40, link-errors: 35, congestion: 15}
    says: A BeeGFS connection broke
    source: BeeGFS client_module/source/common/net/sock/ibv/IBVSocket.c
    example:
      - 'beegfs: IBVSocket_connectByIP:230: stale connection retries, elapsed = 100'
      - 'IBVSocket.cpp:1500 >> Detected QP error state'
      - 'IBVSocket.cpp:1400 >> Waiting for recv completion timed out'
  - match: 'Connect failed: beegfs-{word}@{peer}:{int} (protocol: RDMA)'
    causes: {ip-config: 40, peer-died: 22, transport-config: 15, stack-mismatch: 10}
    says: BeeGFS could not reach {peer} over RDMA, and tries TCP next
    source: recalled from public reports
    example: 'NodeConn (acquire stream) >> Connect failed: beegfs-storage@10.0.0.2:8003 (protocol: RDMA)'
  - match: 'Connected: beegfs-{word}@{peer}:{int} (protocol: RDMA)'
    role: fact
    source: recalled from public reports
    example: 'NodeConn (acquire stream) >> Connected: beegfs-storage@10.0.0.2:8003 (protocol: RDMA)'
  - match: '(protocol: TCP; fallback route)'
    role: warning
    causes: {transport-config: 40, ip-config: 35, stack-mismatch: 12}
    says: BeeGFS fell back to TCP
    source: recalled from public reports
    example: 'NodeConn (acquire stream) >> Connected: beegfs-storage@10.0.0.2:8003 (protocol: TCP; fallback route)'
  - match:
      - 'Unable to {open|load} libbeegfs_ib'
      - 'libbeegfs_ib.so: cannot open shared object file'
    causes: {provider-missing: 65, transport-config: 30}
    says: BeeGFS's RDMA library is not installed
    fix: Install libbeegfs-ib.
    source: BeeGFS common/source/common/net/sock/RDMASocket.cpp; some forms recalled
    example:
      - 'Main >> Unable to open libbeegfs_ib.so'
      - 'App >> libbeegfs_ib.so: libbeegfs_ib.so: cannot open shared object file'
