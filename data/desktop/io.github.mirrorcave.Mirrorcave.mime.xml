<?xml version="1.0" encoding="UTF-8"?>
<!-- A type of its own, since a game that claimed all zips could become the default for them. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mirrorcave-pack+zip">
    <comment>Mirrorcave level pack</comment>
    <comment xml:lang="cs">sada úrovní pro Mirrorcave</comment>
    <sub-class-of type="application/zip"/>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.mirrorcave.zip"/>
  </mime-type>
</mime-info>
