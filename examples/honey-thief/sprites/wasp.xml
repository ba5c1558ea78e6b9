<?xml version="1.0" encoding="UTF-8"?>
<animations image="wasp.png" scale="2" pivotX="88" pivotY="108">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="168" bottom="144" delayNextFrame="2"/>
    <framerect left="168" top="0" right="336" bottom="144" delayNextFrame="2"/>
    <framerect left="336" top="0" right="504" bottom="144" delayNextFrame="2"/>
    <framerect left="504" top="0" right="672" bottom="144" delayNextFrame="2"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="0" top="144" right="168" bottom="288" delayNextFrame="1"/>
    <framerect left="168" top="144" right="336" bottom="288" delayNextFrame="1"/>
    <framerect left="336" top="144" right="504" bottom="288" delayNextFrame="1"/>
    <framerect left="504" top="144" right="672" bottom="288" delayNextFrame="1"/>
  </animation>
  <animation name="sting" canLoop="true">
    <framerect left="0" top="288" right="168" bottom="432" delayNextFrame="1"/>
    <framerect left="168" top="288" right="336" bottom="432" delayNextFrame="1"/>
    <framerect left="336" top="288" right="504" bottom="432" delayNextFrame="1"/>
    <framerect left="504" top="288" right="672" bottom="432" delayNextFrame="1"/>
  </animation>
  <animation name="dazed" canLoop="true">
    <framerect left="0" top="432" right="168" bottom="576" delayNextFrame="5"/>
    <framerect left="168" top="432" right="336" bottom="576" delayNextFrame="5"/>
    <framerect left="336" top="432" right="504" bottom="576" delayNextFrame="5"/>
    <framerect left="504" top="432" right="672" bottom="576" delayNextFrame="5"/>
  </animation>
</animations>
