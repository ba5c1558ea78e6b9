<?xml version="1.0" encoding="UTF-8"?>
<animations image="stoker_portrait.png" scale="2">
  <animation name="portrait" canLoop="true" shape="none">
    <framerect left="0" top="0" right="140" bottom="140" delayNextFrame="8"/>
    <framerect left="140" top="0" right="280" bottom="140" delayNextFrame="6"/>
  </animation>
</animations>
