# One host or one port.
sources += files(
  'adapters.c',
  'devinfo.c',
  'perfquery.c',
  'ping.c',
  'sminfo.c',
)

# The whole fabric.
