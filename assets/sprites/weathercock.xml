<?xml version="1.0" encoding="UTF-8"?>
<animations image="weathercock.png" scale="2" pivotX="192" pivotY="348">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="376" bottom="360" delayNextFrame="4"/>
    <framerect left="376" top="0" right="752" bottom="360" delayNextFrame="4"/>
    <framerect left="752" top="0" right="1128" bottom="360" delayNextFrame="4"/>
    <framerect left="1128" top="0" right="1504" bottom="360" delayNextFrame="4"/>
    <framerect left="1504" top="0" right="1880" bottom="360" delayNextFrame="4"/>
    <framerect left="1880" top="0" right="2256" bottom="360" delayNextFrame="4"/>
    <framerect left="2256" top="0" right="2632" bottom="360" delayNextFrame="4"/>
    <framerect left="2632" top="0" right="3008" bottom="360" delayNextFrame="4"/>
  </animation>
  <animation name="point" canLoop="true">
    <framerect left="0" top="360" right="376" bottom="720" delayNextFrame="2"/>
    <framerect left="376" top="360" right="752" bottom="720" delayNextFrame="2"/>
  </animation>
  <animation name="charge" canLoop="true">
    <framerect left="752" top="360" right="1128" bottom="720" delayNextFrame="2"/>
    <framerect left="1128" top="360" right="1504" bottom="720" delayNextFrame="2"/>
  </animation>
  <animation name="crow" canLoop="true">
    <framerect left="1504" top="360" right="1880" bottom="720" delayNextFrame="3"/>
    <framerect left="1880" top="360" right="2256" bottom="720" delayNextFrame="3"/>
    <framerect left="2256" top="360" right="2632" bottom="720" delayNextFrame="3"/>
  </animation>
  <animation name="flap" canLoop="true">
    <framerect left="2632" top="360" right="3008" bottom="720" delayNextFrame="2"/>
    <framerect left="0" top="720" right="376" bottom="1080" delayNextFrame="2"/>
    <framerect left="376" top="720" right="752" bottom="1080" delayNextFrame="2"/>
    <framerect left="752" top="720" right="1128" bottom="1080" delayNextFrame="2"/>
  </animation>
  <animation name="spin" canLoop="true">
    <framerect left="1128" top="720" right="1504" bottom="1080" delayNextFrame="1"/>
    <framerect left="1504" top="720" right="1880" bottom="1080" delayNextFrame="1"/>
    <framerect left="1880" top="720" right="2256" bottom="1080" delayNextFrame="1"/>
    <framerect left="2256" top="720" right="2632" bottom="1080" delayNextFrame="1"/>
    <framerect left="2632" top="720" right="3008" bottom="1080" delayNextFrame="1"/>
    <framerect left="0" top="1080" right="376" bottom="1440" delayNextFrame="1"/>
  </animation>
  <animation name="dizzy" canLoop="true">
    <framerect left="376" top="1080" right="752" bottom="1440" delayNextFrame="5"/>
    <framerect left="752" top="1080" right="1128" bottom="1440" delayNextFrame="5"/>
    <framerect left="1128" top="1080" right="1504" bottom="1440" delayNextFrame="5"/>
    <framerect left="1504" top="1080" right="1880" bottom="1440" delayNextFrame="5"/>
    <framerect left="1880" top="1080" right="2256" bottom="1440" delayNextFrame="5"/>
    <framerect left="2256" top="1080" right="2632" bottom="1440" delayNextFrame="5"/>
    <framerect left="2632" top="1080" right="3008" bottom="1440" delayNextFrame="5"/>
    <framerect left="0" top="1440" right="376" bottom="1800" delayNextFrame="5"/>
  </animation>
  <animation name="stagger" canLoop="true">
    <framerect left="376" top="1440" right="752" bottom="1800" delayNextFrame="2"/>
    <framerect left="752" top="1440" right="1128" bottom="1800" delayNextFrame="2"/>
    <framerect left="1128" top="1440" right="1504" bottom="1800" delayNextFrame="2"/>
    <framerect left="1504" top="1440" right="1880" bottom="1800" delayNextFrame="2"/>
  </animation>
  <animation name="defeat" canLoop="true">
    <framerect left="1880" top="1440" right="2256" bottom="1800" delayNextFrame="3"/>
    <framerect left="2256" top="1440" right="2632" bottom="1800" delayNextFrame="3"/>
    <framerect left="2632" top="1440" right="3008" bottom="1800" delayNextFrame="3"/>
    <framerect left="0" top="1800" right="376" bottom="2160" delayNextFrame="3"/>
  </animation>
</animations>
