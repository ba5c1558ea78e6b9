<?xml version="1.0" encoding="UTF-8"?>
<animations image="rope.png" scale="2" pivotX="48" pivotY="94">
  <animation name="taut" shape="none">
    <framerect left="0" top="0" right="96" bottom="184" delayNextFrame="0"/>
  </animation>
  <animation name="cut" shape="none">
    <framerect left="96" top="0" right="192" bottom="184" delayNextFrame="0"/>
  </animation>
  <animation name="cord" shape="none">
    <framerect left="192" top="0" right="288" bottom="184" delayNextFrame="0"/>
  </animation>
  <animation name="pulley" shape="none">
    <framerect left="288" top="0" right="384" bottom="184" delayNextFrame="0"/>
  </animation>
</animations>
