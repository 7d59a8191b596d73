program: GASNet

signatures:
  - match:
      - GASNet{*}unable to open any HCA ports
      - Probe failed to locate any HCAs
    role: error
    causes: {driver-not-loaded: 25, link-down: 20, sm-missing: 15, transport-config: 20, device-not-exposed: 15}
    says: GASNet found no active port
    source: recalled from public reports
    example: 'GASNet gasnetc_init returning an error code: GASNET_ERR_RESOURCE (unable to open any HCA ports)'

  - match: aborting on reap of failed {send|AM recv}
    role: echo
    causes: {peer-died: 40, link-errors: 30}
    source: recalled from public reports
    example: '*** FATAL ERROR: aborting on reap of failed send'

  - match: '{snd|rcv} status={status}({*}op='
    source: recalled from public reports
    example: '@ 0> snd status=12(transport retry counter exceeded) op=1 dst=(node 3)'

  - match: Unexpected error {errno} {*}when registering {the segment|memory}
    fields: {call: reg_mr}
    source: recalled from public reports
    example: '*** FATAL ERROR: Unexpected error Cannot allocate memory (errno=12) when registering the segment'

  - match: 'This system appears to contain recognized network hardware'
    role: warning
    causes: {transport-config: 85, provider-missing: 12}
    says: GASNet runs over a portable conduit although the host has a fast network
    fix: Build it with the ibv conduit.
    source: recalled from public reports
    example: 'WARNING: This system appears to contain recognized network hardware: InfiniBand IBV'
