<?xml version="1.0" encoding="UTF-8"?>
<animations image="rotor.png" scale="2" pivotX="68" pivotY="84">
  <animation name="off"><framerect left="0" top="0" right="136" bottom="104"/></animation>
  <animation name="on"><framerect left="0" top="0" right="136" bottom="104"/></animation>
  <animation name="timed"><framerect left="0" top="0" right="136" bottom="104"/></animation>
  <animation name="ticking"><framerect left="0" top="0" right="136" bottom="104"/></animation>
  <animation name="hurry"><framerect left="0" top="0" right="136" bottom="104"/></animation>
</animations>
