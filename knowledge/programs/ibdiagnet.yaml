program: ibdiagnet
signatures:
  - match:
      - 'Failed to initialize{*}{No viable ports found|Failed to set port|Failed to bind}'
      - 'No viable ports found in the system'
      - 'No HCA was found on local machine'
    fields: {tag: umad-open}
    causes: {link-layer-mode: 28, driver-not-loaded: 25, link-down: 15, device-permission: 15, no-smi: 12}
    says: ibdiagnet found no InfiniBand port that it can use
    source: ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl; ibdiagnet 2's forms are recalled
    example:
      - '-E- Failed to initialize - No viable ports found'
      - '-E- No viable ports found in the system'
      - '-E- IBIS: No HCA was found on local machine'
  - match:
      - The local port is not {up|active}
      - 'None of {the local device|the local devices|device: {int}} ports is in ACTIVE'
      - 'All {the local device|the local devices|of device: {int}} ports are in DOWN state'
      - '{Local device|Device {int}} port number: {int} is in DOWN state'
    causes: {link-down: 60, wrong-device: 25, sm-missing: 10}
    says: ibdiagnet's own port has no link
    source: ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl; ibdiagnet 2's forms are recalled
    example:
      - '-E- Fabric Discover failed, err=The local port is not up'
      - '-E- None of the local device ports is in ACTIVE state.'
      - '-E- All the local device ports are in DOWN state.'
      - '-E- Local device port number: 1 is in DOWN state.'
  - match:
      - 'Not found master {subnet manager|SM}'
      - 'Missing master {subnet manager|SM}'
      - 'Missing master SM in the discover'
    role: fault
    causes: {sm-missing: 95}
    says: ibdiagnet found no master subnet manager
    source: ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl; ibdiagnet 2's forms are recalled
    example:
      - '-E- Not found master subnet manager in fabric'
      - '-E- Missing master subnet manager in fabric'
      - '-E- Missing master SM in the discovered fabric'
  - match:
      - 'Found more then one master {subnet manager|SM}'
      - 'Found more than one master {subnet manager|SM}'
      - 'More than one master {subnet manager|SM}'
    role: fault
    causes: {sm-conflict: 95}
    says: ibdiagnet found more than one master subnet manager
    source: ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl; ibdiagnet 2's forms are recalled
    example:
      - '-E- Found more then one master subnet manager in fabric'
      - '-E- Found more than one master subnet manager in fabric'
      - '-E- More than one master subnet manager in fabric'
  - match: 'Unexpected actual link {speed|width}'
    role: fault
    causes: {link-degraded: 95}
    says: ibdiagnet found a link below its width or speed
    source: recalled from public reports
    example: '-E- Link: S1/U1/P3<-->S2/U1/P1 - Unexpected actual link speed 2.5 (enable_speed1="2.5 or 5 or 10")'
  - match: link with {SPD|PHY}={word} found at direct path
    causes: {link-degraded: 90}
    says: ibdiagnet found a link below the expected rate
    source: ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl
    example:
      - '-W- link with SPD=2.5 found at direct path "1,5"'
      - '-W- link with PHY=1x found at direct path "1,5"'
  - match:
      - Errors have occurred on the following links
      - 'Local link is bad:'
    causes: {link-errors: 62, node-unresponsive: 30}
    says: ibdiagnet's packets were lost on a link
    source: ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl
    example: '-I- Errors have occurred on the following links'
  - match: '{Missing|Only limited} PKey:{hex} {on|allowed by} remote switch of node'
    role: warning
    causes: {pkey: 88, sm-config: 10}
    says: A host and its switch port hold different partitions
    source: ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl
    example: '-W- Missing PKey:0x8001 on remote switch of node:node1/U1/P1'
  - match: 'can not join due to rate:{word} < group:'
    causes: {link-degraded: 55, sm-config: 40}
    says: A port is slower than IPoIB's multicast group, and cannot join it
    source: ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl
    example: '-W- Port node1/U1/P1 can not join due to rate:2.5Gbps < group:10Gbps'
  - match:
      - 'BER exceeds {the |}threshold'
      - '{counter:(?:symbol_error_counter|port_rcv_errors|link_error_recovery_counter|local_link_integrity_errors|link_down_counter)}{"|} increased during the run'
    role: fault
    causes: {link-errors: 95}
    says: ibdiagnet found a link that has errors now
    source: recalled from public reports
    example:
      - '-E- S1/U1/P3 - BER exceeds the threshold in port'
      - '-E- S1/U1/P3 - "symbol_error_counter" increased during the run'
  - match:
      - '{^}{counter:(?:symbol_error_counter|port_rcv_errors|link_error_recovery_counter)} : {hex} (overflow'
      - '{^}{counter:(?:symbol_error_counter|port_rcv_errors|link_error_recovery_counter)} : {hex} (Increase by'
      - '{^}{counter:(?:symbol_error_counter|port_rcv_errors|link_error_recovery_counter)} : {hex} (threshold='
    causes: {link-errors: 85}
    says: '{counter} is high on a port'
    source: ibutils 1.5.7 ibdiag/src/ibdebug.tcl; the form with a threshold is recalled
    example:
      - ' symbol_error_counter : 0xffff (overflow)'
      - ' port_rcv_errors : 0x1c2 (Increase by 12 during ibdiagnet scan.)'
  - match:
      - '{Node|Port} GUID = {guid} is duplicated'
      - 'Duplicated Node GUID{s|} {found|detected|was detected}'
      - 'Duplicated Port GUID{s|} {found|detected|was detected}'
      - 'Found {int} {ports|devices} with the same LID'
      - 'Found {int} {ports|devices} with duplicated LID'
      - Devices with identical {NodeGUID|PortGUID|LID}=
    role: fault
    causes: {duplicate-address: 95}
    says: ibdiagnet found two ports with one address
    source: >-
      ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl; the first form as ufm_sdk_3.0 searches ibdiagnet2.log for it; ibdiagnet
      2's others are recalled
    example:
      - '-E- Node GUID = 0x0002c90300a1b2c3 is duplicated'
      - '-E- Duplicated Node GUIDs found'
      - '-E- Duplicated Port GUIDs found'
      - '-E- Found 2 ports with the same LID'
      - '-E- Found 2 ports with duplicated LID'
      - '-E- Found 2 Devices with identical LID=0x0004:'
  - match:
      - 'Found credit loop on'
      - 'Credit loop found on'
      - 'credit loops in routing{$}'
    role: fault
    causes: {credit-loop: 95}
    says: ibdiagnet found a credit loop
    source: ibutils 1.5.7 ibdm/ibdm/CredLoops.cpp; the second form is recalled
    example:
      - '-E- Found credit loop on: S1/U1/P3 VL: 0'
      - '-E- Credit loop found on: S1/U1/P3 VL: 0'
      - '-E- credit loops in routing'
  - match:
      - 'Unassigned LFT for lid:'
      - 'Dead end at:'
      - 'Fail to find a path from:'
    causes: {routing: 80, sm-missing: 10}
    says: ibdiagnet found a pair of ports with no route
    source: ibutils 1.5.7 ibdm/ibdm/TraceRoute.cpp, SubnMgt.cpp
    example:
      - '-E- Unassigned LFT for lid:12 Dead end at:S1/U1'
      - '-E- Fail to find a path from:node01/U1/1 to:node02/U1/1'
  - match: 'You can find detailed errors/warnings in'
    role: fact
    source: ibdiagnet 2.10 on a working NDR fabric
    example: '-I- You can find detailed errors/warnings in: /var/tmp/ibdiagnet2/ibdiagnet2.log'
  - match: 'No response for MAD VSGeneralInfo'
    role: harmless
    says: A device did not give ibdiagnet its firmware version, which aggregation nodes never do
    source: ibdiagnet 2.10 on a working NDR fabric
    example: '-W- S0002c90300000010/N0002c90300000018 - No response for MAD VSGeneralInfo, status = 4'
  - match: 'No response for MAD {word}'
    role: error
    causes: {node-unresponsive: 65, link-errors: 15, sm-config: 10}
    says: A device did not answer ibdiagnet
    source: recalled from public reports
    example: '-E- Node S1/U1 - No response for MAD SMPNodeInfoMadGet'
  - match: 'Node {with Devid:{int}{*} |}has {wrong |}FW version{*}while the latest'
    role: harmless
    says: Like devices run different firmware releases, which work together
    source: recalled from public reports
    example: '-W- node01/U1 - Node with Devid:4119(0x1017),PSID:MT_0000000008 has wrong FW version 16.27.1016 while the latest FW version is 16.35.2000'
  - match: 'Suboptimal rate for group'
    role: harmless
    says: The IPoIB multicast group runs at the default 10 Gb/s, which limits only multicast
    source: ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl
    example: '-W- Suboptimal rate for group. Lowest member rate:40Gbps > group-rate:10Gbps'
  - match:
      - 'no credit loops found'
      - 'No bad Guids{*} {were found|was found}'
      - 'No illegal PM counters{*} {were found|was found}'
      - 'No bad link{*} {were found|was found}'
      - 'No unmatched Links{*} {were found|was found}'
    role: fact
    source: ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl, ibdm/ibdm/CredLoops.cpp
    example:
      - '-I- no credit loops found'
      - '-I- No bad Guids were found'
      - '-I- No illegal PM counters were found'
      - '-I- No bad link were found'
      - '-I- No unmatched Links were found'
  - match:
      - 'Logical state is {not active|INI}'
      - link with LOG=INI found at direct path
    causes: {sm-missing: 50, sm-config: 25, node-unresponsive: 20}
    says: A link is up but was not made active
    source: ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl; ibdiagnet 2's forms are recalled
    example:
      - '-E- Link: S1/U1/P3<-->S2/U1/P1 - Logical state is not active'
      - '-W- link with LOG=INI found at direct path "1,5"'
  - match: '{^}{-I- |}Port Counters {int} {errors:[1-9]\d*}{$}'
    role: warning
    causes: {link-errors: 76, congestion: 16}
    says: ibdiagnet found error counters that rose or are high
    next: 'ibdoctor explain /var/tmp/ibdiagnet2  # the summary only counts; its files say where'
    source: the summary of ibdiagnet 2, recalled from public reports
    example: '-I- Port Counters             0          12'
  - match: '{^}{-I- |}Speed / Width checks {int} {errors:[1-9]\d*}{$}'
    role: warning
    causes: {link-degraded: 90}
    says: ibdiagnet found links below their speed or width
    next: 'ibdoctor explain /var/tmp/ibdiagnet2  # the summary only counts; its files say where'
    source: the summary of ibdiagnet 2, recalled from public reports
    example: '-I- Speed / Width checks      0          2'
  - match: '{^}{-I- |}Subnet Manager {int} {errors:[1-9]\d*}{$}'
    role: warning
    causes: {sm-missing: 70, sm-conflict: 22}
    says: ibdiagnet found no master subnet manager, or several
    next: 'ibdoctor explain /var/tmp/ibdiagnet2  # the summary only counts; its files say where'
    source: the summary of ibdiagnet 2, recalled from public reports
    example: '-I- Subnet Manager            0          1'
  - match: '{^}{-I- |}Lids Check {int} {errors:[1-9]\d*}{$}'
    role: warning
    causes: {sm-missing: 45, duplicate-address: 30, sm-config: 15}
    says: ibdiagnet found ports with no LID or a shared one
    next: 'ibdoctor explain /var/tmp/ibdiagnet2  # the summary only counts; its files say where'
    source: the summary of ibdiagnet 2, recalled from public reports
    example: '-I- Lids Check                0          2'
  - match: '{^}{-I- |}Links Check {int} {errors:[1-9]\d*}{$}'
    role: warning
    causes: {sm-missing: 35, node-unresponsive: 25, link-errors: 20, sm-config: 12}
    says: ibdiagnet found links that are up but not active
    next: 'ibdoctor explain /var/tmp/ibdiagnet2  # the summary only counts; its files say where'
    source: the summary of ibdiagnet 2, recalled from public reports
    example: '-I- Links Check               0          2'
  - match: '{^}{-I- |}Partition Keys {int} {errors:[1-9]\d*}{$}'
    role: warning
    causes: {pkey: 88}
    says: ibdiagnet found partition keys that do not agree
    next: 'ibdoctor explain /var/tmp/ibdiagnet2  # the summary only counts; its files say where'
    source: the summary of ibdiagnet 2, recalled from public reports
    example: '-I- Partition Keys            0          2'
  - match: 'Fabric Discover finished successfully'
    role: fact
    source: the summary of ibdiagnet 2, recalled from public reports
    example: '-I- Fabric Discover finished successfully'
  - match:
      - 'Configured with ZERO lid'
      - '{Device|Devices} with LID={_:(?:0x)?0+}:'
    causes: {sm-missing: 75, sm-config: 15}
    says: A port has no LID, so no subnet manager has configured it
    source: ibutils 1.5.7 ibdiag/src/ibdebug_if.tcl; ibdiagnet 2's forms are recalled
    example:
      - '-E- node01/U1/P1 - Configured with ZERO lid'
      - '-E- Found Device with LID=0x0000:'
  - match: 'Configured with duplicated lid'
    role: fault
    causes: {duplicate-address: 80, sm-conflict: 15}
    says: Two ports have the same LID
    source: recalled from public reports
    example: '-E- node01/U1/P1 - Configured with duplicated lid 12'
  - match: '{^}port_xmit_discard{s|}{_: +}: {hex} ({overflow|Increase by|threshold=}'
    role: warning
    causes: {congestion: 52, link-errors: 35}
    says: A port has discarded many packets
    why: That happens under congestion, and whenever a link goes down.
    source: recalled from public reports
    example: ' port_xmit_discard               : 65535      (overflow)'
  - match:
      - Topology mismatch discovered
      - 'Wrong port number:{int} instead of'
      - 'Wrong port number on remote side of cable from:'
      - 'Wrong node {connected to|on cable from:}'
      - 'Wrong cable connecting:'
      - '{Found|Many} mismatches between the topology defined'
      - Extra cable connecting
    causes: {miscabling: 82, link-down: 10}
    says: The fabric is not cabled as the topology file says
    source: ibutils 1.5.7 ibdm/ibdm/TopoMatch.cpp, ibdiag/src/ibdebug_if.tcl; ibdiagnet 2's forms are recalled
    example:
      - '-E- Topology mismatch discovered'
      - 'Wrong cable connecting:sw1/P4 to:node2/P1 instead of:node1/P1'
      - 'Wrong port number on remote side of cable from:sw1/P4. Expected port:1 but got port:2'
    expect: miscabling
  - match: ['Missing cable connecting', 'Missing internal Link connecting']
    role: warning
    causes: {link-down: 58, miscabling: 36}
    says: A cable of the topology file was not found
    source: ibutils 1.5.7 ibdm/ibdm/TopoMatch.cpp
    example: 'Missing cable connecting:sw1/P3 to:node3/P1'
  - match: 'Failed to register SMI{_DIRECT|} class'
    fields: {call: umad_register, tag: umad-register}
    causes: {link-layer-mode: 45, no-smi: 35, wrong-device: 12}
    says: The port offers no subnet management
    source: recalled from public reports
    example: '-E- Fabric Discover failed, MAD err=Failed to register SMI class'
  - match: "IBDiag initialize wasn't done"
    role: echo
    causes: {link-layer-mode: 30, no-smi: 20, driver-not-loaded: 20, link-down: 15, device-permission: 12}
    says: ibdiagnet could not use the local port
    source: recalled from public reports
    example: "-E- Fabric Discover failed, err=IBDiag initialize wasn't done"
  - match:
      - 'Mismatching pkeys between'
      - 'Partition Keys finished with errors'
    role: warning
    causes: {pkey: 88, sm-config: 10}
    says: A host and its switch port hold different partitions
    source: recalled from public reports
    example: '-E- Partition Keys finished with errors'
  - match: 'PCI Degradation: {*}enabled {width|speed}'
    role: warning
    causes: {pcie-degraded: 92}
    says: An adapter's PCIe link is narrower or slower than it can be
    source: recalled from public reports
    example: '-W- n7/U1/P1 - PCI Degradation: enabled width x16, active width x8'
  - match: 'Standby SM{_: *}: No Standby SM'
    role: fact
    source: ibdiagnet 2's summary of a fabric with one manager
    example: 'Standby SM : No Standby SM'
