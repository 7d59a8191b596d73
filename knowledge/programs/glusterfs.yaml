program: GlusterFS
signatures:
  - match:
      - '{rdma.management|rpc-transport/rdma}: {rdma_cm event channel creation failed|Failed to initialize IB Device}'
      - '''rdma'' initialization failed'
    role: harmless
    says: glusterd tries RDMA at every start; finding no device matters only to volumes that use it
    source: GlusterFS 3.12 rpc/rpc-transport/rdma/src/rdma.c
    example:
      - 'W [rdma.c:4440:__gf_rdma_ctx_create] 0-rpc-transport/rdma: rdma_cm event channel creation failed [No such device]'
      - 'W [rdma.c:4740:init] 0-rdma.management: Failed to initialize IB Device'
  - match: 'work request on {*}returned error wc.status = {status}, wc.vendor_err = {vendor}'
    source: GlusterFS 3.12 rpc/rpc-transport/rdma/src/rdma.c
    example: '0-rpc-transport/rdma: send work request on `mlx4_0'' returned error wc.status = 12, wc.vendor_err = 129'
  - match: '-client-{int}: Failed to initialize IB Device'
    causes: {driver-not-loaded: 62, provider-missing: 20, device-not-exposed: 8}
    says: A volume uses RDMA, and this GlusterFS client has no RDMA device
    source: GlusterFS 3.12 rpc/rpc-transport/rdma/src/rdma.c
    example: 'W [rdma.c:4740:init] 0-vol0-client-0: Failed to initialize IB Device'
