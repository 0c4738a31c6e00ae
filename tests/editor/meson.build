programs = ['document', 'drawing', 'export', 'faults', 'files', 'kills', 'recovery']
suite_deps = [driver_dep]
suite_needs = game_targets
needs_display = true
