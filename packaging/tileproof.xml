<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tileproof-level">
    <comment>Tileproof level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tileproof"/>
    <glob pattern="*.level"/>
  </mime-type>
  <mime-type type="application/x-sokoban-collection">
    <comment>Sokoban collection</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.xsb"/>
    <glob pattern="*.sok"/>
  </mime-type>
</mime-info>
