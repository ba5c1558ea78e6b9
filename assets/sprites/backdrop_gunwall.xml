<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_gunwall.png" scale="1">
<animation name="gunfire" canLoop="true" shape="none" pivotX="30" pivotY="25">
<framerect left="0" top="0" right="60" bottom="50" delayNextFrame="4"/>
<framerect left="60" top="0" right="120" bottom="50" delayNextFrame="4"/>
<framerect left="120" top="0" right="180" bottom="50" delayNextFrame="4"/>
<framerect left="180" top="0" right="240" bottom="50" delayNextFrame="4"/>
<framerect left="240" top="0" right="300" bottom="50" delayNextFrame="4"/>
<framerect left="300" top="0" right="360" bottom="50" delayNextFrame="4"/>
<framerect left="360" top="0" right="420" bottom="50" delayNextFrame="4"/>
<framerect left="420" top="0" right="480" bottom="50" delayNextFrame="4"/>
<framerect left="480" top="0" right="540" bottom="50" delayNextFrame="4"/>
<framerect left="540" top="0" right="600" bottom="50" delayNextFrame="226"/>
</animation>
<animation name="screw" canLoop="true" shape="none" pivotX="110" pivotY="12">
<framerect left="0" top="50" right="220" bottom="74" delayNextFrame="3"/>
<framerect left="220" top="50" right="440" bottom="74" delayNextFrame="3"/>
<framerect left="440" top="50" right="660" bottom="74" delayNextFrame="3"/>
</animation>
</animations>
