sources += files(
  'atlas.c',
  'blame.c',
  'decide.c',
  'directory.c',
  'endpoints.c',
  'failures.c',
  'first.c',
  'mixture.c',
  'suspects.c',
  'trace.c',
  'traffic.c',
  'witnesses.c',
)
