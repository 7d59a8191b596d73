# One host or one port.
sources += files(
  'sminfo.c',
)

# The whole fabric.
