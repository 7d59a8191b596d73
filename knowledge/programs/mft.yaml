program: mst and mlxconfig
signatures:
  - match:
      - 'No MST devices {were |}found'
      - 'No devices found or specified'
      - 'No devices found, mst might be stopped'
    causes: {driver-not-loaded: 50, device-not-exposed: 20, pcie-degraded: 12, firmware-fault: 10}
    says: The firmware tools see no adapter
    why: mst is not started, or the card is not on the PCI bus.
    next: 'mst start; lspci -d 15b3:'
    source: mstflint 4.36 mst_utils/mdevices_info.c, mlxconfig/mlxcfg_ui.h, mlxfwupdate/mlxfwmanager.cpp
    example:
      - '    No MST devices were found or MST modules are not loaded.'
      - '-E- No devices found or specified'
      - '-E- No devices found, mst might be stopped'
  - match: 'Loading MST PCI {configuration |}module{*}- Failure'
    causes: {stack-mismatch: 60, security-policy: 20, driver-not-loaded: 15}
    says: The firmware tools' kernel module does not load
    why: It is not built or not signed for this kernel.
    source: recalled from public reports
    example: 'Loading MST PCI configuration modulemodprobe: FATAL: Module mst_pci not found - Failure'
  - match:
      - 'Cannot open Device: {word} {*}{MFE_|ICMD}'
      - 'MFE_NO_FLASH_DETECTED'
      - 'MFE_CR_ERROR'
      - 'MFE_SEM_LOCKED'
      - 'MFE_UNSUPPORTED_DEVICE'
      - 'MFE_ICMD_INIT_FAILED'
      - 'MFE_OLD_DEVICE_TYPE'
      - 'No valid image found'
      - 'FwInit has failed'
    causes: {firmware-fault: 75, stack-mismatch: 10, pcie-degraded: 8}
    says: The tools cannot read the adapter's firmware
    source: mstflint mflash/mflash.c, mlxfwops/lib/fw_ops.cpp
    example:
      - '-E- Cannot open Device: /dev/mst/mt4119_pciconf0. MFE_NO_FLASH_DETECTED'
      - '-E- Cannot open Device: 03:00.0. MFE_NO_FLASH_DETECTED'
      - '-E- Cannot open Device: 03:00.0. MFE_CR_ERROR'
      - '-E- Cannot open Device: 03:00.0. MFE_SEM_LOCKED'
      - '-E- Cannot open Device: 03:00.0. MFE_UNSUPPORTED_DEVICE'
      - '-E- Cannot open Device: 03:00.0. MFE_ICMD_INIT_FAILED'
      - '-E- Cannot open Device: 03:00.0. MFE_OLD_DEVICE_TYPE'
      - '-E- No valid image found'
      - '-E- FwInit has failed'
  - match: 'Can not obtain Flash semaphore'
    causes: {firmware-fault: 85}
    says: The adapter's flash is locked by another firmware tool, or by one that was interrupted
    next: 'pgrep -a ''flint|mlxfw|mlxup''  # is one still running?'
    fix: If none runs, free the lock with flint -clear_semaphore -d DEVICE.
    source: mstflint 4.36 mlxfwops/lib/flint_io.cpp
    example: '-E- Cannot open Device: 03:00.0. Can not obtain Flash semaphore. You can run "flint -clear_semaphore -d <device>" to force semaphore unlock. See help for details.'
  - match: 'Problem accessing the device. Please verify that driver is up'
    causes: {driver-not-loaded: 55, firmware-fault: 30, wrong-device: 8}
    says: mlxlink gets no answer from the adapter's firmware
    next: 'lspci -k -d 15b3:; dmesg | grep mlx  # is mlx5_core bound to it?'
    source: mstflint 4.36 mlxlink/modules/mlxlink_commander.cpp
    example: '-E- Problem accessing the device. Please verify that driver is up'
    expect: driver-not-loaded
  - match: 'Memory controller{*}: Mellanox Technologies {*}Flash Recovery'
    role: fault
    causes: {firmware-fault: 96}
    says: The adapter is in flash-recovery mode
    why: It has no valid firmware, and offers no ports until it is flashed.
    source: the PCI ID database, pci.ids
    example: '03:00.0 Memory controller: Mellanox Technologies MT27500 Family [ConnectX-3 Flash Recovery]'
  - match:
      - PSID mismatch. {The PSID on flash|Device PSID}
      - PSID {header|major} mismatch. Device
      - Changing PSID is unsupported
    causes: {firmware-fault: 92}
    says: The firmware image is for another board
    source: mstflint 4.22 flint/err_msgs.h; 4.36 mlxfwops/lib/psid_utils.cpp, fsctrl_ops.cpp
    example:
      - '-E- PSID mismatch. The PSID on flash (HP_0000000001) differs from the PSID in the given image (MT_0000000001).'
      - '-E- PSID mismatch. Device PSID (HP_0000000001) differs from image PSID (MT_0000000001).'
  - match:
      - 'doesn''t support LINK_TYPE_P'
      - 'Unknown Parameter{:|} LINK_TYPE_P'
      - 'Failed to find Param / TLV with name ''LINK_TYPE_P'
    causes: {link-layer-mode: 80, firmware-fault: 15}
    says: This adapter's link type cannot be changed
    why: It is an Ethernet-only or InfiniBand-only model.
    source: mstflint mlxconfig/mlxcfg_generic_commander.cpp
    example:
      - '-E- The Device doesn''t support LINK_TYPE_P1 parameter'
      - '-E- Unknown Parameter: LINK_TYPE_P1'
  - match:
      - Unsupported FW (version {version} or above required
      - Failed to query device{*}Unsupported FW
      - FW Version {word} is not supported. Please update FW
    causes: {firmware-fault: 85}
    says: The adapter's firmware is too old for this tool
    source: >-
      mstflint 4.11 mlxconfig/mlxcfg_4thgen_commander.cpp; 4.36 mlxlink/modules/mlxlink_commander.cpp; the second form
      is recalled
    example:
      - '-E- Unsupported FW (version 2.31.5000 or above required for CX3/PRO)'
      - '-E- FW Version 12.14.1100 is not supported. Please update FW.'
  - match: Failed to query device {current|default} configuration
    causes: {firmware-fault: 62, stack-mismatch: 18}
    says: mlxconfig could not read the adapter's settings
    source: mstflint 4.22 mlxconfig/mlxcfg_4thgen_commander.cpp
    example: '-E- Failed to query device current configuration'
  - match: 'Recommendation{_: +}: Link training failure'
    causes: {link-down: 65, link-errors: 25, firmware-fault: 6}
    says: The two ends see each other, but the link does not finish training
    source: >-
      mstflint 4.36 tools_layouts/adb/prm/hca/ext/register_access_table.adb, which lists the statuses; the firmware's
      own wording is recalled
    example: 'Recommendation                  : Link training failure'
  - match: 'Recommendation{_: +}: Speed degradation'
    role: fault
    causes: {link-degraded: 90, link-errors: 8}
    says: mlxlink finds that the link fell back to a lower speed
    source: >-
      mstflint 4.36 tools_layouts/adb/prm/hca/ext/register_access_table.adb, which lists the statuses; the firmware's
      own wording is recalled
    example: 'Recommendation                  : Speed degradation'
  - match: '{^}State{_: +}{: Polling|: Disable|: Physical LinkUp}{$}'
    role: warning
    causes: {link-down: 82, link-layer-mode: 10}
    says: mlxlink shows no link on this port
    source: mstflint mlxlink/modules/mlxlink_maps.cpp
    example: 'State                           : Polling'
  - match: '{Effective Physical|Symbol} BER{_: +}: {ber:[1-9]\d?E-(?:[1-9]|10)}{$}'
    causes: {link-errors: 88, link-degraded: 6}
    says: The link's bit error rate after correction is {ber}
    why: A sound link stays below 1E-12.
    source: mstflint mlxlink/modules/mlxlink_commander.cpp
    example: 'Effective Physical BER          : 3E-7'
  - match: 'Recommendation{_: +}: No issue was observed'
    role: fact
    source: mlxlink's output, as oci-hpc's health checks read it
    example: 'Recommendation : No issue was observed'
  - match: 'Recommendation{_: +}: {Cable is unplugged|Negotiation failure|Auto-negotiation no partner detected|Signal not detected|Unsupported cable|The port is closed by command|Port is closed by command|Remote fault|Cable compliance code mismatch|Bad/unsupported EEPROM|Bus stuck|Power budget exceeded|Module is not present}'
    causes: {link-down: 85, link-layer-mode: 8, link-errors: 5}
    says: mlxlink finds no working link on this port
    fields: {tag: mlxlink-down}
    source: >-
      mstflint 4.36 tools_layouts/adb/prm/hca/ext/register_access_table.adb, which lists the statuses; the firmware's
      own wording is recalled
    example: 'Recommendation : Cable is unplugged'
  - match: 'Recommendation{_: +}: {Bad signal integrity|Large number of physical errors}'
    role: fault
    causes: {link-errors: 92, link-down: 6}
    says: mlxlink finds a bad signal on this link
    source: mlxlink's output, as oci-hpc's health checks read it; the second form is recalled
    example: 'Recommendation : Bad signal integrity'
  # The firmware words the recommendation, and its releases differ. The number beside it stays the same.
  - match: '{^}Status Opcode{_: +}: {_:[1-9]|1[0-46]|2[4-9]|3[0-289]|57|6[02-69]|102[4-9]|103[1-4]}{$}'
    fields: {tag: mlxlink-down}
    causes: {link-down: 82, link-layer-mode: 8, link-errors: 7}
    says: mlxlink finds no working link on this port
    source: mstflint 4.36 tools_layouts/adb/prm/hca/ext/register_access_table.adb, monitor_opcode
    example: ['Status Opcode                   : 1031', 'Status Opcode                   : 2']
    expect: link-down
  - match: '{^}Status Opcode{_: +}: {_:15|17|42|48|49|52|70}{$}'
    causes: {link-errors: 85, link-down: 12}
    says: mlxlink finds a bad signal on this link
    source: mstflint 4.36 tools_layouts/adb/prm/hca/ext/register_access_table.adb, monitor_opcode
    example: 'Status Opcode                   : 70'
    expect: link-errors
  - match: '{^}Status Opcode{_: +}: {_:34|35}{$}'
    causes: {link-degraded: 90, link-errors: 8}
    says: mlxlink finds that the link fell back to a lower speed
    source: mstflint 4.36 tools_layouts/adb/prm/hca/ext/register_access_table.adb, monitor_opcode
    example: 'Status Opcode                   : 35'
    expect: link-degraded
  - match: 'PCI width status is below PCI capabilities'
    causes: {pcie-degraded: 92}
    says: The adapter's PCIe link is narrower or slower than the card
    source: mlnx-tools python/mlnx_tune
    example: '>>> PCI width status is below PCI capabilities. Check PCI configuration in BIOS.'
  - match: 'Host Driver Initialization {_:\.+} FAIL'
    causes: {driver-not-loaded: 50, stack-mismatch: 30, firmware-fault: 15}
    says: The self-test finds the adapter's driver not started
    next: /etc/init.d/openibd restart; dmesg | tail -30
    source: the output of MLNX_OFED's hca_self_test.ofed, recalled from public reports
    example: 'Host Driver Initialization ............. FAIL'
  - match: 'Host Driver Initialization {_:\.+} PASS'
    role: fact
    source: MLNX_OFED's hca_self_test.ofed, as Imbue's cluster-health reads it
    example: 'Host Driver Initialization ............. PASS'
  - match: 'Port State of Port #{port} on CA #{_:[^.]+\.+} INIT'
    causes: {sm-missing: 88, sm-config: 7}
    says: Port {port} has link, but no subnet manager has configured it
    source: the output of MLNX_OFED's hca_self_test.ofed, recalled from public reports
    example: 'Port State of Port #1 on CA #0 (VPI)..... INIT (InfiniBand)'
  - match: 'Number of CA Ports Active {_:\.+} 0{$}'
    role: warning
    causes: {link-down: 55, sm-missing: 25, link-layer-mode: 15}
    says: The self-test finds no active port
    source: the output of MLNX_OFED's hca_self_test.ofed, recalled from public reports
    example: 'Number of CA Ports Active .............. 0'
  - match:
      - 'Link Width Active (Enabled){_: +}: {_:(?:[1248]X \(16X|[124]X \(8X|[12]X \(4X)}'
      - 'Link Speed Active (Enabled){_: +}: {_:\S+Gen ?(?:1 \(\S+Gen ?[2-6]|2 \(\S+Gen ?[3-6]|3 \(\S+Gen ?[4-6]|4 \(\S+Gen ?[56])}'
    role: warning
    causes: {pcie-degraded: 92}
    says: The adapter's PCIe link is narrower or slower than the adapter allows
    source: mstflint mlxlink/modules/mlxlink_commander.cpp
    example: ['Link Width Active (Enabled)     : 4X (16X)', 'Link Speed Active (Enabled)     : 8G-Gen 3 (16G-Gen 4)']
    expect: pcie-degraded
  - match: '{^}Speed{_: +}{: IB-SDR|: IB-DDR}{$}'
    role: warning
    causes: {link-degraded: 88, sm-config: 6}
    says: The link has fallen back to one of the lowest speeds
    why: That happens when the cable is not recognised as fit for more, or when the two ends share no faster speed.
    next: 'mlxlink -d DEVICE -m  # compare Enabled Link Speed with Supported Cable Speed'
    source: mstflint mlxlink/modules/mlxlink_commander.cpp
    example: 'Speed                           : IB-SDR'
    expect: link-degraded
  - match: '{^}Status:{_: +}Failed to open device'
    causes: {firmware-fault: 62, security-policy: 12, pcie-degraded: 10, stack-mismatch: 8}
    says: The firmware tool cannot talk to the adapter
    next: 'lspci -d 15b3:; dmesg | grep -iE "mlx|lockdown"  # Flash Recovery, a firmware error, or Secure Boot?'
    source: mstflint mlxfwupdate/mlxfwmanager.cpp
    example: '  Status:           Failed to open device'
  - match: '{Firmware version|firmware-version|fw_ver|FW Version}:{_:\s*}65535.65535.65535'
    causes: {firmware-fault: 70, pcie-degraded: 25}
    says: The adapter's firmware version reads as all ones
    why: Reads of a PCI device give all ones once it has hung, powered down or dropped off the bus.
    next: 'dmesg | grep -E "mlx|AER"  # what happened to it; a power cycle may bring it back'
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/health.c
    example: ['mlx5_core 0000:3b:00.0: firmware version: 65535.65535.65535', "CA 'mlx5_0'\nFirmware version: 65535.65535.65535"]
    expect: firmware-fault
  - match: 'Recommendation{_: +}: {Force Mode no partner|No partner detected|FEC mismatch|Speed mismatch|Logical mismatch|Other issues|Long range for non Mellanox|Enforce part number|Unsupported speed|Cable speed not enabled|PCS did not acquire|FC FEC is not locked|RS FEC is not locked|Port is disabled}'
    fields: {tag: mlxlink-down}
    causes: {link-down: 82, link-layer-mode: 10, firmware-fault: 5}
    says: The firmware says why the link does not come up
    source: recalled from public reports
    example: 'Recommendation                  : Force Mode no partner detected.'
  - match: ['Recommendation{_: +}: High Temperature', '{^}Status Opcode{_: +}: 1030{$}']
    causes: {link-down: 50, firmware-fault: 45}
    says: The port was shut down because its transceiver is too hot
    source: >-
      mstflint 4.36 tools_layouts/adb/prm/hca/ext/register_access_table.adb, for the number; the words are recalled
    example: ['Recommendation                  : High Temperature', 'Status Opcode                   : 1030']
  - match: '{^}GUIDs:{_: +}ffffffffffffffff ffffffffffffffff'
    role: warning
    causes: {firmware-fault: 85, link-layer-mode: 10}
    says: The adapter's flash holds no GUIDs
    why: That does no harm in Ethernet mode, but no subnet manager accepts such a port.
    fix: Write the GUID on the card's label with mstflint's sg command, and reboot.
    source: mstflint flint/subcommands.cpp
    example: 'GUIDs:                 ffffffffffffffff ffffffffffffffff ffffffffffffffff ffffffffffffffff'
  - match: 'Port State of Port #{port} on CA #{_:[^.]+\.+} UP 1X'
    role: warning
    causes: {link-degraded: 92}
    says: The link runs on a single lane
    source: MLNX_OFED's hca_self_test.ofed
    example: 'Port State of Port #1 on CA #0 (VPI)..... UP 1X QDR (InfiniBand)'
  - match:
      - 'Error Counter Check on CA #{_:[^.]+\.+} FAIL'
      - 'Errors in /sys/class/infiniband/{device}/ports/{port}/counters'
    role: warning
    causes: {link-errors: 70, congestion: 15}
    says: The port's error counters are not zero
    source: MLNX_OFED's hca_self_test.ofed
    example: 'Error Counter Check on CA #0 (VPI)...... FAIL'
  - match:
      - 'Burning FS{int} image failed'
      - 'Failed to open the device: ICMD'
      - 'Fail : {MCC error|The Digest in the signature}'
    causes: {firmware-fault: 85, stack-mismatch: 8}
    says: The adapter's firmware refuses the tool's command or the new image
    source: mstflint flint/err_msgs.h
    example:
      - '-E- Burning FS3 image failed: The Digest in the signature is wrong'
      - '-E- Failed to open the device: ICMD bad parameter given'
  - match: 'controller{*}: Mellanox Technologies {*}(rev ff)'
    causes: {pcie-degraded: 55, firmware-fault: 42}
    says: The adapter no longer answers on the PCIe bus
    why: Its registers read as all ones, as they do after overheating, a power fault or a lost PCIe link.
    next: 'dmesg | grep -E "mlx|AER|pcieport"  # what happened to it; a power cycle may bring it back'
    source: lspci's output, as oci-hpc's health checks read it
    example: '41:00.0 Infiniband controller: Mellanox Technologies MT28908 Family [ConnectX-6] (rev ff)'
  - match: 'LnkSta:{*}Width x{lanes:\d+} (downgraded)'
    role: warning
    causes: {pcie-degraded: 90}
    says: The PCIe link has only {lanes} lanes, fewer than the device can use
    source: pciutils ls-caps.c
    example: 'LnkSta: Speed 8GT/s (ok), Width x4 (downgraded)'
  - match: 'Firmware Check on CA #{_:[^.]+\.+} FAIL'
    role: warning
    causes: {firmware-fault: 88}
    says: The adapter's firmware is not the version that this OFED expects
    source: MLNX_OFED's hca_self_test.ofed
    example: 'Firmware Check on CA #0 (VPI) .......... FAIL'
  - match:
      - 'Failed to send access register: '
      - '-E- Failed to send Register '
      - 'Device in Livefish mode'
      - 'device in the livefish mode'
      - 'must be supplied in livefish mode'
      - 'device maybe in livefish mode'
    causes: {firmware-fault: 82, stack-mismatch: 8}
    says: The adapter's firmware is not running, or refuses the request
    source: mstflint flint/subcommands.cpp and mlxconfig
    example:
      - '-E- Failed to send access register: ME_ICMD_STATUS_EXECUTE_TO'
      - '-E- Device in Livefish mode is not supported'
      - '-E- Failed to get FW INFO: Unsupported icmd version, device maybe in livefish mode.'
  - match: 'MST PCI configuration module is not loaded'
    role: harmless
    says: Only the firmware tools use this module, and mst start loads it
    source: recalled from public reports
    example: '    MST PCI configuration module is not loaded'
  - match: ['-E- Failed to open device: {word} Permission denied', '-E- Cannot open Device: {word} Permission denied', '-E- You must be root to use mst tool']
    causes: {device-permission: 76, security-policy: 20}
    says: The firmware tools need root
    source: mstflint flint/err_msgs.h, mlxlink/modules/mlxlink_ui.cpp; mst's line as linux-sysinfo-snapshot quotes it
    example: '-E- Failed to open device: /dev/mst/mt4119_pciconf0. Permission denied'
  - match: 'Lockdown: {_:mlx\w+|mst\w*|flint}: {*}is restricted'
    causes: {security-policy: 92}
    says: Kernel lockdown keeps the firmware tools from the adapter's registers
    why: Secure Boot turns lockdown on.
    fix: Name the device as mlx5_0 or /dev/mst/..., with the tools' signed kernel module, or turn Secure Boot off.
    source: Linux 6.12 security/lockdown/lockdown.c
    example: 'Lockdown: mlxconfig: direct PCI access is restricted; see man kernel_lockdown.7'
  - match: ['-E- Failed to {open|identify} the device{$}', '-E- {Cannot open Device|Failed to open device}: {word} No such file']
    causes: {driver-not-loaded: 40, wrong-device: 22, firmware-fault: 16, security-policy: 10, device-permission: 8}
    says: The firmware tool cannot open that device
    why: The names in /dev/mst exist only after mst start, and the tools need root.
    next: mst start; mst status -v
    source: mstflint mlxconfig/mlxcfg_commander.cpp, flint/err_msgs.h
    example: ['-E- Failed to open the device', '-E- Cannot open Device: /dev/mst/mt4119_pciconf0. No such file or directory']
  - match: ['-E- FW image verification failed', '-E- Firmware does not support ', '-E- Cannot access NV register']
    causes: {firmware-fault: 88}
    says: The adapter's firmware is damaged, or too old for this request
    source: mstflint flint/subcommands.cpp, mlxconfig/mlxcfg_generic_commander.cpp
    example: '-E- FW image verification failed: Bad CRC.. AN HCA DEVICE CAN NOT BOOT FROM THIS IMAGE.'
  - match: '{^}Status:{_: +}{Forced |}Update required'
    facts: {firmware.update: available}
    role: fact
    source: mstflint mlxfwupdate/mlxfwmanager.cpp
    example: '  Status:           Update required'
  - match: ['{^}FW Version(Running):', '{^}FW (Running){_: +}{version}']
    facts: {firmware.update: pending}
    role: fact
    source: mstflint flint/subcommands.cpp, mlxfwupdate/mlxfwmanager.cpp
    example: 'FW Version(Running):   16.27.2008'
  - match:
      - 'doesn''t support {SRIOV_EN|NUM_OF_VFS}'
      - 'Failed to find Param / TLV with name ''{SRIOV_EN|NUM_OF_VFS}'
      - 'Parameter NUM_OF_VFS'' value is larger'
    causes: {vf-config: 72, firmware-fault: 22}
    says: The adapter's firmware does not offer these virtual functions
    source: mstflint mlxconfig/mlxcfg_generic_commander.cpp, mlxcfg_param.cpp
    example: "-E- Parameter NUM_OF_VFS' value is larger than maximum allowed 127"
  - match: '{^}ConnectX{_:\w*}(rev:{_:\w+\) \S+ [0-9a-f:]+\.[0-7]} {_:(?:net-\S+ )?-?\d+(?: vfio-\S+)?(?: /dev/fwctl/\S+)?}{$}'
    facts: {mst.without_rdma: yes}
    role: fact
    source: mstflint 4.36 mst_utils/mdevices_info.c
    example:
      - 'ConnectX5(rev:0)   /dev/mst/mt4119_pciconf0   3b:00.0                  0'
      - 'ConnectX7(rev:0)   NA   3b:00.0        net-eth2       0                 /dev/fwctl/fwctl0'
  - match: '{^}{ConnectX|BlueField}{_:\w*}(rev:{*} recovery{$}'
    causes: {firmware-fault: 92}
    says: The adapter is in flash-recovery mode
    why: Its firmware is not running, and it offers no ports until it is flashed.
    source: mstflint 4.36 mst_utils/mdevices_info.c
    example: 'ConnectX7(rev:0)   /dev/mst/mt536_pciconf0   3b:00.0                  0              recovery'
    expect: firmware-fault
  - match: '{^}ROCE_CONTROL{_: +}DISABLE('
    facts: {sysfs.roce_enable: 0}
    role: fact
    source: mstflint mlxconfig
    example: '   ROCE_CONTROL      DISABLE(1)'
  - match: 'LnkSta: Speed {speed:2\.5|5}GT/s (downgraded), Width x{int}{ (ok)|}{$}'
    facts: {pcie.slowed: '{speed}'}
    role: fact
    source: pciutils ls-caps.c
    example: 'LnkSta: Speed 2.5GT/s (downgraded), Width x8 (ok)'
clues:
  - when: [leading = link-down, mlxconfig.LINK_TYPE_P1 = ethernet]
    add: {link-layer-mode: 45}
    says: The firmware sets a port to Ethernet, which will not link to an InfiniBand switch
    source: recalled from public reports
    example: |
      LINK_TYPE_P1 ETH(2)
      Recommendation : Negotiation failure
  - when: ['tag = umad-open|umad-register|sminfo|sm-bind|no-ipoib', pci.ethernet = yes, '!layer']
    add: {link-layer-mode: 120}
    says: lspci shows the adapter as an Ethernet controller, so its ports are not set to InfiniBand
    source: a ConnectX-4 or later takes its PCI class from LINK_TYPE
    example: |
      No local ports detected!
      41:00.0 Ethernet controller: Mellanox Technologies MT28908 Family [ConnectX-6]
    expect: link-layer-mode
  - when: ['message ~ mst_pci.*(Key was rejected|Required key not)']
    add: {security-policy: 100}
    says: Secure Boot refuses the firmware tools' kernel module
    why: Its signing key is not enrolled in this machine. RDMA itself does not need the module.
    next: mokutil --sb-state
    fix: Enrol the vendor's or DKMS's key with mokutil, or turn Secure Boot off.
    source: kmod tools/modprobe.c
    example: |
      Loading MST PCI modulemodprobe: ERROR: could not insert 'mst_pci': Required key not available
       - Failure: 1
    expect: security-policy

checks:
  - when: [sriov.policy = Down]
    cause: vf-config
    severity: warning
    confidence: likely
    says: The virtual function's link policy is Down
    fix: Write Follow to its policy file and GUIDs to its node and port files, then rebind it.
    source: MLNX_OFED 4.9 drivers/net/ethernet/mellanox/mlx5/core/sriov_sysfs.c
    example: "# cat /sys/class/infiniband/mlx5_0/device/sriov/0/policy\nDown"
    expect: vf-config
  - when: [mlxconfig.SRIOV_EN = 0, '!mlxconfig.LINK_TYPE_P1']
    cause: vf-config
    severity: info
    says: SR-IOV is off in the adapter's firmware, so it offers no virtual functions
    fix: If they are wanted, set SRIOV_EN=1 and NUM_OF_VFS with mlxconfig, and reboot.
    source: mstflint mlxconfig
    example: '         SRIOV_EN                            False(0)'
  - when: [mlxconfig.SRIOV_EN = 1, mlxconfig.NUM_OF_VFS = 0]
    cause: vf-config
    severity: info
    says: SR-IOV is on in the adapter's firmware, but with no virtual functions
    fix: Set NUM_OF_VFS with mlxconfig, and reboot.
    source: mstflint mlxconfig
    example: "NUM_OF_VFS     0\nSRIOV_EN       True(1)"
  - when: [firmware.update = available]
    cause: firmware-fault
    severity: info
    says: Newer firmware is at hand for the adapter
    source: mstflint mlxfwupdate/mlxfwmanager.cpp
    example: '  Status:           Update required'
  - when: [firmware.update = pending]
    cause: firmware-fault
    severity: info
    says: The adapter still runs its old firmware
    fix: Reset it with mlxfwreset, or power the host off and on.
    source: mstflint flint/subcommands.cpp
    example: 'FW Version(Running):   16.27.2008'
  - when: [mst.without_rdma]
    cause: driver-not-loaded
    severity: info
    says: mst sees an adapter that has no RDMA device
    next: 'lspci -k -d 15b3:; dmesg | grep mlx'
    source: mstflint 4.36 mst_utils/mdevices_info.c
    example: 'ConnectX5(rev:0)   /dev/mst/mt4119_pciconf0   3b:00.0                  0'
  - when: [pcie.slowed]
    cause: pcie-degraded
    severity: info
    says: A PCIe link runs at {pcie.slowed} GT/s, which is normal for an idle GPU and too slow for an adapter
    source: pciutils ls-caps.c
    example: 'LnkSta: Speed 2.5GT/s (downgraded), Width x8 (ok)'
