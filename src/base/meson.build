sources = files(
  'nq-error.c', 'nq-error.h',
  'nq-files.c', 'nq-files.h',
  'nq-i18n.c', 'nq-i18n.h',
  'nq-number.c', 'nq-number.h',
)
folders = include_directories('.')
uses = [config_dep, gio_dep]

includes = custom_target(input: sources, kwargs: checked,
  command: [check_includes, 'cairo', '@INPUT@'])
base_dep = declare_dependency(include_directories: folders, dependencies: uses,
  link_with: static_library('nq-base', sources, includes, include_directories: folders,
    dependencies: [uses, dependency('gio-unix-2.0', include_type: 'system')]))
