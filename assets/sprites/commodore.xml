<?xml version="1.0" encoding="UTF-8"?>
<animations image="commodore.png" scale="2">
  <animation name="fly" canLoop="true" pivotX="240" pivotY="384">
    <framerect left="0" top="0" right="480" bottom="432" delayNextFrame="3"/>
    <framerect left="480" top="0" right="960" bottom="432" delayNextFrame="3"/>
  </animation>
  <animation name="warn" canLoop="true" pivotX="240" pivotY="384">
    <framerect left="960" top="0" right="1440" bottom="432" delayNextFrame="4"/>
    <framerect left="1440" top="0" right="1920" bottom="432" delayNextFrame="4"/>
  </animation>
  <animation name="warn_bombs" canLoop="true" pivotX="240" pivotY="384">
    <framerect left="1920" top="0" right="2400" bottom="432" delayNextFrame="4"/>
    <framerect left="0" top="432" right="480" bottom="864" delayNextFrame="4"/>
  </animation>
  <animation name="warn_charge" canLoop="true" pivotX="240" pivotY="384">
    <framerect left="480" top="432" right="960" bottom="864" delayNextFrame="4"/>
    <framerect left="960" top="432" right="1440" bottom="864" delayNextFrame="4"/>
  </animation>
  <animation name="gloat" canLoop="true" pivotX="240" pivotY="384">
    <framerect left="1440" top="432" right="1920" bottom="864" delayNextFrame="7"/>
    <framerect left="1920" top="432" right="2400" bottom="864" delayNextFrame="7"/>
  </animation>
  <animation name="bomb" canLoop="true" pivotX="240" pivotY="384">
    <framerect left="0" top="864" right="480" bottom="1296" delayNextFrame="4"/>
    <framerect left="480" top="864" right="960" bottom="1296" delayNextFrame="4"/>
  </animation>
  <animation name="strain" canLoop="true" pivotX="240" pivotY="384">
    <framerect left="960" top="864" right="1440" bottom="1296" delayNextFrame="4"/>
    <framerect left="1440" top="864" right="1920" bottom="1296" delayNextFrame="4"/>
  </animation>
  <animation name="stagger" canLoop="true" pivotX="240" pivotY="384">
    <framerect left="1920" top="864" right="2400" bottom="1296" delayNextFrame="6"/>
    <framerect left="0" top="1296" right="480" bottom="1728" delayNextFrame="6"/>
    <framerect left="480" top="1296" right="960" bottom="1728" delayNextFrame="6"/>
  </animation>
  <animation name="defeat" canLoop="true" shape="none" pivotX="240" pivotY="384">
    <framerect left="960" top="1296" right="1440" bottom="1728" delayNextFrame="4"/>
    <framerect left="1440" top="1296" right="1920" bottom="1728" delayNextFrame="4"/>
  </animation>
  <animation name="damage1" canLoop="true" shape="none" pivotX="240" pivotY="384">
    <framerect left="1920" top="1296" right="2400" bottom="1728" delayNextFrame="59"/>
  </animation>
  <animation name="damage2" canLoop="true" shape="none" pivotX="240" pivotY="384">
    <framerect left="0" top="1728" right="480" bottom="2160" delayNextFrame="59"/>
  </animation>
  <animation name="overlay" canLoop="true" shape="none" pivotX="240" pivotY="384">
    <framerect left="480" top="1728" right="960" bottom="2160" delayNextFrame="1"/>
    <framerect left="960" top="1728" right="1440" bottom="2160" delayNextFrame="1"/>
    <framerect left="1440" top="1728" right="1920" bottom="2160" delayNextFrame="1"/>
    <framerect left="1920" top="1728" right="2400" bottom="2160" delayNextFrame="1"/>
    <framerect left="1440" top="1728" right="1920" bottom="2160" delayNextFrame="1"/>
    <framerect left="960" top="1728" right="1440" bottom="2160" delayNextFrame="1"/>
  </animation>
  <animation name="portrait" canLoop="true" shape="none">
    <framerect left="184" top="136" right="384" bottom="336" delayNextFrame="9"/>
    <framerect left="2104" top="136" right="2304" bottom="336" delayNextFrame="9"/>
  </animation>
</animations>
