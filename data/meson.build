completions = get_option('datadir') / 'bash-completion/completions'
install_man('nqueens-cli.1')
install_data('completion.bash', rename: 'nqueens-cli', install_dir: completions)

if not get_option('gui')
  subdir_done()
endif

install_man('nqueens.1')
install_symlink('nqueens', pointing_to: 'nqueens-cli', install_dir: completions)

desktop_file = i18n.merge_file(
  input: configure_file(
    input: 'nqueens.desktop.in',
    output: 'nqueens.desktop.in',
    configuration: {'APPLICATION_ID': application_id},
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

# The project has no web site, so the metainfo points to its own installed screenshots.
screenshots = get_option('prefix') / get_option('datadir') / 'nqueens/screenshots'
install_data('screenshots/browse.png', 'screenshots/play.png', 'screenshots/solve.png', install_dir: screenshots)

i18n.merge_file(
  input: configure_file(
    input: 'nqueens.metainfo.xml.in',
    output: 'nqueens.metainfo.xml.in',
    configuration: {
      'APPLICATION_ID': application_id,
      'SCREENSHOTS': get_option('screenshot_url') != '' ? get_option('screenshot_url') : 'file://' + screenshots,
      'VERSION': meson.project_version(),
    },
  ),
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
