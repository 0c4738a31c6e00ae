support_dep = declare_dependency(
  link_with: static_library('mc-test-support', 'support/mc-test.c', dependencies: core_dep),
  include_directories: 'support',
  dependencies: core_dep,
)

test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'GTK_A11Y': 'none',
  'GIO_USE_VFS': 'local',
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
on_own_display = find_program('support/on-own-display')
suites_without_display = ['help']

# Each folder is a suite. It lists its GLib programs in `programs` (`beam` is built from
# `test-beam.c`) and may set the other variables below.
foreach suite : ['core', 'solver', 'generator', 'draft', 'store', 'world', 'draw', 'cli', 'window', 'board',
                 'editor', 'cave', 'campaign', 'depths', 'spectrum', 'fuzz', 'project']
  programs = []
  suite_deps = []
  suite_needs = []
  needs_display = false
  subdir(suite)
  if not needs_display
    suites_without_display += suite
  endif
  foreach name : programs
    program = executable('test-@0@-@1@'.format(suite, name), suite / 'test-@0@.c'.format(name),
      dependencies: [support_dep] + suite_deps,
    )
    test(name, needs_display ? on_own_display : program,
      args: needs_display ? [program] : [],
      suite: suite,
      env: test_env,
      depends: suite_needs,
      protocol: 'tap',
      timeout: 240,
    )
  endforeach
endforeach

add_test_setup('display', exclude_suites: suites_without_display)

subdir('bench')
