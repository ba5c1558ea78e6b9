<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_thunderhead.png" scale="1">
<animation name="bolt" canLoop="true" shape="none" pivotX="85" pivotY="150">
<framerect left="0" top="0" right="170" bottom="300" delayNextFrame="7"/>
<framerect left="170" top="0" right="340" bottom="300" delayNextFrame="7"/>
<framerect left="340" top="0" right="510" bottom="300" delayNextFrame="7"/>
<framerect left="510" top="0" right="680" bottom="300" delayNextFrame="7"/>
<framerect left="680" top="0" right="850" bottom="300" delayNextFrame="7"/>
<framerect left="850" top="0" right="1020" bottom="300" delayNextFrame="7"/>
<framerect left="1020" top="0" right="1190" bottom="300" delayNextFrame="7"/>
<framerect left="1190" top="0" right="1360" bottom="300" delayNextFrame="7"/>
<framerect left="1360" top="0" right="1530" bottom="300" delayNextFrame="145"/>
</animation>
<animation name="corona" canLoop="true" shape="none" pivotX="25" pivotY="25">
<framerect left="0" top="300" right="50" bottom="350" delayNextFrame="7"/>
<framerect left="50" top="300" right="100" bottom="350" delayNextFrame="7"/>
<framerect left="100" top="300" right="150" bottom="350" delayNextFrame="7"/>
<framerect left="150" top="300" right="200" bottom="350" delayNextFrame="7"/>
</animation>
</animations>
