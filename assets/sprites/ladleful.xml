<?xml version="1.0" encoding="UTF-8"?>
<animations image="ladleful.png" scale="2" pivotX="64" pivotY="88">
  <animation name="fall" canLoop="true">
    <framerect left="0" top="0" right="116" bottom="96" delayNextFrame="2"/>
    <framerect left="116" top="0" right="232" bottom="96" delayNextFrame="2"/>
  </animation>
  <animation name="run" canLoop="true">
    <framerect left="232" top="0" right="348" bottom="96" delayNextFrame="3"/>
    <framerect left="348" top="0" right="464" bottom="96" delayNextFrame="3"/>
    <framerect left="464" top="0" right="580" bottom="96" delayNextFrame="3"/>
    <framerect left="580" top="0" right="696" bottom="96" delayNextFrame="3"/>
  </animation>
</animations>
