<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-colony-game">
    <comment>Colony game</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.colony"/>
    <magic><match type="string" offset="0" value="colony game "/></magic>
  </mime-type>
  <mime-type type="application/x-life-pattern">
    <comment>Life pattern</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rle"/>
    <glob pattern="*.cells"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <glob pattern="*.mc"/>
    <glob pattern="*.mcl"/>
    <magic>
      <match type="string" offset="0" value="#Life 1.0"/>
      <match type="string" offset="0" value="[M2]"/>
      <match type="string" offset="0" value="#MCell"/>
    </magic>
  </mime-type>
</mime-info>
