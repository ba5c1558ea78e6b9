<?xml version="1.0" encoding="UTF-8"?>
<animations image="terrier.png" scale="2" pivotX="94" pivotY="120">
  <animation name="sleep" canLoop="true">
    <framerect left="0" top="0" right="204" bottom="160" delayNextFrame="19"/>
    <framerect left="204" top="0" right="408" bottom="160" delayNextFrame="19"/>
    <framerect left="408" top="0" right="612" bottom="160" delayNextFrame="19"/>
  </animation>
  <animation name="bark" canLoop="true">
    <framerect left="612" top="0" right="816" bottom="160" delayNextFrame="3"/>
    <framerect left="816" top="0" right="1020" bottom="160" delayNextFrame="3"/>
    <framerect left="1020" top="0" right="1224" bottom="160" delayNextFrame="3"/>
  </animation>
  <animation name="run" canLoop="true">
    <framerect left="1224" top="0" right="1428" bottom="160" delayNextFrame="2"/>
    <framerect left="0" top="160" right="204" bottom="320" delayNextFrame="2"/>
    <framerect left="204" top="160" right="408" bottom="320" delayNextFrame="2"/>
    <framerect left="408" top="160" right="612" bottom="320" delayNextFrame="2"/>
  </animation>
  <animation name="leap">
    <framerect left="612" top="160" right="816" bottom="320" delayNextFrame="0"/>
  </animation>
  <animation name="skid">
    <framerect left="816" top="160" right="1020" bottom="320" delayNextFrame="0"/>
  </animation>
  <animation name="pant" canLoop="true">
    <framerect left="1020" top="160" right="1224" bottom="320" delayNextFrame="6"/>
    <framerect left="1224" top="160" right="1428" bottom="320" delayNextFrame="6"/>
  </animation>
  <animation name="rail_sleep" canLoop="true">
    <framerect left="0" top="320" right="204" bottom="480" delayNextFrame="19"/>
    <framerect left="204" top="320" right="408" bottom="480" delayNextFrame="19"/>
    <framerect left="408" top="320" right="612" bottom="480" delayNextFrame="19"/>
  </animation>
  <animation name="rail_bark" canLoop="true">
    <framerect left="612" top="320" right="816" bottom="480" delayNextFrame="3"/>
    <framerect left="816" top="320" right="1020" bottom="480" delayNextFrame="3"/>
    <framerect left="1020" top="320" right="1224" bottom="480" delayNextFrame="3"/>
  </animation>
  <animation name="rail_run" canLoop="true">
    <framerect left="1224" top="320" right="1428" bottom="480" delayNextFrame="2"/>
    <framerect left="0" top="480" right="204" bottom="640" delayNextFrame="2"/>
    <framerect left="204" top="480" right="408" bottom="640" delayNextFrame="2"/>
    <framerect left="408" top="480" right="612" bottom="640" delayNextFrame="2"/>
  </animation>
  <animation name="rail_pant" canLoop="true">
    <framerect left="612" top="480" right="816" bottom="640" delayNextFrame="6"/>
    <framerect left="816" top="480" right="1020" bottom="640" delayNextFrame="6"/>
  </animation>
</animations>
