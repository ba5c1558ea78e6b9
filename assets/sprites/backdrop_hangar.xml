<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_hangar.png" scale="1">
<animation name="idling_rotor" canLoop="true" shape="none" pivotX="95" pivotY="10">
<framerect left="0" top="0" right="190" bottom="20" delayNextFrame="6"/>
<framerect left="190" top="0" right="380" bottom="20" delayNextFrame="6"/>
<framerect left="380" top="0" right="570" bottom="20" delayNextFrame="6"/>
<framerect left="570" top="0" right="760" bottom="20" delayNextFrame="6"/>
<framerect left="760" top="0" right="950" bottom="20" delayNextFrame="6"/>
<framerect left="950" top="0" right="1140" bottom="20" delayNextFrame="6"/>
<framerect left="1140" top="0" right="1330" bottom="20" delayNextFrame="6"/>
<framerect left="1330" top="0" right="1520" bottom="20" delayNextFrame="6"/>
</animation>
</animations>
