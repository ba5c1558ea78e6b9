<?xml version="1.0" encoding="UTF-8"?>
<animations image="wreckage.png" scale="2" mask="wreckage.png">
<animation name="spar" canLoop="true" pivotX="176" pivotY="176">
<framerect left="0" top="0" right="352" bottom="352" delayNextFrame="3"/>
<framerect left="352" top="0" right="704" bottom="352" delayNextFrame="3"/>
<framerect left="704" top="0" right="1056" bottom="352" delayNextFrame="3"/>
<framerect left="1056" top="0" right="1408" bottom="352" delayNextFrame="3"/>
<framerect left="1408" top="0" right="1760" bottom="352" delayNextFrame="3"/>
<framerect left="1760" top="0" right="2112" bottom="352" delayNextFrame="3"/>
<framerect left="2112" top="0" right="2464" bottom="352" delayNextFrame="3"/>
<framerect left="2464" top="0" right="2816" bottom="352" delayNextFrame="3"/>
<framerect left="2816" top="0" right="3168" bottom="352" delayNextFrame="3"/>
<framerect left="3168" top="0" right="3520" bottom="352" delayNextFrame="3"/>
<framerect left="3520" top="0" right="3872" bottom="352" delayNextFrame="3"/>
<framerect left="3872" top="0" right="4224" bottom="352" delayNextFrame="3"/>
<framerect left="4224" top="0" right="4576" bottom="352" delayNextFrame="3"/>
<framerect left="4576" top="0" right="4928" bottom="352" delayNextFrame="3"/>
<framerect left="4928" top="0" right="5280" bottom="352" delayNextFrame="3"/>
<framerect left="5280" top="0" right="5632" bottom="352" delayNextFrame="3"/>
<framerect left="5632" top="0" right="5984" bottom="352" delayNextFrame="3"/>
<framerect left="5984" top="0" right="6336" bottom="352" delayNextFrame="3"/>
<framerect left="6336" top="0" right="6688" bottom="352" delayNextFrame="3"/>
<framerect left="6688" top="0" right="7040" bottom="352" delayNextFrame="3"/>
</animation>
<animation name="barrel" canLoop="true" pivotX="96" pivotY="96">
<framerect left="0" top="352" right="192" bottom="544" delayNextFrame="3"/>
<framerect left="192" top="352" right="384" bottom="544" delayNextFrame="3"/>
<framerect left="384" top="352" right="576" bottom="544" delayNextFrame="3"/>
<framerect left="576" top="352" right="768" bottom="544" delayNextFrame="3"/>
<framerect left="768" top="352" right="960" bottom="544" delayNextFrame="3"/>
<framerect left="960" top="352" right="1152" bottom="544" delayNextFrame="3"/>
<framerect left="1152" top="352" right="1344" bottom="544" delayNextFrame="3"/>
<framerect left="1344" top="352" right="1536" bottom="544" delayNextFrame="3"/>
<framerect left="1536" top="352" right="1728" bottom="544" delayNextFrame="3"/>
<framerect left="1728" top="352" right="1920" bottom="544" delayNextFrame="3"/>
</animation>
</animations>
