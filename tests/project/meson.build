test('test-project', find_program('test-project'),
  args: [meson.project_source_root(), meson.project_build_root()],
  suite: 'project', env: test_env, depends: programs, kwargs: test_options)
