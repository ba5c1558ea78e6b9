<?xml version="1.0" encoding="UTF-8"?>
<animations image="crusher.png" scale="2">
  <animation name="idle" canLoop="true" shape="none" pivotX="82" pivotY="162">
    <framerect left="0" top="0" right="164" bottom="164" delayNextFrame="59"/>
  </animation>
  <animation name="warn" canLoop="true" shape="none" pivotX="86" pivotY="162">
    <framerect left="164" top="0" right="336" bottom="204" delayNextFrame="2"/>
    <framerect left="336" top="0" right="508" bottom="204" delayNextFrame="2"/>
    <framerect left="508" top="0" right="680" bottom="204" delayNextFrame="2"/>
    <framerect left="0" top="204" right="172" bottom="408" delayNextFrame="2"/>
  </animation>
  <animation name="slam" shape="none" pivotX="82" pivotY="162">
    <framerect left="172" top="204" right="336" bottom="368" delayNextFrame="59"/>
  </animation>
  <animation name="rod" canLoop="true" shape="none" pivotX="28" pivotY="80">
    <framerect left="340" top="208" right="396" bottom="288" delayNextFrame="59"/>
  </animation>
</animations>
