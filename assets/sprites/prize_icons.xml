<?xml version="1.0" encoding="UTF-8"?>
<animations image="prize_icons.png" scale="2">
<animation name="bronze" canLoop="true" shape="none" pivotX="88" pivotY="104">
<framerect left="0" top="0" right="176" bottom="208" delayNextFrame="0"/>
</animation>
<animation name="bronze_small" canLoop="true" shape="none" pivotX="44" pivotY="52">
<framerect left="0" top="208" right="88" bottom="312" delayNextFrame="0"/>
</animation>
<animation name="bronze_tiny" canLoop="true" shape="none" pivotX="22" pivotY="26">
<framerect left="0" top="312" right="44" bottom="364" delayNextFrame="0"/>
</animation>
<animation name="silver" canLoop="true" shape="none" pivotX="88" pivotY="104">
<framerect left="0" top="364" right="176" bottom="572" delayNextFrame="0"/>
</animation>
<animation name="silver_small" canLoop="true" shape="none" pivotX="44" pivotY="52">
<framerect left="0" top="572" right="88" bottom="676" delayNextFrame="0"/>
</animation>
<animation name="silver_tiny" canLoop="true" shape="none" pivotX="22" pivotY="26">
<framerect left="0" top="676" right="44" bottom="728" delayNextFrame="0"/>
</animation>
<animation name="gold" canLoop="true" shape="none" pivotX="88" pivotY="104">
<framerect left="0" top="728" right="176" bottom="936" delayNextFrame="0"/>
</animation>
<animation name="gold_small" canLoop="true" shape="none" pivotX="44" pivotY="52">
<framerect left="0" top="936" right="88" bottom="1040" delayNextFrame="0"/>
</animation>
<animation name="gold_tiny" canLoop="true" shape="none" pivotX="22" pivotY="26">
<framerect left="0" top="1040" right="44" bottom="1092" delayNextFrame="0"/>
</animation>
<animation name="chain" canLoop="true" shape="none" pivotX="28" pivotY="24">
<framerect left="0" top="1092" right="56" bottom="1140" delayNextFrame="0"/>
</animation>
<animation name="score" canLoop="true" shape="none" pivotX="24" pivotY="24">
<framerect left="0" top="1140" right="48" bottom="1188" delayNextFrame="0"/>
</animation>
<animation name="spanner" canLoop="true" shape="none" pivotX="28" pivotY="28">
<framerect left="0" top="1188" right="56" bottom="1244" delayNextFrame="0"/>
</animation>
<animation name="can" canLoop="true" shape="none" pivotX="40" pivotY="44">
<framerect left="0" top="1244" right="80" bottom="1332" delayNextFrame="0"/>
</animation>
<animation name="jar" canLoop="true" shape="none" pivotX="40" pivotY="44">
<framerect left="0" top="1332" right="80" bottom="1420" delayNextFrame="0"/>
</animation>
<animation name="sparkle" canLoop="true" shape="none" pivotX="16" pivotY="16">
<framerect left="0" top="1420" right="32" bottom="1452" delayNextFrame="0"/>
</animation>
<animation name="bubble" canLoop="true" shape="none" pivotX="16" pivotY="16">
<framerect left="0" top="1452" right="32" bottom="1484" delayNextFrame="0"/>
</animation>
<animation name="leaf" canLoop="true" shape="none" pivotX="16" pivotY="16">
<framerect left="0" top="1484" right="32" bottom="1516" delayNextFrame="0"/>
</animation>
<animation name="note" canLoop="true" shape="none" pivotX="16" pivotY="16">
<framerect left="0" top="1516" right="32" bottom="1548" delayNextFrame="0"/>
</animation>
<animation name="puff" canLoop="true" shape="none" pivotX="16" pivotY="16">
<framerect left="0" top="1548" right="32" bottom="1580" delayNextFrame="0"/>
</animation>
</animations>
