cave_driver_dep = declare_dependency(
  link_with: static_library('mc-cave-driver', 'mc-cave-driver.c', dependencies: [driver_dep, bot_dep]),
  dependencies: [driver_dep, bot_dep],
)

programs = ['journey', 'map', 'rooms', 'worlds']
suite_deps = [cave_driver_dep]
suite_needs = game_targets
needs_display = true
