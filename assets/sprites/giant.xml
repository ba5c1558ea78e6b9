<?xml version="1.0" encoding="UTF-8"?>
<animations image="giant.png" scale="2">
  <animation name="fly" canLoop="true" pivotX="258" pivotY="450">
    <framerect left="0" top="0" right="472" bottom="454" delayNextFrame="3"/>
    <framerect left="472" top="0" right="944" bottom="454" delayNextFrame="3"/>
    <framerect left="944" top="0" right="1416" bottom="454" delayNextFrame="3"/>
    <collisionrect left="190" top="42" right="326" bottom="138"/>
  </animation>
  <animation name="warn" canLoop="true" pivotX="258" pivotY="450">
    <framerect left="1416" top="0" right="1948" bottom="454" delayNextFrame="4"/>
    <framerect left="0" top="454" right="532" bottom="908" delayNextFrame="4"/>
    <collisionrect left="190" top="42" right="326" bottom="138"/>
  </animation>
  <animation name="warn_bombs" canLoop="true" pivotX="260" pivotY="450">
    <framerect left="532" top="454" right="1006" bottom="952" delayNextFrame="4"/>
    <framerect left="1006" top="454" right="1480" bottom="952" delayNextFrame="4"/>
    <collisionrect left="192" top="42" right="328" bottom="138"/>
  </animation>
  <animation name="warn_charge" canLoop="true" pivotX="256" pivotY="450">
    <framerect left="1480" top="454" right="1968" bottom="910" delayNextFrame="4"/>
    <framerect left="0" top="952" right="488" bottom="1408" delayNextFrame="4"/>
    <collisionrect left="188" top="42" right="324" bottom="138"/>
  </animation>
  <animation name="stunned" canLoop="true" pivotX="268" pivotY="450">
    <framerect left="488" top="952" right="974" bottom="1406" delayNextFrame="6"/>
    <framerect left="974" top="952" right="1460" bottom="1406" delayNextFrame="6"/>
    <framerect left="1460" top="952" right="1946" bottom="1406" delayNextFrame="6"/>
    <collisionrect left="200" top="42" right="336" bottom="138"/>
  </animation>
  <animation name="dying" canLoop="true" shape="none" pivotX="264" pivotY="450">
    <framerect left="0" top="1408" right="476" bottom="1892" delayNextFrame="4"/>
    <framerect left="476" top="1408" right="952" bottom="1892" delayNextFrame="4"/>
  </animation>
  <animation name="overlay" canLoop="true" shape="none" pivotX="282" pivotY="462">
    <framerect left="1350" top="1408" right="1914" bottom="1472" delayNextFrame="1"/>
    <framerect left="0" top="1892" right="564" bottom="1956" delayNextFrame="1"/>
    <framerect left="564" top="1892" right="1128" bottom="1956" delayNextFrame="1"/>
    <framerect left="1128" top="1892" right="1692" bottom="1956" delayNextFrame="1"/>
    <framerect left="564" top="1892" right="1128" bottom="1956" delayNextFrame="1"/>
    <framerect left="0" top="1892" right="564" bottom="1956" delayNextFrame="1"/>
  </animation>
  <animation name="damage1" canLoop="true" shape="none" pivotX="138" pivotY="312">
    <framerect left="952" top="1408" right="1138" bottom="1682" delayNextFrame="59"/>
  </animation>
  <animation name="damage2" canLoop="true" shape="none" pivotX="146" pivotY="318">
    <framerect left="1138" top="1408" right="1350" bottom="1688" delayNextFrame="59"/>
  </animation>
</animations>
