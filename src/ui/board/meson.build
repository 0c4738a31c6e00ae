board_sources = files(
  'mc-afterglow.c',
  'mc-board-clock.c',
  'mc-board-cursor.c',
  'mc-board-effects.c',
  'mc-board-keys.c',
  'mc-board-overlay.c',
  'mc-board-pointer.c',
  'mc-board-scroll.c',
  'mc-board-view.c',
  'mc-board.c',
  'mc-camera-geometry.c',
  'mc-camera.c',
  'mc-edge-badge.c',
  'mc-flight.c',
  'mc-frame.c',
  'mc-nodes.c',
  'mc-reach-edge.c',
  'mc-scene-animator.c',
  'mc-tile-cache.c',
  'mc-tile-layer.c',
)

uses = [widgets_dep]
ui_libraries += static_library('mc-board', board_sources, dependencies: uses)
board_dep = declare_dependency(link_with: ui_libraries[-1], include_directories: '.', dependencies: uses)
