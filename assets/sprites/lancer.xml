<?xml version="1.0" encoding="UTF-8"?>
<animations image="lancer.png" scale="2" pivotX="100" pivotY="126">
  <animation name="fly" canLoop="true">
    <framerect left="0" top="0" right="224" bottom="116" delayNextFrame="4"/>
    <framerect left="224" top="0" right="448" bottom="116" delayNextFrame="4"/>
    <framerect left="448" top="0" right="672" bottom="116" delayNextFrame="4"/>
    <framerect left="672" top="0" right="896" bottom="116" delayNextFrame="4"/>
    <framerect left="896" top="0" right="1120" bottom="116" delayNextFrame="4"/>
    <framerect left="1120" top="0" right="1344" bottom="116" delayNextFrame="4"/>
    <collisionrect left="48" top="10" right="156" bottom="84"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="0" top="116" right="224" bottom="232" delayNextFrame="2"/>
    <framerect left="224" top="116" right="448" bottom="232" delayNextFrame="2"/>
    <collisionrect left="48" top="10" right="156" bottom="84"/>
  </animation>
  <animation name="charge" canLoop="true">
    <framerect left="448" top="116" right="672" bottom="232" delayNextFrame="2"/>
    <framerect left="672" top="116" right="896" bottom="232" delayNextFrame="2"/>
    <collisionrect left="48" top="10" right="156" bottom="84"/>
  </animation>
  <animation name="winded" canLoop="true">
    <framerect left="896" top="116" right="1120" bottom="232" delayNextFrame="7"/>
    <framerect left="1120" top="116" right="1344" bottom="232" delayNextFrame="7"/>
    <collisionrect left="48" top="10" right="156" bottom="84"/>
  </animation>
</animations>
