sources += files(
  'causes.c',
  'dispatch.c',
  'host.c',
  'node.c',
  'probe.c',
  'expectations.c',
  'fabric.c',
  'run.c',
  'scanning.c',
  'usage.c',
)
