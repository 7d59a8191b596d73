program: shell
signatures:
  - match: '{_:> ?\S*|tee \S*}{sriov_numvfs|mlx5_num_vfs}'
    facts: {command: sriov}
    role: fact
    source: Linux Documentation/PCI/pci-iov-howto.rst, recalled
    example: '# echo 8 > /sys/class/infiniband/mlx5_0/device/sriov_numvfs'
  - match: 'echo {"|}connected{"|} {>|\| sudo tee} {*}/mode'
    facts: {command: connected-mode}
    role: fact
    source: Linux Documentation/infiniband/ipoib.rst
    example: '# echo connected > /sys/class/net/ib0/mode'
  - match: 'rdma link add {word} type {rxe|siw}'
    facts: {command: soft-link}
    role: fact
    source: iproute2 rdma-link(8)
    example: '# rdma link add rxe0 type rxe netdev eth0'
  - match:
      - 'echo: write error: {errno}'
      - 'RTNETLINK answers: {errno}'
      - 'tee: /sys/{word} {errno}{$}'
      - '{^}error: {errno:Invalid argument|No such file or directory|No such device|Device or resource busy}{$}'
    facts: {command.error: '{errno}'}
    role: fact
    source: bash builtins/common.c and iproute2 rdma/utils.c, recalled
    example: '-bash: echo: write error: Invalid argument'
  - match: '{sriov_numvfs|mlx5_num_vfs}: {Permission denied|No such file or directory}'
    causes: {vf-config: 85, firmware-fault: 5}
    says: The adapter does not offer virtual functions
    why: The file exists only once SR-IOV is on in the firmware; even root is refused the right to create it.
    next: mstconfig -d DEVICE query | grep -E 'SRIOV_EN|NUM_OF_VFS'
    source: Linux Documentation/ABI/testing/sysfs-bus-pci
    example: '-bash: /sys/class/net/ib0/device/sriov_numvfs: Permission denied'
  - match: '{_:> ?\S*|tee \S*}/mlx4_port'
    facts: {command: port-type}
    role: fact
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c'
    example: '# echo eth > /sys/bus/pci/devices/0000:03:00.0/mlx4_port1'
  - match: 'link set {*} vf {int} {node_guid|port_guid|state}'
    facts: {command: vf-setting}
    role: fact
    source: ip-link(8)
    example: '# ip link set ib0 vf 0 node_guid 11:22:33:44:77:66:77:90'
  - match: 'Failed to open NETLINK_RDMA socket'
    causes: {driver-not-loaded: 70, device-not-exposed: 12, stack-mismatch: 12}
    says: The kernel's RDMA core is not loaded, or is too old for the rdma tool
    next: modprobe ib_core; uname -r
    source: rdma(8)
    example: 'Failed to open NETLINK_RDMA socket'
  - match: ['{netdev:ib[a-z]*[0-9][a-z0-9.]*} mtu 655{_:\d\d}', 'mtu 65520 dev {netdev:ib[a-z0-9.]*}']
    facts: {command: large-mtu}
    role: fact
    source: Linux Documentation/infiniband/ipoib.rst
    example: '# ip link set ib0 mtu 65520'
  - match: ['Error: mtu greater than device maximum', 'SIOCSIFMTU: Invalid argument']
    facts: {command.error: EINVAL}
    role: fact
    source: Linux 6.12 net/core/dev.c; net-tools ifconfig.c, recalled
    example: 'Error: mtu greater than device maximum.'
  - match: rdma system set netns exclusive
    facts: {command: exclusive-netns}
    role: fact
    source: iproute2 rdma-system(8)
    example: '# rdma system set netns exclusive'
checks:
  - when: [command = sriov, command.error]
    cause: vf-config
    severity: error
    confidence: possible
    says: The kernel refused to create the virtual functions
    why: SR-IOV must be on in the BIOS and in the adapter's firmware, and a count other than 0 must first be set to 0.
    next: dmesg | tail; mstconfig -d DEVICE query | grep -E 'SRIOV_EN|NUM_OF_VFS'
    source: Linux Documentation/PCI/pci-iov-howto.rst, recalled
    example: |
      # echo 8 > /sys/class/infiniband/mlx5_0/device/sriov_numvfs
      -bash: echo: write error: Cannot allocate memory
    expect: vf-config
  - when: [command = connected-mode, command.error = EINVAL]
    cause: module-option
    severity: error
    confidence: possible
    says: This interface cannot use connected mode
    why: Enhanced IPoIB on mlx5 has datagram mode only.
    fix: Use datagram mode or, with OFED, load ib_ipoib with ipoib_enhanced=0.
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c
    example: |
      # echo connected > /sys/class/net/ib0/mode
      -bash: echo: write error: Invalid argument
    expect: module-option
  - when: [command = soft-link, 'command.error = EINVAL|ENOENT', '!ofed']
    cause: driver-not-loaded
    severity: error
    confidence: possible
    says: The kernel has no driver for this kind of software RDMA link
    why: rdma_rxe or siw is not built for this kernel, or OFED has replaced it with a stub.
    next: modprobe rdma_rxe; modinfo rdma_rxe
    source: Linux 6.1 drivers/infiniband/core/nldev.c
    example: |
      # rdma link add rxe0 type rxe netdev eth0
      error: Invalid argument
    expect: driver-not-loaded
  - when: [command = port-type, command.error]
    cause: link-layer-mode
    severity: error
    confidence: possible
    says: The adapter refused this port type
    why: The card or its firmware has only one link layer, or cannot run this pair of port types.
    next: dmesg | tail; mstconfig -d DEVICE query | grep LINK_TYPE
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c'
    example: |
      # echo eth > /sys/bus/pci/devices/0000:03:00.0/mlx4_port1
      -bash: echo: write error: Invalid argument
    expect: link-layer-mode
  - when: [command = vf-setting, command.error]
    cause: vf-config
    severity: error
    confidence: possible
    says: The driver refused this setting of a virtual function
    why: The function does not exist yet, or this driver takes the setting through sysfs only.
    next: ls /sys/class/infiniband/*/device/sriov; cat /sys/class/infiniband/*/device/sriov_numvfs
    source: ip-link(8)
    example: |
      # ip link set ib0 vf 0 node_guid 11:22:33:44:77:66:77:90
      RTNETLINK answers: Operation not supported
    expect: vf-config
  - when: [command = soft-link, command.error = ENODEV]
    cause: wrong-device
    severity: error
    confidence: possible
    says: The interface for the software RDMA link does not exist
    next: ip -br link
    source: 'Linux 6.1 drivers/infiniband/core/nldev.c'
    example: |
      # rdma link add siw0 type siw netdev eth9
      error: No such device
    expect: wrong-device
  - when: [command = soft-link, 'command.error = EINVAL|ENOENT', ofed]
    cause: stack-mismatch
    severity: error
    confidence: possible
    says: The kernel's software RDMA drivers do not load on top of OFED
    why: OFED replaces ib_core, and recent releases bring no rdma_rxe or siw of their own.
    next: modprobe rdma_rxe; dmesg | tail
    fix: Remove OFED and use the distribution's RDMA stack.
    source: 'recalled from public reports'
    example: |
      # rdma link add rxe0 type rxe netdev eth0
      error: Invalid argument
      # ofed_info -s
      MLNX_OFED_LINUX-5.8-1.1.2.1:
    expect: stack-mismatch
  - when: [command = large-mtu, command.error = EINVAL]
    cause: module-option
    severity: error
    confidence: possible
    says: IPoIB is in datagram mode, where the MTU is at most 4092
    why: An MTU of 65520 needs connected mode, which mlx5 offers only with enhanced IPoIB turned off.
    next: cat /sys/class/net/ib0/mode /sys/module/ib_ipoib/parameters/ipoib_enhanced
    fix: Keep datagram mode with an MTU of 2044 or 4092, or load ib_ipoib with ipoib_enhanced=0 and set connected mode.
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c
    example: |
      # ip link set ib0 mtu 65520
      Error: mtu greater than device maximum.
    expect: module-option
  - when: [command = exclusive-netns, command.error = EBUSY]
    cause: module-option
    severity: error
    confidence: possible
    says: The namespace mode cannot change while other network namespaces exist
    fix: Load ib_core with netns_mode=0, rebuild the initramfs and reboot.
    source: Linux 6.1 drivers/infiniband/core/device.c
    example: |
      # rdma system set netns exclusive
      error: Device or resource busy
    expect: module-option
