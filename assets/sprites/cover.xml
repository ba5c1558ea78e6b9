<?xml version="1.0" encoding="UTF-8"?>
<animations image="cover.png" scale="2">
  <animation name="whole" canLoop="true" pivotX="42" pivotY="122">
    <framerect left="0" top="0" right="84" bottom="126" delayNextFrame="59"/>
    <collisionrect left="10" top="2" right="74" bottom="122"/>
  </animation>
  <animation name="damaged" canLoop="true" pivotX="42" pivotY="122">
    <framerect left="84" top="0" right="168" bottom="126" delayNextFrame="59"/>
    <collisionrect left="10" top="2" right="74" bottom="122"/>
  </animation>
  <animation name="ruined" canLoop="true" pivotX="42" pivotY="122">
    <framerect left="168" top="0" right="252" bottom="126" delayNextFrame="59"/>
    <collisionrect left="10" top="2" right="74" bottom="122"/>
  </animation>
</animations>
