<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_thunderhead.png" scale="1">
<animation name="bolt" canLoop="true" shape="none" pivotX="60" pivotY="100">
<framerect left="0" top="0" right="120" bottom="200" delayNextFrame="7"/>
<framerect left="120" top="0" right="240" bottom="200" delayNextFrame="7"/>
<framerect left="240" top="0" right="360" bottom="200" delayNextFrame="7"/>
<framerect left="360" top="0" right="480" bottom="200" delayNextFrame="7"/>
<framerect left="480" top="0" right="600" bottom="200" delayNextFrame="7"/>
<framerect left="600" top="0" right="720" bottom="200" delayNextFrame="7"/>
<framerect left="720" top="0" right="840" bottom="200" delayNextFrame="7"/>
<framerect left="840" top="0" right="960" bottom="200" delayNextFrame="7"/>
<framerect left="960" top="0" right="1080" bottom="200" delayNextFrame="145"/>
</animation>
<animation name="corona" canLoop="true" shape="none" pivotX="25" pivotY="25">
<framerect left="0" top="200" right="50" bottom="250" delayNextFrame="7"/>
<framerect left="50" top="200" right="100" bottom="250" delayNextFrame="7"/>
<framerect left="100" top="200" right="150" bottom="250" delayNextFrame="7"/>
<framerect left="150" top="200" right="200" bottom="250" delayNextFrame="7"/>
</animation>
</animations>
