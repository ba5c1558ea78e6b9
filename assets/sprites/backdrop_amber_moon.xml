<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_amber_moon.png" scale="1">
<animation name="near_sails" canLoop="true" shape="none" pivotX="77" pivotY="77">
<framerect left="0" top="0" right="154" bottom="154" delayNextFrame="3"/>
<framerect left="154" top="0" right="308" bottom="154" delayNextFrame="3"/>
<framerect left="308" top="0" right="462" bottom="154" delayNextFrame="3"/>
<framerect left="462" top="0" right="616" bottom="154" delayNextFrame="3"/>
<framerect left="616" top="0" right="770" bottom="154" delayNextFrame="3"/>
<framerect left="770" top="0" right="924" bottom="154" delayNextFrame="3"/>
<framerect left="924" top="0" right="1078" bottom="154" delayNextFrame="3"/>
<framerect left="1078" top="0" right="1232" bottom="154" delayNextFrame="3"/>
<framerect left="1232" top="0" right="1386" bottom="154" delayNextFrame="3"/>
<framerect left="1386" top="0" right="1540" bottom="154" delayNextFrame="3"/>
<framerect left="1540" top="0" right="1694" bottom="154" delayNextFrame="3"/>
<framerect left="1694" top="0" right="1848" bottom="154" delayNextFrame="3"/>
</animation>
<animation name="far_sails" canLoop="true" shape="none" pivotX="34" pivotY="34">
<framerect left="0" top="154" right="68" bottom="222" delayNextFrame="5"/>
<framerect left="68" top="154" right="136" bottom="222" delayNextFrame="5"/>
<framerect left="136" top="154" right="204" bottom="222" delayNextFrame="5"/>
<framerect left="204" top="154" right="272" bottom="222" delayNextFrame="5"/>
<framerect left="272" top="154" right="340" bottom="222" delayNextFrame="5"/>
<framerect left="340" top="154" right="408" bottom="222" delayNextFrame="5"/>
<framerect left="408" top="154" right="476" bottom="222" delayNextFrame="5"/>
<framerect left="476" top="154" right="544" bottom="222" delayNextFrame="5"/>
<framerect left="544" top="154" right="612" bottom="222" delayNextFrame="5"/>
<framerect left="612" top="154" right="680" bottom="222" delayNextFrame="5"/>
<framerect left="680" top="154" right="748" bottom="222" delayNextFrame="5"/>
<framerect left="748" top="154" right="816" bottom="222" delayNextFrame="5"/>
</animation>
</animations>
