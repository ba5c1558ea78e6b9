<?xml version="1.0" encoding="UTF-8"?>
<animations image="hoist.png" scale="2">
<animation name="middle" canLoop="true" shape="none" pivotX="40" pivotY="90">
<framerect left="0" top="0" right="80" bottom="180" delayNextFrame="0"/>
</animation>
<animation name="left" canLoop="true" shape="none" pivotX="84" pivotY="180">
<framerect left="0" top="180" right="168" bottom="540" delayNextFrame="0"/>
</animation>
<animation name="right" canLoop="true" shape="none" pivotX="84" pivotY="180">
<framerect left="0" top="540" right="168" bottom="900" delayNextFrame="0"/>
</animation>
<animation name="single" canLoop="true" shape="none" pivotX="84" pivotY="180">
<framerect left="0" top="900" right="168" bottom="1260" delayNextFrame="0"/>
</animation>
<animation name="rail" canLoop="true" shape="none" pivotX="20" pivotY="48">
<framerect left="0" top="1260" right="40" bottom="1356" delayNextFrame="0"/>
</animation>
<animation name="gear" canLoop="true" shape="none" pivotX="72" pivotY="116">
<framerect left="0" top="1356" right="144" bottom="1588" delayNextFrame="0"/>
</animation>
<animation name="turning" canLoop="true" shape="none" pivotX="72" pivotY="116">
<framerect left="0" top="1588" right="144" bottom="1820" delayNextFrame="2"/>
<framerect left="144" top="1588" right="288" bottom="1820" delayNextFrame="2"/>
<framerect left="288" top="1588" right="432" bottom="1820" delayNextFrame="2"/>
</animation>
</animations>
