sources = files(
  'nq-counter.c', 'nq-counter.h',
  'nq-job.c', 'nq-job.h',
  'nq-numbering.c', 'nq-numbering.h',
  'nq-parallel-count.c', 'nq-parallel-count.h',
)
folders = include_directories('.')
uses = [engine_dep, gio_dep]
barred = 'cairo'
