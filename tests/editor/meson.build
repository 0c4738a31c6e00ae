programs = ['design-help', 'drawing', 'export', 'faults', 'files', 'ids', 'kills', 'opening',
            'pack', 'spectrum', 'test-play', 'text', 'typing']
suite_deps = [driver_dep]
suite_needs = game_targets
needs_display = true
