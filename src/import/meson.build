subdir('dumps')
subdir('tools')

sources += files(
  'capture.c',
  'content.c',
  'input.c',
  'paste.c',
  'prefix.c',
  'reader.c',
  'recorder.c',
  'timestamp.c',
)
