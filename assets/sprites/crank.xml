<?xml version="1.0" encoding="UTF-8"?>
<animations image="crank.png" scale="2" pivotX="74" pivotY="142">
  <animation name="off" canLoop="true">
    <framerect left="0" top="0" right="148" bottom="152" delayNextFrame="39"/>
    <framerect left="148" top="0" right="296" bottom="152" delayNextFrame="4"/>
    <framerect left="0" top="0" right="148" bottom="152" delayNextFrame="4"/>
    <framerect left="296" top="0" right="444" bottom="152" delayNextFrame="4"/>
  </animation>
  <animation name="on" canLoop="true">
    <framerect left="444" top="0" right="592" bottom="152" delayNextFrame="1"/>
    <framerect left="592" top="0" right="740" bottom="152" delayNextFrame="1"/>
    <framerect left="740" top="0" right="888" bottom="152" delayNextFrame="1"/>
    <framerect left="888" top="0" right="1036" bottom="152" delayNextFrame="1"/>
    <framerect left="1036" top="0" right="1184" bottom="152" delayNextFrame="1"/>
    <framerect left="0" top="152" right="148" bottom="304" delayNextFrame="1"/>
  </animation>
  <animation name="timed" canLoop="true">
    <framerect left="148" top="152" right="296" bottom="304" delayNextFrame="39"/>
    <framerect left="296" top="152" right="444" bottom="304" delayNextFrame="4"/>
    <framerect left="148" top="152" right="296" bottom="304" delayNextFrame="4"/>
    <framerect left="444" top="152" right="592" bottom="304" delayNextFrame="4"/>
  </animation>
  <animation name="ticking" canLoop="true">
    <framerect left="592" top="152" right="740" bottom="304" delayNextFrame="1"/>
    <framerect left="740" top="152" right="888" bottom="304" delayNextFrame="1"/>
    <framerect left="888" top="152" right="1036" bottom="304" delayNextFrame="1"/>
    <framerect left="1036" top="152" right="1184" bottom="304" delayNextFrame="1"/>
    <framerect left="0" top="304" right="148" bottom="456" delayNextFrame="1"/>
    <framerect left="148" top="304" right="296" bottom="456" delayNextFrame="1"/>
  </animation>
  <animation name="hurry" canLoop="true">
    <framerect left="296" top="304" right="444" bottom="456" delayNextFrame="3"/>
    <framerect left="444" top="304" right="592" bottom="456" delayNextFrame="3"/>
    <framerect left="592" top="304" right="740" bottom="456" delayNextFrame="3"/>
    <framerect left="740" top="304" right="888" bottom="456" delayNextFrame="3"/>
    <framerect left="888" top="304" right="1036" bottom="456" delayNextFrame="3"/>
    <framerect left="1036" top="304" right="1184" bottom="456" delayNextFrame="3"/>
  </animation>
</animations>
