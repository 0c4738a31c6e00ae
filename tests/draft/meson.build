programs = ['analysis', 'document', 'draft', 'edit-tools', 'ids', 'properties', 'recovery', 'repair',
            'wrapping']
suite_deps = [draft_internals_dep]
