program: Linux PCI
signatures:
  - match:
      - '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: {AER: |}PCIe Bus Error: severity=Correct'
    role: warning
    causes: {pcie-degraded: 92}
    says: The adapter's PCIe link at {pci} has correctable errors
    why: A few are harmless; a stream of them means a poor contact or slot.
    source: Linux 6.12 drivers/pci/pcie/aer.c
    example:
      - 'mlx5_core 0000:3b:00.0: AER: PCIe Bus Error: severity=Corrected, type=Physical Layer, (Receiver ID)'
      - 'mlx5_core 0000:3b:00.0: PCIe Bus Error: severity=Corrected, type=Physical Layer, (Receiver ID)'
  - match:
      - '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: {AER: |}PCIe Bus Error: severity=Uncorrect'
      - '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: {Unable to|can''t|Refused to} change power state'
      - '{mlx5|mlx4}_pci_err_detected'
    fields: {tag: off-the-bus}
    causes: {pcie-degraded: 68, firmware-fault: 22, pcie-acs-iommu: 7}
    says: The adapter's PCIe link has failed
    why: The bus reported an error that it could not correct, or the card no longer answers on it.
    source: Linux 6.12 drivers/pci/pcie/aer.c, drivers/pci/pci.c
    example:
      - 'mlx5_core 0000:3b:00.0: AER: PCIe Bus Error: severity=Uncorrected (Fatal), type=Transaction Layer'
      - 'mlx5_core 0000:3b:00.0: PCIe Bus Error: severity=Uncorrected (Fatal), type=Transaction Layer'
      - 'mlx5_core 0000:3b:00.0: Unable to change power state from D3cold to D0, device inaccessible'
      - 'mlx5_core 0000:3b:00.0: can''t change power state from D3cold to D0, device inaccessible'
      - 'mlx5_core 0000:3b:00.0: Refused to change power state D3cold to D0, device inaccessible'
      - 'mlx5_core 0000:3b:00.0: mlx5_pci_err_detected was called'
  - match: '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: AMD-Vi: Event logged [IO_PAGE_FAULT'
    causes: {pcie-acs-iommu: 82, kernel-regression: 12, firmware-fault: 4}
    says: The IOMMU blocked a transfer by the adapter at {pci}
    why: The adapter used an address that the IOMMU has not mapped, as happens with GPU memory.
    source: Linux 6.12 drivers/iommu/amd/iommu.c
    example: 'mlx5_core 0000:3b:00.0: AMD-Vi: Event logged [IO_PAGE_FAULT domain=0x0010 address=0x38000000000 flags=0x0020]'
  - match:
      - 'Request device [{_:(?:0x)?(?!00:)[0-9a-f:.x]+}] {*}fault addr'
      - 'Event logged [IO_PAGE_FAULT device='
    facts: {iommu.faults: yes}
    role: fact
    source: Linux 6.12 drivers/iommu/intel/dmar.c, drivers/iommu/amd/iommu.c
    example:
      - 'DMAR: [DMA Read] Request device [3b:00.0] PASID ffffffff fault addr 38000000000 [fault reason 06] PTE Read access is not set'
      - 'AMD-Vi: Event logged [IO_PAGE_FAULT device=41:00.0 domain=0x0010 address=0x38000000000 flags=0x0020]'
  - match:
      - 'PCIe link speed or width did not match target'
      - 'PCIe width {int} (x{int} HCA), performance reduced'
    role: warning
    causes: {pcie-degraded: 95}
    says: The adapter's PCIe link trained below its target
    source: Linux 6.1 drivers/infiniband/hw/hfi1/pcie.c, hw/qib/qib_pcie.c
    example:
      - 'hfi1 0000:3b:00.0: hfi1_0: PCIe link speed or width did not match target'
      - 'ib_qib 0000:3b:00.0: infiniband qib0: PCIe width 4 (x8 HCA), performance reduced'
  - match:
      - 'mlx5_device_enable_sriov failed'
      - 'mlx5_sriov_enable:{word} {word} pci_enable_sriov failed'
      - 'mlx5_core {pci:[0-9a-f:]+[.][0-7]}: pci_enable_sriov failed'
      - '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: not enough MMIO resources for SR-IOV'
      - '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: can''t enable {int} VFs'
      - 'Failed to enable SR-IOV, continuing without SR-IOV (err'
    causes: {vf-config: 85, firmware-fault: 10}
    says: The virtual functions could not be created
    why: The BIOS reserved no room for them.
    fix: Enable SR-IOV and Above 4G Decoding in the BIOS, or boot with pci=realloc.
    source: Linux 6.12 drivers/pci/iov.c; the sriov.c of mlx5 and main.c of mlx4
    example:
      - 'mlx5_core 0000:3b:00.0: mlx5_device_enable_sriov failed : -12'
      - 'mlx5_core 0000:3b:00.0: mlx5_sriov_enable:164:(pid 8): pci_enable_sriov failed : -12'
      - 'mlx5_core 0000:3b:00.0: not enough MMIO resources for SR-IOV'
      - 'mlx5_core 0000:3b:00.0: can''t enable 8 VFs (bus 3c out of range of [bus 3b])'
      - 'mlx4_core 0000:3b:00.0: Failed to enable SR-IOV, continuing without SR-IOV (err = -12)'
  - match: '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: {rate:[0-9.]+} Gb/s available PCIe bandwidth, limited by'
    fields: {tag: slow-slot}
    role: warning
    causes: {pcie-degraded: 95}
    says: The slot limits the adapter at {pci} to {rate} Gb/s
    why: The kernel compared the link with what the card can do. It matters if that is below the port's rate.
    next: "lspci -vv -s {pci} | grep -E 'LnkCap:|LnkSta:'; ibstat | grep Rate  # as root"
    source: Linux 6.12 drivers/pci/pci.c
    example: 'mlx5_core 0000:3b:00.0: 63.008 Gb/s available PCIe bandwidth, limited by 8.0 GT/s PCIe x8 link at 0000:3a:00.0 (capable of 252.048 Gb/s with 16.0 GT/s PCIe x16 link)'
    expect: pcie-degraded
  - match:
      - 'mlx{4|5}_core {pci:[0-9a-f:]+[.][0-7]}: PCIe BW is different than device'
      - 'mlx5_core {pci:[0-9a-f:]+[.][0-7]}: {*}PCIe {speed is slower|width is lower} than device'
    fields: {tag: slow-slot}
    role: warning
    causes: {pcie-degraded: 90}
    says: The adapter at {pci} is in a slot slower than it is
    source: Linux 4.11 drivers/net/ethernet/mellanox/mlx4/main.c; MLNX_OFED 4.9 drivers/net/ethernet/mellanox/mlx5/core/uar.c
    example:
      - 'mlx4_core 0000:03:00.0: PCIe BW is different than device''s capability'
      - 'mlx5_core 0000:3b:00.0: mlx5_pcie_print_link_status:412:(pid 8): PCIe width is lower than device''s capability'
  - match: '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: {VF |}BAR {int}{*}: {no space for|failed to assign|can''t assign}'
    role: warning
    causes: {vf-config: 50, pcie-degraded: 40}
    says: The BIOS left too little PCI memory space for the adapter or its virtual functions
    fix: Turn on Above 4G Decoding in the BIOS, or boot with pci=realloc.
    source: Linux 6.12 drivers/pci/setup-res.c
    example: 'mlx5_core 0000:3b:00.0: BAR 0: no space for [mem size 0x02000000 64bit pref]'
  - match: '{_:(?:mlx[45]_core|hfi1|ib_qib|ib_mthca)} {pci:[0-9a-f:]+[.][0-7]}: swiotlb buffer is full'
    causes: {resource-exhaustion: 55, pcie-acs-iommu: 25, kernel-regression: 15}
    says: The adapter's DMA goes through bounce buffers, and they are used up
    fix: Turn the IOMMU on in pass-through mode (iommu=pt), or raise swiotlb= on the kernel's command line.
    source: Linux 6.12 kernel/dma/swiotlb.c
    example: 'mlx4_core 0000:03:00.0: swiotlb buffer is full (sz: 65536 bytes)'
  - match:
      - 'vfio{*} group {int} is not viable'
      - 'Please ensure all devices within the iommu_group are bound'
    fields: {tag: passthrough}
    causes: {pcie-acs-iommu: 72, vf-config: 22}
    says: The device cannot be passed through, because it shares its IOMMU group
    why: The slot has no ACS, so the adapter's functions, or its neighbours, can only go to a guest together.
    next: ls /sys/bus/pci/devices/DEVICE/iommu_group/devices
    fix: Enable ACS and ARI in the BIOS, or move the adapter to a slot that has them.
    source: QEMU 10.0 hw/vfio/container.c
    example: 'kvm: -device vfio-pci,host=0000:01:00.1: vfio 0000:01:00.1: group 1 is not viable'
  - match:
      - 'Failed to set iommu for container'
      - 'No IOMMU detected, please activate it'
      - 'cannot prepare PCI pass-through, IOMMU not present'
      - 'host doesn''t support passthrough of host PCI devices'
      - 'vfio {word} no iommu_group found'
    fields: {tag: passthrough}
    causes: {pcie-acs-iommu: 70, vf-config: 24}
    says: The IOMMU does not let this device be passed through
    why: It is off, it cannot remap interrupts, or the BIOS has reserved memory (RMRR) for the slot.
    next: dmesg | grep -E 'DMAR|AMD-Vi|vfio'
    source: QEMU 10.0 hw/vfio/container.c; the lines of Proxmox and libvirt are recalled
    example: 'kvm: vfio 0000:04:00.1: failed to setup container for group 31: Failed to set iommu for container: Operation not permitted'
  - match: '[Hardware Error]: vendor_id: 0x15b3, device_id'
    fields: {tag: apei}
    role: warning
    causes: {pcie-degraded: 72, firmware-fault: 22}
    says: The server's firmware logged a PCIe error at the adapter
    next: 'ipmitool sel elist | tail; lspci -vv -d 15b3: | grep -E ''LnkSta|UESta|CESta'''
    source: Linux 6.12 drivers/firmware/efi/cper.c
    example: '{1}[Hardware Error]:   vendor_id: 0x15b3, device_id: 0x101b'
  - match: '[Hardware Error]: event severity: fatal'
    facts: {apei.fatal: yes}
    role: fact
    source: Linux 6.12 drivers/firmware/efi/cper.c
    example: '{1}[Hardware Error]: event severity: fatal'
  - match:
      - 'missing IFLA_VF_INFO in netlink response'
      - 'Cannot set interface MAC{/vlanid|} to {word} for ifname {ipoib} vf'
    causes: {vf-config: 85, stack-mismatch: 8}
    says: libvirt treats an InfiniBand virtual function as an Ethernet one
    fix: Attach it as a plain PCI hostdev, and give it its GUIDs on the host.
    source: libvirt 11.3 src/util/virnetdev.c; the form with vlanid is older, and recalled
    example: 'error: internal error: missing IFLA_VF_INFO in netlink response'
  - match: 'mlx5_core: Failed setting eswitch to offloads'
    causes: {vf-config: 72, firmware-fault: 14, stack-mismatch: 8}
    says: The adapter did not enter switchdev mode
    why: Its virtual functions must be unbound first, and the port must run as Ethernet.
    source: 'Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/eswitch_offloads.c'
    example: 'Error: mlx5_core: Failed setting eswitch to offloads.'
  - match: 'device [15b3:{hex}] error status/mask'
    role: fact
    source: Linux 6.12 drivers/pci/pcie/aer.c
    example: 'mlx5_core 0000:41:00.0:   device [15b3:101b] error status/mask=00000040/00002000'
clues:
  - when: [tag = passthrough, '!pci.ethernet', '!devices', '!seen.program.mlx5-driver', '!seen.program.mlx4-driver']
    role: warning
    add: {pcie-acs-iommu: 1, not-rdma: 40}
    says: The IOMMU does not let a PCI device be passed through; nothing shows that it is an RDMA adapter
    source: QEMU and libvirt say the same of a GPU or a disk
    example: 'kvm: vfio 0000:01:00.0: group 1 is not viable'
    expect: pcie-acs-iommu
  - when: [status, iommu.faults = yes]
    add: {pcie-acs-iommu: 40}
    weigh: {pcie-acs-iommu: 3}
    says: The IOMMU logged faults while RDMA transfers failed
    source: recalled from public reports
    example: |
      DMAR: [DMA Read] Request device [3b:00.0] fault addr 38000000000 [fault reason 06] PTE Read access is not set
      Failed status 4: wr_id 0 syndrom 0x51
  - when: [tag = command-timeout, iommu.faults = yes]
    add: {pcie-acs-iommu: 40}
    weigh: {pcie-acs-iommu: 4}
    says: The IOMMU blocks the adapter's DMA, so its commands never complete
    next: 'dmesg | grep -E ''DMAR|AMD-Vi''; lspci -d 15b3:  # is the faulting device the adapter?'
    fix: Boot with iommu=pt, and update the BIOS and the adapter's firmware.
    source: recalled from public reports
    example: |
      DMAR: [DMA Read] Request device [04:00.1] fault addr ffff0000 [fault reason 02] Present bit in context entry is clear
      mlx4_core 0000:04:00.0: command 0x4 timed out (go bit not cleared)
    expect: pcie-acs-iommu
  - when: ['tag = adapter-failed|command-timeout|firmware-starting', seen.tag.off-the-bus]
    role: echo
    source: Linux 6.1 drivers/net/ethernet/mellanox/mlx5/core/health.c, whose checks all fail once registers read as all ones
    example: |
      mlx5_core 0000:41:00.0: AER: PCIe Bus Error: severity=Uncorrected (Fatal), type=Data Link Layer, (Receiver ID)
      mlx5_core 0000:41:00.0: print_health_info:425:(pid 0): synd 0xff: unrecognized error
    expect: pcie-degraded
  - when: [tag = slow-slot, 'message ~ x(?<lanes>\d+) link at .* x\k<lanes> link', rate >= 60]
    weigh: {pcie-degraded: 0.15}
    source: PCI Express; a slot of the previous generation at full width is often enough for the port
    example: 'mlx5_core 0000:3b:00.0: 126.016 Gb/s available PCIe bandwidth, limited by 8.0 GT/s PCIe x16 link at 0000:3a:00.0 (capable of 252.048 Gb/s with 16.0 GT/s PCIe x16 link)'
  - when: [tag = slow-slot, 'message ~ limited by Unknown']
    role: fact
    source: Linux 6.12 drivers/pci/pci.c; a virtual function or a guest cannot see the link
    example: 'mlx5_core 0000:00:05.0: 0.000 Gb/s available PCIe bandwidth, limited by Unknown x0 link at 0000:00:05.0 (capable of 126.016 Gb/s with 8.0 GT/s PCIe x16 link)'
    expect: ok
  - when: [tag = slow-slot, listed.pci, listed.devnodes]
    role: fact
    source: The host's own check compares the slot with the port's rate, which the log does not give
    example: |
      mlx5_core 0000:3b:00.0: 126.016 Gb/s available PCIe bandwidth, limited by 8.0 GT/s PCIe x16 link at 0000:3a:00.0 (capable of 252.048 Gb/s with 16.0 GT/s PCIe x16 link)
      $ lspci -d 15b3:
      3b:00.0 Infiniband controller: Mellanox Technologies MT28908 Family [ConnectX-6]
      $ ls /dev/infiniband
      issm0  rdma_cm  umad0  uverbs0
    expect: ok
  - when: [tag = apei, apei.fatal = yes]
    role: error
    says: A fatal PCIe error at the adapter stopped the host
    source: 'recalled from public reports'
    example: |
      {1}[Hardware Error]: event severity: fatal
      {1}[Hardware Error]:   vendor_id: 0x15b3, device_id: 0x101b
    expect: pcie-degraded
