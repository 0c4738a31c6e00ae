programs = ['painter', 'paper', 'sight']
suite_deps = [draw_dep]
