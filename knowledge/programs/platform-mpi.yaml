# HP-MPI, later Platform MPI, comes inside Fluent, STAR-CCM+, Abaqus and LS-DYNA.
program: Platform MPI

signatures:
  - match:
      - 'Could not pin pre-pinned rdma region'
      - 'hpmp_rdmaregion_alloc() failed'
    role: error
    causes: {memlock-limit: 82, module-option: 10, resource-exhaustion: 6}
    says: Platform MPI could not pin its buffers
    source: recalled from public reports
    example: 'starccm+: Rank 0:12: MPI_Init: Could not pin pre-pinned rdma region 0'

  - match: 'MPI_Init: didn''t find active interface/port'
    role: error
    fields: {tag: no-usable-port}
    causes: {transport-config: 25, link-down: 20, sm-missing: 20, wrong-device: 18, stack-mismatch: 14}
    says: Platform MPI found no port that it can use
    source: recalled from public reports
    example: 'mpp971: Rank 0:0: MPI_Init: didn''t find active interface/port'

  - match:
      - 'MPI_Init: Can''t initialize RDMA device'
      - 'Cannot initialize RDMA protocol'
    role: echo
    fields: {tag: mpi-no-start}
    causes: {memlock-limit: 38, transport-config: 24, stack-mismatch: 16, provider-missing: 10}
    says: Platform MPI could not start on the adapter
    source: recalled from public reports
    example: 'fluent_mpi.19.0: Rank 0:0: MPI_Init: Can''t initialize RDMA device'

clues:
  - when: [tag = no-usable-port, ports.active > 0]
    weigh: {link-down: 0.1, sm-missing: 0.1}
    source: a listing shows an active port
    example: |
      hca_id: mlx5_0
       port: 1
       state: PORT_ACTIVE (4)
      mpp971: Rank 0:0: MPI_Init: didn't find active interface/port
    expect: transport-config
