programs = ['journey', 'map', 'worlds']
suite_deps = [driver_dep, bot_dep]
suite_needs = game_targets
needs_display = true
