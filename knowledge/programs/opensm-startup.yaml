# Why OpenSM does not start, or does not run.
program: OpenSM
signatures:
  - match: 'SM port {is |}down'
    fields: {tag: sm-port-down}
    causes: {link-down: 55, wrong-device: 33, link-layer-mode: 6}
    says: The port that OpenSM is bound to has no link
    why: OpenSM takes the first port unless given a GUID, and can manage nothing until that link is up.
    next: 'ibstat  # if another port has LinkUp, start OpenSM with -g and that port''s GUID'
    source: OpenSM opensm/osm_state_mgr.c
    example: 'Jan 01 10:00:00 123456 [A1B2C3] 0x80 -> SM port is down'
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
      - 'ERR {hex}: No previous bind'
      - 'Exiting SM{$}'
    role: fact
    source: OpenSM opensm/osm_sa_mad_ctrl.c, osm_perfmgr.c, osm_congestion_control.c
    example:
      - 'ERR 1A11: No previous bind'
      - 'perfmgr_mad_unbind: ERR 5405: No previous bind'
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
  - match: ['ConditionPathExists=/sys/class/infiniband_mad/abi_version was not met', 'No infiniband adapters found']
    causes: {driver-not-loaded: 80, link-layer-mode: 10, device-not-exposed: 8}
    says: OpenSM was not started, because the management interface is missing
    fix: Load ib_umad, and have it loaded at boot.
    source: Debian's opensm 3.3.23 service and init script; systemd 257 src/systemctl/systemctl-show.c
    example: 'ConditionPathExists=/sys/class/infiniband_mad/abi_version was not met'
  - match: '{^}virt_enabled {0|1}{$}'
    role: fact
    facts: {opensm.virtualization: 'off'}
    source: NVIDIA's OpenSM needs virt_enabled 2 for SR-IOV; recalled from public reports
    example: 'virt_enabled 0'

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
