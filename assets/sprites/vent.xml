<?xml version="1.0" encoding="UTF-8"?>
<animations image="vent.png" scale="2">
  <animation name="blow" canLoop="true" shape="none" pivotX="40" pivotY="24">
    <framerect left="4" top="4" right="84" bottom="28" delayNextFrame="4"/>
    <framerect left="92" top="4" right="172" bottom="28" delayNextFrame="4"/>
    <framerect left="180" top="4" right="260" bottom="28" delayNextFrame="4"/>
    <framerect left="268" top="4" right="348" bottom="28" delayNextFrame="4"/>
  </animation>
</animations>
