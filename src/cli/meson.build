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
  'history.c',
  'hook.c',
  'host.c',
  'node.c',
  'probe.c',
  'references.c',
  'run.c',
  'scanning.c',
  'usage.c',
  'watch.c',
)
