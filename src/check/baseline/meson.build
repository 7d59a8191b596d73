sources += files(
  'baseline.c',
  'changes.c',
  'comparison.c',
  'managers.c',
  'settings.c',
  'topology.c',
)
