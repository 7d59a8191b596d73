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
      - 'Timed out for RDMA connect request with {peer:[0-9.]+}@o2ib{_:[0-9]*}'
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
    source: Lustre 2.5 to 2.17 lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNet: 42:0:(o2iblnd_cb.c:3120:kiblnd_cm_callback()) 10.0.0.2@o2ib: ADDR ERROR -110'
  - match: '{peer:[0-9.]+}@o2ib{_:[0-9]*}: ROUTE ERROR {errno}'
    fields: {cm: ROUTE_ERROR}
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNet: 42:0:(o2iblnd_cb.c:3150:kiblnd_cm_callback()) 10.0.0.2@o2ib: ROUTE ERROR -110'
  - match: '{peer:[0-9.]+}@o2ib{_:[0-9]*}: UNREACHABLE {errno}'
    fields: {cm: UNREACHABLE}
    source: Lustre 2.5 to 2.17 lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNet: 42:0:(o2iblnd_cb.c:3170:kiblnd_cm_callback()) 10.0.0.2@o2ib: UNREACHABLE -110'
  - match: '{peer:[0-9.]+}@o2ib{_:[0-9]*}: CONNECT ERROR {errno}'
    fields: {cm: CONNECT_ERROR}
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNet: 42:0:(o2iblnd_cb.c:3180:kiblnd_cm_callback()) 10.0.0.2@o2ib: CONNECT ERROR -22'
  - match: '{peer:[0-9.]+}@o2ib{_:[0-9]*}: REJECTED {reject}'
    fields: {cm: REJECTED}
    source: Lustre 2.5 to 2.17 lnet/klnds/o2iblnd/o2iblnd_cb.c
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
    fields: {tag: lnet-refused}
    causes: {transport-config: 40, module-option: 30, ip-config: 12, kernel-regression: 8, middleware-bug: 6}
    says: '{peer} refused LNet''s connection'
    why: The two ends disagree on the network's name or on ko2iblnd's settings; the peer's dmesg says which.
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example:
      - 'LNetError: 42:0:(o2iblnd_cb.c:2831:kiblnd_rejected()) 10.0.0.2@o2ib rejected: consumer defined fatal error'
      - 'LNetError: 42:0:(o2iblnd_cb.c:2831:kiblnd_rejected()) 10.0.0.2@o2ib rejected: o2iblnd fatal error'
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
    source: Lustre 2.5 to 2.17 lnet/klnds/o2iblnd/o2iblnd_cb.c
    example:
      - 'LNetError: Can''t accept conn from 10.0.0.2@o2ib, queue depth too large: 128 (<=8 wanted)'
      - 'LNetError: 10.0.0.2@o2ib has incompatible queue depth 128 (<=8 wanted)'
      - 'LNetError: Can''t accept 10.0.0.2@o2ib: incompatible queue depth 63 (8 wanted)'
      - 'LNetError: RDMA has too many fragments for peer 10.0.0.2@o2ib (256), src idx/frags: 128/256'
      - 'LNetError: RDMA too fragmented for 10.0.0.2@o2ib (256): 128/256 src 128/256 dst frags'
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
      - 'Abort reconnection of {word} connected'
      - 'lnet: Ignoring interface {word} it''s down'
      - 'Port reactivated for NI'
    role: fact
    source: Lustre 2.12 lnet/klnds/o2iblnd/o2iblnd.c, lnet/lnet/config.c
    example:
      - 'LNet: peer 10.0.0.2@o2ib - queue depth reduced from 128 to 63 to allow for qp creation'
      - 'LNet: Added LNI 10.0.0.1@o2ib [8/256/0/180]'
      - 'LNetError: 42:0:(config.c:1574:lnet_inet_enumerate()) lnet: Ignoring interface ib1: it''s down'
  - match:
      - 'NI ({peer:[0-9.]+}@o2ib{_:[0-9]*}) recovery failed with'
      - 'Deleting messages for {peer:[0-9.]+}@o2ib{_:[0-9]*}: connection failed'
      - 'Closing conn {*}to {peer:[0-9.]+}@o2ib{_:[0-9]*}: error'
      - 'Request sent has {failed due to network error|timed out for}'
      - '{peer:[0-9.]+}@o2ib{_:[0-9]*}) was lost'
      - '{server|client}_bulk_callback()) event type {int}, status {-5|-103|-113|-125}'
    fields: {tag: lustre-contact}
    role: echo
    causes: {peer-died: 38, link-errors: 25, ip-config: 18, congestion: 10}
    says: Lustre lost contact with a peer
    source: Lustre 2.12 lustre/ptlrpc/events.c, client.c, import.c; lnet/lnet/lib-move.c
    example:
      - 'LNetError: 42:0:(lib-move.c:3000:lnet_handle_recovery_reply()) peer NI (10.0.0.2@o2ib) recovery failed with -110'
      - 'LNet: Deleting messages for 10.0.0.2@o2ib: connection failed'
      - 'LNet: Closing conn to 10.0.0.2@o2ib: error -5(waiting)'
      - 'Lustre: 42:0:(client.c:2116:ptlrpc_expire_one_request()) @@@ Request sent has failed due to network error'
      - 'Lustre: fs-OST0001-osc: Connection to fs-OST0001 (at 10.0.0.2@o2ib) was lost; in progress operations using this service will wait for recovery to complete'
      - 'LustreError: 42:0:(events.c:450:server_bulk_callback()) event type 5, status -5'
  - match:
      - '{peer:[0-9.]+}@o2ib{_:[0-9]*} cookie {hex} sending {int} waiting {int}: failed {status}'
      - 'Rx from {peer:[0-9.]+}@o2ib{_:[0-9]*} {_:failed:} {status}'
      - 'kiblnd_complete()) RDMA (tx: {word}) failed: {status}'
      - 'FastReg failed: {status}'
      - '{peer:[0-9.]+}@o2ib{_:[0-9]*}: Async QP event type {async}'
    source: Lustre 2.5 to 2.17 lnet/klnds/o2iblnd/o2iblnd_cb.c
    example:
      - 'LNet: 42:0:(o2iblnd_cb.c:1100:kiblnd_tx_complete()) Tx -> 10.0.0.2@o2ib cookie 0x1a sending 1 waiting 0: failed 12'
      - 'LNet: 42:0:(o2iblnd_cb.c:500:kiblnd_rx_complete()) Rx from 10.0.0.2@o2ib failed: 5'
      - 'LNet: 42:0:(o2iblnd_cb.c:3700:kiblnd_complete()) RDMA (tx: ffff8800) failed: 12'
      - 'LNet: 42:0:(o2iblnd_cb.c:3690:kiblnd_complete()) FastReg failed: 6'
      - 'LNetError: 10.0.0.2@o2ib: Async QP event type 1'
  - match:
      - 'Failed to create FMR pool'
      - 'Using FastReg with no GAPS support, but tx has gaps'
      - 'Consider setting peer''s map_on_demand to'
      - 'IB device does not support FMRs nor FastRegs'
      - 'Failed to map mr {int}/{int} elements'
    causes: {middleware-bug: 40, module-option: 30, stack-mismatch: 22}
    says: LNet cannot register memory in the way that it is set to
    why: mlx5 has no FMR, and older Lustre releases need map_on_demand set to suit it.
    source: Lustre lnet/klnds/o2iblnd/o2iblnd.c, o2iblnd_cb.c
    example:
      - 'LNetError: Failed to create FMR pool: -38'
      - 'LNetError: IB device does not support FMRs nor FastRegs'
      - 'LNetError: Failed to map mr 1/2 elements'
  - match: 'Fatal device error for NI {word}'
    causes: {link-down: 45, firmware-fault: 35, link-errors: 15}
    says: LNet's port went down or its adapter failed
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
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
    source: Lustre lnet/lnet/api-ni.c, lnet/utils/portals.c
    example: 'failed to ping 10.0.0.2@o2ib: Input/output error'
  - match:
      - 'Can''t accept {peer:[0-9.]+}@o2ib{_:[0-9]*}: {errno:-[0-9]+}'
      - '{peer:[0-9.]+}@o2ib{_:[0-9]*}: Can''t accept: cm_id {word} rc = {errno}'
    fields: {call: accept}
    source: Lustre 2.10 and 2.17 lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNetError: 42:0:(o2iblnd_cb.c:2469:kiblnd_passive_connect()) Can''t accept 10.0.0.2@o2ib: -22'
  - match: 'Can''t resolve addr{ess|} for {peer:[0-9.]+}@o2ib{_:[0-9]*}: {rc = |}{errno}'
    fields: {call: resolve_addr}
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNetError: 42:0:(o2iblnd_cb.c:1340:kiblnd_connect_peer()) Can''t resolve addr for 10.0.0.2@o2ib: -19'
  - match: 'Can''t resolve route for {peer:[0-9.]+}@o2ib{_:[0-9]*}: {errno}'
    fields: {call: resolve_route}
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNetError: 42:0:(o2iblnd_cb.c:3140:kiblnd_cm_callback()) Can''t resolve route for 10.0.0.2@o2ib: -22'
  - match: 'posting transmit to {peer:[0-9.]+}@o2ib{_:[0-9]*}'
    causes: {module-option: 35, middleware-bug: 30, stack-mismatch: 12, peer-died: 10}
    says: The adapter refused LNet's send to {peer}
    why: With error -12 the send queue is full, because it is too short for peer_credits and map_on_demand.
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNetError: 42:0:(o2iblnd_cb.c:895:kiblnd_post_tx_locked()) Error -12 posting transmit to 10.0.0.2@o2ib'
  - match:
      - 'Can''t setup rdma for {PUT to|GET from} {peer:[0-9.]+}@o2ib{_:[0-9]*}'
      - 'Can''t setup {GET src|GET sink|PUT src|PUT sink} for {peer:[0-9.]+}@o2ib{_:[0-9]*}'
    role: echo
    causes: {module-option: 55, middleware-bug: 35}
    says: LNet could not map a transfer
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNetError: 42:0:(o2iblnd_cb.c:1690:kiblnd_reply()) Can''t setup rdma for GET from 10.0.0.2@o2ib: -90'
  - match: 'returned invalid wr_id, opcode'
    causes: {firmware-fault: 60, stack-mismatch: 20, kernel-regression: 12}
    says: The adapter gave LNet a completion that belongs to no request
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNetError: ib_poll_cq (rc: 1) returned invalid wr_id, opcode 0, status: 5, vendor_err: 249, conn: 10.0.0.2@o2ib status: 3'
  - match: 'to node {peer:[0-9.]+}@o2ib{_:[0-9]*} failed: rc = {-28|-122}{$}'
    causes: {not-rdma: 95}
    says: A Lustre target is full, or the quota is used up
    why: The server's answer came back over RDMA, so the network works.
    next: lfs df; lfs df -i; lfs quota MOUNT
    source: Lustre 2.12 lustre/ptlrpc/client.c
    example: 'LustreError: 11-0: fs-OST0003-osc: operation ost_write to node 10.0.0.3@o2ib failed: rc = -28'
  - match: ':kiblnd_{word} {LBUG|ASSERTION(}'
    causes: {middleware-bug: 78, firmware-fault: 8, stack-mismatch: 8}
    says: Lustre's RDMA driver failed an assertion
    next: 'lctl get_param version  # search Lustre''s tracker for the function named'
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNetError: 2211:0:(o2iblnd_cb.c:1085:kiblnd_tx_complete()) ASSERTION( tx->tx_sending > 0 ) failed:'
  - match: 'LustreError: {_:(?!\S*kiblnd)\S+} LBUG{$}'
    role: echo
    causes: {not-rdma: 70, middleware-bug: 25}
    says: Lustre failed an assertion outside its network layer
    source: Lustre libcfs/libcfs/debug.c
    example: 'LustreError: 8812:0:(osc_page.c:182:osc_page_delete()) LBUG'
  - match: 'This server is not able to keep up with request traffic'
    facts: {lustre.overloaded: yes}
    role: fact
    source: Lustre lustre/ptlrpc/service.c
    example: 'Lustre: ost_io: This server is not able to keep up with request traffic (cpu-bound).'
  - match: 'Lustre: Mounted {_:\S+}-client'
    facts: {lustre.mounted: yes}
    role: fact
    source: Lustre lustre/llite/llite_lib.c
    example: 'Lustre: Mounted scratch-client'
  - match: 'in progress operations using this service will wait'
    facts: {lustre.was-connected: yes}
    role: fact
    source: Lustre lustre/ptlrpc/import.c
    example: 'Lustre: fs-OST0002-osc: Connection to fs-OST0002 (at 10.0.0.3@o2ib) was lost; in progress operations using this service will wait for recovery to complete'
  - match:
      - 'Can''t initialize {TX|FMR} pool for CPT'
      - 'Failed to initialize NI pools'
      - 'Can''t allocate {tx pages|{int} tx descriptors|new {word} pool because out of memory}'
      - 'Can''t allocate {connection|{word} txd|tx} for {peer:[0-9.]+}@o2ib{_:[0-9]*}'
      - 'Failed to allocate a new fast_reg descriptor'
      - '{cannot|Failed to} bind to a free privileged port'
    causes: {resource-exhaustion: 56, module-option: 28, middleware-bug: 10}
    says: LNet ran out of memory, memory keys or ports
    next: 'grep -r . /sys/module/ko2iblnd/parameters  # ntx, credits, fmr_pool_size, conns_per_peer'
    source: Lustre 2.5 to 2.17 lnet/klnds/o2iblnd/o2iblnd.c, o2iblnd_cb.c
    example: 'LNetError: 42:0:(o2iblnd.c:2279:kiblnd_net_init_pools()) Can''t initialize TX pool for CPT 0: -12'
  - match:
      - 'PUT_NACK from {peer:[0-9.]+}@o2ib{_:[0-9]*}'
      - 'Unmatched {PUT_ACK|completion type {word} cookie {word}} from {peer:[0-9.]+}@o2ib{_:[0-9]*}'
    role: warning
    causes: {peer-died: 40, congestion: 22, link-errors: 18, middleware-bug: 14}
    says: '{peer} gave up on a transfer'
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNet: 42:0:(o2iblnd_cb.c:2484:kiblnd_handle_rx()) PUT_NACK from 10.0.0.2@o2ib'
  - match:
      - '{Src|Dst} buffer exhausted: {int} frags'
      - 'lacking enough sg entries to map tx'
      - 'Bad credits from {peer:[0-9.]+}@o2ib{_:[0-9]*}'
      - 'Received an event on a freed tx'
      - 'Error {-{int} |}unpacking rx from {peer:[0-9.]+}@o2ib{_:[0-9]*}'
      - 'Bad IBLND message type'
    causes: {middleware-bug: 64, module-option: 16, stack-mismatch: 8, firmware-fault: 6}
    says: LNet's own bookkeeping of a transfer went wrong
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNetError: 42:0:(o2iblnd_cb.c:1080:kiblnd_init_rdma()) Src buffer exhausted: 1 frags'
  - match: '(all routers down)'
    causes: {peer-died: 46, transport-config: 26, ip-config: 14, link-down: 8}
    says: No LNet router to that network answers
    next: 'lnetctl route show -v  # then lctl ping each gateway'
    source: Lustre 2.1 lnet/lnet/lib-move.c
    example: 'Lustre: No route to 12345-10.0.0.2@o2ib6 via 10.1.0.1@tcp (all routers down)'
  - match: '{lpni|ni} {peer:[0-9.]+}@o2ib{_:[0-9]*} added to recovery queue'
    role: echo
    causes: {peer-died: 40, link-errors: 26, congestion: 14, ip-config: 12}
    says: LNet marked {peer} as unhealthy after a failed send
    source: Lustre 2.12 lnet/lnet/peer.c, lib-msg.c
    example: 'LNetError: 42:0:(peer.c:3451:lnet_peer_ni_add_to_recoveryq_locked()) lpni 10.0.0.2@o2ib added to recovery queue. Health = 900'
  - match:
      - 'Conn stale {peer:[0-9.]+}@o2ib{_:[0-9]*}'
      - 'Stale rx from {peer:[0-9.]+}@o2ib{_:[0-9]*}'
      - '{peer:[0-9.]+}@o2ib{_:[0-9]*} rejected: tried too early'
    role: harmless
    says: LNet was restarted on {peer}, and the connection is made anew
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNet: 42:0:(o2iblnd_cb.c:2484:kiblnd_passive_connect()) Conn stale 10.0.0.2@o2ib version 12/12 incarnation 17/19'
  - match: 'using IB_MR_TYPE_SG_GAPS, expect a performance drop'
    role: harmless
    says: LNet registers memory in a slower way, as its use_fastreg_gaps option asks
    source: Lustre lnet/klnds/o2iblnd/o2iblnd.c
    example: 'LNetError: 311:0:(o2iblnd.c:1620:kiblnd_alloc_freg_pool()) using IB_MR_TYPE_SG_GAPS, expect a performance drop'
clues:
  - when: [tag = lnet-timeout, peers >= 3]
    weigh: {peer-died: 0.3, link-errors: 1.5}
    says: Transfers to {peers} peers timed out, so something that they share is at fault
    source: recalled from public reports
    example: |
      Timed out RDMA with 10.0.0.2@o2ib (56): c: 0, oc: 0, rc: 8
      Timed out RDMA with 10.0.0.3@o2ib (56): c: 0, oc: 0, rc: 8
      Timed out RDMA with 10.0.0.4@o2ib (56): c: 0, oc: 0, rc: 8
  - when: [seen.program.Lustre, 'status = MW_BIND_ERR|LOC_PROT_ERR|LOC_LEN_ERR|REM_ACCESS_ERR']
    weigh: {middleware-bug: 5, verbs-misuse: 0.2}
    says: The adapter refused memory that LNet had mapped
    why: Lustre builds these requests itself; several releases mis-map buffers with gaps on mlx5.
    source: Lustre lnet/klnds/o2iblnd/o2iblnd_cb.c
    example: 'LNet: 42:0:(o2iblnd_cb.c:3690:kiblnd_complete()) FastReg failed: 6'
    expect: middleware-bug
  - when: [tag = lnet-refused, 'kernel ~ ^3\.10\.0-862\.11\.6']
    weigh: {kernel-regression: 20}
    source: recalled from public reports
    example: |
      LNetError: 42:0:(o2iblnd_cb.c:2721:kiblnd_rejected()) 10.0.0.2@o2ib rejected: consumer defined fatal error
      $ uname -r
      3.10.0-862.11.6.el7.x86_64
    expect: kernel-regression
  - when: [tag = lnet-timeout, lustre.overloaded = yes]
    weigh: {congestion: 4}
    says: LNet's transfers time out on a server that is overloaded
    source: Lustre lustre/ptlrpc/service.c
    example: |
      Timed out RDMA with 10.0.0.2@o2ib (56): c: 0, oc: 0, rc: 8
      Lustre: ost_io: This server is not able to keep up with request traffic (cpu-bound).
    expect: congestion
  - when: [tag = lustre-contact, 'message ~ \bo(250|38|8)->', lustre.mounted = yes, count < 4]
    role: harmless
    says: The client tried one server of a failover pair first, and then mounted from the other
    source: Lustre lustre/ptlrpc/import.c
    example: |
      Lustre: 42:0:(client.c:2295:ptlrpc_expire_one_request()) @@@ Request sent has timed out for slow reply: req@ffff9 x1/t0(0) o250->MGC10.0.0.1@o2ib@10.0.0.1@o2ib:26/25
      Lustre: Mounted scratch-client
    expect: ok
  - when: [program = Lustre, 'cm = UNREACHABLE|ADDR_ERROR', peers = 1, lustre.was-connected = yes]
    weigh: {peer-died: 2.5, ip-config: 0.4, gid-index: 0.3}
    says: '{peer} was connected before, and no longer answers'
    source: Lustre lustre/ptlrpc/import.c
    example: |
      LNet: 11:0:(o2iblnd_cb.c:3140:kiblnd_cm_callback()) 10.0.0.3@o2ib: UNREACHABLE -110
      Lustre: fs-OST0002-osc: Connection to fs-OST0002 (at 10.0.0.3@o2ib) was lost; in progress operations using this service will wait for recovery to complete
    expect: peer-died
