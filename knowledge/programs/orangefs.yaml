program: OrangeFS

signatures:
  - match: 'port state is {PORT_INIT|PORT_ARMED} but should be ACTIVE; check subnet manager'
    causes: {sm-missing: 88, wrong-device: 6}
    says: OrangeFS's port has a link, and no subnet manager has made it active
    source: OrangeFS src/io/bmi/bmi_ib/openib.c
    example: '[E 10:00:00.100000] Error: openib_ib_initialize: port state is PORT_INIT but should be ACTIVE; check subnet manager.'

  - match:
      - 'port state is PORT_DOWN but should be ACTIVE; check subnet manager'
      - 'No Active IB ports/devices found'
    causes: {link-down: 42, wrong-device: 32, sm-missing: 20}
    says: OrangeFS found its InfiniBand port not active
    why: It tries one port number only, which its ib_port option sets.
    source: OrangeFS src/io/bmi/bmi_ib/openib.c
    example: '[E 10:00:00.100000] Warning: return_active_nic_handle: No Active IB ports/devices found.'

  - match: ['openib_mem_register: ibv_register_mr', 'openib_new_connection: register_mr eager']
    fields: {call: reg_mr}
    source: OrangeFS src/io/bmi/bmi_ib/openib.c
    example: '[E 10:00:00.100000] Error: openib_mem_register: ibv_register_mr.'
    expect: memlock-limit
