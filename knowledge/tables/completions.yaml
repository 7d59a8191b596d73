# Completion status and vendor error, whichever program printed them.
meanings:
  - when: [status = RETRY_EXC_ERR]
    causes: {link-errors: 32, peer-died: 20, congestion: 11, wrong-device: 9, gid-index: 8, link-down: 4, ip-config: 3,
             roce-lossless: 3, routing: 2, mtu-mismatch: 2, pkey: 1, firmware-fault: 1, pcie-acs-iommu: 1,
             node-unresponsive: 0.5, credit-loop: 0.5, sm-missing: 0.5, duplicate-address: 0.5}
    says: Packets to {peer:the peer} go unanswered; a cable or port on the path may be dropping them
    why: >-
      The adapter resent a packet until its retries ran out, and no acknowledgement came. Either the path loses packets
      or the other end is gone.
    next:
      - 'ibdoctor fabric LOG  # traces these errors to a part'
      - 'ibdoctor probe {peer:PEER}  # with ibdoctor probe --listen running there'
    source: ibv_poll_cq(3); rdma-core libibverbs/verbs.h
    example: 'worker: completion with status IBV_WC_RETRY_EXC_ERR'
    expect: link-errors
  - when: [status = RETRY_EXC_ERR, layer = ethernet]
    causes: {gid-index: 27, roce-lossless: 21, ip-config: 14, peer-died: 12, wrong-device: 9, mtu-mismatch: 7,
             link-errors: 5, link-down: 2, pcie-acs-iommu: 1}
    says: RoCE packets to {peer:the peer} go unanswered; the GID in use may not be routable
    why: >-
      The adapter resent a packet until its retries ran out. The GID chooses the source address and RoCE version, and
      RoCE v1 or a link-local address does not cross a router.
    next:
      - 'ibdoctor probe {peer:PEER}  # with ibdoctor probe --listen running there; tells GID, MTU and firewall apart'
      - 'ibdoctor host  # names the GID index to use'
    source: ibv_poll_cq(3); Linux drivers/infiniband/core/roce_gid_mgmt.c
    example: 'worker: completion with status IBV_WC_RETRY_EXC_ERR on rxe0'
    expect: gid-index
  - when: [status = RNR_RETRY_EXC_ERR]
    causes: {verbs-misuse: 68, middleware-bug: 12, peer-died: 10, congestion: 5}
    says: The receiver had no buffer posted
    why: The peer answered "receiver not ready" until the retries ran out. It posts receives too late or too few.
    not: 'the network: the peer''s refusals arrived.'
    fix: Post receives before the peer sends, and repost each one that completes. rnr_retry = 7 waits for ever.
    source: ibv_modify_qp(3)
    example: 'send failed: RNR retry counter exceeded'
    expect: verbs-misuse
  - when: [status = WR_FLUSH_ERR]
    role: echo
    causes: {peer-died: 52, link-errors: 17, verbs-misuse: 12, link-down: 4, firmware-fault: 3, congestion: 3}
    says: Requests were flushed because their connection had already failed or closed
    why: >-
      A flush is never the first error. If this log shows no other, the peer disconnected or died; its log has the
      reason.
    next: 'ibdoctor explain LOG...  # with the logs of both ends'
    source: ibv_poll_cq(3)
    example: 'recv completion: Work Request Flushed Error'
    expect: peer-died
  - when: [status = LOC_LEN_ERR]
    causes: {verbs-misuse: 72, middleware-bug: 14, mtu-mismatch: 7}
    says: A message does not fit the buffer that was posted for it
    why: The receive buffer is shorter than the message (UD needs 40 bytes more), or a send exceeds the port's limit.
    not: a cable or a switch.
    source: ibv_poll_cq(3)
    example: 'completion status IBV_WC_LOC_LEN_ERR'
  - when: [status = LOC_QP_OP_ERR]
    causes: {verbs-misuse: 55, middleware-bug: 15, firmware-fault: 12, stack-mismatch: 8, fork-unsafe: 3}
    says: The adapter refused a malformed work request
    why: The request's opcode, flags or address handle do not suit its queue pair. Nothing left this host.
    source: ibv_poll_cq(3)
    example: 'completion status IBV_WC_LOC_QP_OP_ERR'
  - when: [status = LOC_PROT_ERR]
    causes: {verbs-misuse: 60, pcie-acs-iommu: 14, middleware-bug: 10, gpu-direct: 6, fork-unsafe: 3, firmware-fault: 2}
    says: A request names memory that its key does not cover
    why: >-
      The buffer lies outside the region of its lkey, the region was deregistered or belongs to another protection
      domain, or it lacks local write access.
    not: 'a cable or a switch: this adapter refused the access.'
    source: ibv_poll_cq(3)
    example: 'completion failed: local protection error'
    expect: verbs-misuse
  - when: [status = LOC_PROT_ERR, vendor = 0x51]
    causes: {pcie-acs-iommu: 62, verbs-misuse: 14, gpu-direct: 12, middleware-bug: 6}
    says: The adapter could not reach the memory over PCIe
    why: >-
      Vendor error 0x51 is seen when the key is valid and the DMA itself is refused, as ACS and the IOMMU do between an
      adapter and a GPU.
    not: a cable or a switch.
    source: public NCCL reports of vendor error 81; NCCL's hint for this status
    example: 'completion status IBV_WC_LOC_PROT_ERR vendor_err 0x51'
    expect: pcie-acs-iommu
  - when: [status = MW_BIND_ERR]
    causes: {verbs-misuse: 45, kernel-regression: 25, firmware-fault: 12, middleware-bug: 10}
    says: A memory key could not be bound or fast-registered
    source: ibv_poll_cq(3)
    example: 'completion status IB_WC_MW_BIND_ERR'
  - when: [status = BAD_RESP_ERR]
    causes: {mtu-mismatch: 35, firmware-fault: 25, verbs-misuse: 20, duplicate-address: 5}
    says: The peer's response was not the one expected; the ends may use different MTUs
    source: ibv_poll_cq(3)
    example: 'completion status IBV_WC_BAD_RESP_ERR'
  - when: [status = LOC_ACCESS_ERR]
    causes: {verbs-misuse: 70, pcie-acs-iommu: 12, middleware-bug: 10}
    says: The peer wrote to memory that it may not access
    source: ibv_poll_cq(3)
    example: 'completion status IBV_WC_LOC_ACCESS_ERR'
  - when: [status = REM_INV_REQ_ERR]
    causes: {verbs-misuse: 56, mtu-mismatch: 20, middleware-bug: 13, firmware-fault: 3}
    says: The peer refused the request as invalid
    why: >-
      Its queue pair lacks the access flag for this operation, its receive buffer is too short, or the ends disagree on
      the path MTU or on outstanding reads.
    not: 'a cable or a switch: the refusal came back.'
    source: ibv_poll_cq(3); ibv_modify_qp(3)
    example: 'write failed: remote invalid request error'
  - when: [status = REM_ACCESS_ERR]
    causes: {verbs-misuse: 62, middleware-bug: 14, peer-died: 13, pcie-acs-iommu: 4, fork-unsafe: 1}
    says: The peer refused the key or the address of an RDMA read or write
    why: The rkey is wrong or was deregistered, the range is outside the region, or the region lacks remote access.
    not: 'a cable or a switch: the refusal came back.'
    source: ibv_poll_cq(3)
    example: 'RDMA write completed with IBV_WC_REM_ACCESS_ERR'
    expect: verbs-misuse
  - when: [status = REM_OP_ERR]
    causes: {verbs-misuse: 45, pcie-acs-iommu: 20, middleware-bug: 12, peer-died: 10, gpu-direct: 5, firmware-fault: 3}
    says: The peer could not use its own buffer for this request
    why: The request arrived and failed there, usually as a local protection error. The peer's log has the first error.
    not: a cable or a switch.
    source: ibv_poll_cq(3)
    example: 'completion status IBV_WC_REM_OP_ERR'
  - when: [status = REM_ABORT_ERR]
    causes: {peer-died: 45, verbs-misuse: 20, middleware-bug: 15, link-errors: 10}
    says: The peer aborted the operation
    source: ibv_poll_cq(3)
    example: 'completion status IBV_WC_REM_ABORT_ERR'
  - when: [status = FATAL_ERR|GENERAL_ERR]
    causes: {firmware-fault: 45, verbs-misuse: 15, kernel-regression: 15, pcie-degraded: 8, peer-died: 8}
    says: The adapter failed a request for a reason of its own
    next: 'dmesg -T | tail -n 50  # look for the adapter''s health messages'
    source: ibv_poll_cq(3)
    example: 'completion status IBV_WC_GENERAL_ERR'
  - when: [status = RESP_TIMEOUT_ERR]
    causes: {sm-missing: 30, node-unresponsive: 28, link-errors: 18, peer-died: 12}
    says: A management request got no answer
    source: Linux drivers/infiniband/core/mad.c
    example: 'MAD send completed with IB_WC_RESP_TIMEOUT_ERR'
  - when: [status = SUCCESS]
    role: fact
    source: ibv_poll_cq(3)
    example: 'completion status IBV_WC_SUCCESS'
    expect: ok

clues:
  - when: [status = RETRY_EXC_ERR, burst >= 3, layer != ethernet]
    weigh: {link-errors: 2, peer-died: 0.3, wrong-device: 0.5}
    source: one port's connections share its cable and its leaf switch
    example: |
      hca_id: mlx5_0
        port: 1
          state: PORT_ACTIVE (4)
          link_layer: InfiniBand
      [E] VERBS RDMA closed connection to 10.0.0.2 (n2) on mlx5_0 port 1 fabnum 0 RDMA write error IBV_WC_RETRY_EXC_ERR
      [E] VERBS RDMA closed connection to 10.0.0.3 (n3) on mlx5_0 port 1 fabnum 0 RDMA write error IBV_WC_RETRY_EXC_ERR
      [E] VERBS RDMA closed connection to 10.0.0.4 (n4) on mlx5_0 port 1 fabnum 0 RDMA write error IBV_WC_RETRY_EXC_ERR
  - when: [status = RETRY_EXC_ERR, burst >= 3, senders <= 2, leading = link-errors]
    weigh: {link-errors: 1.3, peer-died: 0.2}
    says: '{device:One port} lost {burst} peers at once; its cable or a link that they share may be dropping packets'
    why: >-
      Each connection ran out of retries with no acknowledgement. What they share is this port, its cable, its leaf
      switch and that switch's uplinks. The log alone cannot tell which.
    not: 'the peers: {burst} do not fail together.'
    next:
      - 'ibdoctor fabric LOG...  # with the logs of several nodes, it traces the failures to one part'
      - 'ibdoctor  # on this node: the error counters at both ends of its cable'
    source: one port's connections share its cable and its leaf switch
    example: |
      [E] VERBS RDMA closed connection to 10.0.0.2 (n2) on mlx5_0 port 1 fabnum 0 RDMA write error IBV_WC_RETRY_EXC_ERR
      [E] VERBS RDMA closed connection to 10.0.0.3 (n3) on mlx5_0 port 1 fabnum 0 RDMA write error IBV_WC_RETRY_EXC_ERR
      [E] VERBS RDMA closed connection to 10.0.0.4 (n4) on mlx5_0 port 1 fabnum 0 RDMA write error IBV_WC_RETRY_EXC_ERR
    expect: link-errors
  - when: [status = RETRY_EXC_ERR, peers = 1, hosts >= 3]
    weigh: {peer-died: 4, congestion: 0.3}
    says: '{hosts} hosts lost the same peer, {peer:which may have died}'
    why: All the failures share that end, so its process, its host or its own link failed first.
    next: 'ibdoctor  # on {peer:the peer}; and read its log from just before'
    source: failures that share an end share its faults
    example: |
      n1: [E] VERBS RDMA closed connection to 10.0.0.9 (n9) on mlx5_0 port 1 fabnum 0 RDMA write error IBV_WC_RETRY_EXC_ERR
      n2: [E] VERBS RDMA closed connection to 10.0.0.9 (n9) on mlx5_0 port 1 fabnum 0 RDMA write error IBV_WC_RETRY_EXC_ERR
      n3: [E] VERBS RDMA closed connection to 10.0.0.9 (n9) on mlx5_0 port 1 fabnum 0 RDMA write error IBV_WC_RETRY_EXC_ERR
  - when: [status = RETRY_EXC_ERR, phase = running]
    weigh: {gid-index: 0.2, wrong-device: 0.25, ip-config: 0.3, pkey: 0.3, mtu-mismatch: 0.5}
    source: wrong addresses fail the first packet, not a later one
    example: '[E] VERBS RDMA closed connection to 10.0.0.2 (n2) on mlx5_0 port 1 fabnum 0 RDMA write error IBV_WC_RETRY_EXC_ERR'
  - when: [status = RETRY_EXC_ERR, age > 900]
    weigh: {gid-index: 0.25, wrong-device: 0.3, ip-config: 0.4, pkey: 0.3, mtu-mismatch: 0.4}
    source: wrong addresses fail the first packet, not a later one
    example: |
      2024-03-01 10:00:00 training starts
      2024-03-01 14:00:00 completion status IBV_WC_RETRY_EXC_ERR on rxe0
    expect: roce-lossless
  - when: [status = RETRY_EXC_ERR, phase = startup]
    weigh: {wrong-device: 2.5, gid-index: 1.8, ip-config: 1.8, pkey: 2, link-errors: 0.5, congestion: 0.4, roce-lossless: 0.4}
    source: a path that never worked is more often wrongly chosen than broken
    example: |
      Fatal error in MPI_Init: Other MPI error, error stack:
      completion status IBV_WC_RETRY_EXC_ERR
  - when: ['status = LOC_PROT_ERR|REM_OP_ERR|LOC_ACCESS_ERR', gpu = yes]
    weigh: {pcie-acs-iommu: 2.5, gpu-direct: 1.5}
    source: NCCL's troubleshooting guide, on PCI Access Control Services
    example: |
      node1:10:10 [0] NCCL INFO NCCL version 2.18.3+cuda12.1
      completion status IBV_WC_LOC_PROT_ERR
  - when: [status = RETRY_EXC_ERR, seen.fabric]
    weigh: {link-errors: 1}
    next:
      - 'ibdoctor fabric --pause 60  # under load: look for error counters that rise'
      - 'ibdoctor cluster --mesh -w NODES  # tests the paths between the nodes'
    source: the logs have already been traced through the fabric
    example: |
      Switch 36 "S-0002c90200000010" # "leaf1" base port 0 lid 3 lmc 0
      [1] "H-0002c90300000010"[1](2c90300000011) # "n1 mlx5_0" lid 1 4xEDR

      app: completion failed with IBV_WC_RETRY_EXC_ERR
