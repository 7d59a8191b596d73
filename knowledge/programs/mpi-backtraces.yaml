# A crash is the communication library's only if frames of its transports are on the stack. libucs, libopen-pal's
# signal handler and libmpi's entry points are on every stack.
program: MPI backtrace

signatures:
  - match:
      - /libuct_{ib|ib_mlx5|rdmacm}.so.0(
      - /libuc{p|t|m}.so.0(
      - '{_: in }{ucp_worker_progress|uct_rc_mlx5_|uct_dc_mlx5_|uct_ib_iface_|uct_ud_verbs_|btl_openib_|ompi_osc_rdma_}{_:\w* \(}'
      - '{ucp_ep_destroy|ucp_ep_create|ucp_wireup_|ucs_rcache_|hmca_coll_ml_|hmca_bcol_|mca_coll_hcoll_|opal_common_ucx_|mca_btl_openib_}{_:\w*\(\) }'
      - '/mca_{btl_openib|btl_uct|mtl_ofi|osc_rdma|coll_hcoll}.so [0x'
      - ucp_worker_{progress|create|destroy}{+0x|()}
      - uct_{rc_mlx5|dc_mlx5|ud_mlx5|ib_mlx5|rc_verbs|ud_verbs}_{word}()
      - (mca_{btl_openib|pml_ucx|btl_ofi|btl_uct}_{_:\w+}+0x
      - /mca_{btl_openib|btl_uct|btl_ofi|mtl_ofi|osc_rdma|osc_ucx|coll_hcoll}.so(
      - /lib{fabric.so.1|psm2.so.2|hcoll.so.1|mxm.so.2|mlx-fi.so|verbs-fi.so|psm3-fi.so|rxm-fi.so}(
      - '{(mca_rcache_grdma_|(ompi_osc_rdma_|(ompi_osc_ucx_|(ompi_mtl_ofi_|(mca_coll_hcoll_}{_:\w+\+0x}'
      - ') from {_:\S*/}{libfabric.so.1|libuct_ib.so|libuct_ib_mlx5.so|libpsm2.so.2|libhcoll.so.1|libnccl.so.2|libnccl-net.so}'
      - '{_: in }{ofi_mr_cache_|rxm_ep_progress|ucs_rcache_|mca_pml_ucx_|ompi_mtl_ofi_|mca_btl_ofi_}{_:\w* \(}'
      - /libibverbs.so.1({ibv_dereg_mr|ibv_reg_mr|ibv_destroy_|ibv_create_qp|ibv_modify_qp|ibv_create_ah|ibv_close_device}
      - '/lib{mlx5|mlx4}{.so.1|-rdmav2.so}({_:\w*\+0x}'
    role: fact
    facts: {backtrace.transport: yes}
    source: the formats of backtrace_symbols(3) and UCX 1.20 src/ucs/debug/debug.c
    example: ' 4  /usr/lib64/libucp.so.0(ucp_worker_progress+0x3a) [0x7f3c1d7188aa]'

  - match: invalid permissions for mapped object at address
    role: fact
    facts: {backtrace.unreadable: yes}
    source: UCX 1.20 src/ucs/debug/debug.c
    example: '[node1:4711:0:4711] Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f1b2e000000)'

  - match: 'Signal code: Invalid permissions (2)'
    role: fact
    facts: {backtrace.unreadable: yes}
    source: Open MPI 4.1 opal/util/stacktrace.c
    example: '[node1:04711] Signal code: Invalid permissions (2)'

  - match:
      - '{ucp_dt_pack|ucp_dt_contig_pack|uct_mm_ep_am_short|uct_mm_ep_am_bcopy|opal_convertor_pack|opal_convertor_unpack}{+0x|()}'
      - '{uct_am_short_fill_data|uct_rc_mlx5_ep_am_short|ucp_tag_send_nbx|mca_btl_vader_sendi}{+0x|()}'
    role: fact
    facts: {backtrace.copying: yes}
    source: the functions of UCX and Open MPI that copy a caller's buffer with the CPU
    example: ' 1 0x0000000000043f4f ucp_dt_pack()  ???:0'

  - match: '/lib{ibverbs.so.1|mlx5.so.1|mlx4.so.1}({ibv_exp_|ibv_open_device|ibv_query_|ibv_get_device_list|ibv_alloc_pd|ibv_create_cq}'
    role: fact
    facts: {backtrace.verbs-setup: yes}
    source: the format of backtrace_symbols(3)
    example: '[node1:04711] [ 1] /usr/lib64/libibverbs.so.1(ibv_open_device+0x21)[0x7f3c1d7188aa]'

  - match:
      - ') from {_:\S*/}{libibverbs.so|librdmacm.so|libmlx5.so|libmlx4.so|libmlx5-rdmav|libmlx4-rdmav|libefa.so|librxe-rdmav|libirdma-rdmav|libbnxt_re-rdmav}'
      - ') at {_:\S*?}{libibverbs/|librdmacm/|providers/mlx5/|providers/mlx4/|providers/rxe/}{_:\w+\.c:\d+}'
    role: fact
    facts: {backtrace.verbs: yes}
    source: the frames that GDB prints, without and with debugging symbols
    example:
      - '#0  0x00007ffff7f8a1b4 in ibv_cmd_reg_mr () from /lib64/libibverbs.so.1'
      - '#0  mlx5_poll_cq (ibcq=0x0, ne=1, wc=0x7ffe0) at ../providers/mlx5/cq.c:1021'

  - match: 'undefined symbol: {symbol:(?:uc[pstm]|ucc|fi|psm2|hcoll|ocoms|sharp|mxm|opal|ompi|orte|mca)_\w+}'
    role: warning
    fields: {stops: job}
    causes: {stack-mismatch: 84, not-rdma: 8, transport-config: 6}
    says: The communication library that was loaded has no {symbol}
    why: MPI was built against another release of it than the one on the library path.
    next: ldd PROGRAM | grep -E 'libuc|fabric|mpi|open-pal'
    source: the messages of ld.so
    example: './a.out: symbol lookup error: /opt/ompi/lib/openmpi/mca_pml_ucx.so: undefined symbol: ucp_tag_recv_nbx'

  - match: 'libfabric.so.1: version {_:.}FABRIC_{*} not found'
    role: error
    causes: {stack-mismatch: 92}
    says: The program was built against a newer libfabric than the one that it loaded
    next: ldd PROGRAM | grep fabric
    source: the messages of ld.so; libfabric.map.in
    example: "./a.out: /opt/intel/libfabric/lib/libfabric.so.1: version `FABRIC_1.6' not found (required by libmpi.so.40)"

  - match: 'error while loading shared libraries: {library:lib(?:uc[pstm]|fabric|psm2|psm_infinipath|hcoll|dat2)\.so[.0-9]*}'
    role: error
    causes: {provider-missing: 48, stack-mismatch: 22, transport-config: 18, not-rdma: 12}
    says: '{library} is not installed where the program runs'
    why: MPI was built on a node that has it.
    source: the messages of ld.so
    example: './a.out: error while loading shared libraries: libucp.so.0: cannot open shared object file: No such file or directory'

  - match: '{libucp.so.0.0.0|libuct_ib.so.0.0.|libmlx-fi.so|libverbs-fi.so|libpsm3-fi.so|libfabric.so.1}{_: +0000[0-9A-F]+ }'
    role: fact
    facts: {backtrace.fortran-transport: yes}
    source: the traceback of Intel's Fortran run-time library
    example: 'libucp.so.0.0.0    00002B1C3D1C9A1F  ucp_worker_progre     Unknown  Unknown'

  - match: '{uct_ib_iface_query|uct_ib_md_open|uct_ib_device_init|ucp_worker_iface_open|ucp_worker_create}{+0x|()}'
    role: fact
    facts: {backtrace.transport: yes, backtrace.ucx-setup: yes}
    source: the functions with which UCX opens an adapter
    example: ' 1  /lib64/ucx/libuct_ib.so.0(uct_ib_iface_query+0x1a2) [0x7f3c1d7188aa]'

  - match: '{^}{_:(?:\[[^\]]*\] ?)*}[ 1] {_:(?!\S*\.so)\S+}({_:\w+}+0x'
    role: fact
    facts: {backtrace.program: yes}
    source: Open MPI opal/util/stacktrace.c, whose frame 0 is the signal handler and frame 1 the faulting code
    example: '[node1:4711] [ 1] ./solver(compute_flux+0x1a2)[0x401a2b]'

  - match: '/{libhcoll.so.1|mca_coll_hcoll.so|mca_btl_openib.so|mca_pml_ucx.so|libuct_ib.so.0|libfabric.so.1} (unknown line)'
    role: warning
    facts: {backtrace.transport: yes}
    causes: {middleware-bug: 52, not-rdma: 16, stack-mismatch: 16, transport-config: 12}
    says: A process crashed or hung inside the communication library
    next: 'mpirun --version; ucx_info -v  # try the newest release, or leave that component out, as with --mca coll ^hcoll'
    source: the frames that Julia prints, which are often pasted without the signal
    example: hmca_coll_ml_allreduce at /opt/hcoll/lib/libhcoll.so.1 (unknown line)
    expect: middleware-bug

clues:
  - when: [tag = segfault, backtrace.transport]
    weigh: {middleware-bug: 3.5, stack-mismatch: 2}
    says: A process crashed inside the communication library
    why: The backtrace runs through its transport code, not only through its signal handler.
    next: 'ucx_info -v; mpirun --version  # try the newest release, or another transport'
    source: recalled from public reports
    example: |
      [node1:4711:0:4711] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x18)
       4  /usr/lib64/libucp.so.0(ucp_worker_progress+0x3a) [0x7f3c1d7188aa]
    expect: middleware-bug

  - when: [tag = segfault, backtrace.verbs, '!backtrace.transport']
    add: {verbs-misuse: 80, stack-mismatch: 50}
    role: error
    says: A program crashed inside a verbs library
    why: It passed a freed or null object, or the library and its provider come from different releases.
    source: rdma-core's libraries do not check the pointers that they are given
    example: |
      Segmentation fault
      #0  0x00007ffff7f8a1b4 in ibv_cmd_reg_mr () from /lib64/libibverbs.so.1
    expect: verbs-misuse

  - when: [tag = segfault, backtrace.unreadable, backtrace.copying]
    add: {transport-config: 250}
    says: MPI seems to have copied a GPU buffer with the CPU
    why: The address is mapped but not readable, as GPU memory is. MPI or UCX lacks GPU support, or UCX_TLS leaves it out.
    next: ucx_info -d | grep -iE 'cuda|rocm'; ompi_info | grep -i cuda
    fix: Use builds with GPU support, and add cuda or rocm to UCX_TLS if it is set.
    source: UCX docs/source/faq.md, on GPU support
    example: |
      [node1:4711:0:4711] Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f1b2e000000)
       1 0x0000000000043f4f ucp_dt_pack()  ???:0
    expect: transport-config

  - when: [tag = segfault, backtrace.verbs-setup]
    add: {stack-mismatch: 70}
    says: A process crashed in the verbs library while it opened the adapter
    why: Such calls seldom crash unless MPI was built against another verbs stack than the one that it loaded.
    next: ldd PROGRAM | grep -E 'ibverbs|mlx'; ofed_info -s
    source: MLNX_OFED 4 and rdma-core lay out their structures differently
    example: |
      [node1:04711] Signal: Segmentation fault (11)
      [node1:04711] [ 1] /usr/lib64/libibverbs.so.1(ibv_open_device+0x21)[0x7f3c1d7188aa]
    expect: stack-mismatch

  - when: ['message ~ forrtl: severe \(174\)', backtrace.fortran-transport, '!seen.tag.terminated']
    add: {middleware-bug: 200, transport-config: 40}
    says: A process crashed inside the communication library
    why: The traceback runs through UCX or libfabric.
    next: 'ucx_info -v; mpirun --version  # try the newest release, or FI_PROVIDER=verbs'
    source: recalled from public reports; ranks that are only terminated also stop in these libraries
    example: |
      forrtl: severe (174): SIGSEGV, segmentation fault occurred
      libucp.so.0.0.0    00002B1C3D1C9A1F  ucp_worker_progre     Unknown  Unknown
    expect: middleware-bug

  - when: [tag = crash, 'message ~ Floating point|Illegal instruction', backtrace.ucx-setup]
    add: {middleware-bug: 120, transport-config: 40}
    says: UCX crashed while it opened the adapter
    why: The application had not yet begun its own work.
    next: 'ucx_info -v; ucx_info -d  # try the newest release, built for this processor'
    source: recalled from public reports
    example: |
      [node1:4711:0:4711] Caught signal 8 (Floating point exception: integer divide by zero)
       1  /lib64/ucx/libuct_ib.so.0(uct_ib_iface_query+0x1a2) [0x7f3c1d7188aa]
    expect: middleware-bug

  - when: [tag = segfault, backtrace.program, '!backtrace.transport']
    role: error
    weigh: {not-rdma: 3}
    says: The program crashed in its own code
    why: The top of the backtrace is in the executable, not in a library.
    source: Open MPI opal/util/stacktrace.c
    example: |
      WARNING: There was an error initializing an OpenFabrics device.
      [node1:4711] Signal: Segmentation fault (11)
      [node1:4711] [ 1] ./solver(compute_flux+0x1a2)[0x401a2b]
    expect: not-rdma

checks:
  - when: [backtrace.transport, '!seen.tag.segfault', '!seen.tag.crash']
    cause: middleware-bug
    severity: info
    confidence: possible
    says: The backtrace runs through the communication library
    why: The input does not say what stopped it. A crash there is most often the library's own; a rank that only waits stops there too.
    next: 'mpirun --version; ucx_info -v  # try the newest release, or another transport'
    source: backtraces are often pasted without the signal
    example: '[node1:04711] [ 2] /opt/hcoll/lib/libhcoll.so.1(hmca_coll_ml_allreduce+0x3a)[0x7f3c1d7188aa]'
  - when: [backtrace.verbs, '!backtrace.transport', '!seen.tag.segfault', '!seen.tag.crash']
    cause: verbs-misuse
    severity: info
    confidence: possible
    says: The backtrace runs through a verbs library
    why: The input does not say what stopped it. A crash there most often comes from a freed or null object; a thread that only waits stops there too.
    source: backtraces are often pasted without the signal
    example: '#0  0x00007ffff7f8a1b4 in ibv_cmd_reg_mr () from /lib64/libibverbs.so.1'
