program: DAPL

signatures:
  - match: DAPL ERR modify_qp_state {errno}
    fields: {call: modify_qp, state: RTR, tag: dapl-rtr}
    source: DAPL 2.1.10 dapl/openib_common/qp.c, dapl_ib_common.h
    example: 'node1:SCM:2237:b2a76700: 122211 us(30 us): DAPL ERR modify_qp_state Network is unreachable'

  - match: 'QPS_{state:RT[RS]} ERR {errno}{| {*}-> {peer:\d+\.\d+\.\d+\.\d+}}'
    fields: {call: modify_qp, tag: dapl-rtr}
    source: DAPL 2.1.10 dapl/openib_scm/cm.c, openib_ucm/cm.c
    example:
      - 'node1:SCM:2237:b2a76700: 122219 us(8 us): CONN_RTU: QPS_RTR ERR Network is unreachable (2,1,9,5,3e9) -> 10.2.0.243 1960'
      - 'node1:UCM:2237: ACCEPT_USR: QPS_RTR ERR Invalid argument -> lid 3 qpn 4a'

  - match:
      - 'modify_qp_state: ERR type {int} qpn'
      - trying to open {|default |secondary }DAPL provider
    role: fact
    source: DAPL 2.1.10 dapl/openib_common/qp.c; Intel MPI's line is recalled
    example: 'node1:SCM:2237: modify_qp_state: ERR type 2 qpn 0x5 gid 0xbf4a8c (1) lid 0x3e9 port 1 state 1 mtu 4 rd 4 rnr 12 sl 0'

  - match:
      - 'DAPL provider {|from I_MPI_DAPL_PROVIDER: }{name:(?:ofa-v2|OpenIB)-[\w-]+}'
      - 'Running as server - {name:ofa-v2-[\w-]+}'
      - 'Running as {name:ofa-v2-[\w-]+} client'
    role: fact
    facts: {dapl.provider: '{name}'}
    source: DAPL 2.1.10 test/dtest/dtest.c; Intel MPI's line is recalled
    example:
      - '[0] MPI startup(): DAPL provider ofa-v2-scif0'
      - '4711 Running as server - ofa-v2-mlx4_0-1 v2'
      - '4711 Running as ofa-v2-mlx4_0-1 client v2'

  - match:
      - 'ACCEPT_RTU: rcv ERR{| {*}<- {peer}}'
      - 'CONN_RTU read{| pdata}: ERR'
      - 'CONN_RTU: write ERR'
      - 'CONN_REP_PENDING: sk {int} ERR'
      - 'ACCEPT read: ERR'
    role: echo
    causes: {peer-died: 60, ip-config: 25}
    says: The peer closed DAPL's socket while connecting
    source: DAPL 2.1.10 dapl/openib_scm/cm.c; the plain CONN_RTU read is older, and recalled
    example:
      - 'node1-mic0:SCM:1578: ACCEPT_RTU: rcv ERR, rcnt=0 op=1 <- 10.2.0.242'
      - 'node1:SCM:1578: CONN_REP_PENDING: sk 9 ERR 0x68, rcnt=-1, v=8 -> 10.0.0.2 PORT L-a1b2 R-1f40 0'

  - match:
      - DAPL ERR ibv_send {text}
      - 'Could not post RDMA_Write: DAT_'
    role: echo
    causes: {peer-died: 40, resource-exhaustion: 20, middleware-bug: 20}
    says: DAPL sent on a connection that had already failed
    source: DAPL 2.1.10 dapl/openib_common/dapl_ib_dto.h; Intel MPI's line is recalled
    example: DAPL ERR ibv_send Transport endpoint is not connected

  - match: DAPL ERR reg_mr {errno}
    fields: {call: reg_mr}
    source: DAPL 2.1.10 dapl/openib_common/mem.c, which gives ENOMEM whatever the error was
    example: 'node1:SCM:2237: DAPL ERR reg_mr Cannot allocate memory'

  - match: DAPL ERR create_qp {errno}
    fields: {call: create_qp}
    source: DAPL 2.1.10 dapl/openib_common/qp.c
    example: 'node1:SCM:2237: DAPL ERR create_qp Cannot allocate memory'

  - match: DAPL ERR {|QP }create_cq {errno}
    fields: {call: create_cq}
    source: DAPL 2.1.10 dapl/openib_common/qp.c; the form without QP is recalled
    example:
      - 'node1:SCM:2237: DAPL ERR create_cq Cannot allocate memory'
      - 'node1:SCM:2237: DAPL ERR QP create_cq Cannot allocate memory'

  - match: 'UCM: CM service: ERR ibv_mr {s|r}buf ({errno})'
    fields: {call: reg_mr}
    source: DAPL 2.1.10 dapl/openib_ucm/device.c
    example: 'node1:UCM:2237: UCM: CM service: ERR ibv_mr sbuf (Cannot allocate memory)'

  - match: 'UCM: CM service: ERR ibv_cq_{s|r} ({errno})'
    fields: {call: create_cq}
    source: DAPL 2.1.10 dapl/openib_ucm/device.c
    example: 'node1:UCM:2237: UCM: CM service: ERR ibv_cq_s (Cannot allocate memory)'

  - match: 'UCM: CM service: ERR ibv_qp ({errno})'
    fields: {call: create_qp}
    source: DAPL 2.1.10 dapl/openib_ucm/device.c
    example: 'node1:UCM:2237: UCM: CM service: ERR ibv_qp (Cannot allocate memory)'

  - match:
      - dapl async_event QP ({hex}) Event {async}
      - 'dapl async_event: DEV ERR {async}'
    source: DAPL 2.1.10 dapl/openib_common/util.c
    example:
      - 'node1:UCM:2237: dapl async_event QP (0x1f40) Event 1'
      - 'node1:UCM:2237: dapl async_event: DEV ERR 10'

  - match: 'DTO completion ERR: status {status}, op {*}vendor_err {vendor}{| - {peer}}'
    source: DAPL 2.1.10 dapl/common/dapl_evd_util.c
    example: 'node1:SCM:2237: DTO completion ERR: status 12, op OP_RDMA_WRITE, vendor_err 0x81 - 10.0.0.2'

  - match:
      - unexpected DAPL {|connection }event 0x400{3|2|5|6}
      - unexpected disconnect completion event from
    role: echo
    causes: {peer-died: 55, ip-config: 15, transport-config: 12}
    says: The DAPL peer rejected or dropped the connection
    source: Intel MPI's line is recalled; the event numbers are those of DAPL 2.1.10 dat/include/dat2/dat.h
    example: '[2:node1-mic0] unexpected DAPL event 0x4003'

  - match: unexpected DAPL {|connection }event 0x400{7|8}
    role: error
    causes: {ip-config: 40, congestion: 25, peer-died: 15, transport-config: 15}
    says: A DAPL connection timed out or found no route
    source: Intel MPI's line is recalled; the event numbers are those of DAPL 2.1.10 dat/include/dat2/dat.h
    example: '[0:node1] unexpected DAPL connection event 0x4008 from 12'

  - match: 'dapl_cma_active: {ARP_ERR|PATH_RECORD_ERR}'
    role: error
    causes: {ip-config: 55, congestion: 22, sm-missing: 18}
    says: DAPL could not resolve its peer over IPoIB
    source: DAPL 2.1.10 dapl/openib_cma/cm.c
    example: 'node1:CMA:2237: dapl_cma_active: ARP_ERR, retries(15) exhausted -> DST 10.0.0.2,4711'

  - match: '{dapl_cma_active|dapl_cm_passive}: CONN_ERR event='
    causes: {congestion: 30, ip-config: 25, peer-died: 25, link-errors: 12}
    says: DAPL's peer did not complete the connection
    source: DAPL 2.1.10 dapl/openib_cma/cm.c
    example: 'node1:CMA:2237: dapl_cma_active: CONN_ERR event=0x7 status=-110 TIMEOUT DST 10.0.0.2, 4711'

  - match: 'dapl_cma_active: CM {ADDR|ROUTE} ERROR'
    role: warning
    causes: {ip-config: 50, congestion: 27, sm-missing: 18}
    says: DAPL had to retry resolving its peer
    source: DAPL 2.1.10 dapl/openib_cma/cm.c
    example: 'node1:CMA:2237: dapl_cma_active: CM ADDR ERROR: -> DST 10.0.0.2 retry (14)..'

  - match:
      - 'CM_REPLY: RETRIES EXHAUSTED'
      - 'UCM connect: REQ RETRIES EXHAUSTED'
      - 'CM_REQ: RETRIES ({int}) EXHAUSTED'
    role: error
    causes: {congestion: 45, peer-died: 20, link-errors: 15, transport-config: 15}
    says: DAPL's connection datagrams went unanswered
    why: Large jobs overrun its default timers.
    fix: Raise DAPL_UCM_REP_TIME, DAPL_UCM_RTU_TIME and DAPL_UCM_RETRY.
    source: DAPL 2.1.10 dapl/openib_ucm/cm.c, openib_mcm/cm.c
    example:
      - 'node1:UCM:2237: UCM connect: REQ RETRIES EXHAUSTED: 0x1 0x2 -> 0x3 0x4'
      - 'node1:UCM:2237: CM_REPLY: RETRIES EXHAUSTED (lid port qpn) 1 2 4a -> 3 4 4b'

  - match:
      - 'CONN_PENDING: {*}ERR {text}'
      - 'connect ERROR: -> {word} r_qual'
      - 'socket connect ERROR:'
      - 'CONN_REQUEST: SOCKOPT ERR'
    role: error
    causes: {ip-config: 80, peer-died: 15}
    says: DAPL cannot reach its peer's TCP socket
    source: DAPL 2.1.10 dapl/openib_scm/cm.c; the last two forms are older, and recalled
    example:
      - 'node1:SCM:2237: CONN_PENDING: SOCKOPT ERR Connection refused -> 10.0.0.2 PORT L-a1b2 R-1f40 ABORTING cnt=0'
      - 'node1:SCM:2237: connect ERROR: -> 10.0.0.2 r_qual 4711'

  - match: 'open_hca: {getaddr_netdev ERROR|rdma_bind ERR}'
    role: warning
    fields: {tag: dapl-probe, stops: start}
    causes: {ip-config: 45, transport-config: 35, wrong-device: 20}
    says: The DAPL provider names an interface with no address
    next: ip -br addr; cat /etc/dat.conf
    source: DAPL 2.1.10 dapl/openib_cma/device.c
    example: 'node1:CMA:2237: open_hca: getaddr_netdev ERROR: No such device. Is ib0 configured?'

  - match: 'open_hca: {device|dev} {device} not found'
    role: warning
    fields: {tag: dapl-probe, stops: start}
    causes: {wrong-device: 50, transport-config: 40}
    says: dat.conf names {device}, which this node lacks
    why: DAPL tries its providers in order, so this is harmless if a later one opens.
    fix: Set I_MPI_DAPL_PROVIDER to the entry for your adapter.
    source: DAPL 2.1.10 dapl/openib_scm/device.c, openib_ucm/device.c
    example: 'node1:SCM:2237: open_hca: device mlx4_0 not found'

  - match: 'open_hca: ibv_get_device_list() failed'
    role: error
    causes: {driver-not-loaded: 50, provider-missing: 25, device-not-exposed: 15}
    says: DAPL found no RDMA device
    source: DAPL 2.1.10 dapl/openib_scm/device.c, openib_ucm/device.c
    example: 'node1:SCM:2237: open_hca: ibv_get_device_list() failed'

  - match:
      - 'DAT: library load failure'
      - cannot open dynamic library libdat
      - can't load default dat library
      - 'DAT Registry: Failed to open'
      - 'DAT Registry: default, bad filename'
    role: warning
    fields: {tag: dapl-probe, stops: start}
    causes: {provider-missing: 55, transport-config: 35, stack-mismatch: 10}
    says: The DAPL library that dat.conf names is not installed
    source: DAPL 2.1.10 dat/udat/linux/dat_osd.c, dat/udat/udat_sr_parser.c; Intel MPI's lines are recalled
    example: 'DAT: library load failure: libdaplofa.so.2: cannot open shared object file: No such file or directory'

  - match:
      - DAT_PROVIDER_NOT_FOUND
      - DAT_NAME_NOT_REGISTERED
      - DAPL provider is not found and fallback
    role: error
    causes: {transport-config: 60, wrong-device: 20, provider-missing: 20}
    says: The DAPL provider's name is not in dat.conf
    source: DAPL 2.1.10 dat/common/dat_strerror.c; Intel MPI's line is recalled
    example: '4711: Error Adaptor open: DAT_PROVIDER_NOT_FOUND DAT_NAME_NOT_REGISTERED'

  - match: DAT_INSUFFICIENT_RESOURCES
    role: echo
    causes: {memlock-limit: 58, resource-exhaustion: 28, module-option: 12}
    says: DAPL could not pin memory or create a queue
    source: DAPL 2.1.10 dat/common/dat_strerror.c, dapl/openib_common/dapl_ib_common.h
    example: 'error(0x30000): ofa-v2-mlx4_0-1: could not register memory: DAT_INSUFFICIENT_RESOURCES()'

  - match:
      - Error dat_ep_connect
      - Error unexpected conn event
      - DAT_CONNECTION_EVENT_{NON_PEER_REJECTED|UNREACHABLE|BROKEN}
    role: echo
    causes: {ip-config: 40, peer-died: 35}
    says: dtest could not connect
    source: DAPL 2.1.10 test/dtest/dtest.c
    example: '4711 Error unexpected conn event : 0x4003 DAT_CONNECTION_EVENT_NON_PEER_REJECTED'

  - match:
      - scif_{open|connect|bind}{*}failed
      - Unable to open /dev/mic/scif
    role: error
    causes: {driver-not-loaded: 55, device-permission: 15, transport-config: 15}
    says: The Xeon Phi's SCIF driver is not available
    next: service mpss status; service ofed-mic status
    source: DAPL 2.1.10 dapl/svc/mpxyd.c; the second form is recalled
    example: scif_open() failed with error No such file or directory

  - match:
      - dapl async_event CQ ({hex}) ERR
      - dapl_evd_cq_async_error_callback
    fields: {async: CQ_ERR}
    causes: {transport-config: 40, resource-exhaustion: 28, middleware-bug: 24}
    says: A DAPL completion queue overflowed
    why: Its default size is too small for this many ranks.
    source: DAPL 2.1.10 dapl/openib_common/util.c, dapl/common/dapl_evd_cq_async_error_callb.c
    example: 'node1:UCM:1a2b:2f1c700: 6 us(6 us): dapl async_event CQ (0x1f40) ERR 0'

clues:
  - when: [tag = dapl-rtr, errno = ENETUNREACH, 'dapl.provider ~ scif']
    add: {module-option: 150}
    says: ibscif is probably loaded with new_ib_type=0, so scif0 is taken for a RoCE port
    why: On an Ethernet port the kernel reads the peer's GID as an IP address at RTR. A SCIF GID is none, so no route exists.
    next: 'cat /sys/module/ibscif/parameters/new_ib_type  # 0 is the fault'
    fix: Put "options ibscif new_ib_type=1" in /etc/modprobe.d/ibscif.conf and restart ofed-mic. ibv_devinfo will then show an invalid transport and an unknown link layer for scif0, which is harmless.
    not: 'Your IP routes and the InfiniBand fabric: scif0 runs over PCIe inside the node.'
    source: ibscif ibscif_register_device; a mailing-list report of MPSS 3.6.1 with OFED 3.18-1
    example: |
      [0] MPI startup(): DAPL provider ofa-v2-scif0
      DAPL ERR modify_qp_state Network is unreachable
    expect: module-option

  - when: [tag = dapl-rtr, errno = ENETUNREACH, device.scif0.layer = ethernet]
    add: {module-option: 150}
    weigh: {module-option: 5}
    says: ibscif is loaded with new_ib_type=0, so scif0 is taken for a RoCE port
    why: scif0 shows link layer Ethernet, so at RTR the kernel reads the peer's GID as an IP address. A SCIF GID is none, so no route exists.
    next: 'cat /sys/module/ibscif/parameters/new_ib_type  # 0 is the fault'
    fix: Put "options ibscif new_ib_type=1" in /etc/modprobe.d/ibscif.conf and restart ofed-mic. ibv_devinfo will then show an invalid transport and an unknown link layer for scif0, which is harmless.
    not: 'Your IP routes and the InfiniBand fabric: scif0 runs over PCIe inside the node.'
    source: ibscif ibscif_register_device; a mailing-list report of MPSS 3.6.1 with OFED 3.18-1
    example: |
      hca_id: scif0
       transport: iWARP (1)
       port: 1
       state: PORT_ACTIVE (4)
       link_layer: Ethernet
      DAPL ERR modify_qp_state Network is unreachable
    expect: module-option

  - when: [tag = dapl-probe, intelmpi.fabric = dapl, '!seen.tag.mpi-no-start']
    role: harmless
    says: DAPL passed over an entry of dat.conf, and a later one opened
    source: Intel MPI tries the providers of dat.conf in order
    example: |
      node1:SCM:2237: open_hca: device mlx4_0 not found
      [0] MPI startup(): shm and dapl data transfer modes
    expect: ok
