<?xml version="1.0" encoding="UTF-8"?>
<animations image="spring.png" scale="2">
  <animation name="idle" canLoop="true" pivotX="42" pivotY="42">
    <framerect left="0" top="0" right="84" bottom="44" delayNextFrame="59"/>
    <collisionrect left="6" top="2" right="78" bottom="42"/>
  </animation>
  <animation name="bounce" next="idle" pivotX="48" pivotY="82">
    <framerect left="84" top="0" right="180" bottom="84" delayNextFrame="1"/>
    <framerect left="180" top="0" right="276" bottom="84" delayNextFrame="1"/>
    <framerect left="276" top="0" right="372" bottom="84" delayNextFrame="2"/>
    <framerect left="372" top="0" right="468" bottom="84" delayNextFrame="1"/>
    <framerect left="468" top="0" right="564" bottom="84" delayNextFrame="1"/>
    <framerect left="564" top="0" right="660" bottom="84" delayNextFrame="2"/>
    <framerect left="660" top="0" right="756" bottom="84" delayNextFrame="1"/>
    <collisionrect left="12" top="42" right="84" bottom="82"/>
  </animation>
</animations>
