<?xml version="1.0" encoding="UTF-8"?>
<animations image="spotter.png">
<animation name="idle" canLoop="true">
<framerect left="0" top="0" right="200" bottom="200" scale="2.0" delayNextFrame="23" pivotX="100" pivotY="180"/>
<framerect left="200" top="0" right="400" bottom="200" scale="2.0" delayNextFrame="23" pivotX="100" pivotY="180"/>
<collisionrect left="44" top="64" right="156" bottom="180"/>
</animation>
<animation name="warn" canLoop="true">
<framerect left="400" top="0" right="600" bottom="200" scale="2.0" delayNextFrame="5" pivotX="100" pivotY="180"/>
<framerect left="600" top="0" right="800" bottom="200" scale="2.0" delayNextFrame="5" pivotX="100" pivotY="180"/>
<collisionrect left="44" top="64" right="156" bottom="180"/>
</animation>
</animations>
