programs = ['board', 'camera', 'stage']
suite_deps = [driver_dep]
suite_needs = game_targets
needs_display = true
