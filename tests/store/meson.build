programs = ['game', 'language', 'pack', 'records', 'save', 'settings']
suite_deps = [store_dep]
suite_needs = [compiled_schemas, catalogs]
