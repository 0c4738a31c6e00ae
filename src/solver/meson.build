solver_sources = files(
  'mc-bound-table.c',
  'mc-bounds.c',
  'mc-branching-hint.c',
  'mc-bridges.c',
  'mc-counted-solve.c',
  'mc-cover.c',
  'mc-crystal-layers.c',
  'mc-dead-ends.c',
  'mc-effort.c',
  'mc-flaw-bound.c',
  'mc-flaw-list.c',
  'mc-flood.c',
  'mc-hint.c',
  'mc-layout.c',
  'mc-memory-budget.c',
  'mc-partial-solution.c',
  'mc-plan.c',
  'mc-ray-graph.c',
  'mc-reach.c',
  'mc-repair-search.c',
  'mc-repair-stack.c',
  'mc-rings.c',
  'mc-run-graph.c',
  'mc-search.c',
  'mc-single-beam.c',
  'mc-solver.c',
  'mc-spectrum-solver.c',
  'mc-wins.c',
  'mc-work-limit.c',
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
