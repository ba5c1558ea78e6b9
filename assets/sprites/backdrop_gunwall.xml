<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_gunwall.png" scale="1">
<animation name="gunfire" canLoop="true" shape="none" pivotX="100" pivotY="85">
<framerect left="0" top="0" right="200" bottom="170" delayNextFrame="4"/>
<framerect left="200" top="0" right="400" bottom="170" delayNextFrame="4"/>
<framerect left="400" top="0" right="600" bottom="170" delayNextFrame="4"/>
<framerect left="600" top="0" right="800" bottom="170" delayNextFrame="4"/>
<framerect left="800" top="0" right="1000" bottom="170" delayNextFrame="4"/>
<framerect left="1000" top="0" right="1200" bottom="170" delayNextFrame="4"/>
<framerect left="1200" top="0" right="1400" bottom="170" delayNextFrame="4"/>
<framerect left="1400" top="0" right="1600" bottom="170" delayNextFrame="4"/>
<framerect left="1600" top="0" right="1800" bottom="170" delayNextFrame="4"/>
<framerect left="1800" top="0" right="2000" bottom="170" delayNextFrame="4"/>
<framerect left="2000" top="0" right="2200" bottom="170" delayNextFrame="4"/>
<framerect left="2200" top="0" right="2400" bottom="170" delayNextFrame="4"/>
<framerect left="2400" top="0" right="2600" bottom="170" delayNextFrame="4"/>
<framerect left="2600" top="0" right="2800" bottom="170" delayNextFrame="316"/>
</animation>
<animation name="screw" canLoop="true" shape="none" pivotX="20" pivotY="65">
<framerect left="0" top="170" right="40" bottom="300" delayNextFrame="2"/>
<framerect left="40" top="170" right="80" bottom="300" delayNextFrame="2"/>
<framerect left="80" top="170" right="120" bottom="300" delayNextFrame="2"/>
</animation>
</animations>
