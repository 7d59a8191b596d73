sources += files(
  'counters.c',
  'event.c',
  'evidence.c',
  'fabric.c',
  'facts.c',
  'host.c',
  'link.c',
  'record.c',
  'record_json.c',
  'report.c',
  'route.c',
  'snapshot.c',
)
