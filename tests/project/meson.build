# Tests of the build, the installation and the files in data/.

test('test-project', find_program('test-project'),
  args: [meson.project_source_root(), meson.project_build_root(), get_option('gui').to_string()],
  suite: 'project', env: test_env, depends: programs + locales + (get_option('gui') ? e2e_programs : []),
  priority: 1, kwargs: test_options)
