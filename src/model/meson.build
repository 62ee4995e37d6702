sources = files(
  'nq-bookmark.c', 'nq-bookmark.h',
  'nq-browse-mode.c', 'nq-browse-mode.h',
  'nq-census.c', 'nq-census.h',
  'nq-coach.c', 'nq-coach.h',
  'nq-export.c', 'nq-export.h',
  'nq-huge-search.c', 'nq-huge-search.h',
  'nq-intake.c', 'nq-intake.h',
  'nq-mode.c', 'nq-mode.h',
  'nq-play-mode.c', 'nq-play-mode.h',
  'nq-play-options.c', 'nq-play-options.h',
  'nq-playback.c', 'nq-playback.h',
  'nq-published.c', 'nq-published.h',
  'nq-puzzle-job.c', 'nq-puzzle-job.h',
  'nq-query.c', 'nq-query.h',
  'nq-session.c', 'nq-session.h',
  'nq-shelf.c', 'nq-shelf.h',
  'nq-solve-mode.c', 'nq-solve-mode.h',
  'nq-solve-options.c', 'nq-solve-options.h',
  'nq-store.c', 'nq-store.h',
  'nq-ways.c', 'nq-ways.h',
)
folders = include_directories('.')
uses = [jobs_dep, render_dep]

includes = custom_target(input: sources, kwargs: checked,
  command: [check_includes, 'gtk|gdk|adwaita', '@INPUT@'])
model_dep = declare_dependency(include_directories: folders, dependencies: uses,
  link_with: static_library('nq-model', sources, includes, include_directories: folders, dependencies: uses))
