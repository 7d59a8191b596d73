sources += files(
  'error.c',
  'file.c',
  'nodeset.c',
  'secret.c',
  'text.c',
  'textfile.c',
  'times.c',
)
