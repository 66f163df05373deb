<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hmaxexplorer.HmaxExplorer</id>
  <name>HMAX Explorer</name>
  <summary>Explore a model of the visual cortex</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      HMAX Explorer runs images or camera frames through the layers S1, C1, S2 and C2 of HMAX. It shows every
      layer, compares approximations, measures recognition and simulates an FPGA pipeline.
    </p>
  </description>
  <launchable type="desktop-id">hmax-explorer.desktop</launchable>
  <provides>
    <binary>hmax-explorer</binary>
    <binary>hmax</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
