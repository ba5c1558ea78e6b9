<?xml version="1.0" encoding="UTF-8"?>
<animations image="live_coal.png" scale="2" pivotX="42" pivotY="94">
  <animation name="burn" canLoop="true">
    <framerect left="0" top="0" right="84" bottom="104" delayNextFrame="4"/>
    <framerect left="84" top="0" right="168" bottom="104" delayNextFrame="4"/>
    <framerect left="168" top="0" right="252" bottom="104" delayNextFrame="4"/>
    <framerect left="252" top="0" right="336" bottom="104" delayNextFrame="4"/>
  </animation>
</animations>
