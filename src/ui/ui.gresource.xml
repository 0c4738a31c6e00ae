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
    <file>picker/mc-level-card.ui</file>
    <file>picker/mc-pack-browser.ui</file>
  </gresource>
  <gresource prefix="/io/github/mirrorcave/Mirrorcave/icons/scalable/actions">
    <file alias="mc-add-symbolic.svg">icons/mc-add-symbolic.svg</file>
    <file alias="mc-back-symbolic.svg">icons/mc-back-symbolic.svg</file>
    <file alias="mc-calendar-symbolic.svg">icons/mc-calendar-symbolic.svg</file>
    <file alias="mc-cave-symbolic.svg">icons/mc-cave-symbolic.svg</file>
    <file alias="mc-check-symbolic.svg">icons/mc-check-symbolic.svg</file>
    <file alias="mc-close-symbolic.svg">icons/mc-close-symbolic.svg</file>
    <file alias="mc-dice-symbolic.svg">icons/mc-dice-symbolic.svg</file>
    <file alias="mc-edit-symbolic.svg">icons/mc-edit-symbolic.svg</file>
    <file alias="mc-hint-symbolic.svg">icons/mc-hint-symbolic.svg</file>
    <file alias="mc-levels-symbolic.svg">icons/mc-levels-symbolic.svg</file>
    <file alias="mc-lock-symbolic.svg">icons/mc-lock-symbolic.svg</file>
    <file alias="mc-menu-symbolic.svg">icons/mc-menu-symbolic.svg</file>
    <file alias="mc-next-symbolic.svg">icons/mc-next-symbolic.svg</file>
    <file alias="mc-play-symbolic.svg">icons/mc-play-symbolic.svg</file>
    <file alias="mc-redo-symbolic.svg">icons/mc-redo-symbolic.svg</file>
    <file alias="mc-restart-symbolic.svg">icons/mc-restart-symbolic.svg</file>
    <file alias="mc-star-symbolic.svg">icons/mc-star-symbolic.svg</file>
    <file alias="mc-undo-symbolic.svg">icons/mc-undo-symbolic.svg</file>
    <file alias="mc-warning-symbolic.svg">icons/mc-warning-symbolic.svg</file>
    <file alias="mc-zoom-fit-symbolic.svg">icons/mc-zoom-fit-symbolic.svg</file>
    <file alias="mc-zoom-in-symbolic.svg">icons/mc-zoom-in-symbolic.svg</file>
    <file alias="mc-zoom-out-symbolic.svg">icons/mc-zoom-out-symbolic.svg</file>
  </gresource>
</gresources>
