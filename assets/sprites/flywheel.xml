<?xml version="1.0" encoding="UTF-8"?>
<animations image="../tilesets/hull_props/flywheel.png" scale="2" shape="none">
<animation name="wheel" canLoop="true" pivotX="156" pivotY="156">
<framerect left="0" top="0" right="312" bottom="312"/>
</animation>
<animation name="roll" canLoop="true" pivotX="156" pivotY="306">
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-176"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-168"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-160"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-152"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-144"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-136"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-128"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-120"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-112"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-104"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-96"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-88"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-80"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-72"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-64"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-56"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-48"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-40"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-32"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-24"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-16"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="-8"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="0"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="8"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="16"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="24"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="32"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="40"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="48"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="56"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="64"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="72"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="80"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="88"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="96"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="104"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="112"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="120"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="128"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="136"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="144"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="152"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="160"/></framerect>
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="168"/></framerect>
<!-- The hidden piece stops it easing the long way round to the first step. -->
<framerect left="0" top="0" right="312" bottom="312"><piece name="wheel" y="-75" angle="176"/><piece name="wheel" size="0"/></framerect>
</animation>
</animations>
