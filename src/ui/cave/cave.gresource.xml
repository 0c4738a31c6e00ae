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
  <gresource prefix="/io/github/mirrorcave/Mirrorcave/icons/scalable/actions">
    <file alias="mc-flag-symbolic.svg">icons/mc-flag-symbolic.svg</file>
    <file alias="mc-locate-symbolic.svg">icons/mc-locate-symbolic.svg</file>
    <file alias="mc-map-symbolic.svg">icons/mc-map-symbolic.svg</file>
    <file alias="mc-needle-symbolic.svg">icons/mc-needle-symbolic.svg</file>
    <file alias="mc-spark-symbolic.svg">icons/mc-spark-symbolic.svg</file>
    <file alias="mc-trash-symbolic.svg">icons/mc-trash-symbolic.svg</file>
  </gresource>
</gresources>
