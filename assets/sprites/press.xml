<?xml version="1.0" encoding="UTF-8"?>
<animations image="press.png" scale="2">
  <animation name="idle" canLoop="true" pivotX="204" pivotY="322">
    <framerect left="1360" top="0" right="1768" bottom="324" delayNextFrame="11"/>
    <framerect left="0" top="324" right="408" bottom="648" delayNextFrame="11"/>
    <collisionrect left="-4" top="182" right="412" bottom="294"/>
  </animation>
  <animation name="warn" canLoop="true" pivotX="206" pivotY="322">
    <framerect left="944" top="2" right="1356" bottom="372" delayNextFrame="2"/>
    <framerect left="948" top="2" right="1360" bottom="372" delayNextFrame="2"/>
    <collisionrect left="-2" top="182" right="414" bottom="294"/>
  </animation>
  <animation name="slam" pivotX="204" pivotY="322">
    <framerect left="408" top="324" right="816" bottom="648" delayNextFrame="59"/>
    <collisionrect left="-4" top="182" right="412" bottom="294"/>
  </animation>
  <animation name="open" canLoop="true" pivotX="236" pivotY="322">
    <framerect left="0" top="0" right="472" bottom="324" delayNextFrame="9"/>
    <framerect left="472" top="0" right="944" bottom="324" delayNextFrame="9"/>
    <collisionrect left="28" top="182" right="444" bottom="294"/>
  </animation>
  <animation name="spit" canLoop="true" pivotX="204" pivotY="322">
    <framerect left="1360" top="324" right="1768" bottom="648" delayNextFrame="6"/>
    <framerect left="816" top="374" right="1224" bottom="698" delayNextFrame="6"/>
    <collisionrect left="-4" top="182" right="412" bottom="294"/>
  </animation>
  <animation name="dying" canLoop="true" shape="none" pivotX="238" pivotY="324">
    <framerect left="0" top="650" right="476" bottom="976" delayNextFrame="3"/>
    <framerect left="1228" top="650" right="1704" bottom="976" delayNextFrame="3"/>
  </animation>
  <animation name="damage1" canLoop="true" shape="none" pivotX="184" pivotY="322">
    <framerect left="874" top="698" right="1214" bottom="862" delayNextFrame="59"/>
  </animation>
  <animation name="damage2" canLoop="true" shape="none" pivotX="196" pivotY="322">
    <framerect left="480" top="698" right="874" bottom="892" delayNextFrame="59"/>
  </animation>
  <animation name="rod" canLoop="true" shape="none" pivotX="156" pivotY="80">
    <framerect left="878" top="866" right="1190" bottom="946" delayNextFrame="59"/>
  </animation>
  <animation name="block" canLoop="true" shape="none" pivotX="42" pivotY="82">
    <framerect left="592" top="892" right="676" bottom="976" delayNextFrame="59"/>
  </animation>
  <animation name="block_hot" canLoop="true" shape="none" pivotX="56" pivotY="96">
    <framerect left="480" top="892" right="592" bottom="1004" delayNextFrame="59"/>
  </animation>
  <animation name="block_ghost" canLoop="true" shape="none" pivotX="42" pivotY="82">
    <framerect left="676" top="892" right="760" bottom="976" delayNextFrame="4"/>
    <framerect left="760" top="892" right="844" bottom="976" delayNextFrame="4"/>
    <framerect left="844" top="950" right="928" bottom="1034" delayNextFrame="4"/>
  </animation>
  <animation name="slag" canLoop="true" shape="none" pivotX="34" pivotY="34">
    <framerect left="1704" top="648" right="1772" bottom="716" delayNextFrame="3"/>
    <framerect left="1704" top="716" right="1772" bottom="784" delayNextFrame="3"/>
    <framerect left="1704" top="784" right="1772" bottom="852" delayNextFrame="3"/>
    <framerect left="1704" top="852" right="1772" bottom="920" delayNextFrame="3"/>
  </animation>
  <animation name="wave" canLoop="true" shape="none" pivotX="38" pivotY="60">
    <framerect left="1704" top="920" right="1780" bottom="982" delayNextFrame="2"/>
    <framerect left="928" top="950" right="1004" bottom="1012" delayNextFrame="2"/>
    <framerect left="1004" top="950" right="1080" bottom="1012" delayNextFrame="2"/>
  </animation>
</animations>
