<?xml version="1.0" encoding="UTF-8"?>
<animations image="tunnel_mouth.png" scale="1">
<animation name="entrance" canLoop="true" shape="none" pivotX="320" pivotY="450">
<framerect left="0" top="0" right="640" bottom="900" delayNextFrame="0"/>
</animation>
<animation name="way_out" canLoop="true" shape="none" pivotX="320" pivotY="450">
<framerect left="0" top="900" right="640" bottom="1800" delayNextFrame="0"/>
</animation>
</animations>
