<?xml version="1.0" encoding="UTF-8"?>
<animations image="nut.png" scale="2" pivotX="36" pivotY="76">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="72" bottom="72" delayNextFrame="4"/>
    <framerect left="72" top="0" right="144" bottom="72" delayNextFrame="4"/>
    <framerect left="144" top="0" right="216" bottom="72" delayNextFrame="4"/>
    <framerect left="216" top="0" right="288" bottom="72" delayNextFrame="4"/>
    <framerect left="288" top="0" right="360" bottom="72" delayNextFrame="4"/>
    <framerect left="360" top="0" right="432" bottom="72" delayNextFrame="4"/>
    <framerect left="432" top="0" right="504" bottom="72" delayNextFrame="4"/>
    <framerect left="504" top="0" right="576" bottom="72" delayNextFrame="4"/>
    <collisionrect left="4" top="4" right="68" bottom="68"/>
  </animation>
</animations>
