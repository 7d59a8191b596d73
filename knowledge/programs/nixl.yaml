program: NIXL

signatures:
  - match:
      - VRAM memory is detected as host by UCX
      - but UCX CUDA support was not found
    role: error
    facts: {gpu: yes}
    causes: {transport-config: 65, gpu-direct: 35}
    says: NIXL's UCX was built without CUDA support
    next: ucx_info -d | grep cuda
    source: NIXL ucx_utils.cpp
    example: VRAM memory is detected as host by UCX. UCX is likely not configured with CUDA support.

  - match: but accelerated IB support was not found
    role: warning
    causes: {transport-config: 55, provider-missing: 30}
    says: NIXL's UCX lacks its mlx5 transports
    source: NIXL ucx_utils.cpp
    example: '8 IB device(s) were detected, but accelerated IB support was not found! Performance may be degraded.'

  - match:
      - NIXL_ERR_BACKEND
      - failed to ucp_mem_map
    role: echo
    causes: {transport-config: 35, gpu-direct: 25, memlock-limit: 20}
    says: NIXL's transport failed
    source: NIXL backend_engine.h, ucx_utils.cpp
    example: 'nixl._bindings.nixlBackendError: NIXL_ERR_BACKEND'

  - match: NIXL_ERR_REMOTE_DISCONNECT
    role: echo
    causes: {peer-died: 55, ip-config: 25}
    says: NIXL's peer went away
    source: NIXL nixl_types.h
    example: 'nixlRemoteDisconnectError: NIXL_ERR_REMOTE_DISCONNECT'

  - match: which is less than 1.19, CUDA support is limited
    role: warning
    causes: {middleware-bug: 45, transport-config: 30}
    says: This UCX is older than NIXL needs for several GPUs in one process
    source: NIXL ucx_utils.cpp
    example: 'W0301 10:00:00.000001 31 ucx_utils.cpp:420] UCX version is 1.18.0 which is less than 1.19, CUDA support is limited, including the lack of support for multi-GPU within a single process.'

  - match:
      - Topology discovery failed - no suitable network providers found
      - No network devices found with any provider
    causes: {device-not-exposed: 50, transport-config: 28, provider-missing: 18}
    says: NIXL's libfabric backend found no device
    next: 'fi_info -p efa  # run it inside the container'
    source: NIXL src/utils/libfabric/libfabric_topology.cpp, libfabric_common.cpp
    example: E0301 10:00:00.000001 31 libfabric_topology.cpp:50] Topology discovery failed - no suitable network providers found

  - match:
      - Failed to build {PCIe to libfabric|accelerator to EFA / CXI} mapping
      - Failed to discover {hwloc topology|EFA devices with hwloc|accelerators with hwloc}
    causes: {device-not-exposed: 35, stack-mismatch: 30, middleware-bug: 28}
    says: NIXL cannot place the adapters in the PCI topology
    source: NIXL src/utils/libfabric/libfabric_topology.cpp
    example: E0301 10:00:00.000001 31 libfabric_topology.cpp:110] Failed to discover hwloc topology

  - match:
      - UCX AM send failed with status
      - ': UCX endpoint create failed:'
    role: echo
    causes: {peer-died: 34, transport-config: 30, ip-config: 22}
    says: NIXL cannot reach the remote agent through UCX
    source: NIXL src/plugins/ucx/ucx_utils.cpp
    example: E0301 10:00:00.000001 31 ucx_utils.cpp:210] UCX AM send failed with status -80 (Endpoint timeout)
