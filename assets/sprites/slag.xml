<?xml version="1.0" encoding="UTF-8"?>
<animations image="press.png" scale="2">
  <animation name="fly" canLoop="true" pivotX="34" pivotY="34">
    <framerect left="1704" top="648" right="1772" bottom="716" delayNextFrame="3"/>
    <framerect left="1704" top="716" right="1772" bottom="784" delayNextFrame="3"/>
    <framerect left="1704" top="784" right="1772" bottom="852" delayNextFrame="3"/>
    <framerect left="1704" top="852" right="1772" bottom="920" delayNextFrame="3"/>
  </animation>
</animations>
