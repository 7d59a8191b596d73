sources += files(
  'describe.c',
  'helper.c',
  'probe.c',
)
