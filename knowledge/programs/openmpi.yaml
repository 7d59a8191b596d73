program: Open MPI

signatures:
  - match:
      - At least one pair of MPI processes are unable to reach each other
      - MPI_INIT has failed because at least one MPI process is unreachable
      - '{^}BTLs attempted: {word}'
      - 'help-mca-bml-r2.txt / unreachable proc'
      - '{^}PML add procs failed'
    role: echo
    fields: {tag: mpi-no-start}
    causes: {transport-config: 56, wrong-device: 8, ip-config: 8, driver-not-loaded: 6, provider-missing: 4, memlock-limit: 3, sm-missing: 3, link-down: 3, device-not-exposed: 3}
    says: Open MPI has no transport between two ranks
    why: The btl list leaves out self or shared memory, or its network transport did not start on one node.
    next: 'mpirun --mca btl_base_verbose 100 ...  # shows why each was dropped'
    source: Open MPI 4.1 help-mca-bml-r2.txt, help-mpi-runtime.txt
    example: At least one pair of MPI processes are unable to reach each other for

  - match:
      - A high-performance Open MPI point-to-point messaging module
      - 'was unable to find any relevant network interfaces'
      - 'help-mpi-btl-base.txt / btl:no-nics'
    role: warning
    causes: {not-rdma: 30, transport-config: 25, driver-not-loaded: 15, provider-missing: 15, device-not-exposed: 15}
    says: Open MPI found no RDMA device and used another transport
    why: That is harmless on a machine without one.
    next: ibv_devinfo
    source: Open MPI 4.1 help-mpi-btl-base.txt
    example: |
      [[4711,1],0]: A high-performance Open MPI point-to-point messaging module
      was unable to find any relevant network interfaces:

  - match: A requested component was not found, or was unable to be opened
    role: error
    causes: {transport-config: 82, provider-missing: 8, stack-mismatch: 8}
    says: Open MPI was told to use a component that this build lacks
    next: ompi_info | grep -E 'btl|pml|mtl'
    source: Open MPI 4.1 help-mca-base.txt
    example: A requested component was not found, or was unable to be opened.  This

  - match:
      - No components were able to be opened in the {word} framework
      - PML {word} cannot be selected
      - No available {pml|btl|spml} components were found
    role: error
    fields: {tag: mpi-no-start}
    causes: {transport-config: 72, device-not-exposed: 10, provider-missing: 6, stack-mismatch: 6}
    says: The transport that Open MPI was told to use would not start
    why: It is not built in, or found no device that it accepts (the UCX PML wants a Mellanox one by default).
    next: mpirun --mca pml_base_verbose 10 --mca pml_ucx_verbose 10 ...
    source: Open MPI 4.1 help-mca-base.txt, ompi/mca/pml/base/pml_base_select.c, help-oshmem-memheap.txt
    example: No components were able to be opened in the pml framework.

  - match: selected pml {word} but peer {*}selected pml
    role: error
    causes: {transport-config: 55, driver-not-loaded: 12, link-down: 12, wrong-device: 12}
    says: The nodes chose different MPI transports
    why: One lacks UCX or a working adapter.
    next: 'ibstat; ucx_info -d  # on the node that chose ob1'
    source: Open MPI 4.1 pml_base_select.c
    example: '[node1:4711] selected pml ob1, but peer [[4711,1],0] on node2 selected pml ucx'

  - match: It looks like {MPI_INIT|MPI_Init|orte_init|opal_init|MPI runtime init|SHMEM_INIT} failed for some reason
    role: echo
    fields: {tag: mpi-no-start}
    causes: {transport-config: 22, not-rdma: 18}
    says: Open MPI could not start
    source: Open MPI 4.1 help-shmem-runtime.txt
    example: It looks like MPI_INIT failed for some reason; your parallel process is

  - match:
      - Open MPI failed an OFI Libfabric library call
      - 'help-mtl-ofi.txt / OFI call fail'
    role: warning
    fields: {tag: ompi-setup, stops: job}
    causes: {transport-config: 55, middleware-bug: 15, memlock-limit: 10, resource-exhaustion: 10}
    says: Open MPI picked a libfabric provider that does not work here
    next: fi_info -l
    fix: 'Choose the provider with FI_PROVIDER, or leave OFI out: --mca mtl ^ofi --mca btl ^ofi.'
    source: Open MPI 4.1 help-mtl-ofi.txt
    example: Open MPI failed an OFI Libfabric library call (fi_domain).  This is highly

  - match: The OFI MTL was not able to find endpoint information
    role: error
    causes: {transport-config: 60, device-not-exposed: 20, driver-not-loaded: 15}
    says: Another node did not start the OFI transport
    source: Open MPI 4.1 help-mtl-ofi.txt
    example: The OFI MTL was not able to find endpoint information for a remote

  - match: Open MPI failed to register your buffer
    role: error
    causes: {gpu-direct: 55, memlock-limit: 30}
    says: Open MPI could not register a buffer with libfabric
    source: Open MPI 5.0 help-mtl-ofi.txt
    example: Open MPI failed to register your buffer.

  - match:
      - PSM{|2} was unable to open an endpoint
      - 'help-mtl-psm{|2}.txt / unable to open endpoint'
    role: warning
    fields: {stops: job}
    causes: {transport-config: 30, resource-exhaustion: 25, link-down: 20, sm-missing: 15}
    says: Open MPI could not open a PSM endpoint
    why: The node has no active Omni-Path or TrueScale port, or no free context.
    source: Open MPI 4.1 help-mtl-psm2.txt
    example: PSM2 was unable to open an endpoint. Please make sure that the network link is

  - match: Error obtaining unique transport key from
    role: error
    causes: {transport-config: 75, not-rdma: 20}
    says: PSM got no job key from the launcher
    source: Open MPI 4.1 help-mtl-psm2.txt
    example: Error obtaining unique transport key from ORTE (orte_precondition_transports not present in

  - match:
      - 'ucp_ep_create(proc={int}{|/{int}}) failed: {text}'
      - Failed to resolve UCX endpoint for rank
    role: echo
    fields: {tag: mpi-no-start}
    causes: {transport-config: 55, wrong-device: 15, ip-config: 10, middleware-bug: 10}
    says: UCX could not connect two ranks
    source: Open MPI 4.1 ompi/mca/pml/ucx/pml_ucx.c
    example: 'pml_ucx.c:419 Error: ucp_ep_create(proc=8) failed: Destination is unreachable'

  - match: Failed to create UCP worker
    role: echo
    facts: {phase: startup}
    causes: {memlock-limit: 35, transport-config: 25, stack-mismatch: 15, resource-exhaustion: 15}
    says: UCX could not start
    source: Open MPI 4.1 ompi/mca/pml/ucx/pml_ucx.c
    example: 'pml_ucx.c:309 Error: Failed to create UCP worker'

  - match: 'Error: ucx {send|recv|bsend} failed: {text}'
    role: echo
    causes: {peer-died: 35, middleware-bug: 20, transport-config: 20}
    source: Open MPI 4.1 pml_ucx.c
    example: 'pml_ucx.c:863 Error: ucx send failed: Endpoint timeout'

  - match: unable to open {*}mca_{*}{libibverbs|librdmacm|libucp|libfabric|libpsm|libibcm|libosm}{*}cannot open shared object
    role: warning
    fields: {stops: start}
    causes: {provider-missing: 65, transport-config: 20, stack-mismatch: 15}
    says: An Open MPI transport cannot load its library on this node
    source: Open MPI 2.1 opal/mca/base/mca_base_component_repository.c
    example: 'mca_base_component_repository_open: unable to open mca_btl_openib: libibverbs.so.1: cannot open shared object file: No such file or directory (ignored)'

  - match: unable to open {*}mca_{*}{undefined symbol|perhaps a missing symbol}
    role: warning
    fields: {stops: start}
    causes: {stack-mismatch: 65, not-rdma: 20, transport-config: 15}
    says: Open MPI found plugins from another build
    source: Open MPI 4.1 help-mpi-btl-usnic.txt
    example: 'mca: base: component_find: unable to open /usr/lib/openmpi/mca_btl_openib: perhaps a missing symbol, or compiled for a different version of Open MPI? (ignored)'

  - match:
      - more process{|es} {has|have} sent help message
      - Set MCA parameter "orte_base_help_aggregate"
      - 'MCA {btl|pml|mtl|osc|spml}: {word} (MCA v'
      - 'MCA {btl|pml|mtl|osc} {word} parameter "{word} (current value:'
    role: fact
    source: Open MPI 4.1 show_help.c
    example: '[node1:4711] 3 more processes have sent help message help-mpi-api.txt / mpi-abort'

  - match:
      - '{^}Open MPI: {version}'
      - mpirun (Open MPI) {version}
      - Open MPI v{version}, package
    role: fact
    facts: {version.openmpi: '{version}'}
    source: Open MPI 4.1 ompi/runtime/ompi_info_support.c, ompi/mpi/c/get_library_version.c, orte/orted/orted_submit.c
    example: mpirun (Open MPI) 4.1.6

  - match:
      - Failed to {create|attach} {*}sshmem
      - 'Error: Failed to allocate {*}symmetric heap'
      - mca_memheap_base_select() failed
    role: error
    causes: {transport-config: 45, not-rdma: 30, memlock-limit: 20}
    says: OpenSHMEM could not set up its symmetric heap
    source: Open MPI 4.1 oshmem/runtime/oshmem_shmem_init.c
    example: mca_memheap_base_select() failed

  - match:
      - You must specify a valid HCA device by setting
      - Hcol library init failed
      - Failed to initialize hcoll
    role: warning
    fields: {stops: job}
    causes: {transport-config: 44, wrong-device: 24, not-rdma: 20, ip-config: 10}
    says: The HCOLL collectives library could not start
    why: Open MPI goes on with its own collectives, so this alone does not stop a job.
    fix: Set HCOLL_MAIN_IB, or run with --mca coll ^hcoll.
    source: Open MPI 4.1 ompi/mca/coll/hcoll/coll_hcoll_module.c
    example: '[node1:4711] Error: coll_hcoll_module.c:301 - mca_coll_hcoll_comm_query() Hcol library init failed'

  - match:
      - IPoIB interface was not found
      - Failed to find IPoIB device
      - 'MCAST: Error in mcast'
    role: warning
    fields: {stops: job}
    causes: {ip-config: 60, transport-config: 35}
    says: HCOLL's multicast needs an IPoIB address on the port
    source: recalled from public reports
    example: '[LOG_CAT_MCAST] IPoIB interface was not found for device mlx5_0'

  - match:
      - ERROR {*}No Aggregation Manager
      - sharp_{create_job|get_job_data_len|init_client_session} failed
      - SHARP coll init error
    role: error
    causes: {transport-config: 45, sm-config: 35, resource-exhaustion: 15}
    says: SHARP could not reserve switch resources
    why: sharp_am is not running, or has no tree for this job.
    fix: Start sharp_am beside the subnet manager, or turn SHARP off.
    source: nccl-rdma-sharp-plugins src/sharp_plugin.c; the SHARP library's own lines are recalled
    example: '[node1:0:4711 - context.c:687] ERROR sharp_create_job failed: No resource(-4)'

  - match: '{UCC|TL_UCP|CL_BASIC} ERROR {text}'
    role: echo
    causes: {transport-config: 40, middleware-bug: 30, peer-died: 15}
    says: The UCC collectives library failed
    source: UCC src/utils/debug/log.c
    example: 'tl_ucp_ep.c:80 TL_UCP ERROR failed to connect team ep'

  - match: 'MXM{_: +}{WARN|ERROR}{_: +}{Could not open the KNEM|Conflicting CPU frequencies}'
    role: harmless
    says: MXM runs without this optional feature
    source: recalled from public reports
    example: 'shm.c:65   MXM  WARN  Could not open the KNEM device file at /dev/knem : No such file or directory. Won''t use knem.'

  - match: 'MXM{_: +}WARN{_: +}The ''ulimit -s'' on the system is set to ''unlimited'''
    role: harmless
    says: MXM's advice on the stack size is not a failure
    source: the output of finished runs in the IO500 submissions
    example: "[1541262006.111027] [node1:4711 :0]  mxm.c:196  MXM  WARN  The 'ulimit -s' on the system is set to 'unlimited'. This may have negative performance implications."
    expect: ok

  - match: Failed to receive UCX worker address
    role: echo
    causes: {transport-config: 50, middleware-bug: 18, wrong-device: 10, driver-not-loaded: 8, link-down: 6}
    says: Another rank did not start UCX
    why: Its node chose another transport, as it does when it has no working adapter or another Open MPI build.
    next: 'mpirun --mca pml ucx --mca pml_base_verbose 10 ...  # shows the node that cannot'
    source: Open MPI 4.1 pml_ucx.c
    example: '[node1:04711] pml_ucx.c:178  Error: Failed to receive UCX worker address: Not found (-13)'

  - match: UCX is unable to handle VM_UNMAP event
    role: warning
    causes: {transport-config: 55, middleware-bug: 35}
    says: Open MPI's memory hooks displace UCX's
    why: UCX's registration cache then misses freed memory.
    fix: Run with --mca opal_common_ucx_opal_mem_hooks 1.
    source: Open MPI 4.1 common_ucx.c
    example: '[node1:04711] common_ucx.c:149  Warning: UCX is unable to handle VM_UNMAP event. This may cause performance degradation or data corruption.'

  - match: matched transport list but not device list
    role: fact
    facts: {openmpi.ucx-device-refused: yes}
    source: Open MPI 4.1 common_ucx.c
    example: '[node1:04711] common_ucx.c:327 rc_verbs/bnxt_re0:1: matched transport list but not device list'

  - match:
      - 'select: init {returned failure for component|of component {word} returned}'
      - 'mca: base: {components_open|components_register|close}: {text}'
      - did not match transport list
      - Mode specifying how many bits to use for various MPI values{text}
    role: fact
    source: Open MPI 4.1 btl_base_select.c, pml_base_select.c, common_ucx.c, mtl_ofi_component.c
    example: '[node1:04711] select: init returned failure for component openib'

  - match: 'MPI_ERR_WIN: invalid window'
    role: echo
    causes: {transport-config: 48, middleware-bug: 32, not-rdma: 18}
    says: Open MPI has no one-sided component for this network
    next: 'mpirun --mca osc ucx ...  # or pt2pt in Open MPI 4 and older'
    source: Open MPI 4.1 ompi/errhandler/errcode.c
    example: '[node1:04711] *** MPI_ERR_WIN: invalid window'

  - match: Initialization of PSM{|2} library failed
    role: warning
    fields: {stops: job}
    causes: {transport-config: 50, stack-mismatch: 25, driver-not-loaded: 20}
    says: Open MPI could not start the PSM library
    source: Open MPI 4.1 help-mtl-psm2.txt
    example: Initialization of PSM2 library failed.

  - match:
      - Initialization of MXM library failed
      - MXM was unable to create an endpoint
    role: warning
    fields: {stops: job}
    causes: {transport-config: 35, memlock-limit: 25, stack-mismatch: 20, wrong-device: 10}
    says: Open MPI could not start MXM
    source: Open MPI 1.10 help-mtl-mxm.txt
    example: MXM was unable to create an endpoint. Please make sure that the network link is

  - match: '{_:\b(?:btl|pml|osc|mtl|rcache|mpool|spml|common|coll_hcoll)_\w+\.[ch]:\d+: \w+}: Assertion `{text}'
    role: error
    causes: {middleware-bug: 80, not-rdma: 10, stack-mismatch: 6}
    says: An internal check of Open MPI's transport code failed
    next: 'mpirun --version  # try the newest release of the series, or leave that component out'
    source: the format of assert(3), in Open MPI's components
    example: "a.out: osc_rdma_frag.h:44: ompi_osc_rdma_frag_complete: Assertion `frag->pending >= 0' failed."

  - match: UCP worker does not support MPI_THREAD_MULTIPLE
    role: warning
    fields: {stops: job}
    causes: {transport-config: 92}
    says: UCX was built without thread support, so Open MPI does not use it
    fix: Build UCX with --enable-mt.
    source: Open MPI 4.1 ompi/mca/pml/ucx/pml_ucx.c
    example: '[node1:04711] pml_ucx.c:325  Error: UCP worker does not support MPI_THREAD_MULTIPLE'

  - match:
      - is not available but requested in hierarchy
      - ml_discover_hierarchy exited with error
    role: warning
    fields: {stops: job}
    causes: {transport-config: 65, stack-mismatch: 22, provider-missing: 8}
    says: HCOLL could not load one of its components
    fix: Run with --mca coll ^hcoll, or load the whole HPC-X environment.
    source: recalled from public reports
    example: '[LOG_CAT_ML] ml_discover_hierarchy exited with error'

  - match: 'select_ofi_provider: no provider found'
    role: fact
    facts: {openmpi.no-provider: yes}
    source: Open MPI 4.1 ompi/mca/mtl/ofi/mtl_ofi_component.c
    example: '[node1:04711] mtl_ofi_component.c:541: select_ofi_provider: no provider found'

  - match:
      - Scalable Endpoint feature is {enabled by the user but|required for}
      - does not have enough free bits in its tag to fit the MPI
      - bigger than supported by selected transport. Max =
    role: error
    causes: {transport-config: 80, middleware-bug: 15}
    says: The libfabric provider lacks something that Open MPI was asked to use
    source: Open MPI 4.1 help-mtl-ofi.txt
    example: Message size 4294967296 bigger than supported by selected transport. Max = 4294967295

  - match: 'mtl:ofi:provider_include = "{name:efa|verbs|cxi|opx|psm3}"'
    role: fact
    facts: {openmpi.provider-asked: '{name}'}
    source: Open MPI 4.1 ompi/mca/mtl/ofi/mtl_ofi_component.c
    example: '[node1:04711] mtl_ofi_component.c:315: mtl:ofi:provider_include = "efa"'

  - match:
      - 'Error returned from fi_cq_read{|err}: {text}'
      - The Open MPI OFI MTL is aborting the MPI job
    role: echo
    causes: {peer-died: 35, middleware-bug: 25, ip-config: 18, transport-config: 15}
    source: Open MPI 4.1 ompi/mca/mtl/ofi/mtl_ofi.h
    example: '*** The Open MPI OFI MTL is aborting the MPI job (via exit(3)).'

  - match:
      - There are no Mellanox cards detected
      - 'MXM{_: +}WARN{_: +}No active IB ports'
    role: warning
    fields: {stops: job}
    causes: {transport-config: 50, driver-not-loaded: 15, link-down: 12, sm-missing: 10, stack-mismatch: 10}
    says: Open MPI tried MXM, which found no Mellanox port to use
    fix: On other hardware, run with --mca pml ob1 --mca mtl ^mxm.
    source: recalled from public reports
    example: '[1490000000.123456] [node1:4711 :0]         ib_dev.c:533  MXM  ERROR There are no Mellanox cards detected.'

  - match: '{_:common_ucx\.c:\d+} support level is none'
    role: warning
    fields: {stops: start}
    causes: {transport-config: 60, provider-missing: 10, device-not-exposed: 10, link-down: 5, sm-missing: 5}
    says: Open MPI does not use UCX, which offers no InfiniBand transport here
    why: UCX was built without verbs or sees no active Mellanox port, so Open MPI falls back to ob1.
    next: ucx_info -d | grep -E 'Transport|Device'
    source: Open MPI 4.1 opal/mca/common/ucx/common_ucx.c
    example: '[node1:4711] common_ucx.c:311 support level is none'

  - match: 'MCA btl: {name:openib|ofi|uct|tcp|vader|sm} (MCA v'
    role: fact
    facts: {'openmpi.btl.{name}': yes}
    source: Open MPI 4.1 opal/runtime/opal_info_support.c
    example: 'MCA btl: tcp (MCA v2.1.0, API v3.1.0, Component v4.1.6)'

  - match: 'MCA {pml: ucx|pml: yalla|mtl: ofi|mtl: psm2|mtl: psm|mtl: mxm} (MCA v'
    role: fact
    facts: {openmpi.rdma-component: yes}
    source: Open MPI 4.1 opal/runtime/opal_info_support.c
    example: 'MCA pml: ucx (MCA v2.1.0, API v2.0.0, Component v4.1.6)'

clues:
  - when: [program = Open MPI, leading = transport-config, openmpi.ucx-device-refused, 'message ~ pml']
    weigh: {transport-config: 4}
    says: Open MPI uses UCX only on Mellanox adapters unless told otherwise
    fix: Run with --mca pml_ucx_tls any --mca pml_ucx_devices any.
    source: Open MPI 4.1 common_ucx.c
    example: |
      [node1:04711] common_ucx.c:327 rc_verbs/bnxt_re0:1: matched transport list but not device list
      [node1:04711] PML ucx cannot be selected
    expect: transport-config

  - when: [program = Open MPI, 'message ~ unable to reach each other|process is unreachable', env.OMPI_MCA_btl, 'env.OMPI_MCA_btl !~ self|^\^']
    weigh: {transport-config: 8}
    says: The btl list ({env.OMPI_MCA_btl}) leaves out self
    fix: Add self and the shared-memory transport (vader or sm) to --mca btl.
    source: Open MPI 4.1 help-mca-bml-r2.txt
    example: |
      $ mpirun --mca btl openib -np 2 ./hello
      At least one pair of MPI processes are unable to reach each other for
    expect: transport-config

  - when: [program = Open MPI, tag = mpi-no-start, seen.tag.ucx-no-device]
    role: echo
    source: Open MPI drops its UCX layer when UCX finds no device
    example: |
      UCX WARN network device 'mlx5_0:1' is not available, please use one or more of: 'mlx5_2:1'(ib), 'eth0'(tcp)
      No components were able to be opened in the pml framework.
    expect: wrong-device

checks:
  - when: [openmpi.no-provider, openmpi.provider-asked]
    cause: transport-config
    severity: warning
    confidence: possible
    says: Open MPI was told to use libfabric's {openmpi.provider-asked} provider, and libfabric does not offer it
    next: fi_info -l
    source: Open MPI 4.1 ompi/mca/mtl/ofi/mtl_ofi_component.c
    example: |
      [node1:04711] mtl_ofi_component.c:315: mtl:ofi:provider_include = "efa"
      [node1:04711] mtl_ofi_component.c:541: select_ofi_provider: no provider found

  - when: [openmpi.btl.tcp, '!openmpi.btl.openib', '!openmpi.btl.ofi', '!openmpi.btl.uct', '!openmpi.rdma-component']
    cause: transport-config
    severity: info
    confidence: possible
    says: This listing of Open MPI's components shows none for RDMA
    next: 'ompi_info | grep -E "ucx|ofi|openib|psm"  # if nothing, build it again --with-ucx'
    source: Open MPI 4.1 opal/runtime/opal_info_support.c
    example: |
      MCA btl: self (MCA v2.1.0, API v3.1.0, Component v4.1.6)
      MCA btl: tcp (MCA v2.1.0, API v3.1.0, Component v4.1.6)
