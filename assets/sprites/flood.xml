<?xml version="1.0" encoding="UTF-8"?>
<animations image="flood.png" scale="2">
  <animation name="surface" canLoop="true" shape="none" pivotX="0" pivotY="16">
    <framerect left="0" top="0" right="80" bottom="96" delayNextFrame="5"/>
    <framerect left="80" top="0" right="160" bottom="96" delayNextFrame="5"/>
    <framerect left="160" top="0" right="240" bottom="96" delayNextFrame="5"/>
    <framerect left="240" top="0" right="320" bottom="96" delayNextFrame="5"/>
    <framerect left="320" top="0" right="400" bottom="96" delayNextFrame="5"/>
    <framerect left="400" top="0" right="480" bottom="96" delayNextFrame="5"/>
    <framerect left="480" top="0" right="560" bottom="96" delayNextFrame="5"/>
    <framerect left="560" top="0" right="640" bottom="96" delayNextFrame="5"/>
  </animation>
  <animation name="deep" canLoop="true" shape="none" pivotX="0" pivotY="0">
    <framerect left="640" top="0" right="720" bottom="80" delayNextFrame="19"/>
    <framerect left="720" top="0" right="800" bottom="80" delayNextFrame="19"/>
  </animation>
</animations>
