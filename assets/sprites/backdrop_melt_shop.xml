<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_melt_shop.png" scale="1">
<animation name="pour" canLoop="true" shape="none" pivotX="35" pivotY="70">
<framerect left="0" top="0" right="70" bottom="140" delayNextFrame="4"/>
<framerect left="70" top="0" right="140" bottom="140" delayNextFrame="4"/>
<framerect left="140" top="0" right="210" bottom="140" delayNextFrame="4"/>
<framerect left="210" top="0" right="280" bottom="140" delayNextFrame="4"/>
<framerect left="280" top="0" right="350" bottom="140" delayNextFrame="4"/>
<framerect left="350" top="0" right="420" bottom="140" delayNextFrame="4"/>
</animation>
</animations>
