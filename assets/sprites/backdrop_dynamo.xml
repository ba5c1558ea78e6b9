<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_dynamo.png" scale="1">
<animation name="flywheel" canLoop="true" shape="none" pivotX="112" pivotY="112">
<framerect left="0" top="0" right="224" bottom="224" delayNextFrame="3"/>
<framerect left="224" top="0" right="448" bottom="224" delayNextFrame="3"/>
<framerect left="448" top="0" right="672" bottom="224" delayNextFrame="3"/>
<framerect left="672" top="0" right="896" bottom="224" delayNextFrame="3"/>
<framerect left="896" top="0" right="1120" bottom="224" delayNextFrame="3"/>
<framerect left="1120" top="0" right="1344" bottom="224" delayNextFrame="3"/>
</animation>
<animation name="rotor" canLoop="true" shape="none" pivotX="112" pivotY="85">
<framerect left="0" top="224" right="224" bottom="394" delayNextFrame="2"/>
<framerect left="224" top="224" right="448" bottom="394" delayNextFrame="2"/>
<framerect left="448" top="224" right="672" bottom="394" delayNextFrame="2"/>
<framerect left="672" top="224" right="896" bottom="394" delayNextFrame="2"/>
<framerect left="896" top="224" right="1120" bottom="394" delayNextFrame="2"/>
<framerect left="1120" top="224" right="1344" bottom="394" delayNextFrame="2"/>
</animation>
</animations>
