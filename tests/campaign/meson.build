programs = ['features', 'level-format', 'old-progress', 'order', 'tiers', 'tutorial']
suite_deps = [store_dep]
# mc_path() knows a build folder by its compiled schemas.
suite_needs = [compiled_schemas]
