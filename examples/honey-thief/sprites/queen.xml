<?xml version="1.0" encoding="UTF-8"?>
<animations image="queen.png" scale="2" pivotX="148" pivotY="268">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="296" bottom="312" delayNextFrame="2"/>
    <framerect left="296" top="0" right="592" bottom="312" delayNextFrame="2"/>
    <framerect left="592" top="0" right="888" bottom="312" delayNextFrame="2"/>
    <framerect left="888" top="0" right="1184" bottom="312" delayNextFrame="2"/>
    <framerect left="1184" top="0" right="1480" bottom="312" delayNextFrame="2"/>
    <framerect left="1480" top="0" right="1776" bottom="312" delayNextFrame="2"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="0" top="312" right="296" bottom="624" delayNextFrame="1"/>
    <framerect left="296" top="312" right="592" bottom="624" delayNextFrame="1"/>
    <framerect left="592" top="312" right="888" bottom="624" delayNextFrame="1"/>
    <framerect left="888" top="312" right="1184" bottom="624" delayNextFrame="1"/>
    <framerect left="1184" top="312" right="1480" bottom="624" delayNextFrame="1"/>
    <framerect left="1480" top="312" right="1776" bottom="624" delayNextFrame="1"/>
  </animation>
  <animation name="charge" canLoop="true">
    <framerect left="0" top="624" right="296" bottom="936" delayNextFrame="1"/>
    <framerect left="296" top="624" right="592" bottom="936" delayNextFrame="1"/>
    <framerect left="592" top="624" right="888" bottom="936" delayNextFrame="1"/>
    <framerect left="888" top="624" right="1184" bottom="936" delayNextFrame="1"/>
    <framerect left="1184" top="624" right="1480" bottom="936" delayNextFrame="1"/>
    <framerect left="1480" top="624" right="1776" bottom="936" delayNextFrame="1"/>
  </animation>
  <animation name="stuck" canLoop="true">
    <framerect left="0" top="936" right="296" bottom="1248" delayNextFrame="5"/>
    <framerect left="296" top="936" right="592" bottom="1248" delayNextFrame="5"/>
    <framerect left="592" top="936" right="888" bottom="1248" delayNextFrame="5"/>
    <framerect left="888" top="936" right="1184" bottom="1248" delayNextFrame="5"/>
  </animation>
  <animation name="stagger" canLoop="true">
    <framerect left="1184" top="936" right="1480" bottom="1248" delayNextFrame="2"/>
    <framerect left="1480" top="936" right="1776" bottom="1248" delayNextFrame="2"/>
    <framerect left="0" top="1248" right="296" bottom="1560" delayNextFrame="2"/>
    <framerect left="296" top="1248" right="592" bottom="1560" delayNextFrame="2"/>
  </animation>
  <animation name="defeat" canLoop="true">
    <framerect left="592" top="1248" right="888" bottom="1560" delayNextFrame="2"/>
    <framerect left="888" top="1248" right="1184" bottom="1560" delayNextFrame="2"/>
    <framerect left="1184" top="1248" right="1480" bottom="1560" delayNextFrame="2"/>
    <framerect left="1480" top="1248" right="1776" bottom="1560" delayNextFrame="2"/>
  </animation>
</animations>
