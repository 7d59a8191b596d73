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
    source: NVSHMEM 3.4 ibgda.cpp and ibdevx.cpp
    example: 'transport_ib_common.cpp:97: NULL value mem registration failed'

  - match:
      - cannot allocate mlx5dv_devx_uar
      - Unable to create CQ.
    role: warning
    causes: {resource-exhaustion: 25, gpu-direct: 20, wrong-device: 20, firmware-fault: 15, stack-mismatch: 15}
    says: The adapter refused NVSHMEM's queues
    source: NVSHMEM 3.4 ibdevx.cpp and ibgda.cpp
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
      - 'non-zero status: {int} {transport create ep|connect EPS|nvshmem setup connections|register heap|nvshmem register static}{*}failed'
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

  - match:
      - 'non-zero status: {int} {gdrcopy {pin_buffer|map|get_info}|gdr copy to mapping} failed'
      - host_mapping is not supported as GDRCopy is disable
      - cannot register {cq|dbr|wq} buf.
      - Unable to register memory handle.
      - GPU-initiated communication is compiled with GPU memory support only
    facts: {gpu: yes}
    causes: {gpu-direct: 76, memlock-limit: 8, module-option: 8}
    says: NVSHMEM cannot share GPU memory with the adapter or the CPU
    next: lsmod | grep -E 'peermem|gdrdrv'; ls -l /dev/gdrdrv
    source: NVSHMEM 3 src/modules/transport/ibgda/ibgda.cpp, ibrc/ibrc.cpp
    example: 'src/modules/transport/ibgda/ibgda.cpp:980: non-zero status: 22 gdrcopy pin_buffer failed'

  - match:
      - Unable to allocate SRQ for your device
      - hca_cap.cqe_version != 1 is not supported
      - 'non-zero status: {int} mlx5dv {PD|SRQ|RCQ|AH} initialization failed'
      - mlx5dv_devx_query_eqn failed
    causes: {stack-mismatch: 45, firmware-fault: 22, wrong-device: 14, vf-config: 10}
    says: The adapter or its driver lacks a feature that IBGDA needs
    source: NVSHMEM 3 src/modules/transport/ibgda/ibgda.cpp
    example: 'src/modules/transport/ibgda/ibgda.cpp:1890: NULL value Unable to allocate SRQ for your device. This may occur if your ofed is older than version 5.0.'

  - match: NVSHMEM provided an incompatible version of the transport interface
    causes: {stack-mismatch: 92}
    says: NVSHMEM loaded a transport plugin from another release
    fix: Leave one NVSHMEM on LD_LIBRARY_PATH; a pip package often brings a second.
    source: NVSHMEM 3 src/modules/transport/ibgda/ibgda.cpp
    example: src/modules/transport/ibgda/ibgda.cpp:3600 NVSHMEM provided an incompatible version of the transport interface. This transport supports transport API major version 2.

  - match:
      - '{NVSHMEM_QP_DEPTH|NVSHMEM_SRQ_DEPTH} {must be {a positive number|at least}|can be at most}'
      - NVSHMEM_IBGDA_NUM_{word} must {be a positive number|be at least|not be larger}
      - '{IBGDA_DCI_MAP_BY|IBGDA_RC_MAP_BY|IBGDA_NIC_HANDLER}{ is not valid|={word} is not supported}'
      - IBGDA_NUM_SHARED_DCI > IBGDA_NUM_DCI
    causes: {transport-config: 92}
    says: NVSHMEM rejected one of its settings
    next: env | grep ^NVSHMEM_
    source: NVSHMEM 3 src/modules/transport/ibgda/ibgda.cpp
    example:
      - 'src/modules/transport/ibgda/ibgda.cpp:3650: non-zero status: 2 NVSHMEM_QP_DEPTH can be at most 32768.'
      - 'src/modules/transport/ibgda/ibgda.cpp:3660: non-zero status: 2 NVSHMEM_IBGDA_NUM_REQUESTS_IN_BATCH must not be larger than QP depth.'

  - match:
      - No NICs were assigned to our PE
      - 'non-zero status: {int} No devices selected'
    causes: {wrong-device: 52, device-not-exposed: 25, transport-config: 18}
    says: NVSHMEM found no adapter for this process
    next: env | grep NVSHMEM_HCA; ibv_devinfo -l
    source: NVSHMEM 3 src/host/topo/topo.cpp, src/host/transport/transport.cpp
    example: 'src/host/topo/topo.cpp:330: non-zero status: 7 No NICs were assigned to our PE.'

  - match:
      - Error in ib_roce_get_version_num
      - 'non-zero status: {int} query_gid failed'
    causes: {gid-index: 62, device-not-exposed: 30}
    says: NVSHMEM cannot read the GID that it was told to use
    source: NVSHMEM 3 src/modules/transport/ibgda/ibgda.cpp
    example: 'src/modules/transport/ibgda/ibgda.cpp:1650: non-zero status: 7 Error in ib_roce_get_version_num'

  - match:
      - ibgda_create_{dct|dci|rc} failed on {DCT|DCI|RC}
      - ibgda_qp_{rst2init|rtr2rts} failed on
      - 'non-zero status: {int} {ibgda_create_cq{|_mobjects}|ibgda_create_qp_mobjects|ibgda_alloc_and_map_qp_uar|ep_create{| cst}} failed'
    role: echo
    causes: {gpu-direct: 26, resource-exhaustion: 22, gid-index: 20, wrong-device: 16}
    says: NVSHMEM could not create its queue pairs
    source: NVSHMEM 3 src/modules/transport/ibgda/ibgda.cpp, ibrc/ibrc.cpp
    example: 'src/modules/transport/ibgda/ibgda.cpp:2900: non-zero status: 7 ibgda_create_dct failed on DCT #0.'

  - match: 'non-zero status: {int} {allgather|alltoall} of {ep handles|dct|rc|gpu_info|ipc handles} failed'
    role: echo
    causes: {peer-died: 45, ip-config: 30, transport-config: 15}
    says: NVSHMEM lost another process while they exchanged addresses
    source: NVSHMEM 3 src/host/topo/topo.cpp, src/modules/transport
    example: 'src/host/topo/topo.cpp:450: non-zero status: -6 allgather of ipc handles failed'

  - match: Bootstrap unable to load '{word}
    causes: {not-rdma: 45, transport-config: 35, stack-mismatch: 15}
    says: NVSHMEM cannot load its start-up plugin, or a library that the plugin needs
    source: NVSHMEM 3.4 src/host/bootstrap/bootstrap_loader.cpp
    example: "bootstrap_loader.cpp:45: NULL value Bootstrap unable to load 'nvshmem_bootstrap_mpi.so'"

  - match: 'non-zero status: {int} nvshmem_bootstrap failed'
    role: echo
    causes: {ip-config: 45, transport-config: 25, not-rdma: 22}
    says: NVSHMEM's ranks could not meet
    source: NVSHMEM 3.4 src/host/init/init.cu
    example: 'init.cu:992: non-zero status: 7 nvshmem_bootstrap failed'

  - match:
      - '{_:non-zero status: \d+ }{cuMemCreate failed|cuMemMap failed|cuMemSetAccess failed|cuMemAddressReserve failed}'
      - cuMemImportFromShareableHandle failed state->device_id
      - cudaIpcOpenMemHandle failed with error {int}
      - '{Subscribing|Importing|Exporting} multicast group failed for pe'
      - '{Binding|Creating|Mapping} MC handle for team ID'
      - Not enough space for allocating memory
      - NVSHMEM requires the same number of PEs on all nodes
      - nvshmem API called before nvshmem_init
    role: warning
    causes: {not-rdma: 68, transport-config: 18, middleware-bug: 10}
    says: NVSHMEM failed in its use of the GPUs or its launch, not on the network
    next: 'nvidia-smi  # look at free memory; then try NVSHMEM_DISABLE_CUDA_VMM=1 and NVSHMEM_DISABLE_NVLS=1'
    source: NVSHMEM src/host/mem/mem_heap.cpp and init/init.cu
    example: 'src/host/mem/mem_heap.cpp:1360: non-zero status: 2 cuMemCreate failed'

  - match: 'non-zero status: {int} {bootstrap_init|bootstrap_preinit|bootstrap get unique ID|bootstrap barrier|allgather of host hashes} failed'
    role: echo
    causes: {ip-config: 45, transport-config: 28, peer-died: 14}
    says: NVSHMEM's processes could not meet over sockets or their launcher
    source: NVSHMEM src/host/init/init.cu
    example: 'src/host/init/init.cu:246: non-zero status: 7 bootstrap_init failed'

  - match: 'Got ibdevx completion with error. hws: {hex} ves: {vendor_hex}, syn: {syndrome}'
    source: NVSHMEM src/modules/transport/ibdevx/ibdevx.cpp
    example: 'ibdevx.cpp:420: non-zero status: 7 Got ibdevx completion with error. hws: 0 ves: 81, syn: 15'

  - match: 'Unable to set qp to state R2R with errno {errno}'
    fields: {call: modify_qp, state: RTR}
    source: NVSHMEM src/modules/transport/ibdevx/ibdevx.cpp
    example: 'ibdevx.cpp:760: non-zero status: 121 Unable to set qp to state R2R with errno 22.'

  - match: EFA Provider requires GDRCopy
    causes: {gpu-direct: 55, transport-config: 40}
    says: NVSHMEM needs GDRCopy on EFA
    source: NVSHMEM src/modules/transport/libfabric/libfabric.cpp
    example: EFA Provider requires GDRCopy, but it was disabled at compile time.

  - match: 'non-zero status: {int} {ep_connect|transport create connect|check_poll|progress_send} failed'
    role: echo
    causes: {gid-index: 38, wrong-device: 26, ip-config: 18, peer-died: 10}
    says: NVSHMEM's queue pairs could not reach their peers
    next: 'show_gids  # then set NVSHMEM_IB_GID_INDEX and NVSHMEM_HCA_LIST'
    source: NVSHMEM src/modules/transport/common/transport_ib_common.cpp
    example: 'src/modules/transport/ibrc/ibrc.cpp:1400: non-zero status: 7 ep_connect failed'
    expect: gid-index

  - match: 'NVLS: cuMulticast is not supported'
    role: fact
    source: NVSHMEM's start-up log; it concerns NVLink only
    example: 'gpu1:41:41 [0] NVSHMEM INFO NVLS: cuMulticast is not supported on CUDA or disabled by user'

clues:
  - when: [tag = ibgda-off, seen.tag.ibgda-doorbell]
    role: echo
    source: NVSHMEM ibgda.cpp
    example: |
      WARN: GPU cannot map UAR of device mlx5_0. Skipping...
      transport.cpp:nvshmemi_transport_init:275: init failed for transport: IBGDA
    expect: module-option
