sources += files(
  'agreement.c',
  'camps.c',
  'cluster.c',
  'differences.c',
  'fold.c',
  'kinds.c',
  'odd.c',
  'properties.c',
  'traits.c',
  'twins.c',
  'views.c',
)
