program: Gloo

signatures:
  - match:
      - gloo/transport/{*}Connection {closed|reset} by peer{| [{peer}]}
      - gloo/transport/{*}{Read error|Socket closed|Socket unexpectedly closed}
    role: echo
    causes: {peer-died: 55, not-rdma: 35}
    says: The Gloo rank on {peer:another node} went away
    source: Gloo gloo/transport
    example: 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.2]:4711'

  - match: gloo/transport/{*}Timed out waiting
    role: echo
    causes: {not-rdma: 55, peer-died: 25, ip-config: 18}
    says: A Gloo collective timed out
    source: Gloo gloo/transport
    example: '[gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 1800000ms for recv operation to complete'

  - match:
      - Gloo connectFullMesh failed
      - gloo/transport/tcp/{*}{connect [|Connect timeout|Unable to find address for|Unable to find interface for}
      - gloo/transport/tcp/pair.cc:{int}] no error
    role: error
    causes: {ip-config: 88, not-rdma: 8}
    says: Gloo cannot connect its ranks over TCP
    why: The host name resolves to loopback or to an interface that the others cannot reach.
    next: getent hosts $(hostname)
    fix: Set GLOO_SOCKET_IFNAME.
    source: Gloo gloo/transport/tcp/device.cc and pair.h; PyTorch 2.6 torch/csrc/distributed/c10d/ProcessGroupGloo.cpp
    example: 'RuntimeError: Gloo connectFullMesh failed with [gloo/transport/tcp/pair.cc:144] no error'

  - match:
      - No ibverbs devices present
      - 'Unable to find device named:'
    role: error
    causes: {device-not-exposed: 40, wrong-device: 35, provider-missing: 20}
    says: Gloo found no such RDMA device
    source: Gloo gloo/transport
    example: '[gloo/transport/ibverbs/device.cc:88] No ibverbs devices present'

  - match: did you specify a pointer to GPU memory
    role: error
    causes: {gpu-direct: 85, verbs-misuse: 10}
    says: Gloo could not register a buffer, and no peer-memory module is loaded
    source: Gloo gloo/transport/ibverbs/buffer.cc
    example: '[enforce fail at gloo/transport/ibverbs/buffer.cc:45] mr_ != nullptr. ibv_reg_mr: Bad address (kernel module ''nv_peer_mem'' not loaded; did you specify a pointer to GPU memory?)'

  - match: did you run into the locked memory limit
    fields: {call: reg_mr, errno: ENOMEM}
    source: Gloo gloo/transport/ibverbs/buffer.cc
    example: '[enforce fail at gloo/transport/ibverbs/buffer.cc:55] mr_ != nullptr. ibv_reg_mr: Cannot allocate memory (did you run into the locked memory limit?)'

  - match: 'wc->status == IBV_WC_SUCCESS. {status} vs 0'
    source: Gloo gloo/transport/ibverbs/pair.cc
    example: '[enforce fail at gloo/transport/ibverbs/pair.cc:417] wc->status == IBV_WC_SUCCESS. 12 vs 0. Memory region send for slot 0'

  - match: gloo/transport/ibverbs/{*}{Read|Send} timeout
    causes: {peer-died: 30, gid-index: 24, wrong-device: 18, not-rdma: 18}
    says: Gloo's verbs transport waited in vain for a peer
    source: Gloo gloo/transport/ibverbs/buffer.cc
    example: 'what():  [gloo/transport/ibverbs/buffer.cc:108] Read timeout LID: 0 QPN: 412 PSN: 7710'

  - match: ss1.ss_family == ss2.ss_family
    causes: {ip-config: 60, not-rdma: 38}
    says: One rank chose an IPv4 address for Gloo and another an IPv6 one
    fix: Set GLOO_SOCKET_IFNAME to an interface with the same kind of address on every node.
    source: Gloo gloo/transport/tcp/device.cc
    example: 'RuntimeError: [enforce fail at gloo/transport/tcp/device.cc:210] ss1.ss_family == ss2.ss_family. 10 vs 2'

  - match: op.preamble.length <= op.nbytes
    causes: {not-rdma: 88}
    says: The ranks called Gloo with tensors of different sizes
    source: Gloo gloo/transport/tcp/pair.cc
    example: 'RuntimeError: [enforce fail at gloo/transport/tcp/pair.cc:446] op.preamble.length <= op.nbytes. 8 vs 4'
