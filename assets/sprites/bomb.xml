<?xml version="1.0" encoding="UTF-8"?>
<animations image="bomb.png" scale="2">
  <animation name="fall" canLoop="true" pivotX="24" pivotY="58">
    <framerect left="0" top="0" right="48" bottom="60" delayNextFrame="3"/>
    <framerect left="48" top="0" right="96" bottom="60" delayNextFrame="3"/>
    <framerect left="96" top="0" right="144" bottom="60" delayNextFrame="3"/>
    <framerect left="144" top="0" right="192" bottom="60" delayNextFrame="3"/>
    <collisionrect left="8" top="20" right="40" bottom="52"/>
  </animation>
  <animation name="fuse" canLoop="true" shape="none" pivotX="46" pivotY="66">
    <framerect left="192" top="0" right="284" bottom="92" delayNextFrame="4"/>
    <framerect left="284" top="0" right="376" bottom="92" delayNextFrame="2"/>
    <framerect left="376" top="0" right="468" bottom="92" delayNextFrame="3"/>
    <framerect left="468" top="0" right="560" bottom="92" delayNextFrame="2"/>
  </animation>
  <animation name="blast" pivotX="4" pivotY="8">
    <framerect left="564" top="4" right="572" bottom="12" delayNextFrame="9"/>
    <collisionrect left="-72" top="-96" right="80" bottom="8"/>
  </animation>
</animations>
