subdir('dumps')
subdir('tools')

sources += files(
  'aliases.c',
  'capture.c',
  'content.c',
  'input.c',
  'paste.c',
  'prefix.c',
  'reader.c',
  'recorder.c',
  'stream.c',
  'timestamp.c',
)
