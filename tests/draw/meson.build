programs = ['cave', 'colors', 'looks', 'painter', 'print', 'pieces', 'visibility']
suite_deps = [draw_dep]
