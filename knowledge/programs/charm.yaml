program: Charm++

signatures:
  - match: failed to change qp state to RT{R|S}
    role: error
    causes: {transport-config: 55, gid-index: 15, wrong-device: 18}
    says: Charm++'s verbs layer cannot connect on this adapter
    why: It assumes a Mellanox InfiniBand port; use the UCX, OFI or MPI build elsewhere.
    source: Charm++ src/arch/verbs/machine-ibverbs.C
    example: 'Reason: Failed to change qp state to RTS: you may need some device-specific parameters in machine-ibverbs'

  - match: Work completion error in {send|recv}Cq
    role: echo
    causes: {peer-died: 45, link-errors: 25}
    source: Charm++ src/arch/verbs/machine-ibverbs.C
    example: 'Reason: Work completion error in sendCq'

  - match:
      - No valid IBV device found!
      - Requested IBV device not {found|usable}!
    role: error
    causes: {wrong-device: 30, transport-config: 25, driver-not-loaded: 15, link-down: 12, sm-missing: 10}
    says: Charm++ found no usable InfiniBand port
    next: ibstat
    source: Charm++ src/arch/verbs/machine-ibverbs.C
    example: 'Reason: No valid IBV device found!'

  - match: ibv_reg_mr failed to pin memory
    fields: {call: reg_mr}
    source: Charm++ src/arch/verbs/machine-ibverbs.C
    example: 'Reason: ibv_reg_mr failed to pin memory'
