sources += files(
  'control.c',
  'helper.c',
  'parts.c',
  'path.c',
  'ports.c',
  'probe.c',
  'summary.c',
)
