sources = files(
  'nq-check-command.c',
  'nq-check-report.c', 'nq-check-report.h',
  'nq-commands.h',
  'nq-convert-command.c',
  'nq-count-commands.c',
  'nq-input.c',
  'nq-list-commands.c',
  'nq-option-table.c',
  'nq-options.c', 'nq-options.h',
  'nq-output.c', 'nq-output.h',
  'nq-play-commands.c',
  'nq-search-commands.c',
  'nq-status-line.c', 'nq-status-line.h',
  'nq-tree-command.c',
)
folders = include_directories('.')
uses = [jobs_dep, render_dep]

includes = custom_target(input: sources + files('main.c'), kwargs: checked,
  command: [check_includes, 'gtk|gdk|adwaita', '@INPUT@'])
cli_dep = declare_dependency(include_directories: folders, dependencies: uses,
  link_with: static_library('nq-cli', sources, includes, include_directories: folders, dependencies: uses))

cli_program = executable('nqueens-cli', 'main.c', includes, dependencies: cli_dep, install: true)
