program: pyverbs
signatures:
  - match: 'Failed to register a MR{*}. Errno: {errno}'
    fields: {call: reg_mr}
    source: rdma-core pyverbs/mr.pyx
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to register a MR. length: 100, access flags: 1. Errno: 12'
  - match: 'PyverbsRDMAError: Failed to create {extended |}QP{*}. Errno: {errno}'
    fields: {call: create_qp}
    source: rdma-core 65 pyverbs/qp.pyx
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to create QP. Errno: 22'
  - match: 'PyverbsRDMAError: Failed to create {a |}CQ{*}. Errno: {errno}'
    fields: {call: create_cq}
    source: rdma-core 65 pyverbs/cq.pyx
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to create a CQ. Errno: 12'
  - match: 'PyverbsRDMAError: Failed to modify QP{ state to {state}|}. Errno: {errno}'
    fields: {call: modify_qp}
    source: rdma-core 65 pyverbs/qp.pyx
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to modify QP state to RTR. Errno: 22'
  - match: 'PyverbsRDMAError: Failed to create AH{*}. Errno: {errno}'
    fields: {call: create_ah}
    source: rdma-core 65 pyverbs/addr.pyx
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to create AH. Errno: 22'
  - match: 'PyverbsRDMAError: Failed to {open|find} device'
    causes: {wrong-device: 40, device-not-exposed: 20, provider-missing: 20, stack-mismatch: 12}
    says: pyverbs could not open the device
    source: rdma-core 65 pyverbs/device.pyx
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to open device mlx5_0'
  - match: 'Completion status is {status}'
    source: rdma-core tests/utils.py
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Completion status is Transport retry counter exceeded'
  - match: 'Failed to Resolve Address. Errno: {errno}'
    fields: {call: resolve_addr}
    source: rdma-core 65 pyverbs/cmid.pyx
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to Resolve Address. Errno: 19, No such device'
  - match: 'Failed to Bind ID. Errno: {errno}'
    fields: {call: bind_addr}
    source: rdma-core 65 pyverbs/cmid.pyx
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to Bind ID. Errno: 19, No such device'
  - match: 'Failed to create CM ID. Errno: {errno}'
    fields: {call: create_id}
    source: rdma-core 65 pyverbs/cmid.pyx
    example: 'pyverbs.pyverbs_error.PyverbsRDMAError: Failed to create CM ID. Errno: 19, No such device'
