<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_hull.png" scale="1">
<animation name="swinging_lantern" canLoop="true" shape="none" pivotX="65" pivotY="75">
<framerect left="0" top="0" right="130" bottom="150" delayNextFrame="13"/>
<framerect left="130" top="0" right="260" bottom="150" delayNextFrame="13"/>
<framerect left="260" top="0" right="390" bottom="150" delayNextFrame="13"/>
<framerect left="390" top="0" right="520" bottom="150" delayNextFrame="13"/>
<framerect left="520" top="0" right="650" bottom="150" delayNextFrame="13"/>
<framerect left="650" top="0" right="780" bottom="150" delayNextFrame="13"/>
<framerect left="780" top="0" right="910" bottom="150" delayNextFrame="13"/>
<framerect left="910" top="0" right="1040" bottom="150" delayNextFrame="13"/>
</animation>
<animation name="crank" canLoop="true" shape="none" pivotX="65" pivotY="115">
<framerect left="0" top="150" right="130" bottom="380" delayNextFrame="4"/>
<framerect left="130" top="150" right="260" bottom="380" delayNextFrame="4"/>
<framerect left="260" top="150" right="390" bottom="380" delayNextFrame="4"/>
<framerect left="390" top="150" right="520" bottom="380" delayNextFrame="4"/>
<framerect left="520" top="150" right="650" bottom="380" delayNextFrame="4"/>
<framerect left="650" top="150" right="780" bottom="380" delayNextFrame="4"/>
<framerect left="780" top="150" right="910" bottom="380" delayNextFrame="4"/>
<framerect left="910" top="150" right="1040" bottom="380" delayNextFrame="4"/>
</animation>
<animation name="gear" canLoop="true" shape="none" pivotX="95" pivotY="95">
<framerect left="0" top="380" right="190" bottom="570" delayNextFrame="4"/>
<framerect left="190" top="380" right="380" bottom="570" delayNextFrame="4"/>
<framerect left="380" top="380" right="570" bottom="570" delayNextFrame="4"/>
<framerect left="570" top="380" right="760" bottom="570" delayNextFrame="4"/>
</animation>
<animation name="leak" canLoop="true" shape="none" pivotX="35" pivotY="55">
<framerect left="0" top="570" right="70" bottom="680" delayNextFrame="7"/>
<framerect left="70" top="570" right="140" bottom="680" delayNextFrame="7"/>
<framerect left="140" top="570" right="210" bottom="680" delayNextFrame="7"/>
<framerect left="210" top="570" right="280" bottom="680" delayNextFrame="7"/>
<framerect left="280" top="570" right="350" bottom="680" delayNextFrame="7"/>
<framerect left="350" top="570" right="420" bottom="680" delayNextFrame="7"/>
</animation>
</animations>
