sources += files(
  'cluster.c',
  'errands.c',
  'launcher.c',
  'mesh.c',
  'names.c',
  'parcel.c',
  'poll.c',
  'schedule.c',
)
