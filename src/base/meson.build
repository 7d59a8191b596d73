sources += files(
  'error.c',
  'file.c',
  'intern.c',
  'grouping.c',
  'hook.c',
  'nodeset.c',
  'secret.c',
  'spelling.c',
  'text.c',
  'textfile.c',
  'times.c',
)

# The relocatable archive has libarchive built in. Any other build loads it at its first use.
if meson.version().version_compare('>= 0.63') and get_option('prefer_static')
  libraries += dependency('libarchive')
else
  libraries += dependency('libarchive').partial_dependency(compile_args: true, includes: true)
  sources += files('libarchive.c')
endif
