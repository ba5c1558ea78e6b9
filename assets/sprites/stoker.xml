<?xml version="1.0" encoding="UTF-8"?>
<animations image="stoker.png" scale="2" pivotX="196" pivotY="532">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="464" bottom="564" delayNextFrame="13"/>
    <framerect left="464" top="0" right="928" bottom="564" delayNextFrame="13"/>
    <collisionrect left="96" top="202" right="296" bottom="532"/>
  </animation>
  <animation name="scoop" canLoop="true">
    <framerect left="928" top="0" right="1392" bottom="564" delayNextFrame="3"/>
    <framerect left="1392" top="0" right="1856" bottom="564" delayNextFrame="3"/>
    <collisionrect left="96" top="202" right="296" bottom="532"/>
  </animation>
  <animation name="fling">
    <framerect left="1856" top="0" right="2320" bottom="564" delayNextFrame="4"/>
    <framerect left="2320" top="0" right="2784" bottom="564" delayNextFrame="11"/>
    <collisionrect left="96" top="202" right="296" bottom="532"/>
  </animation>
  <animation name="roar" canLoop="true">
    <framerect left="0" top="564" right="464" bottom="1128" delayNextFrame="3"/>
    <framerect left="464" top="564" right="928" bottom="1128" delayNextFrame="3"/>
    <collisionrect left="96" top="202" right="296" bottom="532"/>
  </animation>
  <animation name="crouch" canLoop="true">
    <framerect left="928" top="564" right="1392" bottom="1128" delayNextFrame="2"/>
    <framerect left="1392" top="564" right="1856" bottom="1128" delayNextFrame="2"/>
    <collisionrect left="96" top="202" right="296" bottom="532"/>
  </animation>
  <animation name="leap" canLoop="true">
    <framerect left="1856" top="564" right="2320" bottom="1128" delayNextFrame="2"/>
    <framerect left="2320" top="564" right="2784" bottom="1128" delayNextFrame="2"/>
    <collisionrect left="96" top="202" right="296" bottom="532"/>
  </animation>
  <animation name="feed" canLoop="true">
    <framerect left="0" top="1128" right="464" bottom="1692" delayNextFrame="11"/>
    <framerect left="464" top="1128" right="928" bottom="1692" delayNextFrame="11"/>
    <collisionrect left="72" top="192" right="320" bottom="532"/>
  </animation>
  <animation name="vent" canLoop="true">
    <framerect left="928" top="1128" right="1392" bottom="1692" delayNextFrame="7"/>
    <framerect left="1392" top="1128" right="1856" bottom="1692" delayNextFrame="7"/>
    <collisionrect left="108" top="132" right="284" bottom="232"/>
  </animation>
  <animation name="stagger" canLoop="true">
    <framerect left="1856" top="1128" right="2320" bottom="1692" delayNextFrame="4"/>
    <framerect left="2320" top="1128" right="2784" bottom="1692" delayNextFrame="4"/>
    <collisionrect left="96" top="202" right="296" bottom="532"/>
  </animation>
</animations>
