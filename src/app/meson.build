sources = files(
  'nq-actions.c', 'nq-actions.h',
  'nq-application.c', 'nq-application.h',
  'nq-browse-actions.c', 'nq-browse-actions.h',
  'nq-export-actions.c', 'nq-export-actions.h',
  'nq-file-chooser.c', 'nq-file-chooser.h',
  'nq-help.c', 'nq-help.h',
  'nq-import-actions.c', 'nq-import-actions.h',
  'nq-memory.c', 'nq-memory.h',
  'nq-mode-actions.c', 'nq-mode-actions.h',
  'nq-printing.c', 'nq-printing.h',
  'nq-puzzle-actions.c', 'nq-puzzle-actions.h',
  'nq-speech.c', 'nq-speech.h',
  'nq-window.c', 'nq-window.h',
  'nq-window-keys.c', 'nq-window-keys.h',
  'nq-zoom-actions.c', 'nq-zoom-actions.h',
)
folders = include_directories('.')
uses = [widgets_dep]

includes = custom_target(input: sources, kwargs: checked,
  command: [check_includes, 'gdk/(x11|wayland)', '@INPUT@'])
app_dep = declare_dependency(include_directories: folders, dependencies: uses,
  link_with: static_library('nq-app', sources, includes, include_directories: folders, dependencies: uses))

app_program = executable('nqueens', 'main.c', resources, dependencies: app_dep, install: true,
  link_depends: compiled_schemas)
