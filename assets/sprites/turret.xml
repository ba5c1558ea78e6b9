<?xml version="1.0" encoding="UTF-8"?>
<animations image="turret.png" scale="2">
  <animation name="idle" canLoop="true" pivotX="46" pivotY="114">
    <framerect left="0" top="0" right="106" bottom="116" delayNextFrame="59"/>
    <framerect left="106" top="0" right="212" bottom="116" delayNextFrame="39"/>
    <framerect left="0" top="0" right="106" bottom="116" delayNextFrame="29"/>
    <framerect left="212" top="0" right="318" bottom="116" delayNextFrame="5"/>
    <collisionrect left="14" top="6" right="78" bottom="114"/>
  </animation>
  <animation name="warn" canLoop="true" pivotX="48" pivotY="128">
    <framerect left="318" top="0" right="462" bottom="130" delayNextFrame="3"/>
    <framerect left="0" top="130" right="144" bottom="260" delayNextFrame="3"/>
    <framerect left="144" top="130" right="288" bottom="260" delayNextFrame="3"/>
    <framerect left="288" top="130" right="432" bottom="260" delayNextFrame="3"/>
    <collisionrect left="16" top="20" right="80" bottom="128"/>
  </animation>
  <animation name="fire" next="idle" pivotX="54" pivotY="118">
    <framerect left="432" top="130" right="572" bottom="250" delayNextFrame="2"/>
    <framerect left="0" top="260" right="140" bottom="380" delayNextFrame="2"/>
    <framerect left="140" top="260" right="280" bottom="380" delayNextFrame="2"/>
    <framerect left="280" top="260" right="420" bottom="380" delayNextFrame="2"/>
    <collisionrect left="22" top="10" right="86" bottom="118"/>
  </animation>
</animations>
