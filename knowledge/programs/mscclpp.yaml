program: MSCCL++

signatures:
  - match:
      - nvidia_peermem kernel module is not loaded
      - DMABUF is required but is not supported
    role: fault
    facts: {gpu: yes}
    causes: {gpu-direct: 96}
    says: 'GPU memory cannot be registered: nvidia_peermem is not loaded'
    source: MSCCL++ ib.cc
    example: 'what(): nvidia_peermem kernel module is not loaded (Mscclpp failure: InternalError)'

  - match:
      - 'IB transport out of range:'
      - Not enough HCA devices are defined with MSCCLPP_HCA_DEVICES
    role: error
    causes: {wrong-device: 50, device-not-exposed: 35, transport-config: 15}
    says: MSCCL++ expects more adapters than it sees
    source: MSCCL++ ib.cc
    example: 'IB transport out of range: 4 >= 1'

  - match: 'No usable port found (device: {device}'
    role: error
    causes: {wrong-device: 55, link-down: 30, sm-missing: 10}
    says: '{device} has no active port'
    source: MSCCL++ ib.cc
    example: 'No usable port found (device: mlx5_1)'

  - match: invalid GID index {gid_index} for port
    role: fault
    causes: {gid-index: 95}
    says: The GID index is past the end of the table
    source: MSCCL++ ib.cc
    example: invalid GID index 9 for port 1 (max index is 7)

  - match: 'an IB work item failed{| in progressFlush}: {status}'
    source: MSCCL++ connection.cc
    example: 'what():  an IB work item failed: transport retry counter exceeded (Mscclpp failure: SystemError)'

  - match: 'pollSendCq timed out: waited for'
    causes: {peer-died: 28, gid-index: 22, wrong-device: 20, roce-lossless: 12, pcie-acs-iommu: 10}
    says: MSCCL++ waited in vain for its sends to complete
    source: MSCCL++ connection.cc
    example: 'what():  pollSendCq timed out: waited for 30.0 seconds. Expected 1 signals'

  - match:
      - IB host-no-atomic mode on CUDA requires GDRCopy
      - gdr_{pin_buffer_v2|map} failed (ret=
      - libibverbs does not support ibv_reg_dmabuf_mr in this platform
    causes: {gpu-direct: 82, stack-mismatch: 14}
    says: MSCCL++ lacks GDRCopy or DMA-BUF, which it needs here for GPU memory
    source: MSCCL++ connection.cc, gdr.cc, ibverbs_wrapper.cc
    example: 'what():  libibverbs does not support ibv_reg_dmabuf_mr in this platform.'

  - match:
      - 'Failed to open libibverbs: {text}'
      - Failed to load libibverbs library specified by MSCCLPP_IBV_SO
    causes: {provider-missing: 90}
    says: MSCCL++ cannot load libibverbs
    source: MSCCL++ ibverbs_wrapper.cc
    example: 'what():  Failed to load libibverbs library specified by MSCCLPP_IBV_SO (''/opt/lib/verbs.so'')'

  - match: Failed to load libibverbs symbol
    causes: {stack-mismatch: 88}
    says: This libibverbs is too old for MSCCL++
    source: MSCCL++ ibverbs_wrapper.cc
    example: 'what():  Failed to load libibverbs symbol: ibv_reg_mr_iova2'

  - match: too many {staged|outstanding recv|outstanding} work requests. limit is
    causes: {verbs-misuse: 70, transport-config: 20}
    says: More requests were queued than the connection was set up for
    source: MSCCL++ ib.cc
    example: 'what():  too many staged work requests. limit is 64'
