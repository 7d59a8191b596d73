program: Lustre
signatures:
  - match: 'Timed out RDMA with {peer:[0-9.]+}@o2ib{_:[0-9]*}'
    fields: {tag: lnet-timeout}
    facts: {phase: running}
    causes: {peer-died: 36, link-errors: 32, congestion: 16, middleware-bug: 6, roce-lossless: 5}
    says: LNet's transfers to {peer} timed out
    why: 'The connection was up and the peer stopped answering: it went down, or the path loses packets.'
    next: lctl ping {peer}@o2ib; ssh {peer} uptime
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNetError: 42:0:(o2iblnd_cb.c:3442:kiblnd_check_conns()) Timed out RDMA with 10.0.0.2@o2ib (56): c: 0, oc: 0, rc: 8'
  - match:
      - 'Timed out tx: {word} {int} seconds'
      - 'Timed out tx for {peer:[0-9.]+}@o2ib{_:[0-9]*}'
    role: echo
    causes: {peer-died: 38, link-errors: 28, ip-config: 12, congestion: 12}
    says: LNet gave up on messages that were waiting to be sent
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example:
      - 'LNetError: 42:0:(o2iblnd_cb.c:3367:kiblnd_check_txs_locked()) Timed out tx: active_txs, 3 seconds'
      - 'LNet: 42:0:(o2iblnd_cb.c:3413:kiblnd_check_conns()) Timed out tx for 10.0.0.2@o2ib: 5 seconds'
  - match: '{peer:[0-9.]+}@o2ib{_:[0-9]*}: ADDR ERROR {errno}'
    fields: {cm: ADDR_ERROR}
    causes: {ip-config: 52, peer-died: 32, sm-missing: 8}
    says: LNet cannot resolve {peer}
    why: 'No ARP answer came over IPoIB or RoCE: the peer is down, or IP is set up wrongly.'
    next: ping -c3 {peer}
    source: recalled from public reports
    example: 'LNet: 42:0:(o2iblnd_cb.c:3120:kiblnd_cm_callback()) 10.0.0.2@o2ib: ADDR ERROR -110'
  - match: '{peer:[0-9.]+}@o2ib{_:[0-9]*}: ROUTE ERROR {errno}'
    fields: {cm: ROUTE_ERROR}
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNet: 42:0:(o2iblnd_cb.c:3150:kiblnd_cm_callback()) 10.0.0.2@o2ib: ROUTE ERROR -110'
  - match: '{peer:[0-9.]+}@o2ib{_:[0-9]*}: UNREACHABLE {errno}'
    fields: {cm: UNREACHABLE}
    source: Lustre lnet/klnds/kfilnd/kfilnd.h
    example: 'LNet: 42:0:(o2iblnd_cb.c:3170:kiblnd_cm_callback()) 10.0.0.2@o2ib: UNREACHABLE -110'
  - match: '{peer:[0-9.]+}@o2ib{_:[0-9]*}: CONNECT ERROR {errno}'
    fields: {cm: CONNECT_ERROR}
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNet: 42:0:(o2iblnd_cb.c:3180:kiblnd_cm_callback()) 10.0.0.2@o2ib: CONNECT ERROR -22'
  - match: '{peer:[0-9.]+}@o2ib{_:[0-9]*}: REJECTED {reject}'
    fields: {cm: REJECTED}
    source: recalled from public reports
    example: 'LNet: 42:0:(o2iblnd_cb.c:3190:kiblnd_cm_callback()) 10.0.0.2@o2ib: REJECTED 28'
  - match: '{peer:[0-9.]+}@o2ib{_:[0-9]*} rejected: no listener at'
    causes: {peer-died: 72, ip-config: 12, transport-config: 12}
    says: LNet is not running on {peer}
    why: The host answered, but nothing listens on LNet's port.
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNet: 42:0:(o2iblnd_cb.c:2800:kiblnd_rejected()) 10.0.0.2@o2ib rejected: no listener at 987'
  - match:
      - '{peer:[0-9.]+}@o2ib{_:[0-9]*} rejected: consumer defined fatal error'
      - '{peer:[0-9.]+}@o2ib{_:[0-9]*} rejected: o2iblnd fatal error'
      - '{peer:[0-9.]+}@o2ib{_:[0-9]*} rejected: o2iblnd version'
    causes: {transport-config: 60, module-option: 22, ip-config: 10}
    says: '{peer} refused LNet''s connection'
    why: The two ends disagree on the network's name or on ko2iblnd's settings; the peer's dmesg says which.
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example:
      - 'LNetError: 42:0:(o2iblnd_cb.c:2831:kiblnd_rejected()) 10.0.0.2@o2ib rejected: consumer defined fatal error'
      - 'LNetError: 42:0:(o2iblnd_cb.c:2831:kiblnd_rejected()) 10.0.0.2@o2ib rejected: o2iblnd fatal error'
      - 'LNetError: 42:0:(o2iblnd_cb.c:2831:kiblnd_rejected()) 10.0.0.2@o2ib rejected: o2iblnd version'
  - match: '{peer:[0-9.]+}@o2ib{_:[0-9]*} rejected: o2iblnd no resources'
    causes: {resource-exhaustion: 55, module-option: 30}
    says: '{peer} could not create a connection for LNet'
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNetError: 42:0:(o2iblnd_cb.c:2831:kiblnd_rejected()) 10.0.0.2@o2ib rejected: o2iblnd no resources'
  - match:
      - 'Can''t accept conn from {peer:[0-9.]+}@o2ib{_:[0-9]*}{*}{queue depth too large|incompatible queue depth|max_frags|incompatible max_frags}'
      - '{peer:[0-9.]+}@o2ib{_:[0-9]*} has incompatible {queue depth|max_frags}'
      - 'Can''t accept {peer:[0-9.]+}@o2ib{_:[0-9]*}{*}{incompatible|message size}'
      - 'RDMA has too many fragments for'
      - 'RDMA too fragmented for'
    causes: {module-option: 72, transport-config: 15, middleware-bug: 10}
    says: The two ends use different ko2iblnd settings
    why: peer_credits and map_on_demand must be compatible on all nodes.
    next: 'grep . /sys/module/ko2iblnd/parameters/*  # compare both ends'
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c; some forms recalled
    example:
      - 'LNetError: Can''t accept conn from 10.0.0.2@o2ib, queue depth too large: 128 (<=8 wanted)'
      - 'LNetError: 10.0.0.2@o2ib has incompatible queue depth 128 (<=8 wanted)'
      - 'LNetError: Can''t accept 10.0.0.2@o2ib: incompatible queue depth 63 (8 wanted)'
      - 'LNetError: RDMA has too many fragments for peer 10.0.0.2@o2ib (256), src idx/frags: 128/256'
      - 'LNetError: RDMA too fragmented for peer 10.0.0.2@o2ib (256), src idx/frags: 128/256'
  - match: 'Can''t accept {conn from |}{peer:[0-9.]+}@o2ib{_:[0-9]*} on {*}bad dst nid'
    causes: {ip-config: 55, transport-config: 38}
    says: A connection for another NID arrived on this interface
    why: >-
      With several interfaces in one subnet ARP can answer for the wrong one; or the two ends number the network
      differently.
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNetError: Can''t accept conn from 10.0.0.2@o2ib on 10.0.0.1@o2ib (ib0:1:10.0.0.1): bad dst nid 10.0.0.3@o2ib'
  - match:
      - 'Can''t create QP: {errno}, send_wr'
      - 'Failed to create CQ with {int} CQEs'
    causes: {module-option: 55, resource-exhaustion: 28, middleware-bug: 12}
    says: The adapter refused the queue sizes that LNet asked for
    why: They follow from peer_credits, concurrent_sends and map_on_demand.
    fix: Lower those ko2iblnd parameters, or update Lustre, which then shrinks the queue itself.
    source: Lustre lnet/klnds/o2iblnd/o2iblnd.c
    example:
      - 'LNetError: 42:0:(o2iblnd.c:900:kiblnd_create_conn()) Can''t create QP: -12, send_wr: 16448, recv_wr: 254'
      - 'LNetError: 42:0:(o2iblnd.c:860:kiblnd_create_conn()) Failed to create CQ with 33000 CQEs: -22'
  - match:
      - 'queue depth reduced from'
      - 'Using {FastReg|FMR} for registration'
      - 'Added LNI {word}'
      - 'Conn race {word}'
    role: fact
    source: Lustre lnet/klnds/o2iblnd/o2iblnd.c; some forms recalled
    example:
      - 'LNet: peer 10.0.0.2@o2ib - queue depth reduced from 128 to 63 to allow for qp creation'
      - 'LNet: Using FastReg for registration'
      - 'LNet: Added LNI 10.0.0.1@o2ib [8/256/0/180]'
      - 'LNet: Conn race 10.0.0.2@o2ib'
  - match:
      - 'Can''t query IPoIB interface {netdev}'
      - 'No matching interfaces'
      - 'lnet_inet_enumerate()) lnet: Ignoring interface {netdev:ib[a-z0-9.]*}: it''s down'
    causes: {ip-config: 55, wrong-device: 20, link-down: 12, driver-not-loaded: 8}
    says: LNet's interface is down or has no address
    why: o2iblnd finds its device through an IP interface, which must be up first.
    source: recalled from public reports
    example:
      - 'LNetError: Can''t query IPoIB interface ib0: it''s down'
      - 'LNetError: ko2iblnd: No matching interfaces'
      - 'LNetError: 42:0:(config.c:1574:lnet_inet_enumerate()) lnet: Ignoring interface ib0: it''s down'
  - match: 'Failed to bind {netdev}:{*} to device'
    causes: {wrong-device: 35, ip-config: 25, stack-mismatch: 20, driver-not-loaded: 15}
    says: LNet's interface {netdev} does not belong to an RDMA device
    source: Lustre lnet/klnds/efalnd/efalnd.c
    example: 'LNetError: 42:0:(o2iblnd.c:2800:kiblnd_dev_failover()) Failed to bind ib0:10.0.0.1 to device(0000000000000000): -19'
  - match: 'Can''t load LND o2ib'
    causes: {stack-mismatch: 80, driver-not-loaded: 17}
    says: The ko2iblnd module does not load
    why: Lustre was built for another RDMA stack than the one installed.
    next: modprobe ko2iblnd; dmesg | tail
    source: recalled from public reports
    example: 'LNetError: Can''t load LND o2ib, module ko2iblnd, rc=256'
  - match:
      - 'Error {errno} starting up LNI o2ib'
      - 'Can''t initialize device: rc'
    causes: {ip-config: 42, wrong-device: 18, link-down: 14, driver-not-loaded: 12, stack-mismatch: 10}
    says: LNet could not start its o2ib network
    why: The interface named in its configuration is missing, down or without an address.
    next: ip -br addr; ibstat; lnetctl net show
    source: Lustre lnet/klnds/o2iblnd/o2iblnd.c; some forms recalled
    example:
      - 'LNetError: 105-4: Error -100 starting up LNI o2ib'
      - 'LNetError: ko2iblnd: Can''t initialize device: rc = -19'
  - match:
      - 'network initialisation failed'
      - 'recovery failed with {errno}'
      - 'Deleting messages for {peer:[0-9.]+}@o2ib{_:[0-9]*}: connection failed'
      - 'Closing conn {*}to {peer:[0-9.]+}@o2ib{_:[0-9]*}: error'
      - 'Request sent has {failed due to network error|timed out for}'
      - '{peer:[0-9.]+}@o2ib{_:[0-9]*}) was lost'
      - '{server|client}_bulk_callback()) event type {int}, status {-5|-103|-113|-125}'
    role: echo
    causes: {peer-died: 38, link-errors: 25, ip-config: 18, congestion: 10}
    says: Lustre lost contact with a peer
    source: Lustre lustre/ptlrpc/events.c; some forms recalled
    example:
      - 'LustreError: 42:0:(events.c:630:ptlrpc_init_portals()) network initialisation failed'
      - 'LNetError: 42:0:(lib-move.c:3000:lnet_handle_recovery_reply()) peer NI (10.0.0.2@o2ib) recovery failed with -110'
      - 'LNet: Deleting messages for 10.0.0.2@o2ib: connection failed'
      - 'LNet: Closing conn to 10.0.0.2@o2ib: error -5(waiting)'
      - 'Lustre: 42:0:(client.c:2116:ptlrpc_expire_one_request()) @@@ Request sent has failed due to network error'
      - 'Lustre: fs-OST0001-osc: Connection to fs-OST0001 (at 10.0.0.2@o2ib) was lost; in progress operations using this service will wait for recovery to complete'
      - 'LustreError: 42:0:(events.c:450:server_bulk_callback()) event type 5, status -5'
  - match:
      - '{peer:[0-9.]+}@o2ib{_:[0-9]*} cookie {hex} sending {int} waiting {int}: failed {status}'
      - 'Rx from {peer:[0-9.]+}@o2ib{_:[0-9]*} failed: {status}'
      - 'kiblnd_complete()) RDMA (tx: {word}) failed: {status}'
      - 'FastReg failed: {status}'
      - '{peer:[0-9.]+}@o2ib{_:[0-9]*}: Async QP event type {async}'
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c; some forms recalled
    example:
      - 'LNet: 42:0:(o2iblnd_cb.c:1100:kiblnd_tx_complete()) Tx -> 10.0.0.2@o2ib cookie 0x1a sending 1 waiting 0: failed 12'
      - 'LNet: 42:0:(o2iblnd_cb.c:500:kiblnd_rx_complete()) Rx from 10.0.0.2@o2ib failed: 5'
      - 'LNet: 42:0:(o2iblnd_cb.c:3700:kiblnd_complete()) RDMA (tx: ffff8800) failed: 12'
      - 'LNet: 42:0:(o2iblnd_cb.c:3690:kiblnd_complete()) FastReg failed: 6'
      - 'LNetError: 10.0.0.2@o2ib: Async QP event type 1'
  - match:
      - 'Failed to create FMR pool'
      - 'IB device does not support FMRs nor FastRegs'
      - 'Failed to map mr {int}/{int} elements'
    causes: {middleware-bug: 40, module-option: 30, stack-mismatch: 22}
    says: LNet cannot register memory in the way that it is set to
    why: mlx5 has no FMR, and older Lustre releases need map_on_demand set to suit it.
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c; some forms recalled
    example:
      - 'LNetError: Failed to create FMR pool: -38'
      - 'LNetError: IB device does not support FMRs nor FastRegs'
      - 'LNetError: Failed to map mr 1/2 elements'
  - match: 'Fatal device error for NI {word}'
    causes: {link-down: 45, firmware-fault: 35, link-errors: 15}
    says: LNet's port went down or its adapter failed
    source: Lustre lnet/klnds/o2iblnd/o2iblnd.c
    example: 'LNetError: Fatal device error for NI 10.0.0.1@o2ib'
  - match: 'Received notification of device removal'
    causes: {driver-not-loaded: 45, firmware-fault: 40}
    says: The RDMA device is being removed under LNet
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNet: Received notification of device removal'
  - match: 'failed to ping {peer:[0-9.]+}@o2ib{_:[0-9]*}: {Input/output error|No route to host|Connection timed out}'
    causes: {ip-config: 35, peer-died: 25, transport-config: 20, module-option: 8}
    says: LNet cannot reach {peer}
    next: ping -c3 {peer}; dmesg | grep -i lnet | tail
    source: Lustre lnet/klnds/efalnd/efalnd_peerni.c
    example: 'failed to ping 10.0.0.2@o2ib: Input/output error'
  - match: 'no route to {peer:[0-9.]+}@o2ib{_:[0-9]*}'
    causes: {transport-config: 60, ip-config: 25, peer-died: 10}
    says: LNet has no network or router that leads to {peer}
    source: Lustre lnet/lnet/lib-move.c
    example: 'LNetError: 42:0:(peer.c:100:lnet_find_route()) no route to 10.0.0.2@o2ib from <?>'
clues:
  - when: [tag = lnet-timeout, peers >= 3]
    weigh: {peer-died: 0.3, link-errors: 1.5}
    says: Transfers to {peers} peers timed out, so something that they share is at fault
    source: recalled from public reports
    example: |
      Timed out RDMA with 10.0.0.2@o2ib (56): c: 0, oc: 0, rc: 8
      Timed out RDMA with 10.0.0.3@o2ib (56): c: 0, oc: 0, rc: 8
      Timed out RDMA with 10.0.0.4@o2ib (56): c: 0, oc: 0, rc: 8
