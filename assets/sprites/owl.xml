<?xml version="1.0" encoding="UTF-8"?>
<animations image="owl.png" scale="2" pivotX="268" pivotY="320">
  <animation name="fly" canLoop="true">
    <framerect left="0" top="0" right="536" bottom="388" delayNextFrame="5"/>
    <framerect left="536" top="0" right="1072" bottom="388" delayNextFrame="5"/>
    <framerect left="1072" top="0" right="1608" bottom="388" delayNextFrame="5"/>
    <framerect left="1608" top="0" right="2144" bottom="388" delayNextFrame="5"/>
    <framerect left="2144" top="0" right="2680" bottom="388" delayNextFrame="5"/>
    <framerect left="2680" top="0" right="3216" bottom="388" delayNextFrame="5"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="0" top="388" right="536" bottom="776" delayNextFrame="3"/>
    <framerect left="536" top="388" right="1072" bottom="776" delayNextFrame="3"/>
  </animation>
  <animation name="fire" canLoop="true">
    <framerect left="1072" top="388" right="1608" bottom="776" delayNextFrame="2"/>
    <framerect left="1608" top="388" right="2144" bottom="776" delayNextFrame="2"/>
    <framerect left="2144" top="388" right="2680" bottom="776" delayNextFrame="2"/>
    <framerect left="2680" top="388" right="3216" bottom="776" delayNextFrame="2"/>
    <framerect left="0" top="776" right="536" bottom="1164" delayNextFrame="2"/>
    <framerect left="536" top="776" right="1072" bottom="1164" delayNextFrame="2"/>
  </animation>
  <animation name="crouch" canLoop="true">
    <framerect left="1072" top="776" right="1608" bottom="1164" delayNextFrame="2"/>
    <framerect left="1608" top="776" right="2144" bottom="1164" delayNextFrame="2"/>
  </animation>
  <animation name="swoop" canLoop="true">
    <framerect left="2144" top="776" right="2680" bottom="1164" delayNextFrame="3"/>
    <framerect left="2680" top="776" right="3216" bottom="1164" delayNextFrame="3"/>
  </animation>
  <animation name="stagger" canLoop="true">
    <framerect left="0" top="1164" right="536" bottom="1552" delayNextFrame="6"/>
    <framerect left="536" top="1164" right="1072" bottom="1552" delayNextFrame="6"/>
    <framerect left="1072" top="1164" right="1608" bottom="1552" delayNextFrame="6"/>
    <framerect left="1608" top="1164" right="2144" bottom="1552" delayNextFrame="6"/>
  </animation>
  <animation name="defeat" canLoop="true">
    <framerect left="2144" top="1164" right="2680" bottom="1552" delayNextFrame="2"/>
    <framerect left="2680" top="1164" right="3216" bottom="1552" delayNextFrame="2"/>
    <framerect left="0" top="1552" right="536" bottom="1940" delayNextFrame="2"/>
    <framerect left="536" top="1552" right="1072" bottom="1940" delayNextFrame="2"/>
  </animation>
</animations>
