<?xml version="1.0" encoding="UTF-8"?>
<animations image="moth.png" scale="2" pivotX="104" pivotY="140">
  <animation name="fly" canLoop="true">
    <framerect left="0" top="0" right="208" bottom="160" delayNextFrame="3"/>
    <framerect left="208" top="0" right="416" bottom="160" delayNextFrame="3"/>
    <framerect left="416" top="0" right="624" bottom="160" delayNextFrame="3"/>
    <framerect left="624" top="0" right="832" bottom="160" delayNextFrame="3"/>
    <framerect left="832" top="0" right="1040" bottom="160" delayNextFrame="3"/>
    <framerect left="0" top="160" right="208" bottom="320" delayNextFrame="3"/>
    <collisionrect left="56" top="40" right="152" bottom="120"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="208" top="160" right="416" bottom="320" delayNextFrame="2"/>
    <framerect left="416" top="160" right="624" bottom="320" delayNextFrame="2"/>
    <collisionrect left="56" top="40" right="152" bottom="120"/>
  </animation>
  <animation name="bask" canLoop="true">
    <framerect left="624" top="160" right="832" bottom="320" delayNextFrame="4"/>
    <framerect left="832" top="160" right="1040" bottom="320" delayNextFrame="4"/>
    <collisionrect left="56" top="40" right="152" bottom="120"/>
  </animation>
</animations>
