program: PyTorch

signatures:
  - match:
      - 'ncclSystemError: System call'
      - NCCL error{*}unhandled system error
    role: echo
    facts: {gpu: yes}
    causes: {ip-config: 35, not-rdma: 25, memlock-limit: 12, transport-config: 8}
    says: NCCL failed in a system or verbs call, and PyTorch does not say which
    why: Most often it chose the wrong network interface.
    next: 'NCCL_DEBUG=INFO  # rerun with this, and look for the first WARN line'
    source: recalled from public reports
    example: 'RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:911, unhandled system error, NCCL version 2.7.8'

  - match:
      - 'ncclRemoteError: A call failed'
      - remote process exited or there was a network error
    role: echo
    facts: {gpu: yes}
    causes: {peer-died: 45, ip-config: 25, link-errors: 12}
    says: Another rank exited, or the path to it failed
    source: recalled from public reports
    example: 'ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.'

  - match:
      - 'ncclInternalError: Internal check failed'
      - NCCL error{*}internal error
    role: echo
    facts: {gpu: yes}
    causes: {ip-config: 35, not-rdma: 30, middleware-bug: 20}
    says: NCCL failed an internal check
    next: 'NCCL_DEBUG=INFO  # rerun with this'
    source: recalled from public reports
    example: 'ncclInternalError: Internal check failed.'

  - match:
      - 'ncclUnhandledCudaError: Call to CUDA'
      - NCCL error{*}unhandled cuda error
      - 'ncclInvalid{Usage|Argument}: {This|Invalid}'
    role: echo
    facts: {gpu: yes}
    causes: {not-rdma: 85, transport-config: 8}
    says: NCCL failed on the GPU or was called wrongly, not on the network
    source: recalled from public reports
    example: 'ncclUnhandledCudaError: Call to CUDA function failed.'

  - match: Watchdog caught collective operation timeout
    role: echo
    facts: {gpu: yes}
    causes: {not-rdma: 45, peer-died: 20, ip-config: 12, pcie-acs-iommu: 10}
    says: A collective timed out with no RDMA error shown
    why: Usually one rank is slow, stuck or in a different collective; a lost packet would give a completion error well before this.
    next: 'py-spy dump --pid PID  # on each rank; find the one that is elsewhere'
    source: recalled from public reports
    example: '[Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=4012, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600011 milliseconds before timing out.'

  - match:
      - Some NCCL operations have failed or timed out
      - NCCL communicator was aborted on rank
      - watchdog thread terminated with exception
      - we are taking the entire process down
      - ProcessGroupNCCL's watchdog got stuck
    role: echo
    causes: {not-rdma: 40, peer-died: 35, ip-config: 10}
    says: PyTorch stopped the job after an NCCL failure
    source: recalled from public reports
    example: Some NCCL operations have failed or timed out. Due to the asynchronous nature of CUDA kernels, subsequent GPU operations might run on corrupted/incomplete data.

  - match:
      - elastic.multiprocessing.errors.ChildFailedError
      - torch.multiprocessing.spawn.Process{Raised|Exited}Exception
    role: echo
    causes: {not-rdma: 60, peer-died: 20}
    says: A worker process failed
    source: recalled from public reports
    example: 'torch.distributed.elastic.multiprocessing.errors.ChildFailedError:'

  - match:
      - 'failed (exitcode: -9) local_rank'
      - Signal 9 (SIGKILL) received by PID
    role: warning
    fields: {tag: crash}
    causes: {not-rdma: 70, peer-died: 25}
    says: A worker was killed, probably for lack of memory
    next: dmesg -T | grep -i 'killed process'
    source: recalled from public reports
    example: 'ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) local_rank: 0 (pid: 4711)'

  - match:
      - client socket has {timed out|failed to connect}
      - Timed out {initializing process group in store based barrier|after {int} seconds waiting for clients}
      - elastic.rendezvous.api.Rendezvous{Connection|Timeout}Error
    role: warning
    causes: {ip-config: 65, not-rdma: 25, peer-died: 10}
    says: The ranks cannot reach PyTorch's rendezvous address
    why: MASTER_ADDR is wrong or firewalled, or rank 0 never started; this is plain TCP.
    source: recalled from public reports
    example: '[E socket.cpp:860] [c10d] The client socket has timed out after 900s while trying to connect to (node1, 29500).'

  - match: '{client|server} socket {cannot be initialized|has failed to connect}{*}errno: 97'
    role: harmless
    says: PyTorch tried IPv6 first and went on with IPv4
    source: recalled from public reports
    example: '[W socket.cpp:601] [c10d] The client socket cannot be initialized to connect to [node1]:29500 (errno: 97 - Address family not supported by protocol).'

  - match: server socket has failed to {listen|bind}
    role: error
    causes: {not-rdma: 80, ip-config: 18}
    says: PyTorch's rendezvous port is taken
    source: recalled from public reports
    example: 'The server socket has failed to listen on any local network address. port: 29500, code: -98, name: EADDRINUSE'

  - match: retrieving ncclUniqueId from [{int}] via c10d key-value store
    role: echo
    causes: {peer-died: 40, not-rdma: 30, ip-config: 28}
    says: Rank 0 died or never reached this collective
    source: recalled from public reports
    example: '[1] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key ''0'', but store->get(''0'') got error: Connection reset by peer'

  - match: Distributed package doesn't have NCCL built in
    role: fault
    causes: {not-rdma: 60, transport-config: 40}
    says: This PyTorch was built without NCCL
    source: recalled from public reports
    example: 'RuntimeError: Distributed package doesn''t have NCCL built in'

  - match:
      - 'tensorpipe/common/ibv.h:{int} "": {errno}'
      - 'tensorpipe/{*}ibv{*}"rv < 0{*}: {errno}'
    role: error
    causes: {transport-config: 35, device-not-exposed: 25, middleware-bug: 25, memlock-limit: 10}
    says: TensorPipe picked an RDMA device that it cannot use
    why: It tries verbs on any adapter, including EFA, which lacks the queues that it needs.
    fix: Pass _transports=["uv"] in the RPC backend options.
    source: recalled from public reports
    example: 'RuntimeError: In operator() at tensorpipe/common/ibv.h:172 "": Operation not supported'
