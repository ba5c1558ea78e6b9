<?xml version="1.0" encoding="UTF-8"?>
<animations image="whirlwind.png" scale="2">
  <animation name="spin" canLoop="true" pivotX="80" pivotY="172">
    <framerect left="0" top="0" right="160" bottom="180" delayNextFrame="3"/>
    <framerect left="160" top="0" right="320" bottom="180" delayNextFrame="3"/>
    <framerect left="320" top="0" right="480" bottom="180" delayNextFrame="3"/>
    <framerect left="480" top="0" right="640" bottom="180" delayNextFrame="3"/>
    <collisionrect left="52" top="48" right="108" bottom="172"/>
  </animation>
  <animation name="form" shape="none" pivotX="80" pivotY="172">
    <framerect left="0" top="180" right="160" bottom="360" delayNextFrame="8"/>
    <framerect left="160" top="180" right="320" bottom="360" delayNextFrame="8"/>
    <framerect left="320" top="180" right="480" bottom="360" delayNextFrame="8"/>
    <framerect left="480" top="180" right="640" bottom="360" delayNextFrame="8"/>
  </animation>
  <animation name="fade" shape="none" pivotX="80" pivotY="172">
    <framerect left="480" top="180" right="640" bottom="360" delayNextFrame="4"/>
    <framerect left="320" top="180" right="480" bottom="360" delayNextFrame="4"/>
    <framerect left="160" top="180" right="320" bottom="360" delayNextFrame="4"/>
    <framerect left="0" top="180" right="160" bottom="360" delayNextFrame="4"/>
  </animation>
</animations>
