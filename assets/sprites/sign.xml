<?xml version="1.0" encoding="UTF-8"?>
<animations image="sign.png" scale="2">
  <animation name="idle" canLoop="true" pivotX="40" pivotY="92">
    <framerect left="0" top="0" right="80" bottom="96" delayNextFrame="59"/>
    <collisionrect left="-180" top="-228" right="260" bottom="132"/>
  </animation>
</animations>
