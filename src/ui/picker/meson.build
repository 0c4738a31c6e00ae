picker_sources = files(
  'mc-card-grid.c',
  'mc-card-placeholder.c',
  'mc-import.c',
  'mc-level-card.c',
  'mc-pack-browser.c',
  'mc-picker.c',
  'mc-puzzle-dialog.c',
)

uses = [widgets_dep, draft_dep]
ui_libraries += static_library('mc-picker', picker_sources, dependencies: uses)
picker_dep = declare_dependency(link_with: ui_libraries[-1], include_directories: '.', dependencies: uses)
