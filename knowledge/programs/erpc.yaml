program: eRPC

signatures:
  - match: Invalid link layer. Port link layer is
    role: error
    causes: {link-layer-mode: 45, transport-config: 30, wrong-device: 25}
    says: eRPC was built for the other link layer than this port's
    source: eRPC verbs_common.h
    example: Invalid link layer. Port link layer is [Ethernet]

  - match: Transport's required MTU is {int}, active_mtu is
    role: fault
    causes: {mtu-mismatch: 96}
    says: The port's MTU is below what eRPC needs
    source: eRPC verbs_common.h
    example: Transport's required MTU is 4096, active_mtu is 1024

  - match: Failed to resolve verbs port index
    role: error
    causes: {wrong-device: 55, link-down: 20, device-not-exposed: 15}
    says: eRPC found no active port with that index
    source: eRPC verbs_common.h
    example: Failed to resolve verbs port index 1

  - match: Failed to create self AH
    fields: {call: create_ah}
    source: eRPC ib_transport.cc
    example: 'what(): eRPC IBTransport: Failed to create self AH.'

  - match: Fatal error. Bad wc status {status}
    source: eRPC verbs_common.h
    example: 'eRPC: Fatal error. Bad wc status 4.'
