<?xml version="1.0" encoding="UTF-8"?>
<animations image="rook.png" scale="2" pivotX="100" pivotY="124">
  <animation name="wait" canLoop="true">
    <framerect left="0" top="0" right="220" bottom="156" delayNextFrame="8"/>
    <framerect left="220" top="0" right="440" bottom="156" delayNextFrame="8"/>
    <framerect left="440" top="0" right="660" bottom="156" delayNextFrame="8"/>
    <framerect left="660" top="0" right="880" bottom="156" delayNextFrame="8"/>
    <framerect left="880" top="0" right="1100" bottom="156" delayNextFrame="8"/>
    <framerect left="1100" top="0" right="1320" bottom="156" delayNextFrame="8"/>
    <framerect left="1320" top="0" right="1540" bottom="156" delayNextFrame="8"/>
    <framerect left="1540" top="0" right="1760" bottom="156" delayNextFrame="8"/>
  </animation>
  <animation name="caw" canLoop="true">
    <framerect left="0" top="156" right="220" bottom="312" delayNextFrame="3"/>
    <framerect left="220" top="156" right="440" bottom="312" delayNextFrame="3"/>
    <framerect left="440" top="156" right="660" bottom="312" delayNextFrame="3"/>
    <framerect left="660" top="156" right="880" bottom="312" delayNextFrame="3"/>
  </animation>
  <animation name="fly" canLoop="true">
    <framerect left="880" top="156" right="1100" bottom="312" delayNextFrame="3"/>
    <framerect left="1100" top="156" right="1320" bottom="312" delayNextFrame="3"/>
    <framerect left="1320" top="156" right="1540" bottom="312" delayNextFrame="3"/>
    <framerect left="1540" top="156" right="1760" bottom="312" delayNextFrame="3"/>
    <framerect left="0" top="312" right="220" bottom="468" delayNextFrame="3"/>
    <framerect left="220" top="312" right="440" bottom="468" delayNextFrame="3"/>
  </animation>
  <animation name="chase" canLoop="true">
    <framerect left="440" top="312" right="660" bottom="468" delayNextFrame="1"/>
    <framerect left="660" top="312" right="880" bottom="468" delayNextFrame="1"/>
    <framerect left="880" top="312" right="1100" bottom="468" delayNextFrame="1"/>
    <framerect left="1100" top="312" right="1320" bottom="468" delayNextFrame="1"/>
    <framerect left="1320" top="312" right="1540" bottom="468" delayNextFrame="1"/>
    <framerect left="1540" top="312" right="1760" bottom="468" delayNextFrame="1"/>
  </animation>
  <animation name="peck" canLoop="true">
    <framerect left="0" top="468" right="220" bottom="624" delayNextFrame="2"/>
    <framerect left="220" top="468" right="440" bottom="624" delayNextFrame="2"/>
  </animation>
</animations>
