<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_waterfall.png" scale="1">
  <animation name="fall" canLoop="true" shape="none" pivotX="16" pivotY="80">
    <framerect left="0" top="0" right="32" bottom="160" delayNextFrame="2"/>
    <framerect left="32" top="0" right="64" bottom="160" delayNextFrame="2"/>
    <framerect left="64" top="0" right="96" bottom="160" delayNextFrame="2"/>
    <framerect left="96" top="0" right="128" bottom="160" delayNextFrame="2"/>
    <framerect left="128" top="0" right="160" bottom="160" delayNextFrame="2"/>
    <framerect left="160" top="0" right="192" bottom="160" delayNextFrame="2"/>
    <framerect left="192" top="0" right="224" bottom="160" delayNextFrame="2"/>
    <framerect left="224" top="0" right="256" bottom="160" delayNextFrame="2"/>
    <framerect left="256" top="0" right="288" bottom="160" delayNextFrame="2"/>
    <framerect left="288" top="0" right="320" bottom="160" delayNextFrame="2"/>
    <framerect left="0" top="160" right="32" bottom="320" delayNextFrame="2"/>
    <framerect left="32" top="160" right="64" bottom="320" delayNextFrame="2"/>
    <framerect left="64" top="160" right="96" bottom="320" delayNextFrame="2"/>
    <framerect left="96" top="160" right="128" bottom="320" delayNextFrame="2"/>
    <framerect left="128" top="160" right="160" bottom="320" delayNextFrame="2"/>
    <framerect left="160" top="160" right="192" bottom="320" delayNextFrame="2"/>
    <framerect left="192" top="160" right="224" bottom="320" delayNextFrame="2"/>
    <framerect left="224" top="160" right="256" bottom="320" delayNextFrame="2"/>
    <framerect left="256" top="160" right="288" bottom="320" delayNextFrame="2"/>
    <framerect left="288" top="160" right="320" bottom="320" delayNextFrame="2"/>
  </animation>
</animations>
