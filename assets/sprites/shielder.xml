<?xml version="1.0" encoding="UTF-8"?>
<animations image="shielder.png" scale="2">
  <animation name="walk" canLoop="true" pivotX="78" pivotY="120">
    <framerect left="0" top="0" right="124" bottom="122" delayNextFrame="4"/>
    <framerect left="124" top="0" right="248" bottom="122" delayNextFrame="4"/>
    <framerect left="248" top="0" right="372" bottom="122" delayNextFrame="4"/>
    <framerect left="372" top="0" right="496" bottom="122" delayNextFrame="4"/>
    <framerect left="496" top="0" right="620" bottom="122" delayNextFrame="4"/>
    <framerect left="620" top="0" right="744" bottom="122" delayNextFrame="4"/>
    <framerect left="744" top="0" right="868" bottom="122" delayNextFrame="4"/>
    <framerect left="0" top="122" right="124" bottom="244" delayNextFrame="4"/>
    <collisionrect left="42" top="16" right="118" bottom="120"/>
  </animation>
  <animation name="turn" pivotX="80" pivotY="126">
    <framerect left="124" top="122" right="282" bottom="250" delayNextFrame="3"/>
    <framerect left="282" top="122" right="440" bottom="250" delayNextFrame="3"/>
    <framerect left="440" top="122" right="598" bottom="250" delayNextFrame="3"/>
    <framerect left="598" top="122" right="756" bottom="250" delayNextFrame="3"/>
    <framerect left="0" top="250" right="158" bottom="378" delayNextFrame="3"/>
    <framerect left="158" top="250" right="316" bottom="378" delayNextFrame="3"/>
    <collisionrect left="44" top="22" right="120" bottom="126"/>
  </animation>
  <animation name="warn" canLoop="true" pivotX="80" pivotY="128">
    <framerect left="316" top="250" right="488" bottom="380" delayNextFrame="3"/>
    <framerect left="488" top="250" right="660" bottom="380" delayNextFrame="3"/>
    <framerect left="660" top="250" right="832" bottom="380" delayNextFrame="3"/>
    <framerect left="0" top="380" right="172" bottom="510" delayNextFrame="3"/>
    <collisionrect left="44" top="24" right="120" bottom="128"/>
  </animation>
  <animation name="block" next="walk" pivotX="82" pivotY="118">
    <framerect left="172" top="380" right="326" bottom="500" delayNextFrame="3"/>
    <framerect left="326" top="380" right="480" bottom="500" delayNextFrame="3"/>
    <collisionrect left="46" top="14" right="122" bottom="118"/>
  </animation>
  <animation name="bare_walk" optional="true" image="shielder_bare.png" canLoop="true" pivotX="78" pivotY="120">
    <framerect left="0" top="0" right="124" bottom="122" delayNextFrame="4"/>
    <framerect left="124" top="0" right="248" bottom="122" delayNextFrame="4"/>
    <framerect left="248" top="0" right="372" bottom="122" delayNextFrame="4"/>
    <framerect left="372" top="0" right="496" bottom="122" delayNextFrame="4"/>
    <framerect left="496" top="0" right="620" bottom="122" delayNextFrame="4"/>
    <framerect left="620" top="0" right="744" bottom="122" delayNextFrame="4"/>
    <framerect left="744" top="0" right="868" bottom="122" delayNextFrame="4"/>
    <framerect left="0" top="122" right="124" bottom="244" delayNextFrame="4"/>
    <collisionrect left="42" top="16" right="118" bottom="120"/>
  </animation>
  <animation name="bare_turn" optional="true" image="shielder_bare.png" pivotX="80" pivotY="126">
    <framerect left="124" top="122" right="282" bottom="250" delayNextFrame="3"/>
    <framerect left="282" top="122" right="440" bottom="250" delayNextFrame="3"/>
    <framerect left="440" top="122" right="598" bottom="250" delayNextFrame="3"/>
    <framerect left="598" top="122" right="756" bottom="250" delayNextFrame="3"/>
    <framerect left="0" top="250" right="158" bottom="378" delayNextFrame="3"/>
    <framerect left="158" top="250" right="316" bottom="378" delayNextFrame="3"/>
    <collisionrect left="44" top="22" right="120" bottom="126"/>
  </animation>
  <animation name="bare_warn" optional="true" image="shielder_bare.png" canLoop="true" pivotX="80" pivotY="128">
    <framerect left="316" top="250" right="488" bottom="380" delayNextFrame="3"/>
    <framerect left="488" top="250" right="660" bottom="380" delayNextFrame="3"/>
    <framerect left="660" top="250" right="832" bottom="380" delayNextFrame="3"/>
    <framerect left="0" top="380" right="172" bottom="510" delayNextFrame="3"/>
    <collisionrect left="44" top="24" right="120" bottom="128"/>
  </animation>
</animations>
