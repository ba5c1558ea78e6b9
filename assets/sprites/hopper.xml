<?xml version="1.0" encoding="UTF-8"?>
<animations image="hopper.png" scale="2">
  <animation name="idle" canLoop="true" pivotX="38" pivotY="84">
    <framerect left="0" top="0" right="80" bottom="88" delayNextFrame="5"/>
    <framerect left="80" top="0" right="160" bottom="88" delayNextFrame="5"/>
    <framerect left="160" top="0" right="240" bottom="88" delayNextFrame="5"/>
    <framerect left="240" top="0" right="320" bottom="88" delayNextFrame="5"/>
    <framerect left="320" top="0" right="400" bottom="88" delayNextFrame="5"/>
    <framerect left="400" top="0" right="480" bottom="88" delayNextFrame="5"/>
    <collisionrect left="6" top="16" right="70" bottom="84"/>
  </animation>
  <animation name="warn" canLoop="true" pivotX="60" pivotY="76">
    <framerect left="480" top="0" right="600" bottom="98" delayNextFrame="2"/>
    <framerect left="600" top="0" right="720" bottom="98" delayNextFrame="2"/>
    <framerect left="720" top="0" right="840" bottom="98" delayNextFrame="2"/>
    <framerect left="600" top="0" right="720" bottom="98" delayNextFrame="2"/>
    <collisionrect left="28" top="8" right="92" bottom="76"/>
  </animation>
  <animation name="leap" pivotX="44" pivotY="92">
    <framerect left="0" top="98" right="88" bottom="216" delayNextFrame="2"/>
    <framerect left="88" top="98" right="176" bottom="216" delayNextFrame="7"/>
    <framerect left="176" top="98" right="264" bottom="216" delayNextFrame="7"/>
    <collisionrect left="12" top="24" right="76" bottom="92"/>
  </animation>
</animations>
