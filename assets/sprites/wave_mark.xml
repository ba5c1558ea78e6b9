<?xml version="1.0" encoding="UTF-8"?>
<animations image="wave_mark.png" scale="2" pivotX="68" pivotY="68">
  <animation name="enemy" canLoop="true" shape="none">
    <framerect left="0" top="0" right="136" bottom="136" delayNextFrame="2"/>
    <framerect left="136" top="0" right="272" bottom="136" delayNextFrame="2"/>
    <framerect left="272" top="0" right="408" bottom="136" delayNextFrame="2"/>
    <framerect left="408" top="0" right="544" bottom="136" delayNextFrame="2"/>
    <framerect left="544" top="0" right="680" bottom="136" delayNextFrame="2"/>
    <framerect left="680" top="0" right="816" bottom="136" delayNextFrame="2"/>
  </animation>
  <animation name="other" canLoop="true" shape="none">
    <framerect left="0" top="136" right="136" bottom="272" delayNextFrame="2"/>
    <framerect left="136" top="136" right="272" bottom="272" delayNextFrame="2"/>
    <framerect left="272" top="136" right="408" bottom="272" delayNextFrame="2"/>
    <framerect left="408" top="136" right="544" bottom="272" delayNextFrame="2"/>
    <framerect left="544" top="136" right="680" bottom="272" delayNextFrame="2"/>
    <framerect left="680" top="136" right="816" bottom="272" delayNextFrame="2"/>
  </animation>
</animations>
