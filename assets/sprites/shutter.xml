<?xml version="1.0" encoding="UTF-8"?>
<animations image="shutter.png" scale="2">
  <animation name="closed" canLoop="true" shape="none" pivotX="40" pivotY="80">
    <framerect left="4" top="4" right="84" bottom="84" delayNextFrame="59"/>
  </animation>
  <animation name="moving" canLoop="true" shape="none" pivotX="40" pivotY="80">
    <framerect left="92" top="4" right="172" bottom="84" delayNextFrame="59"/>
  </animation>
  <animation name="open" canLoop="true" shape="none" pivotX="40" pivotY="80">
    <framerect left="180" top="4" right="260" bottom="84" delayNextFrame="59"/>
  </animation>
</animations>
