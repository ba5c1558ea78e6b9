<?xml version="1.0" encoding="UTF-8"?>
<animations image="bumble.png" scale="2" pivotX="84" pivotY="144">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="144" bottom="148" delayNextFrame="3"/>
    <framerect left="144" top="0" right="288" bottom="148" delayNextFrame="3"/>
    <framerect left="288" top="0" right="432" bottom="148" delayNextFrame="3"/>
    <framerect left="432" top="0" right="576" bottom="148" delayNextFrame="3"/>
    <framerect left="576" top="0" right="720" bottom="148" delayNextFrame="3"/>
    <framerect left="720" top="0" right="864" bottom="148" delayNextFrame="3"/>
    <framerect left="864" top="0" right="1008" bottom="148" delayNextFrame="3"/>
    <framerect left="1008" top="0" right="1152" bottom="148" delayNextFrame="3"/>
    <framerect left="0" top="148" right="144" bottom="296" delayNextFrame="3"/>
    <framerect left="144" top="148" right="288" bottom="296" delayNextFrame="3"/>
    <framerect left="288" top="148" right="432" bottom="296" delayNextFrame="3"/>
    <framerect left="432" top="148" right="576" bottom="296" delayNextFrame="3"/>
    <framerect left="576" top="148" right="720" bottom="296" delayNextFrame="3"/>
    <framerect left="720" top="148" right="864" bottom="296" delayNextFrame="3"/>
    <framerect left="864" top="148" right="1008" bottom="296" delayNextFrame="3"/>
    <framerect left="1008" top="148" right="1152" bottom="296" delayNextFrame="3"/>
  </animation>
  <animation name="talk" canLoop="true">
    <framerect left="0" top="296" right="144" bottom="444" delayNextFrame="3"/>
    <framerect left="144" top="296" right="288" bottom="444" delayNextFrame="3"/>
    <framerect left="288" top="296" right="432" bottom="444" delayNextFrame="3"/>
    <framerect left="432" top="296" right="576" bottom="444" delayNextFrame="3"/>
    <framerect left="576" top="296" right="720" bottom="444" delayNextFrame="3"/>
    <framerect left="720" top="296" right="864" bottom="444" delayNextFrame="3"/>
    <framerect left="864" top="296" right="1008" bottom="444" delayNextFrame="3"/>
    <framerect left="1008" top="296" right="1152" bottom="444" delayNextFrame="3"/>
    <framerect left="0" top="444" right="144" bottom="592" delayNextFrame="3"/>
    <framerect left="144" top="444" right="288" bottom="592" delayNextFrame="3"/>
    <framerect left="288" top="444" right="432" bottom="592" delayNextFrame="3"/>
    <framerect left="432" top="444" right="576" bottom="592" delayNextFrame="3"/>
    <framerect left="576" top="444" right="720" bottom="592" delayNextFrame="3"/>
    <framerect left="720" top="444" right="864" bottom="592" delayNextFrame="3"/>
    <framerect left="864" top="444" right="1008" bottom="592" delayNextFrame="3"/>
    <framerect left="1008" top="444" right="1152" bottom="592" delayNextFrame="3"/>
  </animation>
</animations>
