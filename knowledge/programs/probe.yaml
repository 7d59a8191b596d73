# ibdoctor's own probe. Its failures reach the tables as events; the signature is for a report that someone pastes.
program: probe
signatures:
  - match: >-
      {call:(?<![\w.])(?:open_device|query_(?:device|port|gid)|alloc_pd|reg_mr|create_(?:cq|qp|ah|id|event_channel)|modify_qp|post_(?:send|recv)|bind_addr|resolve_(?:addr|route))}{| to {state}}{| of {int}{|.{int}} {word}}
      failed on {device}{| port {port}}: {*} (errno {errno})
    source: src/model/probe.c
    example: 'reg_mr of 16.0 MiB failed on mlx5_0 port 1: Cannot allocate memory (errno 12)'
    expect: memlock-limit

clues:
  - when: [program = probe]
    weigh: {verbs-misuse: 0.03, middleware-bug: 0.03, transport-config: 0.03, gpu-direct: 0.03, fork-unsafe: 0.03,
            credential-change: 0.1, wrong-device: 0.2, peer-died: 0.2}
    source: the probe is a fresh process that makes plain calls on host memory, with ports that it has seen Active
    example: 'create_cq failed on mlx5_0 port 1: Invalid argument (errno 22)'
  - when: [program = probe, call = modify_qp, errno = EINVAL]
    weigh: {kernel-regression: 4, gid-index: 0.3, mtu-mismatch: 0.1, sm-missing: 0.1}
    source: the probe takes its GID and MTU from the port, and sets a GRH where the port needs one
    example: 'modify_qp to RTR failed on mlx5_0 port 1: Invalid argument (errno 22)'
    expect: kernel-regression
  - when: ['call = create_event_channel|create_id', listed.modules = yes, '!module.rdma_ucm']
    weigh: {driver-not-loaded: 10}
    source: rdma_ucm makes /dev/infiniband/rdma_cm
    example: |
      create_event_channel failed on mlx5_0 port 1: No such file or directory (errno 2)
      $ lsmod | grep -E 'ib_|rdma'
      ib_uverbs  163840  1 mlx5_ib
      ib_core  393216  2 ib_uverbs,mlx5_ib
      $
    expect: driver-not-loaded
