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
      - failed to load nvidia-peermem module
      - nvidia-peermem module is not loaded
    role: warning
    causes: {gpu-direct: 82, stack-mismatch: 14}
    says: The GPU peer-memory module is not loaded
    next: modprobe nvidia-peermem; dmesg | tail
    source: gpu-driver-container nvidia-driver; cuFile's line is recalled from public reports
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
    source: recalled from public reports
    example: 01-03-2025 10:00:00:100 [pid=41 tid=41] ERROR  cufio-drv:716 nvidia-fs.ko driver not loaded

  - match:
      - GDS is not guaranteed to work functionally or in a performant way with iommu
      - Found ACS enabled for switch
    role: warning
    facts: {gpu: yes}
    causes: {pcie-acs-iommu: 78, gpu-direct: 15}
    says: gdscheck found ACS or the IOMMU on, which can block or slow DMA between the GPU and the adapter
    source: recalled from public reports
    example: Found ACS enabled for switch 0000:80:01.1

  - match:
      - '--Mellanox PeerDirect{_: +}: {Disabled|Enabled}'
      - '--rdma library{_: +}: {text}'
      - '--rdma devices{_: +}: {text}'
      - '--rdma_device_status{_: +}: {text}'
    role: fact
    facts: {gpu: yes}
    source: gdscheck -p, recalled from public reports; only some file systems need these
    example: '--rdma library        : Not Loaded (libcufile_rdma.so)'

  - match: 'Userspace RDMA{_: +}: Unsupported'
    role: fact
    source: gdscheck -p; only file systems in user space need it
    example: ' Userspace RDMA     : Unsupported'
