programs = ['features', 'level-format', 'tiers', 'tutorial', 'wall-follower']
# The Depths are held against the same player.
wall_follower_dep = declare_dependency(
  link_with: static_library('mc-wall-follower', 'mc-wall-follower.c', dependencies: [solver_dep, support_dep]),
  include_directories: '.',
)
suite_deps = [store_dep, wall_follower_dep]
# mc_path() knows a build folder by its compiled schemas.
suite_needs = [compiled_schemas]
