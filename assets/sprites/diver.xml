<?xml version="1.0" encoding="UTF-8"?>
<animations image="diver.png" scale="2">
  <animation name="fly" canLoop="true" pivotX="86" pivotY="106">
    <framerect left="0" top="0" right="162" bottom="114" delayNextFrame="1"/>
    <framerect left="162" top="0" right="324" bottom="114" delayNextFrame="1"/>
    <framerect left="324" top="0" right="486" bottom="114" delayNextFrame="1"/>
    <framerect left="486" top="0" right="648" bottom="114" delayNextFrame="1"/>
    <framerect left="648" top="0" right="810" bottom="114" delayNextFrame="1"/>
    <framerect left="486" top="0" right="648" bottom="114" delayNextFrame="1"/>
    <framerect left="324" top="0" right="486" bottom="114" delayNextFrame="1"/>
    <framerect left="162" top="0" right="324" bottom="114" delayNextFrame="1"/>
    <collisionrect left="42" top="10" right="130" bottom="110"/>
  </animation>
  <animation name="warn" canLoop="true" pivotX="100" pivotY="118">
    <framerect left="0" top="114" right="200" bottom="248" delayNextFrame="1"/>
    <framerect left="200" top="114" right="400" bottom="248" delayNextFrame="1"/>
    <framerect left="400" top="114" right="600" bottom="248" delayNextFrame="1"/>
    <framerect left="600" top="114" right="800" bottom="248" delayNextFrame="1"/>
    <framerect left="0" top="248" right="200" bottom="382" delayNextFrame="1"/>
    <framerect left="600" top="114" right="800" bottom="248" delayNextFrame="1"/>
    <framerect left="400" top="114" right="600" bottom="248" delayNextFrame="1"/>
    <framerect left="200" top="114" right="400" bottom="248" delayNextFrame="1"/>
    <collisionrect left="56" top="22" right="144" bottom="122"/>
  </animation>
  <animation name="dive" canLoop="true" pivotX="118" pivotY="146">
    <framerect left="200" top="248" right="394" bottom="422" delayNextFrame="1"/>
    <framerect left="394" top="248" right="588" bottom="422" delayNextFrame="1"/>
    <framerect left="588" top="248" right="782" bottom="422" delayNextFrame="1"/>
    <collisionrect left="74" top="50" right="162" bottom="150"/>
  </animation>
  <animation name="bare_fly" optional="true" image="diver_bare.png" canLoop="true" pivotX="86" pivotY="106">
    <framerect left="0" top="0" right="162" bottom="114" delayNextFrame="1"/>
    <framerect left="162" top="0" right="324" bottom="114" delayNextFrame="1"/>
    <framerect left="324" top="0" right="486" bottom="114" delayNextFrame="1"/>
    <framerect left="486" top="0" right="648" bottom="114" delayNextFrame="1"/>
    <framerect left="648" top="0" right="810" bottom="114" delayNextFrame="1"/>
    <framerect left="486" top="0" right="648" bottom="114" delayNextFrame="1"/>
    <framerect left="324" top="0" right="486" bottom="114" delayNextFrame="1"/>
    <framerect left="162" top="0" right="324" bottom="114" delayNextFrame="1"/>
    <collisionrect left="42" top="10" right="130" bottom="110"/>
  </animation>
  <animation name="bare_warn" optional="true" image="diver_bare.png" canLoop="true" pivotX="100" pivotY="118">
    <framerect left="0" top="114" right="200" bottom="248" delayNextFrame="1"/>
    <framerect left="200" top="114" right="400" bottom="248" delayNextFrame="1"/>
    <framerect left="400" top="114" right="600" bottom="248" delayNextFrame="1"/>
    <framerect left="600" top="114" right="800" bottom="248" delayNextFrame="1"/>
    <framerect left="0" top="248" right="200" bottom="382" delayNextFrame="1"/>
    <framerect left="600" top="114" right="800" bottom="248" delayNextFrame="1"/>
    <framerect left="400" top="114" right="600" bottom="248" delayNextFrame="1"/>
    <framerect left="200" top="114" right="400" bottom="248" delayNextFrame="1"/>
    <collisionrect left="56" top="22" right="144" bottom="122"/>
  </animation>
  <animation name="bare_dive" optional="true" image="diver_bare.png" canLoop="true" pivotX="118" pivotY="146">
    <framerect left="200" top="248" right="394" bottom="422" delayNextFrame="1"/>
    <framerect left="394" top="248" right="588" bottom="422" delayNextFrame="1"/>
    <framerect left="588" top="248" right="782" bottom="422" delayNextFrame="1"/>
    <collisionrect left="74" top="50" right="162" bottom="150"/>
  </animation>
</animations>
