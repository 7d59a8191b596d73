program: NVSHMEM

signatures:
  - match: neither nv_peer_mem, or nvidia_peermem detected
    role: error
    facts: {gpu: yes}
    causes: {gpu-direct: 92}
    says: 'NVSHMEM cannot register GPU memory: no peer-memory module is loaded'
    next: lsmod | grep peermem
    fix: modprobe nvidia_peermem
    source: NVSHMEM ibdevx.cpp
    example: 'ibrc.cpp:1480: neither nv_peer_mem, or nvidia_peermem detected. Skipping transport.'

  - match: 'init failed for transport: IBGDA'
    role: warning
    facts: {gpu: yes}
    fields: {tag: ibgda-off}
    causes: {gpu-direct: 45, module-option: 25, transport-config: 15, device-not-exposed: 10}
    says: NVSHMEM could not start GPU-initiated RDMA
    why: It needs an mlx5 adapter, GPUDirect, and either the NVIDIA driver's PeerMappingOverride or GDRCopy.
    source: NVSHMEM transport.cpp
    example: 'transport.cpp:nvshmemi_transport_init:275: init failed for transport: IBGDA'

  - match:
      - cudaHostRegister with IoMemory failed
      - ibgda_nic_mem_gpu_map failed
      - ibgda_alloc_and_map_qp_uar with GPU as handler failed
    role: harmless
    facts: {gpu: yes}
    says: The GPU may not map the adapter's doorbell, so NVSHMEM tries the CPU instead
    why: That is slower. PeerMappingOverride=1 in the NVIDIA driver avoids it.
    source: NVSHMEM ibgda.cpp
    example: 'WARN: cudaHostRegister with IoMemory failed with error=800. We may need to use a fallback path.'

  - match:
      - device {device} cannot allocate buffer on the specified memory type
      - NVSHMEM_IBGDA_NIC_HANDLER=cpu requires GDRCopy
    role: error
    facts: {gpu: yes}
    causes: {gpu-direct: 85, module-option: 10}
    says: The adapter cannot use GPU memory for its queues
    source: NVSHMEM ibgda.cpp
    example: 'WARN: device mlx5_0 cannot allocate buffer on the specified memory type. Skipping...'

  - match:
      - is not enumerated as an mlx5 device
      - is not supported (expected HCA interface
    role: warning
    causes: {wrong-device: 50, transport-config: 35}
    says: NVSHMEM skipped an adapter that cannot do IBGDA
    source: NVSHMEM ibdevx.cpp
    example: 'WARN: device irdma0 is not enumerated as an mlx5 device. Skipping...'

  - match: does not support all necessary atomic operations
    role: warning
    causes: {firmware-fault: 65, transport-config: 25}
    says: The adapter's firmware has PCI atomics off
    source: NVSHMEM ibdevx.cpp
    example: 'WARN: device mlx5_0 does not support all necessary atomic operations.'

  - match: cound not find user specified HCA name
    role: error
    causes: {wrong-device: 88}
    says: NVSHMEM_HCA_LIST names a port that is absent or down
    source: NVSHMEM ibdevx.cpp
    example: 'cound not find user specified HCA name: mlx5_9 port: 1, skipping'

  - match: Unable to dlopen libibverbs
    role: error
    causes: {provider-missing: 92}
    says: NVSHMEM cannot load libibverbs
    source: NVSHMEM ibdevx.cpp
    example: Unable to dlopen libibverbs. Skipping devx transport.

  - match: 'ibv_poll_cq failed, status: {status}'
    facts: {gpu: yes}
    source: NVSHMEM ibrc.cpp
    example: 'ibrc.cpp:962: non-zero status: 12 ibv_poll_cq failed, status: 12'

  - match: 'non-zero status: {errno} ibv_modify_qp failed'
    fields: {call: modify_qp, state: RTR}
    facts: {gpu: yes}
    source: NVSHMEM ibrc.cpp
    example: 'ibrc.cpp:407: non-zero status: 110 ibv_modify_qp failed'

  - match:
      - Error in mlx5dv_devx_obj_modify for INIT2RTR_QP
      - ibgda_{rc|dci}_init2rtr failed
      - Unable to create ah.
      - create DCT share err
    role: error
    causes: {gid-index: 45, ip-config: 22, wrong-device: 22}
    says: NVSHMEM could not address its peer
    why: The GID index or the chosen ports do not fit the network.
    next: 'show_gids  # set NVSHMEM_IB_GID_INDEX and NVSHMEM_HCA_LIST to match'
    source: NVSHMEM ibdevx.cpp, ibgda.cpp
    example: 'ibgda.cpp:1790: non-zero status: 121 Error in mlx5dv_devx_obj_modify for INIT2RTR_QP with syndrome 1ffea3'

  - match:
      - '{non-zero status: {int}|NULL value} mem registration failed{_:(?!\. Reason)}'
      - Unable to register memory for IBGDA
    role: error
    facts: {gpu: yes}
    causes: {gpu-direct: 68, memlock-limit: 25}
    says: NVSHMEM could not register its GPU heap
    source: NVSHMEM ibgda.cpp, transport_ib_common.cpp; the rest recalled from public reports
    example: 'transport_ib_common.cpp:97: NULL value mem registration failed'

  - match:
      - cannot allocate mlx5dv_devx_uar
      - mlx5dv_devx_obj_create for {*}failed
      - Unable to create CQ.
    role: warning
    causes: {resource-exhaustion: 25, gpu-direct: 20, wrong-device: 20, firmware-fault: 15, stack-mismatch: 15}
    says: The adapter refused NVSHMEM's queues
    source: NVSHMEM ibdevx.cpp, ibgda.cpp; the rest recalled from public reports
    example: 'ibgda.cpp:1180: NULL value cannot allocate mlx5dv_devx_uar'

  - match:
      - building transport map failed
      - Unable to initialize any transports
      - Peer GPU {int} is not accessible
      - init failed for remote transport
    role: warning
    causes: {gpu-direct: 35, transport-config: 25, device-not-exposed: 25, provider-missing: 8}
    says: NVSHMEM has no transport between two GPUs
    why: 'Its RDMA transport did not start: no peer-memory module, no visible adapter, or it was turned off.'
    next: 'NVSHMEM_DEBUG=INFO  # rerun with this'
    source: NVSHMEM init.cu, topo.cpp, transport.cpp
    example: 'init.cu:1007: non-zero status: 7 building transport map failed'

  - match:
      - 'non-zero status: {int} {ep_connect|transport create connect|transport create ep|connect EPS|nvshmem setup connections|register heap|nvshmem register static|check_poll|progress_send}{*}failed'
      - aborting due to error in nvshmem
    role: echo
    causes: {gid-index: 25, gpu-direct: 25, wrong-device: 20, ip-config: 15}
    says: NVSHMEM could not connect its ranks
    source: NVSHMEM bootstrap_util.h, init.cu
    example: 'transport.cpp:394: non-zero status: 7 connect EPS failed'

  - match: 'mem registration failed. Reason: {errno}'
    fields: {call: reg_mr}
    facts: {gpu: yes}
    source: NVSHMEM transport_ib_common.cpp
    example: 'transport_ib_common.cpp:212: NULL value mem registration failed. Reason: Bad address'

  - match: NULL value {cq|srq|qp} creation failed
    role: error
    causes: {memlock-limit: 42, resource-exhaustion: 20, wrong-device: 18, stack-mismatch: 12}
    says: NVSHMEM could not create a queue; the locked-memory limit may be too low
    source: NVSHMEM ibrc.cpp
    example: 'ibrc.cpp:300: NULL value qp creation failed'

  - match: NULL value get_device_list failed
    fields: {call: get_device_list}
    source: NVSHMEM ibrc.cpp
    example: 'ibrc.cpp:1560: NULL value get_device_list failed'

  - match: Unable to dlopen libmlx5dv. Disabling directNIC
    role: harmless
    says: NVSHMEM probed for an optional adapter feature and runs without it
    source: NVSHMEM ibrc.cpp
    example: 'WARN: Unable to dlopen libmlx5dv. Disabling directNIC features.'

  - match: GPU cannot map UAR of device {device}
    role: warning
    fields: {tag: ibgda-doorbell}
    facts: {gpu: yes}
    causes: {module-option: 55, gpu-direct: 35}
    says: The GPU may not map the doorbell of {device}
    why: The NVIDIA driver lacks PeerMappingOverride=1, and the way round through the CPU needs GDRCopy.
    next: grep -E 'RegistryDwords|StreamMemOPs' /proc/driver/nvidia/params
    fix: Load nvidia with NVreg_EnableStreamMemOPs=1 NVreg_RegistryDwords="PeerMappingOverride=1;".
    source: recalled from public reports
    example: 'WARN: GPU cannot map UAR of device mlx5_0. Skipping...'

clues:
  - when: [tag = ibgda-off, seen.tag.ibgda-doorbell]
    role: echo
    source: NVSHMEM ibgda.cpp
    example: |
      WARN: GPU cannot map UAR of device mlx5_0. Skipping...
      transport.cpp:nvshmemi_transport_init:275: init failed for transport: IBGDA
    expect: module-option
