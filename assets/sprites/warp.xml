<?xml version="1.0" encoding="UTF-8"?>
<animations image="warp.png" scale="2" pivotX="70" pivotY="174">
  <animation name="idle" canLoop="true" shape="none">
    <framerect left="0" top="0" right="140" bottom="180" delayNextFrame="6"/>
    <framerect left="140" top="0" right="280" bottom="180" delayNextFrame="6"/>
    <framerect left="280" top="0" right="420" bottom="180" delayNextFrame="6"/>
    <framerect left="420" top="0" right="560" bottom="180" delayNextFrame="6"/>
    <framerect left="560" top="0" right="700" bottom="180" delayNextFrame="6"/>
    <framerect left="700" top="0" right="840" bottom="180" delayNextFrame="6"/>
  </animation>
</animations>
