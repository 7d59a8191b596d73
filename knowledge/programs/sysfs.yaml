# Files in sysfs and configfs that are missing or refuse a change, and values in them that are odd.
program: shell
signatures:
  - match:
      - '{_:\b(?:\w*sh|cat|ls|cd|tee|grep|mkdir|ln): [^/]*}/sys/{class/infiniband|class/net/ib|kernel/config/|kernel/mm/memory_peers}{_:[^\s:]*(?::[\w.][^\s:]*)*(?: [^:/]+)?}: {errno}'
      - '{_:\b(?:\w*sh|cat|ls|cd|tee|grep): \S*}{sriov_numvfs|mlx5_num_vfs|/mlx4_port}{_:\d?}: {errno}'
    fields: {tag: file-error, answers: yes}
    fallback: yes
    source: the messages of bash and coreutils
    example: "mkdir: cannot create directory '/sys/kernel/config/nvmet/ports/1': File exists"
meanings:
  - when: [tag = file-error, errno = EACCES, prompt != root, 'message ~ infiniband|/net/ib|nvmet|rdma_cm|sriov']
    causes: {device-permission: 76, not-rdma: 18}
    says: Only root may change this file
    fix: Use a root shell, or pipe the value into sudo tee.
    source: sudo(8)
    example: "$ echo connected > /sys/class/net/ib0/mode\nbash: /sys/class/net/ib0/mode: Permission denied"
    expect: device-permission
  - when: [tag = file-error, errno = EACCES, 'typed ~ ^echo.*> ?/sys', 'message ~ /mode|create_child|node_desc|/addr_|/attr_']
    causes: {device-permission: 76, not-rdma: 18}
    says: The shell that opens this file is not root's
    why: sudo does not reach a redirection.
    fix: Pipe the value into sudo tee.
    source: sudo(8)
    example: "$ sudo echo connected > /sys/class/net/ib0/mode\nbash: /sys/class/net/ib0/mode: Permission denied"
    expect: device-permission
  - when: [tag = file-error, errno = EROFS, 'message ~ infiniband|/net/ib|nvmet|rdma_cm', program = shell]
    causes: {device-not-exposed: 62, device-permission: 28}
    says: sysfs is read-only here, as it is in a container
    fix: Make this change on the host.
    source: Docker's default mounts
    example: 'bash: /sys/class/infiniband/mlx5_0/tc/1/traffic_class: Read-only file system'
  - when: [tag = file-error, errno = ENOENT|EACCES, 'message ~ sriov|mlx5_num_vfs']
    causes: {vf-config: 85, firmware-fault: 5}
    says: The adapter does not offer virtual functions
    why: The file exists only once SR-IOV is on in the firmware; even root is refused the right to create it.
    next: mstconfig -d DEVICE query | grep -E 'SRIOV_EN|NUM_OF_VFS'
    source: Linux Documentation/ABI/testing/sysfs-bus-pci
    example: '-bash: /sys/class/net/ib0/device/sriov_numvfs: Permission denied'
    expect: vf-config
  - when: [tag = file-error, errno = ENOENT|EACCES, 'message ~ /mlx4_port']
    causes: {link-layer-mode: 55, driver-not-loaded: 25, wrong-device: 15}
    says: This adapter has no file for its port type
    why: Only a ConnectX-3 or older has one, once mlx4_core is loaded. Later adapters take LINK_TYPE_P1 from mlxconfig.
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c
    example: '-bash: /sys/bus/pci/devices/0000:03:00.0/mlx4_port1: Permission denied'
  - when: [tag = file-error, errno = ENOENT|EACCES, 'message ~ /(tc/\d|ecn/|qos/|parameters/|cc_params)']
    role: warning
    causes: {stack-mismatch: 52, roce-lossless: 20, wrong-device: 14, link-layer-mode: 10}
    says: This file exists only with NVIDIA's OFED, and on an Ethernet port
    fix: With the kernel's own driver, use dcb and rdma_cm's default_roce_tos.
    source: Linux 6.1 drivers/infiniband/hw/mlx5, which has no such file
    example: 'bash: /sys/class/infiniband/mlx5_0/tc/1/traffic_class: No such file or directory'
  - when: [tag = file-error, errno = ENOENT, 'message ~ /infiniband(_mad|_verbs|_cm|_srp)?(/?\*?\W?([^!-~][^:/]*)?:|/abi_version|/\*|(?<=mad|bs|srp)/)']
    role: warning
    causes: {driver-not-loaded: 74, device-not-exposed: 14, stack-mismatch: 8}
    says: The RDMA module that makes this folder is not loaded, or has found no adapter
    next: 'lsmod | grep -E ''^(ib_|mlx)''; lspci -k -d 15b3:'
    source: Linux Documentation/ABI/stable/sysfs-class-infiniband
    example:
      - "ls: cannot access '/sys/class/infiniband': No such file or directory"
      - 'cat: /sys/class/infiniband_mad/abi_version: No such file or directory'
    expect: driver-not-loaded
  - when: [tag = file-error, errno = ENOENT, 'message ~ /infiniband/\w+(/ports/\d+)?(/\w*)?\W?([^!-~][^:/]*)?:']
    role: warning
    causes: {wrong-device: 46, driver-not-loaded: 34, device-not-exposed: 14}
    says: There is no RDMA device or port of that name
    why: udev may have renamed it after its slot, and each port of a ConnectX-4 or later is port 1 of its own device.
    next: ls /sys/class/infiniband/*/ports
    source: rdma-core Documentation/udev.md
    example: 'cat: /sys/class/infiniband/mlx5_0/ports/2/state: No such file or directory'
    expect: wrong-device
  - when: [tag = file-error, errno = ENOENT, 'message ~ /net/ib[\w.]*(/mode|/mtu|/create_child|/address|/operstate|/carrier)?/?\W?([^!-~][^:/]*)?:']
    role: warning
    causes: {driver-not-loaded: 52, link-layer-mode: 25, wrong-device: 15}
    says: There is no such IPoIB interface
    why: ib_ipoib is not loaded, the port runs as Ethernet, or udev gave the interface another name.
    next: modprobe ib_ipoib; ip -br link; ibstat | grep 'Link layer'
    source: Linux Documentation/infiniband/ipoib.rst
    example: 'cat: /sys/class/net/ib0/mode: No such file or directory'
  - when: [tag = file-error, errno = ENOENT, 'message ~ memory_peers']
    role: warning
    causes: {gpu-direct: 78, stack-mismatch: 14}
    says: No GPU peer-memory module has registered
    why: Newer OFED releases have no such folder even then.
    next: lsmod | grep peer
    source: NCCL src/transport/net_ib.cc, which reads this file
    example: 'cat: /sys/kernel/mm/memory_peers/nv_mem/version: No such file or directory'
  - when: [tag = file-error, errno = ENOENT|EPERM, 'message ~ (?<!link .)/sys/kernel/config/(nvmet|rdma_cm|target/srpt)', 'message !~ ^ls: .*/(nvmet/\w+|rdma_cm)/\w']
    causes: {driver-not-loaded: 74, stack-mismatch: 14, device-not-exposed: 6}
    says: The module that makes this folder of configfs is not loaded
    why: nvmet and rdma_cm make their own folders, and mkdir cannot.
    next: mount | grep configfs; lsmod | grep -E 'nvmet|rdma_cm'
    fix: Mount configfs on /sys/kernel/config, and load nvmet-rdma or rdma_cm.
    source: Linux 6.1 drivers/nvme/target/configfs.c, drivers/infiniband/core/cma_configfs.c
    example: "mkdir: cannot create directory '/sys/kernel/config/nvmet': Operation not permitted"
    expect: driver-not-loaded
  - when: [tag = file-error, errno = ENODEV, 'message ~ config/rdma_cm/']
    causes: {wrong-device: 80, driver-not-loaded: 14}
    says: The folder must have the name of an RDMA device, not of its interface
    next: rdma link
    source: Linux 6.1 drivers/infiniband/core/cma_configfs.c
    example: "mkdir: cannot create directory '/sys/kernel/config/rdma_cm/eth2': No such device"
  - when: [tag = file-error, errno = EINVAL, 'message ~ nvmet/ports/\d+/subsystems']
    role: echo
    causes: {driver-not-loaded: 42, stack-mismatch: 24, ip-config: 20, transport-config: 12}
    says: The NVMe target's port did not start
    why: Its transport's module, nvmet-rdma, does not load, or its addr_ files are incomplete.
    next: dmesg | tail -3; grep . /sys/kernel/config/nvmet/ports/*/addr_*
    source: Linux 6.1 drivers/nvme/target/core.c, rdma.c
    example: "ln: failed to create symbolic link '/sys/kernel/config/nvmet/ports/1/subsystems/t': Invalid argument"
  - when: [tag = file-error, errno = EADDRINUSE, 'message ~ nvmet/ports/\d+/subsystems']
    role: echo
    causes: {ip-config: 55, transport-config: 38}
    says: Another target already listens on that address and port
    next: rdma resource show cm_id
    source: Linux 6.1 drivers/nvme/target/rdma.c
    example: "ln: failed to create symbolic link '/sys/kernel/config/nvmet/ports/2/subsystems/t': Address already in use"
  - when: [tag = file-error, errno = EINVAL, 'message ~ /net/ib[\w.]*/(carrier|speed)']
    role: warning
    causes: {ip-config: 60, link-down: 18, sm-missing: 14}
    says: The IPoIB interface is switched off
    fix: Bring it up with ip link set.
    source: Linux 6.1 net/core/net-sysfs.c
    example: 'cat: /sys/class/net/ib0/carrier: Invalid argument'
  - when: [tag = file-error, errno != EEXIST, 'message ~ infiniband|/net/ib|nvmet|rdma_cm']
    role: guess
    causes: {stack-mismatch: 20, driver-not-loaded: 20, wrong-device: 16, device-not-exposed: 10}
    source: any other error from a file that concerns RDMA
    example: "# cat /sys/class/infiniband/mlx5_0/ports/1/counters/symbol_error\ncat: /sys/class/infiniband/mlx5_0/ports/1/counters/symbol_error: Invalid argument"
checks:
  - when: ['sriov.node ~ ^[0:]+$']
    cause: vf-config
    severity: info
    says: A virtual function has no node GUID, and cannot join an InfiniBand fabric without one
    fix: Write GUIDs to its node and port files and Follow to its policy file, then rebind it.
    source: MLNX_OFED 4.9 drivers/net/ethernet/mellanox/mlx5/core/sriov_sysfs.c
    example: "# cat /sys/class/infiniband/mlx5_0/device/sriov/0/node\n00:00:00:00:00:00:00:00"
  - when: ['sriov.port ~ ^[0:]+$', '!sriov.node']
    cause: vf-config
    severity: info
    says: A virtual function has no port GUID, and cannot join an InfiniBand fabric without one
    fix: Write GUIDs to its node and port files and Follow to its policy file, then rebind it.
    source: MLNX_OFED 4.9 drivers/net/ethernet/mellanox/mlx5/core/sriov_sysfs.c
    example: "# cat /sys/class/infiniband/mlx5_0/device/sriov/0/port\n00:00:00:00:00:00:00:00"
  - when: [sysfs.sriov_totalvfs = 0]
    cause: vf-config
    severity: info
    says: The adapter offers no virtual functions
    fix: Set SRIOV_EN and NUM_OF_VFS with mlxconfig, turn SR-IOV on in the BIOS, and reboot.
    source: Linux Documentation/ABI/testing/sysfs-bus-pci
    example: "# cat /sys/class/net/ib0/device/sriov_totalvfs\n0"
  - when: ['sysfs.current_link_width = 1|2|4|8', 'sysfs.max_link_width = 16']
    cause: pcie-degraded
    severity: warning
    says: The PCIe link has {sysfs.current_link_width} of the card's 16 lanes
    source: Linux Documentation/ABI/testing/sysfs-bus-pci
    example: "/sys/class/infiniband/mlx5_0/device/current_link_width:8\n/sys/class/infiniband/mlx5_0/device/max_link_width:16"
    expect: pcie-degraded
  - when: ['sysfs.current_link_width = 1|2|4', '!sysfs.max_link_width']
    cause: pcie-degraded
    severity: info
    says: The PCIe link's width is x{sysfs.current_link_width}, and most adapters have 8 or 16 lanes
    source: Linux Documentation/ABI/testing/sysfs-bus-pci
    example: "# cat /sys/class/infiniband/mlx5_0/device/current_link_width\n4"
  - when: [sysfs.empty_gid]
    cause: gid-index
    severity: info
    says: GID index {sysfs.empty_gid} is empty, and a program that is told to use it fails
    why: On RoCE an entry exists for each address of the interface, and only in that interface's network namespace.
    source: Linux 6.1 drivers/infiniband/core/sysfs.c
    example: "$ cat /sys/class/infiniband/mlx5_0/ports/1/gids/3\n0000:0000:0000:0000:0000:0000:0000:0000"
  - when: [sysfs.roce_enable = 0]
    cause: module-option
    severity: info
    says: RoCE is switched off on this adapter
    fix: Turn it on where it was turned off (roce_enable, devlink's enable_roce, mlxconfig's ROCE_CONTROL), and reload the device.
    source: Linux Documentation/networking/devlink/mlx5.rst
    example: "# cat /sys/bus/pci/devices/0000:3b:00.0/roce_enable\n0"
  - when: ['sysfs.carrier = 0|down', '!ports.active']
    cause: sm-missing
    severity: info
    says: The IPoIB interface has no carrier, as with no subnet manager or no link
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_multicast.c
    example: ["$ cat /sys/class/net/ib0/carrier\n0", "$ cat /sys/class/net/ib0/operstate\ndown"]
  - when: ['sysfs.current_link_speed ~ ^(2\.5|5)\b']
    cause: pcie-degraded
    severity: info
    says: The PCIe link runs at {sysfs.current_link_speed}, which is too slow for a ConnectX-3 or later
    source: Linux Documentation/ABI/testing/sysfs-bus-pci
    example: "$ cat /sys/class/net/ib0/device/current_link_speed\n2.5 GT/s PCIe"
