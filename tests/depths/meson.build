programs = ['pack']
suite_deps = [store_dep, wall_follower_dep]
suite_needs = [compiled_schemas]
