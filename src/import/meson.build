subdir('dumps')
subdir('tools')

sources += files(
  'content.c',
  'input.c',
  'paste.c',
  'prefix.c',
  'reader.c',
  'recorder.c',
  'timestamp.c',
)
