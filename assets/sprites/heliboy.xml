<?xml version="1.0" encoding="UTF-8"?>
<animations image="heliboy.png" scale="2">
  <animation name="fly" canLoop="true" pivotX="92" pivotY="128">
    <framerect left="0" top="0" right="160" bottom="132" delayNextFrame="1"/>
    <framerect left="160" top="0" right="320" bottom="132" delayNextFrame="1"/>
    <framerect left="320" top="0" right="480" bottom="132" delayNextFrame="1"/>
    <framerect left="480" top="0" right="640" bottom="132" delayNextFrame="1"/>
    <framerect left="640" top="0" right="800" bottom="132" delayNextFrame="1"/>
    <framerect left="480" top="0" right="640" bottom="132" delayNextFrame="1"/>
    <framerect left="320" top="0" right="480" bottom="132" delayNextFrame="1"/>
    <framerect left="160" top="0" right="320" bottom="132" delayNextFrame="1"/>
    <collisionrect left="44" top="16" right="140" bottom="140"/>
  </animation>
  <animation name="warn" canLoop="true" pivotX="96" pivotY="134">
    <framerect left="0" top="132" right="196" bottom="274" delayNextFrame="1"/>
    <framerect left="196" top="132" right="392" bottom="274" delayNextFrame="1"/>
    <framerect left="392" top="132" right="588" bottom="274" delayNextFrame="1"/>
    <framerect left="588" top="132" right="784" bottom="274" delayNextFrame="1"/>
    <framerect left="0" top="274" right="196" bottom="416" delayNextFrame="1"/>
    <framerect left="588" top="132" right="784" bottom="274" delayNextFrame="1"/>
    <framerect left="392" top="132" right="588" bottom="274" delayNextFrame="1"/>
    <framerect left="196" top="132" right="392" bottom="274" delayNextFrame="1"/>
    <collisionrect left="48" top="22" right="144" bottom="146"/>
  </animation>
  <animation name="chain" canLoop="true" pivotX="92" pivotY="134">
    <framerect left="196" top="274" right="370" bottom="412" delayNextFrame="1"/>
    <framerect left="370" top="274" right="544" bottom="412" delayNextFrame="1"/>
    <framerect left="544" top="274" right="718" bottom="412" delayNextFrame="1"/>
    <framerect left="718" top="274" right="892" bottom="412" delayNextFrame="1"/>
    <framerect left="0" top="416" right="174" bottom="554" delayNextFrame="1"/>
    <framerect left="718" top="274" right="892" bottom="412" delayNextFrame="1"/>
    <framerect left="544" top="274" right="718" bottom="412" delayNextFrame="1"/>
    <framerect left="370" top="274" right="544" bottom="412" delayNextFrame="1"/>
    <collisionrect left="36" top="6" right="148" bottom="158"/>
  </animation>
  <animation name="away" canLoop="true" shape="none" pivotX="86" pivotY="134">
    <framerect left="174" top="416" right="340" bottom="554" delayNextFrame="7"/>
    <framerect left="340" top="416" right="506" bottom="554" delayNextFrame="7"/>
    <framerect left="506" top="416" right="672" bottom="554" delayNextFrame="7"/>
  </animation>
</animations>
