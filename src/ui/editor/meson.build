ui_sources += files(
  'mc-document.c',
  'mc-recovery.c',
  'mc-shelf.c',
)
