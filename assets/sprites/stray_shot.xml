<?xml version="1.0" encoding="UTF-8"?>
<animations image="shots.png" scale="1.6" pivotX="28" pivotY="28">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="64" right="56" bottom="120" delayNextFrame="3"/>
    <framerect left="56" top="64" right="112" bottom="120" delayNextFrame="3"/>
    <framerect left="112" top="64" right="168" bottom="120" delayNextFrame="3"/>
    <framerect left="168" top="64" right="224" bottom="120" delayNextFrame="3"/>
    <collisionrect left="16" top="16" right="40" bottom="40"/>
  </animation>
</animations>
