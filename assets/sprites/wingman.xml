<?xml version="1.0" encoding="UTF-8"?>
<animations image="wingman.png" scale="2" pivotX="76" pivotY="92">
  <animation name="fly" canLoop="true">
    <framerect left="0" top="0" right="172" bottom="104" delayNextFrame="3"/>
    <framerect left="172" top="0" right="344" bottom="104" delayNextFrame="3"/>
    <framerect left="344" top="0" right="516" bottom="104" delayNextFrame="3"/>
    <framerect left="516" top="0" right="688" bottom="104" delayNextFrame="3"/>
    <framerect left="688" top="0" right="860" bottom="104" delayNextFrame="3"/>
    <framerect left="860" top="0" right="1032" bottom="104" delayNextFrame="3"/>
  </animation>
  <animation name="warn">
    <framerect left="0" top="104" right="172" bottom="208" delayNextFrame="5"/>
    <framerect left="172" top="104" right="344" bottom="208" delayNextFrame="5"/>
    <framerect left="344" top="104" right="516" bottom="208" delayNextFrame="5"/>
    <framerect left="516" top="104" right="688" bottom="208" delayNextFrame="5"/>
    <framerect left="688" top="104" right="860" bottom="208" delayNextFrame="5"/>
    <framerect left="860" top="104" right="1032" bottom="208" delayNextFrame="5"/>
  </animation>
  <animation name="fire">
    <framerect left="0" top="208" right="172" bottom="312" delayNextFrame="3"/>
    <framerect left="172" top="208" right="344" bottom="312" delayNextFrame="3"/>
    <framerect left="344" top="208" right="516" bottom="312" delayNextFrame="3"/>
  </animation>
</animations>
