<?xml version="1.0" encoding="UTF-8"?>
<animations image="recruit.png" scale="2" pivotX="96" pivotY="144">
  <animation name="fly" canLoop="true">
    <framerect left="0" top="0" right="192" bottom="156" delayNextFrame="2"/>
    <framerect left="192" top="0" right="384" bottom="156" delayNextFrame="2"/>
    <framerect left="384" top="0" right="576" bottom="156" delayNextFrame="2"/>
    <framerect left="576" top="0" right="768" bottom="156" delayNextFrame="2"/>
    <framerect left="768" top="0" right="960" bottom="156" delayNextFrame="2"/>
    <framerect left="960" top="0" right="1152" bottom="156" delayNextFrame="2"/>
    <framerect left="1152" top="0" right="1344" bottom="156" delayNextFrame="2"/>
    <framerect left="1344" top="0" right="1536" bottom="156" delayNextFrame="2"/>
    <framerect left="1536" top="0" right="1728" bottom="156" delayNextFrame="2"/>
    <framerect left="1728" top="0" right="1920" bottom="156" delayNextFrame="2"/>
  </animation>
  <animation name="armed" canLoop="true">
    <framerect left="0" top="156" right="192" bottom="312" delayNextFrame="2"/>
    <framerect left="192" top="156" right="384" bottom="312" delayNextFrame="2"/>
    <framerect left="384" top="156" right="576" bottom="312" delayNextFrame="2"/>
    <framerect left="576" top="156" right="768" bottom="312" delayNextFrame="2"/>
    <framerect left="768" top="156" right="960" bottom="312" delayNextFrame="2"/>
    <framerect left="960" top="156" right="1152" bottom="312" delayNextFrame="2"/>
    <framerect left="1152" top="156" right="1344" bottom="312" delayNextFrame="2"/>
    <framerect left="1344" top="156" right="1536" bottom="312" delayNextFrame="2"/>
    <framerect left="1536" top="156" right="1728" bottom="312" delayNextFrame="2"/>
    <framerect left="1728" top="156" right="1920" bottom="312" delayNextFrame="2"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="0" top="312" right="192" bottom="468" delayNextFrame="2"/>
    <framerect left="192" top="312" right="384" bottom="468" delayNextFrame="2"/>
    <framerect left="384" top="312" right="576" bottom="468" delayNextFrame="2"/>
    <framerect left="576" top="312" right="768" bottom="468" delayNextFrame="2"/>
    <framerect left="768" top="312" right="960" bottom="468" delayNextFrame="2"/>
    <framerect left="960" top="312" right="1152" bottom="468" delayNextFrame="2"/>
    <framerect left="1152" top="312" right="1344" bottom="468" delayNextFrame="2"/>
    <framerect left="1344" top="312" right="1536" bottom="468" delayNextFrame="2"/>
    <framerect left="1536" top="312" right="1728" bottom="468" delayNextFrame="2"/>
    <framerect left="1728" top="312" right="1920" bottom="468" delayNextFrame="2"/>
  </animation>
</animations>
