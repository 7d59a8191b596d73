# What rdma-core's providers print themselves. Those of mlx4 and mlx5 that users meet most are in libibverbs.yaml.
program: verbs provider

signatures:
  - match:
      - '{|failed to create QP, }unsupported QP type{_:(?:: 0x| )\d+}'
      - '{_:(?:create_qp\w*|check_qp_attr):\d+: }{Invalid QP type|Unsupported QP type|SRQ is not supported|QP type {int} is not supported}'
      - not supported for qp_ex send ops
      - Unsupported send_ops_flags[
      - Atomic not supported on this machine
      - 'libsiw: opcode {int} unsupported'
    causes: {transport-config: 62, wrong-device: 24, verbs-misuse: 10}
    says: This adapter lacks the kind of queue pair or operation that was asked for
    why: iWARP has only reliable connections, and EFA only datagrams. The software may not be meant to use this adapter at all.
    next: 'ibv_devinfo | grep -E "hca_id|transport"  # then name the adapter or transport to use'
    source: rdma-core 28 providers/i40iw; 64 providers/efa, hns, mana, qedr and siw
    example:
      - 'libi40iw-i40iw_ucreate_qp: failed to create QP, unsupported QP type: 0x4'
      - 'efa_0: efa_check_qp_attr:1620: SRQ is not supported'

  - match:
      - invalid {SQ|RQ} attributes, max_
      - invalid {qp cap|srq attr} size, max_
      - unsupported cq depth {int}
      - Max {send SGE|RDMA SGE|receive SGE|inline data|Send WR} {int} > {int}
      - Too much inline data in WR
      - 'libsiw: inline data: {int}'
      - post work request failed, invalid opcode
    causes: {verbs-misuse: 62, transport-config: 28}
    says: The program asks for more than this adapter's limits allow
    next: 'ibv_devinfo -v | grep -E "max_(qp_wr|sge|cqe|srq)"  # sizes that suit one make of adapter may not suit another'
    source: rdma-core 28 providers/i40iw; 64 providers/efa, hns, qedr and siw
    example: libi40iw-invalid SQ attributes, max_send_wr=4096 max_send_sge=4 max_inline=64

  - match:
      - 'libsiw: {QP|SRQ}[{word} {SQ|RQ|SRQ} overflow'
      - is full wqe_posted[
      - is full. Post send on QP
    causes: {verbs-misuse: 76, middleware-bug: 16}
    says: More work was posted than the queue holds
    why: An entry is freed only when a completion for it, or for a later one, has been polled.
    source: rdma-core 64 providers/siw, efa and qedr
    example: 'libsiw: QP[12]: SQ overflow, idx 16'

  - match:
      - failed to pin memory for {CQ|SQ}
      - 'libsiw: {CQ|SQ|RQ|SRQ} mapping failed'
    causes: {memlock-limit: 66, resource-exhaustion: 16, stack-mismatch: 12}
    says: The provider could not pin or map a queue's memory
    source: rdma-core 28 providers/i40iw; 64 providers/siw
    example: 'libi40iw-i40iw_ucreate_cq: failed to pin memory for CQ'

  - match:
      - incompatible kernel driver version
      - 'ionic: {Firmware|Driver Min|Driver Max} RDMA Version'
      - 'alloc context: doorbell {|rec }mapping failed'
      - failed to mmap{|()} uar page
    causes: {stack-mismatch: 78, firmware-fault: 10, kernel-regression: 6}
    says: The adapter's userspace provider does not fit its kernel driver or firmware
    fix: Install the provider and the driver from the same release, also inside containers.
    source: rdma-core 28 providers/i40iw; 64 providers/ionic, qedr and hns
    example: 'libi40iw-i40iw_ualloc_context: incompatible kernel driver version: 4.  Need version 5'

  - match: '{multithreading {violation|vilation} ***|but you set MLX5_SINGLE_THREADED=1}'
    causes: {transport-config: 55, verbs-misuse: 30, middleware-bug: 12}
    says: Two threads used one mlx5 queue while its locks were switched off
    fix: Unset MLX5_SINGLE_THREADED, and give each thread its own thread domain.
    source: rdma-core providers/mlx5/mlx5.h
    example: '*** ERROR: multithreading violation ***'

  - match: 'rxe: Failed to query sgid'
    fields: {call: query_gid}
    source: rdma-core 28 providers/rxe/rxe.c
    example: 'rxe: Failed to query sgid.'

  - match: 'RDMA_CQE_REQ_STS_TRANSPORT_RETRY_CNT_ERR'
    fields: {status: RETRY_EXC_ERR}
    facts: {link_layer: ethernet}
    source: rdma-core providers/qedr/qelr_verbs.c
    example: '[qelr_poll_cq_req:2103]RDMA_CQE_REQ_STS_TRANSPORT_RETRY_CNT_ERR. QP icid=0x3'

  - match: 'POLL CQ with ROCE_CQE_REQ_STS_WORK_REQUEST_FLUSHED_ERR'
    fields: {status: WR_FLUSH_ERR}
    source: rdma-core providers/qedr/qelr_verbs.c
    example: '[qelr_poll_cq_req:2046]Error: POLL CQ with ROCE_CQE_REQ_STS_WORK_REQUEST_FLUSHED_ERR. QP icid=0x3'

  - match: 'POLL CQ with RDMA_CQE_REQ_STS_{LOCAL_|REMOTE_|RNR_NAK|MEMORY_MGT}{text}'
    causes: {verbs-misuse: 58, middleware-bug: 20, peer-died: 12}
    says: A QLogic adapter refused a work request's key, length or operation
    source: rdma-core providers/qedr/qelr_verbs.c
    example: '[qelr_poll_cq_req:2091]Error: POLL CQ with RDMA_CQE_REQ_STS_REMOTE_ACCESS_ERR. QP icid=0x3'
