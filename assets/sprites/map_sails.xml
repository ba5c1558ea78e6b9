<?xml version="1.0" encoding="UTF-8"?>
<animations image="map_sails.png" scale="2" pivotX="108" pivotY="108">
  <animation name="turn" canLoop="true" shape="none">
    <framerect left="0" top="0" right="216" bottom="216" delayNextFrame="2"/>
    <framerect left="216" top="0" right="432" bottom="216" delayNextFrame="2"/>
    <framerect left="432" top="0" right="648" bottom="216" delayNextFrame="2"/>
    <framerect left="648" top="0" right="864" bottom="216" delayNextFrame="2"/>
    <framerect left="0" top="216" right="216" bottom="432" delayNextFrame="2"/>
    <framerect left="216" top="216" right="432" bottom="432" delayNextFrame="2"/>
    <framerect left="432" top="216" right="648" bottom="432" delayNextFrame="2"/>
    <framerect left="648" top="216" right="864" bottom="432" delayNextFrame="2"/>
    <framerect left="0" top="432" right="216" bottom="648" delayNextFrame="2"/>
    <framerect left="216" top="432" right="432" bottom="648" delayNextFrame="2"/>
    <framerect left="432" top="432" right="648" bottom="648" delayNextFrame="2"/>
    <framerect left="648" top="432" right="864" bottom="648" delayNextFrame="2"/>
    <framerect left="0" top="648" right="216" bottom="864" delayNextFrame="2"/>
    <framerect left="216" top="648" right="432" bottom="864" delayNextFrame="2"/>
    <framerect left="432" top="648" right="648" bottom="864" delayNextFrame="2"/>
  </animation>
  <animation name="stopped" shape="none">
    <framerect left="648" top="648" right="864" bottom="864" delayNextFrame="0"/>
  </animation>
</animations>
