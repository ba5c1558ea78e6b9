<?xml version="1.0" encoding="UTF-8"?>
<animations image="helmet.png" scale="2" pivotX="58" pivotY="188">
  <animation name="worn" canLoop="true" shape="none">
    <framerect left="0" top="0" right="120" bottom="192" delayNextFrame="4"/>
    <framerect left="120" top="0" right="240" bottom="192" delayNextFrame="4"/>
    <framerect left="240" top="0" right="360" bottom="192" delayNextFrame="4"/>
    <framerect left="360" top="0" right="480" bottom="192" delayNextFrame="4"/>
    <framerect left="480" top="0" right="600" bottom="192" delayNextFrame="4"/>
    <framerect left="600" top="0" right="720" bottom="192" delayNextFrame="4"/>
  </animation>
</animations>
