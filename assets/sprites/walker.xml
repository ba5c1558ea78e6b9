<?xml version="1.0" encoding="UTF-8"?>
<animations image="walker.png" scale="2">
  <animation name="walk" canLoop="true" pivotX="62" pivotY="92">
    <framerect left="0" top="0" right="108" bottom="96" delayNextFrame="4"/>
    <framerect left="108" top="0" right="216" bottom="96" delayNextFrame="4"/>
    <framerect left="216" top="0" right="324" bottom="96" delayNextFrame="4"/>
    <framerect left="324" top="0" right="432" bottom="96" delayNextFrame="4"/>
    <framerect left="432" top="0" right="540" bottom="96" delayNextFrame="4"/>
    <framerect left="540" top="0" right="648" bottom="96" delayNextFrame="4"/>
    <framerect left="648" top="0" right="756" bottom="96" delayNextFrame="4"/>
    <framerect left="756" top="0" right="864" bottom="96" delayNextFrame="4"/>
    <collisionrect left="30" top="20" right="94" bottom="92"/>
  </animation>
  <animation name="turn" pivotX="58" pivotY="92">
    <framerect left="0" top="96" right="118" bottom="192" delayNextFrame="3"/>
    <framerect left="118" top="96" right="236" bottom="192" delayNextFrame="3"/>
    <framerect left="236" top="96" right="354" bottom="192" delayNextFrame="3"/>
    <collisionrect left="26" top="20" right="90" bottom="92"/>
  </animation>
</animations>
