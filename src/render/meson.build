subdir('html')
subdir('classic')

sources += files(
  'causes.c',
  'dot.c',
  'exposition.c',
  'history.c',
  'json.c',
  'marks.c',
  'metrics.c',
  'port_metrics.c',
  'terminal.c',
  'text.c',
  'tiers.c',
)
