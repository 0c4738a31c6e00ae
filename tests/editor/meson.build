programs = ['document', 'drawing', 'faults', 'files', 'recovery']
suite_deps = [driver_dep]
suite_needs = game_targets
needs_display = true
