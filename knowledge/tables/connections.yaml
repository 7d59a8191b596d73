# rdma_cm: its events, reject codes and calls.
meanings:
  - when: [cm = ADDR_ERROR]
    causes: {ip-config: 62, wrong-device: 12, device-not-exposed: 7, gid-index: 5, driver-not-loaded: 4, peer-died: 3,
             link-down: 2, sm-missing: 2, pkey: 1}
    says: The address of {peer:the peer} does not resolve to an RDMA port
    why: >-
      rdma_cm needs a route to it through an interface of an RDMA device, and an answer to ARP. Nothing was sent over
      RDMA.
    next: 'ip route get {peer:PEER}  # the interface must be one that `rdma link` or ibdev2netdev lists'
    source: Linux drivers/infiniband/core/cma.c addr_handler
    example: 'cma event RDMA_CM_EVENT_ADDR_ERROR, error -19'
    expect: ip-config
  - when: [cm = ROUTE_ERROR]
    causes: {sm-missing: 40, pkey: 14, sm-config: 13, ip-config: 10, peer-died: 8, congestion: 6, link-down: 3}
    says: The subnet manager gave no path to {peer:the peer}
    why: The address resolved, and the path query to the subnet administrator then failed or timed out.
    source: Linux drivers/infiniband/core/cma.c cma_query_handler
    example: 'cma event RDMA_CM_EVENT_ROUTE_ERROR, error -110'
    expect: sm-missing
  - when: [cm = ROUTE_ERROR, layer = ethernet]
    causes: {ip-config: 55, gid-index: 20, mtu-mismatch: 8, link-down: 6}
    says: There is no usable RoCE route to {peer:the peer}
    source: Linux drivers/infiniband/core/cma.c cma_resolve_iboe_route
    example: 'rxe0: cma event RDMA_CM_EVENT_ROUTE_ERROR'
  - when: [cm = UNREACHABLE]
    causes: {ip-config: 33, peer-died: 20, gid-index: 12, link-errors: 9, pkey: 6, wrong-device: 5, congestion: 4,
             roce-lossless: 3, link-down: 2}
    says: Connection requests to {peer:the peer} got no answer
    why: The address resolved, but no RDMA packet came back. A firewall on UDP 4791 does this, and so does a dead peer.
    next: 'ibdoctor probe {peer:PEER}  # with ibdoctor probe --listen running there'
    source: Linux drivers/infiniband/core/cma.c cma_ib_handler
    example: 'cma event RDMA_CM_EVENT_UNREACHABLE, error -110'
  - when: [cm = CONNECT_ERROR]
    causes: {ip-config: 25, verbs-misuse: 22, peer-died: 16, gid-index: 12, resource-exhaustion: 8, mtu-mismatch: 6}
    says: The connection failed on this side while it was being set up
    source: Linux drivers/infiniband/core/cma.c cma_rep_recv
    example: 'cma event RDMA_CM_EVENT_CONNECT_ERROR, error -22'
  - when: [cm = REJECTED]
    causes: {transport-config: 34, peer-died: 24, ip-config: 16, verbs-misuse: 8, resource-exhaustion: 5, gid-index: 4}
    says: '{peer:The peer} refused the connection; nothing may be listening there for RDMA'
    not: 'the path: the refusal came back.'
    source: Linux include/rdma/ib_cm.h
    example: 'unexpected event RDMA_CM_EVENT_REJECTED'
  - when: [cm = REJECTED, reject = 8|-111]
    causes: {transport-config: 46, peer-died: 26, ip-config: 20, wrong-device: 4}
    says: Nothing listens for RDMA on that address and port of {peer:the peer}
    why: The peer's kernel refused the request. Its service is not running, or listens only on TCP or another address.
    not: 'the path: the refusal came back.'
    next: 'rdma resource show cm_id  # on the peer: look for LISTEN on that port'
    fix: Start the service with its RDMA transport on, and connect to the address and port on which it listens.
    source: Linux include/rdma/ib_cm.h, IB_CM_REJ_INVALID_SERVICE_ID
    example: 'cma event RDMA_CM_EVENT_REJECTED, error 8'
    expect: transport-config
  - when: [cm = REJECTED, reject = 28]
    causes: {transport-config: 42, verbs-misuse: 15, resource-exhaustion: 13, memlock-limit: 8, middleware-bug: 8, peer-died: 8}
    says: The program on {peer:the peer} refused the connection
    why: It got the request and turned it down, or failed while setting up its side. Its log has the reason.
    not: 'the path: the refusal came back.'
    source: Linux include/rdma/ib_cm.h, IB_CM_REJ_CONSUMER_DEFINED
    example: 'cma event RDMA_CM_EVENT_REJECTED, error 28'
  - when: [cm = REJECTED, reject = 10|6]
    causes: {peer-died: 55, duplicate-address: 18, middleware-bug: 10}
    says: One end still remembers a connection that the other has lost
    source: Linux include/rdma/ib_cm.h, IB_CM_REJ_STALE_CONN
    example: 'cma event RDMA_CM_EVENT_REJECTED, error 10'
  - when: [cm = REJECTED, reject = 1|3|27]
    causes: {resource-exhaustion: 60, verbs-misuse: 25}
    says: '{peer:The peer} has no resources for this connection'
    source: Linux include/rdma/ib_cm.h
    example: 'cma event RDMA_CM_EVENT_REJECTED, error 3'
  - when: [cm = REJECTED, reject = 4]
    causes: {congestion: 35, peer-died: 30, link-errors: 20}
    says: The peer gave up waiting for this side's answer
    source: Linux include/rdma/ib_cm.h, IB_CM_REJ_TIMEOUT
    example: 'cma event RDMA_CM_EVENT_REJECTED, error 4'
  - when: [cm = REJECTED, reject = 12|13]
    causes: {gid-index: 55, ip-config: 20, sm-config: 10}
    says: The peer does not own the GID or LID in the request
    source: Linux include/rdma/ib_cm.h, IB_CM_REJ_INVALID_GID
    example: 'cma event RDMA_CM_EVENT_REJECTED, error 12'
  - when: [cm = REJECTED, reject = 26]
    causes: {mtu-mismatch: 92}
    says: The peer cannot use the path MTU that was asked for
    source: Linux include/rdma/ib_cm.h, IB_CM_REJ_INVALID_MTU
    example: 'cma event RDMA_CM_EVENT_REJECTED, error 26'
    expect: mtu-mismatch
  - when: [cm = DEVICE_REMOVAL]
    causes: {firmware-fault: 45, driver-not-loaded: 35, vf-config: 6}
    says: The adapter was removed under a live connection
    why: It was reset after a fault, or its driver was unloaded.
    source: rdma_get_cm_event(3)
    example: 'got RDMA_CM_EVENT_DEVICE_REMOVAL'
  - when: [cm = MULTICAST_ERROR]
    causes: {sm-config: 40, sm-missing: 25, pkey: 15, mtu-mismatch: 8}
    says: A multicast group could not be joined
    source: rdma_get_cm_event(3)
    example: 'got RDMA_CM_EVENT_MULTICAST_ERROR'
  - when: [cm = ADDR_CHANGE]
    role: warning
    causes: {ip-config: 50, link-down: 30}
    says: The interface under a connection changed, as when a bond fails over
    source: rdma_get_cm_event(3)
    example: 'got RDMA_CM_EVENT_ADDR_CHANGE'
  - when: [cm = DISCONNECTED|TIMEWAIT_EXIT, 'message ~ unexpected|error|fail|expected']
    role: echo
    causes: {peer-died: 72, link-errors: 10, verbs-misuse: 8}
    says: The peer closed the connection
    source: rdma_get_cm_event(3)
    example: 'unexpected event RDMA_CM_EVENT_DISCONNECTED'
  # A failure may name the event that did not come.
  - when: [cm = ADDR_RESOLVED|ROUTE_RESOLVED, 'message ~ assert|\bfail(ed|ure)?\b|timed? ?out\b(?! ?[:=]? ?\d)',
           'message ~ (for|get|receive|expected|[=!]=) ?[\w:]*RDMA_CM_EVENT_']
    role: echo
    causes: {ip-config: 50, wrong-device: 16, sm-missing: 10, gid-index: 8}
    says: rdma_cm found no way to the peer, and the program does not say why
    next: 'rping -c -a PEER -C 1  # it prints the event that comes instead'
    source: rdma_get_cm_event(3)
    example:
      - 'error: timed out waiting for RDMA_CM_EVENT_ADDR_RESOLVED'
      - "app: cm.c:40: connect: Assertion `event->event==RDMA_CM_EVENT_ROUTE_RESOLVED' failed."
    expect: ip-config
  - when: [cm = ESTABLISHED, 'message ~ assert|\bfail(ed|ure)?\b|timed? ?out\b(?! ?[:=]? ?\d)',
           'message ~ (for|get|receive|expected|[=!]=) ?[\w:]*RDMA_CM_EVENT_']
    role: echo
    causes: {transport-config: 30, ip-config: 25, peer-died: 22, verbs-misuse: 10}
    says: The connection was not established, and the program does not say why
    why: Most often nothing listens at that address and port, or the listener refused.
    next: 'rdma resource show cm_id  # on the peer: is there a LISTEN on that port?'
    source: rdma_get_cm_event(3)
    example: 'ERROR: failed to get RDMA_CM_EVENT_ESTABLISHED'
    expect: transport-config
  - when: [cm = ADDR_RESOLVED|ROUTE_RESOLVED|CONNECT_REQUEST|CONNECT_RESPONSE|ESTABLISHED|DISCONNECTED|MULTICAST_JOIN|TIMEWAIT_EXIT]
    role: fact
    source: rdma_get_cm_event(3)
    example: ['got RDMA_CM_EVENT_ESTABLISHED', 'waiting for RDMA_CM_EVENT_ADDR_RESOLVED, timeout 2000 ms']
    expect: ok

  - when: [call = create_event_channel|create_id]
    causes: {driver-not-loaded: 46, device-not-exposed: 28, provider-missing: 14, device-permission: 4, stack-mismatch: 3}
    says: rdma_cm is not available
    why: librdmacm needs /dev/infiniband/rdma_cm, which the rdma_ucm module makes, and at least one usable device.
    next: 'ls -l /dev/infiniband/rdma_cm; ibv_devices'
    fix: Load rdma_ucm and the adapter's driver. In a container, pass /dev/infiniband in.
    source: rdma-core librdmacm/cma.c ucma_init
    example: 'rdma_create_event_channel failed: No such device'
    expect: driver-not-loaded
  - when: [call = create_event_channel|create_id, errno = EACCES|EPERM]
    causes: {device-permission: 55, credential-change: 25, device-not-exposed: 8, security-policy: 8}
    says: This process may not use /dev/infiniband/rdma_cm
    source: Linux drivers/infiniband/core/ucma.c
    example: 'rdma_create_id: Permission denied'
  - when: [call = bind_addr|listen]
    causes: {ip-config: 58, wrong-device: 12, device-not-exposed: 10, driver-not-loaded: 8, provider-missing: 4, gid-index: 3}
    says: The address to listen on does not belong to an RDMA port
    why: rdma_cm binds only to an address of an IPoIB, RoCE or iWARP interface whose device this process can use.
    next: 'rdma link; ip -br addr  # the address must be on one of the listed netdevs'
    source: Linux drivers/infiniband/core/cma.c rdma_bind_addr
    example: 'rdma_bind_addr: No such device'
    expect: ip-config
  - when: [call = bind_addr|listen, errno = EADDRINUSE|EACCES]
    causes: {ip-config: 50, not-rdma: 25, verbs-misuse: 15}
    says: The port to listen on is taken, or is below 1024
    next: rdma resource show cm_id
    fix: Stop the other listener, or choose another port.
    source: Linux drivers/infiniband/core/cma.c cma_use_port
    example: 'rdma_listen: Address already in use'
  - when: [call = resolve_addr|getaddrinfo]
    causes: {ip-config: 62, wrong-device: 10, device-not-exposed: 9, driver-not-loaded: 8, provider-missing: 4, gid-index: 3}
    says: The address of {peer:the peer} does not resolve to an RDMA port
    why: rdma_cm needs a route to it through an interface of an RDMA device.
    next: 'ip route get {peer:PEER}  # the interface must be one that `rdma link` or ibdev2netdev lists'
    source: Linux drivers/infiniband/core/cma.c rdma_resolve_addr
    example: 'rdma_resolve_addr: No such device'
    expect: ip-config
  - when: [call = resolve_route]
    causes: {sm-missing: 32, ip-config: 28, pkey: 10, gid-index: 8, sm-config: 8, verbs-misuse: 6}
    says: No path to {peer:the peer} could be found
    source: Linux drivers/infiniband/core/cma.c rdma_resolve_route
    example: 'rdma_resolve_route failed: Connection timed out'
  - when: [call = connect|accept]
    causes: {ip-config: 28, verbs-misuse: 22, peer-died: 16, transport-config: 12, gid-index: 8, resource-exhaustion: 5}
    says: An rdma_cm connection could not be made
    source: rdma_connect(3)
    example: 'rdma_connect failed: Connection timed out'
  - when: [call = connect, errno = ECONNREFUSED]
    causes: {transport-config: 42, peer-died: 28, ip-config: 22}
    says: Nothing accepts RDMA connections on that address and port
    not: 'the path: the refusal came back.'
    source: rdma-core librdmacm/cma.c ucma_complete
    example: 'rdma_connect: Connection refused'
  - when: [call = connect|accept, errno = EINVAL]
    causes: {verbs-misuse: 55, gid-index: 12, stack-mismatch: 10, ip-config: 8, peer-died: 6}
    says: The connection's parameters or state are not valid
    why: responder_resources or initiator_depth exceeds the device's limit, or the private data is too long.
    source: rdma-core librdmacm/cma.c ucma_valid_param
    example: 'rdma_accept: Invalid argument'
  - when: [call = attach_mcast]
    causes: {sm-config: 35, resource-exhaustion: 20, sm-missing: 15, ip-config: 12, pkey: 8}
    says: A multicast group could not be joined
    source: rdma_join_multicast(3)
    example: 'rdma_join_multicast failed: Invalid argument'
