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
    <collisionrect left="44" top="2" right="428" bottom="322"/>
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
</animations>
