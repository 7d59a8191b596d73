sources += files(
  'agreement.c',
  'cluster.c',
  'differences.c',
  'fold.c',
  'kinds.c',
  'odd.c',
  'properties.c',
  'traits.c',
  'views.c',
)
