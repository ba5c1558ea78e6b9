<?xml version="1.0" encoding="UTF-8"?>
<animations image="bomber.png" scale="2">
  <animation name="fly" canLoop="true" pivotX="94" pivotY="124">
    <framerect left="0" top="0" right="188" bottom="128" delayNextFrame="1"/>
    <framerect left="188" top="0" right="376" bottom="128" delayNextFrame="1"/>
    <framerect left="376" top="0" right="564" bottom="128" delayNextFrame="1"/>
    <framerect left="564" top="0" right="752" bottom="128" delayNextFrame="1"/>
    <framerect left="752" top="0" right="940" bottom="128" delayNextFrame="1"/>
    <framerect left="564" top="0" right="752" bottom="128" delayNextFrame="1"/>
    <framerect left="376" top="0" right="564" bottom="128" delayNextFrame="1"/>
    <framerect left="188" top="0" right="376" bottom="128" delayNextFrame="1"/>
    <collisionrect left="34" top="16" right="154" bottom="128"/>
  </animation>
  <animation name="warn" canLoop="true" pivotX="92" pivotY="128">
    <framerect left="0" top="128" right="184" bottom="314" delayNextFrame="1"/>
    <framerect left="184" top="128" right="368" bottom="314" delayNextFrame="1"/>
    <framerect left="368" top="128" right="552" bottom="314" delayNextFrame="1"/>
    <framerect left="552" top="128" right="736" bottom="314" delayNextFrame="1"/>
    <framerect left="736" top="128" right="920" bottom="314" delayNextFrame="1"/>
    <framerect left="552" top="128" right="736" bottom="314" delayNextFrame="1"/>
    <framerect left="368" top="128" right="552" bottom="314" delayNextFrame="1"/>
    <framerect left="184" top="128" right="368" bottom="314" delayNextFrame="1"/>
    <collisionrect left="32" top="20" right="152" bottom="132"/>
  </animation>
  <animation name="bare_fly" optional="true" image="bomber_bare.png" canLoop="true" pivotX="94" pivotY="124">
    <framerect left="0" top="0" right="188" bottom="128" delayNextFrame="1"/>
    <framerect left="188" top="0" right="376" bottom="128" delayNextFrame="1"/>
    <framerect left="376" top="0" right="564" bottom="128" delayNextFrame="1"/>
    <framerect left="564" top="0" right="752" bottom="128" delayNextFrame="1"/>
    <framerect left="752" top="0" right="940" bottom="128" delayNextFrame="1"/>
    <framerect left="564" top="0" right="752" bottom="128" delayNextFrame="1"/>
    <framerect left="376" top="0" right="564" bottom="128" delayNextFrame="1"/>
    <framerect left="188" top="0" right="376" bottom="128" delayNextFrame="1"/>
    <collisionrect left="34" top="16" right="154" bottom="128"/>
  </animation>
  <animation name="bare_warn" optional="true" image="bomber_bare.png" canLoop="true" pivotX="92" pivotY="128">
    <framerect left="0" top="128" right="184" bottom="314" delayNextFrame="1"/>
    <framerect left="184" top="128" right="368" bottom="314" delayNextFrame="1"/>
    <framerect left="368" top="128" right="552" bottom="314" delayNextFrame="1"/>
    <framerect left="552" top="128" right="736" bottom="314" delayNextFrame="1"/>
    <framerect left="736" top="128" right="920" bottom="314" delayNextFrame="1"/>
    <framerect left="552" top="128" right="736" bottom="314" delayNextFrame="1"/>
    <framerect left="368" top="128" right="552" bottom="314" delayNextFrame="1"/>
    <framerect left="184" top="128" right="368" bottom="314" delayNextFrame="1"/>
    <collisionrect left="32" top="20" right="152" bottom="132"/>
  </animation>
</animations>
