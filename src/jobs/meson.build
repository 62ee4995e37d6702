sources = files(
  'nq-counter.c', 'nq-counter.h',
  'nq-job.c', 'nq-job.h',
  'nq-numbering.c', 'nq-numbering.h',
  'nq-parallel-count.c', 'nq-parallel-count.h',
)
folders = include_directories('.')
uses = [engine_dep, gio_dep]

includes = custom_target(input: sources, kwargs: checked,
  command: [check_includes, 'cairo', '@INPUT@'])
jobs_dep = declare_dependency(include_directories: folders, dependencies: uses,
  link_with: static_library('nq-jobs', sources, includes, include_directories: folders, dependencies: uses))
