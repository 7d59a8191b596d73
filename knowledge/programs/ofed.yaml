program: OFED
signatures:
  - match: '{_:\b}Loading {*}HCA driver{*}[{ |}FAILED'
    fields: {tag: openibd}
    causes: {stack-mismatch: 68, driver-not-loaded: 15, security-policy: 8, firmware-fault: 6}
    says: openibd could not load the adapter's driver
    why: Most often OFED was not built for the running kernel, or in-box modules are still loaded.
    next: dmesg | tail -30; uname -r; modinfo -F vermagic mlx5_core
    source: recalled from public reports
    example:
      - 'Loading Mellanox MLX5_IB HCA driver:                       [FAILED]'
      - 'Loading HCA driver and Access Layer:                       [FAILED]'
  - match:
      - 'Failed loading kernel module {module}'
      - 'Module {module} belong to {*}which is not a part of {ML|OFED}'
      - 'Avoid loading inbox module'
    causes: {stack-mismatch: 85, driver-not-loaded: 10}
    says: OFED's modules are not installed for the running kernel
    fix: Reinstall OFED with --add-kernel-support, or boot the kernel that it was built for.
    source: openibd's line about a foreign module as ansible-role-ofed quotes it; the others are recalled
    example:
      - 'Failed loading kernel module mlx5_ib'
      - 'Module mlx4_core belong to kernel-modules which is not a part of MLNX_OFED, skipping...'
      - 'Avoid loading inbox module: mlx5_ib'
  - match:
      - 'Unloading {HCA driver|ib_|mlx|rdma_}{*}[FAILED]'
      - 'Cannot unload the Infiniband driver stack'
    causes: {stack-mismatch: 50, not-rdma: 25, driver-not-loaded: 15}
    says: openibd cannot unload the running RDMA stack
    why: Storage modules or OpenSM still use it.
    source: recalled from public reports
    example:
      - 'Unloading HCA driver: [FAILED]'
      - 'Cannot unload the Infiniband driver stack due to the following issue(s)!'
  - match:
      - 'Loading HCA driver{*}[ OK ]'
      - 'Unloading HCA driver{*}[ OK ]'
    role: fact
    source: recalled from public reports
    example:
      - 'Loading HCA driver and Access Layer: [ OK ]'
      - 'Unloading HCA driver and Access Layer: [ OK ]'
  - match: 'Please run /usr/sbin/sysinfo-snapshot.py'
    role: echo
    causes: {stack-mismatch: 65, driver-not-loaded: 20}
    says: openibd failed to start
    source: recalled from public reports
    example: 'Please run /usr/sbin/sysinfo-snapshot.py to collect the debug information'
  - match:
      - 'The current MLNX_OFED_LINUX is intended for'
      - 'MLNX_OFED{_LINUX|} does not have drivers available for this kernel'
      - 'Current operation system is not supported'
      - 'coming with MLNX_OFED_LINUX are not compatible with kernel'
    role: fault
    causes: {stack-mismatch: 96}
    says: This OFED package is not for this system or kernel
    fix: Get the package for this distribution release, and install it with --add-kernel-support.
    source: recalled from public reports
    example:
      - 'Error: The current MLNX_OFED_LINUX is intended for rhel8.4'
      - 'The 4.18.0-425 kernel is installed, MLNX_OFED_LINUX does not have drivers available for this kernel'
      - 'Current operation system is not supported (ubuntu23.04)!'
  - match:
      - 'Failed to build {mlnx-ofa_kernel|mlnx-ofed-kernel|ofa_kernel|MLNX_OFED_LINUX|mlnx-en|compat-rdma|kernel-mft|mlnx-nvme|mlnx-nfsrdma}'
      - 'Failed to install {mlnx-ofa_kernel|mlnx-ofed-kernel|ofa_kernel|MLNX_OFED_LINUX|mlnx-en|compat-rdma|kernel-mft|mlnx-nvme|mlnx-nfsrdma}'
      - 'Consult /var/lib/dkms/{mlnx-ofed-kernel|mlnx-en|iser|isert|srp|mlnx-nvme|mlnx-nfsrdma|kernel-mft-dkms|nvidia-peer-memory|nv_peer_mem}'
      - 'error processing package {mlnx-ofed-kernel|mlnx-en|mlnx-nvme|mlnx-nfsrdma|iser|isert|srp|kernel-mft}-dkms'
      - 'Failed executing "MLNX_OFED_SRC'
    causes: {stack-mismatch: 92}
    says: OFED's modules do not build on this kernel
    why: The kernel is newer than this OFED release supports, or its headers are missing.
    source: recalled from public reports
    example:
      - 'Failed to build mlnx-ofa_kernel 5.8 RPM'
      - 'Failed to install mlnx-ofa_kernel 5.8 RPM'
      - 'Consult /var/lib/dkms/mlnx-ofed-kernel/5.8/build/make.log for more information.'
      - 'dpkg: error processing package mlnx-ofed-kernel-dkms (--configure):'
      - 'ERROR: Failed executing "MLNX_OFED_SRC-4.9-4.1.7.0/install.pl --kernel-only --build-only"'
  - match:
      - 'conflicts with file from package {libibverbs|rdma-core|libibumad|librdmacm|infiniband-diags|mlnx-ofa}'
      - 'which is also in package {libibverbs|rdma-core|ibverbs-|libibumad|librdmacm|libmlx}'
    causes: {stack-mismatch: 95}
    says: OFED's packages and the distribution's RDMA packages conflict
    source: recalled from public reports
    example:
      - 'file /usr/lib64/libibverbs.so.1 from install of libibverbs-41mlnx1 conflicts with file from package libibverbs'
      - 'dpkg: error processing archive: trying to overwrite ''/usr/lib/libmlx5.so.1'', which is also in package libibverbs'
  - match:
      - 'Failed to start {*}{openibd|Load RDMA modules|Initialize the iWARP/InfiniBand/RDMA stack}'
      - '{openibd|rdma|rdma-load-modules@rdma|rdma-load-modules@infiniband|rdma-load-modules@roce}.service: Failed with result'
      - '{openibd|rdma|rdma-load-modules@rdma|rdma-load-modules@infiniband|rdma-load-modules@roce}.service: Main process exited'
      - 'ExecStart=/etc/init.d/openibd {*}(code=exited, status={_:[1-9]}'
      - 'Job for {openibd|rdma}.service failed'
      - '{openibd|rdma}.service loaded failed'
    fields: {tag: openibd}
    causes: {stack-mismatch: 58, driver-not-loaded: 30, security-policy: 5}
    says: The service that loads the RDMA modules failed
    next: journalctl -b -u openibd -u 'rdma*'; dmesg | tail -30
    source: systemd 257 src/core/job.c, unit.c; rdma-core's units; openibd's is recalled
    example:
      - 'Failed to start openibd - configure Mellanox devices.'
      - 'openibd.service: Main process exited, code=exited, status=3/NOTIMPLEMENTED'
  - match:
      - 'Failed to start {*}{OpenSM|opensm.service|opensmd}'
      - 'opensm{d|}.service: {Failed with result|Main process exited}'
      - 'Job for opensm{d|}.service failed'
      - 'opensm{d|}.service loaded failed'
      - 'opensm{d|} {is stopped|is not running|dead but}'
    fields: {tag: opensm-service}
    causes: {sm-missing: 55, driver-not-loaded: 14, link-layer-mode: 12, sm-config: 12}
    says: OpenSM is not running on this host
    next: tail -30 /var/log/opensm.log; sminfo
    source: systemd 257 src/core/job.c, unit.c; Debian's opensm units; the init script's lines are recalled
    example:
      - 'Failed to start Starts the OpenSM InfiniBand fabric Subnet Manager.'
      - 'opensm.service: Failed with result ''exit-code''.'
      - 'opensm is stopped'
      - 'opensmd dead but subsys locked'
  - match:
      - 'Failed to start {*}{nv_peer_mem|nvidia-peermem}'
      - 'nv_peer_mem module is not loaded'
      - 'Failed to load nv_peer_mem{$}'
    causes: {gpu-direct: 60, stack-mismatch: 35}
    says: The GPU peer-memory module did not load
    source: nv_peer_memory's init script nv_peer_mem; systemd 257 src/core/job.c
    example:
      - 'Failed to start nv_peer_mem'
      - 'nv_peer_mem module is NOT loaded.'
      - 'starting... Failed to load nv_peer_mem'
  - match: 'the following required module is not loaded: {module:ib_core|nvidia}'
    causes: {driver-not-loaded: 55, gpu-direct: 25, stack-mismatch: 18}
    says: nv_peer_mem did not start, because {module} is not loaded
    fix: Load {module}, and start nv_peer_mem again.
    source: nv_peer_memory's init script nv_peer_mem
    example: 'Error: the following required module is not loaded: ib_core'
  - match:
      - 'Failed to start {*}InfiniBand Address Cache Manager'
      - 'ibacm.service: {Failed with result|Main process exited}'
    role: warning
    causes: {driver-not-loaded: 45, link-layer-mode: 25, stack-mismatch: 15}
    says: ibacm did not start
    why: It is an optional cache, and stops when it finds no InfiniBand port.
    source: systemd 257 src/core/job.c, unit.c; rdma-core ibacm/ibacm.service.in
    example:
      - 'Failed to start ibacm.service - InfiniBand Address Cache Manager'
      - 'ibacm.service: Failed with result ''exit-code''.'
  - match:
      - '{Started|Starting|Finished|Reached target|Stopped} {*}Load RDMA modules'
      - '{Started|Starting|Finished|Reached target|Stopped} {*}RDMA Node Description Daemon'
      - '{Started|Starting|Finished|Reached target|Stopped} {*}RDMA Hardware'
      - '{Started|Starting|Finished|Reached target|Stopped} {*}openibd - configure'
    role: fact
    source: systemd 257 src/core/job.c, unit.c; rdma-core's units; openibd's is recalled
    example:
      - 'Started Load RDMA modules from /etc/rdma/modules/rdma.conf.'
      - 'Started RDMA Node Description Daemon.'
      - 'Reached target RDMA Hardware.'
      - 'Started openibd - configure Mellanox devices.'
  - match:
      - 'Failed to update Firmware'
      - 'The firmware for this device is not distributed inside Mellanox driver'
    fields: {tag: firmware-kept}
    role: warning
    causes: {firmware-fault: 70}
    says: OFED's installer did not update the adapter's firmware
    why: Adapters sold under a server maker's name take that maker's firmware.
    source: recalled from public reports
    example:
      - 'Failed to update Firmware'
      - 'The firmware for this device is not distributed inside Mellanox driver'
  - match:
      - 'is required to build mlnx-ofa_kernel'
      - 'One or more required packages for installing {MLNX_OFED|OFED-internal}'
    causes: {stack-mismatch: 70, not-rdma: 15, provider-missing: 8}
    says: OFED's installer lacks the kernel's headers or another package that it builds with
    source: recalled from public reports
    example: 'Error: One or more required packages for installing MLNX_OFED_LINUX are missing.'
  - match:
      - '{Requires:|nothing provides} ksym({_:_*(?:ib|rdma|mlx[45])_}'
      - 'ksym({_:_*(?:ib|rdma|mlx[45])_}{*} is needed by kmod-'
      - 'Module {module:\b(?:mlx[45_]\w+|i[bw]_\w+|\w*rdma\w*|nvmet?-rdma|i40iw|bnxt_re|qedr|hfi1|siw|efa|ko2iblnd|beegfs)}.ko{_:\S*} from kernel {word} is not compatible with kernel'
    causes: {stack-mismatch: 94}
    says: A module's package was built for another kernel or RDMA stack
    fix: Take the build that matches this kernel and OFED, or rebuild it from source.
    source: rpm 4.18, for the second form; the others are recalled
    example:
      - 'Requires: ksym(ib_create_cq) = 0x1b05862a'
      - 'ksym(rdma_connect) = 0x2c1d44a1 is needed by kmod-lustre-client-2.12.6-1.el7.x86_64'
      - 'Module ib_core.ko from kernel 4.18.0-348.el8.x86_64 is not compatible with kernel 4.18.0-425.el8.x86_64 in symbols: kvfree_call_rcu'
  - match: '{mlnx-ofed-kernel|mlnx-ofa_kernel|/ofa_kernel/|compat-rdma}{_:\S*\.[ch]:\d+:\d+}: {fatal |}error:'
    causes: {stack-mismatch: 92}
    says: OFED's source does not compile against this kernel
    why: The kernel is newer than this OFED release supports.
    source: recalled from public reports
    example: '/var/lib/dkms/mlnx-ofed-kernel/4.9/build/include/linux/mm.h:15:21: error: conflicting types for ''kvzalloc'''
  - match: 'HCA driver is not loaded'
    fields: {tag: openibd}
    causes: {driver-not-loaded: 52, stack-mismatch: 40}
    says: OFED's driver is not loaded
    next: /etc/init.d/openibd restart; dmesg | tail -30
    source: 'recalled from public reports'
    example: '  HCA driver is not loaded'
  - match: 'Your kernel headers for kernel {word} cannot be found'
    facts: {dkms.headers: missing}
    role: fact
    source: DKMS dkms.in
    example: 'Error! Your kernel headers for kernel 5.15.0-91-generic cannot be found.'
  - match:
      - 'unsigned module loading is restricted'
      - 'Loading of {unsigned module|module with unavailable key} is rejected'
    facts: {modules.refused: unsigned}
    role: fact
    source: kernel_lockdown(7)
    example: 'Lockdown: modprobe: unsigned module loading is restricted; see man kernel_lockdown.7'
  - match: 'Failed command: {apt-get remove|rpm -e}'
    causes: {stack-mismatch: 85}
    says: OFED's installer could not remove the distribution's RDMA packages
    why: Other software depends on them, as Proxmox VE and Ceph do.
    fix: Keep the distribution's RDMA stack, or add OFED as a package repository.
    source: 'recalled from public reports'
    example: 'Failed command: apt-get remove -y libibverbs1 ibverbs-providers librdmacm1'
  - match: ['One or more packages depends on {MLNX_OFED|OFED}', 'should be removed before uninstalling MLNX_OFED']
    causes: {stack-mismatch: 84, not-rdma: 10}
    says: Installed packages were built against the RDMA libraries that OFED would replace
    fix: Remove them, install OFED, and then install builds of them that were made for it.
    source: recalled from public reports
    example: 'Error: One or more packages depends on MLNX_OFED_LINUX.'
  - match: '{Deprecated|Unmaintained} {Hardware|driver} is detected: {module:mlx4_\w+|ib_mthca|ib_qib|iw_cxgb\d|rdma_rxe|siw}'
    role: harmless
    says: The distribution will drop this driver in a later release; it still works
    source: Red Hat's kernel/rh_messages.c, recalled
    example: 'Warning: Unmaintained driver is detected: mlx4_core'
  - match: ['Unit {openibd|rdma|opensm|opensmd}.service {not found|could not be found|failed to load}', '/etc/init.d/openibd: {No such file|command not found|not found}']
    role: warning
    causes: {driver-not-loaded: 50, stack-mismatch: 22, sm-missing: 14, provider-missing: 10}
    fields: {tag: no-unit}
    says: That RDMA service is not installed
    why: openibd comes only with NVIDIA's OFED. Newer rdma-core has no rdma.service, and loads the modules through udev.
    next: lsmod | grep ib_uverbs; ibstat
    source: systemctl(1); rdma-core Documentation/udev.md
    example: 'Failed to restart openibd.service: Unit openibd.service not found.'
  - match: '/openibd.service; disabled'
    role: fact
    facts: {openibd: disabled}
    source: systemctl(1)
    example: '   Loaded: loaded (/usr/lib/systemd/system/openibd.service; disabled; vendor preset: disabled)'
  - match: 'packages are removed due to conflicts with'
    role: fact
    source: mlnxofedinstall prints it at each start
    example: 'Those packages are removed due to conflicts with MLNX_OFED_LINUX, do not reinstall them.'

clues:
  - when: [tag = openibd, dkms.headers = missing]
    weigh: {stack-mismatch: 4}
    says: OFED was not rebuilt for this kernel, whose headers are not installed
    fix: Install the running kernel's headers, and run dkms autoinstall.
    source: dkms(8)
    example: |
      HCA driver is not loaded
      Error! Your kernel headers for kernel 5.15.0-91-generic cannot be found.
    expect: stack-mismatch
  - when: [tag = openibd, modules.refused = unsigned]
    weigh: {driver-not-loaded: 2, security-policy: 2.5, stack-mismatch: 0.1}
    says: Secure Boot refuses OFED's modules
    why: Their signing key is not enrolled in this machine.
    fix: Enrol the vendor's or DKMS's key with mokutil, or turn Secure Boot off.
    source: kernel_lockdown(7)
    example: |
      Lockdown: modprobe: unsigned module loading is restricted; see man kernel_lockdown.7
      Loading HCA driver and Access Layer:                       [FAILED]
    expect: driver-not-loaded
  - when: [tag = opensm-service, sm.state = master, 'message ~ is stopped|not running']
    role: harmless
    says: OpenSM does not run here, and another host or a switch is the subnet manager
    source: sminfo(8)
    example: |
      opensm is stopped
      sminfo: sm lid 1 sm guid 0x2c90300000001, activity count 81123 priority 15 state 3 SMINFO_MASTER
    expect: ok
  - when: [tag = firmware-kept, ports.active > 0]
    role: harmless
    says: OFED's installer left the adapter's firmware as it was, and the port works
    source: 'recalled from public reports'
    example: |
      Failed to update Firmware.
      link mlx5_0/1 state ACTIVE physical_state LINK_UP
    expect: ok
  - when: [tag = no-unit, 'message ~ opensm']
    weigh: {sm-missing: 12}
    says: OpenSM's service is not installed under that name
    why: The distributions call it opensm, and NVIDIA's OFED opensmd.
    source: systemctl(1)
    example: 'Unit opensmd.service could not be found.'
    expect: sm-missing
  - when: [tag = no-unit, ports.active > 0]
    role: harmless
    says: That service is not installed, and the port works without it
    source: rdma-core Documentation/udev.md
    example: "Unit rdma.service could not be found.\nlink mlx5_0/1 state ACTIVE physical_state LINK_UP"
    expect: ok
checks:
  - when: [openibd = disabled, '!ports.active']
    cause: driver-not-loaded
    severity: info
    says: The service that loads OFED's modules does not start at boot
    fix: Run systemctl enable --now openibd.
    source: systemctl(1)
    example: '   Loaded: loaded (/usr/lib/systemd/system/openibd.service; disabled; vendor preset: disabled)'
