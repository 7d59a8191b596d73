program: DeepEP

signatures:
  - match:
      - DeepEP {timeout|{dispatch|combine|notify|RDMA sender|NVLink barrier|Gin barrier} {*}timeout}
      - 'DeepEP error: {CPU recv timeout|timeout}'
    role: error
    facts: {gpu: yes}
    causes: {middleware-bug: 18, not-rdma: 16, gid-index: 14, wrong-device: 18, peer-died: 12, roce-lossless: 8, ip-config: 6}
    says: DeepEP waited in vain for another rank's tokens
    why: That rank is stuck or dead, or RDMA writes to it are lost; the kernels do not see completion errors.
    next: 'ib_write_bw --use_cuda=0 -d DEVICE  # between the two nodes, on each rail'
    source: DeepEP csrc/kernels and deep_ep/include
    example: 'DeepEP timeout check failed: rank = 0, thread = 3, value = 1024)'

  - match: ibgda_get_state()->num_rc_per_pe
    role: error
    causes: {transport-config: 45, gpu-direct: 35, module-option: 15}
    says: IBGDA is off, or has fewer queue pairs than DeepEP needs
    source: DeepEP 1.2 csrc/kernels/internode.cu and internode_ll.cu
    example: 'Assertion failed: internode.cu:386, condition: ibgda_get_state()->num_rc_per_pe == num_channels'

  - match: Dispatch CPU wait exception
    role: echo
    causes: {middleware-bug: 22, not-rdma: 22, peer-died: 18, wrong-device: 16, gid-index: 12}
    says: DeepEP waited in vain for another rank's tokens
    source: DeepEP csrc, the elastic buffer's dispatch
    example: 'RuntimeError: Dispatch CPU wait exception (csrc/elastic/buffer.hpp:980)'
