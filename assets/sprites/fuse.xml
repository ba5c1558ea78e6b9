<?xml version="1.0" encoding="UTF-8"?>
<animations image="fuse.png" scale="2">
<animation name="live" canLoop="true" pivotX="72" pivotY="488">
<framerect left="0" top="0" right="144" bottom="976" delayNextFrame="4"/>
<framerect left="144" top="0" right="288" bottom="976" delayNextFrame="4"/>
<framerect left="288" top="0" right="432" bottom="976" delayNextFrame="4"/>
<collisionrect left="44" top="8" right="100" bottom="968"/>
</animation>
</animations>
