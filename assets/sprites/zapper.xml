<?xml version="1.0" encoding="UTF-8"?>
<animations image="zapper.png" scale="2">
  <animation name="track" canLoop="true" shape="none" pivotX="64" pivotY="46">
    <framerect left="0" top="0" right="116" bottom="92" delayNextFrame="5"/>
    <framerect left="116" top="0" right="232" bottom="92" delayNextFrame="5"/>
    <framerect left="232" top="0" right="348" bottom="92" delayNextFrame="5"/>
    <framerect left="348" top="0" right="464" bottom="92" delayNextFrame="5"/>
  </animation>
  <animation name="warn" canLoop="true" shape="none" pivotX="66" pivotY="52">
    <framerect left="464" top="0" right="612" bottom="104" delayNextFrame="3"/>
    <framerect left="612" top="0" right="760" bottom="104" delayNextFrame="3"/>
    <framerect left="760" top="0" right="908" bottom="104" delayNextFrame="3"/>
    <framerect left="0" top="104" right="148" bottom="208" delayNextFrame="3"/>
  </animation>
  <animation name="fire" canLoop="true" shape="none" pivotX="70" pivotY="56">
    <framerect left="148" top="104" right="302" bottom="216" delayNextFrame="2"/>
    <framerect left="302" top="104" right="456" bottom="216" delayNextFrame="2"/>
    <framerect left="456" top="104" right="610" bottom="216" delayNextFrame="2"/>
  </animation>
  <animation name="track_down" canLoop="true" shape="none" pivotX="46" pivotY="64">
    <framerect left="610" top="104" right="702" bottom="220" delayNextFrame="5"/>
    <framerect left="702" top="104" right="794" bottom="220" delayNextFrame="5"/>
    <framerect left="794" top="104" right="886" bottom="220" delayNextFrame="5"/>
    <framerect left="0" top="220" right="92" bottom="336" delayNextFrame="5"/>
  </animation>
  <animation name="warn_down" canLoop="true" shape="none" pivotX="52" pivotY="66">
    <framerect left="92" top="220" right="196" bottom="368" delayNextFrame="3"/>
    <framerect left="196" top="220" right="300" bottom="368" delayNextFrame="3"/>
    <framerect left="300" top="220" right="404" bottom="368" delayNextFrame="3"/>
    <framerect left="404" top="220" right="508" bottom="368" delayNextFrame="3"/>
  </animation>
  <animation name="fire_down" canLoop="true" shape="none" pivotX="56" pivotY="70">
    <framerect left="508" top="220" right="620" bottom="374" delayNextFrame="2"/>
    <framerect left="620" top="220" right="732" bottom="374" delayNextFrame="2"/>
    <framerect left="732" top="220" right="844" bottom="374" delayNextFrame="2"/>
  </animation>
  <animation name="beam" canLoop="true" shape="none" pivotX="40" pivotY="26">
    <framerect left="848" top="224" right="928" bottom="276" delayNextFrame="2"/>
    <framerect left="4" top="378" right="84" bottom="430" delayNextFrame="2"/>
    <framerect left="92" top="378" right="172" bottom="430" delayNextFrame="2"/>
  </animation>
  <animation name="beam_down" canLoop="true" shape="none" pivotX="26" pivotY="40">
    <framerect left="180" top="378" right="232" bottom="458" delayNextFrame="2"/>
    <framerect left="240" top="378" right="292" bottom="458" delayNextFrame="2"/>
    <framerect left="300" top="378" right="352" bottom="458" delayNextFrame="2"/>
  </animation>
</animations>
