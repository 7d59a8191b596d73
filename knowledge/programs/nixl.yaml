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

  - match:
      - NIXL_ERR_NOT_FOUND
      - metadata for remote agent '{*}' not found
      - potential backend had the required registrations
      - failed to prepare the descriptors for any of the
    role: echo
    causes: {verbs-misuse: 36, transport-config: 26, middleware-bug: 18, peer-died: 14}
    says: NIXL lacks the backend, peer or registration that the call names
    why: Each side must register its buffers before it gives the other its metadata, and transfers must stay inside them.
    source: NIXL src/core/nixl_agent.cpp
    example: 'nixl._bindings.nixlNotFoundError: NIXL_ERR_NOT_FOUND'

  - match:
      - 'NIXL_ERR_{INVALID_PARAM|MISMATCH|REPOST_ACTIVE}'
      - '{makeXferReq|createXferReq}: {length mismatch|different descriptor list sizes|local index out of range|remote index out of range}'
      - transfer request is still in progress and cannot be reposted
    role: echo
    causes: {verbs-misuse: 44, middleware-bug: 30, transport-config: 18}
    says: The two sides of a NIXL transfer do not describe the same buffers
    why: In model serving, the ends differ in block size, data type or parallelism.
    source: NIXL src/core/nixl_agent.cpp
    example: 'nixl._bindings.nixlInvalidParamError: NIXL_ERR_INVALID_PARAM'

  - match:
      - 'createBackend: {unsupported backend|backend creation failed|backend initialization error}'
      - no available backends for mem type
      - no common backend {found|to connect with}
      - Amazon EFA(s) were detected, but the UCX backend was configured
    role: warning
    causes: {transport-config: 62, provider-missing: 16, stack-mismatch: 12}
    says: NIXL has no suitable backend loaded
    next: 'NIXL_LOG_LEVEL=DEBUG  # rerun with this to see which plugins load'
    source: NIXL src/core/nixl_agent.cpp
    example: "E0805 07:30:53.785843 37 nixl_agent.cpp:300] createBackend: unsupported backend 'UCX'"

  - match: registration failed for the specified or all potential backends
    role: echo
    causes: {gpu-direct: 48, memlock-limit: 22, transport-config: 22}
    says: NIXL could not register a buffer
    source: NIXL src/core/nixl_agent.cpp
    example: 'E0805 07:30:53.785843 37 nixl_agent.cpp:470] registerMem: registration failed for the specified or all potential backends'

  - match: '{was invalidated|was disconnected} {after transfer request creation|during transfer|in between prepXferDlist}'
    role: echo
    causes: {peer-died: 68, ip-config: 12, middleware-bug: 12}
    says: The remote NIXL agent went away
    source: NIXL src/core/nixl_agent.cpp
    example: "E0805 07:30:53.785843 37 nixl_agent.cpp:990] postXferReq: remote agent 'a' was invalidated after transfer request creation"
