<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/mirrorcave/Mirrorcave/cave">
    <file>mc-cave-bar.ui</file>
    <file>mc-journey-page.ui</file>
    <file>mc-cave-rules.ui</file>
    <file>mc-world-form.ui</file>
    <file>mc-world-row.ui</file>
    <file>mc-worlds-page.ui</file>
  </gresource>
</gresources>
