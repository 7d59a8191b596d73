program: libibverbs
signatures:
  - match: 'no userspace device-specific driver found'
    fields: {tag: no-provider}
    causes: {provider-missing: 80, stack-mismatch: 17}
    says: libibverbs has no provider library for this adapter
    why: The kernel offers the device, but no provider such as libmlx5 claimed it, so programs cannot see it.
    source: rdma-core 65 libibverbs/init.c
    example: 'libibverbs: Warning: no userspace device-specific driver found for /sys/class/infiniband_verbs/uverbs0'
  - match:
      - 'couldn''t open config directory'
      - 'cannot access {_:\W?}/etc/libibverbs.d'
    causes: {provider-missing: 88, stack-mismatch: 8}
    says: No libibverbs provider is installed
    why: Providers register in /etc/libibverbs.d, and that folder is missing, as in images that hold only the library.
    fields: {tag: no-provider}
    source: rdma-core 65 libibverbs/dynamic_driver.c
    example:
      - 'libibverbs: Warning: couldn''t open config directory ''/etc/libibverbs.d''.'
      - 'ls: cannot access ''/etc/libibverbs.d'': No such file or directory'
  - match: 'couldn''t load driver ''{_:(?:\S*/)?(?:lib)?}{driver:\w+}{_:[^\s'']*}''{*}cannot open shared object file'
    fields: {tag: provider-file}
    facts: {'unloadable.{driver}': yes}
    role: warning
    causes: {provider-missing: 50, stack-mismatch: 42}
    says: libibverbs cannot find the provider {driver}
    why: >-
      /etc/libibverbs.d lists a provider whose file is absent, or belongs to another release of libibverbs. It matters
      only if it is this adapter's.
    next: ls /etc/libibverbs.d /usr/lib*/libibverbs /usr/lib/*/libibverbs
    source: rdma-core 65 libibverbs/dynamic_driver.c
    example: 'libibverbs: Warning: couldn''t load driver ''mlx5'': libmlx5-rdmav2.so: cannot open shared object file: No such file or directory'
  - match:
      - 'Warning: couldn''t load driver ''{driver}'': {*}{symbol|version} {*}not {defined in file|found}'
      - 'Warning: couldn''t load driver ''{driver}'': {*}undefined symbol'
    causes: {stack-mismatch: 92, provider-missing: 5}
    says: The provider {driver} was built for another libibverbs
    why: Providers use private symbols, so they load only into the libibverbs of their own release.
    source: rdma-core 65 libibverbs/dynamic_driver.c
    example: 'libibverbs: Warning: couldn''t load driver ''mlx5'': /usr/lib64/libmlx5-rdmav2.so: symbol ibv_cmd_create_qp, version IBVERBS_1.1 not defined in file libibverbs.so.1'
  - match: 'couldn''t load driver ''{driver}'''
    role: warning
    causes: {provider-missing: 50, stack-mismatch: 42}
    says: libibverbs could not load the provider {driver}
    source: rdma-core 65 libibverbs/dynamic_driver.c
    example: 'libibverbs: Warning: couldn''t load driver ''mlx4'''
  - match:
      - 'does not support the kernel ABI of'
      - 'doesn''t match library version'
      - 'ABI version {int} of {word} is not supported'
      - 'Invalid kernel driver version detected'
    causes: {stack-mismatch: 94, provider-missing: 3}
    says: The RDMA library and the kernel driver speak different ABI versions
    why: >-
      The provider comes from another release than the kernel module, as when an image's rdma-core meets a vendor
      driver.
    source: rdma-core 65 libibverbs/init.c; 13 providers/mlx5/mlx5.c, providers/nes/nes_umain.c
    example:
      - 'libibverbs: Warning: Driver mlx5 does not support the kernel ABI of 1 (supports 4 to 4) for device /sys/class/infiniband/mlx5_0'
      - 'libibverbs: Fatal: kernel ABI version 6 doesn''t match library version 1.'
      - 'mlx4: Fatal: ABI version 1 of /sys/class/infiniband_verbs/uverbs0 is not supported'
      - 'libirdma: Invalid kernel driver version detected'
  - match: 'couldn''t read uverbs ABI version'
    causes: {driver-not-loaded: 85, device-not-exposed: 10}
    says: The kernel's verbs interface is not loaded
    why: >-
      /sys/class/infiniband_verbs is missing, so ib_uverbs is not loaded. On a host with no adapter this is only
      noise.
    next: modprobe ib_uverbs; ibv_devinfo
    source: libibverbs src/init.c (older releases)
    example: 'libibverbs: Fatal: couldn''t read uverbs ABI version'
  - match:
      - 'RLIMIT_MEMLOCK is {size} bytes'
      - 'This will severely limit memory registrations'
    causes: {memlock-limit: 96}
    says: The locked-memory limit is far too low for RDMA
    why: libibverbs prints this when the limit of the process itself is 32 KiB or less, whatever a login shell shows.
    source: rdma-core 65 libibverbs/init.c
    example:
      - 'libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes'
      - 'This will severely limit memory registrations'
  - match: 'fork()-safety requested but init failed'
    role: warning
    causes: {fork-unsafe: 70, stack-mismatch: 15}
    says: Fork protection was asked for and could not be turned on
    why: Memory was already registered, or madvise is not available.
    source: rdma-core 65 libibverbs/init.c
    example: 'libibverbs: Warning: fork()-safety requested but init failed'
  - match: 'couldn''t {read|stat} config file'
    role: warning
    causes: {provider-missing: 60, device-permission: 30}
    says: libibverbs cannot read a provider's file in /etc/libibverbs.d
    source: rdma-core 65 libibverbs/dynamic_driver.c
    example: 'libibverbs: Warning: couldn''t read config file /etc/libibverbs.d/mlx5.driver.'
  - match: 'couldn''t allocate device for'
    causes: {stack-mismatch: 60, resource-exhaustion: 20}
    says: A provider could not set up its device
    source: rdma-core 65 libibverbs/init.c
    example: 'libibverbs: Fatal: couldn''t allocate device for uverbs0'
  - match: 'Failed to get IB devices list: {Function not implemented|Unknown error 38}'
    fields: {call: get_device_list, errno: ENOSYS}
    causes: {driver-not-loaded: 80, device-not-exposed: 12, stack-mismatch: 5}
    says: The kernel's verbs interface is not loaded
    why: libibverbs found no /sys/class/infiniband_verbs, so ib_uverbs is not loaded or is hidden from this container.
    next: modprobe ib_uverbs; ibv_devinfo
    source: rdma-core 65 libibverbs/examples/asyncwatch.c
    example: 'Failed to get IB devices list: Function not implemented'
  - match: 'Failed to get IB devices list{: {errno}|}'
    fields: {call: get_device_list}
    source: rdma-core 65 libibverbs/examples/asyncwatch.c
    example: 'Failed to get IB devices list: Permission denied'
  - match:
      - 'No IB devices found'
      - '{_:\b}0 HCAs found'
      - 'No RDMA devices were detected'
      - 'No RDMA devices {found|detected|available}'
    fields: {tag: no-devices}
    causes: {driver-not-loaded: 38, provider-missing: 25, device-not-exposed: 22, stack-mismatch: 10}
    says: libibverbs sees no RDMA device
    why: >-
      A device is listed only if its RDMA driver and ib_uverbs are loaded, its node is in /dev/infiniband and a
      provider claims it.
    next: 'ls /sys/class/infiniband /dev/infiniband /etc/libibverbs.d  # the first that is empty names the missing layer'
    source: rdma-core 65 libibverbs/examples/devinfo.c, librdmacm/examples/common.c; the last form is recalled
    example:
      - 'No IB devices found'
      - 'ibv_devinfo: 0 HCAs found'
      - 'ERROR: No RDMA devices detected'
  - match:
      - 'IB device ''{device}'' wasn''t found'
      - 'IB device {device} not found'
    fields: {tag: no-such-device}
    causes: {wrong-device: 55, device-not-exposed: 15, provider-missing: 13, driver-not-loaded: 12}
    says: There is no RDMA device named {device}
    why: The name must be one that ibv_devices lists, not that of a network interface; udev may have renamed it.
    next: ibv_devices
    source: rdma-core libibverbs/examples/devinfo.c
    example:
      - 'IB device ''mlx5_0'' wasn''t found'
      - 'IB device mlx5_0 not found'
  - match:
      - '{^}Failed to open device{$}'
      - 'Couldn''t get context for {the device|{device}}'
    fields: {call: open_device, tag: no-context}
    causes: {stack-mismatch: 32, device-not-exposed: 25, device-permission: 20, firmware-fault: 10, memlock-limit: 8}
    says: The device is listed but cannot be opened
    why: >-
      Either the provider and the kernel driver disagree, or the node in /dev/infiniband is missing or closed to this
      user.
    next: strace -e trace=openat,ioctl,write ibv_devinfo 2>&1 | grep -A3 /dev/infiniband
    source: rdma-core 65 libibverbs/examples/devinfo.c
    example:
      - 'Failed to open device'
      - 'Couldn''t get context for the device'
  - match:
      - 'Failed to query device props'
      - 'Failed to query port {int} props'
    causes: {stack-mismatch: 50, firmware-fault: 30, kernel-regression: 15}
    says: The device opens but cannot be queried
    why: That takes a library that does not match the driver, or firmware that has stopped answering.
    source: rdma-core 65 libibverbs/examples/devinfo.c
    example:
      - 'Failed to query device props'
      - 'Failed to query port 1 props'
  - match: 'got completion with error:'
    role: echo
    causes: {verbs-misuse: 55, peer-died: 12, pcie-acs-iommu: 12, gpu-direct: 8}
    says: The adapter rejected a work request
    why: >-
      libmlx5 dumps the completion for errors other than flushes and timeouts, which mostly means a bad key, address
      or length.
    source: rdma-core 65 providers/mlx5/cq.c
    example: 'mlx5: node01: got completion with error:'
  - match: '{^}00000000 {_:[0-9a-f][0-9a-f][0-9a-f][0-9a-f]}{vendor_hex:[0-9a-f][0-9a-f]}{syndrome:(?:0[1246]|1[0-6]|22)} {_:[0-9a-f]+} {_:[0-9a-f]+}{$}'
    fields: {tag: cqe-dump}
    source: rdma-core 65 providers/mlx5/cq.c
    example: '00000000 00008813 100000d3 0001d2d2'
  - match: 'local QP operation err (QPN'
    fields: {status: LOC_QP_OP_ERR}
    source: rdma-core 65 providers/mlx4/cq.c
    example: 'mlx4: local QP operation err (QPN 00004a, WQE index 0, vendor syndrome 6b, opcode = 5e)'
  - match:
      - 'can not get local cpu set'
      - 'Timestamp available, but failed to mmap()'
    role: harmless
    says: libmlx5 could not set up an optional feature; transfers are not affected
    source: rdma-core 65 providers/mlx5/mlx5.c, providers/mlx4/mlx4.c
    example:
      - 'mlx5: Warning: can not get local cpu set: failed to open /sys/class/infiniband/mlx5_0/device/local_cpus'
      - 'mlx5: Warning: Timestamp available, but failed to mmap() hca core clock page.'
  - match: 'There is a mismatch between the kernel and the userspace libraries'
    causes: {stack-mismatch: 95}
    says: libmlx4 and the kernel driver come from different stacks
    why: An OFED library is running on the distribution's kernel modules.
    source: recalled from public reports
    example: 'mlx4: There is a mismatch between the kernel and the userspace libraries: Kernel does not support XRC. Exiting.'
  - match: 'BlueFlame available, but failed to mmap()'
    role: harmless
    says: libmlx4 could not map its low-latency doorbell page and works without it
    source: rdma-core 65 providers/mlx4/mlx4.c
    example: 'mlx4: Warning: BlueFlame available, but failed to mmap() BlueFlame page.'
  - match: 'Failed to allocate context for device'
    fields: {call: open_device}
    causes: {stack-mismatch: 55, resource-exhaustion: 15, device-not-exposed: 10, firmware-fault: 10}
    says: The provider could not create a device context
    why: The kernel driver refused the provider's request, most often because they come from different releases.
    source: rdma-core 65 providers/ocrdma/ocrdma_main.c
    example:
      - 'mlx5_0: Failed to allocate context for device'
      - 'bnxt_re: failed to allocate context for device'
  - match:
      - ibv_create_ah failed to query {port|sgid}
      - Neigh resolution process failed
      - 'resolver: Destination unrechable'
    causes: {ip-config: 60, gid-index: 35}
    says: The remote GID could not be resolved to a MAC address
    why: On RoCE the GID is an IP address, and it needs a route and an ARP answer from the chosen source GID.
    fields: {tag: neighbour}
    source: libibverbs 41mlnx1 src/verbs.c, src/neigh.c
    example:
      - 'libibverbs: ibv_create_ah failed to query port.'
      - 'libibverbs: Neigh resolution process failed'
      - 'libibverbs: resolver: Destination unrechable (type 7)'
  - match:
      - 'couldn''t read ABI version'
      - 'unable to open /dev/infiniband/ucm'
    role: warning
    causes: {driver-not-loaded: 65, device-permission: 15, stack-mismatch: 15}
    says: The old ib_ucm interface is not available
    why: Only programs that use libibcm need it, and kernels since 5.3 no longer have it.
    source: rdma-core 15 libibcm/cm.c; the second form is recalled
    example:
      - 'libibcm: couldn''t read ABI version'
      - 'libibcm: unable to open /dev/infiniband/ucm0'
  - match: '{^}n_gids_found=0{$}'
    causes: {device-not-exposed: 55, gid-index: 22, driver-not-loaded: 15}
    says: show_gids finds no GID on any port
    why: A RoCE port shows only the GIDs of interfaces in this network namespace.
    source: mlnx-tools sbin/show_gids
    example: 'n_gids_found=0'
  - match: 'gid_attrs/{types|ndevs}/{gid_index}: Invalid argument'
    fields: {tag: empty-gid, answers: yes}
    role: warning
    causes: {gid-index: 50, device-not-exposed: 30, not-rdma: 15}
    says: GID index {gid_index} is empty, or belongs to another network namespace
    why: Most slots of a GID table are empty, so this matters only for the index in use.
    source: Linux 6.1 drivers/infiniband/core/sysfs.c
    example: 'cat: /sys/class/infiniband/mlx5_2/ports/1/gid_attrs/types/3: Invalid argument'
  - match:
      - 'iw_cxgb4 driver is of older version than libcxgb4'
      - 'downlevel iw_cxgb4 driver'
    role: warning
    causes: {stack-mismatch: 92}
    says: The kernel driver is older than its library
    source: rdma-core providers/cxgb4/dev.c
    example: 'libcxgb4 warning - downlevel iw_cxgb4 driver. MA workaround disabled.'
  - match: 'ibv_exp_{word} invalid comp_mask !!!'
    causes: {middleware-bug: 62, stack-mismatch: 24, verbs-misuse: 10}
    says: The program passes an uninitialised mask to OFED's experimental verbs
    why: Newer MLNX_OFED checks the mask, and Open MPI's openib transport did not clear it before 3.0.4 and 3.1.4.
    fix: Upgrade the program, or rebuild it against the OFED that is installed.
    source: libibverbs 41mlnx1 include/infiniband/verbs_exp.h; Open MPI changelog of 3.0.4 and 3.1.4
    example: 'ibv_exp_query_device: invalid comp_mask !!! (comp_mask = 0x7fa1 valid_mask = 0x3)'
  - match: 'Failed to modify {recv|send} QP[{int}] to {state}'
    fields: {call: modify_qp}
    source: rdma-core libibverbs/examples/xsrq_pingpong.c, srq_pingpong.c
    example: 'Failed to modify recv QP[0] to RTR'
  - match: 'Couldn''t create {recv|send} QP[{int}] errno {errno}'
    fields: {call: create_qp}
    source: rdma-core libibverbs/examples/xsrq_pingpong.c
    example: 'Couldn''t create recv QP[0] errno 95'
  - match: ['Unable to query port info for port {port}', '{^}Failed to get port info{$}']
    fields: {call: query_port}
    source: rdma-core libibverbs/examples/ud_pingpong.c, xsrq_pingpong.c
    example: 'Unable to query port info for port 2'
  - match: ['Device doesn''t support dm allocation', '{^}Device memory is insufficient']
    causes: {transport-config: 60, verbs-misuse: 20, resource-exhaustion: 14}
    says: The adapter has no memory of its own to give, or too little
    source: rdma-core libibverbs/examples/rc_pingpong.c
    example: 'Device doesn''t support dm allocation'
  - match: '{^}Failed to open device: {errno}'
    fields: {call: open_device}
    source: perror after ibv_open_device, as in UCCL ep/src/rdma.cpp
    example: 'Failed to open device: Permission denied'
    expect: device-permission
  - match: '{^}Couldn''t create {|send |receive }completion channel'
    fields: {call: create_comp_channel}
    source: rdma-core libibverbs/examples/rc_pingpong.c; perftest src/perftest_resources.c
    example: Couldn't create completion channel

clues:
  - when: [tag = provider-file, 'driver ~ (cxgb|nes|ipath|mthca|i40iw|ocrdma|hfi1|qedr|bnxt|hns|pvrdma|siw|rxe|usnic|mana|erdma|irdma)', '!seen.tag.no-provider', '!seen.tag.no-devices']
    weigh: {stack-mismatch: 2}
    says: /etc/libibverbs.d lists {driver}, left over from another release of rdma-core
    why: Each stale entry prints one warning. They do no harm unless the adapter's own provider is among them.
    source: rdma-core 65 libibverbs/dynamic_driver.c
    example: 'libibverbs: Warning: couldn''t load driver ''libcxgb4-rdmav25.so'': libcxgb4-rdmav25.so: cannot open shared object file: No such file or directory'
  - when: [tag = provider-file, unloadable.vmw_pvrdma, '!unloadable.mlx5', '!seen.tag.no-provider', '!seen.tag.no-devices', '!nccl.sockets']
    role: harmless
    says: libibverbs misses the providers of other makers' adapters, and not that of NVIDIA's
    why: NVIDIA's OFED ships only its own, and the distribution's list of all stays in /etc/libibverbs.d. It matters only with such an adapter.
    source: rdma-core 65 libibverbs/dynamic_driver.c, which tries every provider that is configured
    example: |
      libibverbs: Warning: couldn't load driver 'libvmw_pvrdma-rdmav34.so': libvmw_pvrdma-rdmav34.so: cannot open shared object file
      libibverbs: Warning: couldn't load driver 'libmlx4-rdmav34.so': libmlx4-rdmav34.so: cannot open shared object file
    expect: ok
  - when: [tag = no-provider, 'message ~ config directory \S*/build/etc/']
    role: warning
    add: {provider-missing: 1, stack-mismatch: 50}
    says: A libibverbs from a build folder is in use, and that folder is gone
    why: A copy built in place finds its providers only there. Programs that load another libibverbs are not affected.
    next: ldd PROGRAM | grep libibverbs
    fix: Install rdma-core with its real prefix, or remove the copy.
    source: rdma-core 65 CMakeLists.txt (IN_PLACE)
    example: 'libibverbs: Warning: couldn''t open config directory ''/opt/src/rdma-core/build/etc/libibverbs.d''.'
  - when: [tag = no-devices, devices > 0]
    weigh: {provider-missing: 3, device-not-exposed: 2, stack-mismatch: 2, driver-not-loaded: 0.4}
    says: The kernel has the device, but libibverbs does not list it
    why: >-
      Tools that read sysfs see the adapter, so its driver is loaded; verbs also need the provider and the node in
      /dev/infiniband.
    source: rdma-core 65 libibverbs/init.c
    example: |
      CA 'mlx5_0'
      	CA type: MT4119
      	Number of ports: 1
      	Port 1:
      		State: Active
      		Physical state: LinkUp
      		Base lid: 4
      		SM lid: 1
      		Link layer: InfiniBand
      $ ibv_devinfo
      No IB devices found
  - when: [tag = no-devices, seen.tag.no-provider]
    weigh: {provider-missing: 10}
    role: echo
    source: rdma-core 65 libibverbs/init.c
    example: |
      libibverbs: Warning: no userspace device-specific driver found for /sys/class/infiniband_verbs/uverbs0
      No IB devices found
    expect: provider-missing
  - when: [tag = no-devices, seen.tag.provider-file]
    weigh: {stack-mismatch: 10, provider-missing: 4}
    says: libibverbs lists no device, since it cannot load its providers
    why: It looks for providers of its own release, and those installed are of another one, or absent.
    next: ls /etc/libibverbs.d /usr/lib*/libibverbs /usr/lib/*/libibverbs; ldd $(which ibv_devinfo)
    source: rdma-core 65 libibverbs/dynamic_driver.c
    example: |
      libibverbs: Warning: couldn't load driver 'libmlx5-rdmav25.so': libmlx5-rdmav25.so: cannot open shared object file: No such file or directory
      No IB devices found
    expect: stack-mismatch
  - when: [tag = provider-file, 'message ~ rdmav\d\d']
    weigh: {stack-mismatch: 1.8}
    source: rdma-core 65 libibverbs/dynamic_driver.c (the number is the provider ABI of the library)
    example: "libibverbs: Warning: couldn't load driver 'libmlx5-rdmav25.so': libmlx5-rdmav25.so: cannot open shared object file"
  - when: [tag = provider-file, test.passed.large]
    role: harmless
    says: The provider that libibverbs misses is not this adapter's, since the test ran
    source: rdma-core 65 libibverbs/dynamic_driver.c
    example: |
      libibverbs: Warning: couldn't load driver 'libefa-rdmav34.so': libefa-rdmav34.so: cannot open shared object file

      #bytes     #iterations    BW peak[MB/sec]    BW average[MB/sec]   MsgRate[Mpps]
      65536      5000             96.11              96.10  		   0.183000
    expect: ok
  - when: [tag = no-devices, devnode.uverbs0]
    weigh: {provider-missing: 3, stack-mismatch: 2, driver-not-loaded: 0.15, device-not-exposed: 0.3}
    says: The device node is there, but libibverbs has no provider that claims it
    source: rdma-core 65 libibverbs/init.c
    example: |
      No IB devices found
      $ ls /dev/infiniband
      rdma_cm  umad0  uverbs0
    expect: provider-missing
  - when: [tag = no-context, seen.tag.port-down]
    role: echo
    source: perftest src/write_bw.c (printed for any failure to choose a port)
    example: |
      Port number 1 state is Down
      Couldn't get context for the device
  - when: [tag = no-context, seen.tag.port-init]
    role: echo
    source: perftest src/write_bw.c (printed for any failure to choose a port)
    example: |
      Port number 1 state is Initializing
      Couldn't get context for the device
  - when: [tag = no-provider, ofed, '!container']
    weigh: {stack-mismatch: 5}
    says: The libibverbs in use is not the one that OFED's providers were built for
    why: OFED installs providers, so the distribution's or an application's own libibverbs has probably been loaded.
    next: ldd $(which ibv_devinfo) | grep ibverbs; ls /etc/libibverbs.d
    source: rdma-core 65 libibverbs/dynamic_driver.c
    example: |
      MLNX_OFED_LINUX-4.9-2.2.4.0:
      libibverbs: Warning: no userspace device-specific driver found for /sys/class/infiniband_verbs/uverbs0
    expect: stack-mismatch
  - when: [call = open_device, 'devnode.uverbs0 = 600|640|644|660', '!errno']
    weigh: {device-permission: 8}
    says: /dev/infiniband/uverbs0 has mode {devnode.uverbs0}, so not every user may open it
    source: Linux 6.1 drivers/infiniband/core/uverbs_main.c, which asks for 666
    example: |
      Failed to open device
      $ ls -l /dev/infiniband/
      crw------- 1 root root 231, 192 Mar  3 10:00 uverbs0
    expect: device-permission
  - when: ['message ~ RLIMIT_MEMLOCK is|severely limit memory', seen.tag.no-devices]
    role: warning
    source: rdma-core libibverbs/init.c, which prints it before it looks for devices
    example: |
      libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes.
      No IB devices found
    expect: driver-not-loaded
  - when: ['message ~ RLIMIT_MEMLOCK is|severely limit memory', seen.tag.no-context, 'devnode.uverbs0 = 600|640|644|660']
    role: warning
    source: rdma-core libibverbs/init.c
    example: |
      libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes.
      Failed to open device
      $ ls -l /dev/infiniband/
      crw-rw---- 1 root root 231, 192 Mar  3 10:00 uverbs0
    expect: device-permission
  - when: [tag = empty-gid, 'typed ~ \*|grep +-\w*r']
    role: fact
    source: Linux 6.1 drivers/infiniband/core/sysfs.c; reading a whole table meets its empty slots
    example: |
      # grep -r . /sys/class/infiniband/mlx5_0/ports/1/gid_attrs
      grep: /sys/class/infiniband/mlx5_0/ports/1/gid_attrs/ndevs/7: Invalid argument
    expect: ok
