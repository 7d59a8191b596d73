program: GlusterFS
signatures:
  - match:
      - 'rdma_cm event channel creation failed'
      - 'Failed to initialize IB Device'
    role: warning
    causes: {driver-not-loaded: 70, provider-missing: 15}
    says: GlusterFS found no RDMA device
    why: It tries RDMA at every start, so this is only noise where volumes use TCP.
    source: recalled from public reports
    example:
      - 'W [rdma.c:4440:__gf_rdma_ctx_create] 0-rpc-transport/rdma: rdma_cm event channel creation failed [No such device]'
      - 'W [rdma.c:4740:init] 0-rdma.management: Failed to initialize IB Device'
  - match: 'work request on {*}returned error wc.status = {status}, wc.vendor_err = {vendor}'
    source: recalled from public reports
    example: '0-rpc-transport/rdma: send work request on `mlx4_0'' returned error wc.status = 12, wc.vendor_err = 129'
