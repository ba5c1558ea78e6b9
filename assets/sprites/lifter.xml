<?xml version="1.0" encoding="UTF-8"?>
<animations image="lifter.png" scale="2" pivotX="68" pivotY="114">
  <animation name="float" canLoop="true" shape="none">
    <framerect left="0" top="0" right="136" bottom="168" delayNextFrame="4"/>
    <framerect left="136" top="0" right="272" bottom="168" delayNextFrame="4"/>
    <framerect left="272" top="0" right="408" bottom="168" delayNextFrame="4"/>
    <framerect left="408" top="0" right="544" bottom="168" delayNextFrame="4"/>
    <framerect left="544" top="0" right="680" bottom="168" delayNextFrame="4"/>
    <framerect left="680" top="0" right="816" bottom="168" delayNextFrame="4"/>
    <framerect left="0" top="168" right="136" bottom="336" delayNextFrame="4"/>
    <framerect left="136" top="168" right="272" bottom="336" delayNextFrame="4"/>
  </animation>
  <animation name="worn" canLoop="true" shape="none">
    <framerect left="272" top="168" right="408" bottom="336" delayNextFrame="4"/>
    <framerect left="408" top="168" right="544" bottom="336" delayNextFrame="4"/>
    <framerect left="544" top="168" right="680" bottom="336" delayNextFrame="4"/>
    <framerect left="680" top="168" right="816" bottom="336" delayNextFrame="4"/>
  </animation>
  <animation name="spin" canLoop="true" shape="none">
    <framerect left="0" top="336" right="136" bottom="504" delayNextFrame="1"/>
    <framerect left="136" top="336" right="272" bottom="504" delayNextFrame="1"/>
    <framerect left="272" top="336" right="408" bottom="504" delayNextFrame="1"/>
    <framerect left="408" top="336" right="544" bottom="504" delayNextFrame="1"/>
  </animation>
  <animation name="thrown" shape="none">
    <framerect left="544" top="336" right="680" bottom="504" delayNextFrame="0"/>
  </animation>
</animations>
