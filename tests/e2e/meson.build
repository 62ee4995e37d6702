# The real program, worked from outside. Only it is sanitized, and not what drives it.

subjects = ['access', 'browse', 'desktop', 'export', 'import', 'launch', 'play', 'restart', 'solve']
tools = display_tools + ' xdotool xclip pdfinfo pdftotext setxkbmap'
libraries = []
e2e_programs = []

foreach name : ['atspi-2', 'x11', 'xext']
  libraries += dependency(name, include_type: 'system', required: false)
  if not libraries[-1].found()
    foreach subject : subjects
      test('e2e-' + subject, needs, args: 'the-library-' + name, suite: 'e2e', kwargs: test_options)
    endforeach
    subdir_done()
  endif
endforeach

plain = {'dependencies': [libraries, gio_dep], 'override_options': ['b_sanitize=none']}
driver = static_library('driver', 'driver.c', 'frames.c', kwargs: plain)
drag_source = executable('drag-source', 'drag-source.c', kwargs: plain + {'dependencies': gtk_dep})

# They take longest, so they start first.
foreach subject : subjects
  program = executable('test-' + subject, 'test-' + subject + '.c', link_with: driver, kwargs: plain)
  e2e_programs += program
  test('e2e-' + subject, needs, args: [tools, with_display, program], suite: 'e2e', priority: 1,
    env: test_env + {'NQUEENS': app_program.full_path(), 'DRAG_SOURCE': drag_source.full_path()},
    depends: [app_program, drag_source, locales], kwargs: test_options)
endforeach
