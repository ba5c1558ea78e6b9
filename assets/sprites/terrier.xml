<?xml version="1.0" encoding="UTF-8"?>
<animations image="terrier.png" scale="2" pivotX="88" pivotY="116">
  <animation name="sleep" canLoop="true">
    <framerect left="0" top="0" right="184" bottom="152" delayNextFrame="19"/>
    <framerect left="184" top="0" right="368" bottom="152" delayNextFrame="19"/>
    <framerect left="368" top="0" right="552" bottom="152" delayNextFrame="19"/>
  </animation>
  <animation name="bark" canLoop="true">
    <framerect left="552" top="0" right="736" bottom="152" delayNextFrame="3"/>
    <framerect left="736" top="0" right="920" bottom="152" delayNextFrame="3"/>
    <framerect left="920" top="0" right="1104" bottom="152" delayNextFrame="3"/>
  </animation>
  <animation name="run" canLoop="true">
    <framerect left="1104" top="0" right="1288" bottom="152" delayNextFrame="2"/>
    <framerect left="0" top="152" right="184" bottom="304" delayNextFrame="2"/>
    <framerect left="184" top="152" right="368" bottom="304" delayNextFrame="2"/>
    <framerect left="368" top="152" right="552" bottom="304" delayNextFrame="2"/>
  </animation>
  <animation name="leap">
    <framerect left="552" top="152" right="736" bottom="304" delayNextFrame="0"/>
  </animation>
  <animation name="skid">
    <framerect left="736" top="152" right="920" bottom="304" delayNextFrame="0"/>
  </animation>
  <animation name="pant" canLoop="true">
    <framerect left="920" top="152" right="1104" bottom="304" delayNextFrame="6"/>
    <framerect left="1104" top="152" right="1288" bottom="304" delayNextFrame="6"/>
  </animation>
  <animation name="rail_sleep" canLoop="true">
    <framerect left="0" top="304" right="184" bottom="456" delayNextFrame="19"/>
    <framerect left="184" top="304" right="368" bottom="456" delayNextFrame="19"/>
    <framerect left="368" top="304" right="552" bottom="456" delayNextFrame="19"/>
  </animation>
  <animation name="rail_bark" canLoop="true">
    <framerect left="552" top="304" right="736" bottom="456" delayNextFrame="3"/>
    <framerect left="736" top="304" right="920" bottom="456" delayNextFrame="3"/>
    <framerect left="920" top="304" right="1104" bottom="456" delayNextFrame="3"/>
  </animation>
  <animation name="rail_run" canLoop="true">
    <framerect left="1104" top="304" right="1288" bottom="456" delayNextFrame="2"/>
    <framerect left="0" top="456" right="184" bottom="608" delayNextFrame="2"/>
    <framerect left="184" top="456" right="368" bottom="608" delayNextFrame="2"/>
    <framerect left="368" top="456" right="552" bottom="608" delayNextFrame="2"/>
  </animation>
  <animation name="rail_pant" canLoop="true">
    <framerect left="552" top="456" right="736" bottom="608" delayNextFrame="6"/>
    <framerect left="736" top="456" right="920" bottom="608" delayNextFrame="6"/>
  </animation>
</animations>
