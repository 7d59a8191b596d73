program: MPICH

signatures:
  - match: OFI {addrinfo()|addrinfo|fi_getinfo()|getinfo|call getinfo} failed
    role: error
    fields: {tag: no-provider}
    causes: {transport-config: 68, provider-missing: 10, device-not-exposed: 10, ip-config: 8}
    says: libfabric has no provider that matches the job's settings
    why: FI_PROVIDER names one that is not built, lacks its library (mlx needs UCX) or sees no device.
    next: fi_info -l; env | grep -E '^(FI_|I_MPI_)'
    source: MPICH 3.4 src/mpid/ch4/netmod/ofi/errnames.txt; MPICH 4 maint/extracterrmsgs
    example:
      - 'MPIDI_OFI_mpi_init_hook(986): OFI addrinfo() failed (ofi_init.c:986:MPIDI_OFI_mpi_init_hook:No data available)'
      - 'find_provider(115): OFI call getinfo failed (default nic=(n/a): No data available)'

  - match: OFI {endpoint open|EP enable|fi_open domain|event queue create|memory registration|call {word}} failed {*}Cannot allocate memory
    role: error
    causes: {memlock-limit: 62, resource-exhaustion: 28}
    says: libfabric could not pin memory for an endpoint
    source: MPICH 3.4 src/mpid/ch4/netmod/ofi/errnames.txt
    example: OFI endpoint open failed (ofi_init.c:2242:create_vni_context:Cannot allocate memory)

  - match: OFI {endpoint open|EP enable|fi_open domain|fi_fabric|event queue create|address vector open|call {ep|ep_enable|opendomain|fabric|opencq|avopen}} failed
    role: error
    causes: {transport-config: 50, memlock-limit: 15, resource-exhaustion: 12, middleware-bug: 12}
    says: The libfabric provider that MPI chose cannot open an endpoint
    why: The provider is the wrong one for this adapter, or it hit a limit; a line above usually says which.
    next: 'FI_LOG_LEVEL=warn I_MPI_DEBUG=5  # rerun with these, then try another FI_PROVIDER'
    source: MPICH 3.4 src/mpid/ch4/netmod/ofi/errnames.txt
    example: OFI endpoint open failed (ofi_init.c:2242:create_vni_context:Invalid argument)

  - match: OFI {address vector map|get address vector map|call avmap} failed
    role: error
    causes: {transport-config: 60, wrong-device: 15, middleware-bug: 15}
    says: The ranks' libfabric addresses do not fit together
    why: The nodes chose different providers or devices, or UCX lacks the transport that the mlx provider wants.
    source: MPICH 3.4 src/mpid/ch4/netmod/ofi/errnames.txt
    example: 'MPIDI_OFI_mpi_init_hook(1334): OFI get address vector map failed'

  - match: OFI {poll|peek|inject|read|tagged {word}|send|recv|rdma {word}} failed
    role: warning
    causes: {peer-died: 35, middleware-bug: 25, transport-config: 15, link-errors: 10}
    says: A libfabric transfer failed under MPI
    why: Most often the other rank died first.
    source: MPICH 3.4 src/mpid/ch4/netmod/ofi/errnames.txt
    example: 'MPIDI_OFI_handle_cq_error(991): OFI poll failed (ofi_events.c:993:MPIDI_OFI_handle_cq_error:Input/output error)'

  - match: ucx function returned with failed status
    role: echo
    causes: {transport-config: 45, memlock-limit: 15, middleware-bug: 15, peer-died: 15}
    source: MPICH 3.4 src/mpid/ch4/netmod/ucx/errnames.txt
    example: 'MPIDI_UCX_init_world(259): ucx function returned with failed status(ucx_init.c 259 MPIDI_UCX_init_world Destination is unreachable)'

  - match:
      - Fatal error in {|P}MPI_Init
      - channel initialization failed
      - Fatal error in internal_Init
    role: echo
    fields: {tag: mpi-no-start}
    facts: {phase: startup}
    causes: {transport-config: 25, not-rdma: 10, memlock-limit: 7}
    says: MPI could not start
    source: MPICH 3.4 src/mpi/errhan/errutil.c
    example: 'Fatal error in MPI_Init: Other MPI error, error stack:'

  - match:
      - Fatal error in {|P}MPI_{word} {Message truncated|Invalid {rank|count|datatype|communicator|tag|buffer}}
      - Too many communicators ({int}/{int} free
    role: error
    fields: {tag: crash}
    causes: {not-rdma: 92}
    says: The program passed bad arguments to MPI
    source: MPICH 3.4 src/mpi/errhan/errutil.c
    example: 'Fatal error in PMPI_Bcast: Message truncated, error stack:'

  - match:
      - BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
      - APPLICATION TERMINATED WITH THE EXIT STRING
      - assert (!closed) failed
    role: echo
    fields: {tag: job-ended}
    causes: {not-rdma: 10, peer-died: 3, middleware-bug: 2}
    says: A rank crashed or aborted
    source: MPICH 3.4 src/pm/hydra/pm/pmiserv/pmiserv_cb.c, src/pm/hydra/ui/mpich/mpiexec.c
    example: '=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES'

  - match:
      - Communication error with rank {int}
      - MPID_nem_tcp_connpoll
    role: echo
    causes: {ip-config: 55, peer-died: 38}
    says: MPICH's TCP channel cannot reach another rank
    source: MPICH 3.4 src/mpi/errhan/errnames.txt
    example: 'MPID_nem_tcp_connpoll(1835): Communication error with rank 1: Connection refused'

  - match:
      - HYDU_sock_connect {*}unable to {connect|get host address}
      - gethostbyname failed,
    role: error
    causes: {ip-config: 85, not-rdma: 15}
    says: The MPI launcher cannot resolve or reach a node
    source: MPICH 3.4 src/mpi/errhan/errnames.txt
    example: 'HYDU_sock_connect (utils/sock/sock.c:145): unable to connect from "node2" to "node1" (No route to host)'

  - match: OFI {endpoint open|EP enable|fi_open domain|call {word}} failed {*}{No space left on device|Too many open files|Device or resource busy}
    role: error
    causes: {resource-exhaustion: 68, transport-config: 15, not-rdma: 12}
    says: The node has no room for another libfabric endpoint
    why: Too many ranks share the adapter's contexts, the open-file limit or /dev/shm.
    next: ulimit -n; df -h /dev/shm
    source: MPICH 3.4 src/mpid/ch4/netmod/ofi/errnames.txt
    example: 'create_vni_context(1062): OFI EP enable failed (ofi_init.c:1062:create_vni_context:No space left on device)'

  - match: OFI memory registration failed {*}Bad address
    fields: {call: reg_mr, errno: EFAULT}
    source: MPICH 3.4 src/mpid/ch4/netmod/ofi/errnames.txt
    example: 'MPIDI_OFI_send_normal(372): OFI memory registration failed (ofi_send.h:372:MPIDI_OFI_send_normal:Bad address)'

  - match:
      - 'KILLED BY SIGNAL: 9 (Killed)'
      - 'EXIT STRING: Killed (signal 9)'
    role: echo
    fields: {tag: job-ended}
    causes: {not-rdma: 12, peer-died: 3}
    says: A rank was killed, by the launcher after another failed or by the kernel for lack of memory
    next: dmesg -T | grep -i 'killed process'
    source: MPICH src/pm/hydra
    example: '=   KILLED BY SIGNAL: 9 (Killed)'

  - match: 'Assertion failed in file {*}src/mpid/ch4/{netmod|shm|src}/'
    role: error
    causes: {middleware-bug: 55, transport-config: 22, not-rdma: 15}
    says: MPI failed one of its own assertions
    next: 'mpirun --version  # try the newest release, or another FI_PROVIDER'
    source: MPICH 3.4 src/util/mpir_assert.c
    example: 'Assertion failed in file ../../src/mpid/ch4/netmod/ofi/ofi_init.c at line 2059: mapped_table[i] != FI_ADDR_NOTAVAIL'

  - match: application called MPI_Abort(
    role: echo
    causes: {not-rdma: 45, peer-died: 5}
    says: The program itself ended the job
    why: Its own message, above this one, gives the reason.
    source: MPICH 3.4 src/mpi/init/abort.c
    example: application called MPI_Abort(MPI_COMM_WORLD, 1) - process 0

  - match: The function is currently not supported with ucx netmod
    role: error
    causes: {transport-config: 80, middleware-bug: 15}
    says: This MPICH's UCX transport lacks a feature that the program uses
    fix: Use a newer MPICH, or one built with --with-device=ch4:ofi.
    source: MPICH src/mpid/ch4/netmod/ucx/errnames.txt
    example: 'MPIDI_UCX_mpi_open_port(24): The function is currently not supported with ucx netmod'

  - match:
      - 'No valid libfabric provider'
      - 'OFI Provider name does not match configure-time provider name'
      - 'OFI has a different number of nics available'
    role: error
    causes: {transport-config: 72, wrong-device: 10, provider-missing: 8, link-down: 6}
    says: MPICH does not find the libfabric provider or adapters that it expects
    source: MPICH src/mpid/ch4/netmod/ofi/errnames.txt
    example: 'MPIDI_OFI_find_provider(123): No valid libfabric provider'

  - match: OFI poll failed {*}Truncation error
    causes: {not-rdma: 58, middleware-bug: 32}
    says: A message was longer than the buffer that its receiver posted
    why: The ranks disagree on a count, or a collective algorithm of this MPI release is at fault.
    source: MPICH 3.4 src/mpid/ch4/netmod/ofi/ofi_events.c, with libfabric's text for FI_ETRUNC
    example: 'MPIDI_OFI_handle_cq_error(1042): OFI poll failed (ofi_events.c:1042:MPIDI_OFI_handle_cq_error:Truncation error)'

  - match:
      - OFI {av|endpoint|cq|mr|fabric|domain} close failed
      - OFI {resource bind|event counter create|event queue create|fabric open|domain open|EP enable|fi_open domain|fi_fabric} failure
      - OFI get endpoint name failed
    causes: {middleware-bug: 42, transport-config: 40, resource-exhaustion: 8}
    says: libfabric refused to set up or close one of MPI's objects
    next: 'FI_LOG_LEVEL=warn  # rerun with this, and try another FI_PROVIDER'
    source: MPICH 3.4 src/mpid/ch4/netmod/ofi/errnames.txt and src/mpid/ch3/channels/nemesis/netmod/ofi/errnames.txt
    example: 'MPIDI_OFI_mpi_finalize_hook(1580): OFI domain close failed (ofi_init.c:1580:MPIDI_OFI_mpi_finalize_hook:Device or resource busy)'

  - match: OFI {tagged {word}|send|recv|inject|read|rdma {word}} failed {*}Cannot allocate memory
    causes: {resource-exhaustion: 42, memlock-limit: 32, middleware-bug: 18}
    says: libfabric could not register or queue a message
    next: 'ulimit -l  # inside the job; then try FI_MR_CACHE_MAX_COUNT=0'
    source: MPICH 3.4 src/mpid/ch4/netmod/ofi/errnames.txt
    example: 'MPIDI_OFI_send_normal(368): OFI tagged senddata failed (ofi_send.h:368:MPIDI_OFI_send_normal:Cannot allocate memory)'

  - match: OFI {tagged {word}|send|recv|inject|read|rdma {word}} failed {*}Bad address
    causes: {gpu-direct: 40, transport-config: 24, middleware-bug: 16, not-rdma: 14}
    says: libfabric could not register a message's buffer, which may be GPU memory
    source: MPICH 3.4 src/mpid/ch4/netmod/ofi/errnames.txt
    example: 'MPIDI_OFI_send_normal(368): OFI tagged senddata failed (ofi_send.h:368:MPIDI_OFI_send_normal:Bad address)'

  - match:
      - '{PMI2_Job_GetId|PMI2_Init|PMI_Init|PMIX_Init|PMI_KVS_Get|PMI2_KVS_Get} returned {int}'
      - Missing hostname or invalid host/port description in business card
    causes: {not-rdma: 58, transport-config: 22, middleware-bug: 16}
    says: The ranks could not exchange addresses through the launcher
    why: The MPI library and the launcher speak different versions of PMI, or an address is too long for it.
    next: 'srun --mpi=list  # and try mpiexec instead'
    source: MPICH 3.4 src/mpi/errhan/errnames.txt
    example: 'MPIR_pmi_init(168)...: PMI2_Job_GetId returned 14'
