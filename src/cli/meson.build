sources += files(
  'causes.c',
  'dispatch.c',
  'host.c',
  'probe.c',
  'expectations.c',
  'fabric.c',
  'run.c',
  'scanning.c',
  'usage.c',
)
