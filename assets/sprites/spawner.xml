<?xml version="1.0" encoding="UTF-8"?>
<animations image="spawner.png" scale="2">
  <animation name="idle" canLoop="true" pivotX="52" pivotY="86">
    <framerect left="0" top="0" right="106" bottom="90" delayNextFrame="5"/>
    <framerect left="106" top="0" right="212" bottom="90" delayNextFrame="5"/>
    <framerect left="212" top="0" right="318" bottom="90" delayNextFrame="5"/>
    <framerect left="318" top="0" right="424" bottom="90" delayNextFrame="5"/>
    <framerect left="424" top="0" right="530" bottom="90" delayNextFrame="5"/>
    <framerect left="530" top="0" right="636" bottom="90" delayNextFrame="5"/>
    <collisionrect left="16" top="14" right="88" bottom="86"/>
  </animation>
  <animation name="emit" next="idle" pivotX="62" pivotY="138">
    <framerect left="0" top="90" right="124" bottom="232" delayNextFrame="2"/>
    <framerect left="124" top="90" right="248" bottom="232" delayNextFrame="2"/>
    <framerect left="248" top="90" right="372" bottom="232" delayNextFrame="2"/>
    <framerect left="372" top="90" right="496" bottom="232" delayNextFrame="2"/>
    <collisionrect left="26" top="66" right="98" bottom="138"/>
  </animation>
</animations>
