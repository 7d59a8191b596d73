# scripts/fuzz builds with libFuzzer.
guided = '-fsanitize=fuzzer-no-link' in get_option('c_args')
fuzz_flags = guided ? ['-fsanitize=fuzzer'] : []
foreach name : ['knowledge_load', 'knowledge_free', 'matcher_new', 'matcher_free', 'matcher_add_opener']
  fuzz_flags += '-Wl,--wrap=ibdr_' + name
endforeach
executable(
  'fuzzer',
  ['input.c', 'mad.c', 'reshape.c', 'reuse.c', 'settings.c', 'targets.c', 'wire.c'],
  guided ? 'guided.c' : 'mutator.c',
  probe_logic,
  link_args: [fuzz_flags, '-Wl,--wrap=g_get_monotonic_time'],
  dependencies: core,
)
