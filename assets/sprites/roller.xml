<?xml version="1.0" encoding="UTF-8"?>
<animations image="roller.png" scale="2" pivotX="90" pivotY="118">
  <animation name="crawl" canLoop="true">
    <framerect left="0" top="0" right="168" bottom="128" delayNextFrame="3"/>
    <framerect left="168" top="0" right="336" bottom="128" delayNextFrame="3"/>
    <framerect left="336" top="0" right="504" bottom="128" delayNextFrame="3"/>
    <framerect left="504" top="0" right="672" bottom="128" delayNextFrame="3"/>
    <framerect left="672" top="0" right="840" bottom="128" delayNextFrame="3"/>
    <framerect left="840" top="0" right="1008" bottom="128" delayNextFrame="3"/>
    <framerect left="1008" top="0" right="1176" bottom="128" delayNextFrame="3"/>
    <framerect left="1176" top="0" right="1344" bottom="128" delayNextFrame="3"/>
  </animation>
  <animation name="curl" next="rev">
    <framerect left="0" top="128" right="168" bottom="256" delayNextFrame="2"/>
    <framerect left="168" top="128" right="336" bottom="256" delayNextFrame="6"/>
    <framerect left="336" top="128" right="504" bottom="256" delayNextFrame="2"/>
    <framerect left="504" top="128" right="672" bottom="256" delayNextFrame="1"/>
  </animation>
  <animation name="rev" canLoop="true">
    <framerect left="672" top="128" right="840" bottom="256" delayNextFrame="1"/>
    <framerect left="840" top="128" right="1008" bottom="256" delayNextFrame="1"/>
    <framerect left="1008" top="128" right="1176" bottom="256" delayNextFrame="1"/>
    <framerect left="1176" top="128" right="1344" bottom="256" delayNextFrame="1"/>
    <framerect left="0" top="256" right="168" bottom="384" delayNextFrame="1"/>
    <framerect left="168" top="256" right="336" bottom="384" delayNextFrame="1"/>
  </animation>
  <animation name="roll" canLoop="true">
    <framerect left="336" top="256" right="504" bottom="384" delayNextFrame="1"/>
    <framerect left="504" top="256" right="672" bottom="384" delayNextFrame="1"/>
    <framerect left="672" top="256" right="840" bottom="384" delayNextFrame="1"/>
    <framerect left="840" top="256" right="1008" bottom="384" delayNextFrame="1"/>
    <framerect left="1008" top="256" right="1176" bottom="384" delayNextFrame="1"/>
    <framerect left="1176" top="256" right="1344" bottom="384" delayNextFrame="1"/>
    <framerect left="0" top="384" right="168" bottom="512" delayNextFrame="1"/>
    <framerect left="168" top="384" right="336" bottom="512" delayNextFrame="1"/>
  </animation>
  <animation name="flail" canLoop="true">
    <framerect left="336" top="384" right="504" bottom="512" delayNextFrame="2"/>
    <framerect left="504" top="384" right="672" bottom="512" delayNextFrame="2"/>
    <framerect left="672" top="384" right="840" bottom="512" delayNextFrame="2"/>
    <framerect left="840" top="384" right="1008" bottom="512" delayNextFrame="2"/>
    <framerect left="1008" top="384" right="1176" bottom="512" delayNextFrame="2"/>
    <framerect left="1176" top="384" right="1344" bottom="512" delayNextFrame="2"/>
    <framerect left="0" top="512" right="168" bottom="640" delayNextFrame="2"/>
    <framerect left="168" top="512" right="336" bottom="640" delayNextFrame="2"/>
  </animation>
</animations>
