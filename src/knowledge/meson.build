pack = executable(
  'pack-knowledge',
  'pack.c',
  'flat.c',
  c_args: '-D_GNU_SOURCE',
  include_directories: includes,
  dependencies: dependency('yaml-0.1', native: true),
  override_options: 'b_sanitize=none',
  native: true,
)

# Always run, so that a new rule file needs no entry here. It takes milliseconds, and the compiler runs only on a change.
sources += custom_target(
  'built-in-knowledge',
  output: 'built_in.c',
  command: [pack, meson.project_source_root() / 'knowledge'],
  capture: true,
  build_always_stale: true,
)

sources += files(
  'choice.c',
  'flat.c',
  'knowledge.c',
  'likeness.c',
  'load.c',
  'match.c',
  'matcher.c',
  'pattern.c',
  'prefilter.c',
  'regex.c',
  'stranger.c',
  'template.c',
  'validate.c',
)
