# A crash is the communication library's only if frames of its transports are on the stack. libucs, libopen-pal's
# signal handler and libmpi's entry points are on every stack.
program: MPI backtrace

signatures:
  - match:
      - /libuct_{ib|ib_mlx5|rdmacm}.so.0(
      - /libuc{p|t|m}.so.0(
      - ucp_worker_{progress|create|destroy}{+0x|()}
      - uct_{rc_mlx5|dc_mlx5|ud_mlx5|ib_mlx5|rc_verbs|ud_verbs}_{word}()
      - (mca_{btl_openib|pml_ucx|btl_ofi|btl_uct}_{_:\w+}+0x
      - /mca_{btl_openib|btl_uct|btl_ofi|mtl_ofi|osc_rdma|osc_ucx|coll_hcoll}.so(
      - /lib{fabric.so.1|psm2.so.2|hcoll.so.1|mxm.so.2|mlx-fi.so|verbs-fi.so|psm3-fi.so|rxm-fi.so}(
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
