programs = ['document']
suite_deps = [ui_dep]
needs_display = true
