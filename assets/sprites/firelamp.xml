<?xml version="1.0" encoding="UTF-8"?>
<animations image="firelamp.png" scale="2" pivotX="36" pivotY="88">
  <animation name="sink" canLoop="true">
    <framerect left="0" top="0" right="72" bottom="96" delayNextFrame="6"/>
    <framerect left="72" top="0" right="144" bottom="96" delayNextFrame="6"/>
    <framerect left="144" top="0" right="216" bottom="96" delayNextFrame="6"/>
    <framerect left="216" top="0" right="288" bottom="96" delayNextFrame="6"/>
  </animation>
</animations>
