sources += files(
  'diagnose.c',
  'events.c',
  'rank.c',
  'scope.c',
  'symptom.c',
  'wording.c',
)
