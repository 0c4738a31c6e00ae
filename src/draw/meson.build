draw_sources = files(
  'mc-atlas.c',
  'mc-brush.c',
  'mc-burst.c',
  'mc-card.c',
  'mc-ground.c',
  'mc-ink.c',
  'mc-marks.c',
  'mc-mixer.c',
  'mc-outline.c',
  'mc-painter.c',
  'mc-palette.c',
  'mc-paper.c',
  'mc-shapes-nature.c',
  'mc-shapes-optics.c',
  'mc-shapes.c',
  'mc-sight.c',
  'mc-sprite.c',
  'mc-texture-floor.c',
  'mc-texture-rock.c',
  'mc-texture.c',
  'mc-tile.c',
)
draw_deps = [core_dep, pangocairo_dep, math_dep]

draw_dep = declare_dependency(
  link_with: static_library('mc-draw', draw_sources, dependencies: draw_deps),
  include_directories: '.',
  dependencies: draw_deps,
)
