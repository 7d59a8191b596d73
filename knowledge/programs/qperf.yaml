program: qperf
signatures:
  - match: 'failed to find any InfiniBand devices'
    fields: {tag: no-devices}
    causes: {driver-not-loaded: 42, provider-missing: 28, device-not-exposed: 20}
    says: qperf sees no RDMA device
    source: recalled from public reports
    example: 'failed to find any InfiniBand devices'
  - match:
      - '{rc|ud|uc}_{*} failed: WR flush failure'
      - '{rc|ud|uc}_{*} failed: Retries exceeded'
      - '{rc|ud|uc}_{*} failed: Retry exceeded'
    causes: {gid-index: 40, ip-config: 25, link-errors: 15}
    says: qperf's transfer got no answer
    why: On RoCE qperf needs -cm1, as it otherwise addresses the peer by LID.
    source: recalled from public reports
    example:
      - 'rc_bw failed: WR flush failure'
      - 'rc_bw failed: Retries exceeded'
      - 'rc_bw failed: Retry exceeded'
  - match: 'failed to create address handle'
    fields: {call: create_ah}
    source: recalled from public reports
    example: 'failed to create address handle: Invalid argument'
  - match: 'failed to receive results: timed out'
    role: echo
    causes: {ip-config: 40, gid-index: 25, peer-died: 20}
    says: qperf's server did not answer
    source: recalled from public reports
    example: 'failed to receive results: timed out'
