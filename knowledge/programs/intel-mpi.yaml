program: Intel MPI

signatures:
  - match: '{dapl|ofa|tmi|ofi} fabric is not available and fallback fabric is not enabled'
    role: echo
    fields: {tag: mpi-no-start}
    causes: {transport-config: 45, provider-missing: 15, memlock-limit: 12, driver-not-loaded: 12, wrong-device: 10}
    says: The fabric in I_MPI_FABRICS would not start
    why: The lines above it, with I_MPI_DEBUG=5, say why.
    next: 'I_MPI_DEBUG=5  # rerun with this'
    source: recalled from public reports
    example: '[0] MPI startup(): dapl fabric is not available and fallback fabric is not enabled'

  - match: RLIMIT_MEMLOCK too small
    role: fault
    causes: {memlock-limit: 96}
    says: The locked-memory limit is too low for Intel MPI
    source: recalled from public reports
    example: '[0] DAPL startup: RLIMIT_MEMLOCK too small'

  - match: fabric is unknown or has been removed from the product
    role: warning
    fields: {stops: start}
    causes: {transport-config: 80, not-rdma: 20}
    says: I_MPI_FABRICS names a fabric that this Intel MPI has dropped
    why: Since 2019 it uses only libfabric.
    fix: Set I_MPI_FABRICS=shm:ofi, and choose the network with FI_PROVIDER.
    source: Intel MPI 2021.13 libmpi.so
    example: 'MPI startup(): shm:dapl fabric is unknown or has been removed from the product, please use ofi or shm:ofi instead.'

  - match:
      - I_MPI_{word} environment variable is not supported
      - I_MPI_{word} variable has been removed from the product
      - To check the list of supported variables, use the impi_info utility
    role: harmless
    says: Intel MPI ignores a setting from an older release
    source: Intel MPI 2021.13 libmpi.so
    example:
      - 'MPI startup(): I_MPI_DAPL_UD environment variable is not supported.'
      - 'MPI startup(): I_MPI_DAPL_PROVIDER variable has been removed from the product, its value is ignored'

  - match:
      - I_MPI_PMI_LIBRARY will be ignored since the hydra process manager was found
      - I_MPI_OFI_NIC_LIST will be ignored since only a single nic found
    role: harmless
    says: Intel MPI ignores a setting that this run does not need
    source: Intel MPI 2021.13 libmpi.so
    example: 'MPI startup(): Warning: I_MPI_PMI_LIBRARY will be ignored since the hydra process manager was found'
    expect: ok

  - match: FI_PSM3_UUID was not generated
    role: harmless
    says: Intel MPI advises giving each job its own FI_PSM3_UUID, and goes on without one
    source: Intel MPI 2021.13 libmpi.so
    example: 'MPI startup(): FI_PSM3_UUID was not generated, please set it to avoid possible resources ownership conflicts between MPI processes'
    expect: ok

  - match: 'I_MPI_OFI_PROVIDER({word}) and FI_PROVIDER({word}) set to different values'
    role: warning
    fields: {stops: start}
    causes: {transport-config: 90}
    says: I_MPI_OFI_PROVIDER and FI_PROVIDER name different providers
    fix: Unset one of them. A module file or the batch system often sets the other.
    source: Intel MPI 2021.13 libmpi.so
    example: 'MPI startup(): I_MPI_OFI_PROVIDER(verbs) and FI_PROVIDER(mlx) set to different values, please unset one of the two cvars or set them to the same value'
    expect: transport-config

  - match: 'MPI startup(): failed to load {_:\S*}libfabric'
    causes: {provider-missing: 62, transport-config: 22, stack-mismatch: 14}
    says: Intel MPI cannot load libfabric
    why: It opens the library at run time, and its own copy lies in a folder that only its setup script puts on the path.
    next: 'echo $LD_LIBRARY_PATH; env | grep I_MPI_OFI_LIBRARY  # inside the job'
    fix: Source Intel MPI's vars.sh in the job, or correct I_MPI_OFI_LIBRARY.
    source: Intel MPI 2021.13, run without libfabric and with I_MPI_DEBUG=5
    example: '[0] MPI startup(): failed to load libfabric.so.1: libfabric.so.1: cannot open shared object file: No such file or directory'
    expect: provider-missing

  - match: '{^}MPIDI_OFI_mpi_init_hook({int}){_:\.*}:{$}'
    role: fact
    facts: {intelmpi.stopped_in: ofi}
    source: Intel MPI 2021.13, run without libfabric
    example: 'MPIDI_OFI_mpi_init_hook(1586):'

  - match: '{^}(unknown)(): Unknown error class'
    role: fact
    facts: {intelmpi.reason: none}
    source: Intel MPI 2021.13, run without libfabric
    example: '(unknown)(): Unknown error class'

  - match: 'unsupported scenario. {mlx provider|shm fabric} does not support'
    causes: {transport-config: 92}
    says: The chosen provider cannot spawn or connect processes as it is set up
    fix: Make the setting that the message names.
    source: Intel MPI 2021.13 libmpi.so
    example: 'MPI startup(): unsupported scenario. mlx provider does not support Spawns by default, please set I_MPI_SPAWN=on.'
    expect: transport-config

  - match: FI_HMEM not detected in provider, falling back
    role: warning
    causes: {transport-config: 62, gpu-direct: 32}
    says: Intel MPI's provider cannot reach GPU memory, so it runs without GPU RDMA
    fix: Point FI_PROVIDER_PATH at a libfabric provider that was built with GPU support.
    source: Intel MPI 2021.13 libmpi.so
    example: 'MPI startup(): FI_HMEM not detected in provider, falling back to Intel MPI GPU handling, please set FI_PROVIDER_PATH to a GPU aware libfabric provider to enable GPU RDMA'

  - match: 'MPI startup(): {|shm and }{name:dapl|ofa|tmi|ofi|tcp} data transfer mode'
    role: fact
    facts: {intelmpi.fabric: '{name}'}
    source: recalled from public reports
    example: '[0] MPI startup(): shm and dapl data transfer modes'

  - match: 'PMI server not found. Please set I_MPI_PMI_LIBRARY'
    role: warning
    causes: {not-rdma: 70, transport-config: 25}
    says: Intel MPI found no process manager, so each task runs alone
    fix: Under srun, point I_MPI_PMI_LIBRARY at Slurm's libpmi2.so and pass --mpi=pmi2.
    source: Intel MPI 2021.13 libmpi.so
    example: 'MPI startup(): PMI server not found. Please set I_MPI_PMI_LIBRARY variable if it is not a singleton case.'

  - match: DAPL provider {*}differs from {word} on rank
    role: error
    causes: {transport-config: 45, wrong-device: 35, link-down: 15}
    says: The nodes chose different DAPL providers
    source: recalled from public reports
    example: '[0] DAPL provider ofa-v2-ib0 on rank 0:node1 differs from ofa-v2-mlx4_0-1 on rank 8:node2'

  - match: 'MPI startup(): libfabric provider: {name:\S+}'
    role: fact
    facts: {libfabric.provider: '{name}'}
    source: Intel MPI 2021.13 libmpi.so
    example: '[0] MPI startup(): libfabric provider: verbs;ofi_rxm'

  - match: 'libfabric version: {version}'
    role: fact
    facts: {version.libfabric: '{version}'}
    source: Intel MPI 2021.13 libmpi.so
    example: '[0] MPI startup(): libfabric version: 1.13.2rc1-impi'

  - match: Intel(R) MPI Library{*}Version {version}
    role: fact
    facts: {version.intelmpi: '{version}'}
    source: Intel MPI 2021.13 libmpi.so
    example: '[0] MPI startup(): Intel(R) MPI Library, Version 2021.6  Build 20220227'

  - match: 'MPI startup(): {name:I_MPI_\w+}={value:\S+}'
    role: fact
    facts: {'env.{name}': '{value}'}
    source: Intel MPI 2021.13 libmpi.so
    example: '[0] MPI startup(): I_MPI_FABRICS=shm:ofi'

  - match:
      - 'MPI startup(): {*}data transfer mode'
      - 'MPI startup(): {File|Load tuning file}'
      - 'MPI startup(): Multi-threaded optimized'
    role: fact
    source: Intel MPI 2021.13 libmpi.so, for the tuning file; the other lines are older, and recalled
    example: '[0] MPI startup(): Multi-threaded optimized library'

  - match:
      - check_exit_codes {*}unable to run bstrap_proxy
      - 'Error: Unable to run bstrap_proxy on'
      - error setting up the bo{|o}tstrap proxies
    role: error
    causes: {not-rdma: 55, ip-config: 42}
    says: mpiexec could not start its proxy on another node
    why: That uses ssh or the batch system and TCP, before any RDMA.
    source: Intel MPI 2021.13 mpiexec.hydra; the first form is older, and recalled
    example:
      - '[mpiexec@node1] Error: Unable to run bstrap_proxy on node2 (pid 4711, exit code 768)'
      - '[mpiexec@node1] check_exit_codes (hydra_demux_poll.c:117): unable to run bstrap_proxy on node2 (pid 4711, exit code 768)'

  - match: Assertion failed in file {*}{dapl_|ofa_}{*}at line
    role: echo
    causes: {middleware-bug: 35, peer-died: 25, link-errors: 15, memlock-limit: 10}
    says: Intel MPI aborted in its RDMA layer
    source: recalled from public reports
    example: 'Assertion failed in file ../../dapl_conn_rc.c at line 1128: 0'

  - match: 'DTO operation posted for [{int}:{peer}] completed with error. status=0x8.'
    fields: {status: RETRY_EXC_ERR}
    source: recalled from public reports; 8 is DAT_DTO_ERR_TRANSPORT
    example: '[21:node1][../../dapl_poll_rc.c:1374] Intel MPI fatal error: ofa-v2-mlx4_0-1 DTO operation posted for [40:node2] completed with error. status=0x8. cookie=0x40028'

  - match: 'DTO operation posted for [{int}:{peer}] completed with error. status=0x1.'
    fields: {status: WR_FLUSH_ERR}
    source: recalled from public reports; 1 is DAT_DTO_ERR_FLUSHED
    example: '[21:node1][../../dapl_poll_rc.c:1374] Intel MPI fatal error: ofa-v2-mlx4_0-1 DTO operation posted for [40:node2] completed with error. status=0x1. cookie=0x0'

  - match: 'DTO operation {*}completed with error. status={hex}'
    role: error
    causes: {middleware-bug: 35, peer-died: 22, link-errors: 15, verbs-misuse: 10}
    says: A DAPL transfer failed under Intel MPI
    source: recalled from public reports
    example: '[21:node1][../../dapl_poll_rc.c:1374] Intel MPI fatal error: ofa-v2-mlx4_0-1 DTO operation posted for [40:node2] completed with error. status=0x6. cookie=0x40028'

  - match: 'cannot open dynamic library lib{ibverbs|rdmacm}'
    role: warning
    fields: {stops: start}
    causes: {provider-missing: 85, transport-config: 10}
    says: Intel MPI cannot load the verbs library
    fix: 'Install the development package too: Intel MPI opens the name without a version.'
    source: recalled from public reports
    example: '[0] MPI startup(): cannot open dynamic library libibverbs.so'

  - match: 'HYD_sock_connect ({*}unable to connect from'
    role: error
    causes: {ip-config: 72, not-rdma: 25}
    says: Intel MPI's launcher cannot connect back to the first node
    source: Intel MPI 2021.13 mpiexec.hydra
    example: '[proxy:0:1@node2] HYD_sock_connect (hydra_sock_intel.c:243): unable to connect from "node2" to "node1" (No route to host)'

  - match: 'rtc_register failed {int} ['
    role: error
    causes: {memlock-limit: 48, module-option: 26, resource-exhaustion: 18}
    says: Intel MPI could not register a buffer
    why: 0x30000 is DAT_INSUFFICIENT_RESOURCES.
    source: recalled from public reports
    example: '[3:node1] rtc_register failed 196608 [3] error(0x30000): unknown error'

clues:
  - when: [tag = mpi-no-start, intelmpi.stopped_in = ofi, intelmpi.reason = none]
    add: {provider-missing: 70}
    says: Intel MPI stopped without a reason, as it does when it cannot load libfabric
    next: 'I_MPI_DEBUG=5  # rerun with this, and look for "failed to load"'
    fix: Source Intel MPI's vars.sh in the job, or correct I_MPI_OFI_LIBRARY.
    source: Intel MPI 2021.13, run without libfabric
    example: |
      Abort(1090447) on node 0 (rank 0 in comm 0): Fatal error in PMPI_Init_thread: Unknown error class, error stack:
      MPIR_Init_thread(192)........:
      MPID_Init(1665)..............:
      MPIDI_OFI_mpi_init_hook(1586):
      (unknown)(): Unknown error class
    expect: provider-missing

checks:
  - when:
      - libfabric.provider ~ ^(tcp|sockets)
      - layer = infiniband
      - ports.active > 0
      - '!env.FI_PROVIDER'
      - '!env.I_MPI_OFI_PROVIDER'
      - '!env.I_MPI_FABRICS'
    cause: transport-config
    severity: warning
    confidence: possible
    says: Intel MPI runs over TCP although an InfiniBand port is active
    why: Its mlx provider needs UCX, and its verbs provider an IPoIB address; without them it falls back in silence.
    next: 'FI_PROVIDER=mlx I_MPI_DEBUG=5 mpirun ...  # shows why the provider does not start'
    source: Intel MPI developer guide, on OFI providers
    example: |
      [0] MPI startup(): libfabric provider: tcp;ofi_rxm
      hca_id: mlx5_0
       port: 1
       state: PORT_ACTIVE (4)
       link_layer: InfiniBand

  - when: [intelmpi.fabric = tcp, layer = infiniband, ports.active > 0, '!env.I_MPI_FABRICS']
    cause: transport-config
    severity: warning
    confidence: possible
    says: Intel MPI fell back to TCP although an InfiniBand port is active
    next: 'I_MPI_FABRICS=shm:dapl I_MPI_FALLBACK=0 I_MPI_DEBUG=5 mpirun ...  # fails with the reason'
    source: Intel MPI 2018 developer reference, on I_MPI_FALLBACK
    example: |
      [0] MPI startup(): shm and tcp data transfer modes
      hca_id: mlx4_0
       port: 1
       state: PORT_ACTIVE (4)
       link_layer: InfiniBand

  - when: ['libfabric.provider ~ ^(tcp|sockets)', '!ports.active', '!env.FI_PROVIDER', '!env.I_MPI_OFI_PROVIDER']
    cause: transport-config
    severity: info
    confidence: possible
    says: Intel MPI runs over TCP, not RDMA
    why: Its mlx provider needs UCX, and its verbs provider an IPoIB address; without them it falls back in silence.
    next: 'FI_PROVIDER=mlx I_MPI_DEBUG=5 mpirun ...  # shows why the provider does not start'
    source: Intel MPI developer guide, on OFI providers
    example: '[0] MPI startup(): libfabric provider: tcp;ofi_rxm'
