# The real program, worked from outside. Only it is sanitized, and not what drives it.

plain = {
  'dependencies': [dependency('atspi-2', include_type: 'system'), gio_dep],
  'override_options': ['b_sanitize=none'],
}
driver = static_library('driver', 'driver.c', kwargs: plain)
drag_source = executable('drag-source', 'drag-source.c', kwargs: plain + {'dependencies': gtk_dep})

e2e_programs = []

# They take longest, so they start first.
foreach subject : ['access', 'browse', 'export', 'import', 'launch', 'play', 'restart', 'solve']
  program = executable('test-' + subject, 'test-' + subject + '.c', link_with: driver, kwargs: plain)
  e2e_programs += program
  test('e2e-' + subject, with_display, args: program, suite: 'e2e', priority: 1,
    env: test_env + {'NQUEENS': app_program.full_path(), 'DRAG_SOURCE': drag_source.full_path()},
    depends: [app_program, drag_source, locales], kwargs: test_options)
endforeach
