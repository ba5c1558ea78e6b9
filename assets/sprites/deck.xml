<?xml version="1.0" encoding="UTF-8"?>
<animations image="deck.png" scale="2">
  <animation name="middle" canLoop="true" shape="none" pivotX="40" pivotY="0">
    <framerect left="4" top="4" right="84" bottom="76" delayNextFrame="59"/>
  </animation>
  <animation name="left" canLoop="true" shape="none" pivotX="40" pivotY="0">
    <framerect left="92" top="4" right="172" bottom="76" delayNextFrame="1"/>
    <framerect left="180" top="4" right="260" bottom="76" delayNextFrame="1"/>
    <framerect left="268" top="4" right="348" bottom="76" delayNextFrame="1"/>
    <framerect left="180" top="4" right="260" bottom="76" delayNextFrame="1"/>
  </animation>
  <animation name="right" canLoop="true" shape="none" pivotX="40" pivotY="0">
    <framerect left="356" top="4" right="436" bottom="76" delayNextFrame="1"/>
    <framerect left="444" top="4" right="524" bottom="76" delayNextFrame="1"/>
    <framerect left="532" top="4" right="612" bottom="76" delayNextFrame="1"/>
    <framerect left="444" top="4" right="524" bottom="76" delayNextFrame="1"/>
  </animation>
  <animation name="single" canLoop="true" shape="none" pivotX="40" pivotY="0">
    <framerect left="620" top="4" right="700" bottom="76" delayNextFrame="1"/>
    <framerect left="708" top="4" right="788" bottom="76" delayNextFrame="1"/>
    <framerect left="796" top="4" right="876" bottom="76" delayNextFrame="1"/>
    <framerect left="708" top="4" right="788" bottom="76" delayNextFrame="1"/>
  </animation>
</animations>
