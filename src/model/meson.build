sources = files(
  'nq-mode.c', 'nq-mode.h',
  'nq-properties.c', 'nq-properties.h',
  'nq-session.c', 'nq-session.h',
  'nq-store.c', 'nq-store.h',
  'browse/nq-browse-cursor.c', 'browse/nq-browse-cursor.h',
  'browse/nq-browse-mode.c', 'browse/nq-browse-mode.h',
  'browse/nq-contact-sheet-kind.c',
  'browse/nq-published.c', 'browse/nq-published.h',
  'browse/nq-query.c', 'browse/nq-query.h',
  'browse/nq-solution-cache.c', 'browse/nq-solution-cache.h',
  'browse/nq-solution-list.c', 'browse/nq-solution-list.h',
  'browse/nq-solution-totals.c', 'browse/nq-solution-totals.h',
  'export/nq-export-task.c', 'export/nq-export-task.h',
  'export/nq-exporter.c', 'export/nq-exporter.h',
  'import/nq-importer.c', 'import/nq-importer.h',
  'import/nq-read-task.c', 'import/nq-read-task.h',
  'import/nq-verdict-list.c', 'import/nq-verdict-list.h',
  'play/nq-hint-finder.c', 'play/nq-hint-finder.h',
  'play/nq-history.c', 'play/nq-history.h',
  'play/nq-play-mode.c', 'play/nq-play-mode.h',
  'play/nq-puzzle-task.c', 'play/nq-puzzle-task.h',
  'play/nq-ways.c', 'play/nq-ways.h',
  'play/nq-worksheet-kind.c',
  'solve/nq-huge-search.c', 'solve/nq-huge-search.h',
  'solve/nq-playback.c', 'solve/nq-playback.h',
  'solve/nq-slides-kind.c',
  'solve/nq-solve-mode.c', 'solve/nq-solve-mode.h',
)
folders = include_directories('.', 'browse', 'export', 'import', 'play', 'solve')
uses = [jobs_dep, render_dep]

includes = custom_target(input: sources, kwargs: checked,
  command: [check_includes, 'gtk|gdk|adwaita', '@INPUT@'])
model_dep = declare_dependency(include_directories: folders, dependencies: uses,
  link_with: static_library('nq-model', sources, includes, include_directories: folders, dependencies: uses))
