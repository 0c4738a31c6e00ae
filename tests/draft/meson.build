programs = ['analysis', 'draft', 'pen', 'repair', 'properties', 'wrapping']
