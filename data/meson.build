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
