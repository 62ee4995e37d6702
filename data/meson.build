completions = get_option('datadir') / 'bash-completion/completions'
install_man('nqueens-cli.1')
install_data('completion.bash', rename: 'nqueens-cli', install_dir: completions)

if not get_option('gui')
  subdir_done()
endif

install_man('nqueens.1')
install_symlink('nqueens', pointing_to: 'nqueens-cli', install_dir: completions)

# By its whole path, which need not be in PATH. Quotes only where needed, since xdg-open trips on them.
program = get_option('prefix') / get_option('bindir') / 'nqueens'
if program.underscorify() != program.replace('/', '_').replace('.', '_').replace('-', '_')
  program = '"@0@"'.format(program.replace('"', '\\\\"').replace('`', '\\\\`').replace('$', '\\\\$').replace('%', '%%'))
endif

desktop_file = i18n.merge_file(
  input: configure_file(
    input: 'nqueens.desktop.in',
    output: 'nqueens.desktop.in',
    configuration: {'APPLICATION_ID': application_id, 'PROGRAM': program},
  ),
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

install_data('icon.svg',
  rename: application_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)

install_data('icon-symbolic.svg',
  rename: application_id + '-symbolic.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/symbolic/apps',
)

# The project has no web site, so what needs an address is left out unless a distributor gives one.
metainfo = configure_file(
  input: 'nqueens.metainfo.xml.in',
  output: 'whole.metainfo.xml.in',
  configuration: {
    'APPLICATION_ID': application_id,
    'HOMEPAGE': get_option('homepage_url').replace('&', '&amp;'),
    'SCREENSHOTS': get_option('screenshot_url').replace('&', '&amp;'),
    'VERSION': meson.project_version(),
  },
)
omissions = [
  '-e', get_option('homepage_url') == '' ? '/<url type="homepage">/d' : '',
  '-e', get_option('screenshot_url') == '' ? '/<screenshots>/,/<.screenshots>/d' : '',
]

i18n.merge_file(
  input: configure_file(input: metainfo, output: 'nqueens.metainfo.xml.in', capture: true,
    command: [find_program('sed'), omissions, '@INPUT@']),
  output: application_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

schema = configure_file(
  input: 'nqueens.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: {'APPLICATION_ID': application_id, 'RESOURCE_PATH': resource_path},
  install_dir: get_option('datadir') / 'glib-2.0/schemas',
)

# For running from the build folder.
compiled_schemas = custom_target(input: schema, output: 'gschemas.compiled', build_by_default: true,
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()])

gnome.post_install(glib_compile_schemas: true)
