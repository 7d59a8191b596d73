project(
  'ibdoctor',
  'c',
  version: '0.1.0',
  license: 'BSD-2-Clause',
  meson_version: '>= 0.58',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized', 'b_pie=true'],
)

# ibdoctor finds its helper from its own path, so that an installed tree can be moved.
helper_dir = get_option('libexecdir') / 'ibdoctor'
helper_from_bindir = helper_dir
foreach part : get_option('bindir').split('/')
  helper_from_bindir = '..' / helper_from_bindir
endforeach

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DIBDR_VERSION="@0@"'.format(meson.project_version()),
  '-DIBDR_HELPER_FROM_BINDIR="@0@"'.format(helper_from_bindir),
  '-DPCRE2_CODE_UNIT_WIDTH=8',
  # RHEL 8 sets the floor.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_56',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_56',
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    '-Wformat-security',
    '-Wno-missing-field-initializers',
    '-fstack-protector-strong',
  ),
  language: 'c',
)

glib = dependency('glib-2.0', version: '>= 2.56', include_type: 'system')
libraries = [
  glib,
  cc.find_library('m'),
  dependency('threads'),
  dependency('jansson'),
  dependency('yaml-0.1'),
  dependency('libpcre2-8'),
  cc.find_library('dl'),
  dependency('smartcols'),
  dependency('sqlite3', version: '>= 3.26'),
]
includes = include_directories('src')

# Each folder's meson.build adds to these.
sources = []
subdir('src')

core_library = static_library('ibdoctor-core', sources, include_directories: includes, dependencies: libraries)
core = declare_dependency(link_with: core_library, include_directories: includes, dependencies: libraries)

ibdoctor = executable('ibdoctor', 'src/cli/main.c', dependencies: core, install: true)

# The classic commands' links have a folder of their own, so that they shadow the stock tools only when it is in PATH.
make_links = find_program('src/cli/classic/make-links')
custom_target(
  'classic-links',
  output: 'classic',
  command: [make_links, '@OUTPUT@', '../ibdoctor', classic_commands],
  build_by_default: true,
)
links_dir = helper_dir / 'classic'
program_from_links = get_option('bindir') / 'ibdoctor'
foreach part : links_dir.split('/')
  program_from_links = '..' / program_from_links
endforeach
meson.add_install_script(make_links, links_dir, program_from_links, classic_commands)

executable(
  'ibdoctor-probe',
  probe_sources,
  c_args: probe_flags,
  include_directories: includes,
  # Never static: it must meet the providers that the host's own programs do.
  dependencies: [
    dependency('libibverbs', static: false),
    dependency('librdmacm', static: false),
    glib,
    dependency('jansson'),
  ],
  install: true,
  install_dir: helper_dir,
)

datadir = get_option('datadir')
install_subdir('packaging/man', strip_directory: true, install_dir: get_option('mandir') / 'man1')
install_data('packaging/completion/ibdoctor', install_dir: datadir / 'bash-completion/completions')
install_data('packaging/completion/_ibdoctor', install_dir: datadir / 'zsh/site-functions')
install_subdir('docs', strip_directory: true, install_dir: datadir / 'doc/ibdoctor')
install_subdir('contrib', install_dir: datadir / 'ibdoctor')

if get_option('tests')
  subdir('tests')
endif
