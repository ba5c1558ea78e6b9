<?xml version="1.0" encoding="UTF-8"?>
<animations image="runaway.png" scale="2">
<animation name="sail" shape="none" pivotX="8" pivotY="28">
<framerect left="0" top="0" right="392" bottom="140"/>
</animation>
<animation name="barbed" shape="none" pivotX="8" pivotY="100">
<framerect left="0" top="140" right="432" bottom="360"/>
</animation>
<animation name="hub" shape="none" pivotX="60" pivotY="60">
<framerect left="432" top="0" right="552" bottom="120"/>
</animation>
<animation name="calm" canLoop="true" pivotX="0" pivotY="0">
<framerect left="432" top="0" right="552" bottom="120" delayNextFrame="24">
<piece name="sail" x="-90" y="0" size="0.86"/>
<piece name="sail" x="-90" y="0" angle="60" size="0.86"/>
<piece name="sail" x="-90" y="0" angle="120" size="0.86"/>
<piece name="sail" x="-90" y="0" angle="180" size="0.86"/>
<piece name="sail" x="-90" y="0" angle="240" size="0.86"/>
<piece name="sail" x="-90" y="0" angle="300" size="0.86"/>
<piece name="hub" x="-90" y="0"/>
</framerect>
<framerect left="432" top="0" right="552" bottom="120" delayNextFrame="0">
<piece name="sail" x="-90" y="0" angle="58" size="0.86"/>
<piece name="sail" x="-90" y="0" angle="118" size="0.86"/>
<piece name="sail" x="-90" y="0" angle="178" size="0.86"/>
<piece name="sail" x="-90" y="0" angle="238" size="0.86"/>
<piece name="sail" x="-90" y="0" angle="298" size="0.86"/>
<piece name="sail" x="-90" y="0" angle="358" size="0.86"/>
<piece name="hub" x="-90" y="0" angle="58"/>
</framerect>
</animation>
<animation name="rouse" canLoop="true" pivotX="0" pivotY="0">
<framerect left="432" top="0" right="552" bottom="120" delayNextFrame="10">
<piece name="sail" x="-90" y="0" size="0.93"/>
<piece name="sail" x="-90" y="0" angle="60" size="0.93"/>
<piece name="sail" x="-90" y="0" angle="120" size="0.93"/>
<piece name="sail" x="-90" y="0" angle="180" size="0.93"/>
<piece name="sail" x="-90" y="0" angle="240" size="0.93"/>
<piece name="sail" x="-90" y="0" angle="300" size="0.93"/>
<piece name="hub" x="-90" y="0"/>
</framerect>
<framerect left="432" top="0" right="552" bottom="120" delayNextFrame="0">
<piece name="sail" x="-90" y="0" angle="55" size="0.93"/>
<piece name="sail" x="-90" y="0" angle="115" size="0.93"/>
<piece name="sail" x="-90" y="0" angle="175" size="0.93"/>
<piece name="sail" x="-90" y="0" angle="235" size="0.93"/>
<piece name="sail" x="-90" y="0" angle="295" size="0.93"/>
<piece name="sail" x="-90" y="0" angle="355" size="0.93"/>
<piece name="hub" x="-90" y="0" angle="55"/>
</framerect>
</animation>
<animation name="run" canLoop="true" pivotX="0" pivotY="0">
<framerect left="432" top="0" right="552" bottom="120" delayNextFrame="11">
<piece name="barbed" x="-90" y="0"/>
<piece name="barbed" x="-90" y="0" angle="60"/>
<piece name="barbed" x="-90" y="0" angle="120"/>
<piece name="barbed" x="-90" y="0" angle="180"/>
<piece name="barbed" x="-90" y="0" angle="240"/>
<piece name="barbed" x="-90" y="0" angle="300"/>
<piece name="hub" x="-90" y="0"/>
</framerect>
<framerect left="432" top="0" right="552" bottom="120" delayNextFrame="0">
<piece name="barbed" x="-90" y="0" angle="55"/>
<piece name="barbed" x="-90" y="0" angle="115"/>
<piece name="barbed" x="-90" y="0" angle="175"/>
<piece name="barbed" x="-90" y="0" angle="235"/>
<piece name="barbed" x="-90" y="0" angle="295"/>
<piece name="barbed" x="-90" y="0" angle="355"/>
<piece name="hub" x="-90" y="0" angle="55"/>
</framerect>
<collisionrect left="-420" top="-280" right="40" bottom="280"/>
</animation>
</animations>
