foreach name : ['colour-yardstick', 'yardstick']
  executable(name, name + '.c', c_args: cc.get_supported_arguments('-O3', '-march=native'))
endforeach

bench_dep = declare_dependency(
  link_with: static_library('bench', 'command.c', 'holds.c', 'report.c', dependencies: glib_dep),
  dependencies: support_dep,
)

benchmarks = {
  'measure-b': glib_dep,
  'bench-check': glib_dep,
  'bench-count': jobs_dep,
  'bench-play': model_dep,
  'bench-render': render_dep,
  'bench-solve': glib_dep,
  'bench-totals': engine_dep,
}
if get_option('gui')
  benchmarks += {'bench-marking': windows_dep, 'bench-start': windows_dep, 'bench-window': windows_dep}
endif

foreach name, layer : benchmarks
  executable(name, name + '.c', dependencies: [layer, bench_dep])
endforeach
