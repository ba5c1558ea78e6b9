<?xml version="1.0" encoding="UTF-8"?>
<animations image="bulwark.png" scale="2" pivotX="92" pivotY="184">
  <animation name="float" canLoop="true">
    <framerect left="0" top="0" right="184" bottom="208" delayNextFrame="11"/>
    <framerect left="184" top="0" right="368" bottom="208" delayNextFrame="15"/>
    <framerect left="0" top="0" right="184" bottom="208" delayNextFrame="11"/>
    <framerect left="368" top="0" right="552" bottom="208" delayNextFrame="15"/>
    <framerect left="0" top="0" right="184" bottom="208" delayNextFrame="11"/>
    <framerect left="184" top="0" right="368" bottom="208" delayNextFrame="15"/>
    <framerect left="0" top="0" right="184" bottom="208" delayNextFrame="11"/>
    <framerect left="368" top="0" right="552" bottom="208" delayNextFrame="15"/>
    <framerect left="552" top="0" right="736" bottom="208" delayNextFrame="5"/>
  </animation>
  <animation name="bristle" canLoop="true">
    <framerect left="0" top="208" right="184" bottom="416" delayNextFrame="4"/>
    <framerect left="184" top="208" right="368" bottom="416" delayNextFrame="4"/>
  </animation>
  <animation name="gloat" canLoop="true">
    <framerect left="368" top="208" right="552" bottom="416" delayNextFrame="4"/>
    <framerect left="552" top="208" right="736" bottom="416" delayNextFrame="4"/>
  </animation>
</animations>
