<?xml version="1.0" encoding="UTF-8"?>
<animations image="shots.png" scale="2" pivotX="32" pivotY="16">
  <animation name="robot" shape="none">
    <framerect left="0" top="0" right="64" bottom="32" delayNextFrame="0"/>
  </animation>
  <animation name="robot_up" shape="none" pivotX="16" pivotY="32">
    <framerect left="64" top="0" right="96" bottom="64" delayNextFrame="0"/>
  </animation>
  <animation name="spread" canLoop="true" shape="none" pivotX="20" pivotY="20">
    <framerect left="96" top="0" right="136" bottom="40" delayNextFrame="1"/>
    <framerect left="136" top="0" right="176" bottom="40" delayNextFrame="1"/>
    <framerect left="176" top="0" right="216" bottom="40" delayNextFrame="1"/>
    <framerect left="216" top="0" right="256" bottom="40" delayNextFrame="1"/>
  </animation>
  <animation name="enemy" canLoop="true" shape="none" pivotX="28" pivotY="28">
    <framerect left="0" top="64" right="56" bottom="120" delayNextFrame="3"/>
    <framerect left="56" top="64" right="112" bottom="120" delayNextFrame="3"/>
    <framerect left="112" top="64" right="168" bottom="120" delayNextFrame="3"/>
    <framerect left="168" top="64" right="224" bottom="120" delayNextFrame="3"/>
  </animation>
  <animation name="piercing" shape="none" pivotX="64" pivotY="16">
    <framerect left="0" top="120" right="112" bottom="152" delayNextFrame="0"/>
  </animation>
  <animation name="piercing_up" shape="none" pivotX="16" pivotY="48">
    <framerect left="112" top="120" right="144" bottom="232" delayNextFrame="0"/>
  </animation>
</animations>
