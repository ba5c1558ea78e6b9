<?xml version="1.0" encoding="UTF-8"?>
<animations image="switch.png" scale="2">
  <animation name="off" canLoop="true" pivotX="44" pivotY="118">
    <framerect left="0" top="0" right="88" bottom="120" delayNextFrame="11"/>
    <framerect left="88" top="0" right="176" bottom="120" delayNextFrame="11"/>
    <framerect left="176" top="0" right="264" bottom="120" delayNextFrame="11"/>
    <framerect left="88" top="0" right="176" bottom="120" delayNextFrame="11"/>
    <collisionrect left="12" top="14" right="76" bottom="118"/>
  </animation>
  <animation name="on" canLoop="true" pivotX="52" pivotY="126">
    <framerect left="264" top="0" right="368" bottom="128" delayNextFrame="15"/>
    <framerect left="368" top="0" right="472" bottom="128" delayNextFrame="15"/>
    <collisionrect left="20" top="22" right="84" bottom="126"/>
  </animation>
  <animation name="timed" canLoop="true" pivotX="44" pivotY="118">
    <framerect left="472" top="0" right="560" bottom="120" delayNextFrame="11"/>
    <framerect left="560" top="0" right="648" bottom="120" delayNextFrame="11"/>
    <framerect left="648" top="0" right="736" bottom="120" delayNextFrame="11"/>
    <framerect left="560" top="0" right="648" bottom="120" delayNextFrame="11"/>
    <collisionrect left="12" top="14" right="76" bottom="118"/>
  </animation>
  <animation name="ticking" canLoop="true" pivotX="52" pivotY="126">
    <framerect left="736" top="0" right="840" bottom="128" delayNextFrame="14"/>
    <framerect left="0" top="128" right="104" bottom="256" delayNextFrame="14"/>
    <framerect left="104" top="128" right="208" bottom="256" delayNextFrame="14"/>
    <framerect left="208" top="128" right="312" bottom="256" delayNextFrame="14"/>
    <collisionrect left="20" top="22" right="84" bottom="126"/>
  </animation>
  <animation name="hurry" canLoop="true" pivotX="54" pivotY="120">
    <framerect left="312" top="128" right="420" bottom="250" delayNextFrame="3"/>
    <framerect left="420" top="128" right="528" bottom="250" delayNextFrame="3"/>
    <framerect left="528" top="128" right="636" bottom="250" delayNextFrame="3"/>
    <framerect left="636" top="128" right="744" bottom="250" delayNextFrame="3"/>
    <collisionrect left="22" top="16" right="86" bottom="120"/>
  </animation>
</animations>
