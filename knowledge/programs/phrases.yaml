# How authors of unknown programs put a failed step in their own words. The first that fits a line is taken.
signatures:
  - match:
      - '{_:(?:modif|transit|chang|mov|bring|set|switch)\w*\W?(?:\w+\W+){0,4}?to\W?(?:the |state )?}{state:RT[RS]}{_:(?![a-z])}'
      - '{_:(?:qp|queue.?pair|init)\W?(?:state )?(?:to|2|->)\W?}{state:RT[RS]}{_:(?![a-z])}'
      - '{_:(?:modif|transit)\w*?\W?(?:\w+\W+){0,2}?(?:qp|queue.?pair)(?![a-rt-z])}'
      - '{_:\b(?:qp|queue.?pair)\W?(?:state )?(?:modif|transit)}'
    loose: yes
    fields: {call: modify_qp}
    source: ibv_modify_qp(3)
    example:
      - 'modify QP to RTR error 22'
      - '[ERROR] Cannot transition to RTR state.'
      - 'Failed to bring the queue pair to RTS: Connection timed out'
  - match:
      - '{_:(?:creat|alloc)\w*?\W?(?:\w+\W+){0,2}?(?:qp|queue.?pair)(?![a-rt-z])}'
      - '{_:\b(?:qp|queue.?pair)\W?(?:creat|alloc)}'
    loose: yes
    fields: {call: create_qp}
    source: ibv_create_qp(3)
    example: ['Failed to create RC QP: Cannot allocate memory', 'CreateQP failed, errno=12', 'can not create qp']
  - match:
      - '{_:(?:creat|alloc)\w*?\W?(?:\w+\W+){0,2}?(?:cq|completion.?queue)(?![a-rt-z])}'
      - '{_:\b(?:cq|completion.?queue)\W?(?:creat|alloc)}'
    loose: yes
    fields: {call: create_cq}
    source: ibv_create_cq(3)
    example: 'fail to create send cq, errno: 12'
  - match: '{_:(?:creat|alloc)\w*?\W?(?:\w+\W+){0,2}?(?:srq|shared.?receive.?queue)\b|\bsrq\W?creat}'
    loose: yes
    fields: {call: create_srq}
    source: ibv_create_srq(3)
    example: 'SRQ creation failed: Invalid argument'
  - match: '{_:creat\w*?\W?(?:\w+\W+){0,2}?(?:ah|address.?handle)\b|\b(?:ah|address.?handle)\Wcreat}'
    loose: yes
    fields: {call: create_ah}
    source: ibv_create_ah(3)
    example: 'creating address handle failed with errno 22'
  - match: '{_:(?:creat|alloc)\w*?\W?(?:\w+\W+){0,2}?(?:pd(?!\.)|protect(?:ion)?.?domain)\b|\bpd\W(?:creat|alloc)}'
    loose: yes
    fields: {call: alloc_pd}
    source: ibv_alloc_pd(3)
    example: ['alloc pd fail', 'failed to alloc protect domain']
  - match:
      - '{_:(?<![a-z])(?:reg|creat|alloc)\w*?\W?(?:\w+\W+){0,2}?mr\b|\bmr\W?(?:reg|creat)}'
      - '{_:(?<![a-z])regist\w*?\W?(?:\w+\W+){0,3}?mem(?:ory)?\b|\bmem(?:ory)?\W?regist|creat\w+ (?:an? |the )?memory region}'
    loose: yes
    fields: {call: reg_mr}
    source: ibv_reg_mr(3)
    example:
      - 'Failed to register 1073741824 bytes of memory with the NIC: Cannot allocate memory'
      - 'RegisterMemory failed: errno 12'
      - 'reg mr error: Bad address'
  - match: '{_:\bopen\w*\W?(?:an? |the )?(?:(?:ib|rdma|verbs|infiniband)\W?(?:dev(?:ice)?|context)|hca)\b}'
    loose: yes
    fields: {call: open_device}
    source: ibv_open_device(3)
    example: 'open ib device mlx5_0 failed: Permission denied'
  - match: '{_:creat\w*?\W?(?:an? |the )?(?:(?:rdma|cm)\W){1,2}event.?channel}'
    loose: yes
    fields: {call: create_event_channel}
    source: rdma_create_event_channel(3)
    example: 'rdma_server.c : 134 : ERROR : Creating cm event channel failed with errno : (-19)'
    expect: driver-not-loaded
  - match: '{_:\bpoll(?:ing)?\W?(?:the )?cq\b}'
    loose: yes
    fields: {call: poll_cq}
    source: ibv_poll_cq(3)
    example: 'poll CQ failed'
  - match: '{_:rdma\W+(?:\w+\W+){0,3}?resolv\w*\W?(?:the )?addr|resolv\w* (?:the )?rdma addr}'
    loose: yes
    fields: {call: resolve_addr}
    source: rdma_resolve_addr(3)
    example: ['failed to resolve RDMA address: No such device', 'rdma resolve addr failed']
  - match: '{_:resolv\w*\W?(?:the )?(?:rdma )?route\b}'
    loose: yes
    fields: {call: resolve_route}
    source: rdma_resolve_route(3)
    example: 'failed to resolve route: Connection timed out'
  - match: '{_:\bpost(?:ing)?[ _]?(?:an? |the )?(?:send|sr|wr|rdma|work request)\b}'
    loose: yes
    fields: {call: post_send}
    source: ibv_post_send(3)
    example: ['post send error 12', 'failed to post SR']
  - match: '{_:\bpost(?:ing)?[ _]?(?:an? |the )?(?:recv|receive|rr)\b}'
    loose: yes
    fields: {call: post_recv}
    source: ibv_post_recv(3)
    example: 'Failed to post recv WR: Cannot allocate memory'
  - match:
      - '{_:\b(?:wc|cqe|work completion)\b[^.]{0,30}?\bstatus\W{1,3}}{status:(?:0x[1-9a-f]|[1-9]\d?)\b}'
      - '{_:\b(?:wc|cqe?) (?:with |state )?error\W{1,3}}{status:[1-9]\d?\b}'
    loose: yes
    source: ibv_poll_cq(3)
    example: ['wc failed, status=13', 'CQE with error 5 on qp 0x1a']
  - match: '{_:(?:assert\w*|check failed)\W+(?:\w+(?:->|\.))*}{object:mr|qp|cq}{_:(?: != (?:null(?:ptr)?|0))?[''")]}'
    loose: yes
    causes: {memlock-limit: 44, verbs-misuse: 30, resource-exhaustion: 14}
    says: The program could not make its {object}, and does not say why
    next: 'ulimit -l  # run it where the program runs; then have the program print errno'
    source: assert(3)
    example: "app: main.c:40: setup: Assertion `ctx->mr != NULL' failed."
