<?xml version="1.0" encoding="UTF-8"?>
<animations image="piercing.png" scale="2">
  <animation name="idle" canLoop="true" pivotX="44" pivotY="88">
    <framerect left="4" top="4" right="92" bottom="100" delayNextFrame="5"/>
    <framerect left="100" top="4" right="188" bottom="100" delayNextFrame="5"/>
    <framerect left="196" top="4" right="284" bottom="100" delayNextFrame="5"/>
    <framerect left="292" top="4" right="380" bottom="100" delayNextFrame="5"/>
    <framerect left="388" top="4" right="476" bottom="100" delayNextFrame="5"/>
    <framerect left="484" top="4" right="572" bottom="100" delayNextFrame="5"/>
    <framerect left="580" top="4" right="668" bottom="100" delayNextFrame="5"/>
    <framerect left="676" top="4" right="764" bottom="100" delayNextFrame="5"/>
    <collisionrect left="12" top="16" right="76" bottom="80"/>
  </animation>
</animations>
