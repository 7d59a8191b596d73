program: GPI-2

signatures:
  - match: Failed to find topology! Is subnet-manager running
    role: error
    causes: {sm-missing: 55, link-layer-mode: 20, wrong-device: 20}
    says: A port of the job has no LID
    source: GPI-2 src/devices/ib/GPI2_IB.c
    example: Failed to find topology! Is subnet-manager running ?

  - match:
      - No IB active {port|link} found
      - No active {Infiniband|Ethernet (RoCE)} port with active link found
    role: error
    causes: {sm-missing: 30, link-down: 30, link-layer-mode: 20, wrong-device: 20}
    says: GPI-2 found no active port of the kind that it was built for
    source: GPI-2 src/devices/ib/GPI2_IB.c
    example: No active Infiniband port with active link found.

  - match: Memory registration failed (libibverbs)
    fields: {call: reg_mr}
    source: GPI-2 src/devices/ib/GPI2_IB_SEG.c
    example: '[Rank 0]: Error at GPI2_IB_SEG.c:42: Memory registration failed (libibverbs)'

  - match: Failed to modify QP (libibverbs)
    fields: {call: modify_qp}
    source: GPI-2 src/devices/ib/GPI2_IB.c
    example: '[Rank 0]: Error at GPI2_IB.c:790: Failed to modify QP (libibverbs)'

  - match: Failed to create QP (libibverbs)
    fields: {call: create_qp}
    source: GPI-2 src/devices/ib/GPI2_IB.c
    example: '[Rank 0]: Error at GPI2_IB.c:560: Failed to create QP (libibverbs)'

  - match:
      - Failed to find IB device.
      - Failed to get device list (libibverbs)
    role: error
    causes: {driver-not-loaded: 35, provider-missing: 25, device-not-exposed: 20, transport-config: 20}
    says: GPI-2 found no RDMA device
    source: GPI-2 src/devices/ib/GPI2_IB.c
    example: Failed to get device list (libibverbs)

  - match: Failed to create {CQ|SRQ} (libibverbs)
    fields: {call: create_cq}
    source: GPI-2 src/devices/tcp/GPI2_TCP.c
    example: '[Rank 0]: Error at GPI2_IB.c:390: Failed to create CQ (libibverbs)'

  - match: Failed to open IB device (libibverbs)
    fields: {call: open_device}
    source: GPI-2 src/devices/ib/GPI2_IB.c
    example: '[Rank 0]: Error at GPI2_IB.c:150: Failed to open IB device (libibverbs)'

  - match: Failed request to {int}. {Collectives queue|Queue {int}} might be broken
    role: echo
    causes: {peer-died: 45, link-errors: 22, verbs-misuse: 20}
    says: A GPI-2 transfer failed
    source: GPI-2 src/devices/tcp/GPI2_TCP_GRP.c
    example: '[Rank 0]: Error at GPI2_IB_GRP.c:95: Failed request to 3. Collectives queue might be broken'
