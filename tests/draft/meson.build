programs = ['draft', 'pen', 'repair', 'properties']
