program: Valkey

signatures:
  - match: ['RDMA: reg mr for {CMD|recv buffer} failed', 'RDMA: reg send mr failed']
    fields: {call: reg_mr}
    source: Valkey src/rdma.c
    example: '1:M 10 Jan 2025 10:00:00.000 # RDMA: reg mr for recv buffer failed'
    expect: memlock-limit

  - match: 'RDMA: create event channel failed'
    fields: {call: create_event_channel}
    source: Valkey src/rdma.c
    example: '1:M 10 Jan 2025 10:00:00.000 # RDMA: create event channel failed'
    expect: driver-not-loaded

  - match: 'RDMA: bind addr error'
    fields: {call: bind_addr}
    source: Valkey src/rdma.c
    example: '1:M 10 Jan 2025 10:00:00.000 # RDMA: Could not create server for 10.0.0.1:6379: RDMA: bind addr error'
    expect: ip-config
