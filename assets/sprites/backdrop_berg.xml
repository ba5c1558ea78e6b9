<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_berg.png" scale="1">
<animation name="twinkle" canLoop="true" shape="none" pivotX="12" pivotY="12">
<framerect left="0" top="0" right="24" bottom="24" delayNextFrame="6"/>
<framerect left="24" top="0" right="48" bottom="24" delayNextFrame="6"/>
<framerect left="48" top="0" right="72" bottom="24" delayNextFrame="6"/>
<framerect left="72" top="0" right="96" bottom="24" delayNextFrame="6"/>
<framerect left="96" top="0" right="120" bottom="24" delayNextFrame="6"/>
<framerect left="120" top="0" right="144" bottom="24" delayNextFrame="6"/>
<framerect left="144" top="0" right="168" bottom="24" delayNextFrame="6"/>
<framerect left="168" top="0" right="192" bottom="24" delayNextFrame="96"/>
</animation>
</animations>
