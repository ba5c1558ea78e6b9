<?xml version="1.0" encoding="UTF-8"?>
<animations image="talker.png" scale="2" pivotX="92" pivotY="160">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="168" bottom="168" delayNextFrame="4"/>
    <framerect left="168" top="0" right="336" bottom="168" delayNextFrame="4"/>
    <framerect left="336" top="0" right="504" bottom="168" delayNextFrame="4"/>
    <framerect left="504" top="0" right="672" bottom="168" delayNextFrame="4"/>
    <framerect left="672" top="0" right="840" bottom="168" delayNextFrame="4"/>
    <framerect left="840" top="0" right="1008" bottom="168" delayNextFrame="4"/>
    <framerect left="1008" top="0" right="1176" bottom="168" delayNextFrame="4"/>
    <framerect left="1176" top="0" right="1344" bottom="168" delayNextFrame="4"/>
    <framerect left="0" top="168" right="168" bottom="336" delayNextFrame="4"/>
    <framerect left="168" top="168" right="336" bottom="336" delayNextFrame="4"/>
    <framerect left="336" top="168" right="504" bottom="336" delayNextFrame="4"/>
    <framerect left="504" top="168" right="672" bottom="336" delayNextFrame="4"/>
  </animation>
  <animation name="talk" canLoop="true">
    <framerect left="672" top="168" right="840" bottom="336" delayNextFrame="4"/>
    <framerect left="840" top="168" right="1008" bottom="336" delayNextFrame="4"/>
    <framerect left="1008" top="168" right="1176" bottom="336" delayNextFrame="4"/>
    <framerect left="1176" top="168" right="1344" bottom="336" delayNextFrame="4"/>
    <framerect left="0" top="336" right="168" bottom="504" delayNextFrame="4"/>
    <framerect left="168" top="336" right="336" bottom="504" delayNextFrame="4"/>
    <framerect left="336" top="336" right="504" bottom="504" delayNextFrame="4"/>
    <framerect left="504" top="336" right="672" bottom="504" delayNextFrame="4"/>
    <framerect left="672" top="336" right="840" bottom="504" delayNextFrame="4"/>
    <framerect left="840" top="336" right="1008" bottom="504" delayNextFrame="4"/>
    <framerect left="1008" top="336" right="1176" bottom="504" delayNextFrame="4"/>
    <framerect left="1176" top="336" right="1344" bottom="504" delayNextFrame="4"/>
  </animation>
  <animation name="portrait">
    <framerect left="0" top="504" right="168" bottom="672" delayNextFrame="4"/>
    <framerect left="168" top="504" right="336" bottom="672" delayNextFrame="6"/>
    <framerect left="0" top="504" right="168" bottom="672" delayNextFrame="4"/>
    <framerect left="336" top="504" right="504" bottom="672" delayNextFrame="5"/>
    <framerect left="168" top="504" right="336" bottom="672" delayNextFrame="6"/>
    <framerect left="0" top="504" right="168" bottom="672" delayNextFrame="4"/>
    <framerect left="168" top="504" right="336" bottom="672" delayNextFrame="6"/>
    <framerect left="336" top="504" right="504" bottom="672" delayNextFrame="5"/>
    <framerect left="0" top="504" right="168" bottom="672" delayNextFrame="4"/>
    <framerect left="168" top="504" right="336" bottom="672" delayNextFrame="6"/>
    <framerect left="504" top="504" right="672" bottom="672" delayNextFrame="29"/>
    <framerect left="0" top="504" right="168" bottom="672" delayNextFrame="4"/>
  </animation>
</animations>
