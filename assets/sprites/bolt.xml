<?xml version="1.0" encoding="UTF-8"?>
<animations image="king.png" scale="2">
  <animation name="strike" canLoop="true" shape="none" pivotX="36" pivotY="0">
    <framerect left="970" top="776" right="1042" bottom="936" delayNextFrame="3"/>
    <framerect left="1050" top="776" right="1122" bottom="936" delayNextFrame="3"/>
    <framerect left="1130" top="776" right="1202" bottom="936" delayNextFrame="3"/>
  </animation>
</animations>
