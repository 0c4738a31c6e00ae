generator_sources = files(
  'mc-appeal.c',
  'mc-blurb.c',
  'mc-cave.c',
  'mc-generator.c',
  'mc-puzzle.c',
)

generator_dep = declare_dependency(
  link_with: static_library('mc-generator', generator_sources,
    include_directories: 'include',
    dependencies: solver_dep,
  ),
  include_directories: 'include',
  dependencies: solver_dep,
)

# For the library's own tests.
generator_internals_dep = declare_dependency(include_directories: '.', dependencies: generator_dep)
