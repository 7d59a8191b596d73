# Always run, like the packing of the knowledge: the compiler runs only on a change.
sources += custom_target(
  'program-words',
  output: 'program_words.c',
  command: [find_program('list-words'), meson.project_source_root() / 'src'],
  capture: true,
  build_always_stale: true,
)

sources += files(
  'addresses.c',
  'aliases.c',
  'archive.c',
  'bytes.c',
  'lexicon.c',
  'mender.c',
  'names.c',
  'needed.c',
  'redact.c',
  'runs.c',
  'scrubber.c',
)
