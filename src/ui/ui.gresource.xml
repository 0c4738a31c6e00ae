<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/mirrorcave/Mirrorcave">
    <file>style.css</file>
    <file>mc-error-page.ui</file>
    <file>mc-preferences.ui</file>
    <file>play/mc-play-view.ui</file>
    <file>play/mc-hint-card.ui</file>
    <file>play/mc-level-page.ui</file>
    <file>play/mc-win-panel.ui</file>
    <file>picker/mc-picker.ui</file>
    <file>picker/mc-card-grid.ui</file>
    <file>picker/mc-level-card.ui</file>
    <file>picker/mc-pack-browser.ui</file>
    <file alias="logo.svg">../../data/icons/io.github.mirrorcave.Mirrorcave.svg</file>
  </gresource>
</gresources>
