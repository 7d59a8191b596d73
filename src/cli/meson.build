subdir('classic')

sources += files(
  'bundle.c',
  'causes.c',
  'cluster.c',
  'diff.c',
  'dispatch.c',
  'expectations.c',
  'explain.c',
  'fabric.c',
  'host.c',
  'node.c',
  'probe.c',
  'references.c',
  'run.c',
  'scanning.c',
  'usage.c',
)
