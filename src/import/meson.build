subdir('dumps')
subdir('tools')

sources += files(
  'aliases.c',
  'capture.c',
  'captures.c',
  'code.c',
  'content.c',
  'input.c',
  'language.c',
  'notes.c',
  'paste.c',
  'prefix.c',
  'reader.c',
  'recorder.c',
  'spotter.c',
  'stream.c',
  'timestamp.c',
  'typed.c',
)
