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
