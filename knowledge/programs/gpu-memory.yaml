# The kernel modules that let an adapter reach GPU memory: nv_peer_mem, nvidia-peermem and GPUDirect Storage's nvidia-fs.
program: GPU memory drivers

signatures:
  - match:
      - nv_dma_map -- {assumption of 64KB pages failed|unexpected number of page table entries|invalid pci_dev}
      - error, incompatible dma mapping version
    causes: {gpu-direct: 58, stack-mismatch: 38}
    says: The peer-memory module and the GPU driver disagree on how GPU memory is mapped
    fix: Use the nvidia-peermem that comes with the GPU driver, or rebuild nv_peer_mem against it.
    source: nv_peer_memory nv_peer_mem.c
    example: nv_mem nv_dma_map:262 nv_dma_map -- assumption of 64KB pages failed size_id=0

  - match: -E- Cannot locate nvidia modules
    causes: {gpu-direct: 62, stack-mismatch: 22, driver-not-loaded: 12}
    says: nv_peer_mem cannot be built, as the GPU driver is not installed for this kernel
    fix: Install the GPU driver first. Since release 470 it brings nvidia-peermem, which replaces nv_peer_mem.
    source: nv_peer_memory create_nv.symvers.sh
    example: -E- Cannot locate nvidia modules!

  - match:
      - Error ret {word} invoking nvidia_p2p_get_pages
      - Unable to obtain dma_mapping for
      - nvfs dma mapping error for sg entry
    role: warning
    causes: {gpu-direct: 70, pcie-acs-iommu: 22}
    says: GPUDirect Storage cannot map GPU memory for the device
    next: gdscheck -p; nvidia-smi -q | grep -A3 BAR1
    source: gds-nvidia-fs src/nvfs-core.c, src/nvfs-dma.c
    example: nvidia-fs:nvfs_pin_gpu_pages:1330 Error ret -12 invoking nvidia_p2p_get_pages

  - match:
      - nvidia_peermem.ko is not loaded
      - nvidia_peermem module not loaded, please install
      - GDS userspace RDMA cannot be supported without nvidia_peermem
      - failed to load nvidia-peermem module
      - nvidia-peermem module is not loaded
    role: warning
    causes: {gpu-direct: 82, stack-mismatch: 14}
    says: The GPU peer-memory module is not loaded
    next: modprobe nvidia-peermem; dmesg | tail
    source: gpu-driver-container nvidia-driver; cuFile 1.17 libcufile.so, gdscheck
    example:
      - failed to load nvidia-peermem module
      - 01-03-2025 10:00:00:100 [pid=41 tid=41] ERROR  cufio-rdma:190 nvidia_peermem.ko is not loaded. Disabling UserSpace RDMA access.

  - match:
      - nvidia-fs.ko driver not loaded
      - could not insert 'nvidia_fs'
    role: warning
    causes: {gpu-direct: 55, driver-not-loaded: 25, stack-mismatch: 18}
    says: GPUDirect Storage's module is not loaded, so cuFile copies through the host
    next: modprobe nvidia-fs; dmesg | tail; gdscheck -p
    source: cuFile 1.17 libcufile.so; kmod tools/modprobe.c
    example: 01-03-2025 10:00:00:100 [pid=41 tid=41] ERROR  cufio-drv:716 nvidia-fs.ko driver not loaded

  - match:
      - No valid ip addresses specified for RDMA devices
      - Failed opening rdma device for {addr|interface}
      - Failed to bind to an RDMA device, exiting
    role: warning
    facts: {gpu: yes}
    causes: {ip-config: 52, transport-config: 28, device-not-exposed: 14}
    says: cuFile finds no RDMA device at the addresses in rdma_dev_addr_list
    fix: List this host's own RDMA addresses there, in /etc/cufile.json.
    source: cuFile 1.17 libcufile.so, libcufile_rdma.so
    example: No valid ip addresses specified for RDMA devices. Disabling GDS userspace RDMA access

  - match: unable to load libcufile_rdma.so{|.1}, userspace RDMA capability disabled
    role: warning
    facts: {gpu: yes}
    causes: {provider-missing: 72, stack-mismatch: 16}
    says: cuFile could not load its RDMA library
    why: That matters only on a file system for which cuFile does the RDMA itself.
    source: cuFile 1.17 libcufile.so
    example: unable to load libcufile_rdma.so.1, userspace RDMA capability disabled

  - match: 'RDMA registration failed pd:{*}errno:{errno}'
    fields: {call: reg_mr}
    facts: {gpu: yes}
    source: cuFile 1.17 libcufile_rdma.so
    example: 'RDMA registration failed pd:0x55d0 addr:0x7f1000000000 offset:0 length:1048576 access_flags:0x7 errno:Bad address'
    expect: gpu-direct

  - match:
      - GDS is not guaranteed to work functionally or in a performant way with iommu
      - Found ACS enabled for switch
    role: warning
    facts: {gpu: yes}
    causes: {pcie-acs-iommu: 78, gpu-direct: 15}
    says: gdscheck found ACS or the IOMMU on, which can block or slow DMA between the GPU and the adapter
    source: cuFile 1.17 libcufile.so, which words gdscheck's report
    example: Found ACS enabled for switch 0000:80:01.1

  - match:
      - '--Mellanox PeerDirect{_: +}: {Disabled|Enabled}'
      - '--rdma library{_: +}: {text}'
      - '--rdma devices{_: +}: {text}'
      - '--rdma_device_status{_: +}: {text}'
    role: fact
    facts: {gpu: yes}
    source: cuFile 1.17 libcufile.so, which words gdscheck's report; only some file systems need these
    example: '--rdma library        : Not Loaded (libcufile_rdma.so)'

  - match: 'Userspace RDMA{_: +}: Unsupported'
    role: fact
    source: gdscheck -p; only file systems in user space need it
    example: ' Userspace RDMA     : Unsupported'
