<?xml version="1.0" encoding="UTF-8"?>
<animations image="spark.png" scale="2">
  <animation name="grey" canLoop="true" shape="none" pivotX="22" pivotY="42">
    <framerect left="0" top="0" right="44" bottom="44" delayNextFrame="4"/>
    <framerect left="44" top="0" right="88" bottom="44" delayNextFrame="4"/>
    <framerect left="88" top="0" right="132" bottom="44" delayNextFrame="4"/>
    <framerect left="132" top="0" right="176" bottom="44" delayNextFrame="4"/>
  </animation>
  <animation name="live" canLoop="true" pivotX="38" pivotY="58">
    <framerect left="176" top="0" right="252" bottom="76" delayNextFrame="3"/>
    <framerect left="252" top="0" right="328" bottom="76" delayNextFrame="3"/>
    <framerect left="328" top="0" right="404" bottom="76" delayNextFrame="3"/>
    <framerect left="404" top="0" right="480" bottom="76" delayNextFrame="3"/>
    <framerect left="480" top="0" right="556" bottom="76" delayNextFrame="3"/>
    <framerect left="556" top="0" right="632" bottom="76" delayNextFrame="3"/>
    <collisionrect left="10" top="10" right="66" bottom="66"/>
  </animation>
</animations>
