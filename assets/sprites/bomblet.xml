<?xml version="1.0" encoding="UTF-8"?>
<animations image="bomblet.png" scale="2" pivotX="32" pivotY="52">
  <animation name="fall" canLoop="true">
    <framerect left="0" top="0" right="64" bottom="68" delayNextFrame="3"/>
    <framerect left="64" top="0" right="128" bottom="68" delayNextFrame="3"/>
    <framerect left="128" top="0" right="192" bottom="68" delayNextFrame="3"/>
    <framerect left="192" top="0" right="256" bottom="68" delayNextFrame="3"/>
  </animation>
</animations>
