# sminfo's answer. It is routine unless a clue finds fault with the facts that were read from it.
program: infiniband-diags
signatures:
  - match: ', activity count {int} priority {int} state {sm_state:[0-3]} SMINFO_'
    fields: {tag: sm-answer}
    role: warning
    causes: {sm-missing: 60, sm-config: 22, sm-conflict: 15}
    source: rdma-core infiniband-diags/sminfo.c
    example: 'sminfo: sm lid 1 sm guid 0x2c903000e0b73, activity count 412 priority 0 state 1 SMINFO_DISCOVER'
    expect: sm-missing
clues:
  - when: [tag = sm-answer, sm_state < 2]
    weigh: {sm-missing: 1.1}
    says: The subnet manager that answered is not master
    why: It may be starting up. If it stays so, it cannot finish a sweep or it yields to a master that is gone.
    next: 'sminfo; sleep 10; sminfo  # is it master now, and does the activity count rise?'
    source: OpenSM opensm/osm_sm_state_mgr.c
    example: 'sminfo: sm lid 1 sm guid 0x2c903000e0b73, activity count 412 priority 0 state 0 SMINFO_NOTACT'
  - when: [tag = sm-answer, sm_state >= 2]
    role: fact
    source: rdma-core infiniband-diags/sminfo.c
    example:
      - |
        sminfo: sm lid 1 sm guid 0x2c90300a1b2c1, activity count 88231 priority 15 state 3 SMINFO_MASTER
        sminfo: sm lid 7 sm guid 0xe41d2d0300b1c2d0, activity count 1201 priority 0 state 2 SMINFO_STANDBY
      - |
        $ sminfo -C mlx5_0
        sminfo: sm lid 1 sm guid 0x2c90300a1b2c1, activity count 88231 priority 15 state 3 SMINFO_MASTER
        $ sminfo -C mlx5_1
        sminfo: sm lid 7 sm guid 0xe41d2d0300b1c2d0, activity count 1201 priority 15 state 3 SMINFO_MASTER
    expect: ok
  - when: [tag = sm-answer, sm_state < 2, sm.state = master|standby]
    role: fact
    source: OpenSM opensm/osm_sm_state_mgr.c
    example: |
      sminfo: sm lid 1 sm guid 0x2c903000e0b73, activity count 12 priority 0 state 1 SMINFO_DISCOVER
      sminfo: sm lid 1 sm guid 0x2c903000e0b73, activity count 412 priority 0 state 3 SMINFO_MASTER
    expect: ok
  - when: [tag = sm-answer, sm_state = 3, sm.other_master]
    role: warning
    weigh: {sm-conflict: 8, sm-missing: 0.4}
    says: Two different subnet managers answer as master
    why: A subnet has one master. This is normal only if the answers came from separate subnets, or from before and after a failover.
    next: 'saquery -s  # lists every subnet manager; run sminfo LID for each'
    source: OpenSM opensm/osm_sminfo_rcv.c
    example: |
      sminfo: sm lid 1 sm guid 0x2c90300a1b2c1, activity count 88231 priority 0 state 3 SMINFO_MASTER
      sminfo: sm lid 7 sm guid 0xe41d2d0300b1c2d0, activity count 1201 priority 15 state 3 SMINFO_MASTER
    expect: sm-conflict
