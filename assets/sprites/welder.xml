<?xml version="1.0" encoding="UTF-8"?>
<animations image="welder.png" scale="2" pivotX="64" pivotY="128">
  <animation name="fly" canLoop="true">
    <framerect left="0" top="0" right="188" bottom="168" delayNextFrame="5"/>
    <framerect left="188" top="0" right="376" bottom="168" delayNextFrame="5"/>
    <framerect left="376" top="0" right="564" bottom="168" delayNextFrame="5"/>
    <framerect left="564" top="0" right="752" bottom="168" delayNextFrame="5"/>
    <framerect left="752" top="0" right="940" bottom="168" delayNextFrame="5"/>
    <framerect left="940" top="0" right="1128" bottom="168" delayNextFrame="5"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="1128" top="0" right="1316" bottom="168" delayNextFrame="2"/>
    <framerect left="0" top="168" right="188" bottom="336" delayNextFrame="2"/>
    <framerect left="188" top="168" right="376" bottom="336" delayNextFrame="2"/>
  </animation>
  <animation name="fire">
    <framerect left="376" top="168" right="564" bottom="336" delayNextFrame="2"/>
    <framerect left="564" top="168" right="752" bottom="336" delayNextFrame="4"/>
    <framerect left="752" top="168" right="940" bottom="336" delayNextFrame="7"/>
  </animation>
  <animation name="peek">
    <framerect left="940" top="168" right="1128" bottom="336" delayNextFrame="2"/>
    <framerect left="1128" top="168" right="1316" bottom="336" delayNextFrame="3"/>
    <framerect left="0" top="336" right="188" bottom="504" delayNextFrame="13"/>
    <framerect left="188" top="336" right="376" bottom="504" delayNextFrame="13"/>
    <framerect left="0" top="336" right="188" bottom="504" delayNextFrame="13"/>
    <framerect left="188" top="336" right="376" bottom="504" delayNextFrame="13"/>
    <framerect left="376" top="336" right="564" bottom="504" delayNextFrame="4"/>
    <framerect left="564" top="336" right="752" bottom="504" delayNextFrame="9"/>
    <framerect left="0" top="336" right="188" bottom="504" delayNextFrame="9"/>
    <framerect left="188" top="336" right="376" bottom="504" delayNextFrame="9"/>
  </animation>
  <animation name="nod">
    <framerect left="752" top="336" right="940" bottom="504" delayNextFrame="2"/>
    <framerect left="940" top="336" right="1128" bottom="504" delayNextFrame="2"/>
    <framerect left="1128" top="336" right="1316" bottom="504" delayNextFrame="2"/>
  </animation>
</animations>
