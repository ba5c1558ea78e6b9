<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_storm_edge.png" scale="1">
<animation name="signal_kite" canLoop="true" shape="none" pivotX="65" pivotY="30">
<framerect left="0" top="0" right="130" bottom="60" delayNextFrame="5"/>
<framerect left="130" top="0" right="260" bottom="60" delayNextFrame="5"/>
<framerect left="260" top="0" right="390" bottom="60" delayNextFrame="5"/>
<framerect left="390" top="0" right="520" bottom="60" delayNextFrame="5"/>
<framerect left="520" top="0" right="650" bottom="60" delayNextFrame="5"/>
<framerect left="650" top="0" right="780" bottom="60" delayNextFrame="5"/>
</animation>
<animation name="streamer" canLoop="true" shape="none" pivotX="65" pivotY="20">
<framerect left="0" top="60" right="130" bottom="100" delayNextFrame="4"/>
<framerect left="130" top="60" right="260" bottom="100" delayNextFrame="4"/>
<framerect left="260" top="60" right="390" bottom="100" delayNextFrame="4"/>
<framerect left="390" top="60" right="520" bottom="100" delayNextFrame="4"/>
<framerect left="520" top="60" right="650" bottom="100" delayNextFrame="4"/>
<framerect left="650" top="60" right="780" bottom="100" delayNextFrame="4"/>
</animation>
</animations>
