sources += files(
  'diagnose.c',
  'events.c',
  'differences.c',
  'rank.c',
  'scope.c',
  'symptom.c',
  'wording.c',
)
