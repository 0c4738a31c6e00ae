generator_sources = files(
  'mc-cave-builder.c',
  'mc-crystal-order.c',
  'mc-crystal-places.c',
  'mc-digging.c',
  'mc-distances.c',
  'mc-galleries.c',
  'mc-generator.c',
  'mc-greedy-player.c',
  'mc-laying.c',
  'mc-mirror-rivals.c',
  'mc-puzzle-builder.c',
  'mc-puzzle-rating.c',
  'mc-puzzle-stretch.c',
  'mc-puzzle-texts.c',
  'mc-puzzle-trim.c',
  'mc-puzzle.c',
  'mc-rivals.c',
  'mc-room-builder.c',
  'mc-room-crystals.c',
  'mc-room-draft.c',
  'mc-room-floor.c',
  'mc-room-generator.c',
  'mc-room-contents.c',
  'mc-room-rivals.c',
  'mc-spare-mirrors.c',
  'mc-spectrum-builder.c',
  'mc-spectrum-generator.c',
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
