<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hmax-workspace">
    <comment>HMAX Explorer workspace</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.hmax"/>
  </mime-type>
  <mime-type type="application/x-hmax-lesson">
    <comment>HMAX Explorer lesson</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.hmaxlesson"/>
  </mime-type>
</mime-info>
