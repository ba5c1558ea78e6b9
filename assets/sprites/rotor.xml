<?xml version="1.0" encoding="UTF-8"?>
<animations image="rotor.png" scale="2" pivotX="68" pivotY="84">
  <animation name="float" canLoop="true">
    <framerect left="0" top="0" right="136" bottom="104" delayNextFrame="2"/>
    <framerect left="136" top="0" right="272" bottom="104" delayNextFrame="2"/>
    <framerect left="272" top="0" right="408" bottom="104" delayNextFrame="2"/>
    <framerect left="408" top="0" right="544" bottom="104" delayNextFrame="2"/>
    <framerect left="544" top="0" right="680" bottom="104" delayNextFrame="2"/>
    <framerect left="680" top="0" right="816" bottom="104" delayNextFrame="2"/>
    <framerect left="0" top="104" right="136" bottom="208" delayNextFrame="2"/>
    <framerect left="136" top="104" right="272" bottom="208" delayNextFrame="2"/>
    <framerect left="272" top="104" right="408" bottom="208" delayNextFrame="2"/>
    <framerect left="408" top="104" right="544" bottom="208" delayNextFrame="2"/>
    <framerect left="544" top="104" right="680" bottom="208" delayNextFrame="2"/>
    <framerect left="680" top="104" right="816" bottom="208" delayNextFrame="2"/>
    <collisionrect left="20" top="16" right="116" bottom="96"/>
  </animation>
  <animation name="worn" canLoop="true" shape="none" pivotX="40" pivotY="36">
    <framerect left="0" top="208" right="80" bottom="248" delayNextFrame="4"/>
    <framerect left="80" top="208" right="160" bottom="248" delayNextFrame="4"/>
    <framerect left="160" top="208" right="240" bottom="248" delayNextFrame="4"/>
    <framerect left="240" top="208" right="320" bottom="248" delayNextFrame="4"/>
    <framerect left="320" top="208" right="400" bottom="248" delayNextFrame="4"/>
    <framerect left="400" top="208" right="480" bottom="248" delayNextFrame="4"/>
    <framerect left="480" top="208" right="560" bottom="248" delayNextFrame="4"/>
    <framerect left="560" top="208" right="640" bottom="248" delayNextFrame="4"/>
  </animation>
  <animation name="spin" canLoop="true" shape="none" pivotX="68" pivotY="48">
    <framerect left="0" top="248" right="136" bottom="300" delayNextFrame="1"/>
    <framerect left="136" top="248" right="272" bottom="300" delayNextFrame="1"/>
    <framerect left="272" top="248" right="408" bottom="300" delayNextFrame="1"/>
    <framerect left="408" top="248" right="544" bottom="300" delayNextFrame="1"/>
  </animation>
  <animation name="thrown" optional="true" image="rotor_thrown.png" shape="none" pivotX="56" pivotY="56">
    <framerect left="0" top="0" right="112" bottom="112"/>
  </animation>
</animations>
