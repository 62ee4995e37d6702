sources = files(
  'nq-error.c', 'nq-error.h',
  'nq-files.c', 'nq-files.h',
  'nq-i18n.c', 'nq-i18n.h',
  'nq-new-file.c',
  'nq-number.c', 'nq-number.h',
)
folders = include_directories('.')
uses = [config_dep, gio_dep, dependency('gio-unix-2.0', include_type: 'system')]
barred = 'cairo'
