programs = ['design-help',
            'solver', 'exactness', 'spectrum', 'spectrum-exactness', 'limits', 'hint', 'effort', 'reach',
            'thinking', 'wall-follower']
trials_dep = declare_dependency(
  link_with: static_library('mc-solver-trials', 'mc-planted.c', 'mc-trials.c',
    dependencies: [solver_dep, support_dep],
  ),
  include_directories: '.',
)
suite_deps = [trials_dep, generator_dep, solver_internals_dep]
