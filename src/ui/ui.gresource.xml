<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/mirrorcave/Mirrorcave">
    <file>cave/mc-cave-bar.ui</file>
    <file>cave/mc-cave-ending.ui</file>
    <file>cave/mc-cave-rules.ui</file>
    <file>cave/mc-journal-row.ui</file>
    <file>cave/mc-journal-stages.ui</file>
    <file>cave/mc-journal-trophy.ui</file>
    <file>cave/mc-journal-view.ui</file>
    <file>cave/mc-journey-page.ui</file>
    <file>cave/mc-map-pane.ui</file>
    <file>cave/mc-room-win.ui</file>
    <file>cave/mc-world-form.ui</file>
    <file>cave/mc-world-row.ui</file>
    <file>cave/mc-worlds-page.ui</file>
    <file>level/mc-ending.ui</file>
    <file>level/mc-error-page.ui</file>
    <file>level/mc-level-page.ui</file>
    <file>level/mc-win-banner.ui</file>
    <file>level/mc-win-panel.ui</file>
    <file>picker/mc-chapter-heading.ui</file>
    <file>picker/mc-level-finder.ui</file>
    <file>picker/mc-pack-browser.ui</file>
    <file>picker/mc-pack-label.ui</file>
    <file>picker/mc-pack-note.ui</file>
    <file>picker/mc-pack-popover.ui</file>
    <file>picker/mc-picker.ui</file>
    <file>play/mc-hint-card.ui</file>
    <file>play/mc-key-card.ui</file>
    <file>play/mc-play-layout.ui</file>
    <file>shell/mc-preferences.ui</file>
    <file>widgets/style.css</file>
    <file alias="window-icon.png">../../data/icons/window-icon.png</file>
    <file alias="logo.svg">../../data/icons/io.github.mirrorcave.Mirrorcave.svg</file>
  </gresource>
</gresources>
