executable('yardstick', 'yardstick.c', c_args: cc.get_supported_arguments('-O3', '-march=native'))
executable('bench-engine', 'bench-engine.c', 'report.c', dependencies: gio_dep)

if get_option('gui')
  executable('bench-window', 'bench-window.c', 'report.c', dependencies: windows_dep)
endif
