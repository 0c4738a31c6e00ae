programs = ['analysis', 'draft', 'pen', 'repair', 'properties', 'wrapping']
suite_deps = [draft_dep]
