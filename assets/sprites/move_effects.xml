<?xml version="1.0" encoding="UTF-8"?>
<animations image="move_effects.png" scale="2">
  <animation name="strike" shape="none" pivotX="96" pivotY="96">
    <framerect left="0" top="0" right="192" bottom="192" delayNextFrame="2"/>
    <framerect left="192" top="0" right="384" bottom="192" delayNextFrame="2"/>
    <framerect left="384" top="0" right="576" bottom="192" delayNextFrame="2"/>
    <framerect left="576" top="0" right="768" bottom="192" delayNextFrame="2"/>
  </animation>
  <animation name="hoop" shape="none" pivotX="40" pivotY="88">
    <framerect left="0" top="192" right="80" bottom="368" delayNextFrame="2"/>
    <framerect left="80" top="192" right="160" bottom="368" delayNextFrame="2"/>
    <framerect left="160" top="192" right="240" bottom="368" delayNextFrame="2"/>
    <framerect left="240" top="192" right="320" bottom="368" delayNextFrame="2"/>
    <framerect left="320" top="192" right="400" bottom="368" delayNextFrame="2"/>
  </animation>
  <animation name="cone" canLoop="true" shape="none" pivotX="40" pivotY="88">
    <framerect left="400" top="192" right="560" bottom="368" delayNextFrame="2"/>
    <framerect left="560" top="192" right="720" bottom="368" delayNextFrame="2"/>
  </animation>
  <animation name="slash" shape="none" pivotX="72" pivotY="72">
    <framerect left="0" top="368" right="144" bottom="512" delayNextFrame="2"/>
    <framerect left="144" top="368" right="288" bottom="512" delayNextFrame="2"/>
    <framerect left="288" top="368" right="432" bottom="512" delayNextFrame="2"/>
    <framerect left="432" top="368" right="576" bottom="512" delayNextFrame="2"/>
  </animation>
  <animation name="glint" shape="none" pivotX="56" pivotY="56">
    <framerect left="0" top="512" right="112" bottom="624" delayNextFrame="2"/>
    <framerect left="112" top="512" right="224" bottom="624" delayNextFrame="2"/>
    <framerect left="224" top="512" right="336" bottom="624" delayNextFrame="2"/>
    <framerect left="336" top="512" right="448" bottom="624" delayNextFrame="2"/>
    <framerect left="448" top="512" right="560" bottom="624" delayNextFrame="2"/>
    <framerect left="560" top="512" right="672" bottom="624" delayNextFrame="2"/>
  </animation>
  <animation name="wash" shape="none" pivotX="88" pivotY="24">
    <framerect left="0" top="624" right="176" bottom="672" delayNextFrame="3"/>
    <framerect left="176" top="624" right="352" bottom="672" delayNextFrame="3"/>
    <framerect left="352" top="624" right="528" bottom="672" delayNextFrame="3"/>
    <framerect left="528" top="624" right="704" bottom="672" delayNextFrame="3"/>
    <framerect left="704" top="624" right="880" bottom="672" delayNextFrame="3"/>
  </animation>
  <animation name="grit" shape="none" pivotX="16" pivotY="16">
    <framerect left="0" top="672" right="32" bottom="704" delayNextFrame="4"/>
    <framerect left="32" top="672" right="64" bottom="704" delayNextFrame="4"/>
    <framerect left="64" top="672" right="96" bottom="704" delayNextFrame="4"/>
  </animation>
  <animation name="fibre" canLoop="true" shape="none" pivotX="16" pivotY="16">
    <framerect left="96" top="672" right="128" bottom="704" delayNextFrame="3"/>
    <framerect left="128" top="672" right="160" bottom="704" delayNextFrame="3"/>
    <framerect left="160" top="672" right="192" bottom="704" delayNextFrame="3"/>
  </animation>
  <animation name="frost" shape="none" pivotX="16" pivotY="16">
    <framerect left="192" top="672" right="224" bottom="704" delayNextFrame="6"/>
    <framerect left="224" top="672" right="256" bottom="704" delayNextFrame="6"/>
    <framerect left="256" top="672" right="288" bottom="704" delayNextFrame="6"/>
  </animation>
</animations>
