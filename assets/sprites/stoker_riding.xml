<?xml version="1.0" encoding="UTF-8"?>
<animations image="stoker.png" scale="3.6" shape="none" pivotX="196" pivotY="532">
  <animation name="run" canLoop="true">
    <framerect left="1856" top="1128" right="2320" bottom="1692" delayNextFrame="4"/>
    <framerect left="2320" top="1128" right="2784" bottom="1692" delayNextFrame="4"/>
  </animation>
  <animation name="scoop" canLoop="true">
    <framerect left="928" top="0" right="1392" bottom="564" delayNextFrame="3"/>
    <framerect left="1392" top="0" right="1856" bottom="564" delayNextFrame="3"/>
  </animation>
  <animation name="fling">
    <framerect left="1856" top="0" right="2320" bottom="564" delayNextFrame="4"/>
    <framerect left="2320" top="0" right="2784" bottom="564" delayNextFrame="11"/>
  </animation>
</animations>
