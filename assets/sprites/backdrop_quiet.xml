<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_quiet.png" scale="1">
<animation name="twinkle" canLoop="true" shape="none" pivotX="10" pivotY="10">
<framerect left="0" top="0" right="20" bottom="20" delayNextFrame="6"/>
<framerect left="20" top="0" right="40" bottom="20" delayNextFrame="6"/>
<framerect left="40" top="0" right="60" bottom="20" delayNextFrame="6"/>
<framerect left="60" top="0" right="80" bottom="20" delayNextFrame="6"/>
<framerect left="80" top="0" right="100" bottom="20" delayNextFrame="6"/>
<framerect left="100" top="0" right="120" bottom="20" delayNextFrame="6"/>
<framerect left="120" top="0" right="140" bottom="20" delayNextFrame="6"/>
<framerect left="140" top="0" right="160" bottom="20" delayNextFrame="120"/>
</animation>
</animations>
