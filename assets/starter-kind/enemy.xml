<?xml version="1.0" encoding="UTF-8"?>
<animations image="enemy.png" scale="2" pivotX="64" pivotY="88">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="144" bottom="96" delayNextFrame="9"/>
    <framerect left="144" top="0" right="288" bottom="96" delayNextFrame="9"/>
    <framerect left="288" top="0" right="432" bottom="96" delayNextFrame="9"/>
    <framerect left="432" top="0" right="576" bottom="96" delayNextFrame="9"/>
  </animation>
  <animation name="walk" canLoop="true">
    <framerect left="0" top="96" right="144" bottom="192" delayNextFrame="4"/>
    <framerect left="144" top="96" right="288" bottom="192" delayNextFrame="4"/>
    <framerect left="288" top="96" right="432" bottom="192" delayNextFrame="4"/>
    <framerect left="432" top="96" right="576" bottom="192" delayNextFrame="4"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="0" top="192" right="144" bottom="288" delayNextFrame="2"/>
    <framerect left="144" top="192" right="288" bottom="288" delayNextFrame="2"/>
    <framerect left="288" top="192" right="432" bottom="288" delayNextFrame="2"/>
    <framerect left="432" top="192" right="576" bottom="288" delayNextFrame="2"/>
  </animation>
  <animation name="dazed" canLoop="true">
    <framerect left="0" top="288" right="144" bottom="384" delayNextFrame="6"/>
    <framerect left="144" top="288" right="288" bottom="384" delayNextFrame="6"/>
    <framerect left="288" top="288" right="432" bottom="384" delayNextFrame="6"/>
    <framerect left="432" top="288" right="576" bottom="384" delayNextFrame="6"/>
  </animation>
</animations>
