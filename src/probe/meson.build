# These use no library, and the unit tests build them too.
probe_logic = files('pairing.c', 'wire.c')

probe_sources = probe_logic + files(
  'address.c',
  'channel.c',
  'client.c',
  'cm.c',
  'control.c',
  'describe.c',
  'listener.c',
  'local.c',
  'main.c',
  'survey.c',
  'traffic.c',
  'trail.c',
)

# XDR does not fit the older member.
probe_flags = []
if cc.has_member('struct ibv_port_attr', 'active_speed_ex', prefix: '#include <infiniband/verbs.h>')
  probe_flags += '-DIBDR_HAS_ACTIVE_SPEED_EX'
endif
