<?xml version="1.0" encoding="UTF-8"?>
<animations image="sprayer.png" scale="2">
<animation name="rest" canLoop="true" shape="none" pivotX="364" pivotY="72">
<framerect left="0" top="0" right="728" bottom="144" delayNextFrame="0"/>
</animation>
<animation name="warn" canLoop="true" shape="none" pivotX="364" pivotY="72">
<framerect left="0" top="144" right="728" bottom="288" delayNextFrame="4"/>
<framerect left="728" top="144" right="1456" bottom="288" delayNextFrame="4"/>
</animation>
<animation name="spray" canLoop="true" pivotX="364" pivotY="72">
<framerect left="0" top="288" right="728" bottom="432" delayNextFrame="3"/>
<framerect left="728" top="288" right="1456" bottom="432" delayNextFrame="3"/>
<collisionrect left="104" top="42" right="624" bottom="102"/>
</animation>
</animations>
