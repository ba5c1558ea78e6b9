<?xml version="1.0" encoding="UTF-8"?>
<animations image="fan.png" scale="2">
  <animation name="blow" canLoop="true" shape="none" pivotX="40" pivotY="64">
    <framerect left="4" top="4" right="84" bottom="68" delayNextFrame="1"/>
    <framerect left="92" top="4" right="172" bottom="68" delayNextFrame="1"/>
    <framerect left="180" top="4" right="260" bottom="68" delayNextFrame="1"/>
    <framerect left="268" top="4" right="348" bottom="68" delayNextFrame="1"/>
  </animation>
</animations>
