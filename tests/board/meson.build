sample_cave_dep = declare_dependency(
  link_with: static_library('mc-sample-cave', 'mc-sample-cave.c', dependencies: board_dep),
  include_directories: '.',
)

programs = ['board', 'camera', 'scale', 'animator', 'travel', 'endless', 'pins', 'message']
suite_deps = [sample_cave_dep, driver_dep, bot_dep]
suite_needs = game_targets
needs_display = true
