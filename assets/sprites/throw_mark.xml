<?xml version="1.0" encoding="UTF-8"?>
<animations image="throw_mark.png" scale="2" pivotX="44" pivotY="44">
  <animation name="idle" canLoop="true" shape="none">
    <framerect left="0" top="0" right="88" bottom="88" delayNextFrame="3"/>
    <framerect left="88" top="0" right="176" bottom="88" delayNextFrame="3"/>
    <framerect left="176" top="0" right="264" bottom="88" delayNextFrame="3"/>
    <framerect left="264" top="0" right="352" bottom="88" delayNextFrame="3"/>
    <framerect left="352" top="0" right="440" bottom="88" delayNextFrame="3"/>
    <framerect left="440" top="0" right="528" bottom="88" delayNextFrame="3"/>
  </animation>
</animations>
