# build-aux/fuzz links the harnesses with libFuzzer. Any other build replays samples through them.
has_libfuzzer = '-fsanitize=fuzzer-no-link' in get_option('c_args')

foreach name, harness : {
  'level': {
    'samples': files('../../levels/classic/level-1.txt', '../../levels/depths/level-40.txt'),
  },
  'pack': {
    'samples': files('../../levels/spectrum/pack.ini'),
  },
  'saves': {
    'samples': files(
      '../store/version-1/settings.ini',
      '../store/version-1/attempt.json',
      '../store/version-1/attempt-with-history.json',
      '../store/version-1/installed.json',
      '../draft/version-1/draft.json',
      '../world/version-1/world.json',
      '../world/version-1/regions/0_0.json',
      '../world/version-2/world.json',
      '../world/version-2/regions/0_-1.json',
      '../world/version-2/rooms/0_-1.json',
      '../world/version-2/rooms/0_-3.json',
    ),
  },
}
  program = executable('fuzz-' + name, 'fuzz-@0@.c'.format(name),
    has_libfuzzer ? [] : 'replay.c',
    dependencies: [support_dep, draft_dep, world_dep],
    link_args: has_libfuzzer ? '-fsanitize=fuzzer' : [],
  )
  test(name, program,
    args: harness['samples'],
    suite: 'fuzz',
    env: test_env,
    depends: compiled_schemas,
    protocol: 'tap',
    timeout: 240,
  )
endforeach
