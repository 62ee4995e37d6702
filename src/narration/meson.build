sources = files(
  'nq-narrate-board.c', 'nq-narrate-board.h',
  'nq-narrate-browse.c', 'nq-narrate-browse.h',
  'nq-narrate-hint.c', 'nq-narrate-hint.h',
  'nq-narrate-marking.c', 'nq-narrate-marking.h',
  'nq-narrate-reading.c', 'nq-narrate-reading.h',
  'nq-narrate-search.c', 'nq-narrate-search.h',
  'nq-narrate-step.c', 'nq-narrate-step.h',
  'nq-sentences.c', 'nq-sentences.h',
)
folders = include_directories('.')
uses = [formats_dep]

includes = custom_target(input: sources, kwargs: checked,
  command: [check_includes, 'gio/|glib-object|cairo', '@INPUT@'])
narration_dep = declare_dependency(include_directories: folders, dependencies: uses,
  link_with: static_library('nq-narration', sources, includes, include_directories: folders, dependencies: uses))
