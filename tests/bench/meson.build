bench_program = executable('bench',
  'bench.c',
  'bench-actions.c',
  'bench-cave.c',
  'bench-commands.c',
  'bench-engine.c',
  'bench-frames.c',
  'mc-inputs.c',
  'mc-meter.c',
  dependencies: [sample_cave_dep, driver_dep, bot_dep, trials_dep, dependency('x11', include_type: 'system')],
  build_by_default: false,
)

# Not `test_env`, whose memory checks cost time.
benchmark('table', on_own_display,
  args: [bench_program],
  env: {
    'SCREEN': '1920x1080',
    'GTK_A11Y': 'none',
    'GIO_USE_VFS': 'local',
    'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
    'LC_ALL': 'C.UTF-8',
    'MALLOC_PERTURB_': '0',
  },
  depends: game_targets,
  verbose: true,
  timeout: 0,
)
