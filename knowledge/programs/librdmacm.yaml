program: librdmacm
signatures:
  - match:
      - 'librdmacm: {Warning: |}couldn''t read ABI version'
      - 'librdmacm: {Warning: |}assuming: {int}'
    role: warning
    causes: {driver-not-loaded: 72, device-not-exposed: 10, transport-config: 10}
    says: The rdma_ucm module is not loaded
    why: librdmacm found no rdma_cm entry in sysfs. On a host with no adapter this is only noise.
    next: modprobe rdma_ucm; ls -l /dev/infiniband/rdma_cm
    source: librdmacm src/cma.c (older releases)
    example: ["librdmacm: Warning: couldn't read ABI version.", 'librdmacm: assuming: 4']
  - match:
      - 'unable to get RDMA device list'
      - 'Fatal: no RDMA devices found'
    fields: {tag: no-devices}
    causes: {driver-not-loaded: 52, provider-missing: 16, device-not-exposed: 12, transport-config: 14}
    says: librdmacm found no RDMA device
    why: The verbs modules are not loaded, or this host has no adapter. MPI prints this and goes on over TCP.
    role: warning
    source: librdmacm src/cma.c (older releases)
    example:
      - 'librdmacm: Fatal: unable to get RDMA device list'
      - 'librdmacm: Fatal: no RDMA devices found'
  - match: 'unable to open /dev/infiniband/rdma_cm'
    causes: {driver-not-loaded: 50, device-permission: 25, device-not-exposed: 20}
    says: /dev/infiniband/rdma_cm cannot be opened
    why: The node appears when rdma_ucm is loaded, and should have mode 0666.
    source: librdmacm src/cma.c (older releases)
    example: 'CMA: unable to open /dev/infiniband/rdma_cm'
  - match:
      - 'unable to open RDMA device'
      - 'unable to query RDMA device'
    fields: {call: open_device}
    causes: {device-permission: 30, device-not-exposed: 28, stack-mismatch: 25, firmware-fault: 10}
    says: librdmacm could not open an RDMA device
    why: It opens every listed device, so one that is hidden or closed to this user is enough.
    source: librdmacm src/cma.c (older releases)
    example:
      - 'librdmacm: Fatal: unable to open RDMA device'
      - 'librdmacm: Fatal: unable to query RDMA device'
  - match:
      - 'cma event {cm}, error {reject:[0-9]+}'
      - 'event: {cm:RDMA_CM_EVENT_[A-Z_]+}, error: {reject:[0-9]+}'
      - 'cma event {cm}, error {errno:-[0-9]+}'
      - 'event: {cm:RDMA_CM_EVENT_[A-Z_]+}, error: {errno:-[0-9]+}'
    source: rdma-core librdmacm/examples/rping.c
    example:
      - 'cma event RDMA_CM_EVENT_REJECTED, error 8'
      - 'cmatose: event: RDMA_CM_EVENT_REJECTED, error: 8'
      - 'cma event RDMA_CM_EVENT_ADDR_ERROR, error -19'
      - 'udaddy: event: RDMA_CM_EVENT_ADDR_ERROR, error: -110'
  - match:
      - '{server|client} DISCONNECT EVENT...'
      - 'wait for RDMA_READ_ADV state {9|10}'
      - 'cq completion failed status 5{$}'
    role: harmless
    says: rping prints this whenever the other end finishes and disconnects
    fields: {tag: rping-ended}
    source: rdma-core 65 librdmacm/examples/rping.c
    example:
      - 'server DISCONNECT EVENT...'
      - 'wait for RDMA_READ_ADV state 10'
      - 'rping: cq completion failed status 5'
  - match: 'cq completion failed status {status}'
    source: rdma-core librdmacm/examples/rping.c
    example: 'cq completion failed status 12'
  - match:
      - 'waiting for addr/route resolution state'
      - 'wait for CONNECTED state'
      - '{^}connect error -1'
      - 'rping client failed: {int}'
      - 'rping server failed: {int}'
    role: echo
    causes: {ip-config: 55, peer-died: 20, gid-index: 10}
    says: rping could not connect
    fields: {tag: rping-failed}
    source: rdma-core 65 librdmacm/examples/rping.c
    example:
      - 'waiting for addr/route resolution state 1'
      - 'wait for CONNECTED state 4'
      - 'connect error -1'
      - 'rping client failed: 1'
      - 'rping server failed: 1'
  - match: 'cma detected device removal'
    causes: {firmware-fault: 45, driver-not-loaded: 35}
    says: The RDMA device went away during the test
    why: Its driver was unloaded, or reset the adapter.
    source: rdma-core 65 librdmacm/examples/rping.c
    example: 'cma detected device removal!!!!'
  - match: '{cmatose|udaddy|mckey}: {failure getting addr|resolve addr failure}: {errno}'
    fields: {call: resolve_addr}
    source: rdma-core 65 librdmacm/examples/cmatose.c
    example: ['cmatose: failure getting addr: No such device', 'mckey: resolve addr failure: No such device']
  - match: '{cmatose|udaddy|mckey}: {bind address failed|addr bind failure|failure trying to listen}: {errno}'
    fields: {call: bind_addr}
    source: rdma-core 65 librdmacm/examples/cmatose.c
    example: ['cmatose: bind address failed: No such device', 'cmatose: failure trying to listen: Address already in use']
  - match: '{cmatose|udaddy|mckey}: unable to create QP: {errno}'
    fields: {call: create_qp}
    source: rdma-core 65 librdmacm/examples/cmatose.c
    example: 'cmatose: unable to create QP: Invalid argument'
  - match: 'failed to create event channel{: {errno}|}'
    fields: {call: create_event_channel}
    source: rdma-core librdmacm/examples/cmtime.c (older releases)
    example: 'failed to create event channel: No such device'
  - match: 'failure joining'
    causes: {sm-missing: 30, ip-config: 30, sm-config: 20}
    says: The multicast join failed
    why: On InfiniBand the subnet manager must grant the join; on RoCE the address must be on the RDMA interface.
    source: rdma-core 65 librdmacm/examples/mckey.c
    example: 'mckey: failure joining: Invalid argument'
  - match: '{recv_buf|send_buf|rdma_buf|start_buf} reg_mr failed'
    fields: {call: reg_mr}
    source: rdma-core 65 librdmacm/examples/rping.c
    example: 'recv_buf reg_mr failed'
  - match:
      - 'rdma_client: {start|end 0}'
      - 'rdma_server: {start|end 0}'
    role: fact
    source: rdma-core 65 librdmacm/examples/rdma_client.c
    example:
      - 'rdma_client: start'
      - 'rdma_server: start'
  - match:
      - 'rdma_client: end -1'
      - 'rdma_server: end -1'
    role: echo
    causes: {ip-config: 55, peer-died: 20, driver-not-loaded: 15}
    says: The rdma_cm example could not connect
    source: rdma-core 65 librdmacm/examples/rdma_client.c
    example:
      - 'rdma_client: end -1'
      - 'rdma_server: end -1'
  - match: 'cma_event type RDMA_CM_EVENT_{ADDR_RESOLVED|ROUTE_RESOLVED|ESTABLISHED|CONNECT_REQUEST|DISCONNECTED}'
    role: fact
    source: rdma-core 65 librdmacm/examples/rping.c
    example: 'cma_event type RDMA_CM_EVENT_ADDR_RESOLVED cma_id 0x55d0c0 (parent)'
  - match: '{cmatose|udaddy|mckey}: resolve route failed{: {errno}|}'
    fields: {call: resolve_route}
    source: rdma-core 65 librdmacm/examples/cmatose.c
    example: 'cmatose: resolve route failed: Invalid argument'
  - match: '{cmatose|udaddy}: failure {connecting|accepting}{: {errno}|}'
    fields: {call: connect}
    source: rdma-core 65 librdmacm/examples/cmatose.c
    example: 'cmatose: failure connecting: Invalid argument'
  - match: ['{^}data mismatch!', 'Received bogus data, size']
    causes: {kernel-regression: 35, pcie-acs-iommu: 25, transport-config: 15, firmware-fault: 12}
    says: rping's data did not arrive intact
    why: The transfer completed, so the driver or the DMA mapping put the data elsewhere, or the peer is not rping.
    source: rdma-core 65 librdmacm/examples/rping.c
    example: 'Received bogus data, size 0'
  - match: '{^}data transfers complete{$}'
    role: fact
    source: rdma-core 65 librdmacm/examples/cmatose.c
    example: 'data transfers complete'
  - match:
      - 'rdma_getaddrinfo: {Name or service not known|Temporary failure in name}'
      - 'getaddrinfo failed ({*}) - invalid hostname or IP address'
    causes: {ip-config: 85, not-rdma: 10}
    says: The peer's name could not be resolved
    source: rdma-core librdmacm/examples/rdma_client.c and rping.c
    example: 'rdma_getaddrinfo: Name or service not known'
  - match: 'wait for RDMA_WRITE_{ADV|COMPLETE} state {int}'
    role: echo
    causes: {peer-died: 35, mtu-mismatch: 15, gid-index: 15, kernel-regression: 12, ip-config: 10}
    says: The connection ended in the middle of a ping
    source: rdma-core librdmacm/examples/rping.c
    example: 'wait for RDMA_WRITE_ADV state 10'
  - match: '{^}{rsocket failed|rsocket}: {errno}'
    fields: {call: create_id}
    source: rdma-core librdmacm/examples/common.h and rstream.c
    example: 'rsocket failed: No such device'
  - match: '{^}{rbind|rbind failed}: {errno}'
    fields: {call: bind_addr}
    source: rdma-core librdmacm/examples/rstream.c, riostream.c and rcopy.c
    example: 'rbind: Cannot assign requested address'
  - match: '{^}{|async }{rconnect|rconnect failed|rconnect failed }: {errno}'
    causes: {ip-config: 50, peer-died: 22, driver-not-loaded: 10, verbs-misuse: 8}
    says: An rsocket could not connect
    why: The address must be that of the peer's RDMA interface, and the server must listen with rsockets too.
    source: rdma-core librdmacm/examples/rstream.c, riostream.c and rcopy.c
    example: 'rconnect: Connection refused'

clues:
  - when: [tag = rping-failed, seen.tag.rping-ended, 'message ~ server failed']
    role: harmless
    says: rping's server ends like this whenever its client disconnects
    source: rdma-core 65 librdmacm/examples/rping.c
    example: |
      server DISCONNECT EVENT...
      rping server failed: -1
    expect: ok
