programs = ['painter', 'paper', 'pieces', 'sight']
suite_deps = [draw_dep]
