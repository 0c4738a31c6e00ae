core_sources = files(
  'mc-beam.c',
  'mc-grid.c',
  'mc-history.c',
  'mc-light.c',
  'mc-piece.c',
)
subdir('solver')
subdir('draft')

core_dep = declare_dependency(
  link_with: static_library('mc-core', core_sources, dependencies: [gio_dep, json_dep]),
  include_directories: '.',
  dependencies: [gio_dep, json_dep],
)
