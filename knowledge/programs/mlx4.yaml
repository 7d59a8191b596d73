program: mlx4 driver
signatures:
  - match:
      - 'command {hex} timed out (go bit not cleared)'
      - 'mlx4_cmd_post:cmd_pending failed'
    fields: {tag: command-timeout}
    causes: {firmware-fault: 75, pcie-degraded: 15, kernel-regression: 6}
    says: The adapter's firmware does not answer commands
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/cmd.c; cmd_pending as in Linux 3.10
    example:
      - 'mlx4_core 0000:03:00.0: command 0x4 timed out (go bit not cleared)'
      - 'mlx4_core 0000:03:00.0: mlx4_cmd_post:cmd_pending failed'
  - match:
      - 'mlx4_core{_:\d*:| [0-9a-f:.]+} Internal error detected:{$}'
      - 'Catastrophic error detected'
      - 'Internal error mark was detected on device'
    fields: {tag: adapter-failed}
    role: fault
    causes: {firmware-fault: 88, pcie-degraded: 9}
    says: The adapter reported a fatal internal error
    why: The driver resets it, and every connection through it is lost.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/catas.c, drivers/infiniband/hw/mthca/mthca_catas.c
    example:
      - 'mlx4_core 0000:03:00.0: Internal error detected:'
      - 'ib_mthca 0000:03:00.0: Catastrophic error detected: internal error'
      - 'mlx4_core 0000:03:00.0: Internal error mark was detected on device'
  - match:
      - 'mlx4_core {pci:[0-9a-f:]+[.][0-7]}: device is going to be reset'
      - 'mlx4_core {pci:[0-9a-f:]+[.][0-7]}: device was reset successfully'
      - 'Internal error detected, restarting device'
      - 'mlx4_ib_handle_catas_error'
    role: echo
    causes: {firmware-fault: 80, pcie-degraded: 12}
    says: The driver reset the adapter after a failure
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/catas.c, en_main.c
    example:
      - 'mlx4_core 0000:3b:00.0: device is going to be reset'
      - 'mlx4_core 0000:3b:00.0: device was reset successfully'
      - 'mlx4_en 0000:03:00.0: Internal error detected, restarting device'
      - '<mlx4_ib> mlx4_ib_handle_catas_error was started'
  - match: 'command {hex} failed: fw status = {hex}'
    fields: {tag: mlx4-command}
    causes: {firmware-fault: 55, module-option: 15, resource-exhaustion: 12, vf-config: 10}
    says: The adapter's firmware rejected a command
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/cmd.c
    example: 'mlx4_core 0000:03:00.0: command 0x4 failed: fw status = 0x3'
  - match:
      - 'Installed FW has unsupported command interface revision'
      - 'This driver version supports only revisions'
    role: fault
    causes: {firmware-fault: 96}
    says: The adapter's firmware is too old for this driver
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/fw.c
    example:
      - 'mlx4_core 0000:03:00.0: Installed FW has unsupported command interface revision 1'
      - 'mlx4_core 0000:03:00.0: This driver version supports only revisions 2 to 3'
  - match:
      - 'HCA FW version {version} is old'
    role: warning
    causes: {firmware-fault: 90}
    says: The adapter's firmware is old
    source: Linux 6.1 drivers/infiniband/hw/mthca/mthca_main.c
    example:
      - 'ib_mthca 0000:03:00.0: HCA FW version 4.6.2 is old (4.8.200 is current).'
  - match:
      - '{QUERY_FW|RUN_FW|MAP_FA|INIT_HCA|QUERY_DEV_CAP|QUERY_DEV_LIM|SYS_EN} command failed'
      - '{QUERY_FW|RUN_FW|MAP_FA|INIT_HCA|QUERY_DEV_CAP|QUERY_DEV_LIM|SYS_EN} {command returned|returned status}'
      - 'Failed to start FW, aborting'
      - 'Failed to init fw, aborting'
      - 'Failed to reset HCA, aborting'
      - 'Fail to reset HCA'
      - 'PCI device did not come back after reset'
      - 'Failed to obtain {HW semaphore|ownership bit}'
    fields: {tag: command-timeout}
    causes: {firmware-fault: 68, pcie-degraded: 17, module-option: 8}
    says: The driver could not start the adapter's firmware
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c, reset.c; drivers/infiniband/hw/mthca/mthca_main.c
    example:
      - 'mlx4_core 0000:03:00.0: QUERY_FW command failed, aborting'
      - 'mlx4_core 0000:03:00.0: QUERY_FW command returned status 0x01, aborting.'
      - 'mlx4_core 0000:03:00.0: Failed to start FW, aborting'
      - 'mlx4_core 0000:03:00.0: Failed to init fw, aborting'
      - 'mlx4_core 0000:03:00.0: Failed to reset HCA, aborting'
      - 'mlx4_core 0000:03:00.0: PCI device did not come back after reset, aborting'
      - 'mlx4_core 0000:03:00.0: Failed to obtain HW semaphore, aborting'
  - match:
      - '{mlx4_core|ib_mthca}: probe of {pci:[0-9a-f:]+[.][0-7]} failed with error {errno}'
      - 'probe with driver {mlx4_core|ib_mthca} failed with error {errno}'
    fields: {tag: probe-failed}
    role: echo
    causes: {firmware-fault: 48, module-option: 15, pcie-degraded: 15, vf-config: 12}
    says: The driver could not start the adapter
    why: The lines just before this one give the step that failed.
    source: Linux 6.12 drivers/base/dd.c; the first form is older
    example:
      - 'mlx4_core: probe of 0000:03:00.0 failed with error -5'
      - 'mlx4_core 0000:03:00.0: probe with driver mlx4_core failed with error -5'
  - match:
      - 'NOP command failed to generate {MSI-X |}interrupt'
      - 'BIOS or ACPI interrupt routing problem'
    causes: {pcie-degraded: 35, firmware-fault: 30, kernel-regression: 20, pcie-acs-iommu: 10}
    says: The adapter's interrupts do not reach the host
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c
    example:
      - 'mlx4_core 0000:03:00.0: NOP command failed to generate MSI-X interrupt (IRQ 16), aborting'
      - 'mlx4_core 0000:03:00.0: BIOS or ACPI interrupt routing problem'
  - match:
      - 'Missing UAR, aborting'
      - 'Missing DCS, aborting'
      - 'bigger than PCI resource 2 size'
    causes: {pcie-degraded: 40, firmware-fault: 32, vf-config: 22}
    says: The BIOS gave the adapter too little PCI memory space
    fix: Turn on Above 4G Decoding, boot with pci=realloc, or lower the number of virtual functions in firmware.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c
    example:
      - 'mlx4_core 0000:03:00.0: Missing UAR, aborting'
      - 'mlx4_core 0000:03:00.0: Missing DCS, aborting'
      - 'mlx4_core 0000:03:00.0: HCA reported UAR size of 0x800000 bigger than PCI resource 2 size of 0x0, aborting'
  - match:
      - 'Failed to map {word} context memory, aborting'
      - 'Profile requires {hex} bytes; won''t fit'
      - 'mlx4_core: bad {log_mtts_per_seg|num_mac|msi_x}'
      - 'mlx4_log_num_mgm_entry_size ({word} not in legal range'
      - 'module parameter cannot be negative'
    causes: {module-option: 65, resource-exhaustion: 28}
    says: The adapter's tables do not fit with these module parameters
    next: grep -r mlx4 /etc/modprobe.d
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c, profile.c
    example:
      - 'mlx4_core 0000:03:00.0: Failed to map MTT context memory, aborting'
      - 'mlx4_core 0000:03:00.0: Profile requires 0x2000000000 bytes; won''t fit in 0x1000000000 bytes of context memory'
      - 'mlx4_core: bad log_mtts_per_seg: 9'
  - match:
      - 'Failed to allocate mtts for'
      - 'failed with error:0, status -122'
    causes: {resource-exhaustion: 75, module-option: 20}
    says: The adapter ran out of translation entries or of its quota
    source: Linux 6.12 drivers/net/ethernet/mellanox/mlx4/cmd.c; the first form is recalled
    example:
      - 'mlx4_core 0000:03:00.0: Failed to allocate mtts for 4096 pages(order 12)'
      - 'mlx4_core 0000:03:00.0: vhcr command:0xf00 slave:1 failed with error:0, status -122'
  - match:
      - 'Only same port types supported on this HCA'
      - 'Requested port type for port {port} is not supported'
      - 'is not supported port type'
      - 'Auto sensing is not supported on this HCA'
      - 'Module parameter configuration ETH/IB is not supported'
    causes: {link-layer-mode: 70, module-option: 20, firmware-fault: 8}
    says: This adapter cannot run the port types that were asked for
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c
    example:
      - 'mlx4_core 0000:03:00.0: Only same port types supported on this HCA, aborting'
      - 'mlx4_core 0000:03:00.0: Requested port type for port 1 is not supported on this HCA'
      - 'mlx4_core 0000:03:00.0: ethernet is not supported port type'
  - match: 'Unprivileged slave {int} is trying to execute a Subnet MGMT MAD'
    role: fault
    causes: {no-smi: 96}
    says: A virtual function tried to send management packets
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/cmd.c
    example: 'mlx4_core 0000:03:00.0: Unprivileged slave 1 is trying to execute a Subnet MGMT MAD'
  - match:
      - 'slave driver version is not supported by the master'
      - 'Failed to obtain slave caps'
      - 'Unknown hca global capabilities'
    causes: {stack-mismatch: 50, vf-config: 35, firmware-fault: 10}
    says: The virtual function's driver does not agree with the host's
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c
    example:
      - 'mlx4_core 0000:00:05.0: slave driver version is not supported by the master'
      - 'mlx4_core 0000:00:05.0: Failed to obtain slave caps'
      - 'mlx4_core 0000:00:05.0: Unknown hca global capabilities'
  - match:
      - 'communication channel command {hex} {*}timed out'
      - 'Internal error detected on the communication channel'
      - 'Communication channel is offline'
      - 'PF is not responsive, skipping initialization'
    causes: {vf-config: 45, firmware-fault: 28, stack-mismatch: 12, kernel-regression: 10}
    says: The virtual function lost contact with the host's driver
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/cmd.c, catas.c, main.c
    example:
      - 'mlx4_core 0000:00:05.0: communication channel command 0x5 (op=0x24) timed out'
      - 'mlx4_core 0000:00:05.0: Internal error detected on the communication channel'
  - match:
      - 'CQ overrun on CQN'
      - 'CQ access violation on CQN'
    fields: {async: CQ_ERR}
    causes: {verbs-misuse: 60, congestion: 10, kernel-regression: 15}
    says: A completion queue overflowed
    why: Its owner posted more work than the queue holds, or polled it too slowly.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/eq.c
    example:
      - 'mlx4_core 0000:03:00.0: CQ overrun on CQN 000083'
      - 'mlx4_core 0000:03:00.0: CQ access violation on CQN 000083'
  - match: '{Bad|Unsupported} cable detected'
    role: fault
    causes: {link-down: 85, firmware-fault: 10}
    says: The adapter rejected the cable
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/eq.c
    example: 'mlx4_core 0000:03:00.0: Bad cable detected'
  - match:
      - 'Mellanox ConnectX {core|InfiniBand|HCA Ethernet} driver'
      - 'Old device ETS support detected'
      - 'Consider upgrading device FW'
      - 'counter index {int} for port {int} allocated'
      - 'DMFS high rate {steer mode is|mode not supported}'
      - 'Timestamping is not supported'
      - 'PF is not ready - Deferring probe'
      - 'Granular QoS per VF not supported'
      - '64B EQEs/CQEs supported by the device but not enabled'
      - 'mlx4_en: {*}Link {Up|Down}{$}'
      - 'mlx4_core {pci:[0-9a-f:]+[.][0-7]}: {Running in master mode|Enabling SR-IOV with|Received reset from slave}'
      - 'Detected virtual function - running in slave mode'
    role: fact
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c, en_main.c, en_netdev.c
    example:
      - 'mlx4_core: Mellanox ConnectX core driver v4.0-0'
      - 'mlx4_core 0000:03:00.0: Consider upgrading device FW.'
      - '<mlx4_ib> mlx4_ib_add: counter index 0 for port 1 allocated 0'
      - 'mlx4_core 0000:03:00.2: Timestamping is not supported in slave mode'
      - 'mlx4_core 0000:05:00.0: Running in master mode'
  - match:
      - 'PCI can''t be accessed to read vendor id'
      - 'buf[00]: ffffffff'
    fields: {tag: off-the-bus}
    causes: {pcie-degraded: 62, firmware-fault: 34}
    says: The adapter has dropped off the PCIe bus
    why: Its registers read as all ones, because of the slot, its power or the card's own crash.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/catas.c
    example:
      - 'mlx4_core 0000:03:00.0: PCI can''t be accessed to read vendor id'
      - 'mlx4_core 0000:03:00.0:   buf[00]: ffffffff'
  - match:
      - 'requested vfs ({int}) > available vfs'
      - 'Requested more VF''s ({int})'
      - 'VFs, but FW does not support more than'
      - 'Trying to configure VFs on port 2, but HCA has only'
      - 'Invalid SRIOV state'
    causes: {vf-config: 62, module-option: 28, firmware-fault: 8}
    says: num_vfs asks for more virtual functions than the adapter offers
    next: mstconfig -d DEVICE query | grep -E 'SRIOV_EN|NUM_OF_VFS'
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c
    example: 'mlx4_core 0000:03:00.0: requested vfs (16) > available vfs (8). Continuing without SR_IOV'
  - match: 'HCA minimum page size of {int} bigger than kernel PAGE_SIZE'
    causes: {firmware-fault: 70, stack-mismatch: 20}
    says: The adapter's firmware needs larger pages than this kernel has
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c
    example: 'mlx4_core 0000:03:00.0: HCA minimum page size of 65536 bigger than kernel PAGE_SIZE of 4096, aborting'
  - match: 'Temperature Threshold was reached'
    role: fault
    causes: {firmware-fault: 96}
    says: The adapter is overheating
    fix: Give the slot more airflow; these adapters need a server's fans.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/eq.c
    example: 'mlx4_core 0000:01:00.0: Temperature Threshold was reached! Threshold: 105 celsius degrees; Current Temperature: 107'
  - match: please upgrade to later FW version to enable LSO
    role: warning
    causes: {firmware-fault: 88}
    says: The adapter's firmware is far older than its driver
    why: Firmware without LSO is among the first for ConnectX, and mlx4_ib may not register a device with it.
    next: 'mstflint -d PCI_ADDRESS query  # a server maker''s card needs that maker''s image'
    source: Linux drivers/net/ethernet/mellanox/mlx4/en_main.c
    example: 'mlx4_en 0000:03:00.0: LSO not supported, please upgrade to later FW version to enable LSO'
  - match: '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: VPD access failed'
    role: harmless
    says: The adapter's part number could not be read, which affects nothing else
    source: Linux 6.12 drivers/pci/vpd.c
    example: 'mlx4_core 0000:01:00.0: VPD access failed.  This is likely a firmware bug on this device.  Contact the card vendor for a firmware update'
  - match: 'device_attach: mlx{4|5}_core{int} attach returned'
    fields: {tag: probe-failed}
    role: echo
    causes: {firmware-fault: 55, pcie-degraded: 15, vf-config: 12, module-option: 8}
    says: FreeBSD's driver could not start the adapter
    source: 'recalled from public reports'
    example: 'device_attach: mlx4_core0 attach returned 5'
  - match:
      - 'Fail to set mac in port {int} during unregister'
      - 'Failed to free {mtt range at|icm of}'
      - '{HW2SW_CQ|HW2SW_MPT|HW2SW_EQ|HW2SW_SRQ} failed ('
    role: echo
    causes: {firmware-fault: 75, pcie-degraded: 12, vf-config: 8}
    says: The driver could not release its resources on an adapter that had stopped
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx4/port.c, mr.c and cq.c'
    example:
      - 'mlx4_core 0000:82:00.0: Failed to free mtt range at:1024 order:4'
      - 'mlx4_core 0000:82:00.0: HW2SW_CQ failed (-5) for CQN 000084'
  - match: 'Failed to initialize slave'
    role: echo
    causes: {vf-config: 52, stack-mismatch: 28, firmware-fault: 14}
    says: The virtual function could not start
    why: It depends on the host's mlx4 driver, which did not answer or does not agree with it.
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c'
    example: 'mlx4_core 0000:00:05.0: Failed to initialize slave'
  - match:
      - 'vhcr command{*} slave:{int} {*}failed with error:{int}, status {_:-(?!122)\d+}'
      - 'from slave: {int} failed protection checks'
      - 'Unknown command:{hex} accepted from slave'
      - 'slave:{int} is out of sync, cmd='
      - 'Failed processing vhcr for slave'
      - 'MASTER STATE COMPROMISED'
    role: warning
    causes: {vf-config: 42, stack-mismatch: 30, resource-exhaustion: 10, no-smi: 10}
    says: The host's driver refused a command from a virtual function
    why: The guest's driver asks for something that a VF may not do, or is of another release than the host's.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/cmd.c
    example: 'mlx4_core 0000:05:00.0: vhcr command:0x43 slave:1 failed with error:0, status -22'
  - match:
      - 'Failed to initialize {memory region|queue pair|completion queue|shared receive queue|multicast group} table, aborting'
      - 'MTT table of order {int} is too small'
      - 'Couldn''t allocate {FW area|aux memory}, aborting'
      - '{SET_ICM_SIZE|MAP_ICM_AUX} {command failed|command returned|returned}'
      - 'Number of reserved QPs is higher than number of QPs'
    causes: {module-option: 48, resource-exhaustion: 34, firmware-fault: 14}
    says: The driver could not set up its tables at the sizes asked for
    next: 'grep -r mlx4_core /etc/modprobe.d  # log_num_mtt, log_num_qp and the like'
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c, mr.c, qp.c; drivers/infiniband/hw/mthca/mthca_main.c
    example: 'mlx4_core 0000:05:00.0: Failed to initialize memory region table, aborting'
  - match:
      - '{SW2HW_MPT|WRITE_MTT|SW2HW_CQ|SW2HW_EQ|INIT_PORT|INIT_IB} failed'
      - '{QUERY_PORT|QUERY_HCA|QUERY_ADAPTER|QUERY_FUNC} command failed'
      - 'Failed to {switch to event-driven firmware commands|initialize event queue table}, aborting'
      - 'Unhandled event {FATAL WARNING |}{_:[0-9a-f]*\([0-9a-f]+\)}{*} on EQ'
    role: echo
    causes: {firmware-fault: 66, pcie-degraded: 10, kernel-regression: 10, resource-exhaustion: 8}
    says: The firmware did not carry out a command, or sent an event that the driver does not know
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c, mr.c, eq.c; drivers/infiniband/hw/mthca/mthca_mr.c
    example:
      - 'ib_mthca 0000:05:00.0: SW2HW_MPT failed (-16)'
      - 'mlx4_core 0000:05:00.0: Unhandled event 3e(00) on EQ 0 at index 4. owner=1, nent=0x2000'
  - match: ['mcg table is full. Fail to register', 'Device managed flow steering is disabled. Fail to register']
    causes: {module-option: 72, resource-exhaustion: 22}
    says: Flow steering is off or its table is full
    fix: Load mlx4_core with log_num_mgm_entry_size=-1.
    source: Linux 6.1 drivers/infiniband/hw/mlx4/main.c
    example: '<mlx4_ib> __mlx4_ib_create_flow: Device managed flow steering is disabled. Fail to register network rule.'
  - match: ['Couldn''t map {kernel access region|HCA reset register|command register}, aborting', 'Multiple PFs not yet supported']
    causes: {pcie-degraded: 42, firmware-fault: 36, vf-config: 16}
    says: The driver cannot take over the adapter's registers
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c, reset.c
    example: 'mlx4_core 0000:05:00.0: Multiple PFs not yet supported - Skipping PF'
