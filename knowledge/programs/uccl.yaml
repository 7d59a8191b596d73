program: UCCL

signatures:
  - match: 'CQ state error: {status}'
    source: UCCL collective/rdma/rdma_io.cc
    example: 'F0805 07:30:55.292340 4711 rdma_io.cc:646] Check failed: false data path CQ state error: 12 from QP:169'

  - match:
      - '[RDMA] {*}probe failed on NIC {device} (bytes={int}, errno={errno}'
      - 'RDMA buffer MR registration failed{: {errno}|}'
    fields: {call: reg_mr}
    facts: {gpu: yes}
    source: UCCL ep/src/rdma.cpp, which registers GPU memory
    example: '[RDMA] main RDMA buffer probe failed on NIC mlx5_0 (bytes=1048576, errno=14: Bad address)'
    expect: gpu-direct

  - match: Both single and chunked DMA-BUF registration failed
    fields: {call: reg_dmabuf_mr}
    source: UCCL ep/src/rdma.cpp
    example: '[RDMA] FATAL: Both single and chunked DMA-BUF registration failed for 4.00 GiB buffer'

  - match: 'RoCE path (ENODATA): try another GID index'
    causes: {gid-index: 85, device-not-exposed: 8}
    says: UCCL's GID index names an empty entry
    fix: Set UCCL_IB_GID_INDEX to an entry that show_gids lists on every node.
    source: UCCL ep/src/rdma.cpp
    example: '[RDMA] RoCE path (ENODATA): try another GID index (e.g. UCCL_IB_GID_INDEX=1 or 3).'

  - match:
      - Selected RDMA NIC '{device}' not found in verbs device list
      - '[WARN] no {|candidate }NIC found, defaulting to'
    role: warning
    causes: {device-not-exposed: 48, wrong-device: 38}
    says: UCCL finds no adapter for this GPU
    source: UCCL ep/src/rdma.cpp
    example: '[WARN] no candidate NIC found, defaulting to first'
