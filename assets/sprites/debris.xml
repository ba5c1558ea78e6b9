<?xml version="1.0" encoding="UTF-8"?>
<animations image="debris.png">
<animation name="idle" canLoop="true" scale="2" pivotX="128" pivotY="8">
<framerect left="0" top="240" right="256" bottom="340" delayNextFrame="3"/>
<collisionrect left="32" top="20" right="224" bottom="68"/>
</animation>
<animation name="hot" canLoop="true" shape="none" scale="2" pivotX="156" pivotY="4">
<framerect left="0" top="0" right="312" bottom="116" delayNextFrame="3"/>
<framerect left="0" top="120" right="312" bottom="236" delayNextFrame="3"/>
</animation>
</animations>
