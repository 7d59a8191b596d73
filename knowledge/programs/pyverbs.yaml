program: pyverbs
signatures:
  - match: 'Failed to register a MR{*}. Errno: {errno}'
    fields: {call: reg_mr}
    source: recalled from public reports
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to register a MR. length: 100, access flags: 1. Errno: 12'
  - match: 'PyverbsRDMAError: Failed to create QP{*}. Errno: {errno}'
    fields: {call: create_qp}
    source: recalled from public reports
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to create QP. Errno: 22'
  - match: 'PyverbsRDMAError: Failed to create {a |}CQ{*}. Errno: {errno}'
    fields: {call: create_cq}
    source: recalled from public reports
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to create a CQ. Errno: 12'
  - match: 'PyverbsRDMAError: Failed to modify QP{ state to {state}|}. Errno: {errno}'
    fields: {call: modify_qp}
    source: recalled from public reports
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to modify QP state to RTR. Errno: 22'
  - match: 'PyverbsRDMAError: Failed to create AH{*}. Errno: {errno}'
    fields: {call: create_ah}
    source: recalled from public reports
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to create AH. Errno: 22'
  - match: 'PyverbsRDMAError: Failed to {open|find} device'
    causes: {wrong-device: 40, device-not-exposed: 20, provider-missing: 20, stack-mismatch: 12}
    says: pyverbs could not open the device
    source: recalled from public reports
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to open device mlx5_0'
  - match: 'Completion status is {status}'
    source: recalled from public reports
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Completion status is Transport retry counter exceeded'
