# The suites of the editor and the Endless Cave use the driver too.
driver_needs = [ui_dep, support_dep, dependency('gtk4-x11', include_type: 'system')]
driver_dep = declare_dependency(
  link_with: static_library('mc-test-driver', 'mc-driver.c', dependencies: driver_needs),
  include_directories: '.',
  dependencies: driver_needs,
)

programs = ['cards', 'chapters', 'clicks', 'desktop', 'dock', 'exploring', 'faults', 'keys', 'leaving',
            'monkey', 'picker', 'play', 'preview', 'spectrum-words', 'win', 'earlier-puzzles', 'install']
suite_deps = [driver_dep]
suite_needs = game_targets
needs_display = true

test('screen-reader', on_own_display,
  args: ['dbus-run-session', files('check-screen-reader'), mirrorcave_program],
  suite: 'window',
  env: test_env,
  depends: game_targets,
  timeout: 240,
)

foreach name : ['second-launch', 'translation']
  test(name, on_own_display,
    args: ['dbus-run-session', files('check-' + name), mirrorcave_program,
           meson.project_source_root() / 'levels'],
    suite: 'window',
    env: test_env,
    depends: game_targets,
    timeout: 240,
  )
endforeach
