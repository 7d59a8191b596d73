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

  - match: 'Failed: CUDA error {_:\S*(?:deep_ep|internode\w*|intranode|runtime|layout)\.(?:cpp|cu):\d+} {text}'
    role: echo
    facts: {gpu: yes}
    causes: {not-rdma: 58, middleware-bug: 20, gpu-direct: 14}
    says: A CUDA call failed in DeepEP
    why: It also follows a timeout in DeepEP's kernels, which would be printed above.
    source: DeepEP csrc/kernels/exception.cuh
    example: "RuntimeError: Failed: CUDA error /src/DeepEP/csrc/deep_ep.cpp:89 'invalid resource handle'"

  - match: 'Failed: Assertion error {_:\S*(?:deep_ep|internode\w*|intranode|runtime|layout|config)\.(?:cpp|cu|hpp):\d+} {text}'
    facts: {gpu: yes}
    causes: {not-rdma: 42, transport-config: 36, middleware-bug: 18}
    says: DeepEP does not support the sizes or the build that it was given
    source: DeepEP csrc/kernels/exception.cuh
    example: "RuntimeError: Failed: Assertion error /src/DeepEP/csrc/kernels/internode_ll.cu:390 'false and \"Unsupported hidden\"'"
