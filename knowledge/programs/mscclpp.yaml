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
