<?xml version="1.0" encoding="UTF-8"?>
<animations image="move_hud.png" scale="2">
  <animation name="dart" shape="none" pivotX="32" pivotY="28">
    <framerect left="0" top="0" right="64" bottom="56" delayNextFrame="0"/>
  </animation>
  <animation name="lifter" shape="none" pivotX="32" pivotY="28">
    <framerect left="64" top="0" right="128" bottom="56" delayNextFrame="0"/>
  </animation>
  <animation name="away" shape="none" pivotX="32" pivotY="28">
    <framerect left="128" top="0" right="192" bottom="56" delayNextFrame="0"/>
  </animation>
  <animation name="great" shape="none" pivotX="32" pivotY="28">
    <framerect left="192" top="0" right="256" bottom="56" delayNextFrame="0"/>
  </animation>
</animations>
