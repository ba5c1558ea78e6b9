<?xml version="1.0" encoding="UTF-8"?>
<animations image="skater.png" scale="2" pivotX="82" pivotY="120">
  <animation name="pose" canLoop="true">
    <framerect left="0" top="0" right="168" bottom="132" delayNextFrame="8"/>
    <framerect left="168" top="0" right="336" bottom="132" delayNextFrame="8"/>
    <framerect left="336" top="0" right="504" bottom="132" delayNextFrame="8"/>
    <framerect left="168" top="0" right="336" bottom="132" delayNextFrame="8"/>
    <collisionrect left="56" top="36" right="108" bottom="120"/>
  </animation>
  <animation name="set">
    <framerect left="504" top="0" right="672" bottom="132" delayNextFrame="0"/>
    <collisionrect left="56" top="36" right="108" bottom="120"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="672" top="0" right="840" bottom="132" delayNextFrame="3"/>
    <framerect left="840" top="0" right="1008" bottom="132" delayNextFrame="3"/>
    <collisionrect left="56" top="36" right="108" bottom="120"/>
  </animation>
  <animation name="skate" canLoop="true">
    <framerect left="0" top="132" right="168" bottom="264" delayNextFrame="3"/>
    <framerect left="168" top="132" right="336" bottom="264" delayNextFrame="3"/>
    <framerect left="336" top="132" right="504" bottom="264" delayNextFrame="3"/>
    <framerect left="504" top="132" right="672" bottom="264" delayNextFrame="3"/>
    <collisionrect left="56" top="36" right="108" bottom="120"/>
  </animation>
  <animation name="leap">
    <framerect left="672" top="132" right="840" bottom="264" delayNextFrame="0"/>
    <collisionrect left="56" top="36" right="108" bottom="120"/>
  </animation>
  <animation name="spin" canLoop="true">
    <framerect left="840" top="132" right="1008" bottom="264" delayNextFrame="2"/>
    <framerect left="0" top="264" right="168" bottom="396" delayNextFrame="2"/>
    <framerect left="168" top="264" right="336" bottom="396" delayNextFrame="2"/>
    <framerect left="336" top="264" right="504" bottom="396" delayNextFrame="2"/>
    <collisionrect left="18" top="40" right="146" bottom="108"/>
  </animation>
  <animation name="dizzy" canLoop="true">
    <framerect left="504" top="264" right="672" bottom="396" delayNextFrame="5"/>
    <framerect left="672" top="264" right="840" bottom="396" delayNextFrame="5"/>
    <collisionrect left="56" top="36" right="108" bottom="120"/>
  </animation>
  <animation name="bow">
    <framerect left="840" top="264" right="1008" bottom="396" delayNextFrame="0"/>
    <collisionrect left="56" top="36" right="108" bottom="120"/>
  </animation>
</animations>
