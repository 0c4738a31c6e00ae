programs = ['attempt', 'beam', 'history', 'legend', 'level', 'level-reader', 'spectrum', 'sweep']
