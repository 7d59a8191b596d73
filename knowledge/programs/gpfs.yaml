program: GPFS
signatures:
  - match:
      - 'VERBS RDMA closed connection to {peer}{ ({peer_name}{*})|}{*} on {device} port {port} {*}RDMA {write|read|send|recv|receive} error {status}'
      - 'VERBS RDMA closed connection to {peer}{ ({peer_name}{*})|}{*} on {device} port {port} {*}due to {*}{status:IBV_WC_[A-Z_]+}'
    facts: {phase: running}
    source: GPFS 5 mmfs.log; the second form recalled from public reports
    example:
      - '[E] VERBS RDMA closed connection to 10.0.0.2 (node02) on mlx5_0 port 1 fabnum 0 index 251 cookie 648 RDMA write error IBV_WC_RETRY_EXC_ERR'
      - '[E] VERBS RDMA closed connection to 10.0.0.2 (node02) on mlx5_0 port 1 fabnum 0 due to send error IBV_WC_RETRY_EXC_ERR'
  - match: 'VERBS RDMA rdma {write|read|send|recv} error {status} {to|from} {peer}{ ({peer_name}{*})|}{*} on {device} port {port}{ fabnum {int} vendor_err {vendor}|}'
    facts: {phase: running}
    source: recalled from public reports
    example: '[E] VERBS RDMA rdma write error IBV_WC_RETRY_EXC_ERR to 10.0.0.2 (node02) on mlx5_0 port 1 fabnum 1 vendor_err 129'
  - match: 'VERBS RDMA error {connecting to|accepting from} {peer}{ ({peer_name}{*})|}{*} on {device} port {port} {*}{call:(?:ibv|rdma)_[a-z_]+} err {errno}'
    source: GPFS 5 mmfs.log
    example: '[E] VERBS RDMA error connecting to 10.0.0.2 (node02) on mlx5_0 port 1 ibv_create_qp err 13'
  - match: 'VERBS RDMA {*}{call:(?:ibv|rdma)_[a-z_]+}{*} {err|error|errno} {errno}'
    source: recalled from public reports
    example: '[E] VERBS RDMA ibv_reg_mr err 12'
  - match: 'VERBS RDMA closed connection to {peer}{ ({peer_name}{*})|}{*} on {device} port {port} {*}error {733|233|73}'
    role: echo
    causes: {peer-died: 45, link-errors: 30, middleware-bug: 10}
    says: GPFS closed its RDMA connection to {peer:a peer}
    why: >-
      This is GPFS's own code for a connection that broke or that the other node closed; the first error is in that
      node's log.
    source: IBM APAR IJ01910; GPFS 5 mmfs.log
    example: '[E] VERBS RDMA closed connection to 10.0.0.2 (node02) on mlx5_0 port 1 fabnum 0 error 733'
  - match: 'VERBS RDMA closed connection to {peer}'
    role: fact
    source: recalled from public reports
    example: '[I] VERBS RDMA closed connection to 10.0.0.2 (cn02) on mlx5_0 port 1 fabnum 0 index 3'
  - match:
      - 'VERBS RDMA {connecting to|connected to|accepted and connected to|accepting|reconnecting to} {peer}'
      - 'VERBS RDMA {status: started|starting|started|stopping|stopped|library|verbsRdmasPer|discover|device|parse verbsPorts}'
    role: fact
    source: GPFS 5 mmfs.log; the start-up lines recalled from public reports
    example:
      - '[I] VERBS RDMA connected to 10.0.0.2 (nsd02) on mlx5_0 port 1 fabnum 0 sl 0 index 3'
      - '[I] VERBS RDMA starting with verbsRdmaCm=no verbsRdmaSend=yes'
      - '[I] VERBS RDMA library libibverbs.so (version >= 1.1) loaded and initialized.'
      - '[I] VERBS RDMA device mlx5_0 port 1 fabnum 0 opened, lid 12, 4x EDR INFINIBAND.'
  - match: 'VERBS RDMA{:|} {fatal |}async event {async} on {device |}{device}{ port {port}|}'
    source: GPFS 5 mmfs.log; IBM APAR IJ01910
    example: '[E] VERBS RDMA: fatal async event IBV_EVENT_DEVICE_FATAL on device mlx5_0 port 1'
  - match: 'VERBS RDMA async event IBV_EVENT_{PORT_ACTIVE|CLIENT_REREGISTER|GID_CHANGE|COMM_EST|QP_LAST_WQE_REACHED} on {device}'
    role: fact
    source: recalled from public reports
    example: '[I] VERBS RDMA async event IBV_EVENT_PORT_ACTIVE on mlx5_0'
  - match:
      - 'exit on fatal error for device {device}'
      - 'port state forced to IBV_PORT_DOWN for device {device}'
    role: echo
    causes: {firmware-fault: 80, pcie-degraded: 12}
    says: GPFS gave up on {device} after a fatal device error
    why: The driver told GPFS that the adapter had failed; dmesg has the reason.
    source: GPFS 5 mmfs.log
    example:
      - '[E] VERBS RDMA: verbsAsyncThread_i: exit on fatal error for device mlx5_0'
      - '[E] VERBS RDMA port state forced to IBV_PORT_DOWN for device mlx5_0 port 1.'
  - match:
      - 'RDMA fatal connection error: breaking connection'
      - 'VERBS RDMA disable for {peer}{*} due to too many errors'
    role: echo
    causes: {link-errors: 40, peer-died: 25, firmware-fault: 15}
    says: GPFS stopped using RDMA to a node after earlier errors
    why: Traffic to that node goes over TCP until RDMA reconnects.
    source: GPFS 5 mmfs.log
    example:
      - '[E] RDMA fatal connection error: breaking connection index 0 cookie 1'
      - '[E] VERBS RDMA disable for 10.0.0.2 (nsd01) due to too many errors'
  # Every busy node shows some. Only those that last mean trouble.
  - match:
      - 'waiting 0.{int} sec{_:(?:(?!waiting \d).){1,160}?}for RDMA {write|read|send} completion {fast |}on node {word}'
      - 'waiting 0.{int} sec{_:(?:(?!waiting \d).){1,200}?}waiting for {conn rdmas < conn maxrdmas|RDMA write DTO completion|RDMA read DTO completion}'
    role: harmless
    says: RDMA waiters of less than a second are transfers in progress
    source: mmdiag --waiters, GPFS 5
    example:
      - 'Waiting 0.0012 sec since 13:11:55, monitored, thread 23135 NSDThread: for RDMA write completion fast on node 10.0.0.2 <c0n2>'
      - 'waiting 0.004 seconds, NSDThread: on ThCond 0x1 (VERBSEventWaitCondvar), reason ''waiting for conn rdmas < conn maxrdmas'''
    expect: ok
  - match:
      - 'for RDMA {write|read|send} completion fast on node {peer}'
      - 'for RDMA {write|read|send} completion on node {peer}'
    role: echo
    causes: {link-errors: 50, congestion: 20, peer-died: 15, middleware-bug: 10}
    says: GPFS threads are waiting for RDMA transfers to finish
    why: These waiters follow from transfers that get no acknowledgement.
    source: mmdiag --waiters, GPFS 5
    example:
      - 'Waiting 14.8909 sec since 13:11:55, monitored, thread 23135 NSDThread: for RDMA write completion fast on node 10.0.0.2'
      - 'Waiting 14.8909 sec since 13:11:55, monitored, thread 23135 NSDThread: for RDMA write completion on node 10.0.0.2'
  - match: 'VerbsReconnectThread: delaying for'
    role: echo
    causes: {link-errors: 45, peer-died: 35}
    says: GPFS is waiting to reconnect RDMA
    why: This is a 60-second back-off after a connection broke, not a hang.
    source: mmdiag --waiters, GPFS 5
    example: 'Waiting 34.8493 sec since 13:11:35, ignored, thread 2935 VerbsReconnectThread: delaying for 25.150686000 more seconds, reason: delaying for next reconnect attempt'
  - match: 'waiting for {conn rdmas < conn maxrdmas|RDMA write DTO completion|RDMA read DTO completion}'
    role: echo
    causes: {link-errors: 40, congestion: 35, middleware-bug: 15}
    says: GPFS threads are queued behind RDMA transfers that do not finish
    source: recalled from public reports
    example: 'waiting 120.1 seconds, NSDThread: on ThCond 0x1 (VERBSEventWaitCondvar), reason ''waiting for conn rdmas < conn maxrdmas'''
  - match:
      - 'pagepool could not be registered'
      - 'Try increasing {Infiniband |}device MTTs'
    fields: {tag: pagepool}
    causes: {resource-exhaustion: 55, module-option: 25, memlock-limit: 15}
    says: GPFS could not register its pagepool with the adapter
    why: >-
      The pagepool is larger than the adapter's translation table can map; on mlx4 that table's size is a module
      parameter.
    next: grep . /sys/module/mlx4_core/parameters/log_*mtt*; mmlsconfig pagepool
    fix: Raise log_num_mtt until twice the host's memory can be mapped, or shrink the pagepool.
    source: IBM Storage Scale documentation on RDMA tuning, recalled
    example:
      - 'VERBS RDMA Shutdown because pagepool could not be registered to Infiniband.'
      - 'VERBS RDMA Try increasing Infiniband device MTTs or reducing pagepool size.'
  - match:
      - 'parse error verbsPort {device}{*}not found'
      - 'VERBS RDMA {*}{verbsPort|device} {device}{*} not found'
    causes: {wrong-device: 75, driver-not-loaded: 15, provider-missing: 8}
    says: verbsPorts names {device}, which this node does not have
    why: A node that inherits another node's verbsPorts falls back to TCP.
    next: mmlsconfig verbsPorts; ibstat -l
    fix: Set verbsPorts for this node with mmchconfig -N and restart GPFS on it.
    source: recalled from public reports
    example:
      - '[W] VERBS RDMA parse error verbsPort mlx5_0/1 ignored due to device mlx5_0 not found'
      - '[W] VERBS RDMA verbsPort mlx5_0 not found'
  - match:
      - 'parse error verbsPort {device}{*}not found for port'
    causes: {ip-config: 70, wrong-device: 20}
    says: GPFS found no IP interface for {device}
    why: With verbsRdmaCm enabled, each RDMA port needs an interface that is up and has an address.
    source: recalled from public reports
    example:
      - '[W] VERBS RDMA parse error verbsPort mlx5_0/1 ignored due to interface not found for port 1 of device mlx5_0 with GID fe80::202:c9ff:fe00:1. Please check if the correct inet6 address for the corresponding IP network interface is set'
  - match: 'parse error verbsPort {device}'
    causes: {wrong-device: 70, transport-config: 25}
    says: GPFS ignored the verbsPorts entry for {device}
    why: Entries have the form device/port/fabric and must name a port of this node.
    source: recalled from public reports
    example: '[W] VERBS RDMA parse error verbsPort mlx5_0/3 ignored due to invalid port number'
  - match: 'VERBS RDMA {*}{ignored due to|due to} {port|state}{*}{not active|IBV_PORT_DOWN|is down}'
    causes: {link-down: 45, wrong-device: 35, sm-missing: 15}
    says: A port in verbsPorts was not active when GPFS started
    why: GPFS skips ports that are not Active at start-up.
    source: recalled from public reports
    example: '[W] VERBS RDMA open error verbsPort mlx5_0/1 ignored due to port 1 is not active'
  - match:
      - 'VERBS RDMA {*}library libibverbs.so{*} {not found|not loaded|cannot|could not|unable}'
      - 'VERBS RDMA {*}library librdmacm.so{*} {not found|not loaded|cannot|could not|unable}'
      - 'VERBS RDMA failed to {load|open} {library |}lib{ibverbs|rdmacm}'
      - 'VERBS RDMA unable to {load|open} {library |}lib{ibverbs|rdmacm}'
    causes: {provider-missing: 85, stack-mismatch: 10}
    says: GPFS could not load the verbs library
    why: GPFS opens the library by name, and older releases want the unversioned link from the development package.
    next: ls -l /usr/lib64/libibverbs.so* /usr/lib64/librdmacm.so*
    source: recalled from public reports
    example:
      - '[W] VERBS RDMA library libibverbs.so not loaded'
      - '[W] VERBS RDMA failed to load library librdmacm.so'
  - match:
      - 'VERBS RDMA failed to start'
      - 'RDMA status: {disabled|not started}'
    fields: {tag: gpfs-no-rdma}
    role: echo
    causes: {wrong-device: 35, driver-not-loaded: 20, provider-missing: 15, link-down: 15, transport-config: 10}
    says: GPFS is running without RDMA
    why: No port in verbsPorts was usable when the daemon started, so it uses TCP.
    next: grep 'VERBS RDMA' /var/adm/ras/mmfs.log.latest | head -30
    source: mmfs.log and mmfsadm test verbs status, as sichek and gpfs_exporter read them; "not started" is recalled
    example:
      - '[E] VERBS RDMA failed to start, no valid verbsPorts defined.'
      - 'VERBS RDMA status: disabled'
  - match: 'VERBS RDMA failed to start{*}{no IB|no RDMA|no verbs|No} devices{ found|}'
    causes: {driver-not-loaded: 55, provider-missing: 25, device-not-exposed: 10}
    says: GPFS found no RDMA device
    why: It often starts before the RDMA modules have loaded.
    source: recalled from public reports
    example: '[W] VERBS RDMA failed to start, no IB devices found'
  - match: 'VERBS RDMA {*}{cm:RDMA_CM_EVENT_(?:ADDR_ERROR|ROUTE_ERROR|UNREACHABLE|REJECTED|CONNECT_ERROR)}'
    source: recalled from public reports
    example: '[E] VERBS RDMA received RDMA_CM_EVENT_ADDR_ERROR'
  - match:
      - 'This node {will be|is being} expelled from'
      - 'Lost membership in cluster'
      - 'Unable to contact any quorum nodes'
      - 'is being expelled because of an expired lease'
    role: echo
    causes: {not-rdma: 40, ip-config: 30, link-errors: 15, peer-died: 15}
    says: A node lost its GPFS cluster membership
    why: Leases travel over TCP, so an expel means that the node or its IP network stalled.
    source: GPFS 5 mmfs.log; the last form recalled from public reports
    example:
      - '[N] This node will be expelled from cluster gpfs1 due to expel msg from 10.0.0.2'
      - '[E] Lost membership in cluster gpfs1. Unmounting file systems.'
      - '[E] Unable to contact any quorum nodes during cluster probe.'
      - '[E] Node 10.0.0.2 (cn02) is being expelled because of an expired lease'
  - match: 'VERBS RDMA: rdma_get_cm_event err'
    role: echo
    causes: {ip-config: 50, wrong-device: 20, driver-not-loaded: 15}
    says: GPFS's connection manager stopped
    source: recalled from public reports
    example: '[E] VERBS RDMA: rdma_get_cm_event err -1'
  - match: 'Pings sent: {int}. Replies received: 0'
    facts: {gpfs.peer: silent}
    role: fact
    source: recalled from public reports
    example: 'Pings sent: 60. Replies received: 0.'
  - match: 'ib_rdma_{ports_wrong|nic_unrecognized|ports_undefined}'
    causes: {wrong-device: 62, transport-config: 14, driver-not-loaded: 12}
    says: mmhealth finds that verbsPorts does not fit this node's adapters
    next: mmlsconfig verbsPorts; ibstat
    source: 'recalled from public reports'
    example: 'NETWORK       DEGRADED      2 days ago        ib_rdma_nic_unrecognized(mlx5_2/1)'
  - match: 'ib_rdma_{link_down|nic_down}'
    causes: {link-down: 60, wrong-device: 18, sm-missing: 12}
    says: mmhealth finds a port of verbsPorts down
    source: 'recalled from public reports'
    example: 'NETWORK       FAILED      5 min. ago     ib_rdma_link_down(mlx5_0/1)'
  - match: 'ib_rdma_libs_wrong_path'
    causes: {provider-missing: 80, stack-mismatch: 12}
    says: mmhealth does not find the verbs library
    source: 'recalled from public reports'
    example: 'NETWORK       DEGRADED      5 min. ago     ib_rdma_libs_wrong_path'
  - match: 'ib_rdma_verbs_failed'
    fields: {tag: gpfs-no-rdma}
    role: echo
    causes: {wrong-device: 30, driver-not-loaded: 22, link-down: 18, provider-missing: 12, sm-missing: 10}
    says: GPFS is running without RDMA
    next: grep 'VERBS RDMA' /var/adm/ras/mmfs.log.latest | head -30
    source: 'recalled from public reports'
    example: 'NETWORK       DEGRADED      5 min. ago     ib_rdma_verbs_failed'
  - match: 'VERBS RDMA open error verbsPort {device}'
    fallback: yes
    causes: {wrong-device: 35, transport-config: 25, stack-mismatch: 15, link-down: 10}
    says: GPFS could not open {device}
    source: 'recalled from public reports'
    example: '[W] VERBS RDMA open error verbsPort mlx5_0/1 due to missing support for atomic operations for device mlx5_0'
  - match: 'VERBS RDMA discover {device} port {port} {*} state {found:INIT|DOWN|ACTIVE}{$}'
    facts: {'gpfs.discovered.{found}': yes}
    role: fact
    source: 'recalled from public reports'
    example: '[I] VERBS RDMA discover mlx5_0 port 1 transport IB link  IB NUMA node  0 pkey[0] 0xFFFF gid[0] subnet 0xFE80000000000000 id 0x0002C90300000002 state INIT'
  - match: 'Assert exp({*}) in line {int} of file {_:\S*verbs}'
    causes: {middleware-bug: 80, firmware-fault: 8, stack-mismatch: 8}
    says: GPFS failed an assertion in its RDMA code
    next: 'mmdiag --version  # search IBM''s fix lists for the assertion'
    source: 'recalled from public reports'
    example: '[X] *** Assert exp(index >= 0) in line 8811 of file /project/build/src/avs/fs/mmfs/ts/verbs/verbsInit.C'
  - match: 'VERBS RDMA port state changed to IBV_PORT_DOWN for device {device} port {port}'
    fields: {async: PORT_ERR}
    source: recalled from public reports
    example: '[W] VERBS RDMA port state changed to IBV_PORT_DOWN for device mlx5_0 port 1.'
  - match: 'VERBS RDMA port state changed to IBV_PORT_ACTIVE for device {device} port {port}'
    fields: {async: PORT_ACTIVE}
    source: recalled from public reports
    example: '[I] VERBS RDMA port state changed to IBV_PORT_ACTIVE for device mlx5_0 port 1.'
  - match: 'ib_rdma_port_{speed|width}_low'
    causes: {link-degraded: 90, link-errors: 6}
    says: mmhealth finds an RDMA port running below its speed or width
    source: IBM Storage Scale's network events, recalled
    example: 'NETWORK   DEGRADED   ib_rdma_port_width_low(mlx5_0/1)'
clues:
  - when: [program = GPFS, call = create_qp, errno = EACCES]
    weigh: {credential-change: 1.5}
    says: The kernel refused mmfsd's request for a queue pair on {device:this node}
    why: >-
      Error 13 is EACCES, raised on this node before anything was sent. The kernel gives it when a process forks or
      changes credentials after it opened the device, even as root.
    next: 'dmesg | grep ''changed security contexts''  # on the node that logged this; printed only once per boot'
    fix: >-
      Restart GPFS on this node (mmshutdown, mmstartup) so that mmfsd opens the device again. If it returns, update
      OFED and GPFS.
    not: >-
      a cable, a switch or the peer: creating a queue pair is local, so ibping and other fresh test programs will
      pass.
    source: Linux 6.1 drivers/infiniband/core/uverbs_main.c
    example: '[E] VERBS RDMA error connecting to 10.0.0.2 (cn02) on mlx5_0 port 1 ibv_create_qp err 13'
    expect: credential-change
  - when: [program = GPFS, status = REM_ACCESS_ERR]
    add: {middleware-bug: 50}
    says: GPFS used a memory key that its peer had already withdrawn
    why: >-
      The peer's adapter refused the access. GPFS does this when the peer closes a connection mid-transfer, and
      release 4.2.3 has a known fault of this kind.
    source: IBM APAR IJ01910
    example: '[E] VERBS RDMA closed connection to 10.0.0.2 (cn02) on mlx5_0 port 1 fabnum 0 index 2 cookie 6 RDMA read error IBV_WC_REM_ACCESS_ERR'
  - when: [program = GPFS, call = reg_mr, errno = ENOMEM]
    weigh: {resource-exhaustion: 3, memlock-limit: 0.25}
    says: The adapter could not map GPFS's pagepool
    why: mmfsd runs as root, which the locked-memory limit does not bind, so the adapter's translation table is too small.
    source: Linux 6.1 drivers/infiniband/core/umem.c
    example: '[E] VERBS RDMA ibv_reg_mr err 12 device mlx4_0 addr 0x4000000000 len 33554432 KB.'
    expect: resource-exhaustion
  - when: [program = GPFS, status = RETRY_EXC_ERR, peers = 1, gpfs.peer = silent]
    weigh: {peer-died: 4}
    says: '{peer:The peer} stopped answering over RDMA and over IP'
    why: GPFS's pings got no reply either, so the node or its only link is down.
    source: recalled from public reports
    example: |
      [E] VERBS RDMA rdma read error IBV_WC_RETRY_EXC_ERR to 10.0.0.9 (cn09) on mlx5_0 port 1 fabnum 0 vendor_err 129
      [E] Node 10.0.0.9 (cn09) is being expelled because of an expired lease. Pings sent: 60. Replies received: 0.
    expect: peer-died
  - when: [tag = gpfs-no-rdma, 'gpfs.verbsRdma = disable|no']
    weigh: {transport-config: 30}
    says: RDMA is turned off in GPFS's configuration
    why: verbsRdma is not enabled for this node.
    fix: Run mmchconfig verbsRdma=enable, and restart GPFS on the node.
    source: IBM Storage Scale, mmchconfig
    example: |
      VERBS RDMA status: disabled
      # mmlsconfig
      verbsRdma disable
    expect: transport-config
  - when: [tag = gpfs-no-rdma, gpfs.discovered.INIT, '!gpfs.discovered.ACTIVE']
    add: {sm-missing: 40}
    weigh: {sm-missing: 2}
    says: GPFS started while its port waited for a subnet manager
    why: It uses only the ports that are Active at start-up, so restart it once the port is.
    source: 'recalled from public reports'
    example: |
      [I] VERBS RDMA discover mlx5_0 port 1 transport IB link  IB NUMA node  0 pkey[0] 0xFFFF state INIT
      [E] VERBS RDMA failed to start, no valid verbsPorts defined.
    expect: sm-missing
  - when: [tag = gpfs-no-rdma, gpfs.discovered.DOWN, '!gpfs.discovered.ACTIVE', '!gpfs.discovered.INIT']
    add: {link-down: 40}
    weigh: {link-down: 2}
    says: GPFS started while its ports were down
    why: It uses only the ports that are Active at start-up, so restart it once the port is.
    source: 'recalled from public reports'
    example: |
      [I] VERBS RDMA discover mlx5_0 port 1 transport IB link  IB NUMA node  0 pkey[0] 0xFFFF state DOWN
      [E] VERBS RDMA failed to start, no valid verbsPorts defined.
    expect: link-down
