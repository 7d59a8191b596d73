program: MPICH

signatures:
  - match: OFI {addrinfo()|addrinfo|fi_getinfo()|getinfo} failed
    role: error
    causes: {transport-config: 68, provider-missing: 10, device-not-exposed: 10, ip-config: 8}
    says: libfabric has no provider that matches the job's settings
    why: FI_PROVIDER names one that is not built, lacks its library (mlx needs UCX) or sees no device.
    next: fi_info -l; env | grep -E '^(FI_|I_MPI_)'
    source: recalled from public reports
    example: 'MPIDI_OFI_mpi_init_hook(986): OFI addrinfo() failed (ofi_init.c:986:MPIDI_OFI_mpi_init_hook:No data available)'

  - match: OFI {endpoint open|EP enable|fi_open domain|event queue create|ep enable|memory registration} failed {*}Cannot allocate memory
    role: error
    causes: {memlock-limit: 62, resource-exhaustion: 28}
    says: libfabric could not pin memory for an endpoint
    source: recalled from public reports
    example: OFI endpoint open failed (ofi_init.c:2242:create_vni_context:Cannot allocate memory)

  - match: OFI {endpoint open|EP enable|fi_open domain|fi_fabric|event queue create|address vector open} failed
    role: error
    causes: {transport-config: 50, memlock-limit: 15, resource-exhaustion: 12, middleware-bug: 12}
    says: The libfabric provider that MPI chose cannot open an endpoint
    next: 'FI_LOG_LEVEL=warn I_MPI_DEBUG=5  # rerun with these, then try another FI_PROVIDER'
    source: recalled from public reports
    example: OFI endpoint open failed (ofi_init.c:2242:create_vni_context:Invalid argument)

  - match: OFI get address vector map failed
    role: error
    causes: {transport-config: 60, wrong-device: 15, middleware-bug: 15}
    says: The ranks' libfabric addresses do not fit together
    why: The nodes chose different providers or devices, or UCX lacks the transport that the mlx provider wants.
    source: recalled from public reports
    example: 'MPIDI_OFI_mpi_init_hook(1334): OFI get address vector map failed'

  - match: OFI {poll|tagged {word}|send|recv|rdma {word}} failed
    role: warning
    causes: {peer-died: 35, middleware-bug: 25, transport-config: 15, link-errors: 10}
    says: A libfabric transfer failed under MPI
    why: Most often the other rank died first.
    source: recalled from public reports
    example: 'MPIDI_OFI_handle_cq_error(991): OFI poll failed (ofi_events.c:993:MPIDI_OFI_handle_cq_error:Input/output error)'

  - match: ucx function returned with failed status
    role: echo
    causes: {transport-config: 45, memlock-limit: 15, middleware-bug: 15, peer-died: 15}
    source: recalled from public reports
    example: 'MPIDI_UCX_init_world(259): ucx function returned with failed status(ucx_init.c 259 MPIDI_UCX_init_world Destination is unreachable)'

  - match:
      - Fatal error in {|P}MPI_Init
      - channel initialization failed
      - Fatal error in internal_Init
    role: echo
    facts: {phase: startup}
    causes: {transport-config: 45, not-rdma: 20, memlock-limit: 12}
    says: MPI could not start
    source: recalled from public reports
    example: 'Fatal error in MPI_Init: Other MPI error, error stack:'

  - match: Fatal error in {|P}MPI_{word} {Message truncated|Invalid {rank|count|datatype|communicator|tag|buffer}}
    role: error
    fields: {tag: crash}
    causes: {not-rdma: 92}
    says: The program passed bad arguments to MPI
    source: recalled from public reports
    example: 'Fatal error in PMPI_Bcast: Message truncated, error stack:'

  - match:
      - BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
      - application called MPI_Abort
      - APPLICATION TERMINATED WITH THE EXIT STRING
      - assert (!closed) failed
    role: echo
    causes: {not-rdma: 60, peer-died: 20, middleware-bug: 10}
    says: A rank crashed or aborted
    source: recalled from public reports
    example: '=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES'

  - match:
      - Communication error with rank {int}
      - MPID_nem_tcp_connpoll
    role: warning
    causes: {ip-config: 55, peer-died: 38}
    says: MPICH's TCP channel cannot reach another rank
    source: recalled from public reports
    example: 'MPID_nem_tcp_connpoll(1835): Communication error with rank 1: Connection refused'

  - match:
      - HYDU_sock_connect {*}unable to {connect|get host address}
      - gethostbyname failed,
    role: error
    causes: {ip-config: 85, not-rdma: 15}
    says: The MPI launcher cannot resolve or reach a node
    source: recalled from public reports
    example: 'HYDU_sock_connect (utils/sock/sock.c:145): unable to connect from "node2" to "node1" (No route to host)'
