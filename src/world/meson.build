world_sources = files(
  'mc-active-window.c',
  'mc-area.c',
  'mc-chunk-cache.c',
  'mc-chunk.c',
  'mc-delta.c',
  'mc-guide.c',
  'mc-journey.c',
  'mc-logbook.c',
  'mc-noise.c',
  'mc-plot-furnish.c',
  'mc-plot-hall.c',
  'mc-plot-pocket.c',
  'mc-region.c',
  'mc-route.c',
  'mc-seed.c',
  'mc-stay.c',
  'mc-tally.c',
  'mc-terrain.c',
  'mc-vault.c',
  'mc-worlds.c',
)

world_dep = declare_dependency(
  link_with: static_library('mc-world', world_sources, dependencies: [core_dep, store_dep]),
  include_directories: '.',
  dependencies: [core_dep, store_dep],
)
