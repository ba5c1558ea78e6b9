<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_foundry_coils.png" scale="1">
  <animation name="arc" canLoop="true" shape="none" pivotX="48" pivotY="22">
    <framerect left="0" top="0" right="96" bottom="44" delayNextFrame="5"/>
    <framerect left="96" top="0" right="192" bottom="44" delayNextFrame="5"/>
    <framerect left="192" top="0" right="288" bottom="44" delayNextFrame="5"/>
    <framerect left="288" top="0" right="384" bottom="44" delayNextFrame="5"/>
    <framerect left="384" top="0" right="480" bottom="44" delayNextFrame="5"/>
    <framerect left="480" top="0" right="576" bottom="44" delayNextFrame="5"/>
  </animation>
  <animation name="arc_late" canLoop="true" shape="none" pivotX="48" pivotY="22">
    <framerect left="288" top="0" right="384" bottom="44" delayNextFrame="5"/>
    <framerect left="384" top="0" right="480" bottom="44" delayNextFrame="5"/>
    <framerect left="480" top="0" right="576" bottom="44" delayNextFrame="5"/>
    <framerect left="0" top="0" right="96" bottom="44" delayNextFrame="5"/>
    <framerect left="96" top="0" right="192" bottom="44" delayNextFrame="5"/>
    <framerect left="192" top="0" right="288" bottom="44" delayNextFrame="5"/>
  </animation>
  <animation name="rotor" canLoop="true" shape="none" pivotX="48" pivotY="48">
    <framerect left="0" top="44" right="96" bottom="140" delayNextFrame="2"/>
    <framerect left="96" top="44" right="192" bottom="140" delayNextFrame="2"/>
    <framerect left="192" top="44" right="288" bottom="140" delayNextFrame="2"/>
    <framerect left="288" top="44" right="384" bottom="140" delayNextFrame="2"/>
    <framerect left="384" top="44" right="480" bottom="140" delayNextFrame="2"/>
    <framerect left="480" top="44" right="576" bottom="140" delayNextFrame="2"/>
    <framerect left="576" top="44" right="672" bottom="140" delayNextFrame="2"/>
    <framerect left="672" top="44" right="768" bottom="140" delayNextFrame="2"/>
  </animation>
  <animation name="rotor_back" canLoop="true" shape="none" pivotX="48" pivotY="48">
    <framerect left="0" top="44" right="96" bottom="140" delayNextFrame="2"/>
    <framerect left="672" top="44" right="768" bottom="140" delayNextFrame="2"/>
    <framerect left="576" top="44" right="672" bottom="140" delayNextFrame="2"/>
    <framerect left="480" top="44" right="576" bottom="140" delayNextFrame="2"/>
    <framerect left="384" top="44" right="480" bottom="140" delayNextFrame="2"/>
    <framerect left="288" top="44" right="384" bottom="140" delayNextFrame="2"/>
    <framerect left="192" top="44" right="288" bottom="140" delayNextFrame="2"/>
    <framerect left="96" top="44" right="192" bottom="140" delayNextFrame="2"/>
  </animation>
</animations>
