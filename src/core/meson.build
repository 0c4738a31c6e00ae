core_sources = files(
  'mc-attempt-rules.c',
  'mc-attempt.c',
  'mc-beam.c',
  'mc-field-reader.c',
  'mc-file-writer.c',
  'mc-file.c',
  'mc-grid-reader.c',
  'mc-grid.c',
  'mc-hash-rows.c',
  'mc-history.c',
  'mc-level-reader.c',
  'mc-level.c',
  'mc-light.c',
  'mc-lines.c',
  'mc-piece.c',
  'mc-problem.c',
  'mc-row.c',
  'mc-span.c',
  'mc-trouble.c',
  'mc-wrapping.c',
)

core_dep = declare_dependency(
  link_with: static_library('mc-core', core_sources, dependencies: [gio_dep, json_dep]),
  include_directories: '.',
  dependencies: [gio_dep, json_dep],
)
