programs = ['attempt', 'beam', 'history', 'level', 'level-reader']
