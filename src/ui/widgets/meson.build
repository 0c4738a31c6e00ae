widgets_sources = files(
  'mc-accessible-names.c',
  'mc-announce.c',
  'mc-app-stores.c',
  'mc-desktop-style.c',
  'mc-dialogs.c',
  'mc-format.c',
  'mc-key-layout.c',
  'mc-launch-context.c',
  'mc-menu-focus.c',
  'mc-page.c',
  'mc-pixels.c',
  'mc-remove-pack.c',
  'mc-show-folder.c',
  'mc-widget-utils.c',
  'mc-wrap-box.c',
)

uses = [store_dep, draw_dep, precompiled_gtk_dep, math_dep]
ui_libraries += static_library('mc-widgets', widgets_sources, dependencies: uses)
widgets_dep = declare_dependency(link_with: ui_libraries[-1], include_directories: '.', dependencies: uses)
