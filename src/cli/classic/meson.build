# Each NAME has a file NAME.c, which defines ibdr_classic_NAME(), and gets a link.
classic_commands = [
  # One host or one port.
  'ibstat',
  'ibstatus',
  'ibv_devinfo',
  'ibdev2netdev',
  'sminfo',
  'perfquery',
  'ibping',

  # The whole fabric.
  'ibhosts',
  'ibswitches',
  'ibnetdiscover',
  'iblinkinfo',
  'ibroute',
  'ibtracert',
  'ibqueryerrors',
  'ibdiagnet',
]

sources += files('cause.c', 'dispatch.c', 'frame.c', 'host.c', 'options.c', 'source.c')

# For the whole fabric.
sources += files('ibdiagnet_options.c', 'listing.c')

classic_list = ''
foreach name : classic_commands
  sources += files(name + '.c')
  classic_list += ' X(@0@)'.format(name)
endforeach
configure_file(output: 'list.h', configuration: {'IBDR_CLASSIC_COMMANDS(X)': classic_list})
