<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_tempest.png" scale="1">
<animation name="lightning" canLoop="true" shape="none" pivotX="45" pivotY="65">
<framerect left="0" top="0" right="90" bottom="130" delayNextFrame="8"/>
<framerect left="90" top="0" right="180" bottom="130" delayNextFrame="8"/>
<framerect left="180" top="0" right="270" bottom="130" delayNextFrame="8"/>
<framerect left="270" top="0" right="360" bottom="130" delayNextFrame="8"/>
<framerect left="360" top="0" right="450" bottom="130" delayNextFrame="8"/>
<framerect left="450" top="0" right="540" bottom="130" delayNextFrame="8"/>
<framerect left="540" top="0" right="630" bottom="130" delayNextFrame="8"/>
<framerect left="630" top="0" right="720" bottom="130" delayNextFrame="8"/>
<framerect left="720" top="0" right="810" bottom="130" delayNextFrame="8"/>
<framerect left="810" top="0" right="900" bottom="130" delayNextFrame="8"/>
<framerect left="900" top="0" right="990" bottom="130" delayNextFrame="8"/>
<framerect left="990" top="0" right="1080" bottom="130" delayNextFrame="8"/>
<framerect left="1080" top="0" right="1170" bottom="130" delayNextFrame="8"/>
<framerect left="1170" top="0" right="1260" bottom="130" delayNextFrame="8"/>
<framerect left="1260" top="0" right="1350" bottom="130" delayNextFrame="8"/>
<framerect left="1350" top="0" right="1440" bottom="130" delayNextFrame="8"/>
<framerect left="1440" top="0" right="1530" bottom="130" delayNextFrame="8"/>
<framerect left="1530" top="0" right="1620" bottom="130" delayNextFrame="8"/>
<framerect left="1620" top="0" right="1710" bottom="130" delayNextFrame="8"/>
<framerect left="1710" top="0" right="1800" bottom="130" delayNextFrame="8"/>
</animation>
<animation name="slow_lightning" canLoop="true" shape="none" pivotX="45" pivotY="65">
<framerect left="0" top="130" right="90" bottom="260" delayNextFrame="12"/>
<framerect left="90" top="130" right="180" bottom="260" delayNextFrame="12"/>
<framerect left="180" top="130" right="270" bottom="260" delayNextFrame="12"/>
<framerect left="270" top="130" right="360" bottom="260" delayNextFrame="12"/>
<framerect left="360" top="130" right="450" bottom="260" delayNextFrame="12"/>
<framerect left="450" top="130" right="540" bottom="260" delayNextFrame="12"/>
<framerect left="540" top="130" right="630" bottom="260" delayNextFrame="12"/>
<framerect left="630" top="130" right="720" bottom="260" delayNextFrame="12"/>
<framerect left="720" top="130" right="810" bottom="260" delayNextFrame="12"/>
<framerect left="810" top="130" right="900" bottom="260" delayNextFrame="12"/>
<framerect left="900" top="130" right="990" bottom="260" delayNextFrame="12"/>
<framerect left="990" top="130" right="1080" bottom="260" delayNextFrame="12"/>
<framerect left="1080" top="130" right="1170" bottom="260" delayNextFrame="12"/>
<framerect left="1170" top="130" right="1260" bottom="260" delayNextFrame="12"/>
<framerect left="1260" top="130" right="1350" bottom="260" delayNextFrame="12"/>
<framerect left="1350" top="130" right="1440" bottom="260" delayNextFrame="12"/>
<framerect left="1440" top="130" right="1530" bottom="260" delayNextFrame="12"/>
<framerect left="1530" top="130" right="1620" bottom="260" delayNextFrame="12"/>
<framerect left="1620" top="130" right="1710" bottom="260" delayNextFrame="12"/>
<framerect left="1710" top="130" right="1800" bottom="260" delayNextFrame="12"/>
</animation>
</animations>
