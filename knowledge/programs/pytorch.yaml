program: PyTorch

signatures:
  - match:
      - 'ncclSystemError: System call'
      - unhandled system error
    role: echo
    facts: {gpu: yes}
    fields: {tag: nccl-system}
    causes: {ip-config: 38, not-rdma: 22, memlock-limit: 12, transport-config: 8, gid-index: 5}
    says: NCCL failed in a system or verbs call, and PyTorch does not say which
    why: Most often it chose the wrong network interface.
    next: 'NCCL_DEBUG=INFO  # rerun with this, and look for the first WARN line'
    source: PyTorch 2.6 torch/csrc/distributed/c10d/NCCLUtils.cpp; NCCL src/init.cc
    example: 'RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:911, unhandled system error, NCCL version 2.7.8'

  - match:
      - 'ncclRemoteError: A call failed'
      - remote process exited or there was a network error
    role: echo
    facts: {gpu: yes}
    causes: {peer-died: 45, ip-config: 25, link-errors: 12}
    says: Another rank exited, or the path to it failed
    source: PyTorch 2.6 torch/csrc/distributed/c10d/NCCLUtils.cpp; NCCL src/init.cc
    example: 'ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.'

  - match:
      - 'ncclInternalError: Internal check failed'
      - internal error{, NCCL version| - please report this issue to the NCCL}
    role: echo
    fields: {tag: nccl-gave-up}
    facts: {gpu: yes}
    causes: {ip-config: 35, not-rdma: 30, middleware-bug: 20}
    says: NCCL failed an internal check
    next: 'NCCL_DEBUG=INFO  # rerun with this'
    source: PyTorch 2.6 torch/csrc/distributed/c10d/NCCLUtils.cpp; NCCL src/init.cc
    example: 'ncclInternalError: Internal check failed.'

  - match:
      - 'ncclUnhandledCudaError: Call to CUDA'
      - unhandled cuda error
      - 'ncclInvalid{Usage|Argument}: {This|Invalid}'
    role: echo
    facts: {gpu: yes}
    causes: {not-rdma: 85, transport-config: 8}
    says: NCCL failed on the GPU or was called wrongly, not on the network
    source: PyTorch 2.6 torch/csrc/distributed/c10d/NCCLUtils.cpp; NCCL src/init.cc
    example: 'ncclUnhandledCudaError: Call to CUDA function failed.'

  - match: Watchdog caught collective operation timeout
    role: echo
    facts: {gpu: yes}
    fields: {tag: watchdog}
    causes: {not-rdma: 45, peer-died: 20, ip-config: 12, pcie-acs-iommu: 10}
    says: A collective timed out with no RDMA error shown
    why: Usually one rank is slow, stuck or in a different collective; a lost packet would give a completion error well before this.
    next: 'py-spy dump --pid PID  # on each rank; find the one that is elsewhere'
    source: PyTorch 2.6 torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp
    example: '[Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=4012, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600011 milliseconds before timing out.'

  - match:
      - Some NCCL operations have failed or timed out
      - NCCL communicator was aborted on rank
      - watchdog thread terminated with exception
      - we are taking the entire process down
      - ProcessGroupNCCL's watchdog got stuck
    role: echo
    causes: {not-rdma: 12, peer-died: 10, ip-config: 4}
    says: PyTorch stopped the job after an NCCL failure
    source: PyTorch 2.6 torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp, NCCLUtils.cpp
    example: Some NCCL operations have failed or timed out. Due to the asynchronous nature of CUDA kernels, subsequent GPU operations might run on corrupted/incomplete data.

  - match:
      - Received a dump signal due to a collective timeout from
      - Observed flight recorder dump signal from another rank
    role: echo
    causes: {not-rdma: 12, peer-died: 10, ip-config: 4}
    says: A collective timed out on some rank, and every rank was told to dump its trace
    source: PyTorch 2.6 torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp
    example: '[PG ID 0 PG GUID 0(default_pg) Rank 3] Received a dump signal due to a collective timeout from rank 1 and we will try our best to dump the debug info.'

  - match:
      - elastic.multiprocessing.errors.ChildFailedError
      - torch.multiprocessing.spawn.Process{Raised|Exited}Exception
    role: echo
    causes: {not-rdma: 12, peer-died: 4}
    says: A worker process failed; its own error is further up
    source: PyTorch 2.14 torch/distributed/elastic/multiprocessing/errors; 2.6 torch/multiprocessing/spawn.py
    example: 'torch.distributed.elastic.multiprocessing.errors.ChildFailedError:'

  - match:
      - 'failed (exitcode: -9) local_rank'
      - exits with return code = -9
      - Signal 9 (SIGKILL) received by PID
    role: warning
    fields: {tag: crash}
    causes: {not-rdma: 62, peer-died: 30}
    says: A worker was killed, probably for lack of memory
    next: dmesg -T | grep -i 'killed process'
    source: PyTorch 2.14 torch/distributed/elastic/multiprocessing; DeepSpeed deepspeed/launcher/launch.py
    example: 'ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) local_rank: 0 (pid: 4711)'

  - match:
      - client socket has {timed out|failed to connect}
      - Timed out {initializing process group in store based barrier|after {int} seconds waiting for clients}
      - elastic.rendezvous.api.Rendezvous{Connection|Timeout}Error
    role: warning
    causes: {ip-config: 65, not-rdma: 25, peer-died: 10}
    says: The ranks cannot reach PyTorch's rendezvous address
    why: MASTER_ADDR is wrong or firewalled, or rank 0 never started; this is plain TCP.
    source: PyTorch 2.6 torch/csrc/distributed/c10d/socket.cpp, TCPStore.cpp; torch/distributed/distributed_c10d.py, elastic/rendezvous/api.py
    example: '[E socket.cpp:860] [c10d] The client socket has timed out after 900s while trying to connect to (node1, 29500).'

  - match: network addresses of ({*}) cannot be retrieved (gai error
    role: warning
    causes: {ip-config: 70, not-rdma: 25}
    says: The name of PyTorch's rendezvous host does not resolve
    why: PyTorch retries until its timeout, so this passes if the name appears later, as that of a starting pod does.
    next: 'getent hosts "$MASTER_ADDR"  # on the node that printed this'
    source: PyTorch 2.6 torch/csrc/distributed/c10d/socket.cpp
    example: '[W socket.cpp:697] [c10d] The IPv6 network addresses of (node1, 29500) cannot be retrieved (gai error: -2 - Name or service not known).'

  - match: The hostname of the client socket cannot be retrieved
    role: harmless
    says: PyTorch found no name for an address, and prints the address instead
    source: PyTorch 2.6 torch/csrc/distributed/c10d/socket.cpp
    example: '[W socket.cpp:200] [c10d] The hostname of the client socket cannot be retrieved. err=-3'
    expect: ok

  - match: '{client|server} socket {cannot be initialized|has failed to connect}{*}errno: 97'
    role: harmless
    says: PyTorch tried IPv6 first and went on with IPv4
    source: PyTorch 2.6 torch/csrc/distributed/c10d/socket.cpp
    example: '[W socket.cpp:601] [c10d] The client socket cannot be initialized to connect to [node1]:29500 (errno: 97 - Address family not supported by protocol).'

  - match: server socket has failed to {listen|bind}
    role: error
    causes: {not-rdma: 80, ip-config: 18}
    says: PyTorch's rendezvous port is taken
    source: PyTorch 2.6 torch/csrc/distributed/c10d/socket.cpp
    example: 'The server socket has failed to listen on any local network address. port: 29500, code: -98, name: EADDRINUSE'

  - match: retrieving ncclUniqueId from [{int}] via c10d key-value store
    role: echo
    causes: {peer-died: 40, not-rdma: 30, ip-config: 28}
    says: Rank 0 died or never reached this collective
    source: PyTorch 2.6 torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp
    example: '[1] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key ''0'', but store->get(''0'') got error: Connection reset by peer'

  - match: Distributed package doesn't have NCCL built in
    role: fault
    causes: {not-rdma: 60, transport-config: 40}
    says: This PyTorch was built without NCCL
    source: PyTorch 2.14 torch/distributed/distributed_c10d.py
    example: 'RuntimeError: Distributed package doesn''t have NCCL built in'

  - match:
      - 'tensorpipe/common/ibv.h:{int} "": {errno}'
      - 'tensorpipe/{*}ibv{*}"rv < 0{*}: {errno}'
    role: error
    causes: {transport-config: 35, device-not-exposed: 25, middleware-bug: 25, memlock-limit: 10}
    says: TensorPipe picked an RDMA device that it cannot use
    why: It tries verbs on any adapter, including EFA, which lacks the queues that it needs.
    fix: Pass _transports=["uv"] in the RPC backend options.
    source: TensorPipe tensorpipe/common/ibv.h
    example: 'RuntimeError: In operator() at tensorpipe/common/ibv.h:172 "": Operation not supported'

  - match:
      - 'WorkNCCL(SeqNum={_:\d\d\d+},'
      - 'last completed {NCCL |}work: {_:\d\d\d+}'
      - '| consumed samples:'
      - "'loss': {*}'learning_rate':"
    role: fact
    facts: {phase: running, gpu: yes}
    source: >-
      PyTorch 2.6 torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp; Megatron-LM megatron/training/training.py; the line
      of Transformers is recalled
    example: ' iteration      900/    5000 | consumed samples:       921600 | lm loss: 2.104E+00 |'

  - match:
      - One or more tensors were submitted to be reduced, gathered or broadcasted by subset of ranks
      - Detected mismatch between collectives on ranks
      - "finished collective #{int}, but didn't join collective"
      - Expected to have finished reduction in the prior iteration
    role: warning
    causes: {not-rdma: 76, ip-config: 10, peer-died: 10}
    says: The ranks are not calling the same collectives
    why: One rank took another branch of the program, or has less data than the others.
    source: Horovod horovod/common/stall_inspector.cc; PyTorch 2.6 torch/csrc/distributed/c10d/ProcessGroupWrapper.cpp, TraceUtils.h, reducer.cpp
    example:
      - 'W horovod/common/stall_inspector.cc:105] One or more tensors were submitted to be reduced, gathered or broadcasted by subset of ranks and are waiting for remainder of ranks for more than 60 seconds.'
      - |
        [Rank 2] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=2, OpType=BROADCAST, Timeout(ms)=60000)
             [3] finished collective #1, but didn't join collective #2 (count from 1)
    expect: not-rdma

  - match: Horovod has been shut down. This was caused by
    role: echo
    causes: {not-rdma: 20, peer-died: 15}
    says: Horovod stopped because one rank failed
    source: Horovod horovod/common/common.h
    example: 'HorovodInternalError: Horovod has been shut down. This was caused by an exception on one of the ranks or an attempt to allreduce, allgather or broadcast a tensor after one of the ranks finished execution.'

  - match:
      - destroy_process_group() was not called before program exit
      - process group has NOT been destroyed before we destruct
      - to perform barrier as devices used by this process are currently unknown
      - NCCL_{ASYNC_ERROR_HANDLING|BLOCKING_WAIT} is deprecated
    role: harmless
    says: PyTorch's advice on how to call it is not a failure
    source: PyTorch 2.6 torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp, Utils.hpp; the second form is recalled
    example: '[rank0]:[W ProcessGroupNCCL.cpp:1496] Warning: WARNING: destroy_process_group() was not called before program exit, which can leak resources.'

  - match:
      - 'failed (exitcode: -7) local_rank'
      - exits with return code = -7
      - Signal 7 (SIGBUS) received by PID
    role: warning
    fields: {tag: crash}
    causes: {not-rdma: 85}
    says: A worker died of a bus error, as when /dev/shm is full
    next: df -h /dev/shm
    source: PyTorch 2.14 torch/distributed/elastic/multiprocessing; DeepSpeed deepspeed/launcher/launch.py
    example: 'ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -7) local_rank: 0 (pid: 4711)'

  - match:
      - 'failed (exitcode: -11) local_rank'
      - exits with return code = -11
      - Signal 11 (SIGSEGV) received by PID
      - 'Fatal Python error: Segmentation fault'
    role: warning
    fields: {tag: segfault}
    causes: {not-rdma: 50, middleware-bug: 30, stack-mismatch: 12}
    says: A worker crashed with a segmentation fault
    source: PyTorch 2.14 torch/distributed/elastic/multiprocessing; DeepSpeed deepspeed/launcher/launch.py
    example: 'ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -11) local_rank: 0 (pid: 4711)'

  - match: 'DistNetworkError: {Connection reset by peer|failed to recv, got 0 bytes|Failed to send, sent 0 bytes|Broken pipe}'
    role: echo
    causes: {peer-died: 52, not-rdma: 34, ip-config: 12}
    says: The TCP store went away, as it does when rank 0 exits
    source: PyTorch 2.6 torch/csrc/distributed/c10d/Utils.hpp; 2.14 Utils.hpp
    example: 'torch.distributed.DistNetworkError: failed to recv, got 0 bytes'

  - match:
      - '[c10d] {recvValue|recvVector|sendBytes} failed on'
      - Failed to check the "should dump" flag on TCPStore
    role: warning
    causes: {not-rdma: 45, peer-died: 42, ip-config: 10}
    says: The TCP store went away before this rank had finished
    why: Rank 0 holds the store. This also shows at the end of a good run, if rank 0 exits first.
    source: PyTorch 2.6 torch/csrc/distributed/c10d/TCPStore.cpp, ProcessGroupNCCL.cpp
    example:
      - '[W TCPStore.cpp:125] [c10d] recvValue failed on SocketImpl(fd=3, addr=[node2]:4711, remote=[node1]:29500): failed to recv, got 0 bytes'
      - '[PG ID 0 PG GUID 0(default_pg) Rank 3] Failed to check the "should dump" flag on TCPStore, (maybe TCPStore server has shut down too early), with error: Broken pipe'

  - match:
      - 'Dist{Store|Network}Error: {wait timeout after|Socket Timeout}'
      - 'RuntimeError: Socket Timeout'
    role: echo
    causes: {not-rdma: 52, ip-config: 28, peer-died: 18}
    says: A rank waited in vain at the TCP store for the others
    source: PyTorch 2.6 torch/csrc/distributed/c10d/TCPStore.cpp, Utils.hpp
    example: 'torch.distributed.DistStoreError: wait timeout after 600000ms, keys: /default_pg/0//cuda//0'

  - match: 'undefined symbol: nccl{_:[A-Z]\w+}'
    causes: {stack-mismatch: 60, not-rdma: 38}
    says: The NCCL that was loaded is older than the one that the program was built with
    next: ldd LIBRARY | grep nccl
    source: the messages of glibc's ld.so
    example: 'ImportError: libtorch_cuda.so: undefined symbol: ncclCommRegister'

clues:
  - when: [tag = watchdog, 'message ~ SeqNum=[12],']
    weigh: {ip-config: 2.5, pcie-acs-iommu: 3, not-rdma: 0.6, peer-died: 0.4}
    says: The job's first collective never finished
    why: No data has yet passed between the ranks, so the path that NCCL chose is in doubt.
    next: 'NCCL_DEBUG=INFO  # rerun with this; then try NCCL_SOCKET_IFNAME, and NCCL_P2P_DISABLE=1'
    source: NCCL docs/userguide troubleshooting
    example: '[Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600011 milliseconds before timing out.'

  - when: [tag = watchdog, 'message ~ SeqNum=[12],', nccl.gdr]
    weigh: {pcie-acs-iommu: 2}
    says: The first collective hangs with GPUDirect RDMA on, as when PCIe ACS diverts the DMA
    next: 'NCCL_NET_GDR_LEVEL=0  # if the job works with this, look at ACS and the IOMMU'
    source: NCCL docs/userguide troubleshooting
    example: |
      NCCL INFO Channel 00/0 : 0[0] -> 8[0] [send] via NET/IB/0/GDRDMA
      [Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLREDUCE, Timeout(ms)=600000)
    expect: pcie-acs-iommu

  - when: [tag = exception, seen.tag.nccl-system]
    role: echo
    weigh: {not-rdma: 0.05}
    source: a program that NCCL stopped half-way often raises again as it cleans up
    example: |
      RuntimeError: NCCL error: unhandled system error
      AttributeError: 'Trainer' object has no attribute 'writer'
    expect: ip-config
