<?xml version="1.0" encoding="UTF-8"?>
<animations image="icicle.png" scale="2" pivotX="100" pivotY="184">
  <animation name="roost" canLoop="true">
    <framerect left="0" top="0" right="200" bottom="196" delayNextFrame="29"/>
    <framerect left="200" top="0" right="400" bottom="196" delayNextFrame="23"/>
    <framerect left="0" top="0" right="200" bottom="196" delayNextFrame="19"/>
    <framerect left="400" top="0" right="600" bottom="196" delayNextFrame="7"/>
  </animation>
  <animation name="wake">
    <framerect left="600" top="0" right="800" bottom="196" delayNextFrame="0"/>
  </animation>
  <animation name="fly" canLoop="true">
    <framerect left="800" top="0" right="1000" bottom="196" delayNextFrame="2"/>
    <framerect left="0" top="196" right="200" bottom="392" delayNextFrame="2"/>
    <framerect left="200" top="196" right="400" bottom="392" delayNextFrame="2"/>
    <framerect left="400" top="196" right="600" bottom="392" delayNextFrame="2"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="600" top="196" right="800" bottom="392" delayNextFrame="2"/>
    <framerect left="800" top="196" right="1000" bottom="392" delayNextFrame="2"/>
  </animation>
  <animation name="drop">
    <framerect left="0" top="392" right="200" bottom="588" delayNextFrame="0"/>
  </animation>
  <animation name="shatter">
    <framerect left="200" top="392" right="400" bottom="588" delayNextFrame="5"/>
    <framerect left="400" top="392" right="600" bottom="588" delayNextFrame="8"/>
  </animation>
</animations>
