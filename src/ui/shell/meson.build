shell_sources = files(
  'mc-about.c',
  'mc-application.c',
  'mc-event-filter.c',
  'mc-fade-overlay.c',
  'mc-installer.c',
  'mc-launch.c',
  'mc-offer-view.c',
  'mc-preferences.c',
  'mc-retranslate.c',
  'mc-shortcuts.c',
  'mc-toasts.c',
  'mc-trial-news.c',
  'mc-window-actions.c',
  'mc-window.c',
)

uses = [picker_dep, level_dep, editor_dep, cave_dep]
ui_libraries += static_library('mc-shell', shell_sources, dependencies: uses)
shell_dep = declare_dependency(link_with: ui_libraries[-1], include_directories: '.', dependencies: uses)
