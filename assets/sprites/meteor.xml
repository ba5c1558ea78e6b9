<?xml version="1.0" encoding="UTF-8"?>
<animations image="meteor.png" scale="2">
<animation name="fall" canLoop="true" pivotX="80" pivotY="160">
<framerect left="0" top="0" right="160" bottom="320" delayNextFrame="3"/>
<framerect left="160" top="0" right="320" bottom="320" delayNextFrame="3"/>
<framerect left="320" top="0" right="480" bottom="320" delayNextFrame="3"/>
<framerect left="480" top="0" right="640" bottom="320" delayNextFrame="3"/>
<collisionrect left="56" top="136" right="104" bottom="184"/>
</animation>
</animations>
