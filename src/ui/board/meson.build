board_sources = files(
  'mc-board-clock.c',
  'mc-board-keys.c',
  'mc-board-picture.c',
  'mc-board-pointer.c',
  'mc-board-scroll.c',
  'mc-board.c',
  'mc-camera.c',
  'mc-nodes.c',
  'mc-overlay.c',
  'mc-sheet.c',
  'mc-signpost.c',
  'mc-stage.c',
  'mc-tiles.c',
)

uses = [widgets_dep]
ui_libraries += static_library('mc-board', board_sources, dependencies: uses)
board_dep = declare_dependency(link_with: ui_libraries[-1], include_directories: '.', dependencies: uses)
