# MPI and UCX find out at build time which transports they will have.
program: MPI build

signatures:
  - match:
      - '{UCX|PSM|PSM2|HCOLL} support requested but not found'
      - 'OFI libfabric support requested (via --with-ofi'
    role: error
    causes: {transport-config: 45, provider-missing: 30, stack-mismatch: 20}
    says: configure cannot use a transport library that it was asked for
    fix: Install its development package, or give its prefix; config.log has the compiler's message.
    source: Open MPI 4.1 config/
    example: 'configure: error: UCX support requested but not found.  Aborting'

  - match:
      - 'Verbs support requested (via --with-{verbs|openib}) but not found'
      - 'error: RDMACM requested but {librdmacm is not found|required file}'
    role: error
    causes: {provider-missing: 68, transport-config: 18, stack-mismatch: 10}
    says: The RDMA development packages are not installed
    fix: Install rdma-core-devel, or libibverbs-dev and librdmacm-dev.
    source: Open MPI 4.1 config/; UCX 1.15 src/uct/ib/configure.m4
    example: 'configure: WARNING: Verbs support requested (via --with-verbs) but not found.'

  - match:
      - 'btl_uct_{component|module|endpoint|rdma|amo|am|tl}.c:{_:\d+:\d+: error:} {text}'
    role: error
    causes: {stack-mismatch: 55, middleware-bug: 38}
    says: Open MPI's uct transport does not compile against this UCX
    fix: Configure Open MPI with --enable-mca-no-build=btl-uct.
    source: UCX's docs/source/running.md, on Open MPI's uct transport
    example: 'btl_uct_tl.c:296:17: error: ''UCT_CB_FLAG_SYNC'' undeclared (first use in this function)'

  - match: 'WARNING: ibverbs header files not found'
    role: warning
    causes: {provider-missing: 55, transport-config: 40}
    says: UCX is being built without InfiniBand support
    fix: Install rdma-core-devel or libibverbs-dev, and configure again.
    source: UCX 1.15 src/uct/ib/configure.m4
    example: 'configure: WARNING: ibverbs header files not found'

  - match: 'WARNING: RDMACM requested but {text}'
    role: harmless
    says: UCX is being built without rdma_cm, which MPI does not need
    source: UCX 1.15 src/uct/ib/rdmacm/configure.m4
    example: 'configure: WARNING: RDMACM requested but librdmacm is not found or does not provide rdma_establish() API'
