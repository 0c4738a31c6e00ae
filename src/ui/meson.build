ui_libraries = []
ui_resources = gnome.compile_resources('mc-ui-resources', 'ui.gresource.xml', c_name: 'mc_ui')

subdir('precompiled')
subdir('icons')
subdir('widgets')
subdir('board')
subdir('play')

# The pages, of which none knows another.
subdir('picker')
subdir('level')
subdir('editor')
subdir('cave')

subdir('shell')

ui_layers = custom_target(
  input: ui_libraries,
  output: 'layers.txt',
  command: [find_program('../../build-aux/check-layers'), meson.project_source_root() / 'src', '@INPUT@'],
  capture: true,
)

ui_dep = declare_dependency(
  # Whole, because resources register themselves from constructors that nothing refers to.
  link_whole: static_library('mc-ui-resources', ui_resources, dependencies: gio_dep),
  dependencies: shell_dep,
)
