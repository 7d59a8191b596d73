subdir('classic')

sources += files(
  'causes.c',
  'dispatch.c',
  'expectations.c',
  'explain.c',
  'fabric.c',
  'host.c',
  'node.c',
  'probe.c',
  'run.c',
  'scanning.c',
  'usage.c',
)
