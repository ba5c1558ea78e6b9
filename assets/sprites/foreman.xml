<?xml version="1.0" encoding="UTF-8"?>
<animations image="foreman.png" scale="2" pivotX="164" pivotY="288">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="372" bottom="312" delayNextFrame="14"/>
    <framerect left="372" top="0" right="744" bottom="312" delayNextFrame="14"/>
    <framerect left="0" top="0" right="372" bottom="312" delayNextFrame="14"/>
    <framerect left="372" top="0" right="744" bottom="312" delayNextFrame="14"/>
    <framerect left="0" top="0" right="372" bottom="312" delayNextFrame="21"/>
    <framerect left="744" top="0" right="1116" bottom="312" delayNextFrame="7"/>
  </animation>
  <animation name="rise" canLoop="true">
    <framerect left="1116" top="0" right="1488" bottom="312" delayNextFrame="2"/>
    <framerect left="1488" top="0" right="1860" bottom="312" delayNextFrame="2"/>
  </animation>
  <animation name="watch" canLoop="true">
    <framerect left="1860" top="0" right="2232" bottom="312" delayNextFrame="11"/>
    <framerect left="0" top="312" right="372" bottom="624" delayNextFrame="11"/>
  </animation>
  <animation name="whistle" canLoop="true">
    <framerect left="372" top="312" right="744" bottom="624" delayNextFrame="3"/>
    <framerect left="744" top="312" right="1116" bottom="624" delayNextFrame="3"/>
  </animation>
  <animation name="charge" canLoop="true">
    <framerect left="1116" top="312" right="1488" bottom="624" delayNextFrame="3"/>
    <framerect left="1488" top="312" right="1860" bottom="624" delayNextFrame="3"/>
  </animation>
  <animation name="heft" canLoop="true">
    <framerect left="1860" top="312" right="2232" bottom="624" delayNextFrame="3"/>
    <framerect left="0" top="624" right="372" bottom="936" delayNextFrame="3"/>
  </animation>
  <animation name="pour" canLoop="true">
    <framerect left="372" top="624" right="744" bottom="936" delayNextFrame="4"/>
    <framerect left="744" top="624" right="1116" bottom="936" delayNextFrame="4"/>
  </animation>
  <animation name="alarm" canLoop="true">
    <framerect left="1116" top="624" right="1488" bottom="936" delayNextFrame="2"/>
    <framerect left="1488" top="624" right="1860" bottom="936" delayNextFrame="2"/>
  </animation>
  <animation name="gulp">
    <framerect left="1860" top="624" right="2232" bottom="936" delayNextFrame="0"/>
  </animation>
  <animation name="down" canLoop="true">
    <framerect left="0" top="936" right="372" bottom="1248" delayNextFrame="5"/>
    <framerect left="372" top="936" right="744" bottom="1248" delayNextFrame="5"/>
    <framerect left="744" top="936" right="1116" bottom="1248" delayNextFrame="5"/>
  </animation>
  <animation name="stagger" canLoop="true">
    <framerect left="1116" top="936" right="1488" bottom="1248" delayNextFrame="2"/>
    <framerect left="1488" top="936" right="1860" bottom="1248" delayNextFrame="2"/>
    <framerect left="1860" top="936" right="2232" bottom="1248" delayNextFrame="2"/>
  </animation>
</animations>
