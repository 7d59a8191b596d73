program: libvma

signatures:
  - match: VMA will not operate properly while flow steering option is disabled
    role: fault
    causes: {module-option: 96}
    says: mlx4's flow steering is off
    next: cat /sys/module/mlx4_core/parameters/log_num_mgm_entry_size
    fix: Load mlx4_core with log_num_mgm_entry_size=-1.
    source: libvma src/vma/dev/ib_ctx_handler_collection.cpp
    example: 'VMA WARNING: * VMA will not operate properly while flow steering option is disabled'

  - match: Offloaded resources are restricted to root or user with CAP_NET_RAW
    role: fault
    causes: {device-permission: 90, security-policy: 10}
    says: Raw packet queues need CAP_NET_RAW
    source: libvma src/vma/dev/net_device_val.cpp
    example: 'VMA WARNING: * Offloaded resources are restricted to root or user with CAP_NET_RAW privileges'

  - match: 'Your current max locked memory is: {int}. Please change it to unlimited'
    role: error
    causes: {memlock-limit: 92}
    says: The locked-memory limit is too low for VMA
    source: libvma src/vma/main.cpp
    example: 'VMA WARNING: Your current max locked memory is: 65536. Please change it to unlimited.'

  - match: Not enough hugepage resources for VMA memory allocation
    role: harmless
    says: VMA goes on with ordinary pages
    source: libvma src/vma/dev/allocator.cpp
    example: 'VMA WARNING: * Not enough hugepage resources for VMA memory allocation.'
