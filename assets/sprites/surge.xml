<?xml version="1.0" encoding="UTF-8"?>
<animations image="surge.png" scale="1">
<animation name="tall" canLoop="true" pivotX="270" pivotY="260">
<framerect left="0" top="0" right="540" bottom="520" delayNextFrame="3"/>
<framerect left="540" top="0" right="1080" bottom="520" delayNextFrame="3"/>
<framerect left="1080" top="0" right="1620" bottom="520" delayNextFrame="3"/>
<collisionrect left="242" top="20" right="298" bottom="500"/>
</animation>
<animation name="low" canLoop="true" pivotX="270" pivotY="120">
<framerect left="0" top="520" right="540" bottom="760" delayNextFrame="3"/>
<framerect left="540" top="520" right="1080" bottom="760" delayNextFrame="3"/>
<framerect left="1080" top="520" right="1620" bottom="760" delayNextFrame="3"/>
<collisionrect left="248" top="20" right="292" bottom="220"/>
</animation>
</animations>
