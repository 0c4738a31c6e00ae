programs = ['generator', 'rooms', 'spectrum']
suite_deps = [trials_dep, generator_internals_dep]
