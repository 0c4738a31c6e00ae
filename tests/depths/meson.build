programs = ['pack']
suite_deps = [store_dep]
suite_needs = [compiled_schemas]
