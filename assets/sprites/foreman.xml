<?xml version="1.0" encoding="UTF-8"?>
<animations image="foreman.png" scale="2" pivotX="176" pivotY="300">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="396" bottom="332" delayNextFrame="14"/>
    <framerect left="396" top="0" right="792" bottom="332" delayNextFrame="14"/>
    <framerect left="0" top="0" right="396" bottom="332" delayNextFrame="14"/>
    <framerect left="396" top="0" right="792" bottom="332" delayNextFrame="14"/>
    <framerect left="0" top="0" right="396" bottom="332" delayNextFrame="21"/>
    <framerect left="792" top="0" right="1188" bottom="332" delayNextFrame="7"/>
  </animation>
  <animation name="rise" canLoop="true">
    <framerect left="1188" top="0" right="1584" bottom="332" delayNextFrame="2"/>
    <framerect left="1584" top="0" right="1980" bottom="332" delayNextFrame="2"/>
  </animation>
  <animation name="watch" canLoop="true">
    <framerect left="1980" top="0" right="2376" bottom="332" delayNextFrame="11"/>
    <framerect left="0" top="332" right="396" bottom="664" delayNextFrame="11"/>
  </animation>
  <animation name="whistle" canLoop="true">
    <framerect left="396" top="332" right="792" bottom="664" delayNextFrame="3"/>
    <framerect left="792" top="332" right="1188" bottom="664" delayNextFrame="3"/>
  </animation>
  <animation name="charge" canLoop="true">
    <framerect left="1188" top="332" right="1584" bottom="664" delayNextFrame="3"/>
    <framerect left="1584" top="332" right="1980" bottom="664" delayNextFrame="3"/>
  </animation>
  <animation name="heft" canLoop="true">
    <framerect left="1980" top="332" right="2376" bottom="664" delayNextFrame="3"/>
    <framerect left="0" top="664" right="396" bottom="996" delayNextFrame="3"/>
  </animation>
  <animation name="pour" canLoop="true">
    <framerect left="396" top="664" right="792" bottom="996" delayNextFrame="4"/>
    <framerect left="792" top="664" right="1188" bottom="996" delayNextFrame="4"/>
  </animation>
  <animation name="alarm" canLoop="true">
    <framerect left="1188" top="664" right="1584" bottom="996" delayNextFrame="2"/>
    <framerect left="1584" top="664" right="1980" bottom="996" delayNextFrame="2"/>
  </animation>
  <animation name="gulp">
    <framerect left="1980" top="664" right="2376" bottom="996" delayNextFrame="0"/>
  </animation>
  <animation name="down" canLoop="true">
    <framerect left="0" top="996" right="396" bottom="1328" delayNextFrame="5"/>
    <framerect left="396" top="996" right="792" bottom="1328" delayNextFrame="5"/>
    <framerect left="792" top="996" right="1188" bottom="1328" delayNextFrame="5"/>
  </animation>
  <animation name="stagger" canLoop="true">
    <framerect left="1188" top="996" right="1584" bottom="1328" delayNextFrame="2"/>
    <framerect left="1584" top="996" right="1980" bottom="1328" delayNextFrame="2"/>
    <framerect left="1980" top="996" right="2376" bottom="1328" delayNextFrame="2"/>
  </animation>
</animations>
