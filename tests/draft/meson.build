programs = ['analysis', 'document', 'draft', 'edit-tools', 'ids', 'legend', 'pack-edits',
            'pack-kills', 'properties', 'recovery', 'repair', 'wrapping']
suite_deps = [draft_internals_dep]
