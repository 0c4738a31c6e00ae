programs = ['board', 'camera', 'scale', 'animator']
suite_deps = [driver_dep, bot_dep]
suite_needs = game_targets
needs_display = true
