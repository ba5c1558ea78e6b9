<?xml version="1.0" encoding="UTF-8"?>
<animations image="gasbag.png" scale="2" pivotX="152" pivotY="244">
  <animation name="hang" canLoop="true">
    <framerect left="0" top="0" right="304" bottom="288" delayNextFrame="6"/>
    <framerect left="304" top="0" right="608" bottom="288" delayNextFrame="6"/>
    <framerect left="608" top="0" right="912" bottom="288" delayNextFrame="6"/>
    <framerect left="912" top="0" right="1216" bottom="288" delayNextFrame="6"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="0" top="288" right="304" bottom="576" delayNextFrame="2"/>
    <framerect left="304" top="288" right="608" bottom="576" delayNextFrame="2"/>
    <framerect left="608" top="288" right="912" bottom="576" delayNextFrame="2"/>
    <framerect left="912" top="288" right="1216" bottom="576" delayNextFrame="2"/>
  </animation>
  <animation name="fall" canLoop="true">
    <framerect left="0" top="576" right="304" bottom="864" delayNextFrame="3"/>
    <framerect left="304" top="576" right="608" bottom="864" delayNextFrame="3"/>
    <framerect left="608" top="576" right="912" bottom="864" delayNextFrame="3"/>
    <framerect left="912" top="576" right="1216" bottom="864" delayNextFrame="3"/>
  </animation>
  <animation name="burst">
    <framerect left="0" top="864" right="304" bottom="1152" delayNextFrame="3"/>
    <framerect left="304" top="864" right="608" bottom="1152" delayNextFrame="3"/>
    <framerect left="608" top="864" right="912" bottom="1152" delayNextFrame="3"/>
    <framerect left="912" top="864" right="1216" bottom="1152" delayNextFrame="3"/>
  </animation>
</animations>
