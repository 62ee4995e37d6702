sources = files(
  'nq-bracket-reader.c', 'nq-bracket-reader.h',
  'nq-cells.c', 'nq-cells.h',
  'nq-checkpoint.c', 'nq-checkpoint.h',
  'nq-decode.c', 'nq-decode.h',
  'nq-files.c', 'nq-files.h',
  'nq-format-error.c', 'nq-format-error.h',
  'nq-grid-reader.c', 'nq-grid-reader.h',
  'nq-grid-symbols.c', 'nq-grid-symbols.h',
  'nq-i18n.c', 'nq-i18n.h',
  'nq-json-reader.c', 'nq-json-reader.h',
  'nq-line-reader.c', 'nq-line-reader.h',
  'nq-list-reader.c', 'nq-list-reader.h',
  'nq-merger.c', 'nq-merger.h',
  'nq-number.c', 'nq-number.h',
  'nq-paths.c', 'nq-paths.h',
  'nq-puzzle-id.c', 'nq-puzzle-id.h',
  'nq-reader.c', 'nq-reader.h',
  'nq-reading.c', 'nq-reading.h',
  'nq-record.c', 'nq-record.h',
  'nq-rows.h',
  'nq-shard.c', 'nq-shard.h',
  'nq-square-reader.c', 'nq-square-reader.h',
  'nq-state.c', 'nq-state.h',
  'nq-writer.c', 'nq-writer.h',
)
folders = include_directories('.')
uses = [engine_dep]

includes = custom_target(input: sources, kwargs: checked,
  command: [check_includes, 'gio/|glib-object|cairo', '@INPUT@'])
formats_dep = declare_dependency(include_directories: folders, dependencies: uses,
  link_with: static_library('nq-formats', sources, includes, include_directories: folders, dependencies: uses))
