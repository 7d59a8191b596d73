sources += files(
  'error.c',
  'file.c',
  'libarchive.c',
  'nodeset.c',
  'secret.c',
  'text.c',
  'textfile.c',
  'times.c',
)
