program: OpenSM
signatures:
  - match: 'Received Generic Notice type:{hex} num:128 {*}from LID:{lid}'
    fields: {tag: link-change}
    facts: {opensm.link-change: yes, 'opensm.link-change.{lid}': yes}
    role: fact
    source: OpenSM opensm/osm_trap_rcv.c
    example: 'Received Generic Notice type:1 num:128 (Link state change) Producer:2 (Switch) from LID:12'
  - match: 'Received Generic Notice type:{hex} num:129 {*}from LID:{lid}{ Port {port}|}'
    fields: {tag: link-integrity}
    role: fault
    causes: {link-errors: 94}
    says: The link at LID {lid} port {port:?} is corrupting packets
    why: The port reported that its physical errors crossed the integrity threshold.
    next: perfquery {lid} {port:PORT}; smpquery nodedesc {lid}
    source: OpenSM opensm/osm_trap_rcv.c
    example: 'Received Generic Notice type:1 num:129 (Local Link integrity threshold reached) Producer:2 (Switch) from LID:12 Port 1'
  - match: 'Received Generic Notice type:{hex} num:130 {*}from LID:{lid}{ Port {port}|}'
    fields: {tag: buffer-overrun}
    causes: {link-errors: 60, congestion: 20, mtu-mismatch: 10}
    says: The port at LID {lid} reports buffer overruns
    why: >-
      Flow control should make that impossible, so credits are being corrupted or the two ends disagree on their
      settings.
    source: OpenSM opensm/osm_trap_rcv.c
    example: 'Received Generic Notice type:1 num:130 (Excessive Buffer Overrun Threshold reached) Producer:2 (Switch) from LID:12 Port 1'
  - match: 'Received Generic Notice type:{hex} num:131 {*}from LID:{lid}{ Port {port}|}'
    fields: {tag: flow-watchdog}
    causes: {link-errors: 60, node-unresponsive: 28}
    says: The neighbour of LID {lid} port {port:?} stopped sending flow-control updates
    why: The link is bad, or the device at its other end has hung.
    source: OpenSM opensm/osm_trap_rcv.c
    example: 'Received Generic Notice type:1 num:131 (Flow Control Update watchdog timer expired) Producer:2 (Switch) from LID:12 Port 1'
  - match: 'Received Generic Notice type:{hex} num:256 {*}from LID:{lid}'
    role: warning
    causes: {sm-config: 55, sm-conflict: 35}
    says: LID {lid} was queried with a wrong M_Key
    why: A tool or a second subnet manager does not know the fabric's management key.
    source: OpenSM opensm/osm_trap_rcv.c
    example: 'Received Generic Notice type:2 num:256 (Bad M_Key) Producer:1 (Channel Adapter) from LID:12'
  - match:
      - 'Received Generic Notice type:{hex} num:{257|259} {*}from LID:{lid}'
      - 'Bad P_Key:{hex} on SL:'
    causes: {pkey: 92}
    says: A port dropped packets from outside its partitions
    source: OpenSM opensm/osm_trap_rcv.c
    example:
      - 'Received Generic Notice type:2 num:257 (Bad P_Key) Producer:1 (Channel Adapter) from LID:12'
      - 'Bad P_Key:0x8001 on SL:0 from LID1:4 QP1:0x48 to LID2:6 QP2:0x48'
  - match:
      - 'Received Generic Notice type:{hex} num:{144|145} {*}from LID:{lid}'
      - 'Reporting Generic Notice {*}from LID'
      - 'Reporting Informational Notice {*}from LID'
      - 'Reporting Urgent Notice {*}from LID'
    role: fact
    source: OpenSM opensm/osm_trap_rcv.c
    example:
      - 'Received Generic Notice type:4 num:144 (CapabilityMask, NodeDescription, Link [Width|Speed] Enabled, SM priority changed) Producer:1 (Channel Adapter) from LID:12'
      - 'Reporting Generic Notice type:3 num:66 (New mcast group created) from LID:1 GID:ff12:601b:ffff::1'
      - 'Reporting Informational Notice type:3 num:66 (New mcast group created) from LID:1 GID:ff12:601b:ffff::1'
      - 'Reporting Urgent Notice type:3 num:66 (New mcast group created) from LID:1 GID:ff12:601b:ffff::1'
  - match: 'Removed port with GUID:{guid} LID range [{lid},{*}] of node:{ |}{node:.*}'
    fields: {tag: port-removed}
    role: harmless
    causes: {link-errors: 72, node-unresponsive: 12, firmware-fault: 8}
    says: A port left the fabric, as one does at every reboot
    source: OpenSM opensm/osm_drop_mgr.c
    example: 'Removed port with GUID:0x0002c90300a1b2c3 LID range [12, 12] of node: node02 HCA-1'
  - match: 'Discovered new port with GUID:{guid} LID range [{lid},{*}] of node:{ |}{node:.*}'
    fields: {tag: port-added}
    role: fact
    source: OpenSM opensm/osm_state_mgr.c
    example: 'Discovered new port with GUID:0x0002c90300a1b2c3 LID range [12,12] of node: node02 HCA-1'
  - match: 'SUBNET UP{$}'
    facts: {opensm.up: yes}
    role: fact
    source: OpenSM opensm/osm_state_mgr.c
    example: '0x02 -> SUBNET UP'
  - match:
      - 'Entering MASTER state'
      - 'Entering DISCOVERING state'
      - 'tables configured on all switches'
      - 'binding to port GUID'
      - 'pending umads specified'
    role: fact
    source: OpenSM opensm/osm_sm_state_mgr.c
    example:
      - 'Entering MASTER state'
      - 'Entering DISCOVERING state'
      - 'osm_ucast_mgr_process: minhop tables configured on all switches'
      - 'osm_vendor_bind: Mgmt class 0x81 binding to port GUID 0x2c90300a1b2c3'
      - 'osm_vendor_init: 1000 pending umads specified'
  - match: 'OpenSM {version}{*}{$}'
    facts: {version.opensm: '{version}'}
    role: fact
    source: OpenSM libopensm/osm_log.c
    example: '0x80 -> OpenSM 3.3.24'
  - match: 'SM port {is |}down'
    fields: {tag: sm-port-down}
    causes: {link-down: 55, wrong-device: 33, link-layer-mode: 6}
    says: The port that OpenSM is bound to has no link
    why: OpenSM takes the first port unless given a GUID, and can manage nothing until that link is up.
    next: 'ibstat  # if another port has LinkUp, start OpenSM with -g and that port''s GUID'
    source: OpenSM opensm/osm_state_mgr.c
    example: 'Jan 01 10:00:00 123456 [A1B2C3] 0x80 -> SM port is down'
  - match:
      - 'ERR 5411: DR SMP{ Send completed with error|}'
      - 'ERR 5409: send completed with error'
    fields: {tag: smp-timeout}
    causes: {node-unresponsive: 58, link-errors: 25, sm-config: 5}
    says: A device does not answer the subnet manager
    why: A directed query timed out. If the same route recurs, the device at its end has hung or its link is bad.
    next: grep -A2 'ERR 5411' /var/log/opensm.log | grep -o 'Initial path.*' | sort | uniq -c
    source: OpenSM libvendor/osm_vendor_ibumad.c
    example:
      - 'umad_receiver: ERR 5411: DR SMP Send completed with error (IB_TIMEOUT) -- dropping'
      - 'umad_receiver: ERR 5409: send completed with error (method=0x1 attr=0x11 trans_id=0x1) -- dropping'
  - match: 'Initial path{ =|:} {path:0[0-9,]*[0-9]}'
    role: detail
    source: OpenSM opensm/osm_sm_mad_ctrl.c
    example:
      - |
        ERR 5411: DR SMP Send completed with error (IB_TIMEOUT) -- dropping
        Received SMP on a 3 hop path: Initial path = 0,1,17,5, Return path = 0,0,0,0
      - 'Received SMP on a 3 hop path: Initial path = 0,1,17,5'
  - match: 'ERR 5410: Send completed with error'
    fields: {tag: smp-timeout}
    role: warning
    causes: {node-unresponsive: 50, link-errors: 25, routing: 10}
    says: A device did not answer a query sent to its LID
    source: OpenSM libvendor/osm_vendor_ibumad.c
    example: 'ERR 5410: Send completed with error (IB_TIMEOUT) -- dropping'
  - match: 'Class {hex}, Method {hex}, Attr {hex}, TID {hex}, LID {lid}'
    role: detail
    source: OpenSM libvendor/osm_vendor_ibumad.c
    example:
      - |
        ERR 5410: Send completed with error (IB_TIMEOUT) -- dropping
        			Class 0x4, Method 0x1, Attr 0x12, TID 0x1a, LID 12
      - 'Class 0x4, Method 0x1, Attr 0x12, TID 0x1a, LID 12'
  - match:
      - 'ERR 3113: MAD completed in error'
      - 'ERR 3120{:|} Timeout while getting attribute'
      - 'ERR 1A06: MAD completed in error'
    role: echo
    causes: {node-unresponsive: 58, link-errors: 25, sm-config: 8}
    says: A device does not answer the subnet manager
    why: The remark about the M_Key is only OpenSM's guess.
    source: OpenSM opensm/osm_sm_mad_ctrl.c
    example:
      - 'ERR 3113: MAD completed in error (IB_TIMEOUT): SubnGet(NodeInfo), attr_mod 0x0, TID 0x1234'
      - 'ERR 3120: Timeout while getting attribute 0x11 (NodeInfo); Possible mis-set mkey?'
      - 'ERR 1A06: MAD completed in error (IB_TIMEOUT): SubnAdmReport(Notice), attr_mod 0x0, LID 4, TID 0x1'
  - match: 'Unknown remote side for node {guid}{ |}({node:[^)]*}) port {port}'
    fields: {tag: smp-timeout}
    causes: {node-unresponsive: 68, link-errors: 22}
    says: The device on port {port} of {node} has link but does not answer
    source: OpenSM opensm/osm_state_mgr.c
    example: 'ERR 3315: Unknown remote side for node 0x0002c90300a1b2c3 (leaf1) port 1'
  - match: 'Errors during initialization'
    role: echo
    causes: {node-unresponsive: 45, link-errors: 20, sm-config: 20, firmware-fault: 10}
    says: OpenSM could not finish configuring the fabric
    source: OpenSM opensm/osm_state_mgr.c
    example: 'Errors during initialization'
  - match:
      - 'ERR 3111: Received MAD with error status'
      - 'ERR 3111: Error status'
      - 'ERR 0F10: Received error status for SetResp()'
    causes: {sm-config: 40, firmware-fault: 35, sm-conflict: 10}
    says: A device rejected the subnet manager's settings
    why: The SM is older than the hardware, or asks for something that its firmware does not support.
    source: OpenSM opensm/osm_port_info_rcv.c; OpenSM opensm/osm_sm_mad_ctrl.c
    example:
      - 'ERR 3111: Received MAD with error status = 0x1C'
      - 'ERR 3111: Error status = 0x1C'
      - 'ERR 0F10: Received error status for SetResp()'
  - match:
      - 'Error from osm_opensm_bind'
      - 'Perhaps another instance of OpenSM is already running'
      - 'ERR 3118: Vendor specific bind failed'
      - 'ERR 2E10: SM MAD Controller bind failed'
      - 'ERR 5424: Unable to open port'
    fields: {tag: sm-bind}
    role: echo
    causes: {sm-conflict: 30, link-layer-mode: 22, no-smi: 18, wrong-device: 12, driver-not-loaded: 10}
    says: OpenSM could not bind to its port
    why: Another instance holds the port, or the port is not an InfiniBand physical function.
    next: pgrep -a opensm; ibstat
    source: OpenSM opensm/main.c
    example:
      - 'Error from osm_opensm_bind (0x2A)'
      - 'Perhaps another instance of OpenSM is already running'
      - 'ERR 3118: Vendor specific bind failed'
      - 'ERR 2E10: SM MAD Controller bind failed (IB_ERROR)'
      - 'ERR 5424: Unable to open port 0x2c90300a1b2c3'
  - match:
      - 'ERR 1A11: No previous bind'
      - 'Exiting SM{$}'
    role: fact
    source: OpenSM opensm/osm_sa_mad_ctrl.c
    example:
      - 'ERR 1A11: No previous bind'
      - '0x80 -> Exiting SM'
  - match:
      - 'ERR 5426: Unable to register class {int} version'
      - 'ERR 5428: Unable to register class 1'
    fields: {tag: sm-bind}
    causes: {sm-conflict: 35, link-layer-mode: 25, no-smi: 20, kernel-regression: 15}
    says: OpenSM could not register for management packets
    why: Another subnet manager already holds this port, or the port has no management interface.
    next: pgrep -a opensm; ibstat | grep -E 'Link layer|Capability'
    source: OpenSM libvendor/osm_vendor_ibumad.c
    example:
      - 'ERR 5426: Unable to register class 129 version 1'
      - 'ERR 5428: Unable to register class 1 version 1'
  - match: 'ERR 5431: setting IS_SM capmask: cannot open file'
    causes: {sm-conflict: 40, no-smi: 25, device-not-exposed: 15, device-permission: 10, security-policy: 8}
    says: OpenSM could not claim the port as subnet manager
    why: The issm device is held by another SM, missing, or closed to this process.
    source: OpenSM libvendor/osm_vendor_ibumad.c
    example: 'ERR 5431: setting IS_SM capmask: cannot open file ''/dev/infiniband/issm0'': Resource temporarily unavailable'
  - match: 'ERR 542C: umad_open_port() failed'
    fields: {tag: sm-bind}
    causes: {device-permission: 35, driver-not-loaded: 22, device-not-exposed: 20, link-layer-mode: 10, security-policy: 10}
    says: OpenSM could not open the port's management device
    source: OpenSM libvendor/osm_vendor_ibumad.c
    example: 'ERR 542C: umad_open_port() failed'
  - match: 'ERR 5422: Unable to find requested CA guid {guid}'
    causes: {wrong-device: 50, sm-config: 35, link-layer-mode: 10}
    says: OpenSM is set to use the port {guid}, which this host does not have
    source: OpenSM libvendor/osm_vendor_ibumad.c
    example: 'ERR 5422: Unable to find requested CA guid 0x0002c90300a1b2c3'
  - match: 'ERR 542D: Type {int} of node {*} is not an IB node type'
    causes: {link-layer-mode: 55, wrong-device: 40}
    says: OpenSM chose a device that is not InfiniBand
    source: OpenSM libvendor/osm_vendor_ibumad.c
    example: 'ERR 542D: Type 4 of node ''rxe0'' is not an IB node type'
  - match:
      - 'No local ports detected'
      - 'Error from osm_vendor_get_all_port_attr'
      - 'Could not get port guid'
    fields: {tag: sm-bind}
    causes: {driver-not-loaded: 48, link-layer-mode: 35, device-not-exposed: 10}
    says: OpenSM found no InfiniBand port
    why: The adapter's driver or ib_umad is not loaded, or every port runs as Ethernet.
    source: OpenSM opensm/main.c
    example:
      - 'No local ports detected!'
      - 'Error from osm_vendor_get_all_port_attr (ffffffff)'
      - 'Error: Could not get port guid'
  - match:
      - 'ERR 5415: Error opening UMAD'
      - 'ERR 5416: umad_get_cas_names failed'
    causes: {driver-not-loaded: 88, device-not-exposed: 8}
    says: OpenSM cannot reach the kernel's management interface
    why: ib_umad is not loaded.
    source: OpenSM libvendor/osm_vendor_ibumad.c
    example:
      - 'ERR 5415: Error opening UMAD'
      - 'ERR 5416: umad_get_cas_names failed'
  - match: 'ERR 5430: Send p_madw'
    causes: {no-smi: 60, firmware-fault: 15, kernel-regression: 12}
    says: The driver refuses OpenSM's packets
    why: Virtual functions may not send subnet-management packets.
    source: OpenSM libvendor/osm_vendor_ibumad.c
    example: 'ERR 5430: Send p_madw = 0x1 of size 256, Class 0x81, Method 0x1, Attr 0x11, TID 0x1234 failed -5 (Invalid argument)'
  - match:
      - 'ERR 1B11: Port {guid} {*}failed to join non-existing multicast group'
      - 'ERR 1B11: method = SubnAdmSet'
    role: harmless
    says: A host asked to send to a multicast group that nobody has joined; IPoIB does so routinely
    source: OpenSM opensm/osm_sa_mcmember_record.c
    example:
      - 'ERR 1B11: Port 0x0002c90300a1b2c3 (node02 HCA-1) failed to join non-existing multicast group'
      - 'ERR 1B11: method = SubnAdmSet'
  - match:
      - 'ERR 1B11: {*}failed to join non-existing multicast group with MGID{:|} ff12:401b:{word}::ffff:ffff'
      - 'ERR 1B11: method = SubnAdmSet{*}MGID{:|} ff12:401b:{word}::ffff:ffff'
    causes: {sm-config: 55, pkey: 40}
    says: A partition has no IPoIB broadcast group
    why: The subnet manager creates that group only for partitions marked ipoib in partitions.conf.
    source: OpenSM opensm/osm_sa_mcmember_record.c
    example:
      - 'ERR 1B11: Port 0x0002c90300a1b2c3 (node02 HCA-1) failed to join non-existing multicast group with MGID: ff12:401b:8001::ffff:ffff'
      - 'ERR 1B11: Port 0x0002c90300a1b2c3 (node02 HCA-1) failed to join non-existing multicast group with MGID ff12:401b:8001::ffff:ffff'
  - match:
      - 'ERR 1B25: Received an invalid delete request'
      - 'ERR 5413: Failed to obtain request madw'
      - 'ERR 3809: Failed to find source physical port for trap'
      - 'ERR 3319: Unknown node description'
    role: harmless
    says: OpenSM logs this when hosts come and go during a sweep
    source: OpenSM opensm/osm_sa_mcmember_record.c
    example:
      - 'ERR 1B25: Received an invalid delete request for MGID: ff12:601b:ffff::1 for PortGID: fe80::1'
      - 'ERR 5413: Failed to obtain request madw for received MAD'
      - 'ERR 3809: Failed to find source physical port for trap'
      - 'ERR 3319: Unknown node description for node GUID 0x1. Reissuing ND query'
  - match:
      - 'ERR 1B12: {*}validate_port_caps'
      - '{RATE|MTU} {int} is less than {int}{$}'
    causes: {sm-config: 50, link-degraded: 25, mtu-mismatch: 20}
    says: A port may not join a multicast group
    why: The group's rate or MTU, set in partitions.conf, is above what that port's link can do.
    next: 'saquery -g; iblinkinfo  # compare the group''s rate and MTU with the port''s'
    source: OpenSM opensm/osm_sa_mcmember_record.c
    example:
      - 'ERR 1B12: validate_more_comp_fields, validate_port_caps, or JoinState = 0 failed for MGID: ff12:401b:ffff::ffff:ffff port 0x0002c90300a1b2c3 (node02 HCA-1)'
      - 'Port''s RATE 2 is less than 3'
  - match:
      - 'ERR 1B14: Cannot join port {guid}'
      - 'do not have any shared PKeys'
      - 'do not share specified PKey'
      - 'ERR 1B31: Both limited P_Keys'
    role: fault
    causes: {pkey: 93}
    says: The subnet manager refused a request across partitions
    source: OpenSM opensm/osm_sa_mcmember_record.c
    example:
      - 'ERR 1B14: Cannot join port 0x0002c90300a1b2c3 to MGID ff12:401b:8001::ffff:ffff - Port is not in partition of this MC group'
      - 'ERR 1F1B: Ports src 0x1 (a port 1) and dst 0x2 (b port 1) do not have any shared PKeys'
      - 'ERR 1F1A: Ports 0x1 (a port 1) and 0x2 (b port 1) do not share specified PKey 0x8001'
      - 'ERR 1B31: Both limited P_Keys: query 0x7fff group 0x7fff'
  - match:
      - 'ERR 1B19: get_new_mlid failed'
      - 'ERR 1B19: __get_new_mlid failed'
      - 'mlids are taken'
    causes: {resource-exhaustion: 50, sm-config: 45}
    says: The fabric has run out of multicast LIDs
    why: IPv6 makes a group for each host unless the SM merges them.
    fix: Set consolidate_ipv6_snm_req TRUE in opensm.conf.
    source: OpenSM opensm/osm_sa_mcmember_record.c
    example:
      - 'ERR 1B19: get_new_mlid failed'
      - 'ERR 1B19: __get_new_mlid failed'
      - 'ERR 1B23: All available:1024 mlids are taken'
  - match:
      - 'ERR 0D01: Found duplicated node{ GUID|}'
      - 'ERR 0D15: Duplicate Port GUID {guid}'
      - 'duplicated guids or 12x lane reversal'
    role: fault
    causes: {duplicate-address: 82, miscabling: 14}
    says: The subnet manager found one GUID in two places
    why: A cable moved during a sweep gives the same message once.
    source: OpenSM opensm/osm_node_info_rcv.c
    example:
      - 'ERR 0D01: Found duplicated node GUID'
      - 'ERR 0D15: Duplicate Port GUID 0x0002c90300a1b2c3'
      - 'FATAL: duplicated guids or 12x lane reversal'
  - match:
      - 'Got Zero Node GUID'
      - 'Got Zero Port GUID'
    causes: {firmware-fault: 55, vf-config: 35}
    says: A device reports a GUID of zero
    source: OpenSM opensm/osm_node_info_rcv.c
    example:
      - 'Got Zero Node GUID! Found on the directed route:'
      - 'Got Zero Port GUID! Found on the directed route:'
  - match:
      - 'ERR 2F18: Got SM {*}with sm_key'
      - 'authentication failure.Ignoring SMInfo'
    role: fault
    causes: {sm-conflict: 85, sm-config: 14}
    says: Two subnet managers have different SM keys
    why: They ignore each other, so both may act as master.
    source: OpenSM opensm/osm_sminfo_rcv.c
    example:
      - 'ERR 2F18: Got SM (node02) with sm_key 0x0000000000000002 that doesn''t match our local sm_key. Ignoring SMInfo'
      - 'ERR 2F1A: SMInfo(GET) sender (node02) authentication failure.Ignoring SMInfo'
  - match:
      - 'ERR 3207: Invalid signal'
      - 'ERR 2F07: Failed check of legality'
      - 'ERR 2F04: Check legality failed'
      - 'ERR 0F04: Got invalid base LID'
    role: warning
    causes: {sm-conflict: 60, sm-config: 15, firmware-fault: 10}
    says: Another subnet manager seems to be acting on this fabric
    source: OpenSM opensm/osm_sm_state_mgr.c
    example:
      - 'ERR 3207: Invalid signal OSM_SM_SIGNAL_DISCOVER in state MASTER'
      - 'ERR 2F07: Failed check of legality of needed SM transition.'
      - 'ERR 2F04: Check legality failed'
      - 'ERR 0F04: Got invalid base LID 65535 from the network. Corrected to 0'
  - match:
      - 'is wrongly assigned to port {guid}'
      - 'was previously used{$}'
    causes: {duplicate-address: 55, sm-conflict: 35}
    says: A LID is assigned to two ports
    source: OpenSM opensm/osm_state_mgr.c
    example:
      - 'ERR 3322: lid 12 is wrongly assigned to port 0x0002c90300a1b2c3'
      - 'ERR 0314: 0x000c for guid:0x1 was previously used'
  - match:
      - 'ERR 1A04: Non-Zero MAD SM_Key'
      - 'ERR 1A04: Non-Zero SA MAD SM_Key'
    role: warning
    causes: {sm-config: 70, sm-conflict: 20}
    says: The subnet manager ignored a query that carried the wrong SA key
    source: OpenSM opensm/osm_sa_mad_ctrl.c
    example:
      - 'ERR 1A04: Non-Zero MAD SM_Key: 0x1 != SM_Key: 0x2'
      - 'ERR 1A04: Non-Zero SA MAD SM_Key: 0x1 != SM_Key: 0x2'
  - match:
      - 'Dead end path on switch'
      - 'Dead end on path to LID'
      - '{Cannot|Can''t} find routing from LID'
      - 'Can''t find remote phys port'
      - 'No path to get to LID'
    causes: {routing: 65, link-down: 15, node-unresponsive: 12}
    says: The subnet manager has no route between two ports
    why: The routing engine left a hole, or a link on the route has just gone.
    source: OpenSM opensm/osm_sa_multipath_record.c (older releases); OpenSM opensm/osm_sa_path_record.c; OpenSM opensm/osm_ucast_mgr.c
    example:
      - 'ERR 1F07: Dead end path on switch leaf1 (GUID: 0x1) to LID 12'
      - 'ERR 1F07: Dead end on path to LID 12 from switch for GUID 0x0002c90300a1b2c3'
      - 'ERR 1F02: Cannot find routing from LID 4 to LID 12 on switch leaf1'
      - 'ERR 1F05: Can''t find remote phys port of leaf1 (GUID: 0x1) port 3 while routing from LID 4 to LID 12'
      - 'ERR 3A08: No path to get to LID 12 from switch 0x1'
  - match:
      - 'topology is not {a |}fat-tree'
      - 'cannot build {lid matrices|fwd tables}'
      - 'ERR AA0A: No guids were provided'
      - 'disabling UPDN algorithm'
    causes: {sm-config: 40, routing: 30, miscabling: 25}
    says: The routing engine rejected the topology, and OpenSM fell back to minhop
    why: It has no list of root switches, or a missing or misplaced cable breaks the tree. Minhop routes can deadlock.
    next: grep -E 'routing_engine|root_guid_file' /etc/opensm/opensm.conf
    source: OpenSM opensm/osm_ucast_ftree.c
    example:
      - 'osm_ucast_ftree: Fabric topology is not a fat-tree - falling back to default routing'
      - 'ftree: cannot build lid matrices'
      - 'ERR AA0A: No guids were provided or number of guids is 0'
      - 'updn_lid_matrices: disabling UPDN algorithm, no root nodes were found'
  - match: 'ERR 331D: LFT of switch {guid}{*} is not up to date'
    causes: {node-unresponsive: 55, routing: 30}
    says: A switch did not take its forwarding table
    source: OpenSM opensm/osm_state_mgr.c
    example: 'ERR 331D: LFT of switch 0x0002c90300a1b2c3 (leaf1) is not up to date'
  - match:
      - 'Received trap {int} times consecutively'
      - 'Ignoring noisy traps'
    fields: {tag: trap-storm}
    role: warning
    causes: {link-errors: 70, node-unresponsive: 12}
    says: One port keeps sending the same trap
    why: A link that flaps or corrupts packets does this.
    source: OpenSM opensm/osm_trap_rcv.c
    example:
      - 'ERR 3804: Received trap 11 times consecutively'
      - 'Ignoring noisy traps'
  - match:
      - 'Disabling noisy physical port {guid}: lid {lid}, num {port}'
      - 'Marking unhealthy physical port by lid:{lid} num:{port}'
    fields: {tag: link-integrity}
    role: fault
    causes: {link-errors: 92}
    says: OpenSM took LID {lid} port {port} out of use for its errors
    source: OpenSM opensm/osm_trap_rcv.c
    example:
      - 'Disabling noisy physical port 0x0002c90300a1b2c3: lid 12, num 1'
      - 'Marking unhealthy physical port by lid:12 num:1'
  - match: '{counter:(?:SymbolErrorCounter|LinkErrorRecoveryCounter|PortRcvErrors|LocalLinkIntegrityErrors)} : {int} : node "{node:[^"]*}" (NodeGUID: {guid}) : port {port}'
    fields: {tag: link-integrity}
    causes: {link-errors: 90}
    says: '{counter} is rising on port {port} of {node}'
    source: OpenSM opensm/osm_perfmgr.c
    example: 'perfmgr_log_errors: ERR 543C: SymbolErrorCounter : 412 : node "leaf1" (NodeGUID: 0x0002c90300a1b2c3) : port 1'
  - match: 'OPENSM RAN OUT OF LIDS'
    role: fault
    causes: {sm-config: 70, resource-exhaustion: 28}
    says: The subnet manager has no LIDs left
    why: A high LMC or a stale guid2lid cache uses them up.
    source: OpenSM opensm/osm_lid_mgr.c
    example: 'OPENSM RAN OUT OF LIDS'
  - match:
      - 'PARSE ERROR: line {int}'
      - 'osm_subn_rescan_conf_file failed'
    causes: {sm-config: 90}
    says: OpenSM cannot parse its configuration
    source: OpenSM opensm/osm_prtn_config.c
    example:
      - 'PARSE ERROR: line 1: no partition definition found'
      - 'ERR 331A: osm_subn_rescan_conf_file failed'
  - match: 'Partition configuration {*}is not accessible'
    role: harmless
    says: With no partitions.conf, OpenSM puts every port in the default partition
    source: OpenSM opensm/main.c
    example: 'osm_prtn_make_partitions: Partition configuration /etc/opensm/partitions.conf is not accessible (No such file or directory)'
  - match: 'Dropping MAD since the dispatcher is already overloaded'
    causes: {sm-config: 40, congestion: 35, sm-missing: 20}
    says: The subnet manager is dropping queries under load
    why: Many hosts ask for paths at once; ibacm's cache relieves that.
    source: OpenSM opensm/osm_sa_mad_ctrl.c
    example: 'sa_mad_ctrl_process: Dropping MAD since the dispatcher is already overloaded with 5000 messages'
  - match: 'opensm{d|}.service - {_:[^:]*(?:: )?[^:]*}{Subnet Manager|OpenSM}'
    fields: {tag: opensm-unit}
    role: warning
    causes: {sm-missing: 76, link-layer-mode: 8, driver-not-loaded: 6, sm-config: 6}
    says: OpenSM's service is not running on this host
    why: That matters unless a switch or another host runs the subnet manager.
    next: sminfo; tail -30 /var/log/opensm.log
    source: systemctl(1), with OpenSM's units in RHEL and Debian
    example: |
      * opensm.service - Starts the OpenSM InfiniBand fabric Subnet Manager
         Loaded: loaded (/usr/lib/systemd/system/opensm.service; disabled; vendor preset: disabled)
         Active: inactive (dead)
    expect: sm-missing
  - match: '{^}Active: {inactive (dead)|failed (Result}'
    fields: {unit: stopped}
    role: detail
    source: systemctl(1)
    example: '   Active: inactive (dead)'
  - match: '{^}Active: active ('
    fields: {unit: running}
    role: detail
    source: systemctl(1)
    example: '   Active: active (running) since Mon 2023-01-09 10:00:00 UTC; 2h ago'
  - match: 'ib_query failed (IB_TIMEOUT)'
    causes: {sm-missing: 72, sm-config: 12, pkey: 8}
    says: The subnet administrator does not answer
    source: OpenSM osmtest/osmtest.c
    example: 'osmtest_get_all_recs: ERR 0004: ib_query failed (IB_TIMEOUT)'
  - match: ['ConditionPathExists=/sys/class/infiniband_mad/abi_version was not met', 'No infiniband adapters found']
    causes: {driver-not-loaded: 80, link-layer-mode: 10, device-not-exposed: 8}
    says: OpenSM was not started, because the management interface is missing
    fix: Load ib_umad, and have it loaded at boot.
    source: Debian's opensm service, recalled from public reports
    example: 'ConditionPathExists=/sys/class/infiniband_mad/abi_version was not met'
  - match: '{^}virt_enabled {0|1}{$}'
    role: fact
    facts: {opensm.virtualization: 'off'}
    source: NVIDIA's OpenSM needs virt_enabled 2 for SR-IOV; recalled from public reports
    example: 'virt_enabled 0'
  - match: Duplicate GUID found by link from a port to itself
    role: fault
    causes: {miscabling: 64, duplicate-address: 32}
    says: A port seems to be linked to itself, so OpenSM will not bring the subnet up
    why: A loopback plug does this, and so do two cabled ports that have the same GUID.
    next: 'ibnetdiscover  # shows which port leads back to its own GUID'
    source: opensm/osm_node_info_rcv.c
    example: 'Errors on subnet. Duplicate GUID found by link from a port to itself. See verbose opensm.log for more details'

clues:
  - when: [tag = sm-port-down, opensm.up = yes]
    role: warning
    says: OpenSM's own port was without link for part of this log
    source: OpenSM opensm/osm_state_mgr.c
    example: |
      SM port is down
      SUBNET UP
  - when: [tag = sm-bind, kernel >= 6.11, kernel < 6.12.9]
    add: {kernel-regression: 80}
    weigh: {kernel-regression: 3}
    says: Linux {kernel} hides the management interface of some mlx5 adapters
    why: A change in 6.11 for multi-plane ports broke this on some older adapters.
    fix: Boot Linux 6.12.9 or later, or 6.10.
    source: linux-rdma/opensm issue 37
    example: |
      Linux node01 6.11.3-200.fc40.x86_64 #1 SMP PREEMPT_DYNAMIC Thu Oct 10 22:31:19 UTC 2024 x86_64 GNU/Linux
      osm_vendor_bind: ERR 5426: Unable to register class 129 version 1
    expect: kernel-regression
  - when: [tag = port-removed, repeats >= 4, interval < 300]
    role: warning
    weigh: {link-errors: 1.1}
    says: '{node} left the fabric {repeats} times'
    why: Unless it was rebooted that often, its link flaps.
    next: perfquery {lid}; iblinkinfo -l | grep -w {lid}
    source: OpenSM opensm/osm_drop_mgr.c
    example: |
      Mar 03 10:00:02 220011 [7F1A2700] 0x02 -> drop_mgr_remove_port: Removed port with GUID:0x0002c90300a1b2c3 LID range [44, 44] of node:n12 HCA-1
      Mar 03 10:01:02 220011 [7F1A2700] 0x02 -> drop_mgr_remove_port: Removed port with GUID:0x0002c90300a1b2c3 LID range [44, 44] of node:n12 HCA-1
      Mar 03 10:02:02 220011 [7F1A2700] 0x02 -> drop_mgr_remove_port: Removed port with GUID:0x0002c90300a1b2c3 LID range [44, 44] of node:n12 HCA-1
      Mar 03 10:03:02 220011 [7F1A2700] 0x02 -> drop_mgr_remove_port: Removed port with GUID:0x0002c90300a1b2c3 LID range [44, 44] of node:n12 HCA-1
    expect: link-errors
  - when: [tag = opensm-unit]
    role: fact
    source: systemctl(1)
    example: |
      * opensm.service - Starts the OpenSM InfiniBand fabric Subnet Manager
         Active: active (running) since Mon 2023-01-09 10:00:00 UTC; 2h ago
      * rdma-ndd.service - RDMA Node Description Daemon
         Active: inactive (dead)
    expect: ok
  - when: [tag = opensm-unit, unit = stopped, '!sm.state']
    role: warning
    source: systemctl(1)
    example: |
      * opensmd.service - OpenSM
         Active: failed (Result: exit-code) since Mon 2023-01-09 10:00:00 UTC; 2h ago
    expect: sm-missing
