program: MORI

signatures:
  - match:
      - no active RDMA {device|port}
      - no local RDMA candidate found
    causes: {device-not-exposed: 36, provider-missing: 26, link-down: 12, stack-mismatch: 10, wrong-device: 8, sm-missing: 4}
    says: The program found no RDMA device with an active port
    next: 'ibv_devinfo  # inside the job or container'
    role: warning
    source: MORI src/io
    example: 'RuntimeError: RdmaManager: no active RDMA device/port found'
