<?xml version="1.0" encoding="UTF-8"?>
<animations image="keg.png" scale="2" pivotX="128" pivotY="368">
  <animation name="stand">
    <framerect left="0" top="0" right="256" bottom="440" delayNextFrame="0"/>
  </animation>
  <animation name="fuse" canLoop="true">
    <framerect left="256" top="0" right="512" bottom="440" delayNextFrame="3"/>
    <framerect left="512" top="0" right="768" bottom="440" delayNextFrame="3"/>
    <framerect left="768" top="0" right="1024" bottom="440" delayNextFrame="3"/>
    <framerect left="1024" top="0" right="1280" bottom="440" delayNextFrame="3"/>
  </animation>
  <animation name="fireball" shape="none">
    <framerect left="0" top="440" right="256" bottom="880" delayNextFrame="2"/>
    <framerect left="256" top="440" right="512" bottom="880" delayNextFrame="4"/>
    <framerect left="512" top="440" right="768" bottom="880" delayNextFrame="3"/>
    <framerect left="768" top="440" right="1024" bottom="880" delayNextFrame="3"/>
    <framerect left="1024" top="440" right="1280" bottom="880" delayNextFrame="5"/>
  </animation>
</animations>
