sources += files(
  'diagnose.c',
  'differences.c',
  'events.c',
  'facts.c',
  'inquiry.c',
  'listings.c',
  'rank.c',
  'scope.c',
  'symptom.c',
  'wording.c',
  'world.c',
)
