sources += files(
  'causes.c',
  'json.c',
  'terminal.c',
  'text.c',
)
