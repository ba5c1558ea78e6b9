<?xml version="1.0" encoding="UTF-8"?>
<animations image="plumb.png" scale="2" pivotX="88" pivotY="140">
  <animation name="hang" canLoop="true">
    <framerect left="0" top="0" right="176" bottom="164" delayNextFrame="6"/>
    <framerect left="176" top="0" right="352" bottom="164" delayNextFrame="6"/>
    <framerect left="352" top="0" right="528" bottom="164" delayNextFrame="6"/>
    <framerect left="528" top="0" right="704" bottom="164" delayNextFrame="6"/>
    <framerect left="704" top="0" right="880" bottom="164" delayNextFrame="6"/>
    <framerect left="880" top="0" right="1056" bottom="164" delayNextFrame="6"/>
  </animation>
  <animation name="warn" canLoop="true">
    <framerect left="1056" top="0" right="1232" bottom="164" delayNextFrame="2"/>
    <framerect left="0" top="164" right="176" bottom="328" delayNextFrame="2"/>
  </animation>
  <animation name="drop" canLoop="true">
    <framerect left="176" top="164" right="352" bottom="328" delayNextFrame="1"/>
    <framerect left="352" top="164" right="528" bottom="328" delayNextFrame="1"/>
  </animation>
  <animation name="grope" canLoop="true">
    <framerect left="528" top="164" right="704" bottom="328" delayNextFrame="3"/>
    <framerect left="704" top="164" right="880" bottom="328" delayNextFrame="3"/>
    <framerect left="880" top="164" right="1056" bottom="328" delayNextFrame="3"/>
  </animation>
  <animation name="climb" canLoop="true">
    <framerect left="1056" top="164" right="1232" bottom="328" delayNextFrame="4"/>
    <framerect left="0" top="328" right="176" bottom="492" delayNextFrame="4"/>
    <framerect left="176" top="328" right="352" bottom="492" delayNextFrame="4"/>
  </animation>
  <animation name="gulp">
    <framerect left="352" top="328" right="528" bottom="492" delayNextFrame="0"/>
  </animation>
  <animation name="plummet" canLoop="true">
    <framerect left="528" top="328" right="704" bottom="492" delayNextFrame="2"/>
    <framerect left="704" top="328" right="880" bottom="492" delayNextFrame="2"/>
  </animation>
  <animation name="stuck" canLoop="true">
    <framerect left="880" top="328" right="1056" bottom="492" delayNextFrame="5"/>
    <framerect left="1056" top="328" right="1232" bottom="492" delayNextFrame="5"/>
    <framerect left="0" top="492" right="176" bottom="656" delayNextFrame="5"/>
  </animation>
</animations>
