program: infiniband-diags
signatures:
  - match: '_do_madrpc: send failed; Operation not permitted'
    fields: {tag: smp-refused}
    causes: {no-smi: 92, security-policy: 4}
    says: The port that the tool chose may not send management packets
    why: >-
      The driver refused the packet, so it never left this host. Virtual functions and DPU host functions do this, and
      with no -C the tools take the first active port, whichever kind it is.
    next: 'ibdoctor host  # lists the ports that can; then run sminfo -C DEVICE -P 1'
    fix: >-
      Name a physical function with -C DEVICE -P PORT, or run the tool on a host that has one. infiniband-diags 56 and
      later choose such a port themselves.
    not: 'the subnet manager, a cable or file modes: the device opened, and nothing was sent.'
    source: rdma-core 65 libibmad/rpc.c
    example: 'ibwarn: [16970] _do_madrpc: send failed; Operation not permitted'
    expect: no-smi
  - match:
      - '_do_madrpc: send failed; Invalid argument'
      - 'send failed; {-22|-5|-1}{$}'
    fields: {tag: smp-refused}
    causes: {no-smi: 68, link-layer-mode: 14, wrong-device: 8, stack-mismatch: 5}
    says: The port that the tool chose may not send management packets
    why: The driver rejected even a query of the port itself, as it does on virtual functions.
    next: 'ibdoctor host  # lists the ports that can; then use -C DEVICE -P 1'
    not: 'the subnet manager or a cable: nothing left this host.'
    source: rdma-core 65 libibmad/rpc.c; libibnetdisc/query_smp.c
    example:
      - 'ibwarn: [16922] _do_madrpc: send failed; Invalid argument'
      - 'src/query_smp.c:98; send failed; -22'
  - match: '_do_madrpc: send failed; {errno}'
    causes: {firmware-fault: 35, no-smi: 30, stack-mismatch: 20}
    says: The driver refused a management packet
    source: rdma-core 65 libibmad/rpc.c
    example: 'ibwarn: [1] _do_madrpc: send failed; Input/output error'
  - match:
      - '_do_madrpc: recv failed: {errno}'
      - '_do_madrpc: timeout after'
    role: echo
    causes: {sm-missing: 40, node-unresponsive: 30, link-down: 10, routing: 10}
    says: A management query got no answer
    source: rdma-core 65 libibmad/rpc.c
    example:
      - 'ibwarn: [1] _do_madrpc: recv failed: Connection timed out'
      - 'ibwarn: [1] _do_madrpc: timeout after 3 retries, 3000 ms'
  - match: '_do_madrpc failed; dport (Lid {peer_lid})'
    fields: {tag: mad-timeout}
    role: echo
    causes: {sm-missing: 38, node-unresponsive: 30, routing: 10, no-smi: 10}
    says: LID {peer_lid} did not answer a management query
    why: Nothing has that LID now, or the routes to it are gone.
    source: rdma-core 65 libibmad/rpc.c
    example: 'ibwarn: [1] mad_rpc: _do_madrpc failed; dport (Lid 14)'
  - match: '_do_madrpc failed; dport (DR path slid {int}; dlid {int}; 0)'
    role: echo
    causes: {no-smi: 50, link-layer-mode: 20, firmware-fault: 15, wrong-device: 10}
    says: The local port did not answer a management query
    why: A zero-hop query never leaves the adapter.
    source: rdma-core 65 libibmad/rpc.c
    example: 'ibwarn: [1] mad_rpc: _do_madrpc failed; dport (DR path slid 0; dlid 0; 0)'
  - match:
      - '_do_madrpc failed; dport (DR path slid {int}; dlid {int}; {path:0,[0-9,]+})'
      - 'DR path slid {int}; dlid {int}; {path:0,[0-9,]+} Attr {word}) bad status 110'
    fields: {tag: mad-timeout}
    causes: {node-unresponsive: 65, link-errors: 18, sm-config: 5, no-smi: 5}
    says: The device at the end of route {path} does not answer
    why: Its link is up, and a directed query needs no subnet manager, so the device has hung or its link loses packets.
    next: 'smpquery -D nodedesc {path}  # drop the last hop to name the switch that it hangs on'
    source: rdma-core 65 libibmad/rpc.c; libibnetdisc/query_smp.c
    example:
      - 'ibwarn: [1] mad_rpc: _do_madrpc failed; dport (DR path slid 0; dlid 0; 0,1,17)'
      - 'src/query_smp.c:195; umad (DR path slid 0; dlid 0; 0,1,17 Attr 0x11:0) bad status 110; Connection timed out'
  - match:
      - 'bad status 0x{_:(?:c|1c|4|8)}{$}'
      - 'MAD completed with error status {hex}'
    role: warning
    causes: {firmware-fault: 35, no-smi: 25, wrong-device: 20, node-unresponsive: 15}
    says: A device rejected a management query
    why: It answered, but does not support that attribute or port number.
    source: rdma-core 65 libibnetdisc/query_smp.c
    example:
      - 'src/query_smp.c:199; mad (DR path slid 0; dlid 0; 0,1 Attr 0xff90:1) bad status 0xc'
      - 'ibwarn: [1] mad_rpc: MAD completed with error status 0xc; dport (Lid 3)'
  - match: '_do_madrpc failed; dport ('
    role: echo
    causes: {sm-missing: 40, node-unresponsive: 30, no-smi: 15}
    says: A management query failed
    source: rdma-core 65 libibmad/rpc.c
    example: 'ibwarn: [1] mad_rpc_rmpp: _do_madrpc failed; dport ('
  - match:
      - 'Failed to resolve self'
      - 'can''t resolve self port'
    role: echo
    causes: {no-smi: 62, link-layer-mode: 15, wrong-device: 10, firmware-fault: 8}
    says: The tool could not query its own port
    source: rdma-core 65 libibnetdisc/ibnetdisc.c
    example:
      - 'src/ibnetdisc.c:811; Failed to resolve self'
      - 'ibaddr: iberror: failed: can''t resolve self port (null)'
  - match:
      - 'can''t open SMI UMAD port'
      - 'can''t open GSI UMAD port'
      - 'can''t open UMAD port'
    fields: {call: umad_open_port, tag: umad-open}
    causes: {driver-not-loaded: 29, device-permission: 27, link-layer-mode: 17, device-not-exposed: 11, wrong-device: 8, link-down: 4}
    says: The tool could not open the management device; ib_umad may not be loaded
    why: >-
      /dev/infiniband/umadN is for root only, exists only with ib_umad loaded, and is of use only on an InfiniBand
      port.
    next: id -u; ls -l /dev/infiniband/umad*; ibstat | grep -E 'State|Link layer'
    source: rdma-core 65 libibmad/rpc.c
    example:
      - 'ibwarn: [1] mad_rpc_open_port: can''t open SMI UMAD port ((null):0)'
      - 'ibwarn: [1] mad_rpc_open_port: can''t open GSI UMAD port ((null):0)'
      - 'ibwarn: [1] mad_rpc_open_port: can''t open UMAD port ((null):0)'
  - match:
      - 'can''t read ABI version from'
      - 'is ib_umad module loaded?'
    role: fault
    causes: {driver-not-loaded: 92, device-not-exposed: 6}
    says: The ib_umad module is not loaded
    why: The diagnostic tools and OpenSM reach the fabric through it.
    next: modprobe ib_umad; ibstat
    source: rdma-core 65 libibumad/umad.c
    example:
      - 'ibwarn: [1] umad_init: can''t read ABI version from /sys/class/infiniband_mad/abi_version (No such file or directory): is ib_umad module loaded?'
      - 'is ib_umad module loaded?'
  - match:
      - 'can''t init UMAD library'
      - 'Failed to initialized umad library'
    causes: {driver-not-loaded: 85, device-not-exposed: 10}
    says: The management library found no ib_umad module
    source: rdma-core 65 libibmad/rpc.c, infiniband-diags/saquery.c
    example:
      - 'ibpanic: [1] main: can''t init UMAD library'
      - 'saquery: iberror: failed: Failed to initialized umad library'
  - match: 'wrong ABI version'
    causes: {stack-mismatch: 95}
    says: libibumad and the kernel's ib_umad do not match
    source: rdma-core libibumad/umad.c (older releases)
    example: 'ibwarn: [1] umad_init: wrong ABI version: /sys/class/infiniband_mad/abi_version is 4 but library minimal ABI is 5'
  - match:
      - 'client_register for mgmt {class |}{int} failed'
      - 'Failed to register SMI{_DIRECT|} agent on'
    fields: {call: umad_register, tag: umad-register}
    causes: {link-layer-mode: 55, no-smi: 25, wrong-device: 12, kernel-regression: 5}
    says: The port that the tool chose has no subnet-management interface
    why: Ethernet (RoCE) ports have none, so InfiniBand's fabric tools cannot work on them.
    next: 'ibstat | grep -E ''^CA|Link layer''  # pick an InfiniBand port with -C and -P'
    source: rdma-core 65 libibmad/rpc.c
    example:
      - 'ibwarn: [1] mad_rpc_open_port: client_register for mgmt class 1 failed'
      - 'src/query_smp.c:235; Failed to register SMI_DIRECT agent on ((null):0)'
  - match: 'umad_open_port: open {word} failed: {errno}'
    fields: {call: umad_open_port}
    source: rdma-core 65 libibumad/umad.c
    example: 'ibwarn: [1] umad_open_port: open /dev/infiniband/umad0 failed: Permission denied'
  - match:
      - 'iberror: failed: Failed to open'
      - 'can''t open MAD port'
      - 'Failed to open (null) port {int}'
      - 'Failed to bind to the SA'
    role: echo
    causes: {device-permission: 28, driver-not-loaded: 25, link-layer-mode: 20, device-not-exposed: 10, wrong-device: 10}
    says: The tool could not open a management port
    source: rdma-core 65 libibnetdisc/ibnetdisc.c, infiniband-diags/saquery.c
    example:
      - 'ibping: iberror: failed: Failed to open ''(null)'' port ''0'''
      - 'src/ibnetdisc.c:784; can''t open MAD port ((null):0)'
      - 'Failed to open (null) port 0'
      - 'saquery: Failed to bind to the SA'
  - match:
      - 'iberror: failed: discover{ failed|}'
      - 'iberror: discover{ failed|}'
      - '{^}discover failed{$}'
      - '{^}Failed to discover fabric{$}'
    role: echo
    causes: {no-smi: 35, link-layer-mode: 20, device-permission: 15, driver-not-loaded: 15}
    says: The tool could not start its scan
    source: rdma-core 65 infiniband-diags/{ibnetdiscover,dump_fts}.c
    example:
      - 'ibnetdiscover: iberror: failed: discover failed'
      - 'ibnetdiscover: iberror: discover failed'
      - 'discover failed'
      - 'Failed to discover fabric'
  - match:
      - 'sminfo: iberror: failed: query'
      - 'sminfo: iberror: query'
    fields: {tag: sminfo}
    causes: {sm-missing: 72, no-smi: 10, link-down: 8, wrong-device: 5}
    says: No subnet manager answered sminfo
    why: The port knows no SM, or the one that it knows has gone.
    next: ibstat | grep -E 'State|SM lid'; systemctl status opensm
    source: rdma-core 65 infiniband-diags/sminfo.c
    example:
      - 'sminfo: iberror: failed: query'
      - 'sminfo: iberror: query'
  - match:
      - 'No SM/SA found on port'
      - 'can''t resolve sm port'
      - 'can''t resolve SM destination port'
    causes: {sm-missing: 75, link-down: 10, link-layer-mode: 8}
    says: The port knows no subnet manager
    why: Its SM LID is 0, so no SM has configured it.
    source: rdma-core 65 infiniband-diags/ibdiag_sa.c, ibsendtrap.c
    example:
      - 'ibwarn: [1] sa_get_handle: No SM/SA found on port (null):0'
      - 'sminfo: iberror: failed: can''t resolve sm port 0'
      - 'ibsendtrap: iberror: failed: can''t resolve SM destination port'
  - match:
      - 'Query SA failed: {Connection timed out|Input/output error}'
      - 'sa_query: umad_recv failed'
      - 'sa call path_query failed'
      - 'Failed to query SA:ClassPortInfo'
    causes: {sm-missing: 60, sm-config: 20, pkey: 10}
    says: The subnet manager did not answer a query
    why: It is down or overloaded, or ignores queries from this port.
    source: rdma-core 65 infiniband-diags/ibqueryerrors.c, saquery.c, ibdiag_sa.c
    example:
      - 'Query SA failed: Connection timed out'
      - 'ibwarn: [1] sa_query: umad_recv failed: attr 0x11: Connection timed out'
      - 'ibwarn: [1] ib_path_query_via: sa call path_query failed'
      - 'Failed to query SA:ClassPortInfo'
  - match: 'stat of IB device ''{device}'' failed'
    causes: {firmware-fault: 28, driver-not-loaded: 22, device-not-exposed: 18, stack-mismatch: 15, wrong-device: 12}
    says: ibstat could not read {device} from sysfs
    why: 'The device''s attributes cannot be read: it is being reset, is half removed, or belongs to another namespace.'
    next: grep . /sys/class/infiniband/{device}/ports/*/state; dmesg | tail -30
    source: rdma-core 65 infiniband-diags/ibstat.c
    example: 'ibpanic: [1] main: stat of IB device ''mlx5_0'' failed: No such file or directory'
  - match: 'stat of IB device ''mthca0'' failed'
    causes: {driver-not-loaded: 85, device-not-exposed: 8}
    says: No RDMA driver has registered a device
    why: With no device at all, old tools fall back to the name mthca0.
    source: infiniband-diags 2.2 src/ibstat.c; rdma-core 15 libibumad/umad.c
    example: 'ibpanic: [1] main: stat of IB device ''mthca0'' failed: (No such file or directory)'
  - match: '{device}'' IB device can''t be found'
    causes: {wrong-device: 65, driver-not-loaded: 25}
    says: There is no RDMA device named {device}
    source: rdma-core 65 infiniband-diags/ibstat.c
    example: 'ibpanic: [1] main: ''mlx5_0'' IB device can''t be found'
  - match:
      - 'can''t list IB device names'
      - 'No devices{*}{ |}/sys/class/infiniband'
      - 'Fatal error: device ''*'': sys files not found'
      - 'Fatal error: No devices{$}'
      - 'cd: /sys/class/infiniband: No such file'
    fields: {tag: no-devices}
    causes: {driver-not-loaded: 80, device-not-exposed: 12}
    says: No RDMA driver has registered a device
    why: /sys/class/infiniband is empty.
    source: rdma-core 65 infiniband-diags/ibstat.c, scripts/ibstatus
    example:
      - 'ibpanic: [1] main: can''t list IB device names'
      - 'Fatal error: No devices found in /sys/class/infiniband'
      - 'Fatal error: device ''*'': sys files not found (/sys/class/infiniband/*/ports)'
      - 'Fatal error:  No devices'
  - match:
      - 'can''t resolve destination port'
      - 'can''t resolve source port'
    causes: {sm-missing: 40, wrong-device: 25, not-rdma: 20}
    says: The address could not be resolved
    why: A GUID is looked up through the subnet manager, and must be a port GUID.
    source: rdma-core 65 infiniband-diags/ibaddr.c
    example:
      - 'ibping: iberror: failed: can''t resolve destination port 0x0002c90300a1b2c3'
      - 'ibtracert: iberror: failed: can''t resolve source port 12'
  - match: 'ibping to {*} failed'
    causes: {peer-died: 45, wrong-device: 20, sm-missing: 12, pkey: 8}
    says: ibping got no answer
    why: It needs ibping -S running at the other end, on the port with that LID.
    source: rdma-core infiniband-diags/ibping.c
    example: 'ibwarn: [1] main: ibping to Lid 4 failed'
  - match:
      - 'classportinfo query failed on'
      - 'IB_GSI_PORT_COUNTERS{_EXT|} query failed on'
      - 'iberror: failed: {classportinfo query|perfquery|perfextquery}'
    role: warning
    causes: {node-unresponsive: 40, sm-missing: 20, routing: 12, no-smi: 12, pkey: 8}
    says: A port's counters could not be read
    why: Counter queries travel by LID, so they need the device alive and routes from the subnet manager.
    source: rdma-core 65 infiniband-diags/ibqueryerrors.c
    example:
      - 'ibwarn: [1] classportinfo query failed on node01 HCA-1, Lid 4 port 1'
      - 'ibwarn: [1] IB_GSI_PORT_COUNTERS_EXT query failed on node01 HCA-1, Lid 4 port 1'
      - 'perfquery: iberror: failed: classportinfo query'
  - match:
      - 'iberror: failed: operation {word}: {*}{query failed|failed}'
      - 'iberror: failed: smp query {nodeinfo|portinfo} failed'
    role: echo
    causes: {node-unresponsive: 35, no-smi: 25, sm-missing: 20, wrong-device: 10}
    says: The device did not answer the query
    source: rdma-core 65 infiniband-diags/{smpquery,ibportstate}.c
    example:
      - 'smpquery: iberror: failed: operation portinfo: port info query failed'
      - 'ibportstate: iberror: failed: smp query nodeinfo failed'
  - match:
      - 'dump tables: node info failed'
      - 'dump tables: node desc failed'
      - 'dump tables: switch info failed'
    causes: {node-unresponsive: 35, wrong-device: 25, no-smi: 20, sm-missing: 15}
    says: Nothing answered at the address that ibroute was given
    next: ibswitches
    source: rdma-core 65 infiniband-diags/ibroute.c
    example:
      - 'ibroute: iberror: failed: dump tables: node info failed: valid addr?'
      - 'ibroute: iberror: failed: dump tables: node desc failed'
      - 'ibroute: iberror: failed: dump tables: switch info failed: is a switch node?'
  - match: 'dump tables: not a switch'
    causes: {wrong-device: 95}
    says: ibroute was given the address of an adapter
    why: Only a switch has a forwarding table.
    next: ibswitches
    fix: Give the LID of a switch.
    source: rdma-core 65 infiniband-diags/ibroute.c
    example: 'ibroute: iberror: failed: dump tables: not a switch'
  - match:
      - 'SubnGet({LFT|MFT}) failed on switch'
      - 'SubnGet() failed; MAD status'
    causes: {node-unresponsive: 55, firmware-fault: 20, sm-missing: 10}
    says: A switch did not give its forwarding table
    source: rdma-core 65 infiniband-diags/{ibroute,dump_fts}.c
    example:
      - 'SubnGet(LFT) failed on switch ''leaf1'' Node GUID 0x2c90300a1b2c3 SMA LID 4; MAD status 0x1c AM 0x0'
      - 'SubnGet() failed; MAD status 0x1c AM 0x0'
  - match: 'dump tables: {linear|multicast} forwarding table get failed'
    role: guess
    causes: {node-unresponsive: 45, middleware-bug: 30, firmware-fault: 15}
    says: A switch did not give a block of its forwarding table
    why: If the table above it is whole, ibroute only asked for a block past its end.
    source: infiniband-diags 1.6.1 src/ibroute.c
    example: |-
      $ ibroute 3
      ibroute: iberror: failed: dump tables: linear forwarding table get failed
  - match: 'smp set portinfo failed'
    causes: {no-smi: 30, wrong-device: 25, firmware-fault: 20, sm-config: 15}
    says: The port refused the change
    source: rdma-core 65 infiniband-diags/ibportstate.c
    example: 'ibportstate: iberror: failed: smp set portinfo failed'
  - match:
      - 'Bad forwarding table entry found at'
      - 'no route found after {int} hops'
    role: fault
    causes: {routing: 88, sm-missing: 8}
    says: A switch has no valid route to that LID
    source: rdma-core 65 infiniband-diags/ibdiag_dr.c
    example:
      - 'ibwarn: [1] Bad forwarding table entry found at: node "leaf1" lid entry 12 is 255 (top 48)'
      - 'ibwarn: [1] no route found after 64 hops'
  - match:
      - 'can''t find a {multicast |}route {from src to dest|to the src port}'
      - 'can''t reach to/from ports'
    causes: {routing: 40, node-unresponsive: 20, link-down: 20, sm-missing: 15}
    says: ibtracert could not follow the route
    source: rdma-core 65 infiniband-diags/ibtracert.c
    example:
      - 'ibtracert: iberror: failed: can''t find a multicast route from src to dest'
      - 'ibwarn: [1] can''t reach to/from ports'
  - match: 'Bad {out |}port state found: node'
    causes: {link-down: 45, sm-missing: 30, routing: 20}
    says: The route crosses a port that is not active
    source: rdma-core 65 infiniband-diags/ibdiag_dr.c
    example: 'ibwarn: [1] Bad out port state found: node "leaf1" port 3 state 2'
  - match: 'Duplicate Node: Node with guid {guid}'
    causes: {duplicate-address: 80, middleware-bug: 15}
    says: Two devices answer with the GUID {guid}
    source: rdma-core 65 libibnetdisc/ibnetdisc.c
    example:
      - 'ibwarn: [1] Duplicate Node: Node with guid 0x0002c90300a1b2c3 already exists in nodes DB'
  - match:
      - 'NodeInfo on {*} failed, skipping port'
      - 'Nodeinfo on {*} failed'
    causes: {node-unresponsive: 70, link-errors: 20}
    says: A device with link does not answer, so the scan skipped it
    source: rdma-core 65 infiniband-diags/ibtracert.c
    example:
      - 'ibwarn: [1] NodeInfo on DR path slid 0; dlid 0; 0,1,5 failed, skipping port'
      - 'ibwarn: [1] handle_port: Nodeinfo on [0][1][5] port 5 failed'
  - match: 'Pong from {*}(Lid {int}): time'
    role: fact
    source: rdma-core 65 infiniband-diags/ibping.c
    example: 'Pong from node02.(none) (Lid 5): time 0.112 ms'
  - match: '{^}--- (Lid {peer_lid}) ibping statistics'
    causes: {peer-died: 35, wrong-device: 25, not-rdma: 15, sm-missing: 10, pkey: 6}
    says: ibping got no answer from LID {peer_lid}
    why: The summary names the other host once it has answered. It needs ibping -S there, on the port with that LID.
    source: rdma-core 65 infiniband-diags/ibping.c
    example: '---  (Lid 5) ibping statistics ---'
  - match: '{^}0: 0x7fff 0x0000 0x0000 0x0000'
    role: fact
    facts: {pkey.0: '0x7fff'}
    source: rdma-core infiniband-diags/smpquery.c
    example: '   0: 0x7fff 0x0000 0x0000 0x0000 0x0000 0x0000 0x0000 0x0000'
  - match:
      - 'required port for {GSI|SMI} is invalid'
      - 'can''t register {ping|to sysstat} class'
      - 'Couldn''t register agent for SMPs'
      - 'failed to register UMAD agent for MADs'
    fields: {tag: umad-register}
    causes: {link-layer-mode: 40, no-smi: 30, wrong-device: 20}
    says: The port does not offer the management interface that the tool needs
    source: rdma-core libibmad/rpc.c and infiniband-diags/ibping.c
    example: 'ibwarn: [1] mad_rpc_open_port2: required port for SMI is invalid'
  - match:
      - ''' has no port number {int} - max'
      - 'Invalid port requested for device'
    causes: {wrong-device: 92}
    says: The device has no such port
    why: From ConnectX-4 on, each port is a device of its own, with port number 1.
    source: rdma-core infiniband-diags/ibstat.c and libibverbs/examples/devinfo.c
    example: 'ibpanic: [1] main: CA: ''mlx5_0'' has no port number 2 - max (1): Success'
  - match:
      - 'can''t reach {from port|port at|target lid|node}'
      - 'can''t continue: reached CA or router port'
    causes: {routing: 42, node-unresponsive: 28, link-down: 18}
    says: The trace stopped on the way
    source: rdma-core infiniband-diags/ibtracert.c
    example: 'ibtracert: iberror: failed: can''t reach target lid 19'
  - match: 'LID start 0x{0|ffff} end 0x'
    role: warning
    causes: {sm-missing: 66, link-down: 24, sm-config: 6}
    says: The port has no LID
    source: rdma-core infiniband-diags/ibaddr.c
    example: 'GID fe80::2:c903:4e:1a2b LID start 0x0 end 0x0'
  - match: 'stat of IB device ''{device}'' failed: {(|}Invalid argument'
    causes: {middleware-bug: 34, kernel-regression: 26, link-down: 20, stack-mismatch: 14}
    says: ibstat stops at a port of {device} that has no rate
    why: The kernel gives no rate for a port without a cable, and libibumad before rdma-core 16 takes that for a failure.
    next: 'ibv_devinfo -d {device}  # it shows the port all the same'
    fix: Update rdma-core or the kernel. If the port should have a link, check its cable.
    source: rdma-core libibumad/umad.c, and its history
    example: 'ibpanic: [4711] main: stat of IB device ''mlx5_1'' failed: Invalid argument'
clues:
  - when: [tag = sminfo, seen.tag.smp-refused]
    role: echo
    weigh: {sm-missing: 0.05, no-smi: 10}
    says: sminfo failed because its query was never sent
    source: rdma-core 65 libibmad/rpc.c
    example: |
      ibwarn: [1] _do_madrpc: send failed; Operation not permitted
      sminfo: iberror: failed: query
  - when: [tag = umad-open, uid = 0]
    weigh: {device-permission: 0.05}
    not: 'file modes: the tool ran as root.'
    source: Linux 6.1 drivers/infiniband/core/user_mad.c
    example: |
      uid=0(root) gid=0(root) groups=0(root)
      ibwarn: [1] mad_rpc_open_port: can't open UMAD port ((null):0)
  - when: [program = infiniband-diags|ibdiagnet|OpenSM, prompt = root]
    weigh: {device-permission: 0.05}
    source: Linux 6.1 drivers/infiniband/core/user_mad.c
    example: |
      [root@node01 ~]# ibping -S
      ibwarn: [4012] mad_rpc_open_port: can't open UMAD port ((null):0)
    expect: driver-not-loaded
  - when: [tag = umad-open, prompt = user]
    weigh: {device-permission: 6}
    says: The fabric tools need root, and this one ran as an ordinary user
    why: /dev/infiniband/umadN has mode 0600.
    fix: Run the tool with sudo.
    source: Linux 6.1 drivers/infiniband/core/user_mad.c
    example: |
      [user@login1 ~]$ ibnetdiscover
      ibwarn: [4012] mad_rpc_open_port: can't open UMAD port ((null):0)
    expect: device-permission
  - when: [tag = umad-open, layer = infiniband, ports.active > 0, prompt != root]
    weigh: {device-permission: 2, link-layer-mode: 0.1}
    source: Linux 6.1 drivers/infiniband/core/user_mad.c
    example: |
      $ sminfo
      ibwarn: [4012] mad_rpc_open_port: can't open UMAD port ((null):0)
      link mlx5_0/1 subnet_prefix fe80:0000:0000:0000 lid 4 sm_lid 1 lmc 0 state ACTIVE physical_state LINK_UP
  - when: [tag = umad-open|umad-register|sminfo|smp-refused|sm-bind, vf = yes]
    add: {no-smi: 60}
    weigh: {no-smi: 3}
    says: A virtual function may not send management packets
    fix: Run OpenSM and the fabric tools on a host that has the physical function.
    source: Linux 6.1 drivers/infiniband/hw/mlx5/main.c (set_has_smi_cap)
    example: |
      00:06.0 Infiniband controller: Mellanox Technologies MT27800 Family [ConnectX-5 Virtual Function]
      osm_vendor_bind: ERR 5426: Unable to register class 129 version 1
    expect: no-smi
  - when: [tag = umad-open|umad-register|sminfo|smp-refused|sm-bind, layer = ethernet]
    add: {link-layer-mode: 60}
    weigh: {link-layer-mode: 3}
    says: The ports run as Ethernet, where InfiniBand's management tools do not work
    why: RoCE has no subnet manager, LIDs or management packets.
    source: Linux 6.1 drivers/infiniband/core/mad.c
    example: |
      Link type : Ethernet
      ibwarn: [1] mad_rpc_open_port: client_register for mgmt 1 failed
  - when: [tag = umad-open|umad-register|sminfo|smp-refused|sm-bind, mlxconfig.LINK_TYPE_P1 = ethernet, '!layer']
    add: {link-layer-mode: 60}
    weigh: {link-layer-mode: 3}
    says: The firmware sets the port to Ethernet, where InfiniBand's management tools do not work
    source: Linux 6.1 drivers/infiniband/core/mad.c
    example: |
      src/query_smp.c:228; can't open UMAD port ((null):0)
      LINK_TYPE_P1                        ETH(2)
    expect: link-layer-mode
checks:
  - when: [package.rdma-core >= 56, package.rdma-core < 58, seen.tag.umad-open]
    cause: middleware-bug
    severity: warning
    confidence: possible
    says: The tools of rdma-core 56 and 57 fail if any local port has a GUID of zero
    next: ibstat | grep 'Port GUID'
    fix: Update rdma-core, or give the virtual functions GUIDs.
    source: rdma-core commit 01650abb7
    example: |
      rdma-core-56.0-1.el9.x86_64
      ibwarn: [1] mad_rpc_open_port: can't open UMAD port ((null):0)
