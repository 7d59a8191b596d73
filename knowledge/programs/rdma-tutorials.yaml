# The small programs that people learn verbs from, and the many that began as copies of them.
program: verbs tutorial

signatures:
  - match: 'Failed to resolve address, errno: {errno}'
    fields: {call: resolve_addr}
    source: animeshtrivedi/rdma-example src/rdma_client.c
    example: 'src/rdma_client.c : 70 : ERROR : Failed to resolve address, errno: -19'

  - match: 'Failed to bind server address, errno: {errno}'
    fields: {call: bind_addr}
    source: animeshtrivedi/rdma-example src/rdma_server.c
    example: 'src/rdma_server.c : 150 : ERROR : Failed to bind server address, errno: -19'

  - match: 'on_event: unknown event'
    causes: {ip-config: 48, peer-died: 26, verbs-misuse: 16}
    says: rdma_cm gave an event that the program does not handle
    why: It is nearly always a rejection, or an address that could not be resolved.
    next: 'rping -s  # and on the client: rping -c -a ADDRESS, with the address of the RDMA interface'
    source: the-geek-in-the-corner 01_basic-client-server/client.c
    example: 'on_event: unknown event.'

  - match:
      - '{_:\b(?:send|recv|receive|read|write|rdma) }completion {failed|error}{_:[ ,:(]+(?:with )?(?:status[ :=]*)?}{status:(?:[1-9]|1[0-3])\b}'
      - '{RDMA write|RDMA read|poll_cq} {failed|error}{_:[ ,:]+(?:with )?(?:wc )?status[ :=]+}{status:(?:[1-9]|1[0-3])\b}'
      - '{_:\bwcs?\[\w+}].status{_:[ :=]+}{status:(?:[1-9]|1[0-3])\b}'
    fallback: yes
    source: the usual ways of printing ibv_wc's status as a bare number
    example:
      - send completion failed, status=13
      - RDMA write failed with status 10
      - 'ERROR: wc[0].status = 10'
    expect: verbs-misuse

clues:
  - when: [status = RETRY_EXC_ERR, 'message ~ for wr_id [0-2]$', '!program']
    add: {verbs-misuse: 30, gid-index: 22}
    weigh: {link-errors: 0.4, congestion: 0.2, peer-died: 0.6}
    says: The program's first work request got no answer
    why: >-
      In a program of one's own, the queue pair is more often given the wrong peer (QP number, LID, GID or PSN), or used
      before the peer is ready, than the fabric is at fault.
    next: 'ibv_rc_pingpong -d DEVICE -g GID_INDEX  # if this works between the same hosts, the fault is in the program'
    source: programs that number their work requests from 0
    example: 'completion failed: status "transport retry counter exceeded" (12) for wr_id 0'
