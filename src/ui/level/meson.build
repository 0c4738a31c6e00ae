level_sources = files(
  'mc-ending.c',
  'mc-error-page.c',
  'mc-game-view.c',
  'mc-level-page.c',
  'mc-milestone.c',
  'mc-trail.c',
  'mc-win-banner.c',
  'mc-win-panel.c',
)

uses = [play_dep]
ui_libraries += static_library('mc-level', level_sources, dependencies: uses)
level_dep = declare_dependency(link_with: ui_libraries[-1], include_directories: '.', dependencies: uses)
