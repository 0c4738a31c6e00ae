picker_sources = files(
  'mc-card-face.c',
  'mc-card-layout.c',
  'mc-card-list.c',
  'mc-card-picture.c',
  'mc-card-row.c',
  'mc-chapter-heading.c',
  'mc-import.c',
  'mc-level-card.c',
  'mc-level-finder.c',
  'mc-listing.c',
  'mc-mode-tiles.c',
  'mc-pack-browser.c',
  'mc-pack-label.c',
  'mc-pack-menu.c',
  'mc-pack-note.c',
  'mc-pack-popover.c',
  'mc-pack-summary.c',
  'mc-pack-tabs.c',
  'mc-picker-place.c',
  'mc-picker.c',
  'mc-puzzle-dialog.c',
)

uses = [widgets_dep, draft_dep]
ui_libraries += static_library('mc-picker', picker_sources, dependencies: uses)
picker_dep = declare_dependency(link_with: ui_libraries[-1], include_directories: '.', dependencies: uses)
