board_sources = files(
  'mc-afterglow.c',
  'mc-board-clock.c',
  'mc-board-cursor.c',
  'mc-board-effects.c',
  'mc-board-keys.c',
  'mc-board-overlay.c',
  'mc-board-pointer.c',
  'mc-board-scroll.c',
  'mc-board.c',
  'mc-camera-geometry.c',
  'mc-camera.c',
  'mc-edge-badge.c',
  'mc-lamp-flight.c',
  'mc-frame.c',
  'mc-nodes.c',
  'mc-reach-edge.c',
  'mc-scene-animator.c',
  'mc-tile-cache.c',
  'mc-tile-layer.c',
  'mc-tiling.c',
  'mc-upload-memory.c',
)

x11_deps = [
  dependency('gtk4-x11', required: false, include_type: 'system'),
  dependency('cairo-xlib', required: false, include_type: 'system'),
]
has_x11 = x11_deps[0].found() and x11_deps[1].found()

uses = [widgets_dep]
ui_libraries += static_library('mc-board', board_sources,
  c_args: has_x11 ? ['-DHAVE_X11'] : [],
  dependencies: uses + x11_deps,
)
board_dep = declare_dependency(link_with: ui_libraries[-1], include_directories: '.', dependencies: uses)
