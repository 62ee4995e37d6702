# With libFuzzer's instrumentation the harnesses are fuzzers; without, they replay their samples.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')

foreach name, samples : {
  'checkpoint': ['checkpoint-1-pinned', 'checkpoint-1-odd'],
  'reader': ['boards/unicode-labelled.txt', 'boards/essence.param', 'boards/two-boards.json',
             'boards/side-by-side.txt', 'boards/utf16-redirect.txt', 'boards/numpy-float.txt'],
  'shard': ['shards-1'],
  'state': ['state-1'],
}
  program = executable('fuzz-' + name, 'fuzz-' + name + '.c', 'seal.c', fuzzing ? [] : 'replay.c',
    dependencies: [formats_dep, support_dep], link_args: fuzzing ? '-fsanitize=fuzzer' : [])

  paths = []
  foreach sample : samples
    paths += files('../cases' / sample)
  endforeach
  test('replay-' + name, program, args: paths, suite: 'fuzz', env: test_env)
endforeach
