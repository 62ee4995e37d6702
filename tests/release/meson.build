# What each release wrote and offered, which every later one must keep.

replay = find_program('replay')

foreach release : ['first', 'second']
  test(release + '-release-command-line', replay, args: files(release + '-command-line.txt'),
    suite: 'release', env: test_env, depends: cli_program, kwargs: test_options)

  if get_option('gui')
    test(release + '-release-window', needs,
      args: [display_tools + ' gdbus xclip xdotool', with_display, replay.full_path(), files(release + '-window.txt')],
      suite: 'release', depends: [app_program, compiled_schemas], kwargs: test_options,
      env: test_env + {'NQUEENS': app_program.full_path(), 'SCHEMAS': meson.project_build_root() / 'data'})
  endif
endforeach
