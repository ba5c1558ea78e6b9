<?xml version="1.0" encoding="UTF-8"?>
<animations image="welder.png" scale="2" pivotX="56" pivotY="120">
  <animation name="fly" canLoop="true">
    <framerect left="0" top="0" right="172" bottom="152" delayNextFrame="5"/>
    <framerect left="172" top="0" right="344" bottom="152" delayNextFrame="5"/>
    <framerect left="344" top="0" right="516" bottom="152" delayNextFrame="5"/>
    <framerect left="516" top="0" right="688" bottom="152" delayNextFrame="5"/>
    <framerect left="688" top="0" right="860" bottom="152" delayNextFrame="5"/>
    <framerect left="860" top="0" right="1032" bottom="152" delayNextFrame="5"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="1032" top="0" right="1204" bottom="152" delayNextFrame="2"/>
    <framerect left="0" top="152" right="172" bottom="304" delayNextFrame="2"/>
    <framerect left="172" top="152" right="344" bottom="304" delayNextFrame="2"/>
  </animation>
  <animation name="fire">
    <framerect left="344" top="152" right="516" bottom="304" delayNextFrame="2"/>
    <framerect left="516" top="152" right="688" bottom="304" delayNextFrame="4"/>
    <framerect left="688" top="152" right="860" bottom="304" delayNextFrame="7"/>
  </animation>
  <animation name="peek">
    <framerect left="860" top="152" right="1032" bottom="304" delayNextFrame="2"/>
    <framerect left="1032" top="152" right="1204" bottom="304" delayNextFrame="3"/>
    <framerect left="0" top="304" right="172" bottom="456" delayNextFrame="13"/>
    <framerect left="172" top="304" right="344" bottom="456" delayNextFrame="13"/>
    <framerect left="0" top="304" right="172" bottom="456" delayNextFrame="13"/>
    <framerect left="172" top="304" right="344" bottom="456" delayNextFrame="13"/>
    <framerect left="344" top="304" right="516" bottom="456" delayNextFrame="4"/>
    <framerect left="516" top="304" right="688" bottom="456" delayNextFrame="9"/>
    <framerect left="0" top="304" right="172" bottom="456" delayNextFrame="9"/>
    <framerect left="172" top="304" right="344" bottom="456" delayNextFrame="9"/>
  </animation>
  <animation name="nod">
    <framerect left="688" top="304" right="860" bottom="456" delayNextFrame="2"/>
    <framerect left="860" top="304" right="1032" bottom="456" delayNextFrame="2"/>
    <framerect left="1032" top="304" right="1204" bottom="456" delayNextFrame="2"/>
  </animation>
</animations>
