program: DRBD

signatures:
  - match: 'tx_event: wc.status != IB_WC_SUCCESS {status}'
    source: DRBD 9 drbd/drbd_transport_rdma.c
    example: 'drbd r0 rdma:n2: tx_event: wc.status != IB_WC_SUCCESS 12'

  - match: 'Set max-buffers at least to {wanted:\d+}, (right now it is'
    causes: {transport-config: 92}
    says: DRBD's max-buffers is too small for the receive buffer of its RDMA transport
    next: drbdsetup show --show-defaults | grep -E 'max-buffers|rcvbuf-size'
    fix: Raise max-buffers to {wanted} or more, or lower rcvbuf-size.
    source: DRBD 9 drbd/drbd_transport_rdma.c
    example: 'drbd r0 rdma:n2: Set max-buffers at least to 2560, (right now it is 2048).'

  - match: 'Not sending flow_control msg, no receive window'
    role: warning
    causes: {transport-config: 42, middleware-bug: 26, peer-died: 18, congestion: 10}
    says: DRBD's peer has no receive buffers left
    next: drbdsetup show --show-defaults | grep -E 'max-buffers|buf-size'
    source: DRBD 9 drbd/drbd_transport_rdma.c
    example: 'drbd r0 rdma:n2: Not sending flow_control msg, no receive window!'

  - match: Needed to adjust buffer sizes for HCA
    role: harmless
    says: DRBD shortened its queues to what the adapter allows
    source: DRBD 9 drbd/drbd_transport_rdma.c
    example: 'drbd r0 rdma:n2: Needed to adjust buffer sizes for HCA'
