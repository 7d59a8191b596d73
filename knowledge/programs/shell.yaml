# The errors of ordinary commands. Each says little alone; its meaning comes from the command that it answers.
program: shell
signatures:
  - match:
      - '{: write error|SIOCSIFFLAGS|RTNETLINK answers|devlink answers|kernel answers|Netlink error}: {errno}'
      - '{^}mount error({errno})'
      - '{_:\b}tee: /sys/{word} {errno}{$}'
      - '{^}{_:(?-i:(?=e))}error: {errno:Invalid argument|No such file or directory|No such device|Device or resource busy|Operation not \w+|File exists|Too many open files in system}{$}'
    fields: {tag: refused, answers: yes}
    source: bash 5.2 builtins/common.c; iproute2 lib/libnetlink.c, lib/mnl_utils.c, rdma/utils.c
    example: ['-bash: echo: write error: Invalid argument', 'RTNETLINK answers: File exists']
  - match:
      - 'Error: mtu greater than device maximum'
      - '{SIOCSIFMTU|SIOCSIFHWADDR}: Invalid argument'
      - 'echo: I/O error'
      - 'Netlink error: Bad value'
      - 'Error: Unknown device type'
    fields: {tag: refused, answers: yes, errno: EINVAL}
    source: Linux 6.12 net/core/dev.c; mlnx-tools python/netlink.py; net-tools 2.10 ifconfig; dash 0.5.12
    example: 'Error: mtu greater than device maximum.'
  - match: 'echo: write error: No space left on device'
    fields: {tag: refused, answers: yes, errno: ENOSPC}
    source: bash 5.2 builtins/common.c
    example: "# echo 64 > /sys/class/net/ib0/device/sriov_numvfs\nbash: echo: write error: No space left on device"
    expect: vf-config
  - match: '{^}Wrong device name{$}'
    fields: {answers: yes, tag: rdma-name}
    causes: {wrong-device: 55, stack-mismatch: 25, driver-not-loaded: 15}
    says: The rdma tool knows no device of that name
    next: rdma dev
    source: iproute2 rdma/utils.c
    example: 'Wrong device name'
  - match: 'Failed to open NETLINK_RDMA socket'
    causes: {driver-not-loaded: 70, device-not-exposed: 12, stack-mismatch: 12}
    says: The kernel's RDMA core is not loaded, or is too old for the rdma tool
    next: modprobe ib_core; uname -r
    source: iproute2 rdma/utils.c
    example: 'Failed to open NETLINK_RDMA socket'
  - match:
      - '{tool:\b(?:ibv_\w+|ib_(?:send|read|write)_\w+|ibstat\w*|ibping|ibhosts|ibswitches|iblinkinfo|ibnetdiscover|sminfo|perfquery|rping|ucmatose|rdma|rxe_cfg|ibdev2netdev|show_gids|ofed_info|mst|mlx[a-z]+|mlnx_\w+|ibdiagnet)}: command not found'
      - 'command not found: {tool:(?:ibv_\w+|ib_(?:send|read|write)_\w+|ibstat\w*|rping|rdma|rxe_cfg|ibdev2netdev|show_gids|ofed_info)\b}'
      - 'Command ''{tool:ibv_\w+|ib_(?:send|read|write)_\w+|ibstat\w*|rping|rdma|rxe_cfg|ibdev2netdev|show_gids|ofed_info}'' not found'
    role: fact
    facts: {missing.tool: '{tool}'}
    source: bash 5.2, zsh 5.9, command-not-found 23.04
    example: ['bash: ibv_devinfo: command not found', 'zsh: command not found: ibstat', "Command 'rping' not found, but can be installed with:"]
  - match: ['Priority trust state is not supported on your system', 'ETS features are not supported on your system']
    role: warning
    causes: {roce-lossless: 36, link-layer-mode: 24, firmware-fault: 18, vf-config: 14}
    says: This interface takes no priority settings
    why: It is a virtual function or an IPoIB interface, or its firmware or driver is too old.
    source: mlnx-tools python/mlnx_qos
    example: 'ETS features are not supported on your system'
  - match: 'Module rdma_cm is not loaded or does not support configfs'
    causes: {driver-not-loaded: 68, device-not-exposed: 16, stack-mismatch: 12}
    says: rdma_cm's settings are not in /sys/kernel/config
    next: modprobe rdma_cm; mount | grep configfs
    source: mlnx-tools sbin/cma_roce_mode
    example: 'Module rdma_cm is not loaded or does not support configfs'
  - match: '{^}Link detected: no{$}'
    fields: {tag: no-link, answers: yes}
    facts: {ethtool.link: no}
    source: ethtool(8)
    example: 'Link detected: no'
  - match: '{^}Link detected: yes{$}'
    facts: {ethtool.linked: yes}
    role: fact
    source: ethtool(8)
    example: 'Link detected: yes'
  - match: 'Illegal port configuration attempted'
    causes: {link-layer-mode: 88, firmware-fault: 6}
    says: The adapter refused this pair of port types
    why: The card has only one link layer, or cannot run port 1 as Ethernet with port 2 as InfiniBand.
    source: MLNX_OFED's connectx_port_config, recalled from public reports
    example: 'WARNING: Illegal port configuration attempted,'
meanings:
  - when: [program = shell]
    role: fact
    source: such an error is about RDMA only if its command is
    example: "# ip route add default via 10.0.0.1\nRTNETLINK answers: Invalid argument"
    expect: ok
  - when: [tag = refused, typed, 'message ~ File exists|Name not unique']
    role: fact
    source: what the command would make is there already
    example: "# rdma link add rxe0 type rxe netdev eth0\nerror: File exists"
    expect: ok
  - when: [tag = refused, errno = EPERM, prompt = user, 'typed ~ ^(?!.*sudo).*(^rdma |\bib\w*\d|mlnx_qos)']
    causes: {device-permission: 80, not-rdma: 15}
    says: Only root may change this setting
    next: id
    fix: Run the command with sudo.
    source: Linux 6.1 drivers/infiniband/core/netlink.c
    example: "$ rdma link add rxe0 type rxe netdev eth0\nerror: Operation not permitted"
    expect: device-permission
  - when: [tag = no-link, 'typed ~ ethtool +ib']
    role: warning
    causes: {link-down: 46, sm-missing: 36, ip-config: 10}
    says: The IPoIB interface has no carrier
    why: That takes a link, a subnet manager, and an interface that is switched on.
    next: 'ibstat  # Polling: no link. Initializing: no subnet manager'
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_multicast.c
    example: "# ethtool ib0\nLink detected: no"
    expect: link-down

  - when: [tag = refused, 'typed ~ ^rdma +link +add']
    causes: {driver-not-loaded: 58, stack-mismatch: 30, wrong-device: 8}
    says: The kernel has no driver for this kind of software RDMA link
    why: rdma_rxe or siw is not built for this kernel, or OFED has replaced it with a stub.
    next: modprobe rdma_rxe; modinfo rdma_rxe
    source: Linux 6.1 drivers/infiniband/core/nldev.c
    example: "rdma link add rxe0 type rxe netdev eth0\nerror: Invalid argument"
    expect: driver-not-loaded
  - when: [tag = refused, 'typed ~ ^rdma +link +add', errno = ENODEV|ENFILE]
    causes: {wrong-device: 75, device-not-exposed: 15}
    says: The interface for the software RDMA link does not exist, or the link's name is taken
    next: ip -br link; rdma link
    source: Linux 6.1 drivers/infiniband/core/nldev.c, device.c
    example: "# rdma link add siw0 type siw netdev eth9\nerror: No such device"
    expect: wrong-device
  - when: [tag = refused, 'typed ~ ^rdma +link +add', errno = EPERM]
    causes: {device-permission: 45, wrong-device: 28, device-not-exposed: 22}
    says: The kernel does not permit this software RDMA link
    why: It takes root on the host, not in a container, and Soft-RoCE refuses a VLAN interface.
    next: id; dmesg | tail -3
    source: Linux 6.1 drivers/infiniband/sw/rxe/rxe.c
    example: "# rdma link add rxe0 type rxe netdev eth0.7\nerror: Operation not permitted"
  - when: [tag = refused, 'typed ~ rdma_rxe/parameters/add']
    causes: {stack-mismatch: 50, wrong-device: 38}
    says: Soft-RoCE did not take the interface
    why: Newer kernels take it only from the rdma tool; older ones refuse an unknown interface, or one that they have.
    fix: Run rdma link add rxe0 type rxe netdev INTERFACE.
    source: Linux 5.5 drivers/infiniband/sw/rxe/rxe_sysfs.c, which 6.1 no longer has
    example: "# echo eth0 > /sys/module/rdma_rxe/parameters/add\nsh: echo: I/O error"
  - when: [tag = refused, 'typed ~ ^rdma +(sys\w* +set +netns|dev +set .*netns)']
    causes: {module-option: 78, device-not-exposed: 15}
    says: RDMA devices are shared by all network namespaces, and that cannot change while others exist
    fix: Load ib_core with netns_mode=0, rebuild the initramfs and reboot.
    source: Linux 6.1 drivers/infiniband/core/device.c
    example:
      - "# rdma system set netns exclusive\nerror: Device or resource busy"
      - "# rdma dev set mlx5_2 netns blue\nerror: Operation not supported"
    expect: module-option

  - when: [tag = refused, 'typed ~ sriov_numvfs|mlx5_num_vfs']
    causes: {vf-config: 76, firmware-fault: 8, pcie-acs-iommu: 6, module-option: 6}
    says: The kernel refused to create the virtual functions
    why: SR-IOV must be on in the BIOS and in the adapter's firmware, and a count other than 0 must first be set to 0.
    next: dmesg | tail; mstconfig -d DEVICE query | grep -E 'SRIOV_EN|NUM_OF_VFS'
    source: Linux 6.1 drivers/pci/iov.c
    example: "# echo 8 > /sys/class/infiniband/mlx5_0/device/sriov_numvfs\n-bash: echo: write error: Cannot allocate memory"
    expect: vf-config
  - when: [tag = refused, 'typed ~ \bvf \d+ (node_guid|port_guid|state)|\bib\S* vf \d|/sriov/\d+/|/iov/|mlx\d_core/bind|eswitch set']
    causes: {vf-config: 76, stack-mismatch: 10, firmware-fault: 6}
    says: The driver refused this setting of a virtual function
    why: The function does not exist yet or is in use, or this driver takes the setting another way.
    next: dmesg | tail; cat /sys/class/infiniband/*/device/sriov_numvfs
    source: ip-link(8)
    example: "# ip link set ib0 vf 0 node_guid 11:22:33:44:77:66:77:90\nRTNETLINK answers: Operation not supported"
    expect: vf-config
  - when: [tag = refused, 'typed ~ /mlx4_port\d|devlink port set .*type']
    causes: {link-layer-mode: 78, firmware-fault: 10, module-option: 8}
    says: The adapter refused this port type
    why: The card has only one link layer, cannot run this pair of port types, or takes the setting from mlxconfig alone.
    next: dmesg | tail; mstconfig -d DEVICE query | grep LINK_TYPE
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx4/main.c
    example: "# echo eth > /sys/bus/pci/devices/0000:03:00.0/mlx4_port1\n-bash: echo: write error: Invalid argument"
    expect: link-layer-mode

  - when: [tag = refused, 'typed ~ connected.*/mode|mode connected']
    causes: {module-option: 78, ip-config: 10, mtu-mismatch: 8}
    says: This interface cannot use connected mode
    why: Enhanced IPoIB on mlx5 has datagram mode only.
    fix: Use datagram mode or, with OFED, load ib_ipoib with ipoib_enhanced=0.
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c
    example: "# echo connected > /sys/class/net/ib0/mode\n-bash: echo: write error: Invalid argument"
    expect: module-option
  - when: [tag = refused, 'typed ~ ^(?=.*\bib[a-z]*\d).*\bmtu\b', errno = EINVAL]
    causes: {module-option: 56, mtu-mismatch: 38}
    says: IPoIB is in datagram mode, where the MTU is at most 4092
    why: A larger MTU needs connected mode, which mlx5 offers only with enhanced IPoIB turned off.
    next: cat /sys/class/net/ib0/mode /sys/module/ib_ipoib/parameters/ipoib_enhanced
    fix: Keep datagram mode with an MTU of 2044 or 4092, or load ib_ipoib with ipoib_enhanced=0 and set connected mode.
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c
    example: "# ip link set ib0 mtu 65520\nError: mtu greater than device maximum."
    expect: module-option
  - when: [tag = refused, 'typed ~ create_child|type ipoib']
    causes: {pkey: 72, ip-config: 10, stack-mismatch: 8}
    says: The kernel refused this child interface
    why: The P_Key must lie between 0x0001 and 0xffff, not be 0x8000, and have no interface yet.
    next: 'grep -v 0x0000 /sys/class/infiniband/*/ports/*/pkeys/*  # the partitions that the port is in'
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c, ipoib_vlan.c
    example: "# echo 0x8000 > /sys/class/net/ib0/create_child\n-bash: echo: write error: Invalid argument"
    expect: pkey
  - when: [tag = refused, 'typed ~ ^(?=.*\bib[a-z]*\d)ip .*( master | type (macvlan|ipvlan|vlan|macvtap))']
    causes: {ip-config: 55, link-layer-mode: 38}
    says: IPoIB is not Ethernet, so it takes no bridge, VLAN or macvlan
    fix: Route to it, use a P_Key child interface or a virtual function, or run the port as Ethernet.
    source: Linux Documentation/infiniband/ipoib.rst
    example: "# ip link set ib0 master br0\nRTNETLINK answers: Invalid argument"
  - when: [tag = refused, 'typed ~ ^i(p|fconfig) .*\bib[a-z]*\d.* up\b']
    causes: {firmware-fault: 30, vf-config: 24, resource-exhaustion: 18, kernel-regression: 14}
    says: The driver could not start the IPoIB interface
    next: dmesg | tail
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_main.c
    example: "# ip link set ib0 up\nRTNETLINK answers: Invalid argument"

  - when: [tag = refused, 'typed ~ default_roce_mode|cma_roce_mode']
    causes: {gid-index: 62, link-layer-mode: 22, module-option: 10}
    says: The port does not offer that RoCE version
    why: The words are "IB/RoCE v1" and "RoCE v2". An InfiniBand port, or a ConnectX-3 that is not a Pro, has no RoCE v2.
    next: grep -s . /sys/class/infiniband/*/ports/*/gid_attrs/types/*
    source: Linux 6.1 drivers/infiniband/core/cma.c, cma_configfs.c
    example: "# echo 'RoCE v2' > /sys/kernel/config/rdma_cm/mlx4_0/ports/1/default_roce_mode\nbash: echo: write error: Invalid argument"
    expect: gid-index
  - when: [tag = refused, 'typed ~ mlnx_qos|^dcb |/traffic_class|/ecn/roce_|default_roce_tos']
    causes: {roce-lossless: 70, firmware-fault: 10, link-layer-mode: 8, vf-config: 8}
    says: The adapter refused this priority or congestion setting
    why: The value is out of range, the firmware's own DCBX is in charge, or this is a virtual function.
    next: dmesg | tail; mlnx_qos -i INTERFACE
    source: mlnx-tools python/mlnx_qos; Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/en_dcbnl.c
    example: "# mlnx_qos -i eth2 --pfc 0,0,0,1,0,0,0,0\nOSError: Netlink error: Bad value. see dmesg."
    expect: roce-lossless

  - when: [tag = refused, 'typed ~ rdma.*nfsd/portlist']
    causes: {driver-not-loaded: 52, stack-mismatch: 26, transport-config: 18}
    says: The NFS server did not take an RDMA port
    why: rpcrdma must be loaded, and nfsd must be running.
    next: modinfo rpcrdma; cat /proc/fs/nfsd/portlist
    source: Linux Documentation/admin-guide/nfs/nfs-rdma.rst
    example: "# echo rdma 20049 > /proc/fs/nfsd/portlist\n-bash: echo: write error: Invalid argument"
  - when: [tag = refused, 'typed ~ rdma.*nfsd/portlist', errno = EADDRINUSE]
    role: harmless
    says: The NFS server already listens on that RDMA port
    source: Linux 6.1 net/sunrpc/xprtrdma/svc_rdma_transport.c
    example: "# echo rdma 20049 > /proc/fs/nfsd/portlist\n-bash: echo: write error: Address already in use"
    expect: ok
  - when: [tag = refused, 'typed ~ infiniband_srp/.*add_target']
    causes: {transport-config: 52, sm-missing: 14, peer-died: 12, pkey: 8}
    says: The SRP login failed
    why: The target has no ACL for this port, the target string is incomplete, or there is no path.
    next: dmesg | tail; ibsrpdm -c
    source: Linux 6.1 drivers/infiniband/ulp/srp/ib_srp.c
    example: "# echo id_ext=1 > /sys/class/infiniband_srp/srp-mlx4_0-1/add_target\n-bash: echo: write error: Connection reset by peer"
  - when: [tag = refused, 'message ~ write error: No space']
    causes: {not-rdma: 92}
    says: A file system is full
    next: df -h . /tmp /dev/shm
    source: write(2)
    example: 'job.sh: line 3: echo: write error: No space left on device'
    expect: not-rdma
  - when: [tag = refused, 'typed ~ type ipoib', 'message ~ Unknown device type']
    causes: {driver-not-loaded: 74, stack-mismatch: 14, pkey: 8}
    says: ib_ipoib is not loaded
    source: Linux 6.1 drivers/infiniband/ulp/ipoib/ipoib_netlink.c
    example: "# ip link add link ib0 name ib0.8001 type ipoib pkey 0x8001\nError: Unknown device type."
  - when: [tag = refused, 'typed ~ ^mount.*[ ,]rdma\b']
    causes: {transport-config: 36, ip-config: 28, driver-not-loaded: 24}
    says: The SMB mount over RDMA failed
    why: It needs a kernel built with CONFIG_CIFS_SMB_DIRECT, vers=3 or later, and a server that listens for RDMA at that address.
    next: dmesg | tail
    source: Linux 6.1 fs/smb/client/smbdirect.c
    example: "# mount -t cifs //10.0.0.1/s /mnt -o rdma\nmount error(22): Invalid argument"
  - when: [tag = refused, 'typed ~ ^rdma |infiniband|mlx|nvmet|\bib[a-z]*\d']
    role: guess
    causes: {stack-mismatch: 16, driver-not-loaded: 14, ip-config: 14, wrong-device: 12, module-option: 10}
    source: any other refusal of a command that concerns RDMA
    example: "# rdma statistic qp set link mlx5_0/1 auto type on\nerror: Operation not supported"
clues:
  - when: [tag = refused, 'typed ~ ^rdma +link +add', leading = driver-not-loaded, ofed]
    weigh: {stack-mismatch: 6}
    says: The kernel's software RDMA drivers do not load on top of OFED
    why: OFED replaces ib_core, and recent releases bring no rdma_rxe or siw of their own.
    next: modprobe rdma_rxe; dmesg | tail
    fix: Remove OFED and use the distribution's RDMA stack.
    source: MLNX_OFED 4.9 drivers/infiniband/sw/rxe/rdma_rxe_dummy.c, sw/siw/main.c
    example: |
      # rdma link add rxe0 type rxe netdev eth0
      error: Invalid argument
      # ofed_info -s
      MLNX_OFED_LINUX-5.8-1.1.2.1:
    expect: stack-mismatch
  - when: [tag = rdma-name, 'typed ~ link +add']
    weigh: {stack-mismatch: 10}
    says: This rdma tool is too old to add a link
    why: It takes "add" for a device's name. Adding needs iproute2 and Linux 5.1 or later.
    fix: Update both, or use rxe_cfg with an older kernel.
    source: iproute2 rdma/link.c
    example: "# rdma link add rxe0 type rxe netdev eth0\nWrong device name"
    expect: stack-mismatch

  - when: [tag = refused, leading = not-rdma, 'message ~ bash: echo: write error: No space', 'typed !~ > ?(?!/sys|/proc)[^ >]']
    add: {not-rdma: 1}
    says: The kernel has no room for this setting
    why: A file in /sys or /proc answers so when a value does not fit; no file system is full.
    next: dmesg | tail
    source: Linux kernel/cgroup/cpuset.c, among others
    example: "# echo 4711 > /sys/fs/cgroup/cpuset/job/tasks\n-bash: echo: write error: No space left on device"
    expect: not-rdma

  - when: [tag = refused, leading = not-rdma, 'message ~ bash: echo: write error: No space', '!typed']
    add: {not-rdma: 1, vf-config: 35}
    says: A file system is full, or the kernel has no room for a setting
    source: write(2); files in /sys give the same error
    example: '-bash: echo: write error: No space left on device'
    expect: not-rdma

checks:
  - when: [missing.tool, missing.tool != rxe_cfg|ofed_info]
    cause: provider-missing
    severity: info
    says: '{missing.tool} is not installed, so the RDMA libraries may be missing too'
    fix: Install rdma-core with its utilities, infiniband-diags and perftest. The mlx tools, show_gids and ibdev2netdev come from NVIDIA.
    source: rdma-core debian/control, redhat/rdma-core.spec
    example: 'bash: ibv_devinfo: command not found'
  - when: [missing.tool = rxe_cfg]
    cause: stack-mismatch
    severity: info
    says: rxe_cfg is no longer part of rdma-core
    fix: Run rdma link add rxe0 type rxe netdev INTERFACE.
    source: rdma-core Documentation/rxe.md
    example: 'sudo: rxe_cfg: command not found'
  - when: [ethtool.link = no, '!ethtool.linked', '!ports.active']
    cause: link-down
    severity: info
    says: The interface has no link, or is switched off
    next: ip -br link; mlxlink -d DEVICE
    source: ethtool(8)
    example: 'Link detected: no'
