<?xml version="1.0" encoding="UTF-8"?>
<animations image="hud.png" scale="2" pivotX="20" pivotY="26">
  <animation name="cell_full" shape="none">
    <framerect left="0" top="0" right="40" bottom="52" delayNextFrame="0"/>
  </animation>
  <animation name="cell_empty" shape="none">
    <framerect left="40" top="0" right="80" bottom="52" delayNextFrame="0"/>
  </animation>
  <animation name="nut" shape="none" pivotX="24" pivotY="24">
    <framerect left="80" top="0" right="128" bottom="48" delayNextFrame="0"/>
  </animation>
  <animation name="clock" shape="none" pivotX="24" pivotY="24">
    <framerect left="128" top="0" right="176" bottom="48" delayNextFrame="0"/>
  </animation>
  <animation name="rotor" shape="none" pivotX="32" pivotY="20">
    <framerect left="176" top="0" right="240" bottom="40" delayNextFrame="0"/>
  </animation>
  <animation name="core_full" shape="none" pivotX="24" pivotY="24">
    <framerect left="240" top="0" right="288" bottom="48" delayNextFrame="0"/>
  </animation>
  <animation name="core_empty" shape="none" pivotX="24" pivotY="24">
    <framerect left="288" top="0" right="336" bottom="48" delayNextFrame="0"/>
  </animation>
  <animation name="skull" shape="none" pivotX="24" pivotY="24">
    <framerect left="336" top="0" right="384" bottom="48" delayNextFrame="0"/>
  </animation>
  <animation name="boss" shape="none" pivotX="28" pivotY="32">
    <framerect left="384" top="0" right="440" bottom="64" delayNextFrame="0"/>
  </animation>
  <animation name="medal" shape="none" pivotX="44" pivotY="52">
    <framerect left="440" top="0" right="528" bottom="104" delayNextFrame="0"/>
  </animation>
  <animation name="pointer" shape="none" pivotX="20" pivotY="20">
    <framerect left="528" top="0" right="568" bottom="40" delayNextFrame="0"/>
  </animation>
</animations>
