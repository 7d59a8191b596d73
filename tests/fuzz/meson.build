# scripts/fuzz builds with libFuzzer.
guided = '-fsanitize=fuzzer-no-link' in get_option('c_args')
fuzz_flags = guided ? ['-fsanitize=fuzzer'] : []
foreach name : [
  'g_find_program_in_path',
  'g_get_monotonic_time',
  'ibdr_helper_find',
  'ibdr_helper_run',
  'ibdr_knowledge_free',
  'ibdr_knowledge_load',
  'ibdr_matcher_add_opener',
  'ibdr_matcher_free',
  'ibdr_matcher_new',
]
  fuzz_flags += '-Wl,--wrap=' + name
endforeach
executable(
  'fuzzer',
  ['children.c', 'history.c', 'input.c', 'mad.c', 'reshape.c', 'reuse.c', 'settings.c', 'targets.c', 'wire.c'],
  guided ? 'guided.c' : 'mutator.c',
  probe_logic,
  link_args: fuzz_flags,
  dependencies: core,
)
