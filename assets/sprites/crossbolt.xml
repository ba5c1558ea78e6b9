<?xml version="1.0" encoding="UTF-8"?>
<animations image="crossbolt.png" scale="1">
<animation name="rest" canLoop="true" shape="none" pivotX="178" pivotY="32">
<framerect left="0" top="0" right="356" bottom="64" delayNextFrame="0"/>
</animation>
<animation name="warn" canLoop="true" shape="none" pivotX="178" pivotY="32">
<framerect left="0" top="64" right="356" bottom="128" delayNextFrame="4"/>
<framerect left="356" top="64" right="712" bottom="128" delayNextFrame="4"/>
<framerect left="712" top="64" right="1068" bottom="128" delayNextFrame="4"/>
</animation>
<animation name="strike" canLoop="true" pivotX="178" pivotY="32">
<framerect left="0" top="128" right="356" bottom="192" delayNextFrame="3"/>
<framerect left="356" top="128" right="712" bottom="192" delayNextFrame="3"/>
<framerect left="712" top="128" right="1068" bottom="192" delayNextFrame="3"/>
<collisionrect left="18" top="24" right="338" bottom="40"/>
</animation>
</animations>
