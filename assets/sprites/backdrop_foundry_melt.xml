<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_foundry_melt.png" scale="1">
  <animation name="pour" canLoop="true" shape="none" pivotX="14" pivotY="0">
    <framerect left="0" top="0" right="28" bottom="116" delayNextFrame="3"/>
    <framerect left="28" top="0" right="56" bottom="116" delayNextFrame="3"/>
    <framerect left="56" top="0" right="84" bottom="116" delayNextFrame="3"/>
    <framerect left="84" top="0" right="112" bottom="116" delayNextFrame="3"/>
    <framerect left="112" top="0" right="140" bottom="116" delayNextFrame="3"/>
    <framerect left="140" top="0" right="168" bottom="116" delayNextFrame="3"/>
    <framerect left="168" top="0" right="196" bottom="116" delayNextFrame="3"/>
    <framerect left="196" top="0" right="224" bottom="116" delayNextFrame="3"/>
  </animation>
  <animation name="gear" canLoop="true" shape="none" pivotX="44" pivotY="44">
    <framerect left="0" top="116" right="88" bottom="204" delayNextFrame="3"/>
    <framerect left="88" top="116" right="176" bottom="204" delayNextFrame="3"/>
    <framerect left="176" top="116" right="264" bottom="204" delayNextFrame="3"/>
    <framerect left="264" top="116" right="352" bottom="204" delayNextFrame="3"/>
    <framerect left="352" top="116" right="440" bottom="204" delayNextFrame="3"/>
    <framerect left="440" top="116" right="528" bottom="204" delayNextFrame="3"/>
    <framerect left="528" top="116" right="616" bottom="204" delayNextFrame="3"/>
    <framerect left="616" top="116" right="704" bottom="204" delayNextFrame="3"/>
    <framerect left="704" top="116" right="792" bottom="204" delayNextFrame="3"/>
    <framerect left="792" top="116" right="880" bottom="204" delayNextFrame="3"/>
  </animation>
  <animation name="gear_back" canLoop="true" shape="none" pivotX="44" pivotY="44">
    <framerect left="0" top="116" right="88" bottom="204" delayNextFrame="3"/>
    <framerect left="792" top="116" right="880" bottom="204" delayNextFrame="3"/>
    <framerect left="704" top="116" right="792" bottom="204" delayNextFrame="3"/>
    <framerect left="616" top="116" right="704" bottom="204" delayNextFrame="3"/>
    <framerect left="528" top="116" right="616" bottom="204" delayNextFrame="3"/>
    <framerect left="440" top="116" right="528" bottom="204" delayNextFrame="3"/>
    <framerect left="352" top="116" right="440" bottom="204" delayNextFrame="3"/>
    <framerect left="264" top="116" right="352" bottom="204" delayNextFrame="3"/>
    <framerect left="176" top="116" right="264" bottom="204" delayNextFrame="3"/>
    <framerect left="88" top="116" right="176" bottom="204" delayNextFrame="3"/>
  </animation>
</animations>
