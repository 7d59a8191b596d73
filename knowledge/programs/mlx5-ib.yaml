# The verbs half of the driver.
program: mlx5 driver
signatures:
  - match: 'Send SMP MADs is not allowed'
    fields: {tag: smp-refused}
    role: fault
    causes: {no-smi: 97}
    says: This port may not send management packets
    why: 'The driver refused one: firmware gives that right to physical functions only.'
    source: Linux 6.1 drivers/infiniband/hw/mlx5/wr.c
    example: 'infiniband mlx5_0: mlx5_ib_post_send:1119:(pid 8): Send SMP MADs is not allowed'
  - match: 'dump_cqe:{int}:(pid {int}): dump error cqe'
    fields: {tag: error-cqe}
    role: echo
    causes: {kernel-regression: 25, peer-died: 22, middleware-bug: 18, verbs-misuse: 15, firmware-fault: 10}
    says: A kernel client's RDMA request failed
    why: The storage client's own message gives the status.
    source: Linux 6.1 drivers/infiniband/hw/mlx5/cq.c
    example: 'infiniband mlx5_0: dump_cqe:272:(pid 0): dump error cqe'
  - match: 'WC error: {status}, Message:'
    source: Linux 6.1 drivers/infiniband/hw/mlx5/cq.c
    example: 'infiniband mlx5_0: dump_cqe:272:(pid 0): WC error: 12, Message: transport retry counter exceeded'
  - match:
      - 'create_qp:{int}:(pid {int}): Create QP type {int} failed'
    fields: {call: create_qp}
    source: Linux 6.1 drivers/infiniband/hw/mlx5/qp.c
    example:
      - 'infiniband mlx5_0: create_qp:2947:(pid 4211): Create QP type 2 failed'
  - match:
      - 'send queue size ({*}) exceeds limits'
      - 'calc_sq_size:{*}wqe_size({int}) > max_sq_desc_sz'
      - 'set_user_buf_size:{*}{wqe_count|desc_sz}'
    causes: {verbs-misuse: 62, module-option: 25}
    says: The requested queue is larger than the device allows
    source: Linux 6.1 drivers/infiniband/hw/mlx5/qp.c
    example:
      - 'infiniband mlx5_0: calc_sq_size:602:(pid 4211): send queue size (65536 * 256 / 64 -> 262144) exceeds limits(32768)'
      - 'infiniband mlx5_0: set_user_buf_size:651:(pid 4211): wqe_count 65536, max 32768'
  - match: '{mr_umem_get|mlx5_ib_reg_user_mr}:{*}umem get failed ({errno})'
    fields: {call: reg_mr}
    source: Linux 4.11 drivers/infiniband/hw/mlx5/mr.c
    example: 'infiniband mlx5_0: mr_umem_get:713:(pid 1): umem get failed (-12)'
  - match:
      - 'reg umr failed ({int})'
      - 'reg_create:{*}create mkey failed'
      - 'async reg mr failed. status'
    causes: {resource-exhaustion: 40, firmware-fault: 30, kernel-regression: 20}
    says: The adapter could not create a memory key
    source: Linux 6.1 drivers/infiniband/hw/mlx5/umr.c, mr.c
    example:
      - 'infiniband mlx5_0: mlx5r_umr_post_send_wait:334:(pid 4211): reg umr failed (6)'
      - 'infiniband mlx5_0: reg_create:1211:(pid 4211): create mkey failed'
      - 'infiniband mlx5_0: create_mkey_callback:131:(pid 0): async reg mr failed. status -12'
  - match:
      - 'mlx5_ib_post_send:{int}:(pid {int}):{ Failed to prepare WQE|}{$}'
      - 'begin_wqe:{int}:(pid {int}): work queue overflow'
    causes: {middleware-bug: 45, kernel-regression: 22, module-option: 16, verbs-misuse: 14}
    says: A kernel user of the adapter posted more sends than its queue holds
    why: Storage modules size that queue themselves, and several releases of them count too few entries.
    source: Linux 6.1 drivers/infiniband/hw/mlx5/wr.c; Lustre LU-10213
    example: 'infiniband mlx5_0: mlx5_ib_post_send:1101:(pid 4711): Failed to prepare WQE'
  - match: '(pid {int}): {UAR alloc failed|invalid bfreg_dyn_idx|couldn''t allocate queue counter|failed attaching QPN}'
    causes: {resource-exhaustion: 68, firmware-fault: 14, vf-config: 10}
    says: The adapter has run out of doorbell pages, counters or multicast attachments
    source: Linux 6.1 drivers/infiniband/hw/mlx5/main.c, counters.c
    example: 'infiniband mlx5_0: uar_mmap:2140:(pid 4711): UAR alloc failed'
  - match:
      - '(pid {int}): {unable to create hardware GSI QP|unable to create send CQ for GSI QP|could not change QP1 state to}'
      - '(pid {int}): {UMR post send failed|UMR recovery post send failed|couldn''t recover UMR|Couldn''t modify UMR QP|mr cache init failed}'
    causes: {firmware-fault: 50, kernel-regression: 28, pcie-acs-iommu: 8, vf-config: 8}
    says: One of the driver's own queues has failed
    source: Linux 6.1 drivers/infiniband/hw/mlx5/gsi.c, umr.c, main.c
    example: 'infiniband mlx5_0: mlx5r_umr_post_send_wait:320:(pid 4711): UMR post send failed, err -5'
