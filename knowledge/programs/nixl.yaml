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
