<?xml version="1.0" encoding="UTF-8"?>
<animations image="magazine.png">
<animation name="idle" canLoop="true">
<framerect left="0" top="0" right="200" bottom="200" scale="2.0" delayNextFrame="23" pivotX="100" pivotY="180"/>
<collisionrect left="44" top="64" right="156" bottom="180"/>
</animation>
<animation name="slung" canLoop="true">
<framerect left="200" top="0" right="448" bottom="248" scale="2.0" delayNextFrame="29" pivotX="124" pivotY="244"/>
<framerect left="448" top="0" right="696" bottom="248" scale="2.0" delayNextFrame="29" pivotX="124" pivotY="244"/>
<collisionrect left="68" top="128" right="180" bottom="244"/>
</animation>
</animations>
