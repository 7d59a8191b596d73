sources += files(
  'devices.c',
  'host.c',
  'network.c',
  'pci.c',
  'process.c',
  'root.c',
  'settings.c',
  'software.c',
  'store_folder.c',
  'store_memory.c',
  'survey.c',
  'system.c',
)
