program: aws-ofi-nccl

signatures:
  - match:
      - NET/OFI {*}initialization failed
      - NET/OFI Unable to find a protocol that worked
    role: warning
    causes: {transport-config: 40, device-not-exposed: 35, provider-missing: 15}
    says: NCCL's libfabric plugin found no usable provider
    why: This is harmless where there is no EFA or Slingshot adapter; otherwise the job cannot see it.
    next: 'fi_info -p efa  # inside the job or container'
    source: aws-ofi-nccl src
    example: NCCL WARN NET/OFI aws-ofi-nccl initialization failed

  - match:
      - NET/OFI {*}No eligible providers were found
      - NET/OFI Couldn't find any optimal provider
      - NET/OFI Only EFA provider is supported
    role: warning
    causes: {device-not-exposed: 45, transport-config: 35, provider-missing: 15}
    says: libfabric offers NCCL no EFA provider
    why: The instance or container has no EFA device, or libfabric was built without it.
    next: fi_info -p efa
    source: recalled from public reports
    example: NCCL INFO NET/OFI No eligible providers were found

  - match: NET/OFI Unable to register memory (type = 2)
    role: error
    causes: {gpu-direct: 65, memlock-limit: 15, middleware-bug: 15}
    says: libfabric could not register GPU memory
    why: The driver or libfabric lacks GPUDirect support.
    source: aws-ofi-nccl src
    example: 'NCCL WARN NET/OFI Unable to register memory (type = 2) for device 0. RC: -14, Error: Bad address'

  - match: 'NET/OFI {*}register memory{*}RC: {errno}'
    fields: {call: reg_mr}
    source: aws-ofi-nccl src
    example: 'NCCL WARN NET/OFI Unable to register memory (type = 1) for device 0. RC: -12, Error: Cannot allocate memory'

  - match: 'NET/OFI Couldn''t {open|enable|allocate} {*}RC: -12'
    role: error
    causes: {memlock-limit: 60, resource-exhaustion: 30}
    says: libfabric could not pin memory for its queues
    source: aws-ofi-nccl src
    example: 'NCCL WARN NET/OFI Couldn''t open CQ. RC: -12, ERROR: Cannot allocate memory'

  - match: 'NET/OFI Couldn''t {open|enable|allocate} {*}RC:'
    role: error
    causes: {transport-config: 30, resource-exhaustion: 25, device-not-exposed: 20, stack-mismatch: 20}
    says: NCCL's plugin could not open a libfabric endpoint
    source: aws-ofi-nccl src
    example: 'NCCL WARN NET/OFI Couldn''t open a fabric access domain. RC: -38, ERROR: Function not implemented'

  - match: NET/OFI Request {*}completed with error
    role: echo
    causes: {peer-died: 45, ip-config: 30, middleware-bug: 15}
    says: A libfabric transfer failed
    source: aws-ofi-nccl src
    example: 'NCCL WARN NET/OFI Request 0x7f10 completed with error. RC: 5. Error: unknown error. Completed length: 0'

  - match: GDR disabled on GDR-supported instance type
    role: error
    causes: {gpu-direct: 85}
    says: GPUDirect RDMA is off on an instance that supports it
    source: aws-ofi-nccl src
    example: NCCL WARN NET/OFI GDR disabled on GDR-supported instance type p4d.24xlarge

  - match: EFA provider requires at least libfabric version
    role: fault
    causes: {stack-mismatch: 90}
    says: libfabric is too old for this plugin
    source: aws-ofi-nccl src
    example: NCCL WARN NET/OFI EFA provider requires at least libfabric version 1.22.0.

  - match: NCCL INFO NET/OFI {Selected|Using|Initializing|Setting|Configuring|Running|Internode}
    role: fact
    source: aws-ofi-nccl src
    example: NCCL INFO NET/OFI Selected Provider is efa (found 4 nics)
