# Errors that mention RDMA and that no signature knows. Their words hint at a cause, which stays `possible`.
meanings:
  - when: [tag = unexplained, '!call', '!status', 'message ~ memlock|locked.memory|ulimit -l|pinned memory']
    role: warning
    causes: {memlock-limit: 70, resource-exhaustion: 15}
    source: getrlimit(2)
    example: 'acme: RDMA buffer pool failed, check ulimit -l'
  - when: [tag = unexplained, '!call', '!status', 'message ~ \bgid\b|gid[ _]?index|\bsgid']
    role: warning
    causes: {gid-index: 62, device-not-exposed: 14, ip-config: 10}
    source: ibv_query_gid(3)
    example: 'acme: RDMA setup failed, no usable GID on the port'
  - when: [tag = unexplained, '!call', '!status', 'message ~ \bp_?key']
    role: warning
    causes: {pkey: 72, sm-config: 12}
    source: ibv_query_pkey(3)
    example: 'acme: RDMA setup failed, bad pkey'
  - when: [tag = unexplained, '!call', '!status', 'message ~ peer_?mem|gpu ?direct|dma-?buf|\bgdr']
    role: warning
    causes: {gpu-direct: 72, pcie-acs-iommu: 10}
    source: NVIDIA's GPUDirect RDMA guide
    example: 'acme: GPUDirect RDMA is not supported here'
  - when: [tag = unexplained, '!call', '!status', 'message ~ no active (\w+ )?port|port.{0,20}(not active|is down|inactive)']
    role: warning
    causes: {link-down: 34, sm-missing: 28, wrong-device: 30}
    says: The program found no active port
    source: ibv_query_port(3)
    example: 'acme: RDMA init failed, no active port'
  - when: [tag = unexplained, '!call', '!status', 'message ~ (no|not find|n.t find|to find|any)( \w+){0,3} (device|hca|nic|adapter)s?\b|(device|hca)s? \S* ?(not found|n.t found|does not exist)']
    role: warning
    causes: {device-not-exposed: 30, wrong-device: 24, driver-not-loaded: 20, provider-missing: 18}
    says: The program found no RDMA device that it can use
    source: ibv_get_device_list(3)
    example: 'acme: cannot find any usable RDMA adapter'
  - when: [tag = unexplained, '!call', '!status', 'message ~ \bmtu\b']
    role: warning
    causes: {mtu-mismatch: 65}
    source: ibv_modify_qp(3)
    example: 'acme: RDMA setup failed, invalid MTU'
