# Counters and port checks, as the stock tools print them.
program: infiniband-diags
signatures:
  - match:
      - 'Peer ports operating at active {width|speed|extended speed}'
      - 'Link configured as 1X'
    role: fault
    causes: {link-degraded: 95}
    says: A link runs below what both of its ends support
    source: rdma-core 65 infiniband-diags/ibportstate.c
    example:
      - 'ibwarn: [1] Peer ports operating at active width 1 rather than 2 (4x)'
      - |
        #warn: Link configured as 1X
        Link configured as 1X
  - match: 'counter {counter:(?:SymbolError|LinkRecover|LinkErrorRecovery|RcvErrors|PortRcvErrors|LinkIntegrity|LocalLinkIntegrity)[A-Za-z]*} = {int} (threshold {int}){ lid {lid} port {port}|}'
    causes: {link-errors: 88, link-degraded: 5}
    says: '{counter} is over its threshold'
    why: This counter records damage on the wire. Its age is unknown, so check that it still rises.
    source: rdma-core infiniband-diags/scripts/ibcheckerrs.in
    example: '#warn: counter SymbolErrors = 65535 (threshold 10) lid 12 port 1'
  - match: 'counter {counter:(?:XmtDiscards|PortXmitDiscards|XmtWait|PortXmitWait)} = {int} (threshold {int})'
    role: warning
    causes: {congestion: 55, link-errors: 30}
    says: A port has discarded or delayed many packets
    why: That happens under congestion, and whenever a link goes down.
    source: rdma-core infiniband-diags/scripts/ibcheckerrs.in
    example: '#warn: counter XmtDiscards = 500 (threshold 100)'
  - match: 'counter {counter:(?:LinkDowned|VL15Dropped|RcvSwRelay|PortRcvSwitchRelay|RcvRemotePhys|PortRcvRemotePhys)[A-Za-z]*} = {int} (threshold {int})'
    role: warning
    causes: {link-errors: 50, congestion: 15, routing: 10}
    says: '{counter} is over its threshold'
    why: Reboots and routine sweeps raise this counter too.
    source: rdma-core infiniband-diags/scripts/ibcheckerrs.in
    example: '#warn: counter LinkDowned = 12 (threshold 10)'
  - match:
      - 'Error check on lid {lid} {*}: FAILED'
      - 'Port check lid {lid} port {port}: FAILED'
    role: echo
    causes: {link-errors: 65, link-degraded: 15, link-down: 10}
    says: A port failed the error check
    source: rdma-core 65 infiniband-diags/scripts/ibcheckerrs.in
    example:
      - 'Error check on lid 12 (leaf1) port 3: FAILED'
      - 'Port check lid 12 port 1: FAILED'
  - match: 'Logical link state is Init'
    causes: {sm-missing: 85, sm-config: 8}
    says: A link is up but no subnet manager has configured it
    source: rdma-core 65 infiniband-diags/scripts/ibcheckportstate.in
    example: '#warn: Logical link state is Init'
  - match:
      - 'No extended counter support indicated'
      - 'AllPortSelect not supported'
      - 'Emulating AllPortSelect'
    role: fact
    source: rdma-core 65 infiniband-diags/ibqueryerrors.c
    example:
      - 'ibwarn: [1] dump_perfcounters: PerfMgt ClassPortInfo CapMask 0x00; No extended counter support indicated'
      - 'ibwarn: [1] main: AllPortSelect not supported'
      - 'ibwarn: [1] main: Emulating AllPortSelect by iterating through all ports'
  - match: '#warn: {SM |}Lid is not configured'
    causes: {sm-missing: 88, sm-config: 6}
    says: A port has no LID, so no subnet manager has configured it
    source: rdma-core 65 infiniband-diags/scripts/ibcheckport.in
    example: '#warn: SM Lid is not configured'
  - match: 'Logical link state is Down'
    causes: {link-down: 85, wrong-device: 10}
    says: A port that was checked is down
    source: rdma-core 65 infiniband-diags/scripts/ibcheckportstate.in
    example: '#warn: Logical link state is Down'
  - match: '{^}Port{SwHOQLifetimeLimit|SwLifetimeLimit}Discards:{_:\.+}{total:[1-9]\d{2,}}{$}'
    role: warning
    causes: {congestion: 72, credit-loop: 12, node-unresponsive: 10}
    says: The switch dropped {total} packets that waited too long at this port
    why: The far end gave no credit in time, because it is overloaded or stuck, or the routes form a loop.
    source: rdma-core libibmad/fields.c
    example: 'PortSwHOQLifetimeLimitDiscards:..41213'
    expect: congestion
  - match: '{^}PortNeighborMTUDiscards:{_:\.+}{total:[1-9]\d+}{$}'
    role: warning
    causes: {mtu-mismatch: 92}
    says: The port dropped {total} packets that were larger than its link's MTU
    source: rdma-core libibmad/fields.c
    example: 'PortNeighborMTUDiscards:.........8812'
    expect: mtu-mismatch
  - match: '{^}Port{DLIDMapping|Looping}Errors:{_:\.+}{total:[1-9]\d{3,}}{$}'
    role: warning
    causes: {routing: 70, sm-config: 10, link-down: 10}
    says: The switch had no usable route for {total} packets
    why: Multicast, and traffic to a host that has just gone, also count here.
    source: rdma-core libibmad/fields.c
    example: 'PortDLIDMappingErrors:...........65535'
    expect: routing
  - match: ['{^}PkeyViolations:{_:\.+[1-9]\d{2,}}{$}', '{^}bad_pkey_cntr:{_:\s+0x[1-9a-f][0-9a-f]{2,}}{$}']
    role: warning
    causes: {pkey: 90}
    says: The port has dropped many packets for their P_Key
    source: rdma-core libibmad/fields.c and libibverbs/examples/devinfo.c
    example: ['PkeyViolations:..................5312', "bad_pkey_cntr:\t\t0x1a2"]
    expect: pkey
  - match:
      - '{^}{symbol_error|link_error_recovery|port_rcv_errors|local_link_integrity_errors}:{_:\s*}{total:[1-9]\d{3,}|255}{$}'
      - '[{SymbolErrorCounter|LinkErrorRecoveryCounter|PortRcvErrors} == {total:[1-9]\d{3,}|255}]'
    role: warning
    causes: {link-errors: 88}
    says: The port has counted many link errors
    why: These are totals since the counters were last cleared, so the fault may be past.
    source: Linux 6.1 drivers/infiniband/core/sysfs.c; rdma-core infiniband-diags/ibqueryerrors.c
    example:
      - 'symbol_error:65535'
      - '   link_error_recovery: 255'
      - '[SymbolErrorCounter == 65535] [LinkDownedCounter == 31]'
