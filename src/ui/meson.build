ui_sources = files(
  'mc-page.c',
)
subdir('board')
subdir('editor')
subdir('cave')

ui_needs = [store_dep, get_variable('world_dep', []), get_variable('draw_dep', []), gtk_dep, math_dep]
ui_dep = declare_dependency(
  # Whole, because resources register themselves from constructors that nothing refers to.
  link_whole: static_library('mc-ui', ui_sources, dependencies: ui_needs),
  include_directories: '.',
  dependencies: ui_needs,
)
