generator_sources = files(
  'mc-cave-builder.c',
  'mc-generator.c',
  'mc-puzzle-builder.c',
  'mc-puzzle-rating.c',
  'mc-puzzle-texts.c',
  'mc-spectrum-builder.c',
  'mc-spectrum-generator.c',
  'mc-spectrum-puzzle.c',
  'mc-spectrum-rating.c',
  'mc-spectrum-rivals.c',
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
