sources += files(
  'differences.c',
  'kinds.c',
  'properties.c',
  'traits.c',
)
