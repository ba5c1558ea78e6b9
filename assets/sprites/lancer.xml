<?xml version="1.0" encoding="UTF-8"?>
<animations image="lancer.png" scale="2" pivotX="100" pivotY="142">
  <animation name="fly" canLoop="true">
    <framerect left="0" top="0" right="224" bottom="132" delayNextFrame="4"/>
    <framerect left="224" top="0" right="448" bottom="132" delayNextFrame="4"/>
    <framerect left="448" top="0" right="672" bottom="132" delayNextFrame="4"/>
    <framerect left="672" top="0" right="896" bottom="132" delayNextFrame="4"/>
    <framerect left="896" top="0" right="1120" bottom="132" delayNextFrame="4"/>
    <framerect left="1120" top="0" right="1344" bottom="132" delayNextFrame="4"/>
    <collisionrect left="48" top="26" right="156" bottom="100"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="0" top="132" right="224" bottom="264" delayNextFrame="2"/>
    <framerect left="224" top="132" right="448" bottom="264" delayNextFrame="2"/>
    <collisionrect left="48" top="26" right="156" bottom="100"/>
  </animation>
  <animation name="charge" canLoop="true">
    <framerect left="448" top="132" right="672" bottom="264" delayNextFrame="2"/>
    <framerect left="672" top="132" right="896" bottom="264" delayNextFrame="2"/>
    <collisionrect left="48" top="26" right="156" bottom="100"/>
  </animation>
  <animation name="winded" canLoop="true">
    <framerect left="896" top="132" right="1120" bottom="264" delayNextFrame="7"/>
    <framerect left="1120" top="132" right="1344" bottom="264" delayNextFrame="7"/>
    <collisionrect left="48" top="26" right="156" bottom="100"/>
  </animation>
</animations>
