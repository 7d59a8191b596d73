embed = find_program('embed')
page_parts = {
  'frame': files('page.html'),
  'style': files('page.css'),
  'script': files('dom.js', 'model.js', 'layout.js', 'map.js', 'details.js', 'tables.js', 'trends.js', 'main.js'),
}
foreach part, inputs : page_parts
  sources += custom_target(
    'page-' + part,
    input: inputs,
    output: 'page_@0@.c'.format(part),
    command: [embed, 'ibdr_page_' + part, '@INPUT@'],
    capture: true,
  )
endforeach

sources += files(
  'data.c',
  'page.c',
  'routes.c',
)
