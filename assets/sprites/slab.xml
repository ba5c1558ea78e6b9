<?xml version="1.0" encoding="UTF-8"?>
<animations image="press.png" scale="2">
  <animation name="solid" canLoop="true" shape="none" pivotX="42" pivotY="82">
    <framerect left="592" top="892" right="676" bottom="976" delayNextFrame="59"/>
  </animation>
  <animation name="hot" canLoop="true" shape="none" pivotX="56" pivotY="96">
    <framerect left="480" top="892" right="592" bottom="1004" delayNextFrame="59"/>
  </animation>
  <animation name="ghost" canLoop="true" shape="none" pivotX="42" pivotY="82">
    <framerect left="676" top="892" right="760" bottom="976" delayNextFrame="4"/>
    <framerect left="760" top="892" right="844" bottom="976" delayNextFrame="4"/>
    <framerect left="844" top="950" right="928" bottom="1034" delayNextFrame="4"/>
  </animation>
</animations>
