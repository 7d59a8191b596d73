# Finding, opening and querying a device, for verbs and for management packets.
meanings:
  - when: [call = get_device_list]
    causes: {driver-not-loaded: 42, device-not-exposed: 28, provider-missing: 20, stack-mismatch: 5}
    says: libibverbs finds no RDMA device
    why: It lists a device only if ib_uverbs is loaded, the node in /dev/infiniband exists and a provider matches.
    next: 'ibdoctor host  # where the program runs: it tells which of the three is missing'
    source: rdma-core libibverbs/init.c
    example: 'ibv_get_device_list failed'
  - when: [call = get_device_list, errno = ENOSYS]
    causes: {driver-not-loaded: 82, device-not-exposed: 13}
    says: The kernel's verbs interface, ib_uverbs, is not loaded
    why: libibverbs gives "Function not implemented" when /sys/class/infiniband_verbs does not exist.
    next: 'lsmod | grep ib_uverbs; lspci | grep -iE ''mellanox|infiniband'''
    fix: modprobe ib_uverbs and the adapter's driver, and install rdma-core so that they load at boot.
    source: rdma-core libibverbs/init.c find_sysfs_devs
    example: 'ibv_get_device_list: Function not implemented'
    expect: driver-not-loaded
  - when: [call = open_device]
    causes: {device-not-exposed: 26, device-permission: 22, stack-mismatch: 20, resource-exhaustion: 12,
             provider-missing: 6, firmware-fault: 6, driver-not-loaded: 4, memlock-limit: 2}
    says: '{device:The device} is listed, but cannot be opened'
    why: sysfs shows it, but its node in /dev/infiniband is missing or closed to this process.
    next: 'ibdoctor  # as the same user, where the program runs'
    source: rdma-core libibverbs/device.c verbs_open_device
    example: 'ibv_open_device failed'
  - when: [call = open_device, errno = EACCES]
    causes: {device-permission: 86, security-policy: 7, device-not-exposed: 5}
    says: This user may not open the device node of {device:the adapter}
    why: /dev/infiniband/uverbs* is mode 0666 when rdma-core's udev rules are in place.
    source: Linux drivers/infiniband/core/uverbs_main.c
    example: 'ibv_open_device: Permission denied'
    expect: device-permission
  - when: [call = open_device, errno = EPERM|ENOENT]
    causes: {device-not-exposed: 72, device-permission: 12, driver-not-loaded: 8, security-policy: 4}
    says: '{device:The device} is visible here, but was not given to this container or job'
    why: Its node is missing, a device cgroup forbids it, or it belongs to another network namespace.
    source: Linux drivers/infiniband/core/uverbs_main.c ib_uverbs_open
    example: 'ibv_open_device(mlx5_0) failed: Operation not permitted'
    expect: device-not-exposed
  - when: [call = open_device, errno = ENOMEM|EMFILE|ENFILE|ENOSPC]
    causes: {resource-exhaustion: 72, memlock-limit: 14, stack-mismatch: 6}
    says: There is no room for another context on {device:the adapter}
    why: Each open takes doorbell pages (UARs) and file descriptors; a virtual function has few of the first.
    source: Linux drivers/infiniband/hw/mlx5/main.c mlx5_ib_alloc_ucontext
    example: 'ibv_open_device failed: Cannot allocate memory'
  - when: [call = open_device|query_device|query_port|alloc_pd, errno = EINVAL|EOPNOTSUPP|EPROTONOSUPPORT|ENOTTY|ENOSYS]
    causes: {stack-mismatch: 58, wrong-device: 14, verbs-misuse: 10, firmware-fault: 6, provider-missing: 5}
    says: The kernel does not understand the RDMA library's request
    why: The provider library and the kernel driver come from different stacks, as when a container brings its own.
    source: rdma-core libibverbs/cmd_fallback.c
    example: 'ibv_query_device failed: Protocol not supported'
    expect: stack-mismatch
  - when: [call = query_device|query_port]
    causes: {wrong-device: 32, stack-mismatch: 30, firmware-fault: 20, credential-change: 4}
    says: '{device:The device} did not answer a query; the port number may not exist'
    source: ibv_query_port(3)
    example: 'ibv_query_port failed'
  - when: [call = query_gid]
    causes: {gid-index: 62, device-not-exposed: 20, wrong-device: 6, stack-mismatch: 5}
    says: The GID index {gid_index:in use} is empty or past the end of the table
    source: Linux drivers/infiniband/core/cache.c rdma_get_gid_attr
    example: 'ibv_query_gid failed: No data available'
    expect: gid-index
  - when: [call = query_pkey]
    causes: {pkey: 80, wrong-device: 8}
    says: The port does not have the partition key that was asked for
    source: ibv_query_pkey(3)
    example: 'ibv_get_pkey_index failed'
  - when: [call = alloc_pd|create_comp_channel]
    causes: {resource-exhaustion: 45, stack-mismatch: 22, firmware-fault: 12, verbs-misuse: 8, credential-change: 3}
    says: The adapter gave no protection domain or channel
    source: ibv_alloc_pd(3)
    example: 'ibv_alloc_pd failed: Cannot allocate memory'
  - when: [call = alloc_uar]
    causes: {resource-exhaustion: 45, middleware-bug: 25, stack-mismatch: 15, vf-config: 5}
    says: The adapter gave no doorbell page (UAR)
    source: mlx5dv_devx_alloc_uar(3)
    example: 'mlx5dv_devx_alloc_uar failed: Cannot allocate memory'
  - when: [call = devx_create]
    causes: {firmware-fault: 28, resource-exhaustion: 22, middleware-bug: 16, stack-mismatch: 12, gid-index: 7, memlock-limit: 5}
    says: The firmware refused a direct command; it may be too old for this library
    source: mlx5dv_devx_obj_create(3)
    example: 'mlx5dv_devx_obj_create failed: Remote I/O error'
  - when: [call = fork_init]
    role: warning
    causes: {fork-unsafe: 85}
    says: Fork support could not be turned on
    why: ibv_fork_init must come before any memory is registered.
    source: ibv_fork_init(3)
    example: 'ibv_fork_init failed: Invalid argument'

  - when: [call = umad_init]
    causes: {driver-not-loaded: 80, device-not-exposed: 14}
    says: The ib_umad module is not loaded
    source: rdma-core libibumad/umad.c
    example: 'umad_init failed'
  - when: [call = umad_open_port]
    causes: {device-permission: 40, driver-not-loaded: 22, wrong-device: 13, link-layer-mode: 9, device-not-exposed: 8, no-smi: 5}
    says: The port's management device could not be opened
    why: /dev/infiniband/umad* is for root only, and exists only while ib_umad is loaded.
    source: rdma-core libibumad/umad.c umad_open_port
    example: 'umad_open_port failed: Input/output error'
  - when: [call = umad_register]
    causes: {link-layer-mode: 38, no-smi: 30, sm-conflict: 10, security-policy: 6, kernel-regression: 6}
    says: The port does not take this class of management packets; it may be running as Ethernet
    source: Linux drivers/infiniband/core/mad.c ib_register_mad_agent
    example: 'umad_register failed: Operation not permitted'
  - when: [call = umad_send]
    causes: {no-smi: 70, link-down: 8, wrong-device: 8, firmware-fault: 5}
    says: The driver refused to send a management packet from this port
    source: Linux drivers/infiniband/hw/mlx5/wr.c
    example: 'umad_send failed: Operation not permitted'
  - when: [call = umad_recv]
    causes: {node-unresponsive: 40, sm-missing: 28, link-errors: 12, firmware-fault: 8}
    says: A management packet got no answer
    source: umad_recv(3)
    example: 'umad_recv failed: Connection timed out'
