sources = files(
  'board/nq-attacks.c', 'board/nq-attacks.h',
  'board/nq-bits.h',
  'board/nq-board.c', 'board/nq-board.h',
  'board/nq-marking.c', 'board/nq-marking.h',
  'board/nq-random.h',
  'board/nq-squares.c', 'board/nq-squares.h',
  'counting/nq-count.c', 'counting/nq-count.h',
  'counting/nq-listing.c', 'counting/nq-listing.h',
  'nq-limits.h',
  'search/nq-backtrack.c', 'search/nq-backtrack.h',
  'search/nq-fewest.c',
  'search/nq-formula.c',
  'search/nq-method.h',
  'search/nq-min-conflicts.c',
  'search/nq-path.c', 'search/nq-path.h',
  'search/nq-search.c', 'search/nq-search.h',
  'search/nq-search-types.h',
  'search/nq-tally.c', 'search/nq-tally.h',
  'search/nq-timeline.c', 'search/nq-timeline.h',
  'search/nq-tree.c', 'search/nq-tree.h',
)
folders = include_directories('.', 'board', 'counting', 'search')
uses = [glib_dep, config_dep]

includes = custom_target(input: sources, kwargs: checked,
  command: [check_includes, 'gio/|glib-object|glib/|cairo|pthread|stdio|threads|unistd', '@INPUT@'])
engine_dep = declare_dependency(include_directories: folders, dependencies: uses,
  link_with: static_library('nq-engine', sources, includes, include_directories: folders, dependencies: uses))
