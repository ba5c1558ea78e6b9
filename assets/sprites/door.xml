<?xml version="1.0" encoding="UTF-8"?>
<animations image="door.png" scale="2">
  <animation name="closed" canLoop="true" shape="none" pivotX="40" pivotY="80">
    <framerect left="4" top="4" right="84" bottom="84" delayNextFrame="23"/>
    <framerect left="92" top="4" right="172" bottom="84" delayNextFrame="23"/>
  </animation>
  <animation name="moving" canLoop="true" shape="none" pivotX="40" pivotY="80">
    <framerect left="180" top="4" right="260" bottom="84" delayNextFrame="1"/>
    <framerect left="268" top="4" right="348" bottom="84" delayNextFrame="1"/>
    <framerect left="356" top="4" right="436" bottom="84" delayNextFrame="1"/>
    <framerect left="444" top="4" right="524" bottom="84" delayNextFrame="1"/>
  </animation>
  <animation name="open" canLoop="true" shape="none" pivotX="40" pivotY="80">
    <framerect left="532" top="4" right="612" bottom="84" delayNextFrame="59"/>
  </animation>
</animations>
