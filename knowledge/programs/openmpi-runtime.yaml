# Open MPI's launcher, its TCP and shared-memory transports, and the end of a job.
program: Open MPI

signatures:
  - match:
      - Open MPI failed to TCP connect to a peer MPI process
      - 'connect() to {peer} failed: {text}'
      - 'mca_btl_tcp_endpoint_complete_connect{:|]} connect() failed'
      - Open MPI detected an inbound MPI TCP connection request from a peer
      - received unexpected process identifier
      - Open MPI accepted a TCP connection
      - Open MPI failed to handshake with a connecting peer MPI
    role: error
    causes: {ip-config: 85, transport-config: 8}
    says: Open MPI's TCP transport cannot reach {peer:another rank}
    why: It tries every interface, including bridges with the same address on each node; a firewall looks the same.
    fix: Name the cluster's interface with --mca btl_tcp_if_include.
    source: Open MPI 4.1 help-mpi-btl-tcp.txt, opal/mca/btl/tcp/btl_tcp_endpoint.c
    example:
      - '[node1][[4711,1],0][btl_tcp_endpoint.c:638:mca_btl_tcp_endpoint_complete_connect] connect() to 192.168.122.1 failed: No route to host (113)'
      - '[node1][0,1,0][btl_tcp_endpoint.c:415:mca_btl_tcp_endpoint_complete_connect] connect() failed with errno=110'

  - match: An invalid value was given for {btl_tcp_if|oob_tcp_if}
    role: warning
    fields: {stops: start}
    causes: {ip-config: 80, transport-config: 20}
    says: Open MPI was given an interface that this node lacks
    source: Open MPI 4.1 help-mpi-btl-tcp.txt
    example: 'WARNING: An invalid value was given for btl_tcp_if_include.  This'

  - match:
      - An MPI communication peer process has unexpectedly disconnected
      - 'mca_btl_tcp_frag_{recv|send}: {readv|writev} {failed|error}'
    role: echo
    causes: {peer-died: 55, not-rdma: 30, ip-config: 12}
    says: Another rank exited first
    source: Open MPI 4.1 help-mpi-btl-tcp.txt, opal/mca/btl/tcp/btl_tcp_frag.c
    example: '[btl_tcp_frag.c:216:mca_btl_tcp_frag_recv] mca_btl_tcp_frag_recv: readv failed: Connection reset by peer (104)'

  - match:
      - '{ORTE|PRTE} was unable to reliably start one or more daemons'
      - daemon has unexpectedly failed after launch
      - does not know how to route a message to the specified daemon
    role: warning
    causes: {not-rdma: 55, ip-config: 42}
    says: mpirun could not start its daemons
    why: That uses ssh or the batch system and TCP, before any RDMA.
    source: Open MPI 4.1 help-errmgr-base.txt
    example: ORTE was unable to reliably start one or more daemons.

  - match: '{ORTE|PRTE} has lost communication with'
    role: warning
    fields: {tag: crash}
    causes: {peer-died: 55, not-rdma: 22, ip-config: 20}
    says: A node's MPI daemon died or became unreachable
    source: Open MPI 4.1 help-errmgr-base.txt
    example: ORTE has lost communication with a remote daemon.

  - match:
      - PMIx_Init failed for the following reason
      - No PMIx server was reachable
      - The application appears to have been direct launched using "srun"
    role: error
    causes: {not-rdma: 70, transport-config: 25}
    says: Open MPI and the launcher do not share a PMI version
    next: srun --mpi=list
    source: Open MPI 5.0 help-mpi-runtime.txt; Open MPI 4.1 help-ess-base.txt
    example: 'PMIx_Init failed for the following reason:'

  - match: A process or daemon was unable to complete a TCP connection
    role: error
    causes: {ip-config: 92}
    says: Open MPI's daemons cannot reach each other over TCP
    why: A firewall or the wrong interface stops them before any RDMA.
    source: Open MPI 4.1 orte/mca/oob/tcp/oob_tcp_connection.c
    example: A process or daemon was unable to complete a TCP connection

  - match:
      - There are not enough slots available in the system
      - mpirun was unable to {launch|find} the specified
      - mpirun has detected an attempt to run as root
      - All nodes which are allocated for this job are already filled
    role: fault
    causes: {not-rdma: 97}
    says: mpirun refused the job before it started
    why: The command line is at fault, not the network.
    source: Open MPI 4.1 help-orte-rmaps-base.txt, help-orte-rtc-base.txt
    example: There are not enough slots available in the system to satisfy the 4

  - match: MPI_ABORT was invoked on rank {rank}
    role: echo
    causes: {not-rdma: 45, peer-died: 5}
    says: The program itself ended the job
    why: Its own message, above this one, gives the reason.
    source: Open MPI 4.1 help-mpi-api.txt
    example: MPI_ABORT was invoked on rank 0 in communicator MPI_COMM_WORLD

  - match:
      - 'Primary job{_: +}terminated normally, but'
      - detected that one or more processes exited with non-zero status
      - has exited due to process rank
    role: echo
    fields: {tag: job-ended}
    causes: {not-rdma: 10, peer-died: 2}
    says: A rank exited with an error
    source: Open MPI 4.1 help-orterun.txt, help-errmgr-base.txt
    example: Primary job  terminated normally, but 1 process returned

  - match: noticed that process rank {rank} with PID {int} on node {host} exited on signal 9
    role: error
    fields: {tag: crash}
    causes: {not-rdma: 70, peer-died: 28}
    says: Rank {rank} was killed, probably for lack of memory
    next: dmesg -T | grep -i 'killed process'
    source: Open MPI 4.1 help-orterun.txt
    example: mpirun noticed that process rank 3 with PID 4711 on node node2 exited on signal 9 (Killed).

  - match: noticed that process rank {rank} with PID {int} on node {host} exited on signal
    role: echo
    fields: {tag: job-ended}
    causes: {not-rdma: 12, middleware-bug: 5}
    says: Rank {rank} crashed
    source: Open MPI 4.1 help-orterun.txt
    example: mpirun noticed that process rank 3 with PID 4711 on node node2 exited on signal 11 (Segmentation fault).

  - match:
      - '*** An error occurred in MPI_'
      - MPI_ERRORS_ARE_FATAL (processes
      - 'ORTE_ERROR_LOG:'
      - 'PMIX ERROR:'
    role: echo
    fields: {tag: job-ended}
    causes: {not-rdma: 10, transport-config: 4, middleware-bug: 2}
    says: An MPI call failed
    source: Open MPI 4.1 ompi/errhandler/errhandler_predefined.c, orte/mca/errmgr/base/errmgr_base_fns.c
    example: '*** An error occurred in MPI_Init'

  - match: '{_:\b}MPI_ERR_{TRUNCATE|RANK|COUNT|TYPE|COMM|TAG|BUFFER|ARG|ROOT}: {message truncated|invalid}'
    role: error
    fields: {tag: crash}
    causes: {not-rdma: 90, middleware-bug: 8}
    says: The program passed bad arguments to MPI
    source: Open MPI 2.1 ompi/errhandler/errcode.c
    example: '*** MPI_ERR_TRUNCATE: message truncated'

  - match: Read -1, expected {int}, errno =
    role: warning
    causes: {not-rdma: 50, security-policy: 25, transport-config: 25}
    says: Shared-memory copies between ranks are denied
    why: A container blocks process_vm_readv; this is not RDMA.
    fix: Set --mca btl_vader_single_copy_mechanism none.
    source: Open MPI 2.1 opal/mca/btl/vader/btl_vader_get.c
    example: '[node1:4711] Read -1, expected 4096, errno = 1'

  - match:
      - Open MPI's OFI driver detected multiple equidistant NICs
      - Open MPI failed to open the /dev/knem device
      - Linux kernel CMA support was requested via the
      - The default btl_vader_single_copy_mechanism CMA is
      - Could not generate an xpmem segment id for this process
    role: harmless
    says: Open MPI goes on without an optional speed-up
    source: Open MPI 4.1 help-btl-vader.txt, help-common-ofi.txt
    example: 'WARNING: Open MPI failed to open the /dev/knem device due to a local'

  - match:
      - None of the TCP networks specified to be included for out-of-band
      - No network interfaces were found for out-of-band communications
    role: error
    causes: {ip-config: 85, transport-config: 10}
    says: mpirun has no interface for its own TCP messages
    next: 'ip -br addr  # compare with oob_tcp_if_include'
    source: Open MPI 1.10 help-oob-tcp.txt, help-oob-base.txt
    example: None of the TCP networks specified to be included for out-of-band communications

  - match:
      - A system call failed during {|vader |sm }shared memory {|BTL }initialization
      - It appears as if there is not enough space for
    role: warning
    causes: {not-rdma: 80, transport-config: 12}
    says: Open MPI could not set up shared memory within a node
    next: df -h /dev/shm /tmp
    source: Open MPI 4.1 help-btl-vader.txt, help-opal-shmem-mmap.txt
    example: A system call failed during shared memory initialization that should

  - match: The call to {function:cu(?:Ipc|Mem|Event|Stream|Ctx|Pointer|Device)\w+}{_:(?:\([^)]*\))?} failed{text}
    role: warning
    fields: {stops: job}
    facts: {gpu: yes}
    causes: {not-rdma: 42, gpu-direct: 24, middleware-bug: 20, transport-config: 12}
    says: A CUDA call, {function}, failed in Open MPI
    why: It serves copies inside one node. What the message calls GPU RDMA is CUDA IPC, not the network.
    source: Open MPI 4.1 help-mpi-common-cuda.txt; 5.0 help-accelerator-cuda.txt
    example: The call to cuIpcGetMemHandle failed. This means the GPU RDMA protocol

  - match:
      - Open MPI has detected that this process has attempted to initialize
      - The function MPI_FINALIZE was invoked {multiple times|before MPI was}
      - '{orted|prted}: error while loading shared libraries: {library:(?!lib(?:ibverbs|rdmacm|uc[pstm]|fabric|psm))\S+}'
    causes: {not-rdma: 90}
    says: The program or its environment failed before any network was used
    source: Open MPI 4.1 help-mpi-runtime.txt; 5.0 docs/launching-apps/troubleshooting.rst
    example: 'prted: error while loading shared libraries: libimf.so: cannot open shared object file: No such file or directory'
