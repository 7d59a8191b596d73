sources += files(
  'causes.c',
  'dispatch.c',
  'probe.c',
  'run.c',
  'usage.c',
)
