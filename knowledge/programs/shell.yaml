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
      - '{^}error: {errno:Invalid argument|No such file or directory}{$}'
    facts: {command.error: '{errno}'}
    role: fact
    source: bash builtins/common.c and iproute2 rdma/utils.c, recalled
    example: '-bash: echo: write error: Invalid argument'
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
  - when: [command = soft-link, command.error]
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
