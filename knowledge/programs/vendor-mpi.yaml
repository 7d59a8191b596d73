# HPE's and IBM's MPI libraries.
program: MPI library

signatures:
  - match: HCA {device} port {port} had an IB timeout with communication to {peer}
    fields: {status: RETRY_EXC_ERR}
    source: HPE MPT, recalled from public reports
    example: 'MPT Warning: Rank 12: r1i0n1 HCA mlx5_0 port 1 had an IB timeout with communication to r1i0n4. Attempting to rebuild this particular connection.'

  - match: Unable to create {int} PAMI communication context
    role: warning
    fields: {stops: start}
    causes: {transport-config: 40, memlock-limit: 20, wrong-device: 14, link-down: 12, device-not-exposed: 8}
    says: Spectrum MPI could not open an adapter
    next: 'ibv_devinfo; ulimit -l  # without InfiniBand, run mpirun -pami_noib'
    source: IBM Spectrum MPI, recalled from public reports
    example: 'Error: common_pami.c:1049 - ompi_common_pami_init() Unable to create 1 PAMI communication context(s) rc=1'
