atspi_dep = dependency('atspi-2', include_type: 'system')
foreach name : ['test-access', 'test-e2e']
  program = executable(name, 'driver.c', name + '.c',
    dependencies: [atspi_dep, gio_dep, engine_dep, support_dep])
  test(name, with_display, args: program, suite: 'e2e', env: test_env + {'NQUEENS': app_program.full_path()},
    depends: [app_program, locales], kwargs: test_options)
endforeach
