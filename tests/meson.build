support_dep = declare_dependency(
  include_directories: 'support',
  dependencies: [formats_dep, jobs_dep],
  link_with: static_library('support',
    'support/boards.c', 'support/cases.c', 'support/hard-boards.c',
    'support/published.c', 'support/reference.c', 'support/tools.c', 'support/waiting.c',
    c_args: '-DCASES_FOLDER="@0@"'.format(meson.current_source_dir() / 'cases'),
    dependencies: [formats_dep, jobs_dep],
  ),
)

# Built everywhere, so that it is linted, and linked only for ThreadSanitizer.
visible_locks = static_library('visible-locks', 'support/visible-locks.c', dependencies: glib_dep)
race_dep = get_option('b_sanitize') != 'thread' ? [] : declare_dependency(link_whole: visible_locks,
  link_args: '-Wl,--wrap=g_mutex_lock,--wrap=g_mutex_unlock,--wrap=g_cond_wait_until,--wrap=g_atomic_rc_box_release_full')
if get_option('b_sanitize') == 'thread'
  cli_program = executable('nqueens-cli', '../src/cli/main.c', dependencies: [cli_dep, race_dep])
endif

# The machine need not have these locales, so the tests bring their own.
localedef = find_program('localedef', required: false)
has_locales = localedef.found() and import('fs').exists('/usr/share/i18n/locales/de_DE')
locales = []
foreach name : has_locales ? ['de_DE', 'en_US'] : []
  locales += custom_target(output: name + '.UTF-8', build_by_default: true,
    command: [localedef, '--inputfile=' + name, '--charmap=UTF-8', meson.current_build_dir() / name + '.UTF-8'])
endforeach
locales += translations[0]

test_env = {
  'CASES': meson.current_source_dir() / 'cases',
  'NQUEENS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'HAS_LOCALES': has_locales.to_string(),
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LOCPATH': meson.current_build_dir() + ':/usr/lib/locale',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'NQUEENS_CLI': cli_program.full_path(),
  'NQUEENS_LOCALE_DIR': meson.project_build_root() / 'po',
  'TSAN_OPTIONS': 'halt_on_error=1:ignore_noninstrumented_modules=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}
test_options = {'protocol': 'tap', 'timeout': 1200}
needs = find_program('needs')

foreach path, layer : {
  'engine/test-board': engine_dep,
  'engine/test-colours': engine_dep,
  'engine/test-comparison': engine_dep,
  'engine/test-completion': engine_dep,
  'engine/test-fast-searches': engine_dep,
  'engine/test-hints': engine_dep,
  'engine/test-join': engine_dep,
  'engine/test-listing': engine_dep,
  'engine/test-methods': engine_dep,
  'engine/test-positions': engine_dep,
  'engine/test-rules': engine_dep,
  'engine/test-search': engine_dep,
  'engine/test-timeline': engine_dep,
  'engine/test-tree': engine_dep,
  'formats/test-homework': formats_dep,
  'formats/test-outputs': formats_dep,
  'formats/test-reader': formats_dep,
  'formats/test-stopping': formats_dep,
  'formats/test-stored': formats_dep,
  'formats/test-styles': formats_dep,
  'formats/test-writer': formats_dep,
  'narration/test-narration': narration_dep,
  'narration/test-programs': narration_dep,
  'render/test-render': render_dep,
  'jobs/test-counting': jobs_dep,
  'jobs/test-job': jobs_dep,
  'jobs/test-symmetric': jobs_dep,
  'model/test-browse-mode': model_dep,
  'model/test-export': model_dep,
  'model/test-hand': model_dep,
  'model/test-kills': model_dep,
  'model/test-lesson': model_dep,
  'model/test-marking': model_dep,
  'model/test-places': model_dep,
  'model/test-play-mode': model_dep,
  'model/test-properties': model_dep,
  'model/test-scores': model_dep,
  'model/test-solution-list': model_dep,
  'model/test-solve-mode': model_dep,
  'model/test-starts': model_dep,
  'model/test-store': model_dep,
  'model/test-totals': model_dep,
  'model/test-tree-explorer': model_dep,
  'model/test-watching': model_dep,
  'model/test-your-turn': model_dep,
  'cli/test-cli': gio_dep,
  'cli/test-tables': gio_dep,
}
  name = path.split('/')[1]
  test(name, executable(name, path + '.c', dependencies: [layer, support_dep, race_dep]),
    suite: path.split('/')[0], env: test_env, depends: [cli_program, locales], kwargs: test_options)
endforeach

programs = [cli_program]

if get_option('gui')
  with_display = files('with-display')
  display_tools = 'Xvfb xauth openbox dbus-run-session'
  windows_dep = declare_dependency(
    sources: ['support/gestures.c', 'support/windows.c', resources],
    dependencies: [window_dep, support_dep],
  )
  programs += app_program

  foreach name : ['test-printing', 'test-random', 'test-window']
    program = executable(name, 'window' / name + '.c', dependencies: windows_dep)
    test(name, needs, args: [display_tools, with_display, program],
      suite: 'window', env: test_env + {'GTK_A11Y': 'test'}, kwargs: test_options)
  endforeach

  subdir('e2e')
endif

test('test-structure', find_program('project/test-structure'), args: meson.project_source_root(),
  suite: 'project', kwargs: test_options)

subdir('project')
subdir('release')
subdir('bench')
subdir('fuzz')
