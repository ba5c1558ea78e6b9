<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_foundry_shaft.png" scale="1">
  <animation name="gear" canLoop="true" shape="none" pivotX="46" pivotY="46">
    <framerect left="0" top="0" right="92" bottom="92" delayNextFrame="3"/>
    <framerect left="92" top="0" right="184" bottom="92" delayNextFrame="3"/>
    <framerect left="184" top="0" right="276" bottom="92" delayNextFrame="3"/>
    <framerect left="276" top="0" right="368" bottom="92" delayNextFrame="3"/>
    <framerect left="368" top="0" right="460" bottom="92" delayNextFrame="3"/>
    <framerect left="460" top="0" right="552" bottom="92" delayNextFrame="3"/>
    <framerect left="552" top="0" right="644" bottom="92" delayNextFrame="3"/>
    <framerect left="644" top="0" right="736" bottom="92" delayNextFrame="3"/>
    <framerect left="736" top="0" right="828" bottom="92" delayNextFrame="3"/>
    <framerect left="828" top="0" right="920" bottom="92" delayNextFrame="3"/>
  </animation>
  <animation name="gear_back" canLoop="true" shape="none" pivotX="46" pivotY="46">
    <framerect left="0" top="0" right="92" bottom="92" delayNextFrame="3"/>
    <framerect left="828" top="0" right="920" bottom="92" delayNextFrame="3"/>
    <framerect left="736" top="0" right="828" bottom="92" delayNextFrame="3"/>
    <framerect left="644" top="0" right="736" bottom="92" delayNextFrame="3"/>
    <framerect left="552" top="0" right="644" bottom="92" delayNextFrame="3"/>
    <framerect left="460" top="0" right="552" bottom="92" delayNextFrame="3"/>
    <framerect left="368" top="0" right="460" bottom="92" delayNextFrame="3"/>
    <framerect left="276" top="0" right="368" bottom="92" delayNextFrame="3"/>
    <framerect left="184" top="0" right="276" bottom="92" delayNextFrame="3"/>
    <framerect left="92" top="0" right="184" bottom="92" delayNextFrame="3"/>
  </animation>
  <animation name="beacon" canLoop="true" shape="none" pivotX="14" pivotY="14">
    <framerect left="0" top="92" right="28" bottom="120" delayNextFrame="9"/>
    <framerect left="28" top="92" right="56" bottom="120" delayNextFrame="9"/>
    <framerect left="56" top="92" right="84" bottom="120" delayNextFrame="9"/>
    <framerect left="84" top="92" right="112" bottom="120" delayNextFrame="9"/>
    <framerect left="112" top="92" right="140" bottom="120" delayNextFrame="9"/>
    <framerect left="140" top="92" right="168" bottom="120" delayNextFrame="9"/>
    <framerect left="168" top="92" right="196" bottom="120" delayNextFrame="9"/>
    <framerect left="196" top="92" right="224" bottom="120" delayNextFrame="9"/>
  </animation>
  <animation name="beacon_late" canLoop="true" shape="none" pivotX="14" pivotY="14">
    <framerect left="112" top="92" right="140" bottom="120" delayNextFrame="9"/>
    <framerect left="140" top="92" right="168" bottom="120" delayNextFrame="9"/>
    <framerect left="168" top="92" right="196" bottom="120" delayNextFrame="9"/>
    <framerect left="196" top="92" right="224" bottom="120" delayNextFrame="9"/>
    <framerect left="0" top="92" right="28" bottom="120" delayNextFrame="9"/>
    <framerect left="28" top="92" right="56" bottom="120" delayNextFrame="9"/>
    <framerect left="56" top="92" right="84" bottom="120" delayNextFrame="9"/>
    <framerect left="84" top="92" right="112" bottom="120" delayNextFrame="9"/>
  </animation>
</animations>
