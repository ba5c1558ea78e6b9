<?xml version="1.0" encoding="UTF-8"?>
<animations image="shredder.png" scale="2">
  <animation name="spin" canLoop="true" shape="none" pivotX="320" pivotY="0">
    <framerect left="4" top="4" right="324" bottom="244" delayNextFrame="2"/>
    <framerect left="332" top="4" right="652" bottom="244" delayNextFrame="2"/>
    <framerect left="4" top="252" right="324" bottom="492" delayNextFrame="2"/>
    <framerect left="332" top="252" right="652" bottom="492" delayNextFrame="2"/>
  </animation>
</animations>
