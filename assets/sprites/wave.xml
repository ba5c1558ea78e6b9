<?xml version="1.0" encoding="UTF-8"?>
<animations image="press.png" scale="2">
  <animation name="run" canLoop="true" pivotX="38" pivotY="60">
    <framerect left="1704" top="920" right="1780" bottom="982" delayNextFrame="2"/>
    <framerect left="928" top="950" right="1004" bottom="1012" delayNextFrame="2"/>
    <framerect left="1004" top="950" right="1080" bottom="1012" delayNextFrame="2"/>
  </animation>
</animations>
