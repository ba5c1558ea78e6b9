<?xml version="1.0" encoding="UTF-8"?>
<animations image="dart.png" scale="2" pivotX="92" pivotY="98">
  <animation name="float" canLoop="true" shape="none">
    <framerect left="0" top="0" right="168" bottom="152" delayNextFrame="4"/>
    <framerect left="168" top="0" right="336" bottom="152" delayNextFrame="4"/>
    <framerect left="336" top="0" right="504" bottom="152" delayNextFrame="4"/>
    <framerect left="504" top="0" right="672" bottom="152" delayNextFrame="4"/>
    <framerect left="672" top="0" right="840" bottom="152" delayNextFrame="4"/>
    <framerect left="840" top="0" right="1008" bottom="152" delayNextFrame="4"/>
    <framerect left="0" top="152" right="168" bottom="304" delayNextFrame="4"/>
    <framerect left="168" top="152" right="336" bottom="304" delayNextFrame="4"/>
  </animation>
  <animation name="worn" canLoop="true" shape="none">
    <framerect left="336" top="152" right="504" bottom="304" delayNextFrame="4"/>
    <framerect left="504" top="152" right="672" bottom="304" delayNextFrame="4"/>
    <framerect left="672" top="152" right="840" bottom="304" delayNextFrame="4"/>
    <framerect left="840" top="152" right="1008" bottom="304" delayNextFrame="4"/>
  </animation>
  <animation name="spin" canLoop="true" shape="none">
    <framerect left="0" top="304" right="168" bottom="456" delayNextFrame="1"/>
    <framerect left="168" top="304" right="336" bottom="456" delayNextFrame="1"/>
    <framerect left="336" top="304" right="504" bottom="456" delayNextFrame="1"/>
    <framerect left="504" top="304" right="672" bottom="456" delayNextFrame="1"/>
  </animation>
  <animation name="thrown" shape="none">
    <framerect left="672" top="304" right="840" bottom="456" delayNextFrame="0"/>
  </animation>
</animations>
