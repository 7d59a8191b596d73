# These use no library, and the unit tests build them too.
probe_logic = files('pairing.c', 'wire.c')

probe_sources = probe_logic + files(
  'address.c',
  'channel.c',
  'client.c',
  'cm.c',
  'control.c',
  'listener.c',
  'local.c',
  'main.c',
  'survey.c',
  'traffic.c',
  'trail.c',
)
