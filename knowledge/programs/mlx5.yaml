program: mlx5 driver
signatures:
  - match: 'mlx5_core {pci:[0-9a-f:]+[.][0-7]}: firmware version: {version}'
    facts: {module.mlx5_core: loaded}
    role: fact
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/main.c
    example: 'mlx5_core 0000:3b:00.0: firmware version: 20.31.1014'
  - match:
      - 'Port module event: module {int}, Cable {plugged|unplugged}'
      - 'mlx5_core {pci:[0-9a-f:]+[.][0-7]} {word} Link up{$}'
      - 'PCIe slot {advertised sufficient power|power capability was not advertised}'
      - 'E-Switch: {Total vports|Disable|Enable|cleanup|Unload vfs}'
      - 'FWTracer: Ownership granted and active'
      - 'MLX5E: StrdRq('
      - 'Supported tc offload range'
      - 'log_max_qp value in current profile is'
      - 'not supported in {switchdev mode|legacy RQ}'
      - 'mlx5_enter_error_state:{*}{start|end}{$}'
      - 'FWTracer: Tracer capability not present'
      - 'Query ISSI is not supported by FW'
      - 'Skipping wait for vf pages stage'
    role: fact
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/events.c, main.c, eswitch.c, en_main.c, rl.c
    example:
      - 'mlx5_core 0000:3b:00.1: Port module event: module 1, Cable unplugged'
      - 'mlx5_core 0000:3b:00.0 ens1f0: Link up'
      - 'mlx5_core 0000:3b:00.0: mlx5_pcie_event:301:(pid 8): PCIe slot power capability was not advertised.'
      - 'mlx5_core 0000:3b:00.0: E-Switch: Disable: mode(LEGACY), nvfs(0), active vports(0)'
      - 'mlx5_core 0000:3b:00.0 ens1f0: Disabling HW_VLAN CTAG FILTERING, not supported in switchdev mode'
  # The interface is the tag, so that each port's drops are counted apart.
  - match: 'mlx5_core {pci:[0-9a-f:]+[.][0-7]} {tag}: Link down{$}'
    role: warning
    causes: {link-errors: 66, link-down: 14, firmware-fault: 12}
    says: The link of {tag} keeps dropping
    next: 'mlxlink -d {pci} -c -m  # the error rate, and the module''s power and temperature'
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/en_main.c
    example: 'mlx5_core 0000:3b:00.0 ens1f0: Link down'
    expect: ok
  - match: 'Detected insufficient power on the PCIe slot'
    fields: {tag: slot-power}
    role: warning
    causes: {firmware-fault: 70, pcie-degraded: 25}
    says: The PCIe slot advertises less power than the adapter may need
    why: The adapter then powers no transceiver that needs more, and the port stays down.
    fix: Use a 75 W slot or the auxiliary power cable, and update the BIOS and the adapter's firmware.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/events.c
    example: 'mlx5_core 0000:3b:00.0: mlx5_pcie_event:296:(pid 8): Detected insufficient power on the PCIe slot (27W).'
  - match:
      - 'High temperature on sensors with bit set'
      - '{synd 0x10:|Health issue observed,} High temperature'
      - 'Port module event[error]: module {int}, Cable error, High Temperature'
    role: fault
    causes: {firmware-fault: 96}
    says: The adapter or its transceiver is overheating
    why: Its own sensor passed the limit, and it shuts down to protect itself.
    next: mget_temp -d DEVICE
    fix: Give the slot more airflow; these adapters need a server's fans.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/events.c, health.c
    example:
      - 'mlx5_core 0000:3b:00.0: temp_warn:173:(pid 0): High temperature on sensors with bit set 0 8000000000000000'
      - 'mlx5_core 0000:3b:00.0: print_health_info:497:(pid 0): synd 0x10: High temperature'
      - 'mlx5_core 0000:3b:00.0: Port module event[error]: module 0, Cable error, High Temperature'
  - match:
      - 'Port module event[error]: module {int}, Cable error, Power budget exceeded'
      - 'network ports have been powered down due to insufficient'
    role: fault
    causes: {firmware-fault: 60, link-down: 35}
    says: The adapter cannot power the transceiver
    why: The module needs more than the slot's power budget leaves, so the port stays down.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/events.c
    example: 'mlx5_core 0000:3b:00.0: Port module event[error]: module 0, Cable error, Power budget exceeded'
  - match: 'Port module event[error]: module {int}, Cable error, {reason:.*}'
    role: fault
    causes: {link-down: 72, link-errors: 20, firmware-fault: 7}
    says: 'The adapter rejected the cable: {reason}'
    why: The cable or transceiver is faulty, or this firmware does not support it.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/events.c
    example: 'mlx5_core 0000:3b:00.0: Port module event[error]: module 0, Cable error, Bus stuck (I2C or data shorted)'
  - match:
      - 'device''s health compromised'
      - 'synd {hex}: {firmware internal error|irisc not responding|unrecoverable hardware error|firmware CRC error}'
      - 'synd {hex}: {ICM fetch PCI error|HW fatal error|async EQ buffer overrun|Invalid EQ referenced}'
      - 'synd {hex}: {FFSER error|unrecognized error}'
      - 'Health issue observed,'
    fields: {tag: adapter-failed}
    role: fault
    causes: {firmware-fault: 88, pcie-degraded: 8}
    says: The adapter's firmware has failed
    why: Its health counter stopped or it reported an internal error, so every queue on the device is lost.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/health.c
    example:
      - 'mlx5_core 0000:3b:00.0: poll_health:739:(pid 0): device''s health compromised - reached miss count'
      - 'mlx5_core 0000:3b:00.0: print_health_info:497:(pid 0): synd 0x7: irisc not responding'
      - 'mlx5_core 0000:3b:00.0: print_health_info:480:(pid 0): Health issue observed, firmware internal error, severity(3) ERROR:'
  - match: 'poll_health:{*}Fatal error {int} detected'
    causes: {firmware-fault: 70, pcie-degraded: 25}
    says: The driver found the adapter in a fatal state
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/health.c
    example: 'mlx5_core 0000:3b:00.0: poll_health:834:(pid 0): Fatal error 3 detected'
  - match:
      - 'poll_health:{*}Fatal error {1|2} detected'
      - 'health recovery flow aborted, PCI reads still not working'
      - 'PCI slot is unavailable'
      - 'PCI channel offline, stop waiting'
    fields: {tag: off-the-bus}
    causes: {pcie-degraded: 55, firmware-fault: 40}
    says: The adapter has dropped off the PCIe bus
    why: Reads of its registers fail, because of the slot, its power or the card's own crash.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/health.c
    example:
      - 'mlx5_core 0000:3b:00.0: poll_health:834:(pid 0): Fatal error 1 detected'
      - 'mlx5_core 0000:3b:00.0: health recovery flow aborted, PCI reads still not working'
      - 'mlx5_core 0000:3b:00.0: PCI slot is unavailable'
      - 'mlx5_core 0000:3b:00.0: PCI channel offline, stop waiting for NIC IFC'
  - match:
      - 'print_health_info:'
      - 'mlx5_core {pci:[0-9a-f:]+[.][0-7]}: {assert_var[|assert_exit_ptr|assert_callra|ext_synd}'
      - 'handling bad device here'
      - 'crdump: failed to lock vsc'
      - 'starting health recovery flow'
      - 'health recovery {failed|succeeded}'
      - 'Driver is in error state. Unloading'
      - 'NIC IFC still'
      - 'Expected to see disabled NIC'
      - 'failed reclaiming pages'
      - 'FW did not return all pages'
    role: echo
    causes: {firmware-fault: 78, pcie-degraded: 14}
    says: The driver is recovering the adapter from a failure
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/health.c
    example:
      - 'mlx5_core 0000:3b:00.0: print_health_info:425:(pid 0): assert_var[0] 0x00000000'
      - 'mlx5_core 0000:3b:00.0: handling bad device here'
      - 'mlx5_core 0000:3b:00.0: starting health recovery flow'
      - 'mlx5_core 0000:3b:00.0: health recovery failed'
      - 'mlx5_core 0000:3b:00.0: Driver is in error state. Unloading'
      - 'mlx5_core 0000:3b:00.0: NIC IFC still 0 after 2000ms.'
      - 'mlx5_core 0000:3b:00.0: Expected to see disabled NIC but it is full driver'
      - 'mlx5_core 0000:3b:00.0: failed reclaiming pages: err -5'
      - 'mlx5_core 0000:3b:00.0: FW did not return all pages. giving up...'
  - match:
      - 'timeout. Will cause a leak of a command resource'
      - 'cmd[{int}]: {word} No done completion'
      - 'canceled on out of queue timeout'
      - 'failed to allocate command entry'
      - timed out while waiting for a slot
      - timeout while waiting for command semaphore
      - All CMD slots are stalled
    fields: {tag: command-timeout}
    causes: {firmware-fault: 72, kernel-regression: 10, pcie-degraded: 10, pcie-acs-iommu: 4}
    says: The adapter's firmware does not answer commands
    why: It has hung, or its interrupts or DMA no longer reach the host.
    source: Linux 6.1 and 7.1 drivers/net/ethernet/mellanox/mlx5/core/cmd.c
    example:
      - 'mlx5_core 0000:3b:00.0: wait_func:1137:(pid 8): CREATE_MKEY(0x200) timeout. Will cause a leak of a command resource'
      - 'mlx5_core 0000:3b:00.0: wait_func_handle_exec_timeout:1062:(pid 8): cmd[0]: ENABLE_HCA(0x104) No done completion'
      - 'mlx5_core 0000:3b:00.0: QUERY_VPORT_COUNTER(0x770) canceled on out of queue timeout'
      - 'mlx5_core 0000:3b:00.0: cmd_work_handler:877:(pid 8): failed to allocate command entry'
      - 'mlx5_core 0000:3b:00.0: wait_func:1180:(pid 8): ACCESS_REG(0x805) timeout while waiting for command semaphore.'
  - match:
      - 'Firmware over {int} MS in {pre-|}initializing state'
    causes: {firmware-fault: 90, pcie-degraded: 6}
    says: The adapter's firmware does not finish starting
    why: The image or its configuration is bad; on a BlueField, the Arm side may not have booted.
    fix: Power-cycle the host. If it stays so, reset the configuration with mlxconfig and flash the firmware again.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/main.c
    example:
      - 'mlx5_core 0000:3b:00.0: Firmware over 120000 MS in pre-initializing state, aborting'
  - match: 'differs from firmware''s'
    causes: {firmware-fault: 60, pcie-degraded: 30}
    says: The driver cannot talk to this firmware
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/cmd.c
    example: 'mlx5_core 0000:3b:00.0: Driver cmdif rev(5) differs from firmware''s(65535)'
  - match:
      - 'mlx5_core: probe of {pci:[0-9a-f:]+[.][0-7]} failed with error {errno}'
      - 'mlx5_core {pci:[0-9a-f:]+[.][0-7]}: probe with driver mlx5_core failed with error {errno}'
      - '{mlx5_init_one|mlx5_load_one|mlx5_pci_init} failed with error code {errno}'
    fields: {tag: probe-failed}
    role: echo
    causes: {firmware-fault: 55, resource-exhaustion: 12, vf-config: 10, pcie-degraded: 10, stack-mismatch: 6}
    says: The mlx5 driver could not start the adapter
    why: The lines just before this one give the step that failed.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/main.c; 6.12 drivers/base/dd.c
    example:
      - 'mlx5_core: probe of 0000:3b:00.0 failed with error -110'
      - 'mlx5_core 0000:3b:00.0: probe with driver mlx5_core failed with error -110'
      - 'mlx5_core 0000:3b:00.0: probe_one:1690:(pid 8): mlx5_init_one failed with error code -110'
  - match:
      - 'mlx5_core {pci:[0-9a-f:]+[.][0-7]}: {*}Missing registers BAR'
      - 'mlx5_core {pci:[0-9a-f:]+[.][0-7]}: {*}error requesting BARs'
      - 'mlx5_core {pci:[0-9a-f:]+[.][0-7]}: {*}Couldn''t get PCI resources'
    causes: {pcie-degraded: 45, resource-exhaustion: 25, vf-config: 20}
    says: The BIOS gave the adapter no PCI memory space
    fix: Turn on Above 4G Decoding in the BIOS, or boot with pci=realloc.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/main.c
    example:
      - 'mlx5_core 0000:3b:00.0: mlx5_pci_init:768:(pid 8): Missing registers BAR, aborting'
      - 'mlx5_core 0000:3b:00.0: mlx5_pci_init:768:(pid 8): error requesting BARs, aborting'
      - 'mlx5_core 0000:3b:00.0: mlx5_pci_init:768:(pid 8): Couldn''t get PCI resources, aborting'
  - match: '{command}({hex}) op_mod({hex}) failed, status {limits exceeded|no resources}'
    causes: {resource-exhaustion: 85, firmware-fault: 8, vf-config: 5}
    says: The adapter ran out of resources for {command}
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/cmd.c
    example: 'mlx5_core 0000:3b:00.0: mlx5_cmd_check:810:(pid 8): CREATE_QP(0x500) op_mod(0x0) failed, status limits exceeded(0x8), syndrome (0x1a2b3c)'
  - match: '{command}({hex}) op_mod({hex}) failed, status internal error'
    causes: {firmware-fault: 88, kernel-regression: 6}
    says: The firmware failed on {command}
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/cmd.c
    example: 'mlx5_core 0000:3b:00.0: mlx5_cmd_check:810:(pid 8): CREATE_QP(0x500) op_mod(0x0) failed, status internal error(0x1), syndrome (0x1a2b3c)'
  - match: '{command}({hex}) op_mod({hex}) failed, status bad'
    fields: {tag: mlx5-command}
    causes: {firmware-fault: 36, verbs-misuse: 22, stack-mismatch: 14, kernel-regression: 14, vf-config: 8}
    says: The firmware rejected {command}
    why: >-
      The driver or program asked for something that this firmware does not support or has not enabled; NVIDIA can
      decode the syndrome.
    fix: Bring the firmware and the driver to releases that were tested together.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/cmd.c
    example: 'mlx5_core 0000:3b:00.0: mlx5_cmd_check:810:(pid 8): CREATE_QP(0x500) op_mod(0x0) failed, status bad parameter(0x3), syndrome (0x1a2b3c)'
  - match:
      - 'ACCESS_REG(0x805) op_mod({hex}) failed, status bad'
      - 'query_mcia_reg failed'
      - 'mlx5_query_module_eeprom{_by_page|} failed'
    role: harmless
    says: A monitoring tool read a register or an empty cable cage that this adapter does not offer
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/port.c, en_ethtool.c
    example:
      - 'mlx5_core 0000:3b:00.0: mlx5_cmd_check:810:(pid 8): ACCESS_REG(0x805) op_mod(0x1a) failed, status bad parameter(0x3), syndrome (0x305684)'
      - 'mlx5_core 0000:3b:00.0: mlx5_query_module_id:315:(pid 8): query_mcia_reg failed: status: 0x3'
  - match: 'Error cqe on cqn'
    causes: {kernel-regression: 35, pcie-acs-iommu: 30, firmware-fault: 25}
    says: The adapter rejected a packet from the network stack
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/en/txrx.h
    example: 'mlx5_core 0000:3b:00.0 ens1f0: Error cqe on cqn 0x10, ci 0x0, qn 0x1a, opcode 0xd, syndrome 0x4, vendor syndrome 0x51'
  - match:
      - 'mlx5_core {pci:[0-9a-f:]+[.][0-7]}{*}: TX timeout {detected|on queue}'
      - 'NETDEV WATCHDOG: {netdev:(?!ib)[\w.]+} (mlx{4|5}_core): transmit queue'
      - 'mlx{4|5}_core {pci:[0-9a-f:]+[.][0-7]} {netdev:(?!ib)[\w.]+}: NETDEV WATCHDOG: CPU:'
    causes: {firmware-fault: 38, kernel-regression: 25, roce-lossless: 15, congestion: 10, pcie-degraded: 8}
    says: The adapter stopped sending
    why: Its firmware has hung, an interrupt was lost, or the switch keeps it paused.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/en_main.c, en/reporter_tx.c
    example:
      - 'mlx5_core 0000:3b:00.0 ens1f0: TX timeout detected'
      - 'NETDEV WATCHDOG: ens1f0 (mlx4_core): transmit queue 3 timed out'
      - 'mlx5_core 0000:3b:00.0 ens1f0: NETDEV WATCHDOG: CPU: 3: transmit queue 0 timed out 15360 ms'
  - match:
      - 'give_pages:{*}func_id {hex}, npages {int}, err -12'
      - 'mlx5_load:{*}Failed to alloc IRQs'
      - 'Failed to request irq. err = -28'
    causes: {resource-exhaustion: 75, kernel-regression: 15}
    says: The host has no memory or interrupt vectors left for the adapter
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/pagealloc.c, main.c, pci_irq.c
    example:
      - 'mlx5_core 0000:3b:00.0: give_pages:407:(pid 8): func_id 0x0, npages 4096, err -12'
      - 'mlx5_core 0000:3b:00.4: mlx5_irq_alloc:293:(pid 8): Failed to request irq. err = -28'
  - match:
      - 'Failed to create LAG'
      - 'Failed to activate {RoCE|VF} LAG'
    causes: {firmware-fault: 35, vf-config: 30, kernel-regression: 20}
    says: The adapter could not bond its ports
    why: Virtual functions must be unbound, and both ports set alike, before the bond forms.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/lag/lag.c
    example:
      - 'mlx5_core 0000:3b:00.0: Failed to create LAG (-22)'
      - 'mlx5_core 0000:3b:00.0: Failed to activate RoCE LAG'
  - match:
      - 'mlx5_function_{setup|enable|open}:{*}{enable hca failed|init hca failed|set_hca_cap failed|failed to allocate}'
      - 'Failed initializing command interface, aborting'
      - 'mlx5_load:{*}Failed to {create EQs|init flow steering}'
    fields: {tag: probe-failed}
    role: echo
    causes: {firmware-fault: 55, vf-config: 14, resource-exhaustion: 12, kernel-regression: 10}
    says: The adapter's firmware did not complete the driver's start-up
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/main.c
    example: 'mlx5_core 0000:3b:00.0: mlx5_function_setup:1094:(pid 8): enable hca failed'
  - match: 'mlx5_device_enable_sriov:{*}failed to {enable VF|enable eswitch|set MSI-X|restore VF}'
    causes: {vf-config: 68, firmware-fault: 20, kernel-regression: 8}
    says: The firmware did not enable a virtual function
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/sriov.c
    example: 'mlx5_core 0000:3b:00.0: mlx5_device_enable_sriov:97:(pid 8): failed to enable VF 3 (-22)'
  - match:
      - 'mlx5_core {pci:[0-9a-f:]+[.][0-7]}{*} {Cannot offload|can''t offload|Failed to offload|attempt to offload}'
      - 'mlx5_core {pci:[0-9a-f:]+[.][0-7]} {word} {Matching on GENEVE|Matching on VXLAN|Failed to parse tunnel}'
      - 'not supported when CQE compress is active'
    role: fact
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/en_tc.c, en_main.c, en_accel/ipsec.c; Ethernet offloads, which RDMA does not use
    example:
      - 'mlx5_core 0000:3b:00.0 ens1f0: can''t offload re-write of ip proto 47'
      - 'mlx5_core 0000:3b:00.0 ens1f0: Disabling rxhash, not supported when CQE compress is active'
  - match:
      - 'QUERY_HCA_CAP(0x100) op_mod({hex}) failed, status bad parameter'
      - 'firmware level support is missing'
      - 'Missing SyncE capability'
    role: harmless
    says: The driver asked for an optional feature that this firmware lacks, and goes on without it
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/fw.c and en/tc/post_act.c'
    example:
      - 'mlx5_core 0000:41:00.0: mlx5_cmd_out_err:808:(pid 9): QUERY_HCA_CAP(0x100) op_mod(0x40) failed, status bad parameter(0x3), syndrome (0x5add95), err(-22)'
      - 'mlx5_core 0000:41:00.0: mlx5e_tc_post_act_init:40:(pid 9): firmware level support is missing'
  - match:
      - 'Firmware couldn''t do fast unload'
      - 'FWTracer: Events were lost'
    role: fact
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/main.c and diag/fw_tracer.c'
    example: 'mlx5_core 0000:3b:00.0: mlx5_try_fast_unload:1831:(pid 1): Firmware couldn''t do fast unload error: -95'
  - match: 'state error error {int} recover {int} grace_period {int} auto_recover'
    causes: {firmware-fault: 78, kernel-regression: 10, pcie-degraded: 8}
    says: devlink shows the adapter in an error state that it has not recovered from
    next: devlink health diagnose pci/DEVICE reporter fw; dmesg | grep mlx5
    source: devlink-health(8)
    example: '    state error error 1 recover 0 grace_period 1200000 auto_recover true auto_dump true'
  - match: Waiting for FW {pre-|}{initialization|initializing}, timeout abort
    fields: {tag: firmware-starting}
    causes: {firmware-fault: 88, pcie-degraded: 6}
    says: The adapter's firmware does not finish starting
    why: The image or its configuration is bad; on a BlueField, the Arm side may not have booted.
    fix: Power-cycle the host. If it stays so, reset the configuration with mlxconfig and flash the firmware again.
    source: Linux 6.1 and 7.1 drivers/net/ethernet/mellanox/mlx5/core/main.c
    example:
      - 'mlx5_core 0000:3b:00.0: wait_fw_init:195:(pid 8): Waiting for FW pre-initialization, timeout abort in 100s'
      - 'mlx5_core 0000:3b:00.0: wait_fw_init:147:(pid 8): Waiting for FW pre-initializing, timeout abort in 100s (0x87000000)'
  - match: 'Rate limit: {int} rates are supported'
    facts: {mlx5.started: yes}
    role: fact
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/rl.c'
    example: 'mlx5_core 0000:03:00.0: Rate limit: 127 rates are supported, range: 0Mbps to 97656Mbps'
  - match:
      - 'hv_netvsc {word} {word} {Data path switched from VF|VF unregistering|VF slot {int} removed}'
      - 'hv_pci {word} PCI VMBus probing'
    facts: {hyperv.vf: moved, vm: yes}
    role: fact
    source: Linux 6.12 drivers/net/hyperv/netvsc_drv.c, netvsc.c; drivers/pci/controller/pci-hyperv.c
    example: 'hv_netvsc 000d3a00-0001-000d-3a00-0001000d3a00 eth0: VF unregistering: enP1s1'
  - match:
      - 'PCI Sync FW Update Reset {Ack. Device|Aborted}'
      - 'Sync Reset now. Device is going to reset'
    role: harmless
    says: Somebody reset the adapter to load new firmware
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/fw_reset.c
    example: 'mlx5_core 0000:3b:00.0: mlx5_sync_reset_now_event:364:(pid 9): Sync Reset now. Device is going to reset.'
  - match:
      - 'Firmware is not responsive ({hex}) after'
      - 'FW sync reset timeout after'
      - 'PCI Sync FW Update Reset {Timeout|Ack Failed}'
      - 'mlx5_pci_link_toggle failed, no reset done'
      - 'PCI link not ready ({hex}) after'
      - 'reset reload flow aborted, PCI reads still not working'
    causes: {firmware-fault: 72, pcie-degraded: 22}
    says: The adapter did not come back from a firmware reset
    fix: Power the host off and on; a warm reboot may not be enough.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/fw_reset.c
    example: 'mlx5_core 0000:3b:00.0: mlx5_fw_reset_wait_reset_done:512:(pid 77): FW sync reset timeout after 60 seconds'
  - match:
      - '({hex}) {Async, |}recovered after timeout'
      - 'Recovered {int} EQEs on cmd_eq'
      - 'Command completion arrived after timeout (entry idx'
    role: warning
    causes: {firmware-fault: 45, kernel-regression: 25, pcie-acs-iommu: 15, vf-config: 8}
    says: The firmware's answer to a command came late, or its interrupt was lost
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/cmd.c, eq.c
    example: 'mlx5_core 0000:3b:00.0: wait_func_handle_exec_timeout:1062:(pid 9): cmd[0]: CREATE_EQ(0x301) recovered after timeout'
  - match: 'CQ error on CQN {hex}, syndrome 0x1{$}'
    fields: {async: CQ_ERR}
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/eq.c
    example: 'mlx5_core 0000:3b:00.0: cq_err_event_notifier:538:(pid 0): CQ error on CQN 0x4a1, syndrome 0x1'
  - match: 'CQ error on CQN {hex}, syndrome 0x2{$}'
    causes: {pcie-acs-iommu: 34, firmware-fault: 24, verbs-misuse: 18, kernel-regression: 16}
    says: The adapter could not write to a completion queue's memory
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/eq.c; include/linux/mlx5/device.h
    example: 'mlx5_core 0000:3b:00.0: cq_err_event_notifier:538:(pid 0): CQ error on CQN 0x4a1, syndrome 0x2'
  - match:
      - 'mlx5_pci_init:{*}{Cannot enable PCI device|Failed mapping initialization segment|Failed setting DMA capabilities}'
      - 'mlx5_pci_enable_device failed with error code'
    causes: {pcie-degraded: 55, firmware-fault: 22, vf-config: 12, pcie-acs-iommu: 8}
    says: The driver cannot reach the adapter's registers
    fix: Turn on Above 4G Decoding in the BIOS (in a VM, enlarge the 64-bit MMIO window), or try another slot.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/main.c
    example: 'mlx5_core 0000:3b:00.0: mlx5_pci_init:905:(pid 9): Cannot enable PCI device, aborting'
clues:
  - when: [tag = mlx5-command, 'command ~ _(RQT|TIR|TIS|EQ|RQ|SQ|LAG|PSV|TRANSPORT_DOMAIN)$|^QUERY_']
    weigh: {kernel-regression: 2, verbs-misuse: 0.3}
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core, which builds these commands from no program's settings
    example: 'mlx5_core 0000:3b:00.0: mlx5_cmd_check:810:(pid 8): CREATE_RQT(0x916) op_mod(0x0) failed, status bad parameter(0x3), syndrome (0x1a2b3c)'
  - when: [tag = mlx5-command, 'command ~ (MODIFY_HCA_VPORT_CONTEXT|ESW_)']
    weigh: {vf-config: 8}
    says: The rejected command sets up a virtual function
    source: >-
      Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/sriov.c, vport.c; a function's own start-up and its Ethernet
      settings use the other vport commands
    example: 'mlx5_core 0000:3b:00.0: mlx5_cmd_check:810:(pid 8): MODIFY_HCA_VPORT_CONTEXT(0x763) op_mod(0x0) failed, status bad parameter(0x3), syndrome (0x1a2b3c)'
  - when: [tag = mlx5-command, command = ENABLE_HCA, '!seen.tag.probe-failed']
    weigh: {vf-config: 4}
    says: The firmware refused to enable a function, which may be a virtual one
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/sriov.c; main.c sends it too, when the driver starts
    example: 'mlx5_core 0000:3b:00.0: mlx5_cmd_out_err:808:(pid 8): ENABLE_HCA(0x104) op_mod(0x0) failed, status bad parameter(0x3), syndrome (0x1a2b3c), err(-22)'
  - when: [tag = mlx5-command, 'command ~ (INIT2RTR|RTR2RTS|RST2INIT|CREATE_QP|CREATE_CQ)']
    weigh: {verbs-misuse: 2.5}
    says: The rejected command carries a program's own queue settings
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/cmd.c, drivers/infiniband/hw/mlx5/qpc.c
    example: 'mlx5_core 0000:3b:00.0: mlx5_cmd_check:810:(pid 8): INIT2RTR_QP(0x503) op_mod(0x0) failed, status bad parameter(0x3), syndrome (0x1a2b3c)'
  - when: [program = mlx5 driver, 'message ~ Link down$', count < 5]
    role: fact
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/en_main.c, which logs it whenever an interface is opened or closed
    example: 'mlx5_core 0000:3b:00.1 ens1f1: Link down'
    expect: ok
  - when: [tag = slot-power, '!ports.down']
    role: harmless
    says: Many servers understate what a slot can supply; it matters only if a port stays down
    source: >-
      Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/events.c, which only warns; Imbue's cluster-health lists the
      line as routine
    example: 'mlx5_core 0000:3b:00.0: mlx5_pcie_event:296:(pid 8): Detected insufficient power on the PCIe slot (27W).'
    expect: ok
  - when: [tag = slot-power, ports.active > 0]
    role: harmless
    says: Many servers understate what a slot can supply, and the link is up
    source: >-
      Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/events.c, which only warns; Imbue's cluster-health lists the
      line as routine
    example: |
      mlx5_core 0000:3b:00.0: mlx5_pcie_event:296:(pid 8): Detected insufficient power on the PCIe slot (27W).
      link mlx5_0/1 state ACTIVE physical_state LINK_UP
      link mlx5_1/1 state DOWN physical_state DISABLED
    expect: ok
  - when: ['tag = command-timeout|probe-failed', vf = yes]
    add: {vf-config: 40}
    weigh: {vf-config: 2, pcie-degraded: 0.2}
    says: The virtual function gets no answer from the adapter
    why: The host's driver has not enabled it, or its interrupts or DMA do not reach the guest.
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/sriov.c'
    example: |
      mlx5_core 0000:00:10.0: wait_func:1151:(pid 301): ENABLE_HCA(0x104) timeout. Will cause a leak of a command resource
      00:10.0 Ethernet controller: Mellanox Technologies MT27710 Family [ConnectX-4 Lx Virtual Function]
    expect: vf-config
  - when: [program = mlx5 driver, 'message ~ Link down$', interval > 86400]
    role: fact
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/en_main.c, which prints it whenever the interface is brought up'
    example: |
      2024-01-01T10:00:01 n1 kernel: mlx5_core 0000:3b:00.0 ens1f0: Link down
      2024-02-01T10:00:01 n1 kernel: mlx5_core 0000:3b:00.0 ens1f0: Link down
      2024-03-01T10:00:01 n1 kernel: mlx5_core 0000:3b:00.0 ens1f0: Link down
      2024-04-01T10:00:01 n1 kernel: mlx5_core 0000:3b:00.0 ens1f0: Link down
      2024-05-01T10:00:01 n1 kernel: mlx5_core 0000:3b:00.0 ens1f0: Link down
    expect: ok
  - when: [tag = firmware-starting, mlx5.started = yes, '!seen.tag.probe-failed', count < 5]
    role: harmless
    says: The driver waited for the firmware, as it does while a BlueField boots, and then went on
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/main.c'
    example: |
      mlx5_core 0000:03:00.0: wait_fw_init:201:(pid 12): Waiting for FW initialization, timeout abort in 100s
      mlx5_core 0000:03:00.0: Rate limit: 127 rates are supported, range: 0Mbps to 97656Mbps
    expect: ok
  - when: [tag = mlx5-command, 'command ~ FLOW_TABLE_ENTRY|FLOW_GROUP|MODIFY_HEADER|PACKET_REFORMAT', 'message ~ bad parameter']
    role: harmless
    says: The adapter could not offload a flow rule, which concerns Ethernet switching and not RDMA connections
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/fs_cmd.c'
    example: 'mlx5_core 0000:3b:00.0: mlx5_cmd_out_err:779:(pid 22): SET_FLOW_TABLE_ENTRY(0x936) op_mod(0x0) failed, status bad parameter(0x3), syndrome (0x35e6e4), err(-22)'
  - when: [program = mlx5 driver, hyperv.vf = moved, 'message ~ Fatal error 3|handling bad device|Driver is in error state|NIC IFC still|health recovery|disabled NIC']
    role: harmless
    says: Hyper-V took the virtual function away, as it does while it services the host
    why: Traffic moves to the synthetic adapter until the function is given back.
    source: >-
      Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/health.c, where error 3 is a disabled NIC;
      drivers/net/hyperv/netvsc_drv.c; that one brings the other is recalled
    example: |
      hv_netvsc 000d3a00-0001-000d-3a00-0001000d3a00 eth0: Data path switched from VF: enP1s1
      mlx5_core 0001:00:02.0: poll_health:835:(pid 0): Fatal error 3 detected
    expect: ok
  - when: [tag = probe-failed, 'errno = ENOSPC|ENOMEM']
    weigh: {resource-exhaustion: 8, vf-config: 2}
    says: The driver found no free interrupt vectors or memory for this function
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/pci_irq.c, pagealloc.c
    example: 'mlx5_core: probe of 0000:3b:00.2 failed with error -28'
    expect: resource-exhaustion
  - when: [tag = mlx5-command, command ~ SET_ROCE_ADDRESS]
    add: {gid-index: 45, vf-config: 40}
    says: The firmware refused a GID; the table is full, or the function has no MAC address
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/lib/gid.c
    example: 'mlx5_core 0000:3b:00.2: mlx5_cmd_check:772:(pid 9): SET_ROCE_ADDRESS(0x761) op_mod(0x0) failed, status bad parameter(0x3), syndrome (0x63c66)'
