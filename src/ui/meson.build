ui_sources = files(
  'mc-about.c',
  'mc-announce.c',
  'mc-application.c',
  'mc-curtain.c',
  'mc-dialogs.c',
  'mc-error-page.c',
  'mc-event-filter.c',
  'mc-key-layout.c',
  'mc-launch.c',
  'mc-page.c',
  'mc-pixels.c',
  'mc-preferences.c',
  'mc-shortcuts.c',
  'mc-toasts.c',
  'mc-widgets.c',
  'mc-window.c',
  'mc-wrap-box.c',
  'picker/mc-card-grid.c',
  'picker/mc-cave-mouth.c',
  'picker/mc-import.c',
  'picker/mc-level-card.c',
  'picker/mc-pack-browser.c',
  'picker/mc-picker.c',
  'picker/mc-puzzle-dialog.c',
  'play/mc-figures.c',
  'play/mc-hint-card.c',
  'play/mc-level-page.c',
  'play/mc-narrator.c',
  'play/mc-play-input.c',
  'play/mc-play-view.c',
  'play/mc-play-words.c',
  'play/mc-preview.c',
  'play/mc-win-panel.c',
)
ui_sources += gnome.compile_resources('mc-ui-resources', 'ui.gresource.xml', c_name: 'mc_ui')
subdir('icons')
subdir('board')
subdir('editor')
subdir('cave')

ui_needs = [generator_dep, draft_dep, world_dep, draw_dep, gtk_dep, math_dep]
ui_dep = declare_dependency(
  # Whole, because resources register themselves from constructors that nothing refers to.
  link_whole: static_library('mc-ui', ui_sources, dependencies: ui_needs),
  include_directories: '.',
  dependencies: ui_needs,
)
