<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_carrier.png" scale="1">
  <animation name="lightning" canLoop="true" shape="none" pivotX="48" pivotY="32">
    <framerect left="384" top="0" right="480" bottom="64" delayNextFrame="70"/>
    <framerect left="0" top="0" right="96" bottom="64" delayNextFrame="3"/>
    <framerect left="96" top="0" right="192" bottom="64" delayNextFrame="3"/>
    <framerect left="192" top="0" right="288" bottom="64" delayNextFrame="3"/>
    <framerect left="288" top="0" right="384" bottom="64" delayNextFrame="13"/>
    <framerect left="192" top="0" right="288" bottom="64" delayNextFrame="9"/>
    <framerect left="96" top="0" right="192" bottom="64" delayNextFrame="11"/>
    <framerect left="0" top="0" right="96" bottom="64" delayNextFrame="13"/>
    <framerect left="384" top="0" right="480" bottom="64" delayNextFrame="290"/>
  </animation>
  <animation name="lightning_late" canLoop="true" shape="none" pivotX="48" pivotY="32">
    <framerect left="384" top="0" right="480" bottom="64" delayNextFrame="250"/>
    <framerect left="0" top="0" right="96" bottom="64" delayNextFrame="3"/>
    <framerect left="96" top="0" right="192" bottom="64" delayNextFrame="3"/>
    <framerect left="192" top="0" right="288" bottom="64" delayNextFrame="3"/>
    <framerect left="288" top="0" right="384" bottom="64" delayNextFrame="13"/>
    <framerect left="192" top="0" right="288" bottom="64" delayNextFrame="9"/>
    <framerect left="96" top="0" right="192" bottom="64" delayNextFrame="11"/>
    <framerect left="0" top="0" right="96" bottom="64" delayNextFrame="13"/>
    <framerect left="384" top="0" right="480" bottom="64" delayNextFrame="240"/>
  </animation>
  <animation name="propeller_far" canLoop="true" shape="none" pivotX="4" pivotY="8">
    <framerect left="0" top="64" right="8" bottom="80" delayNextFrame="2"/>
    <framerect left="8" top="64" right="16" bottom="80" delayNextFrame="2"/>
    <framerect left="16" top="64" right="24" bottom="80" delayNextFrame="2"/>
    <framerect left="24" top="64" right="32" bottom="80" delayNextFrame="2"/>
    <framerect left="32" top="64" right="40" bottom="80" delayNextFrame="2"/>
    <framerect left="40" top="64" right="48" bottom="80" delayNextFrame="2"/>
  </animation>
  <animation name="propeller" canLoop="true" shape="none" pivotX="8" pivotY="48">
    <framerect left="0" top="80" right="16" bottom="176" delayNextFrame="2"/>
    <framerect left="16" top="80" right="32" bottom="176" delayNextFrame="2"/>
    <framerect left="32" top="80" right="48" bottom="176" delayNextFrame="2"/>
    <framerect left="48" top="80" right="64" bottom="176" delayNextFrame="2"/>
    <framerect left="64" top="80" right="80" bottom="176" delayNextFrame="2"/>
    <framerect left="80" top="80" right="96" bottom="176" delayNextFrame="2"/>
    <framerect left="96" top="80" right="112" bottom="176" delayNextFrame="2"/>
    <framerect left="112" top="80" right="128" bottom="176" delayNextFrame="2"/>
  </animation>
  <animation name="rotor" canLoop="true" shape="none" pivotX="88" pivotY="8">
    <framerect left="0" top="176" right="176" bottom="192" delayNextFrame="3"/>
    <framerect left="176" top="176" right="352" bottom="192" delayNextFrame="3"/>
    <framerect left="0" top="192" right="176" bottom="208" delayNextFrame="3"/>
    <framerect left="176" top="192" right="352" bottom="208" delayNextFrame="3"/>
    <framerect left="0" top="208" right="176" bottom="224" delayNextFrame="3"/>
    <framerect left="176" top="208" right="352" bottom="224" delayNextFrame="3"/>
    <framerect left="0" top="224" right="176" bottom="240" delayNextFrame="3"/>
    <framerect left="176" top="224" right="352" bottom="240" delayNextFrame="3"/>
  </animation>
  <animation name="fire" canLoop="true" shape="none" pivotX="24" pivotY="32">
    <framerect left="0" top="240" right="48" bottom="304" delayNextFrame="6"/>
    <framerect left="48" top="240" right="96" bottom="304" delayNextFrame="6"/>
    <framerect left="96" top="240" right="144" bottom="304" delayNextFrame="6"/>
    <framerect left="144" top="240" right="192" bottom="304" delayNextFrame="6"/>
    <framerect left="192" top="240" right="240" bottom="304" delayNextFrame="6"/>
    <framerect left="240" top="240" right="288" bottom="304" delayNextFrame="6"/>
  </animation>
  <animation name="lamp" canLoop="true" shape="none" pivotX="32" pivotY="32">
    <framerect left="0" top="304" right="64" bottom="368" delayNextFrame="13"/>
    <framerect left="64" top="304" right="128" bottom="368" delayNextFrame="13"/>
    <framerect left="128" top="304" right="192" bottom="368" delayNextFrame="13"/>
    <framerect left="192" top="304" right="256" bottom="368" delayNextFrame="13"/>
  </animation>
  <animation name="fan" canLoop="true" shape="none" pivotX="32" pivotY="32">
    <framerect left="0" top="368" right="64" bottom="432" delayNextFrame="3"/>
    <framerect left="64" top="368" right="128" bottom="432" delayNextFrame="3"/>
    <framerect left="128" top="368" right="192" bottom="432" delayNextFrame="3"/>
    <framerect left="192" top="368" right="256" bottom="432" delayNextFrame="3"/>
    <framerect left="256" top="368" right="320" bottom="432" delayNextFrame="3"/>
    <framerect left="320" top="368" right="384" bottom="432" delayNextFrame="3"/>
    <framerect left="384" top="368" right="448" bottom="432" delayNextFrame="3"/>
    <framerect left="448" top="368" right="512" bottom="432" delayNextFrame="3"/>
  </animation>
</animations>
