editor_sources = files(
  'mc-adaptive-bin.c',
  'mc-cell-icon.c',
  'mc-edit-commands.c',
  'mc-editor-board.c',
  'mc-editor-keys.c',
  'mc-editor-messages.c',
  'mc-editor-scene.c',
  'mc-editor.c',
  'mc-field-binding.c',
  'mc-file-dialog.c',
  'mc-level-exporter.c',
  'mc-level-fields.c',
  'mc-level-opener.c',
  'mc-level-saver.c',
  'mc-pack-chooser.c',
  'mc-piece-options.c',
  'mc-problem-list.c',
  'mc-side-panel.c',
  'mc-size-button.c',
  'mc-stock-fields.c',
  'mc-test-play.c',
  'mc-text-columns.c',
  'mc-text-pane.c',
  'mc-tool-input.c',
  'mc-toolbox.c',
  'mc-translations.c',
  'mc-verdict-card.c',
  'mc-verdict-text.c',
)
ui_resources += gnome.compile_resources('mc-editor-resources', 'editor.gresource.xml',
  c_name: 'mc_editor',
)

uses = [play_dep, draft_dep, generator_dep]
ui_libraries += static_library('mc-editor', editor_sources, dependencies: uses)
editor_dep = declare_dependency(link_with: ui_libraries[-1], include_directories: '.', dependencies: uses)
