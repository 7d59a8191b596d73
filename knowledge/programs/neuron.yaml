# AWS Neuron's collectives. They derive from NCCL and print its messages, with CCOM for NCCL.
program: Neuron

signatures:
  - match:
      - OFI plugin initNet() failed is EFA enabled
      - Ofi plugin is not installed or EFA is not enabled
    role: warning
    fields: {tag: ofi-no-provider}
    causes: {device-not-exposed: 52, provider-missing: 22, transport-config: 14, not-rdma: 8}
    says: The Neuron runtime finds no EFA device
    why: That is harmless on one instance. Across several, each needs EFA interfaces and the EFA installer's libraries.
    next: 'lspci | grep -i efa; fi_info -p efa  # inside the job or container'
    source: the Neuron runtime's troubleshooting guide
    example: '2025-Jan-10 10:00:00.0001 4711:4712 [0] net_plugin.cc:97 CCOM WARN OFI plugin initNet() failed is EFA enabled?'

  - match: Timeout waiting for {RX|incoming connection} (waited {int} sec)
    role: warning
    causes: {not-rdma: 48, peer-died: 30, ip-config: 18}
    says: A Neuron rank waits for another
    why: The other is most often still compiling its graph.
    source: the Neuron runtime's troubleshooting guide
    example: '2025-Jan-10 10:00:00.0001 4711:4712 [0] include/socket.h:667 CCOM WARN Timeout waiting for RX (waited 120 sec) - retrying'

  - match:
      - Error opening libnccom.so{text}
      - (FATAL-RT-UNDEFINED-STATE) {Uncorrectable|execution timeout}
    causes: {not-rdma: 82, peer-died: 10}
    says: The Neuron runtime failed on this instance, not on the network
    source: the Neuron runtime's troubleshooting guide
    example: 'NCCL init error: Error opening libnccom.so, cannot use collective operations!'

  - match: missing collectives status on Neuron Device
    role: echo
    causes: {peer-died: 62, not-rdma: 22, ip-config: 8}
    says: A Neuron collective waits for a worker that has stopped
    source: the Neuron runtime's troubleshooting guide
    example: '(FATAL-RT-UNDEFINED-STATE) missing collectives status on Neuron Device 0 NC 0, model 0 - suspected hang'
