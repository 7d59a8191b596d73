program: ibdump

signatures:
  - match: '-E- Unsupported HW device id ({hex})'
    causes: {stack-mismatch: 80, wrong-device: 12}
    says: This build of ibdump does not know the adapter
    fix: Use a newer ibdump, built with MFT or mstflint, or capture with tcpdump -i DEVICE.
    source: ibdump ibdump.c and README
    example: '-E- Unsupported HW device id (21b)'

  - match: 'Failed to set port sniffer{1|2}:'
    causes: {firmware-fault: 36, vf-config: 22, stack-mismatch: 20, device-permission: 14}
    says: The adapter's firmware refused to copy packets to ibdump
    why: This concerns the capture only, not the port's traffic.
    next: 'ibv_devinfo | grep -E ''hca_id|fw_ver''  # capture as root, on a physical function'
    fix: Use an ibdump and firmware from the same OFED release.
    source: ibdump ibdump.c
    example: 'Failed to set port sniffer1: command interface bad param'
