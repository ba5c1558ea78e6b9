<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_gunwall.png" scale="1">
<animation name="gunfire" canLoop="true" shape="none" pivotX="130" pivotY="95">
<framerect left="0" top="0" right="260" bottom="190" delayNextFrame="4"/>
<framerect left="260" top="0" right="520" bottom="190" delayNextFrame="4"/>
<framerect left="520" top="0" right="780" bottom="190" delayNextFrame="4"/>
<framerect left="780" top="0" right="1040" bottom="190" delayNextFrame="4"/>
<framerect left="1040" top="0" right="1300" bottom="190" delayNextFrame="4"/>
<framerect left="1300" top="0" right="1560" bottom="190" delayNextFrame="4"/>
<framerect left="1560" top="0" right="1820" bottom="190" delayNextFrame="4"/>
<framerect left="1820" top="0" right="2080" bottom="190" delayNextFrame="4"/>
<framerect left="2080" top="0" right="2340" bottom="190" delayNextFrame="4"/>
<framerect left="2340" top="0" right="2600" bottom="190" delayNextFrame="4"/>
<framerect left="2600" top="0" right="2860" bottom="190" delayNextFrame="4"/>
<framerect left="2860" top="0" right="3120" bottom="190" delayNextFrame="4"/>
<framerect left="3120" top="0" right="3380" bottom="190" delayNextFrame="4"/>
<framerect left="3380" top="0" right="3640" bottom="190" delayNextFrame="4"/>
<framerect left="3640" top="0" right="3900" bottom="190" delayNextFrame="4"/>
<framerect left="3900" top="0" right="4160" bottom="190" delayNextFrame="226"/>
</animation>
<animation name="screw" canLoop="true" shape="none" pivotX="20" pivotY="65">
<framerect left="0" top="190" right="40" bottom="320" delayNextFrame="2"/>
<framerect left="40" top="190" right="80" bottom="320" delayNextFrame="2"/>
<framerect left="80" top="190" right="120" bottom="320" delayNextFrame="2"/>
</animation>
</animations>
