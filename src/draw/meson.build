draw_sources = files(
  'mc-atlas.c',
  'mc-burst.c',
  'mc-drawing-helpers.c',
  'mc-ground.c',
  'mc-marks.c',
  'mc-outline.c',
  'mc-painter.c',
  'mc-palette.c',
  'mc-print-grid.c',
  'mc-print-parts.c',
  'mc-print.c',
  'mc-quad-shader.c',
  'mc-shapes-nature.c',
  'mc-shapes-optics.c',
  'mc-shapes.c',
  'mc-sprite.c',
  'mc-texture-floor.c',
  'mc-texture-rock.c',
  'mc-texture.c',
  'mc-tile-painter.c',
  'mc-visibility.c',
)
draw_deps = [core_dep, pangocairo_dep, math_dep]

draw_dep = declare_dependency(
  link_with: static_library('mc-draw', draw_sources, dependencies: draw_deps),
  include_directories: '.',
  dependencies: draw_deps,
)
