# What any program may print: the names and texts of libibverbs, and the usual words for its calls.
# A program's own signature for the line always wins.
signatures:
  - match:
      - '{_:(?<![!=]= )}IBV_WC_{status}'
      - '{_:(?<![!=]= )}IB_WC_{status}'
    fallback: yes
    source: rdma-core libibverbs/verbs.h; Linux include/rdma/ib_verbs.h
    example: ['wc.status is IBV_WC_REM_ACCESS_ERR', 'status IB_WC_LOC_LEN_ERR']
  # These calls give a count, not an errno.
  - match:
      - 'ibv_poll_cq{|()} return{ed|s} {_:[1-9]\d*}{| completion{s|}| CQE{s|}| entries}{$}'
      - 'ibv_get_device_list{|()} return{ed|s} {_:[1-9]\d*}{| device{s|}}{$}'
    role: fact
    source: rdma-core libibverbs/man/ibv_poll_cq.3 and ibv_get_device_list.3.md
    example: ['ibv_poll_cq returned 12 completions', 'ibv_get_device_list() returned 2']
    expect: ok
  - match: ['transport retry count{er|} exceeded', 'retry exceeded error', 'RETRY_EXC_ERR']
    fallback: yes
    fields: {status: RETRY_EXC_ERR}
    source: rdma-core libibverbs/enum_strs.c
    example: 'wc error: transport retry counter exceeded'
  - match: ['RNR retry count{er|} exceeded', 'receiver not ready retry exceeded error', 'RNR_RETRY_EXC_ERR']
    fallback: yes
    fields: {status: RNR_RETRY_EXC_ERR}
    source: rdma-core libibverbs/enum_strs.c
    example: 'wc error: RNR retry counter exceeded'
  - match: ['Work Request Flushed', 'WR flushed']
    fallback: yes
    fields: {status: WR_FLUSH_ERR}
    source: rdma-core libibverbs/enum_strs.c
    example: 'wc error: Work Request Flushed Error'
  - match: local protection error
    fallback: yes
    fields: {status: LOC_PROT_ERR}
    source: rdma-core libibverbs/enum_strs.c
    example: 'wc error: local protection error'
  - match: local length error
    fallback: yes
    fields: {status: LOC_LEN_ERR}
    source: rdma-core libibverbs/enum_strs.c
    example: 'wc error: local length error'
  - match: local QP operation err
    fallback: yes
    fields: {status: LOC_QP_OP_ERR}
    source: rdma-core libibverbs/enum_strs.c
    example: 'wc error: local QP operation error'
  - match: remote access error
    fallback: yes
    fields: {status: REM_ACCESS_ERR}
    source: rdma-core libibverbs/enum_strs.c
    example: 'wc error: remote access error'
  - match: remote invalid request
    fallback: yes
    fields: {status: REM_INV_REQ_ERR}
    source: rdma-core libibverbs/enum_strs.c
    example: 'wc error: remote invalid request error'
  - match: remote operation error
    fallback: yes
    fields: {status: REM_OP_ERR}
    source: rdma-core libibverbs/enum_strs.c
    example: 'wc error: remote operation error'
  - match:
      - '{_:\b}{work |bad |failed }completion {_:[^.]{0,40}?}{status|error}{_:[ :=(]+}{status:(?:0x)?[0-9a-f]{1,2}\b}'
      - 'completion with {bad |error |}{status|error}{_:[ :=(]+}{status:(?:0x)?[0-9a-f]{1,2}\b}'
      - '{_:\b}wc.status{_:[ :=(]+}{status:\d{1,2}\b}'
      - '{_:\b}wc status{_:[ :=(]+}{status:\d{1,2}\b}'
      - '{_:\b}wc->status{_:[ :=(]+}{status:\d{1,2}\b}'
    fallback: yes
    source: ibv_poll_cq(3)
    example:
      - 'got bad completion with status: 0xc, vendor syndrome: 0x81'
      - 'poll: wc.status = 12'
  - match: 'RDMA_CM_EVENT_{cm}{_:(?! ?\(?(?:but|, got|expected))}'
    fallback: yes
    source: rdma-core librdmacm/rdma_cma.h
    example: 'got RDMA_CM_EVENT_UNREACHABLE'
  - match: ['IBV_EVENT_{async}', 'IB_EVENT_{async}']
    fallback: yes
    source: rdma-core libibverbs/verbs.h
    example: 'async: IBV_EVENT_PORT_ERR'
  - match: local work queue catastrophic error
    fallback: yes
    fields: {async: QP_FATAL}
    source: rdma-core libibverbs/enum_strs.c
    example: 'event: local work queue catastrophic error'
  - match: local access violation work queue error
    fallback: yes
    fields: {async: QP_ACCESS_ERR}
    source: rdma-core libibverbs/enum_strs.c
    example: 'event: local access violation work queue error'
  - match: invalid request local work queue error
    fallback: yes
    fields: {async: QP_REQ_ERR}
    source: rdma-core libibverbs/enum_strs.c
    example: 'event: invalid request local work queue error'
  - match: local catastrophic error
    fallback: yes
    fields: {async: DEVICE_FATAL}
    source: rdma-core libibverbs/enum_strs.c
    example: 'event: local catastrophic error'
  - match:
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} create QP{_:\b}'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} create {a |the |}queue pair'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} create RDMA QP'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} creating QP{_:\b}'
      - 'QP creation failed'
      - 'create QP failed'
      - 'create queue pair failed'
    fallback: yes
    fields: {call: create_qp}
    source: the usual wording in programs built on rdma-core's examples
    example: 'Unable to create a queue pair: Cannot allocate memory'
  - match:
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} create CQ{_:\b}'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} create {a |the |}completion queue'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} creating CQ{_:\b}'
      - 'CQ creation failed'
      - 'create CQ failed'
    fallback: yes
    fields: {call: create_cq}
    source: the usual wording in programs built on rdma-core's examples
    example: 'could not create completion queue: errno 12'
  - match:
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} create SRQ{_:\b}'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} create {a |the |}shared receive queue'
    fallback: yes
    fields: {call: create_srq}
    source: the usual wording in programs built on rdma-core's examples
    example: 'Failed to create SRQ'
  - match:
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} create AH{_:\b}'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} create {an |the |}address handle'
    fallback: yes
    fields: {call: create_ah}
    source: the usual wording in programs built on rdma-core's examples
    example: 'cannot create an address handle'
  - match:
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} register MR{_:\b}'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} register {a |the |}memory region'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} register RDMA {memory|buffer}'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} allocate MR{_:\b}'
      - 'memory registration failed'
      - 'register MR failed'
      - 'MR registration failed'
    fallback: yes
    fields: {call: reg_mr}
    source: the usual wording in programs built on rdma-core's examples
    example: 'Failed to register memory region: Cannot allocate memory'
  - match:
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} allocate PD{_:\b}'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} {allocate|create} {a |the |}protection domain'
    fallback: yes
    fields: {call: alloc_pd}
    source: the usual wording in programs built on rdma-core's examples
    example: 'Unable to allocate protection domain'
  - match:
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} modify QP{_:\b}'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} modify {the |}queue pair'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} {move|transition|change|set} QP state'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} {move|transition|change|set} QP to {RTR|RTS|INIT}'
      - 'modify QP failed'
      - 'modify QP to {RTR|RTS|INIT} failed'
    fallback: yes
    fields: {call: modify_qp}
    source: the usual wording in programs built on rdma-core's examples
    example: 'failed to modify QP state to RTR'
  - match:
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} open {the |}RDMA device'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} open {the |}IB device'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} open {the |}verbs device'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} open {the |}InfiniBand device'
    fallback: yes
    fields: {call: open_device}
    source: the usual wording in programs built on rdma-core's examples
    example: 'Failed to open RDMA device mlx5_0'
  - match:
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} get {the |}RDMA device list'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} get {the |}IB device{s|} list'
      - 'No RDMA device{s|} {found|available|detected}'
      - 'No IB device{s|} {found|available|detected}'
      - 'No InfiniBand device{s|} {found|available|detected}'
      - 'RDMA device not found'
      - '{^}found 0 device(s)'
    fallback: yes
    fields: {call: get_device_list}
    source: the usual wording in programs built on rdma-core's examples
    example: 'No InfiniBand device detected'
  - match:
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} query GID{_:\b}'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} {get|read|find} {a |the |}{valid |local |}GID index'
    fallback: yes
    fields: {call: query_gid}
    source: the usual wording in programs built on rdma-core's examples
    example: 'could not query GID'
  - match:
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} post send{_:\b}'
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} post RDMA {write|read}'
    fallback: yes
    fields: {call: post_send}
    source: the usual wording in programs built on rdma-core's examples
    example: 'Failed to post send: errno 12'
  - match:
      - '{failed to|unable to|cannot|could not|couldn''t|can''t|error} create {RDMA |CM |RDMA CM }event channel'
    fallback: yes
    fields: {call: create_event_channel}
    source: the usual wording in programs built on rdma-core's examples
    example: 'Failed to create RDMA event channel'
  - match:
      - 'status is not IBV_WC_SUCCESS'
      - '{_:status ?== ?}IBV_WC_SUCCESS{_:\W{1,3}}failed'
      - '{_:(?:assert\w*|check) fail\w*\b.{0,200}== ?[\w:]*}IBV_WC_SUCCESS'
    fallback: yes
    role: echo
    causes: {verbs-misuse: 52, peer-died: 20, gid-index: 8, ip-config: 5}
    says: A work request failed, and the program does not say how
    next: 'grep -n IBV_WC_SUCCESS *.c  # print ibv_wc_status_str(wc.status) and wc.vendor_err there'
    source: the wording of widely copied RDMA tutorials
    example:
      - 'on_completion: status is not IBV_WC_SUCCESS.'
      - 'assertion failed: wc.status == ibv_wc_status::IBV_WC_SUCCESS'
      - 'DASSERT fail. poll.c:2209 cond:(wc->status==IBV_WC_SUCCESS)'
  - match: 'Check failed: {_:\S+} == IBV_WC_SUCCESS ({status} vs. 0)'
    source: the form of glog's CHECK_EQ, recalled
    example: 'F0101 10:00:00.000000 4711 rdma.cc:88] Check failed: wc.status == IBV_WC_SUCCESS (10 vs. 0)'
    expect: verbs-misuse
  - match: "Completion wasn't found in the CQ after timeout"
    fallback: yes
    causes: {gid-index: 42, verbs-misuse: 26, wrong-device: 10, ip-config: 8}
    says: The first work request never completed
    why: Its packets did not reach the peer's queue pair. On RoCE, both sides need -g with a GID index that can reach the other.
    source: the example program in the RDMA Aware Networks Programming User Manual
    example: "completion wasn't found in the CQ after timeout"
  - match: 'status{_:[ :=]+}{status:(?:0x)?[0-9a-f]{1,2}\b}{_:[^.]{0,30}?}{vendor_err|vendor err}{_:(?:or)?[ :=]+}{vendor}'
    fallback: yes
    source: ibv_poll_cq(3)
    example: 'poll_cq: status: 10, vendor_err: 0x88, qp_num: 412'
  - match: '{^}errno{ = |: }{errno}{_:(?: \([^)]*\))?}{$}'
    role: detail
    source: errno(3)
    example: "ibv_reg_mr failed\nerrno = 22"
    expect: verbs-misuse
  - match:
      - '{function:ibv_\w+} (context={context@entry=|}0x0{_:[,)]}'
      - '{function:ibv_\w+} (device={device@entry=|}0x0{_:[,)]}'
      - '{function:ibv_\w+} ({pd|qp|cq|mr}=0x0{_:[,)]}'
    causes: {verbs-misuse: 62, middleware-bug: 12, driver-not-loaded: 8, provider-missing: 6, memlock-limit: 6}
    says: The program passed a null pointer to {function}
    why: The call that should have made that object failed or was not made, and its result was not checked.
    source: gdb's backtrace format
    example: '#0  0x00007ffff7bd1234 in ibv_alloc_pd (context=0x0) at verbs.c:196'
  - match: 'async event{_:[ :=(\d)]*}CQ error'
    fallback: yes
    fields: {async: CQ_ERR}
    source: rdma-core libibverbs/enum_strs.c
    example: 'Got async event 0: CQ error'
  - match: 'CM event has non zero status: {errno:-(?:19|110|113|101)\b}'
    fallback: yes
    causes: {ip-config: 60, wrong-device: 12, peer-died: 8, gid-index: 6}
    says: rdma_cm could not reach that address through an RDMA port
    source: the wording of a widely copied rdma_cm example
    example: 'CM event has non zero status: -19'
  - match: 'CM event has non zero status: {reject:\d+}'
    fallback: yes
    fields: {cm: REJECTED}
    source: the wording of a widely copied rdma_cm example
    example: 'CM event has non zero status: 8'
