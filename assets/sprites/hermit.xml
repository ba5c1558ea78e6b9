<?xml version="1.0" encoding="UTF-8"?>
<animations image="hermit.png" scale="2" pivotX="84" pivotY="164">
  <animation name="watch" canLoop="true">
    <framerect left="0" top="0" right="184" bottom="172" delayNextFrame="7"/>
    <framerect left="184" top="0" right="368" bottom="172" delayNextFrame="7"/>
    <framerect left="368" top="0" right="552" bottom="172" delayNextFrame="7"/>
    <framerect left="552" top="0" right="736" bottom="172" delayNextFrame="7"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="736" top="0" right="920" bottom="172" delayNextFrame="2"/>
    <framerect left="920" top="0" right="1104" bottom="172" delayNextFrame="2"/>
  </animation>
  <animation name="fire">
    <framerect left="0" top="172" right="184" bottom="344" delayNextFrame="4"/>
    <framerect left="184" top="172" right="368" bottom="344" delayNextFrame="8"/>
  </animation>
  <animation name="cower" canLoop="true">
    <framerect left="368" top="172" right="552" bottom="344" delayNextFrame="3"/>
    <framerect left="552" top="172" right="736" bottom="344" delayNextFrame="3"/>
  </animation>
  <animation name="shrug">
    <framerect left="736" top="172" right="920" bottom="344" delayNextFrame="0"/>
  </animation>
</animations>
