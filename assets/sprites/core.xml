<?xml version="1.0" encoding="UTF-8"?>
<animations image="core.png" scale="2" pivotX="60" pivotY="100">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="120" bottom="120" delayNextFrame="3"/>
    <framerect left="120" top="0" right="240" bottom="120" delayNextFrame="3"/>
    <framerect left="240" top="0" right="360" bottom="120" delayNextFrame="3"/>
    <framerect left="360" top="0" right="480" bottom="120" delayNextFrame="3"/>
    <framerect left="480" top="0" right="600" bottom="120" delayNextFrame="3"/>
    <framerect left="600" top="0" right="720" bottom="120" delayNextFrame="3"/>
    <framerect left="720" top="0" right="840" bottom="120" delayNextFrame="3"/>
    <framerect left="840" top="0" right="960" bottom="120" delayNextFrame="3"/>
    <framerect left="0" top="120" right="120" bottom="240" delayNextFrame="3"/>
    <framerect left="120" top="120" right="240" bottom="240" delayNextFrame="3"/>
    <framerect left="240" top="120" right="360" bottom="240" delayNextFrame="3"/>
    <framerect left="360" top="120" right="480" bottom="240" delayNextFrame="3"/>
    <framerect left="480" top="120" right="600" bottom="240" delayNextFrame="3"/>
    <framerect left="600" top="120" right="720" bottom="240" delayNextFrame="3"/>
    <framerect left="720" top="120" right="840" bottom="240" delayNextFrame="3"/>
    <framerect left="840" top="120" right="960" bottom="240" delayNextFrame="3"/>
    <collisionrect left="28" top="28" right="92" bottom="92"/>
  </animation>
</animations>
