<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_inferno.png" scale="1">
<animation name="great_fire" canLoop="true" shape="none" pivotX="85" pivotY="85">
<framerect left="0" top="0" right="170" bottom="170" delayNextFrame="6"/>
<framerect left="170" top="0" right="340" bottom="170" delayNextFrame="6"/>
<framerect left="340" top="0" right="510" bottom="170" delayNextFrame="6"/>
<framerect left="510" top="0" right="680" bottom="170" delayNextFrame="6"/>
<framerect left="680" top="0" right="850" bottom="170" delayNextFrame="6"/>
<framerect left="850" top="0" right="1020" bottom="170" delayNextFrame="6"/>
</animation>
<animation name="small_fire" canLoop="true" shape="none" pivotX="40" pivotY="45">
<framerect left="0" top="170" right="80" bottom="260" delayNextFrame="6"/>
<framerect left="80" top="170" right="160" bottom="260" delayNextFrame="6"/>
<framerect left="160" top="170" right="240" bottom="260" delayNextFrame="6"/>
<framerect left="240" top="170" right="320" bottom="260" delayNextFrame="6"/>
<framerect left="320" top="170" right="400" bottom="260" delayNextFrame="6"/>
<framerect left="400" top="170" right="480" bottom="260" delayNextFrame="6"/>
</animation>
</animations>
