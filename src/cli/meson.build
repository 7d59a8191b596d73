subdir('classic')
subdir('watch')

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
  'host.c',
  'node.c',
  'probe.c',
  'progress.c',
  'references.c',
  'run.c',
  'scanning.c',
  'usage.c',
)
