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
    role: warning
    causes: {sm-conflict: 60, sm-config: 15, firmware-fault: 10}
    says: Another subnet manager seems to be acting on this fabric
    source: OpenSM opensm/osm_sm_state_mgr.c
    example:
      - 'ERR 3207: Invalid signal OSM_SM_SIGNAL_DISCOVER in state MASTER'
      - 'ERR 2F07: Failed check of legality of needed SM transition.'
      - 'ERR 2F04: Check legality failed'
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
  - match: 'Dropping MAD since the dispatcher is already overloaded'
    causes: {sm-config: 40, congestion: 35, sm-missing: 20}
    says: The subnet manager is dropping queries under load
    why: Many hosts ask for paths at once; ibacm's cache relieves that.
    source: OpenSM opensm/osm_sa_mad_ctrl.c
    example: 'sa_mad_ctrl_process: Dropping MAD since the dispatcher is already overloaded with 5000 messages'
  - match: 'ib_query failed (IB_TIMEOUT)'
    causes: {sm-missing: 72, sm-config: 12, pkey: 8}
    says: The subnet administrator does not answer
    source: OpenSM osmtest/osmtest.c
    example: 'osmtest_get_all_recs: ERR 0004: ib_query failed (IB_TIMEOUT)'
  - match: Duplicate GUID found by link from a port to itself
    role: fault
    causes: {miscabling: 64, duplicate-address: 32}
    says: A port seems to be linked to itself, so OpenSM will not bring the subnet up
    why: A loopback plug does this, and so do two cabled ports that have the same GUID.
    next: 'ibnetdiscover  # shows which port leads back to its own GUID'
    source: opensm/osm_node_info_rcv.c
    example: 'Errors on subnet. Duplicate GUID found by link from a port to itself. See verbose opensm.log for more details'
  - match: 'ERR 3207: Invalid signal OSM_SM_SIGNAL_DISCOVER in state DISCOVERING'
    role: warning
    causes: {link-down: 62, wrong-device: 24, sm-conflict: 6}
    says: OpenSM starts its discovery over and over, as it does while its own port is down
    source: OpenSM opensm/osm_sm_state_mgr.c, osm_state_mgr.c
    example: 'sm_state_mgr_signal_error: ERR 3207: Invalid signal OSM_SM_SIGNAL_DISCOVER in state DISCOVERING'
  - match:
      - 'ERR {2F12|3316|3340}: No port object'
      - 'ERR {3314|3317|3204|0F05}: Failure requesting SMInfo'
      - 'ERR 1106: cannot find master SM port'
    role: warning
    causes: {sm-conflict: 58, node-unresponsive: 18, link-errors: 14}
    says: OpenSM has lost sight of another subnet manager
    next: 'saquery -s  # the ports that run one'
    source: OpenSM opensm/osm_sminfo_rcv.c, osm_state_mgr.c, osm_req.c
    example: 'smi_rcv_process_get_response: ERR 2F12: No port object for this SM'
  - match:
      - 'Cannot find requester physical port'
      - 'ERR 0F06: No port object for port with GUID'
      - 'ERR 3805: Failed to find physical port by lid'
      - 'ERR 3606: SwitchInfo received for nonexistent node'
      - 'ERR 0D10: Unexpected removal of neighbor node'
    fields: {tag: stranger-port}
    role: warning
    causes: {link-errors: 36, sm-conflict: 24, node-unresponsive: 16, duplicate-address: 12}
    says: OpenSM hears from a port that is not in its picture of the fabric
    why: The port came or went during a sweep, or got its LID from another subnet manager.
    source: OpenSM opensm/osm_sa_path_record.c, osm_port_info_rcv.c, osm_trap_rcv.c, osm_sw_info_rcv.c, osm_node_info_rcv.c
    example: 'osm_pr_rcv_process: ERR 1F16: Cannot find requester physical port'
  - match: 'ERR {3322|3323|3324}: {lid|port} {word}'
    role: warning
    causes: {duplicate-address: 44, sm-conflict: 36, sm-config: 16}
    says: A port's LID changed behind OpenSM's back
    source: OpenSM opensm/osm_state_mgr.c
    example: 'state_mgr_check_tbl_consistency: ERR 3324: lid 7 has port 0x0002c90300000001 in new port_lid_tbl db'
  - match: 'DR path with hop count {int} couldn''t be extended'
    causes: {miscabling: 48, duplicate-address: 30, node-unresponsive: 12}
    says: Discovery went 64 hops deep, so it is going round in a loop
    source: OpenSM opensm/osm_node_info_rcv.c, osm_port_info_rcv.c
    example: 'pi_rcv_process_switch_ext_port: ERR 0F08: DR path with hop count 63 couldn''t be extended'
  - match: 'ERR 0F04: Got invalid base LID'
    role: harmless
    says: A port had no LID yet, as after every reset, and OpenSM gave it one
    source: OpenSM opensm/osm_port_info_rcv.c
    example: 'pi_rcv_check_and_fix_lid: ERR 0F04: Got invalid base LID 65535 from the network. Corrected to 0'
  - match: '{counter:(?:PortXmitDiscards|PortXmitWait)} : {int} : node "{node:[^"]*}" (NodeGUID: {guid}) : port {port}'
    role: warning
    causes: {congestion: 55, link-errors: 28, credit-loop: 6}
    says: Port {port} of {node} discards packets or waits to send
    source: OpenSM opensm/osm_perfmgr.c
    example: 'perfmgr_log_errors: ERR 543C: PortXmitDiscards : 4312 : node "leaf3" (NodeGUID: 0x2c90200000001) : port 19'
  - match: 'ERR {1B01|1B28|1B24}: {Invalid prefix|Wrong MGID Prefix|Requested MGID invalid}'
    role: warning
    causes: {verbs-misuse: 40, sm-config: 30, middleware-bug: 22}
    says: A node asks to join a multicast group whose address is not valid
    source: OpenSM opensm/osm_sa_mcmember_record.c
    example: 'validate_requested_mgid: ERR 1B01: Invalid prefix 0xFE in requested MGID, must be 0xFF'
clues:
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
  - when: [tag = stranger-port, opensm.up = yes, count < 20]
    role: harmless
    says: A port spoke before OpenSM had discovered it
    source: OpenSM opensm/osm_sa_path_record.c; queries arrive while a sweep is under way
    example: |
      osm_pr_rcv_process: ERR 1F16: Cannot find requester physical port
      SUBNET UP
    expect: ok
