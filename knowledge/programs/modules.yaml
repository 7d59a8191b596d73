program: modprobe
signatures:
  - match:
      - '{rdma_module}: disagrees about version of symbol'
      - 'disagrees about version of symbol {symbol:_*(?:ib|rdma|mlx[45]|backport)_[a-z0-9_]*}'
    fields: {tag: symbol-mismatch}
    role: fault
    causes: {stack-mismatch: 97}
    says: A module was built against another RDMA stack than the one loaded
    why: >-
      In-box and OFED modules are mixed, or a module such as Lustre's was not rebuilt for this OFED. Old modules in
      the initramfs do the same.
    source: Linux 6.12 kernel/module/version.c
    example:
      - 'mlx5_ib: disagrees about version of symbol ib_register_device'
      - 'ko2iblnd: disagrees about version of symbol ib_create_cq'
  - match:
      - '{rdma_module}: Unknown symbol'
      - 'Unknown symbol {symbol:_*(?:ib|rdma|mlx[45]|backport)_[a-z0-9_]*}'
      - 'no symbol version for {symbol:_*(?:ib|rdma|mlx[45])_[a-z0-9_]*}'
      - '/{rdma_module}.ko{_:\S*} needs unknown symbol'
      - 'needs unknown symbol {symbol:_*(?:ib|rdma|mlx[45])_[a-z0-9_]*}'
    fields: {tag: symbol-mismatch}
    causes: {stack-mismatch: 92, driver-not-loaded: 6}
    says: A module needs a symbol that the loaded RDMA stack does not have
    why: It was built for another kernel or another OFED.
    source: Linux 6.12 kernel/module/main.c; kmod tools/depmod.c
    example:
      - 'mlx5_ib: Unknown symbol mlx5_core_create_qp (err -2)'
      - 'ko2iblnd: Unknown symbol rdma_resolve_addr'
      - 'ko2iblnd: no symbol version for ib_create_cq'
      - 'depmod: WARNING: /lib/modules/5.14.0/extra/ib_iser.ko needs unknown symbol ib_create_cq'
  - match:
      - '{module:\b\w+}: Unknown symbol {symbol:ib_(?:(?:un)?register_(?:client|device)|dealloc_device|dispatch_event|modify_qp|query_port|umem_release)|rdma_(?:resolve_(?:addr|route)|destroy_id|disconnect|bind_addr|listen)} (err {-2|0})'
      - '{module:rdma_rxe}: Unknown symbol {symbol:\w*udp_(?:tunnel|sock)\w*} (err {-2|0})'
    fields: {tag: dependency-missing}
    causes: {driver-not-loaded: 76, stack-mismatch: 22}
    says: A module that {module} depends on is not loaded
    why: Every release exports {symbol}, and no loaded module does. insmod loads no dependencies, nor does modprobe before depmod has run.
    next: modinfo -F depends {module}
    fix: Load those modules first, or install this one, run depmod and use modprobe.
    source: Linux 6.12 kernel/module/main.c, where -2 is a symbol that is absent and -22 one of another version
    example:
      - 'rdma_rxe: Unknown symbol udp_sock_create4 (err -2)'
      - 'siw: Unknown symbol ib_register_device (err 0)'
    expect: driver-not-loaded
  - match:
      - '{nvidia_peermem|nv_peer_mem}: {Unknown symbol|disagrees about version of symbol} ib_{un|}register_peer_memory_client'
      - '{nvidia_peermem|nv_peer_mem}: {Unknown symbol|disagrees about version of symbol|no symbol version for} nvidia_p2p_'
    causes: {stack-mismatch: 58, gpu-direct: 40}
    says: The GPU peer-memory module does not match the RDMA stack or the GPU driver
    why: It must be built against both, and only OFED's ib_core has the peer-memory interface.
    fix: Install OFED first, then rebuild the GPU driver or nv_peer_mem.
    source: Linux 6.12 kernel/module/main.c, version.c; open-gpu-kernel-modules kernel-open/nvidia-peermem
    example:
      - 'nvidia_peermem: Unknown symbol ib_unregister_peer_memory_client'
      - 'nvidia_peermem: Unknown symbol nvidia_p2p_get_pages'
  - match: 'could not insert ''{nvidia_peermem|nv_peer_mem}'': '
    causes: {gpu-direct: 52, stack-mismatch: 44}
    says: The GPU peer-memory module will not load
    why: It was built before OFED was installed, or against an ib_core without the peer-memory interface.
    next: ofed_info -s; dmesg | tail
    fix: Install OFED and then reinstall the GPU driver, or use DMA-BUF instead.
    source: kmod tools/modprobe.c
    example: 'modprobe: ERROR: could not insert ''nvidia_peermem'': Invalid argument'
  - match:
      - 'Module nvidia-peermem not found'
      - 'Module nvidia_peermem not found'
      - 'Module nv_peer_mem not found'
    causes: {gpu-direct: 80, driver-not-loaded: 12, stack-mismatch: 6}
    says: The GPU peer-memory module is not installed for this kernel
    source: kmod tools/modprobe.c
    example:
      - 'modprobe: FATAL: Module nvidia-peermem not found'
      - 'modprobe: FATAL: Module nvidia_peermem not found'
      - 'modprobe: FATAL: Module nv_peer_mem not found'
  - match:
      - 'could not insert ''{rdma_module}'': {Invalid argument|Unknown symbol|Exec format error|Invalid module format}'
      - 'could not insert module {_:\S*?}{rdma_module}.ko{_:\S*} {Invalid parameters|Unknown symbol|Invalid module format}'
      - 'Error inserting {rdma_module} ({*}): {Invalid argument|Unknown symbol|Invalid module format}'
      - 'error inserting ''{_:\S*?}{rdma_module}.ko'': -1 {Invalid parameters|Unknown symbol|Invalid module format}'
      - 'Failed to insert {module |}''{rdma_module}'': {Invalid argument|Unknown symbol|Exec format error}'
    fields: {tag: symbol-mismatch, answers: yes}
    causes: {stack-mismatch: 88, module-option: 7}
    says: '{module} does not fit this kernel or the RDMA stack that is loaded'
    why: In-box modules do not load on top of OFED, nor OFED's on a kernel that they were not built for.
    next: dmesg | tail; modinfo -n {module} ib_core
    source: kmod tools/modprobe.c, insmod.c; systemd 257 src/shared/module-util.c; the older tools are recalled
    example:
      - 'modprobe: ERROR: could not insert ''mlx5_ib'': Invalid argument'
      - 'modprobe: ERROR: could not insert ''ko2iblnd'': Invalid argument'
      - 'FATAL: Error inserting mlx5_ib (/lib/modules/2.6.32/updates/mlx5_ib.ko): Invalid argument'
      - 'FATAL: Error inserting ko2iblnd (/lib/modules/2.6.32/updates/ko2iblnd.ko): Invalid argument'
      - 'Failed to insert module ''mlx5_ib'': Invalid argument'
      - 'insmod: ERROR: could not insert module ./ib_core.ko: Invalid module format'
      - 'insmod: error inserting ''ib_core.ko'': -1 Invalid module format'
  - match:
      - 'could not insert ''{rdma_module}'': {Required key not available|Key was rejected by service|Operation not permitted}'
      - 'could not insert module {_:\S*?}{rdma_module}.ko{_:\S*} {Required key not available|Key was rejected by service}'
      - 'Failed to insert {module |}''{rdma_module}'': {Required key not available|Key was rejected by service}'
    fields: {tag: module-key, answers: yes}
    causes: {driver-not-loaded: 55, security-policy: 36, stack-mismatch: 6}
    says: Secure Boot refuses the RDMA modules
    why: Their signing key is not enrolled in this machine.
    next: mokutil --sb-state
    fix: Enrol the vendor's or DKMS's key with mokutil, or turn Secure Boot off.
    source: kmod tools/modprobe.c, insmod.c
    example:
      - 'modprobe: ERROR: could not insert ''mlx5_ib'': Required key not available'
      - 'Failed to insert module ''mlx5_ib'': Required key not available'
  - match:
      - 'Module {rdma_module} not found'
      - 'Module {module:lustre|lnet} not found in directory'
      - 'could not load module {_:\S*?}{module:\b(?:mlx[45_]\w+|i[bw]_\w+|\w*rdma\w*|nvmet?-rdma|i40iw|bnxt_re|qedr|hfi1|siw|efa|ko2iblnd|beegfs)}.ko'
      - 'Failed to find module ''{rdma_module}'''
    fields: {tag: module-absent}
    causes: {driver-not-loaded: 62, stack-mismatch: 35}
    says: '{module} is not installed for this kernel'
    why: The kernel was updated without its extra modules or without rebuilding OFED.
    source: kmod tools/modprobe.c; systemd 257 src/shared/module-util.c
    example:
      - 'modprobe: FATAL: Module mlx5_ib not found in directory /lib/modules/5.15.0-1040-azure'
      - 'modprobe: FATAL: Module ko2iblnd not found in directory /lib/modules/5.15.0-1040-azure'
      - 'Failed to find module ''mlx5_ib'''
  - match:
      - '{rdma_module}: unknown parameter ''{parameter}'' ignored'
    role: harmless
    says: '{module} has no parameter {parameter}, and loads without it'
    source: Linux 6.12 kernel/module/main.c
    example:
      - 'mlx4_core: unknown parameter ''log_num_mtt'' ignored'
  - match:
      - '{rdma_module}: version magic'
      - '{rdma_module}: exports duplicate symbol'
    role: fault
    causes: {stack-mismatch: 96}
    says: '{module} was built for another kernel or clashes with a loaded module'
    source: Linux 6.12 kernel/module/main.c
    example:
      - 'mlx5_ib: version magic ''5.4.0-42-generic SMP'' should be ''5.4.0-90-generic SMP'''
      - 'mlx5_ib: exports duplicate symbol mlx5_ib_dev_ops (owned by kernel)'
  - match:
      - '{rdma_module}: module verification failed'
      - '{rdma_module}: loading out-of-tree module taints kernel'
      - 'Compat-mlnx-ofed backport release'
      - 'Request for unknown module key ''Mellanox'
    role: harmless
    says: OFED's modules are not part of the kernel, so it notes that they taint it; they still load
    source: >-
      Linux 7.1 kernel/module/main.c; OFED's backport line as Imbue's cluster-health lists it; the last form is recalled
    example:
      - 'mlx5_ib: module verification failed: signature and/or required key missing - tainting kernel'
      - 'mlx5_ib: loading out-of-tree module taints kernel.'
      - 'Compat-mlnx-ofed backport release: 1a2b3c4'
  - match: 'Module {rdma_module} is in use'
    causes: {stack-mismatch: 50, not-rdma: 25, driver-not-loaded: 15}
    says: '{module} cannot be unloaded while other modules use it'
    why: In-box storage modules hold the old stack.
    fix: Unload the modules named, or rebuild the initramfs and reboot.
    source: kmod tools/modprobe.c, rmmod.c
    example:
      - 'rmmod: ERROR: Module rdma_cm is in use by: rpcrdma'
  - match:
      - '{rdma_module}: Unknown parameter `'
      - '{rdma_module}: {word} invalid for parameter'
    causes: {module-option: 92}
    says: '{module} did not load because of a parameter'
    next: grep -r {module} /etc/modprobe.d; modinfo -p {module}
    source: Linux 6.12 kernel/params.c
    example:
      - "mlx4_core: Unknown parameter `port_type_array'"
      - "mlx4_core: `4,4,x' invalid for parameter `num_vfs'"
  - match: '{rdma_module} dummy kernel module'
    facts: {module.stub: yes, stub.name: '{module}'}
    role: fact
    source: MLNX_OFED 4.9 drivers/infiniband/ulp/srp/ib_srp_dummy.c
    example: 'description:    rpcrdma dummy kernel module'
  - match: 'failed to validate module [{rdma_module}] BTF'
    causes: {stack-mismatch: 90}
    says: '{module} comes from another build of the kernel than the one running'
    fix: Reboot into the kernel that is installed, or rebuild the module.
    source: Linux 6.12 kernel/bpf/btf.c
    example: 'failed to validate module [ib_core] BTF: -22'
  - match: '"{symbol:_*(?:ib|rdma|mlx[45])_[a-z0-9_]*}" [{_:\S*}.ko] undefined!'
    causes: {stack-mismatch: 90}
    says: A module was built against an RDMA stack that lacks {symbol}
    fix: Build it with the headers and Module.symvers of the stack in use; OFED's are in /usr/src/ofa_kernel.
    source: Linux 7.1 scripts/mod/modpost.c
    example: 'ERROR: modpost: "ib_register_peer_memory_client" [/var/lib/dkms/nv_peer_mem/1.1/build/nv_peer_mem.ko] undefined!'
  - match: 'could not insert ''{rdma_module}'': {No such device|Cannot allocate memory|Input/output error|No such file}'
    role: echo
    causes: {driver-not-loaded: 38, stack-mismatch: 24, module-option: 18, firmware-fault: 12}
    says: '{module} gave up while it started'
    next: dmesg | tail; grep -r {module} /etc/modprobe.d
    source: kmod tools/modprobe.c
    example: 'modprobe: ERROR: could not insert ''ib_qib'': No such device'
  - match:
      - 'could not insert module {_:\S*?}{rdma_module}.ko{_:\S*} File exists'
      - 'Module {rdma_module} is {not currently loaded|builtin}'
    role: harmless
    says: There was nothing to do for {module}
    source: kmod tools/insmod.c, rmmod.c
    example: ['insmod: ERROR: could not insert module siw.ko: File exists', 'rmmod: ERROR: Module ib_isert is not currently loaded']
  - match:
      - 'blacklist {mlx4_core|mlx4_ib|mlx5_core|mlx5_ib|ib_core|ib_uverbs|ib_umad|ib_ipoib|rdma_ucm|hfi1|irdma|bnxt_re}'
      - 'blacklist={mlx4_core|mlx4_ib|mlx5_core|mlx5_ib|ib_core}'
      - 'Module {module:mlx[45]_\w+|ib_\w+|rdma_\w+} is blacklisted'
    facts: {modules.blacklisted: yes}
    role: fact
    source: modprobe.d(5); Linux 6.12 kernel/module/main.c
    example: ['/etc/modprobe.d/blacklist.conf:blacklist mlx5_ib', 'Module mlx5_core is blacklisted']
  - match: '{^}{package:mlnx-ofed-kernel|mlnx-ofa_kernel|mlnx-en}{_:[/,] ?[\w.-]+}: added{$}'
    role: warning
    causes: {stack-mismatch: 66, driver-not-loaded: 30}
    says: DKMS has the source of {package}, and has built it for no kernel
    next: dkms autoinstall
    source: DKMS dkms.in
    example: 'mlnx-ofed-kernel/5.8: added'
  - match:
      - '{_:\b(?:siw|rxe|irdma|efa|krping|bnxt_re|ib_verbs)\w*\.[ch]:\d+:\d+}: error: {implicit declaration|too few arguments|too many arguments|initialization |assignment |conflicting types}'
      - 'error: {_:\W*(?:const )?}struct {ib_|rdma_cm_|iw_cm_}{word} has no member named'
      - 'error: {too few|too many} arguments to function {_:\W+ib_}'
      - 'implicit declaration of function {_:\W+}{_:ib_[a-z]}'
      - 'fatal error: {rdma/ib_|rdma/peer_mem|linux/compat-2.6}{_:\S*} No such file'
    causes: {stack-mismatch: 90}
    says: This module's source was written for another kernel's RDMA interface
    fix: Take the branch that matches the kernel or OFED in use, or the module that comes with it.
    source: the messages of GCC
    example:
      - "main.c:412:19: error: 'struct ib_device' has no member named 'query_device'"
      - "rxe_mr.c:170:9: error: too many arguments to function 'ib_umem_get'"
    expect: stack-mismatch
  - match:
      - '{mlnx-ofed-kernel|mlnx-ofa_kernel}{_:[/,] ?[\w.-]+}, {release:\d[\w.+-]+}, {word} installed'
      - '/lib/modules/{release:[\w.+-]+}/{_:(?:updates|extra|weak-updates)/(?:\S*/)?}{ib_core|mlx5_core}.ko{_:[.a-z]*}{$}'
    facts: {'ofed.built.{release}': yes, ofed.core: yes}
    role: fact
    source: DKMS dkms.in; kmod tools/modinfo.c
    example:
      - 'mlnx-ofed-kernel/5.8, 5.15.0-91-generic, x86_64: installed'
      - 'filename:       /lib/modules/5.15.0-91-generic/updates/dkms/ib_core.ko'
  - match: '/kernel/{drivers/nvme/|drivers/infiniband/|net/sunrpc/xprtrdma}{_:\S*/}{module:nvmet?-rdma|rpcrdma|ib_\w+|rdma_\w+|siw|mlx[45]_ib|irdma|bnxt_re}.ko{_:[.a-z]*}{$}'
    facts: {inbox.module: '{module}'}
    role: fact
    source: kmod tools/modinfo.c
    example: 'filename:       /lib/modules/5.15.0-91-generic/kernel/drivers/nvme/host/nvme-rdma.ko'
  - match: 'mlnx-of{word} {*}installed {(WARNING! Diff between built|(Differences between built}'
    role: warning
    causes: {stack-mismatch: 78, driver-not-loaded: 12}
    says: The installed modules are not the ones that DKMS built for OFED
    fix: Run dkms install --force for that package, and rebuild the initramfs.
    source: DKMS dkms.in
    example: 'mlnx-ofed-kernel, 5.4, 5.4.0-90-generic, x86_64: installed (WARNING! Diff between built and installed module!)'
  - match: 'CONFIG_{option:INFINIBAND(?:_USER_(?:ACCESS|MAD)|_IPOIB|_ADDR_TRANS)?|RDMA_(?:RXE|SIW)|MLX[45]_INFINIBAND|NVME_(?:TARGET_)?RDMA|SUNRPC_XPRT_RDMA} is not set'
    facts: {config.unset: 'CONFIG_{option}'}
    role: fact
    source: Linux 6.1 drivers/infiniband/Kconfig
    example: '# CONFIG_RDMA_RXE is not set'
  - match: 'CONFIG_INFINIBAND{_:\w*(?:=[my]| is not set)}'
    fallback: yes
    role: fact
    source: Linux 6.1 drivers/infiniband/Kconfig
    example: 'CONFIG_INFINIBAND_USER_ACCESS=m'
  - match: ['/build: No such file or directory. Stop', 'Bad return status for module build on kernel']
    role: fact
    facts: {module.build: failed}
    source: GNU make 4.3; DKMS dkms.in
    example: 'Error! Bad return status for module build on kernel: 5.4.0-90-generic (x86_64)'
  - match: '{module:\b(?:lnet|libcfs|lustre|ptlrpc|obdclass|mmfs\w*|nvme\w*|rds|smc|ksmbd|knem|xpmem|gdrdrv)}: disagrees about version of symbol'
    fallback: yes
    fields: {tag: symbol-mismatch}
    causes: {stack-mismatch: 75, not-rdma: 20}
    says: '{module} was built against other modules than those loaded'
    why: It was not rebuilt for this kernel or OFED, or its parts come from different releases.
    next: modinfo -F vermagic {module}; uname -r
    source: Linux 6.12 kernel/module/version.c
    example: 'lnet: disagrees about version of symbol libcfs_debug_msg'
clues:
  - when: [tag = module-key, 'message ~ not permitted']
    weigh: {driver-not-loaded: 1}
    says: The kernel refused to load {module}
    why: It does so under Secure Boot if the signing key is not enrolled, and for anyone but root outside a container.
    source: init_module(2); Linux 6.12 kernel/module/signing.c
    example: "modprobe: ERROR: could not insert 'ib_umad': Operation not permitted"
    expect: driver-not-loaded
  - when: [tag = openibd, seen.tag.module-key]
    role: echo
    source: recalled from public reports
    example: |
      Loading HCA driver and Access Layer: [FAILED]
      modprobe: ERROR: could not insert 'mlx5_core': Key was rejected by service
    expect: driver-not-loaded
  - when: ['leading = driver-not-loaded', module.stub = yes]
    add: {stack-mismatch: 30}
    weigh: {stack-mismatch: 6}
    says: OFED has replaced the module with a stub that does nothing
    fix: Install OFED's own build of it (--with-nfsrdma, --with-nvmf), or use the distribution's RDMA stack.
    source: MLNX_OFED 4.9 drivers/infiniband, whose stubs call themselves dummy modules; rpcrdma's is recalled
    example: |
      description:    rpcrdma dummy kernel module
      rpc.nfsd: Unable to request RDMA services: Protocol not supported
    expect: stack-mismatch
  - when: [leading = driver-not-loaded, seen.tag.symbol-mismatch, '!seen.tag.dependency-missing']
    add: {stack-mismatch: 30}
    weigh: {stack-mismatch: 10}
    source: modprobe(8)
    example: |
      Failed to open /dev/nvme-fabrics: No such file or directory
      modprobe: ERROR: could not insert 'nvme_rdma': Invalid argument
    expect: stack-mismatch
  - when: [tag = module-absent, 'message ~ Failed to find module', 'module ~ rdma$|iser|srp', '!nfs.rdma']
    role: harmless
    says: A list of modules to load at boot names {module}, which only its own storage protocol needs
    source: rdma-core kernel-boot/modules/rdma.conf
    example: "systemd-modules-load[811]: Failed to find module 'xprtrdma'"
    expect: ok
  - when: [tag = symbol-mismatch, seen.tag.dependency-missing, 'message ~ Unknown symbol(?!.*err -22)']
    add: {driver-not-loaded: 250}
    source: Linux 6.12 kernel/module/main.c, which lists every symbol of the missing module
    example: |
      rdma_rxe: Unknown symbol ib_device_put (err -2)
      rdma_rxe: Unknown symbol ib_dealloc_device (err -2)
    expect: driver-not-loaded
  - when: [tag = symbol-mismatch, 'message ~ ^insmod.*Unknown symbol']
    add: {driver-not-loaded: 75}
    source: insmod(8), which loads no dependencies
    example: 'insmod: ERROR: could not insert module siw.ko: Unknown symbol in module'
  - when: [tag = module-key, prompt = user, 'message ~ not permitted', 'typed ~ ^modprobe']
    add: {device-permission: 400}
    says: Only root may load a module
    next: id
    fix: Run the command with sudo.
    source: init_module(2)
    example: "$ modprobe ib_umad\nmodprobe: ERROR: could not insert 'ib_umad': Operation not permitted"
    expect: device-permission
  - when: [leading = driver-not-loaded, modules.blacklisted]
    weigh: {driver-not-loaded: 3}
    source: modprobe.d(5)
    example: "blacklist ib_ipoib\nCannot find device \"ib0\""
    expect: driver-not-loaded
  - when: [tag = symbol-mismatch, 'typed ~ ^(modprobe|insmod) .* \w+=', 'message ~ Invalid (argument|parameters)']
    weigh: {module-option: 18}
    says: '{module} may have refused one of these parameters'
    source: Linux 6.12 kernel/params.c
    example: "# modprobe mlx4_core num_vfs=x\nmodprobe: ERROR: could not insert 'mlx4_core': Invalid argument"
    expect: module-option
checks:
  - when: [stub.name]
    cause: stack-mismatch
    severity: info
    says: OFED has replaced {stub.name} with a stub that does nothing
    fix: If it is needed, install OFED's own build of it (--with-nfsrdma, --with-nvmf), or use the distribution's RDMA stack.
    source: MLNX_OFED 4.9 drivers/infiniband/ulp/srp/ib_srp_dummy.c
    example: 'description:    ib_iser dummy kernel module'
  - when: [modules.blacklisted, '!ports.active']
    cause: driver-not-loaded
    severity: info
    says: An RDMA module is blacklisted, so it does not load by itself
    next: grep -r blacklist /etc/modprobe.d /proc/cmdline
    fix: Unless openibd or a driver container loads it, remove the entry and rebuild the initramfs.
    source: modprobe.d(5)
    example: 'blacklist mlx5_ib'
  - when: [ofed.core, inbox.module != ib_core|mlx5_ib]
    cause: stack-mismatch
    severity: info
    says: The RDMA core is OFED's and {inbox.module} is the kernel's own, and such a pair does not load together
    fix: Install OFED's build of that module, or remove OFED.
    source: Linux 6.12 kernel/module/version.c
    example: |
      /lib/modules/5.15.0-91-generic/updates/dkms/ib_core.ko
      /lib/modules/5.15.0-91-generic/kernel/drivers/nvme/host/nvme-rdma.ko
  - when: [config.unset, '!ports.active']
    cause: driver-not-loaded
    severity: info
    says: This kernel was built without {config.unset}
    fix: If that module is needed, use a kernel that has it.
    source: Linux 6.1 drivers/infiniband/Kconfig
    example: '# CONFIG_INFINIBAND is not set'
  - when: [module.build = failed]
    cause: stack-mismatch
    severity: info
    says: A kernel module did not build, for want of this kernel's headers or because it does not support this kernel
    next: ls /lib/modules/$(uname -r)/build/
    source: DKMS dkms.in
    example: 'make[1]: *** /lib/modules/4.15.0-20-generic/build: No such file or directory.  Stop.'
