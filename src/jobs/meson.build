sources = files(
  'nq-cores.c', 'nq-cores.h',
  'nq-count-series.c', 'nq-count-series.h',
  'nq-counter.c', 'nq-counter.h',
  'nq-job.c', 'nq-job.h',
  'nq-numbering.c',
  'nq-parallel-count.c',
  'nq-square-uses.c', 'nq-square-uses.h',
)
folders = include_directories('.')
uses = [engine_dep, gio_dep]
barred = 'cairo'
