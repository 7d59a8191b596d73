program: Slurm

signatures:
  - match:
      - CANCELLED AT {word} DUE TO {TIME LIMIT|PREEMPTION}
      - 'PBS: job killed: {walltime|mem}'
      - 'TERM_{RUNLIMIT|MEMLIMIT}: job killed'
    role: warning
    fields: {tag: crash}
    causes: {not-rdma: 75, peer-died: 15}
    says: The batch system ended the job at its limit
    why: Errors after this moment are its echo.
    source: Slurm src/slurmd/slurmstepd/req.c
    example: 'slurmstepd: error: *** JOB 4711 ON node1 CANCELLED AT 2024-01-01T00:00:00 DUE TO TIME LIMIT ***'

  - match:
      - DUE TO NODE FAILURE
      - 'srun: error: Node failure on {peer}'
    role: error
    fields: {tag: crash}
    causes: {peer-died: 80, not-rdma: 12}
    says: A node of the job failed
    source: Slurm src/slurmd/slurmstepd/req.c
    example: 'srun: error: Node failure on node2'

  - match:
      - Detected {int} oom{-|_}kill event
      - 'task {int}: Out Of Memory'
      - Exceeded {job|step} memory limit
    role: fault
    fields: {tag: crash}
    causes: {not-rdma: 80, peer-died: 20}
    says: The job ran out of memory and was killed
    next: sacct -j JOB -o MaxRSS,ReqMem
    source: Slurm src/slurmd/slurmstepd/mgr.c, src/plugins/task/cgroup/task_cgroup_memory.c
    example: 'slurmstepd: error: Detected 1 oom-kill event(s) in StepId=4711.0 cgroup.'

  - match:
      - 'srun: error: {host}: task{|s} {word} {Exited with exit code|Killed|Aborted|Terminated|Segmentation fault}'
      - 'srun: Job step aborted'
    role: echo
    fields: {tag: job-ended}
    causes: {not-rdma: 10, peer-died: 4}
    says: A task of the job failed
    source: Slurm 22.05 src/plugins/launch/slurm/launch_slurm.c, src/api/step_launch.c
    example: 'srun: error: node2: task 3: Exited with exit code 1'

  - match: Can't propagate RLIMIT_MEMLOCK
    role: error
    causes: {memlock-limit: 92}
    says: slurmd's own locked-memory limit caps the job's
    next: grep locked /proc/$(pidof slurmd)/limits
    fix: Set LimitMEMLOCK=infinity for slurmd, and PropagateResourceLimitsExcept=MEMLOCK.
    source: Slurm 22.05 src/slurmd/slurmstepd/ulimits.c
    example: 'slurmstepd: error: Can''t propagate RLIMIT_MEMLOCK of ''unlimited'' from submit host: Operation not permitted'

  - match:
      - 'error: mpi/pmix{_:\w*}: {word} {word} [{int}]: pmixp_{_:(?:dconn_ucx|coll|server|utils)\w*}.c:{int}: {_:(?!Fail to (?:init|create) UCX|Cannot open UCX)}'
      - 'pmixp_{_:(?:dconn_ucx|coll|server|utils)\w*}.c:{int} {word} mpi/pmix: ERROR: {_:(?!Fail to (?:init|create) UCX|Cannot open UCX)}'
    role: warning
    fields: {stops: job}
    causes: {transport-config: 35, not-rdma: 35, middleware-bug: 20}
    says: Slurm's PMIx exchange failed
    source: Slurm 19.05 and 22.05 src/plugins/mpi/pmix/pmixp_debug.h
    example:
      - 'slurmstepd: error:  mpi/pmix_v3: pmixp_coll_ring_reset_if_to: node1 [0]: pmixp_coll_ring.c:741: 0x55d0: collective timeout seq=0'
      - 'slurmstepd: error: node1 [0] pmixp_coll_ring.c:738 [pmixp_coll_ring_reset_if_to] mpi/pmix: ERROR: 0x55d0: collective timeout seq=0'

  - match:
      - Unable to contact slurm controller
      - Socket timed out on send/recv operation
    role: warning
    causes: {not-rdma: 55, ip-config: 40}
    says: Slurm's own TCP messages are not getting through
    source: Slurm src/common/slurm_errno.c
    example: 'srun: error: Socket timed out on send/recv operation'

  - match: '{Fail to init UCX|Fail to create UCX worker}: {text}'
    role: echo
    causes: {transport-config: 52, memlock-limit: 26, wrong-device: 12}
    says: Slurm's PMIx plugin could not start UCX
    fix: Run with SLURM_PMIX_DIRECT_CONN_UCX=false, or check the limits and UCX settings of slurmd.
    source: Slurm src/plugins/mpi/pmix/pmixp_dconn_ucx.c
    example: 'slurmstepd: error: mpi/pmix_v3: pmixp_dconn_ucx_prepare: node1 [0]: pmixp_dconn_ucx.c:219: Fail to init UCX: No such device'

  - match: 'Cannot open UCX lib: {text}'
    role: error
    causes: {provider-missing: 45, transport-config: 45}
    says: Slurm's PMIx plugin was built with UCX and cannot load it
    fix: Install UCX's development package on the compute nodes, or set SLURM_PMIX_DIRECT_CONN_UCX=false.
    source: Slurm src/plugins/mpi/pmix/pmixp_dconn_ucx.c
    example: 'slurmstepd: error: mpi/pmix_v4: _load_ucx_lib: node1 [0]: pmixp_dconn_ucx.c:170: Cannot open UCX lib: libucp.so: cannot open shared object file'

clues:
  - when: [program = Slurm, tag = crash, seen.status.RETRY_EXC_ERR]
    weigh: {peer-died: 8}
    says: A task was killed, and its peers' RDMA requests then timed out
    source: a dead process acknowledges nothing
    example: |
      srun: error: node2: task 57: Out Of Memory
      ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)
    expect: peer-died
