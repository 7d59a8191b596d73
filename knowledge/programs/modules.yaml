program: modprobe
signatures:
  - match:
      - '{module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)}: disagrees about version of symbol'
      - 'disagrees about version of symbol {symbol:_*(?:ib|rdma|mlx[45]|backport)_[a-z0-9_]*}'
    fields: {tag: symbol-mismatch}
    role: fault
    causes: {stack-mismatch: 97}
    says: A module was built against another RDMA stack than the one loaded
    why: >-
      In-box and OFED modules are mixed, or a module such as Lustre's was not rebuilt for this OFED. Old modules in
      the initramfs do the same.
    source: Linux 6.1 kernel/module/version.c
    example:
      - 'mlx5_ib: disagrees about version of symbol ib_register_device'
      - 'ko2iblnd: disagrees about version of symbol ib_create_cq'
  - match:
      - '{module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)}: Unknown symbol'
      - 'Unknown symbol {symbol:_*(?:ib|rdma|mlx[45]|backport)_[a-z0-9_]*}'
      - 'no symbol version for {symbol:_*(?:ib|rdma|mlx[45])_[a-z0-9_]*}'
      - 'needs unknown symbol {symbol:_*(?:ib|rdma|mlx[45])_[a-z0-9_]*}'
    fields: {tag: symbol-mismatch}
    causes: {stack-mismatch: 92, driver-not-loaded: 6}
    says: A module needs a symbol that the loaded RDMA stack does not have
    why: It was built for another kernel or another OFED.
    source: Linux 6.1 kernel/module/main.c; some forms recalled
    example:
      - 'mlx5_ib: Unknown symbol mlx5_core_create_qp (err -2)'
      - 'ko2iblnd: Unknown symbol rdma_resolve_addr'
      - 'ko2iblnd: no symbol version for ib_create_cq'
      - 'depmod: WARNING: /lib/modules/5.14.0/extra/ib_iser.ko needs unknown symbol ib_create_cq'
  - match:
      - '{nvidia_peermem|nv_peer_mem}: {Unknown symbol|disagrees about version of symbol} ib_{un|}register_peer_memory_client'
      - '{nvidia_peermem|nv_peer_mem}: {Unknown symbol|disagrees about version of symbol|no symbol version for} nvidia_p2p_'
    causes: {stack-mismatch: 58, gpu-direct: 40}
    says: The GPU peer-memory module does not match the RDMA stack or the GPU driver
    why: It must be built against both, and only OFED's ib_core has the peer-memory interface.
    fix: Install OFED first, then rebuild the GPU driver or nv_peer_mem.
    source: recalled from public reports
    example:
      - 'nvidia_peermem: Unknown symbol ib_unregister_peer_memory_client'
      - 'nvidia_peermem: Unknown symbol nvidia_p2p_get_pages'
  - match: 'could not insert ''{nvidia_peermem|nv_peer_mem}'': '
    causes: {gpu-direct: 52, stack-mismatch: 44}
    says: The GPU peer-memory module will not load
    why: It was built before OFED was installed, or against an ib_core without the peer-memory interface.
    next: ofed_info -s; dmesg | tail
    fix: Install OFED and then reinstall the GPU driver, or use DMA-BUF instead.
    source: recalled from public reports
    example: 'modprobe: ERROR: could not insert ''nvidia_peermem'': Invalid argument'
  - match:
      - 'Module nvidia-peermem not found'
      - 'Module nvidia_peermem not found'
      - 'Module nv_peer_mem not found'
    causes: {gpu-direct: 80, driver-not-loaded: 12, stack-mismatch: 6}
    says: The GPU peer-memory module is not installed for this kernel
    source: recalled from public reports
    example:
      - 'modprobe: FATAL: Module nvidia-peermem not found'
      - 'modprobe: FATAL: Module nvidia_peermem not found'
      - 'modprobe: FATAL: Module nv_peer_mem not found'
  - match:
      - 'could not insert ''{module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)}'': {Invalid argument|Unknown symbol|Exec format error|Invalid module format}'
      - 'could not insert ''{module:(?:ko2iblnd|rpcrdma|xprtrdma|svcrdma|nvmet?[_-]rdma|beegfs|rds_rdma|smc|ksmbd|isert_scst)}'': {Invalid argument|Unknown symbol|Exec format error|Invalid module format}'
      - 'Error inserting {module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)} ({*}): {Invalid argument|Unknown symbol|Invalid module format}'
      - 'Error inserting {module:(?:ko2iblnd|rpcrdma|xprtrdma|svcrdma|nvmet?[_-]rdma|beegfs|rds_rdma|smc|ksmbd|isert_scst)} ({*}): {Invalid argument|Unknown symbol|Invalid module format}'
      - 'Failed to insert {module |}''{module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)}'': {Invalid argument|Unknown symbol|Exec format error}'
      - 'Failed to insert {module |}''{module:(?:ko2iblnd|rpcrdma|xprtrdma|svcrdma|nvmet?[_-]rdma|beegfs|rds_rdma|smc|ksmbd|isert_scst)}'': {Invalid argument|Unknown symbol|Exec format error}'
    causes: {stack-mismatch: 88, module-option: 7}
    says: '{module} does not fit this kernel or the RDMA stack that is loaded'
    why: In-box modules do not load on top of OFED, nor OFED's on a kernel that they were not built for.
    next: dmesg | tail; modinfo -n {module} ib_core
    source: recalled from public reports
    example:
      - 'modprobe: ERROR: could not insert ''mlx5_ib'': Invalid argument'
      - 'modprobe: ERROR: could not insert ''ko2iblnd'': Invalid argument'
      - 'FATAL: Error inserting mlx5_ib (/lib/modules/2.6.32/updates/mlx5_ib.ko): Invalid argument'
      - 'FATAL: Error inserting ko2iblnd (/lib/modules/2.6.32/updates/ko2iblnd.ko): Invalid argument'
      - 'Failed to insert module ''mlx5_ib'': Invalid argument'
      - 'Failed to insert module ''ko2iblnd'': Invalid argument'
  - match:
      - 'could not insert ''{module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)}'': {Required key not available|Key was rejected by service|Operation not permitted}'
      - 'Failed to insert {module |}''{module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)}'': {Required key not available|Key was rejected by service}'
      - 'Request for unknown module key ''Mellanox'
    fields: {tag: module-key}
    causes: {security-policy: 55, driver-not-loaded: 35, stack-mismatch: 8}
    says: Secure Boot refuses the RDMA modules
    why: Their signing key is not enrolled in this machine.
    next: mokutil --sb-state
    fix: Enrol the vendor's or DKMS's key with mokutil, or turn Secure Boot off.
    source: recalled from public reports
    example:
      - 'modprobe: ERROR: could not insert ''mlx5_ib'': Required key not available'
      - 'Failed to insert module ''mlx5_ib'': Required key not available'
      - 'Request for unknown module key ''Mellanox Technologies signing key: 61feb074fc7292f958419386ffdd9d5ca999e403'' err -11'
  - match:
      - 'Module {module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)} not found'
      - 'Module {module:(?:ko2iblnd|rpcrdma|xprtrdma|svcrdma|nvmet?[_-]rdma|beegfs|rds_rdma|smc|ksmbd|isert_scst)} not found'
      - 'Failed to find module ''{module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)}'''
    causes: {driver-not-loaded: 62, stack-mismatch: 35}
    says: '{module} is not installed for this kernel'
    why: The kernel was updated without its extra modules or without rebuilding OFED.
    source: recalled from public reports
    example:
      - 'modprobe: FATAL: Module mlx5_ib not found in directory /lib/modules/5.15.0-1040-azure'
      - 'modprobe: FATAL: Module ko2iblnd not found in directory /lib/modules/5.15.0-1040-azure'
      - 'Failed to find module ''mlx5_ib'''
  - match: '{module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)}: unknown parameter'
    role: warning
    causes: {module-option: 92}
    says: '{module} was given a parameter that this version does not have'
    source: Linux 6.1 kernel/module/main.c
    example: 'mlx5_ib: unknown parameter ''log_num_mtt'' ignored'
  - match:
      - '{module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)}: version magic'
      - '{module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)}: exports duplicate symbol'
    role: fault
    causes: {stack-mismatch: 96}
    says: '{module} was built for another kernel or clashes with a loaded module'
    source: Linux 6.1 kernel/module/main.c
    example:
      - 'mlx5_ib: version magic ''5.4.0-42-generic SMP'' should be ''5.4.0-90-generic SMP'''
      - 'mlx5_ib: exports duplicate symbol ''5.4.0-42-generic SMP'' should be ''5.4.0-90-generic SMP'''
  - match:
      - '{module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)}: module verification failed'
      - '{module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)}: loading out-of-tree module taints kernel'
      - 'Compat-mlnx-ofed backport release'
    role: harmless
    says: OFED's modules are not part of the kernel, so it notes that they taint it; they still load
    source: Linux 6.1 kernel/module/main.c; some forms recalled
    example:
      - 'mlx5_ib: module verification failed: signature and/or required key missing - tainting kernel'
      - 'mlx5_ib: loading out-of-tree module taints kernel: signature and/or required key missing - tainting kernel'
      - 'Compat-mlnx-ofed backport release: 1a2b3c4'
  - match: 'Module {module:(?:mlx[45]_(?:ib|core)|mlx_compat|ib_[a-z0-9_]+|rdma_[a-z]+|iw_[a-z0-9]+|irdma|i40iw|bnxt_re|qedr|hfi1|rdmavt|siw|efa|erdma|ocrdma)} is in use'
    causes: {stack-mismatch: 55, driver-not-loaded: 15, not-rdma: 20}
    says: '{module} cannot be unloaded while other modules use it'
    why: In-box storage modules hold the old stack.
    fix: Unload the modules named, or rebuild the initramfs and reboot.
    source: recalled from public reports
    example: 'rmmod: ERROR: Module mlx5_ib is in use by: rpcrdma'
clues:
  - when: [tag = module-key, 'message ~ Request for unknown']
    role: warning
    says: Without Secure Boot this only taints the kernel
    source: recalled from public reports
    example: 'Request for unknown module key ''Mellanox Technologies signing key: 61feb0'' err -11'
