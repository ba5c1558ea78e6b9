<?xml version="1.0" encoding="UTF-8"?>
<animations image="thistle.png" scale="2" pivotX="88" pivotY="144">
  <animation name="drift" canLoop="true">
    <framerect left="0" top="0" right="176" bottom="192" delayNextFrame="6"/>
    <framerect left="176" top="0" right="352" bottom="192" delayNextFrame="6"/>
    <framerect left="352" top="0" right="528" bottom="192" delayNextFrame="6"/>
    <framerect left="528" top="0" right="704" bottom="192" delayNextFrame="6"/>
    <framerect left="704" top="0" right="880" bottom="192" delayNextFrame="6"/>
    <framerect left="880" top="0" right="1056" bottom="192" delayNextFrame="6"/>
    <framerect left="1056" top="0" right="1232" bottom="192" delayNextFrame="6"/>
    <framerect left="1232" top="0" right="1408" bottom="192" delayNextFrame="6"/>
    <framerect left="0" top="192" right="176" bottom="384" delayNextFrame="6"/>
    <framerect left="176" top="192" right="352" bottom="384" delayNextFrame="6"/>
  </animation>
  <animation name="knocked">
    <framerect left="352" top="192" right="528" bottom="384" delayNextFrame="2"/>
    <framerect left="528" top="192" right="704" bottom="384" delayNextFrame="2"/>
    <framerect left="704" top="192" right="880" bottom="384" delayNextFrame="2"/>
    <framerect left="880" top="192" right="1056" bottom="384" delayNextFrame="2"/>
  </animation>
  <animation name="swell">
    <framerect left="1056" top="192" right="1232" bottom="384" delayNextFrame="2"/>
    <framerect left="1232" top="192" right="1408" bottom="384" delayNextFrame="2"/>
    <framerect left="0" top="384" right="176" bottom="576" delayNextFrame="2"/>
    <framerect left="176" top="384" right="352" bottom="576" delayNextFrame="2"/>
    <framerect left="0" top="384" right="176" bottom="576" delayNextFrame="2"/>
    <framerect left="176" top="384" right="352" bottom="576" delayNextFrame="2"/>
    <framerect left="352" top="384" right="528" bottom="576" delayNextFrame="2"/>
    <framerect left="528" top="384" right="704" bottom="576" delayNextFrame="2"/>
    <framerect left="352" top="384" right="528" bottom="576" delayNextFrame="2"/>
    <framerect left="528" top="384" right="704" bottom="576" delayNextFrame="2"/>
    <framerect left="352" top="384" right="528" bottom="576" delayNextFrame="2"/>
    <framerect left="528" top="384" right="704" bottom="576" delayNextFrame="2"/>
  </animation>
  <animation name="burst">
    <framerect left="704" top="384" right="880" bottom="576" delayNextFrame="2"/>
    <framerect left="880" top="384" right="1056" bottom="576" delayNextFrame="2"/>
    <framerect left="1056" top="384" right="1232" bottom="576" delayNextFrame="2"/>
  </animation>
</animations>
