programs = ['game', 'language', 'pack', 'save', 'settings']
suite_deps = [store_dep]
suite_needs = [compiled_schemas, catalogs]
