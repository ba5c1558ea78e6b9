<?xml version="1.0" encoding="UTF-8"?>
<animations image="spread.png" scale="2" pivotX="48" pivotY="88">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="96" bottom="96" delayNextFrame="5"/>
    <framerect left="96" top="0" right="192" bottom="96" delayNextFrame="5"/>
    <framerect left="192" top="0" right="288" bottom="96" delayNextFrame="5"/>
    <framerect left="288" top="0" right="384" bottom="96" delayNextFrame="5"/>
    <framerect left="384" top="0" right="480" bottom="96" delayNextFrame="5"/>
    <framerect left="480" top="0" right="576" bottom="96" delayNextFrame="5"/>
    <framerect left="576" top="0" right="672" bottom="96" delayNextFrame="5"/>
    <framerect left="672" top="0" right="768" bottom="96" delayNextFrame="5"/>
    <collisionrect left="16" top="16" right="80" bottom="80"/>
  </animation>
</animations>
