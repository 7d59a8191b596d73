sources += files(
  'helper.c',
  'probe.c',
)
