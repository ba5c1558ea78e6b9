<?xml version="1.0" encoding="UTF-8"?>
<animations image="lancer.png" scale="2" pivotX="96" pivotY="124">
  <animation name="fly" canLoop="true">
    <framerect left="0" top="0" right="216" bottom="110" delayNextFrame="4"/>
    <framerect left="216" top="0" right="432" bottom="110" delayNextFrame="4"/>
    <framerect left="432" top="0" right="648" bottom="110" delayNextFrame="4"/>
    <framerect left="648" top="0" right="864" bottom="110" delayNextFrame="4"/>
    <framerect left="864" top="0" right="1080" bottom="110" delayNextFrame="4"/>
    <framerect left="1080" top="0" right="1296" bottom="110" delayNextFrame="4"/>
    <collisionrect left="44" top="8" right="152" bottom="82"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="0" top="110" right="216" bottom="220" delayNextFrame="2"/>
    <framerect left="216" top="110" right="432" bottom="220" delayNextFrame="2"/>
    <collisionrect left="44" top="8" right="152" bottom="82"/>
  </animation>
  <animation name="charge" canLoop="true">
    <framerect left="432" top="110" right="648" bottom="220" delayNextFrame="2"/>
    <framerect left="648" top="110" right="864" bottom="220" delayNextFrame="2"/>
    <collisionrect left="44" top="8" right="152" bottom="82"/>
  </animation>
  <animation name="winded" canLoop="true">
    <framerect left="864" top="110" right="1080" bottom="220" delayNextFrame="7"/>
    <framerect left="1080" top="110" right="1296" bottom="220" delayNextFrame="7"/>
    <collisionrect left="44" top="8" right="152" bottom="82"/>
  </animation>
</animations>
