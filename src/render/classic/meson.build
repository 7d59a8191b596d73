# One host or one port.
sources += files(
  'adapters.c',
  'devinfo.c',
  'perfquery.c',
  'ping.c',
  'sminfo.c',
)

# The whole fabric.
sources += files(
  'cache.c',
  'changes.c',
  'ibdiagnet_counters.c',
  'ibdiagnet_csv.c',
  'ibdiagnet_files.c',
  'ibdiagnet_log.c',
  'iblinkinfo.c',
  'ibnetdiscover.c',
  'ibqueryerrors.c',
  'ibroute.c',
  'ibtracert.c',
  'nodes.c',
)
