sources += files(
  'causes.c',
  'dispatch.c',
  'run.c',
  'usage.c',
)
