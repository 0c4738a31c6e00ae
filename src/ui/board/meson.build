ui_sources += files(
  'mc-board-clock.c',
  'mc-board-keys.c',
  'mc-board-pointer.c',
  'mc-board.c',
  'mc-camera.c',
  'mc-nodes.c',
  'mc-overlay.c',
  'mc-sheet.c',
  'mc-signpost.c',
  'mc-stage.c',
  'mc-tiles.c',
  'mc-upload.c',
)
