solver_sources = files(
  'mc-bounds.c',
  'mc-bridges.c',
  'mc-dead-ends.c',
  'mc-effort.c',
  'mc-hint.c',
  'mc-layers.c',
  'mc-layout.c',
  'mc-plan.c',
  'mc-reach.c',
  'mc-rings.c',
  'mc-search.c',
  'mc-solver.c',
  'mc-table.c',
  'mc-tracks.c',
  'mc-work.c',
)

solver_dep = declare_dependency(
  link_with: static_library('mc-solver', solver_sources,
    include_directories: 'include',
    dependencies: core_dep,
  ),
  include_directories: 'include',
  dependencies: core_dep,
)

# For the library's own tests.
solver_internals_dep = declare_dependency(include_directories: '.', dependencies: solver_dep)
