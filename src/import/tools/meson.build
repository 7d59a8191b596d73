sources += files(
  'importers.c',
)
