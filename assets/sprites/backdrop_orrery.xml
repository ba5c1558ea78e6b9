<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_orrery.png" scale="1">
<animation name="wheel" canLoop="true" shape="none" pivotX="64" pivotY="64">
<framerect left="0" top="0" right="128" bottom="128" delayNextFrame="3"/>
<framerect left="128" top="0" right="256" bottom="128" delayNextFrame="3"/>
<framerect left="256" top="0" right="384" bottom="128" delayNextFrame="3"/>
<framerect left="384" top="0" right="512" bottom="128" delayNextFrame="3"/>
<framerect left="512" top="0" right="640" bottom="128" delayNextFrame="3"/>
<framerect left="640" top="0" right="768" bottom="128" delayNextFrame="3"/>
<framerect left="768" top="0" right="896" bottom="128" delayNextFrame="3"/>
<framerect left="896" top="0" right="1024" bottom="128" delayNextFrame="3"/>
<framerect left="1024" top="0" right="1152" bottom="128" delayNextFrame="3"/>
<framerect left="1152" top="0" right="1280" bottom="128" delayNextFrame="3"/>
<framerect left="1280" top="0" right="1408" bottom="128" delayNextFrame="3"/>
<framerect left="1408" top="0" right="1536" bottom="128" delayNextFrame="3"/>
</animation>
</animations>
