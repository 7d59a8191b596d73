sources += files(
  'diagnose.c',
  'rank.c',
)
