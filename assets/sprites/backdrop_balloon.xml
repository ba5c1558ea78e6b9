<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_balloon.png" scale="1">
  <animation name="near" canLoop="true" shape="none" pivotX="24" pivotY="28">
    <framerect left="0" top="0" right="48" bottom="56" delayNextFrame="11"/>
    <framerect left="48" top="0" right="96" bottom="56" delayNextFrame="11"/>
    <framerect left="96" top="0" right="144" bottom="56" delayNextFrame="11"/>
    <framerect left="144" top="0" right="192" bottom="56" delayNextFrame="11"/>
    <framerect left="192" top="0" right="240" bottom="56" delayNextFrame="11"/>
    <framerect left="240" top="0" right="288" bottom="56" delayNextFrame="11"/>
    <framerect left="288" top="0" right="336" bottom="56" delayNextFrame="11"/>
    <framerect left="336" top="0" right="384" bottom="56" delayNextFrame="11"/>
    <framerect left="0" top="56" right="48" bottom="112" delayNextFrame="11"/>
    <framerect left="48" top="56" right="96" bottom="112" delayNextFrame="11"/>
    <framerect left="96" top="56" right="144" bottom="112" delayNextFrame="11"/>
    <framerect left="144" top="56" right="192" bottom="112" delayNextFrame="11"/>
    <framerect left="192" top="56" right="240" bottom="112" delayNextFrame="11"/>
    <framerect left="240" top="56" right="288" bottom="112" delayNextFrame="11"/>
    <framerect left="288" top="56" right="336" bottom="112" delayNextFrame="11"/>
    <framerect left="336" top="56" right="384" bottom="112" delayNextFrame="11"/>
  </animation>
  <animation name="far" canLoop="true" shape="none" pivotX="12" pivotY="16">
    <framerect left="0" top="112" right="24" bottom="144" delayNextFrame="11"/>
    <framerect left="24" top="112" right="48" bottom="144" delayNextFrame="11"/>
    <framerect left="48" top="112" right="72" bottom="144" delayNextFrame="11"/>
    <framerect left="72" top="112" right="96" bottom="144" delayNextFrame="11"/>
    <framerect left="96" top="112" right="120" bottom="144" delayNextFrame="11"/>
    <framerect left="120" top="112" right="144" bottom="144" delayNextFrame="11"/>
    <framerect left="144" top="112" right="168" bottom="144" delayNextFrame="11"/>
    <framerect left="168" top="112" right="192" bottom="144" delayNextFrame="11"/>
    <framerect left="192" top="112" right="216" bottom="144" delayNextFrame="11"/>
    <framerect left="216" top="112" right="240" bottom="144" delayNextFrame="11"/>
    <framerect left="240" top="112" right="264" bottom="144" delayNextFrame="11"/>
    <framerect left="264" top="112" right="288" bottom="144" delayNextFrame="11"/>
    <framerect left="288" top="112" right="312" bottom="144" delayNextFrame="11"/>
    <framerect left="312" top="112" right="336" bottom="144" delayNextFrame="11"/>
    <framerect left="336" top="112" right="360" bottom="144" delayNextFrame="11"/>
    <framerect left="360" top="112" right="384" bottom="144" delayNextFrame="11"/>
  </animation>
</animations>
