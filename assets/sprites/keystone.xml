<?xml version="1.0" encoding="UTF-8"?>
<animations image="keystone.png" scale="2" pivotX="112" pivotY="136">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="224" bottom="144" delayNextFrame="35"/>
    <framerect left="224" top="0" right="448" bottom="144" delayNextFrame="9"/>
  </animation>
</animations>
