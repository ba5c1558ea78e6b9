<?xml version="1.0" encoding="UTF-8"?>
<animations image="toadstool.png" scale="2" pivotX="68" pivotY="120">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="136" bottom="132" delayNextFrame="6"/>
    <framerect left="136" top="0" right="272" bottom="132" delayNextFrame="6"/>
    <framerect left="272" top="0" right="408" bottom="132" delayNextFrame="6"/>
    <framerect left="408" top="0" right="544" bottom="132" delayNextFrame="6"/>
    <framerect left="544" top="0" right="680" bottom="132" delayNextFrame="6"/>
    <framerect left="680" top="0" right="816" bottom="132" delayNextFrame="6"/>
  </animation>
  <animation name="crouch" canLoop="true">
    <framerect left="0" top="132" right="136" bottom="264" delayNextFrame="2"/>
    <framerect left="136" top="132" right="272" bottom="264" delayNextFrame="2"/>
    <framerect left="272" top="132" right="408" bottom="264" delayNextFrame="2"/>
    <framerect left="408" top="132" right="544" bottom="264" delayNextFrame="2"/>
  </animation>
  <animation name="spring" canLoop="true">
    <framerect left="544" top="132" right="680" bottom="264" delayNextFrame="4"/>
    <framerect left="680" top="132" right="816" bottom="264" delayNextFrame="4"/>
  </animation>
</animations>
