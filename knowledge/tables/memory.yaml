# Registering memory.
meanings:
  - when: [call = reg_mr]
    causes: {memlock-limit: 48, resource-exhaustion: 14, gpu-direct: 13, verbs-misuse: 11, module-option: 4, stack-mismatch: 2}
    says: Memory could not be registered; the locked-memory limit may be too low
    why: Registering pins pages, and all that a process has pinned counts against its limit.
    source: Linux drivers/infiniband/core/umem.c ib_umem_get
    example: 'ibv_reg_mr failed'
    expect: memlock-limit
  - when: [call = reg_mr, errno = ENOMEM]
    causes: {memlock-limit: 74, resource-exhaustion: 15, module-option: 4, gpu-direct: 3, verbs-misuse: 1}
    says: The locked-memory limit is too low for the memory being registered
    why: >-
      The kernel gives "Cannot allocate memory" when a process's pinned pages would pass its limit, however much memory
      is free. Jobs and containers take the limit from their daemon, not from your shell.
    source: Linux drivers/infiniband/core/umem.c ib_umem_get
    example:
      - 'ibv_reg_mr failed: Cannot allocate memory'
      - 'mylib: ibv_reg_mr() returned NULL, errno=12'
      - 'FATAL fi_mr_reg: -12 (ENOMEM)'
    expect: memlock-limit
  - when: [call = reg_mr, errno = EPERM]
    causes: {memlock-limit: 62, security-policy: 12, gpu-direct: 8, verbs-misuse: 6}
    says: This process may not lock any memory
    why: The kernel gives "Operation not permitted" when the locked-memory limit is 0.
    source: Linux drivers/infiniband/core/umem.c ib_umem_get
    example: 'ibv_reg_mr failed: Operation not permitted'
  - when: [call = reg_mr, errno = EFAULT]
    causes: {gpu-direct: 54, verbs-misuse: 32, middleware-bug: 7, kernel-regression: 2}
    says: The kernel could not pin the buffer; GPU memory needs a peer-memory module
    why: >-
      "Bad address" means that the range is not ordinary writable memory. GPU memory looks so without nvidia-peermem,
      and so does a range that is unmapped, read-only or backed by a file.
    not: the locked-memory limit, which gives "Cannot allocate memory".
    source: Linux drivers/infiniband/core/umem.c ib_umem_get
    example: 'ibv_reg_mr failed: Bad address'
    expect: gpu-direct
  - when: [call = reg_mr, errno = EINVAL]
    causes: {verbs-misuse: 46, gpu-direct: 16, stack-mismatch: 12, middleware-bug: 10, resource-exhaustion: 6, fork-unsafe: 3}
    says: The registration's length or access flags are not valid
    why: The length is 0 or above the device's limit, or remote write was asked for without local write.
    source: Linux include/rdma/ib_verbs.h ib_check_mr_access
    example: 'ibv_reg_mr failed: Invalid argument'
  - when: [call = reg_mr, errno = EOPNOTSUPP|EPROTONOSUPPORT]
    causes: {verbs-misuse: 36, stack-mismatch: 24, gpu-direct: 20, transport-config: 10}
    says: This device or memory does not support the kind of registration asked for
    why: On-demand paging needs adapter support, and DAX mappings can be registered only with it.
    source: Linux drivers/infiniband/core/umem.c ib_umem_get
    example: 'ibv_reg_mr failed: Operation not supported'
  - when: [call = reg_dmabuf_mr]
    causes: {gpu-direct: 82, stack-mismatch: 7, memlock-limit: 3, resource-exhaustion: 3}
    says: GPU memory could not be registered through dma-buf
    why: That needs Linux 5.12, rdma-core 34, a GPU driver that exports dma-bufs, and room in the GPU's BAR.
    source: ibv_reg_dmabuf_mr(3)
    example: 'ibv_reg_dmabuf_mr failed: Operation not supported'
    expect: gpu-direct
  - when: [call = alloc_mr]
    causes: {resource-exhaustion: 62, kernel-regression: 12, module-option: 10, firmware-fault: 6}
    says: The adapter gave no memory key or on-board memory
    source: Linux drivers/infiniband/core/verbs.c ib_alloc_mr
    example: 'ib_alloc_mr failed: -12'

clues:
  - when: ['call = reg_mr|create_cq|create_qp|create_srq|devx_create|open_device', 'limit.memlock < 1048576', '!errno']
    weigh: {memlock-limit: 12}
    add: {memlock-limit: 5}
    says: The locked-memory limit is only {limit.memlock} KiB
    why: Registered memory and every queue count against this limit.
    source: Linux drivers/infiniband/core/umem.c ib_umem_get
    example: |
      ibv_create_cq failed
      max locked memory       (kbytes, -l) 64
    expect: memlock-limit
  - when: ['call = reg_mr|create_cq|create_qp|create_srq|devx_create|open_device', 'errno = ENOMEM|EPERM', 'limit.memlock < 16777216']
    weigh: {memlock-limit: 20}
    add: {memlock-limit: 5}
    says: The locked-memory limit is only {limit.memlock} KiB
    why: Registered memory and every queue count against this limit.
    source: Linux drivers/infiniband/core/umem.c ib_umem_get
    example: |
      ibv_reg_mr failed: Cannot allocate memory
      max locked memory       (kbytes, -l) 65536
    expect: memlock-limit
  - when: [leading = memlock-limit, limit.memlock = unlimited]
    weigh: {memlock-limit: 0.3}
    why: >-
      The limit shown is unlimited, but a job, a daemon or a remote rank takes its limit from whatever started it, not
      from this shell.
    source: getrlimit(2)
    example: |
      ibv_reg_mr failed: Cannot allocate memory
      max locked memory       (kbytes, -l) unlimited
  - when: [call = reg_mr, gpu = yes, errno != ENOMEM|EPERM]
    weigh: {gpu-direct: 4}
    source: NVIDIA's GPUDirect RDMA guide
    example: |
      node1:10:10 [0] NCCL INFO NCCL version 2.18.3+cuda12.1
      ibv_reg_mr failed: Bad address
    expect: gpu-direct
  - when: [call = reg_mr, 'message ~ cuda|\bgpu|rocm|\bhip\b|device mem|vram', errno != ENOMEM]
    weigh: {gpu-direct: 4}
    source: NVIDIA's GPUDirect RDMA guide
    example: 'ibv_reg_mr of cuda buffer failed: Invalid argument'
    expect: gpu-direct
  - when: [call = reg_mr, gpu = yes, '!errno', '!program']
    weigh: {gpu-direct: 3}
    source: NVIDIA's GPUDirect RDMA guide
    example: |
      node1:10:10 [0] NCCL INFO NCCL version 2.18.3+cuda12.1
      ibv_reg_mr failed
  - when: [call = reg_mr, errno = EFAULT, module.nvidia_peermem]
    weigh: {gpu-direct: 0.3}
    source: NVIDIA's GPUDirect RDMA guide
    example: |
      ibv_reg_mr failed: Bad address
      Module                  Size  Used by
      nvidia_peermem         16384  0
  - when: [call = reg_mr, errno = ENOMEM, 'device ~ ^mlx4', limit.memlock = unlimited]
    weigh: {module-option: 15}
    says: The mlx4 translation table may be too small for this much memory
    why: mlx4 can register 2^(log_num_mtt + log_mtts_per_seg) pages in all.
    next: 'grep . /sys/module/mlx4_core/parameters/log_*mtt*'
    source: Linux drivers/net/ethernet/mellanox/mlx4/profile.c
    example: |
      ibv_reg_mr on mlx4_0 failed: Cannot allocate memory
      max locked memory       (kbytes, -l) unlimited
    expect: module-option
