programs = ['analysis', 'document', 'draft', 'edit-tools', 'ids', 'legend', 'properties',
            'recovery', 'repair', 'wrapping']
suite_deps = [draft_internals_dep]
