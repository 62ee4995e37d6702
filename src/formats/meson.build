sources = files(
  'read/nq-bracket-reader.c',
  'read/nq-cells.c', 'read/nq-cells.h',
  'read/nq-decode.c',
  'read/nq-grid-reader.c',
  'read/nq-grid-symbols.c',
  'read/nq-json-reader.c',
  'read/nq-line-reader.c',
  'read/nq-list-reader.c',
  'read/nq-reader.c', 'read/nq-reader.h',
  'read/nq-reader-parts.h',
  'read/nq-reading.c', 'read/nq-reading.h',
  'read/nq-square-reader.c',
  'read/nq-claims.c', 'read/nq-claims.h',
  'read/nq-homework.c', 'read/nq-homework.h',
  'read/nq-published.c', 'read/nq-published.h',
  'store/nq-checkpoint.c',
  'store/nq-game.c', 'store/nq-game.h',
  'store/nq-merger.c', 'store/nq-merger.h',
  'store/nq-puzzle-id.c', 'store/nq-puzzle-id.h',
  'store/nq-record.c', 'store/nq-record.h',
  'store/nq-shard.c', 'store/nq-shard.h',
  'store/nq-state.c', 'store/nq-state.h',
  'write/nq-format.c', 'write/nq-format.h',
)
folders = include_directories('read', 'store', 'write')
uses = [base_dep, engine_dep]
barred = 'gio/|glib-object|cairo'
