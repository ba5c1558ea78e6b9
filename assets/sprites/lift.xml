<?xml version="1.0" encoding="UTF-8"?>
<animations image="lift.png" scale="2">
  <animation name="middle" canLoop="true" shape="none" pivotX="40" pivotY="0">
    <framerect left="4" top="4" right="84" bottom="56" delayNextFrame="59"/>
  </animation>
  <animation name="left" canLoop="true" shape="none" pivotX="40" pivotY="0">
    <framerect left="92" top="4" right="172" bottom="56" delayNextFrame="59"/>
  </animation>
  <animation name="right" canLoop="true" shape="none" pivotX="40" pivotY="0">
    <framerect left="180" top="4" right="260" bottom="56" delayNextFrame="59"/>
  </animation>
  <animation name="single" canLoop="true" shape="none" pivotX="40" pivotY="0">
    <framerect left="268" top="4" right="348" bottom="56" delayNextFrame="59"/>
  </animation>
</animations>
