cli_sources = files(
  'mc-check-batch.c',
  'mc-cli.c',
  'mc-command-export.c',
  'mc-command-generate.c',
  'mc-command-solve.c',
  'mc-command-trace.c',
  'mc-command-validate.c',
  'mc-command-world.c',
  'mc-command.c',
  'mc-file-search.c',
  'mc-level-check.c',
  'mc-output.c',
  'mc-pack-check.c',
  'mc-problem-output.c',
  'mc-report.c',
  'mc-text-picture.c',
)

cli_dep = declare_dependency(
  link_with: static_library('mc-cli', cli_sources, dependencies: [generator_dep, world_dep]),
  include_directories: '.',
  dependencies: [generator_dep, world_dep],
)

render_dep = declare_dependency(
  link_with: static_library('mc-cli-render', 'mc-command-render.c',
    dependencies: [cli_dep, draw_dep],
  ),
  dependencies: [cli_dep, draw_dep],
)
