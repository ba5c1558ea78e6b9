<?xml version="1.0" encoding="UTF-8"?>
<animations image="lamplighter.png" scale="2" pivotX="96" pivotY="152">
  <animation name="fly" canLoop="true">
    <framerect left="0" top="0" right="160" bottom="156" delayNextFrame="6"/>
    <framerect left="160" top="0" right="320" bottom="156" delayNextFrame="6"/>
    <framerect left="320" top="0" right="480" bottom="156" delayNextFrame="6"/>
    <framerect left="480" top="0" right="640" bottom="156" delayNextFrame="6"/>
    <framerect left="640" top="0" right="800" bottom="156" delayNextFrame="6"/>
    <framerect left="0" top="156" right="160" bottom="312" delayNextFrame="6"/>
    <collisionrect left="54" top="20" right="138" bottom="110"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="160" top="156" right="320" bottom="312" delayNextFrame="3"/>
    <framerect left="320" top="156" right="480" bottom="312" delayNextFrame="3"/>
    <collisionrect left="54" top="20" right="138" bottom="110"/>
  </animation>
  <animation name="drop">
    <framerect left="480" top="156" right="640" bottom="312" delayNextFrame="5"/>
    <framerect left="640" top="156" right="800" bottom="312" delayNextFrame="9"/>
    <collisionrect left="54" top="20" right="138" bottom="110"/>
  </animation>
</animations>
