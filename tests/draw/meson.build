programs = ['colors', 'painter', 'print', 'pieces', 'visibility']
suite_deps = [draw_dep]
