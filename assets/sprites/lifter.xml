<?xml version="1.0" encoding="UTF-8"?>
<animations image="rotor.png" scale="2" pivotX="68" pivotY="84">
  <animation name="float"><framerect left="0" top="0" right="136" bottom="104"/></animation>
  <animation name="worn"><framerect left="0" top="0" right="136" bottom="104"/></animation>
  <animation name="spin"><framerect left="0" top="0" right="136" bottom="104"/></animation>
</animations>
