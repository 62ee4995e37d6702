sources = files(
  'nq-narrate-finding.c', 'nq-narrate-finding.h',
  'nq-narrate-puzzle.c', 'nq-narrate-puzzle.h',
  'nq-narrate-totals.c', 'nq-narrate-totals.h',
  'nq-program-texts.c', 'nq-program-texts.h',
  'nq-narrate-board.c', 'nq-narrate-board.h',
  'nq-narrate-browse.c', 'nq-narrate-browse.h',
  'nq-narrate-comparison.c', 'nq-narrate-comparison.h',
  'nq-narrate-hint.c', 'nq-narrate-hint.h',
  'nq-narrate-cause.c', 'nq-narrate-cause.h',
  'nq-narrate-marking.c', 'nq-narrate-marking.h',
  'nq-narrate-move.c', 'nq-narrate-move.h',
  'nq-narrate-repair.c', 'nq-narrate-repair.h',
  'nq-narrate-reading.c', 'nq-narrate-reading.h',
  'nq-narrate-search.c', 'nq-narrate-search.h',
  'nq-narrate-step.c', 'nq-narrate-step.h',
  'nq-narrate-tree.c', 'nq-narrate-tree.h',
  'nq-program.c', 'nq-program.h',
)
folders = include_directories('.')
uses = [formats_dep]
barred = 'gio/|glib-object|cairo'
