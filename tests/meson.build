cmocka = dependency('cmocka')

# tests/unit/test_units.py runs each of these.
units = [
  'nodeset',
  'prefilter',
  'text',
  'times',
  'trends',
]
foreach name : units
  executable('unit-' + name, 'unit' / name + '.c', dependencies: [core, cmocka])
endforeach

foreach name : ['pairing', 'wire']
  executable('unit-' + name, 'unit' / name + '.c', probe_logic, include_directories: includes, dependencies: [glib, cmocka])
endforeach
executable('scan-driver', 'scan/driver.c', dependencies: core)
executable('knowledge-driver', 'knowledge/driver.c', dependencies: core)
executable('snapshot-schema', '../scripts/reference/snapshot-schema.c', dependencies: core)
subdir('fuzz')
