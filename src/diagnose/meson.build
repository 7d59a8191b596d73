sources += files(
  'diagnose.c',
  'events.c',
  'facts.c',
  'differences.c',
  'rank.c',
  'scope.c',
  'symptom.c',
  'wording.c',
)
