# OpenSM's errors as it fills the fabric's tables (routes, multicast, partitions, LIDs) and answers queries about them.
program: OpenSM
signatures:
  - match:
      - 'Different number of {upward|downward} port groups on switches'
      - 'Different number of ports in an {upward|downward} port group'
      - 'while FatTree leaf rank'
      - 'CA connected directly to another CA'
    causes: {miscabling: 45, link-down: 35, sm-config: 18}
    says: The fabric is not a regular fat tree, so the ftree engine rejects it
    why: One missing or misplaced cable between switches is enough, unless a root GUID file is given.
    source: OpenSM opensm/osm_ucast_ftree.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> fabric_validate_topology: ERR AB09: Different number of upward port groups on switches:'
  - match:
      - 'topology hasn''t been identified as FatTree'
      - 'subnet is not FatTree'
      - 'Found more than one root on fabric'
      - 'This is not a switched subnet'
    role: warning
    causes: {sm-config: 45, miscabling: 28, routing: 25}
    says: The routing engine does not suit this topology
    source: OpenSM opensm/osm_ucast_ftree.c and osm_ucast_updn.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> fabric_validate_topology: ERR AB0D: Fabric topology hasn''t been identified as FatTree'
  - match:
      - 'Root switch GUID {guid} not found'
      - 'No valid roots supplied'
      - 'cannot parse {root guids|node ids|guid routing order|port prof ignore} file'
      - 'guids file has no valid guids'
      - 'Problem parsing {CN|I/O} guid file'
      - 'cannot parse {hop_weights|port_search_ordering}_file'
    causes: {sm-config: 85, routing: 10}
    says: A file of GUIDs in OpenSM's configuration is unreadable or out of date
    source: OpenSM opensm/osm_ucast_ftree.c and osm_ucast_mgr.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> fabric_load_roots: ERR AB25: No valid roots supplied'
  - match:
      - 'Not enough VLs available (avail='
      - 'Lane requirements ({int}) exceed available lanes'
    causes: {sm-config: 40, credit-loop: 38, routing: 20}
    says: The routing engine has too few virtual lanes to keep the routes free of deadlock
    source: OpenSM opensm/osm_ucast_dfsssp.c and osm_ucast_lash.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> dfsssp_remove_deadlocks: ERR AD25: Not enough VLs available (avail=8, needed=9); Stopping dfsssp routing!'
  - match:
      - 'No routing engine able to successfully configure'
      - 'Internal error, bad path while routing'
      - 'ERR 1F25: Path from GUID'
    causes: {routing: 68, sm-config: 22, miscabling: 8}
    says: The switches have no working routes
    source: OpenSM opensm/osm_ucast_mgr.c and osm_sa_path_record.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> osm_ucast_mgr_process: No routing engine able to successfully configure switch tables on current fabric'
  - match:
      - 'Error routing MLID'
      - 'Unable to route MLID'
      - 'Unable to create spanning tree'
      - 'Unable to locate a suitable switch for group'
      - 'Tried to route MLID'
    role: warning
    causes: {routing: 45, node-unresponsive: 22, link-down: 15, sm-config: 12}
    says: OpenSM could not route a multicast group to all its members
    source: OpenSM opensm/osm_mcast_mgr.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> mcast_mgr_branch: ERR 0A06: Unable to route MLID 0xC000 for port 0x2c903000e0b73'
  - match:
      - 'because Pkey table is full'
      - 'Not enough pkey entries ('
      - 'Failed to set PKey {hex} in block'
      - 'failed to update pkey table block'
      - 'do not share PKeys defined by QoS level'
      - 'doesn''t define specified PKey'
    causes: {pkey: 72, sm-config: 24}
    says: OpenSM could not give a port the partitions that are configured for it
    source: OpenSM opensm/osm_pkey_mgr.c and osm_sa_path_record.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> pkey_mgr_update_port: ERR 0512: Failed to set PKey 0x8005 because Pkey table is full for node 0x0002c903000e0b72 port 1 (n7)'
  - match:
      - 'Partition configuration in error'
      - 'osm_prtn_make_partitions() failed'
      - 'specified with invalid {pkey|rate|mtu}'
      - 'PARSE ERROR partition conf file'
      - 'Failed to create MC group ('
    causes: {sm-config: 62, pkey: 35}
    says: partitions.conf has a mistake
    source: OpenSM opensm/osm_prtn.c and osm_prtn_config.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> osm_prtn_make_partitions: Partition configuration in error; retrying with default config'
  - match:
      - 'ERR 1B1B: Broadcast group'
      - 'validate_other_comp_fields failed for MGID'
      - 'Requested MGRP parameters are not realizable'
      - 'does not match configured prefix'
      - 'doesn''t match QoS policy'
      - 'Selected SL ({int}) leads to VL15'
    role: warning
    causes: {sm-config: 62, pkey: 15, mtu-mismatch: 12}
    says: A host asks for a group or a path that OpenSM's configuration does not offer
    source: OpenSM opensm/osm_sa_mcmember_record.c and osm_sa_path_record.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> mcmr_rcv_create_new_mgrp: ERR 1B26: Requested MGRP parameters are not realizable'
  - match:
      - 'Duplicate alias port GUID'
      - 'Might be duplicate port GUID'
      - 'Duplicated LID for CA GUID'
      - 'ERR 0D12: Port {guid} already in the database'
    causes: {duplicate-address: 85, vf-config: 8}
    says: Two ports have the same address
    source: OpenSM opensm/osm_node_info_rcv.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> ni_rcv_process_existing_ca_or_router: ERR 0D13: Duplicate alias port GUID 0x2c903000e0b73'
  - match:
      - 'ERR 0312: Illegal LID range'
      - 'is not aligned according to mask'
      - 'Error {restoring|initializing} {_:Guid-to-\w+|neighbor link} persistent database'
    role: warning
    causes: {sm-config: 88}
    says: OpenSM's cache of LIDs is unreadable, or does not fit its settings
    fix: Check that /var/cache/opensm is writable. After a change of LMC, stop OpenSM and remove guid2lid there.
    source: OpenSM opensm/osm_lid_mgr.c and osm_subnet.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> lid_mgr_validate_db: ERR 0312: Illegal LID range [0:0] for guid:0x0002c903000e0b73'
  - match:
      - 'has LID 0. An initialization error occurred'
      - 'ERR 3610: Bad LinearFDBTop value'
      - 'is non-compliant and is being ignored'
      - 'ERR 3119: Set method failed'
      - 'Response MAD validation failed'
    role: warning
    causes: {firmware-fault: 35, node-unresponsive: 33, sm-config: 25}
    says: A device does not take the settings that OpenSM sends, or answers wrongly
    source: OpenSM opensm/osm_ucast_mgr.c, osm_node_info_rcv.c and osm_sm_mad_ctrl.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> ucast_mgr_process_port: ERR 3A04: Port 0x2c903000e0b73 (n7 port 1) has LID 0. An initialization error occurred. Ignoring port'
  - match:
      - 'ERR 3308: SM port GUID unknown'
      - 'ERR 330A: Failed to discover SM port'
      - 'ERR 3309: SM port with GUID'
      - 'ERR 3306: No bound ports'
      - 'Can''t acquire SM''s port object'
    fields: {tag: sm-bind}
    causes: {no-smi: 35, wrong-device: 22, link-down: 15, link-layer-mode: 12, firmware-fault: 12}
    says: OpenSM gets no answer from its own port
    source: OpenSM opensm/osm_state_mgr.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> state_mgr_is_sm_port_down: ERR 3308: SM port GUID unknown'
  - match:
      - 'Bogus SM port GUID, Expected'
      - 'Unexpected SM port GUID in response'
      - 'Error in SM state transition'
    role: warning
    causes: {sm-conflict: 75, duplicate-address: 15}
    says: The subnet managers disagree on who is who
    source: OpenSM opensm/osm_sminfo_rcv.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> smi_rcv_process_set_request: ERR 2F10: Error in SM state transition (IB_INVALID_PARAMETER)'
  - match: 'Switch {guid} {*}port {port} changed state from ACTIVE to DOWN'
    fields: {tag: switch-port-down}
    role: warning
    causes: {link-errors: 80, node-unresponsive: 8, firmware-fault: 6}
    source: recalled from public reports
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x01 -> osm_spst_rcv_process: Switch 0x0002c90200412345 leaf2 port 7 changed state from ACTIVE to DOWN'
  - match: 'Entering STANDBY state'
    fields: {tag: sm-standby}
    role: warning
    causes: {sm-conflict: 70, link-errors: 12, sm-config: 12}
    source: OpenSM opensm/osm_sm_state_mgr.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x80 -> Entering STANDBY state'
  - match: '{^}Default=0x7fff{_:(?![^:]*defmember)[^:]*}:{ |}ALL{=limited|}{_: *[,;]}'
    role: fact
    facts: {pkey.0: '0x7fff'}
    source: OpenSM doc/partition-config.txt
    example: 'Default=0x7fff, ipoib : ALL, SELF=full;'
  - match:
      - 'cannot find or setup routing engine'
      - 'Invalid Cached Option'
    role: warning
    causes: {sm-config: 90}
    says: OpenSM ignores a setting that it does not accept
    source: OpenSM opensm/osm_opensm.c and osm_subnet.c
    example:
      - 'setup_routing_engine: cannot find or setup routing engine ''ar_ftree'''
      - ' Invalid Cached Option Value:lmc = 9:Using Default:0'
clues:
  - when: [tag = switch-port-down|sm-standby]
    role: fact
    source: OpenSM opensm/osm_sm_state_mgr.c
    example: 'Feb 02 10:00:01 123456 [2B3C4700] 0x80 -> Entering STANDBY state'
    expect: ok
  - when: [tag = switch-port-down, repeats >= 4, interval < 300]
    role: warning
    weigh: {link-errors: 1.1}
    says: Port {port} of switch {guid} keeps losing its link
    source: recalled from public reports
    example: |
      Feb 02 10:00:01 123456 [2B3C4700] 0x02 -> osm_spst_rcv_process: Switch 0x0002c90200412345 leaf2 port 7 changed state from ACTIVE to DOWN
      Feb 02 10:01:01 123456 [2B3C4700] 0x02 -> osm_spst_rcv_process: Switch 0x0002c90200412345 leaf2 port 7 changed state from ACTIVE to DOWN
      Feb 02 10:02:01 123456 [2B3C4700] 0x02 -> osm_spst_rcv_process: Switch 0x0002c90200412345 leaf2 port 7 changed state from ACTIVE to DOWN
      Feb 02 10:03:01 123456 [2B3C4700] 0x02 -> osm_spst_rcv_process: Switch 0x0002c90200412345 leaf2 port 7 changed state from ACTIVE to DOWN
    expect: link-errors
  - when: [tag = sm-standby, repeats >= 4, interval < 300]
    role: warning
    weigh: {sm-conflict: 1.1}
    says: This subnet manager yields to another again and again
    source: OpenSM opensm/osm_sm_state_mgr.c
    example: |
      Feb 02 10:00:01 123456 [2B3C4700] 0x80 -> Entering STANDBY state
      Feb 02 10:01:01 123456 [2B3C4700] 0x80 -> Entering STANDBY state
      Feb 02 10:02:01 123456 [2B3C4700] 0x80 -> Entering STANDBY state
      Feb 02 10:03:01 123456 [2B3C4700] 0x80 -> Entering STANDBY state
    expect: sm-conflict
