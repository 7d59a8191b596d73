program: General

signatures:
  - match:
      - CUDA out of memory
      - 'CUDA error: out of memory'
      - HIP out of memory
      - CUDA_ERROR_OUT_OF_MEMORY
      - OOM when allocating tensor
    role: fault
    fields: {tag: crash}
    facts: {gpu: yes}
    causes: {not-rdma: 88, peer-died: 12}
    says: The GPU ran out of memory
    why: The rank that hit this died first; network errors on the others are its echo.
    next: nvidia-smi
    fix: Use a smaller batch or model, or free the GPU.
    source: recalled from public reports
    example: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB'

  - match: 'CUDA error: {an illegal|device-side assert|unspecified launch|misaligned|invalid device|no kernel image|CUBLAS|invalid configuration}'
    role: error
    fields: {tag: crash}
    facts: {gpu: yes}
    causes: {not-rdma: 85, peer-died: 8}
    says: A GPU kernel failed
    why: The fault is in the program or the GPU, not the network.
    source: recalled from public reports
    example: 'RuntimeError: CUDA error: an illegal memory access was encountered'

  - match:
      - uncorrectable {ECC|NVLink} error
      - has fallen off the bus
      - 'NVRM: Xid {*}: {48|63|64|74|79|94|95|119|120},'
    role: error
    fields: {tag: crash}
    facts: {gpu: yes}
    causes: {not-rdma: 80, peer-died: 15}
    says: A GPU has failed
    next: nvidia-smi -q; dmesg -T | grep Xid
    source: recalled from public reports
    example: 'NVRM: Xid (PCI:0000:3b:00): 79, pid=4711, GPU has fallen off the bus.'

  - match: 'NVRM: Xid {text}'
    role: warning
    fields: {tag: crash}
    facts: {gpu: yes}
    causes: {not-rdma: 80}
    says: The GPU driver reported a fault
    source: recalled from public reports
    example: 'NVRM: Xid (PCI:0000:3b:00): 31, pid=4711, Ch 00000008'

  - match:
      - CUDA driver version is insufficient
      - Driver/library version mismatch
      - no CUDA-capable device is detected
      - 'Error 802: system not yet initialized'
    role: error
    causes: {not-rdma: 90}
    says: The GPU driver is not usable
    why: This concerns CUDA, not RDMA.
    source: recalled from public reports
    example: 'Failed to initialize NVML: Driver/library version mismatch'

  - match:
      - 'Out of memory: Kill{|ed} process'
      - invoked oom-killer
      - Memory cgroup out of memory
    role: error
    fields: {tag: crash}
    causes: {not-rdma: 70, peer-died: 28}
    says: The kernel killed a process for lack of memory
    source: recalled from public reports
    example: 'Out of memory: Killed process 4711 (python) total-vm:1000kB'

  - match:
      - std::bad_alloc
      - insufficient virtual memory
      - java.lang.OutOfMemoryError
      - '{^}MemoryError'
    role: error
    fields: {tag: crash}
    causes: {not-rdma: 80, peer-died: 10}
    says: The program ran out of memory
    source: recalled from public reports
    example: terminate called after throwing an instance of 'std::bad_alloc'

  - match:
      - '{_:\[Errno (?:28|122)\]} {No space left on device|Disk quota exceeded}'
      - 'write error: No space left on device'
      - ': Disk quota exceeded'
    role: error
    fields: {tag: crash}
    causes: {not-rdma: 92}
    says: A file system is full
    next: df -h . /tmp /dev/shm
    source: recalled from public reports
    example: 'OSError: [Errno 28] No space left on device'

  - match:
      - insufficient shared memory (shm)
      - out of shared memory. Please try
      - unable to write to file </torch_
    role: fault
    fields: {tag: crash}
    causes: {not-rdma: 96}
    says: '/dev/shm is too small'
    next: df -h /dev/shm
    source: recalled from public reports
    example: 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'

  - match: '{^}{|[rank{int}]: }{ModuleNotFoundError|FileNotFoundError|AttributeError|ZeroDivisionError|UnboundLocalError}: {text}'
    role: warning
    fields: {tag: exception}
    causes: {not-rdma: 78}
    says: 'The Python program raised an exception: {text}'
    source: recalled from public reports
    example: 'ModuleNotFoundError: No module named ''numpy'''

  - match: '{ImportError|TypeError|KeyError|IndexError|NameError|ValueError|SyntaxError|AssertionError}: {text:(?!.*(?:rdma|ibv_|verbs|infiniband|mlx|nccl|gloo|ucx|nixl|mooncake|nvshmem|ibgda|deepep|transfer|connect|socket|libfabric|libmpi|libuc)).+}'
    role: warning
    fields: {tag: exception}
    causes: {not-rdma: 70}
    says: 'The Python program raised an exception: {text}'
    source: recalled from public reports
    example: 'TypeError: forward() got an unexpected keyword argument ''labels'''

  - match:
      - Caught signal 11 (Segmentation fault
      - 'Signal: Segmentation fault (11)'
      - Segmentation fault (core dumped)
      - SIGSEGV, segmentation fault occurred
      - Segmentation fault (signal 11)
      - '{^}Segmentation fault{$}'
      - '{received|terminated with} signal SIGSEGV'
    role: warning
    fields: {tag: segfault}
    causes: {not-rdma: 50, middleware-bug: 32, stack-mismatch: 10}
    says: A process crashed with a segmentation fault
    why: UCX and MPI print the backtrace for any crash, so their names at its top do not make it theirs.
    next: 'gdb PROGRAM core  # find the first frame below the signal handler'
    source: recalled from public reports
    example: '[node1:4711:0:4711] Caught signal 11 (Segmentation fault: address not mapped to object at address (nil))'

  - match:
      - Caught signal {8|4} ({Floating point|Illegal instruction}
      - 'Signal: {Floating point exception|Illegal instruction}'
      - Program received signal SIG{FPE|ILL}
    role: error
    fields: {tag: crash}
    causes: {not-rdma: 85, middleware-bug: 10}
    says: The program crashed on an arithmetic error or an illegal instruction
    source: recalled from public reports
    example: 'Caught signal 8 (Floating point exception: floating-point invalid operation)'

  - match:
      - Caught signal 7 (Bus error
      - 'Signal: Bus error (7)'
      - Bus error (core dumped)
    role: warning
    fields: {tag: crash}
    causes: {not-rdma: 75, middleware-bug: 15}
    says: A process crashed with a bus error, as when /dev/shm is full
    next: df -h /dev/shm
    source: recalled from public reports
    example: 'Caught signal 7 (Bus error: nonexistent physical address)'

  - match:
      - 'forrtl: severe ('
      - 'Fortran runtime error:'
      - FOAM FATAL {|IO }ERROR
    role: error
    fields: {tag: crash}
    causes: {not-rdma: 88}
    says: The program stopped on an error of its own
    source: recalled from public reports
    example: 'forrtl: severe (29): file not found, unit 10'

  - match:
      - 'forrtl: error (78): process killed'
      - 'Signal: Aborted (6)'
      - Aborted (core dumped)
    role: echo
    fields: {tag: terminated}
    causes: {not-rdma: 45, peer-died: 25, middleware-bug: 15}
    source: recalled from public reports
    example: 'forrtl: error (78): process killed (SIGTERM)'

  - match:
      - double free or corruption
      - 'free(): invalid pointer'
      - corrupted double-linked list
      - stack smashing detected
    role: warning
    fields: {tag: segfault}
    causes: {not-rdma: 55, middleware-bug: 32, stack-mismatch: 10}
    says: A process corrupted its own memory
    source: recalled from public reports
    example: double free or corruption (out)

  - match:
      - Host key verification failed
      - Permission denied (publickey
    role: error
    causes: {not-rdma: 92}
    says: ssh cannot log in to a node
    source: recalled from public reports
    example: Host key verification failed.

  - match: '{orted|prted|hydra_pmi_proxy}: command not found'
    role: error
    causes: {not-rdma: 92}
    says: The launcher cannot find its daemon on another node
    source: recalled from public reports
    example: 'bash: orted: command not found'

  - match: 'ssh: {connect to host|Could not resolve hostname}'
    role: error
    fields: {tag: ssh-unreachable}
    causes: {not-rdma: 60, ip-config: 35}
    says: ssh cannot reach a node
    source: recalled from public reports
    example: 'ssh: connect to host node2 port 22: No route to host'
    expect: not-rdma

  - match: 'tcpdump: {device:mlx[45]_\w+}: No such device exists'
    role: warning
    causes: {not-rdma: 65, device-not-exposed: 15, wrong-device: 15}
    says: This tcpdump cannot capture from {device}
    why: It knows RDMA devices only if its libpcap, 1.9 or later, was built with libibverbs.
    next: 'tcpdump -D  # a build that can lists the RDMA devices'
    source: libpcap pcap-rdmasniff.c, recalled
    example: 'tcpdump: mlx5_0: No such device exists'
    expect: not-rdma

  - match: '[Errno 24] Too many open files'
    role: error
    causes: {not-rdma: 75, resource-exhaustion: 25}
    says: The process ran out of file descriptors
    next: ulimit -n
    source: recalled from public reports
    example: 'OSError: [Errno 24] Too many open files'

  - match: 'RuntimeError: {text:(?:The size of tensor|Expected all tensors|mat1 and mat2|shape |DataLoader worker|Error\(s\) in loading|cuDNN error|expected scalar type).*}'
    role: error
    fields: {tag: crash}
    causes: {not-rdma: 88, peer-died: 8}
    says: 'The model''s own code failed: {text}'
    source: recalled from public reports
    example: 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x512 and 768x768)'

  - match: unable to allocate shared memory
    causes: {not-rdma: 92, middleware-bug: 4}
    says: The program could not get shared memory within a node
    why: '/dev/shm is too small (64 MB by default in a container); this is not RDMA.'
    next: df -h /dev/shm
    source: MPICH src/mpi/errhan/errnames.txt
    example: 'MPIDU_Init_shm_alloc(139): unable to allocate shared memory'
    expect: not-rdma

clues:
  - when: [status = RETRY_EXC_ERR|WR_FLUSH_ERR|REM_ACCESS_ERR|REM_OP_ERR, seen.tag.crash]
    add: {peer-died: 30}
    weigh: {peer-died: 5}
    says: A process or node of the job died, and its peers' RDMA requests then failed
    source: recalled from public reports
    example: |
      srun: error: Node failure on node2
      NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129

  - when: [status = RETRY_EXC_ERR, seen.tag.segfault]
    weigh: {peer-died: 2.5}
    source: recalled from public reports
    example: |
      Segmentation fault (core dumped)
      NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129

  - when: [tag = crash, seen.status.RETRY_EXC_ERR]
    weigh: {peer-died: 12}
    says: A process of the job died first, and its peers' RDMA errors are the echo
    source: a dead process's queue pairs and keys are gone
    example: |
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB
      NET/IB : Got completion with error 12, opcode 0, len 0, vendor err 129
    expect: peer-died

  - when: [tag = crash, seen.status.REM_ACCESS_ERR]
    weigh: {peer-died: 12}
    says: A process of the job died first, and its peers' RDMA errors are the echo
    source: a dead process's queue pairs and keys are gone
    example: |
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB
      NET/IB : Got completion with error 10, opcode 0, len 0, vendor err 136
    expect: peer-died

  - when: [tag = ssh-unreachable, 'message ~ host(name)? \S*(\b|\d)ib\d?\b']
    weigh: {ip-config: 4}
    says: ssh cannot reach a node by its IPoIB name
    source: sites name a node's IPoIB address after the interface
    example: 'ssh: connect to host node2-ib0 port 22: No route to host'
    expect: ip-config

  - when: [tag = ssh-unreachable, seen.program.Open-MPI]
    weigh: {ip-config: 2.4}
    says: The launcher's ssh cannot reach a node
    source: mpirun starts its daemons through ssh
    example: |
      ssh: connect to host node2 port 22: No route to host
      ORTE was unable to reliably start one or more daemons.
    expect: ip-config
