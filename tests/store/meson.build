programs = ['game', 'language', 'pack', 'pack-identity', 'pack-info', 'pack-install', 'records', 'save', 'settings', 'winning-pieces', 'zip', 'translation']
suite_deps = [store_dep]
suite_needs = [compiled_schemas, catalogs]
