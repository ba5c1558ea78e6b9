<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_birds.png" scale="1">
  <animation name="day" canLoop="true" shape="none" pivotX="32" pivotY="16">
    <framerect left="0" top="0" right="64" bottom="32" delayNextFrame="2"/>
    <framerect left="64" top="0" right="128" bottom="32" delayNextFrame="2"/>
    <framerect left="128" top="0" right="192" bottom="32" delayNextFrame="2"/>
    <framerect left="192" top="0" right="256" bottom="32" delayNextFrame="2"/>
    <framerect left="256" top="0" right="320" bottom="32" delayNextFrame="2"/>
    <framerect left="320" top="0" right="384" bottom="32" delayNextFrame="2"/>
    <framerect left="384" top="0" right="448" bottom="32" delayNextFrame="2"/>
    <framerect left="448" top="0" right="512" bottom="32" delayNextFrame="2"/>
    <framerect left="0" top="32" right="64" bottom="64" delayNextFrame="2"/>
    <framerect left="64" top="32" right="128" bottom="64" delayNextFrame="2"/>
    <framerect left="128" top="32" right="192" bottom="64" delayNextFrame="2"/>
    <framerect left="192" top="32" right="256" bottom="64" delayNextFrame="2"/>
    <framerect left="256" top="32" right="320" bottom="64" delayNextFrame="2"/>
    <framerect left="320" top="32" right="384" bottom="64" delayNextFrame="2"/>
    <framerect left="384" top="32" right="448" bottom="64" delayNextFrame="2"/>
    <framerect left="448" top="32" right="512" bottom="64" delayNextFrame="2"/>
  </animation>
  <animation name="sunset" canLoop="true" shape="none" pivotX="32" pivotY="16">
    <framerect left="0" top="64" right="64" bottom="96" delayNextFrame="2"/>
    <framerect left="64" top="64" right="128" bottom="96" delayNextFrame="2"/>
    <framerect left="128" top="64" right="192" bottom="96" delayNextFrame="2"/>
    <framerect left="192" top="64" right="256" bottom="96" delayNextFrame="2"/>
    <framerect left="256" top="64" right="320" bottom="96" delayNextFrame="2"/>
    <framerect left="320" top="64" right="384" bottom="96" delayNextFrame="2"/>
    <framerect left="384" top="64" right="448" bottom="96" delayNextFrame="2"/>
    <framerect left="448" top="64" right="512" bottom="96" delayNextFrame="2"/>
    <framerect left="0" top="96" right="64" bottom="128" delayNextFrame="2"/>
    <framerect left="64" top="96" right="128" bottom="128" delayNextFrame="2"/>
    <framerect left="128" top="96" right="192" bottom="128" delayNextFrame="2"/>
    <framerect left="192" top="96" right="256" bottom="128" delayNextFrame="2"/>
    <framerect left="256" top="96" right="320" bottom="128" delayNextFrame="2"/>
    <framerect left="320" top="96" right="384" bottom="128" delayNextFrame="2"/>
    <framerect left="384" top="96" right="448" bottom="128" delayNextFrame="2"/>
    <framerect left="448" top="96" right="512" bottom="128" delayNextFrame="2"/>
  </animation>
</animations>
