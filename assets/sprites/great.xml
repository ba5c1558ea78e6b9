<?xml version="1.0" encoding="UTF-8"?>
<animations image="great.png" scale="2" pivotX="128" pivotY="100">
  <animation name="float" canLoop="true" shape="none">
    <framerect left="0" top="0" right="256" bottom="144" delayNextFrame="4"/>
    <framerect left="256" top="0" right="512" bottom="144" delayNextFrame="4"/>
    <framerect left="512" top="0" right="768" bottom="144" delayNextFrame="4"/>
    <framerect left="768" top="0" right="1024" bottom="144" delayNextFrame="4"/>
    <framerect left="0" top="144" right="256" bottom="288" delayNextFrame="4"/>
    <framerect left="256" top="144" right="512" bottom="288" delayNextFrame="4"/>
    <framerect left="512" top="144" right="768" bottom="288" delayNextFrame="4"/>
    <framerect left="768" top="144" right="1024" bottom="288" delayNextFrame="4"/>
  </animation>
  <animation name="worn" canLoop="true" shape="none">
    <framerect left="0" top="288" right="256" bottom="432" delayNextFrame="4"/>
    <framerect left="256" top="288" right="512" bottom="432" delayNextFrame="4"/>
    <framerect left="512" top="288" right="768" bottom="432" delayNextFrame="4"/>
    <framerect left="768" top="288" right="1024" bottom="432" delayNextFrame="4"/>
  </animation>
  <animation name="spin" canLoop="true" shape="none">
    <framerect left="0" top="432" right="256" bottom="576" delayNextFrame="1"/>
    <framerect left="256" top="432" right="512" bottom="576" delayNextFrame="1"/>
    <framerect left="512" top="432" right="768" bottom="576" delayNextFrame="1"/>
    <framerect left="768" top="432" right="1024" bottom="576" delayNextFrame="1"/>
  </animation>
</animations>
