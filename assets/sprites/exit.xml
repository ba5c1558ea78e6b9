<?xml version="1.0" encoding="UTF-8"?>
<animations image="exit.png" scale="2">
  <animation name="idle" canLoop="true" pivotX="114" pivotY="254">
    <framerect left="0" top="0" right="228" bottom="270" delayNextFrame="3"/>
    <framerect left="228" top="0" right="456" bottom="270" delayNextFrame="3"/>
    <framerect left="456" top="0" right="684" bottom="270" delayNextFrame="3"/>
    <framerect left="684" top="0" right="912" bottom="270" delayNextFrame="3"/>
    <framerect left="0" top="270" right="228" bottom="540" delayNextFrame="3"/>
    <framerect left="228" top="270" right="456" bottom="540" delayNextFrame="3"/>
    <framerect left="456" top="270" right="684" bottom="540" delayNextFrame="3"/>
    <framerect left="684" top="270" right="912" bottom="540" delayNextFrame="3"/>
    <framerect left="0" top="540" right="228" bottom="810" delayNextFrame="3"/>
    <framerect left="228" top="540" right="456" bottom="810" delayNextFrame="3"/>
    <framerect left="456" top="540" right="684" bottom="810" delayNextFrame="3"/>
    <framerect left="684" top="540" right="912" bottom="810" delayNextFrame="3"/>
    <collisionrect left="74" top="34" right="154" bottom="254"/>
  </animation>
</animations>
