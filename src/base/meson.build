sources += files(
  'error.c',
  'file.c',
  'nodeset.c',
  'text.c',
  'textfile.c',
  'times.c',
)
