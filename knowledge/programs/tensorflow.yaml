program: TensorFlow

signatures:
  - match: No InfiniBand device found
    role: error
    causes: {device-not-exposed: 45, provider-missing: 30, driver-not-loaded: 20}
    says: TensorFlow found no RDMA device
    source: tensorflow/networking verbs, rdma.cc
    example: 'rdma.cc:120] Check failed: dev_list No InfiniBand device found'

  - match:
      - Selected RDMA_DEVICE_PORT is not active
      - More than one device with active port in the system
      - RDMA_DEVICE should be provided
    role: error
    causes: {wrong-device: 85, link-down: 10}
    says: RDMA_DEVICE does not name one active port
    source: tensorflow/networking verbs, rdma.cc
    example: 'Check failed: port_attr.state == IBV_PORT_ACTIVE Selected RDMA_DEVICE_PORT is not active'

  - match: There is no active port in the system
    role: error
    causes: {link-down: 40, sm-missing: 35, device-not-exposed: 15}
    says: TensorFlow found no active port
    source: tensorflow/networking verbs, rdma.cc
    example: 'Check failed: device_to_open There is no active port in the system'

  - match:
      - RDMA_GID_INDEX should be less than GIDs amount
      - More than one IP is available, please specify GID_INDEX
    role: error
    causes: {gid-index: 92}
    says: TensorFlow needs a valid RDMA_GID_INDEX
    source: tensorflow/networking verbs, rdma.cc
    example: More than one IP is available, please specify GID_INDEX

  - match: MTU configuration for the QPs is larger than active MTU
    role: fault
    causes: {mtu-mismatch: 96}
    says: RDMA_QP_MTU is above the port's MTU
    source: tensorflow/networking verbs, rdma.cc
    example: 'Check failed: mtu < port_attr.active_mtu MTU configuration for the QPs is larger than active MTU'

  - match: 'Check failed: {*}Failed to register memory region'
    fields: {call: reg_mr}
    source: tensorflow/networking verbs, rdma.cc
    example: 'rdma.cc:790] Check failed: self_ Failed to register memory region'

  - match: 'Check failed: {*}QP to Ready to Receive'
    fields: {call: modify_qp, state: RTR}
    source: tensorflow/networking verbs, rdma.cc
    example: 'rdma.cc:690] Check failed: !r QP to Ready to Receive 22'
