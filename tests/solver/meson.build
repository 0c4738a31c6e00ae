programs = ['solver', 'exactness', 'hint', 'effort', 'generator']
suite_deps = [declare_dependency(
  link_with: static_library('mc-solver-trials', 'mc-trials.c', dependencies: core_dep),
)]
