program: UCC

signatures:
  - match:
      - no CL components were found in the ucc modules dir
      - 'lib_init failed: no CL libs were opened'
    causes: {transport-config: 55, stack-mismatch: 40}
    says: UCC cannot load its own components
    next: ucc_info -v; env | grep ^UCC_
    source: UCC src/core/ucc_constructor.c, ucc_lib.c
    example: '[1700000000.100000] [node1:41   :0]         ucc_lib.c:160  UCC  ERROR lib_init failed: no CL libs were opened'

  - match: 'TL_UCP ERROR ucp returned connect error: Destination is unreachable'
    role: echo
    causes: {transport-config: 58, wrong-device: 25, ip-config: 10}
    says: UCC's UCX transport has no way to reach a peer
    next: env | grep -E '^UCX_(TLS|NET_DEVICES)'
    source: UCC src/components/tl/ucp/tl_ucp_ep.c
    example: '[1700000000.100000] [node1:41   :0]       tl_ucp_ep.c:40   TL_UCP ERROR ucp returned connect error: Destination is unreachable'
