core_sources += files(
  'mc-bounds.c',
  'mc-layers.c',
  'mc-rings.c',
  'mc-search.c',
  'mc-solver.c',
  'mc-tracks.c',
  'mc-work.c',
)
