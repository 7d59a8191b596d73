program: brpc

signatures:
  - match: Fail to handle RDMA completion, error status({status})
    source: brpc rdma_endpoint.cpp
    example: 'rdma_endpoint.cpp:930] Fail to handle RDMA completion, error status(12): Socket{id=1}'

  - match: 'Fail to register memory: {errno}'
    fields: {call: reg_mr}
    source: brpc rdma_helper.cpp
    example: 'rdma_helper.cpp:180] Fail to register memory: Cannot allocate memory'

  - match: 'Fail to create QP: {errno}'
    fields: {call: create_qp}
    source: brpc rdma_endpoint.cpp
    example: 'rdma_endpoint.cpp:1080] Fail to create QP: Invalid argument'

  - match: 'Fail to create {|send |recv |polling }CQ: {errno}'
    fields: {call: create_cq}
    source: brpc rdma_endpoint.cpp
    example: 'rdma_endpoint.cpp:1060] Fail to create CQ: Cannot allocate memory'

  - match: 'Fail to modify QP from {word} to {state}: {errno}'
    fields: {call: modify_qp}
    source: brpc rdma_endpoint.cpp
    example: 'Fail to modify QP from INIT to RTR: Network is unreachable'

  - match: Fail to find {|available }RDMA device
    role: error
    causes: {device-not-exposed: 35, wrong-device: 30, provider-missing: 15, driver-not-loaded: 15}
    says: brpc found no active RDMA device
    source: brpc rdma_helper.cpp
    example: rdma_helper.cpp:490] Fail to find available RDMA device

  - match: Fail to find available RDMA GID
    role: error
    causes: {gid-index: 70, ip-config: 18}
    says: brpc found no usable GID
    source: brpc rdma_helper.cpp
    example: Fail to find available RDMA GID

  - match:
      - Fail to load rdma dynamic lib
      - Failed to load any of the RDMA libraries
    role: error
    causes: {provider-missing: 92}
    says: brpc cannot load libibverbs
    source: brpc rdma_helper.cpp
    example: Fail to load rdma dynamic lib

  - match: Memory not registered for rdma
    role: error
    causes: {verbs-misuse: 88}
    says: The program sent a buffer from outside brpc's registered pool
    source: brpc rdma_endpoint.cpp
    example: Memory not registered for rdma. Is this iobuf allocated before calling GlobalRdmaInitializeOrDie?

  - match: brpc is not compiled with rdma
    role: fault
    causes: {transport-config: 96}
    says: This brpc was built without RDMA
    source: brpc rdma_helper.cpp
    example: brpc is not compiled with rdma. To enable it, please refer to the docs

  - match: Fail to {bringup QP|allocate rdma resources|negotiate with {server|client}}, fallback to tcp
    role: echo
    causes: {gid-index: 30, transport-config: 25, memlock-limit: 20}
    says: brpc fell back to TCP
    source: brpc src/brpc/rdma
    example: Fail to bringup QP, fallback to tcp:Socket{id=1}

  - match:
      - Fail to extend new region{. You can set|, rdma_memory_pool}
      - Memory pool reaches max regions
      - Fail to get block from memory pool
    causes: {resource-exhaustion: 55, transport-config: 22, memlock-limit: 18}
    says: brpc's pool of registered memory is used up
    fix: Raise rdma_memory_pool_initial_size_mb or rdma_memory_pool_max_regions.
    source: brpc src/brpc/rdma/block_pool.cpp
    example: E0301 10:00:00.000001 31 block_pool.cpp:160] Memory pool reaches max regions

  - match: Fail to initialize RDMA memory pool
    role: echo
    causes: {memlock-limit: 70, transport-config: 15}
    says: brpc could not register its memory pool
    source: brpc src/brpc/rdma/rdma_helper.cpp
    example: E0301 10:00:00.000001 31 rdma_helper.cpp:560] Fail to initialize RDMA memory pool

  - match: 'Fail to find symbol: {_:(?:ibv|rdma)_\w+}'
    causes: {stack-mismatch: 85, provider-missing: 10}
    says: This libibverbs lacks a function that brpc needs
    source: brpc src/brpc/rdma/rdma_helper.cpp
    example: 'E0301 10:00:00.000001 31 rdma_helper.cpp:330] Fail to find symbol: ibv_query_ece'

  - match: Fail to open rdma device {device}
    role: warning
    causes: {device-not-exposed: 50, device-permission: 32, stack-mismatch: 10}
    says: brpc cannot open {device}
    source: brpc src/brpc/rdma/rdma_helper.cpp
    example: E0301 10:00:00.000001 31 rdma_helper.cpp:410] Fail to open rdma device mlx5_0

  - match: CQ overruns, the connection will be stopped
    fields: {async: CQ_ERR}
    source: brpc src/brpc/rdma/rdma_helper.cpp
    example: W0301 10:00:00.000001 31 rdma_helper.cpp:280] CQ overruns, the connection will be stopped.

  - match:
      - 'Fail to IbvSetEce, continue without ECE{|: {text}}'
      - 'Fail to IbvQueryEce(negotiated), continue without ECE{|: {text}}'
      - Do not support IBV_ACCESS_RELAXED_ORDERING for RDMA
    role: harmless
    says: brpc goes on without an optional feature of the adapter
    source: brpc src/brpc/rdma/rdma_endpoint.cpp, rdma_helper.cpp
    example: 'W0301 10:00:00.000001 31 rdma_endpoint.cpp:1210] Fail to IbvSetEce, continue without ECE: Operation not supported'

  - match: 'RDMA completion error({status}) from'
    source: brpc src/brpc/rdma/rdma_endpoint.cpp
    example: '[E3001]RDMA completion error(12) from Socket{id=1 fd=9 addr=10.0.0.2:8002}: RDMA verbs error'

  - match: 'rdma async event: {async}'
    source: brpc src/brpc/rdma/rdma_helper.cpp
    example: 'W0805 07:30:53.785843 37 rdma_helper.cpp:270] rdma async event: port error'

  - match:
      - Cannot use SSL and RDMA at the same time
      - '{SSL|RTMP|NSHEAD|MONGO} is not supported by RDMA'
    causes: {transport-config: 90}
    says: brpc cannot carry this protocol over RDMA
    source: brpc src/brpc/rdma_transport.cpp
    example: 'W0805 07:30:53.785843 37 rdma_transport.cpp:190] SSL is not supported by RDMA'
