<?xml version="1.0" encoding="UTF-8"?>
<animations image="forge_mark.png" scale="2" pivotX="208" pivotY="266">
  <animation name="down" canLoop="true" shape="none">
    <framerect left="0" top="0" right="416" bottom="280" delayNextFrame="3"/>
    <framerect left="416" top="0" right="832" bottom="280" delayNextFrame="3"/>
    <framerect left="832" top="0" right="1248" bottom="280" delayNextFrame="3"/>
    <framerect left="1248" top="0" right="1664" bottom="280" delayNextFrame="3"/>
  </animation>
  <animation name="up" canLoop="true" shape="none">
    <framerect left="0" top="280" right="416" bottom="560" delayNextFrame="3"/>
    <framerect left="416" top="280" right="832" bottom="560" delayNextFrame="3"/>
    <framerect left="832" top="280" right="1248" bottom="560" delayNextFrame="3"/>
    <framerect left="1248" top="280" right="1664" bottom="560" delayNextFrame="3"/>
  </animation>
</animations>
