programs = ['repository', 'usage', 'validate', 'solve', 'trace', 'make', 'world']
suite_needs = game_targets
suite_deps = [
  store_dep,
  declare_dependency(link_with: static_library('mc-run', 'mc-run.c', dependencies: support_dep)),
]
