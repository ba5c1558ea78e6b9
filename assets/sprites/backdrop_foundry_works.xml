<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_foundry_works.png" scale="1">
  <animation name="gear" canLoop="true" shape="none" pivotX="50" pivotY="50">
    <framerect left="0" top="0" right="100" bottom="100" delayNextFrame="3"/>
    <framerect left="100" top="0" right="200" bottom="100" delayNextFrame="3"/>
    <framerect left="200" top="0" right="300" bottom="100" delayNextFrame="3"/>
    <framerect left="300" top="0" right="400" bottom="100" delayNextFrame="3"/>
    <framerect left="400" top="0" right="500" bottom="100" delayNextFrame="3"/>
    <framerect left="500" top="0" right="600" bottom="100" delayNextFrame="3"/>
    <framerect left="600" top="0" right="700" bottom="100" delayNextFrame="3"/>
    <framerect left="700" top="0" right="800" bottom="100" delayNextFrame="3"/>
    <framerect left="800" top="0" right="900" bottom="100" delayNextFrame="3"/>
    <framerect left="900" top="0" right="1000" bottom="100" delayNextFrame="3"/>
  </animation>
  <animation name="gear_back" canLoop="true" shape="none" pivotX="50" pivotY="50">
    <framerect left="0" top="0" right="100" bottom="100" delayNextFrame="3"/>
    <framerect left="900" top="0" right="1000" bottom="100" delayNextFrame="3"/>
    <framerect left="800" top="0" right="900" bottom="100" delayNextFrame="3"/>
    <framerect left="700" top="0" right="800" bottom="100" delayNextFrame="3"/>
    <framerect left="600" top="0" right="700" bottom="100" delayNextFrame="3"/>
    <framerect left="500" top="0" right="600" bottom="100" delayNextFrame="3"/>
    <framerect left="400" top="0" right="500" bottom="100" delayNextFrame="3"/>
    <framerect left="300" top="0" right="400" bottom="100" delayNextFrame="3"/>
    <framerect left="200" top="0" right="300" bottom="100" delayNextFrame="3"/>
    <framerect left="100" top="0" right="200" bottom="100" delayNextFrame="3"/>
  </animation>
  <animation name="piston" canLoop="true" shape="none" pivotX="14" pivotY="52">
    <framerect left="0" top="100" right="28" bottom="152" delayNextFrame="4"/>
    <framerect left="28" top="100" right="56" bottom="152" delayNextFrame="4"/>
    <framerect left="56" top="100" right="84" bottom="152" delayNextFrame="4"/>
    <framerect left="84" top="100" right="112" bottom="152" delayNextFrame="4"/>
    <framerect left="112" top="100" right="140" bottom="152" delayNextFrame="4"/>
    <framerect left="140" top="100" right="168" bottom="152" delayNextFrame="4"/>
    <framerect left="168" top="100" right="196" bottom="152" delayNextFrame="4"/>
    <framerect left="196" top="100" right="224" bottom="152" delayNextFrame="4"/>
    <framerect left="224" top="100" right="252" bottom="152" delayNextFrame="4"/>
    <framerect left="252" top="100" right="280" bottom="152" delayNextFrame="4"/>
    <framerect left="280" top="100" right="308" bottom="152" delayNextFrame="4"/>
    <framerect left="308" top="100" right="336" bottom="152" delayNextFrame="4"/>
  </animation>
  <animation name="piston_late" canLoop="true" shape="none" pivotX="14" pivotY="52">
    <framerect left="168" top="100" right="196" bottom="152" delayNextFrame="4"/>
    <framerect left="196" top="100" right="224" bottom="152" delayNextFrame="4"/>
    <framerect left="224" top="100" right="252" bottom="152" delayNextFrame="4"/>
    <framerect left="252" top="100" right="280" bottom="152" delayNextFrame="4"/>
    <framerect left="280" top="100" right="308" bottom="152" delayNextFrame="4"/>
    <framerect left="308" top="100" right="336" bottom="152" delayNextFrame="4"/>
    <framerect left="0" top="100" right="28" bottom="152" delayNextFrame="4"/>
    <framerect left="28" top="100" right="56" bottom="152" delayNextFrame="4"/>
    <framerect left="56" top="100" right="84" bottom="152" delayNextFrame="4"/>
    <framerect left="84" top="100" right="112" bottom="152" delayNextFrame="4"/>
    <framerect left="112" top="100" right="140" bottom="152" delayNextFrame="4"/>
    <framerect left="140" top="100" right="168" bottom="152" delayNextFrame="4"/>
  </animation>
</animations>
