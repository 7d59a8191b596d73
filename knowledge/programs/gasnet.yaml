program: GASNet

signatures:
  - match: unable to open any HCA ports
    role: error
    causes: {driver-not-loaded: 25, link-down: 20, sm-missing: 15, transport-config: 20, device-not-exposed: 15}
    says: GASNet found no active port
    source: GASNet 2021.3 ibv-conduit/gasnet_core.c
    example: 'GASNet gasnetc_init returning an error code: GASNET_ERR_RESOURCE (unable to open any HCA ports)'

  - match: aborting on reap of failed {send|recv|AM recv|UD recv}
    role: echo
    causes: {peer-died: 40, link-errors: 30}
    source: GASNet 2021.3 ibv-conduit/gasnet_core_sndrcv.c and gasnet_core_connect.c
    example: '*** FATAL ERROR: aborting on reap of failed send'

  - match:
      - '> snd status={status}{_:(?:\([^)]*\))?} op{|code}='
      - '> rcv comp->status={status}'
      - failed to connect ({snd|rcv}) status={status}
    source: GASNet 2021.3 ibv-conduit/gasnet_core_sndrcv.c and gasnet_core_connect.c
    example: '@ 0> snd status=12 opcode=0 dst_node=3 dst_qp=0'

  - match: Unexpected error {errno} {*}when registering {the|a} {*}segment
    fields: {call: reg_mr}
    source: GASNet 2021.3 ibv-conduit/gasnet_core.c and README
    example: '*** FATAL ERROR: Unexpected error Cannot allocate memory (errno=12) when registering the segment'

  - match: 'This system appears to contain recognized network hardware'
    role: warning
    causes: {transport-config: 85, provider-missing: 12}
    says: GASNet runs over a portable conduit although the host has a fast network
    fix: Build it with the ibv conduit.
    source: GASNet 2021.3 gasnet_internal.c
    example: 'WARNING: This system appears to contain recognized network hardware: InfiniBand IBV'

  - match: Inhomogeneous IB {HCA|PORT} count - cannot continue
    causes: {wrong-device: 45, link-down: 30, transport-config: 15}
    says: The nodes have different numbers of active ports
    fix: Bring the missing port up, or name the same ports everywhere in GASNET_IBV_PORTS.
    source: GASNet 2021.3 ibv-conduit/gasnet_core.c
    example: '*** FATAL ERROR: Inhomogeneous IB HCA count - cannot continue.'

  - match:
      - Failure to determine the max pinnable memory
      - Pinnable memory ({int}) is less than reserved minimum
    causes: {memlock-limit: 72, module-option: 16, resource-exhaustion: 8}
    says: GASNet can register too little memory
    next: 'ulimit -l  # inside the job'
    source: GASNet 2021.3 ibv-conduit/gasnet_core.c
    example: '*** FATAL ERROR: Failure to determine the max pinnable memory.  IBV may be misconfigured.'

  - match: Failed to locate index of requested pkey
    causes: {pkey: 92}
    says: The port is not in the partition that GASNET_IBV_PKEY names
    source: GASNet 2021.3 ibv-conduit/gasnet_core.c
    example: "*** FATAL ERROR: Failed to locate index of requested pkey 0x8001 for HCA 'mlx5_0', port 1"
