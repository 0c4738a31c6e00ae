world_sources = files(
  'mc-area.c',
  'mc-chunk.c',
  'mc-noise.c',
  'mc-plot-furnish.c',
  'mc-plot-hall.c',
  'mc-plot-pocket.c',
  'mc-route.c',
  'mc-seed.c',
  'mc-terrain.c',
)

world_dep = declare_dependency(
  link_with: static_library('mc-world', world_sources, dependencies: [core_dep]),
  include_directories: '.',
  dependencies: [core_dep],
)
