<?xml version="1.0" encoding="UTF-8"?>
<animations image="magazine.png">
<animation name="idle" canLoop="true">
<framerect left="0" top="0" right="200" bottom="200" scale="2.0" delayNextFrame="23" pivotX="100" pivotY="180"/>
<collisionrect left="44" top="64" right="156" bottom="180"/>
</animation>
</animations>
