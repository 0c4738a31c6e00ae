<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/mirrorcave/Mirrorcave">
    <file>mc-editor-board.ui</file>
    <file>mc-language-button.ui</file>
    <file>mc-proposal-bar.ui</file>
    <file>mc-level-fields.ui</file>
    <file>mc-editor.ui</file>
    <file>mc-pack-chooser.ui</file>
    <file>mc-pack-list.ui</file>
    <file>mc-pack-panel.ui</file>
    <file>mc-piece-options.ui</file>
    <file>mc-side-panel.ui</file>
    <file>mc-problem-list.ui</file>
    <file>mc-verdict-card.ui</file>
    <file>mc-size-button.ui</file>
    <file>mc-test-play.ui</file>
    <file>mc-title-fields.ui</file>
    <file>mc-toolbox.ui</file>
    <file>mc-translation-section.ui</file>
    <file>mc-translations.ui</file>
  </gresource>
</gresources>
