sources += files(
  'command.c',
  'record.c',
  'scan.c',
)
