program: Charm++

signatures:
  - match: failed to change qp state to RTR
    role: error
    causes: {transport-config: 40, gid-index: 25, wrong-device: 25}
    says: Charm++'s verbs layer cannot connect on this adapter
    why: It assumes a Mellanox InfiniBand port; use the UCX, OFI or MPI build elsewhere.
    source: recalled from public reports
    example: 'Reason: failed to change qp state to RTR: you may need some device-specific parameters in machine-ibverbs'

  - match: Work completion error in {send|recv}Cq
    role: echo
    causes: {peer-died: 45, link-errors: 25}
    source: recalled from public reports
    example: 'Reason: Work completion error in sendCq'
