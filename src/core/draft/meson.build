core_sources += files(
  'mc-analysis.c',
  'mc-draft.c',
  'mc-drawing.c',
  'mc-grid-text.c',
  'mc-header.c',
  'mc-patch.c',
  'mc-pen.c',
  'mc-playable.c',
  'mc-repair.c',
  'mc-rewrite.c',
  'mc-selection.c',
  'mc-stroke.c',
)
