<?xml version="1.0" encoding="UTF-8"?>
<animations image="mill_sails.png">
<animation name="sail" shape="none" scale="2" pivotX="8" pivotY="80">
<framerect left="0" top="0" right="496" bottom="160"/>
</animation>
<animation name="hub" shape="none" scale="2" pivotX="80" pivotY="80">
<framerect left="520" top="0" right="680" bottom="160"/>
</animation>
<animation name="turn" canLoop="true" scale="0.25" pivotX="60" pivotY="60" mask="mill_sails.png">
<framerect left="0" top="168" right="120" bottom="288" delayNextFrame="6">
<piece name="sail" x="0" y="0"/>
<piece name="sail" x="0" y="0" angle="90"/>
<piece name="sail" x="0" y="0" angle="180"/>
<piece name="sail" x="0" y="0" angle="270"/>
<piece name="hub" x="0" y="0"/>
</framerect>
<framerect left="120" top="168" right="240" bottom="288" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="5"/>
<piece name="sail" x="0" y="0" angle="95"/>
<piece name="sail" x="0" y="0" angle="185"/>
<piece name="sail" x="0" y="0" angle="275"/>
<piece name="hub" x="0" y="0" angle="5"/>
</framerect>
<framerect left="240" top="168" right="360" bottom="288" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="10"/>
<piece name="sail" x="0" y="0" angle="100"/>
<piece name="sail" x="0" y="0" angle="190"/>
<piece name="sail" x="0" y="0" angle="280"/>
<piece name="hub" x="0" y="0" angle="10"/>
</framerect>
<framerect left="360" top="168" right="480" bottom="288" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="15"/>
<piece name="sail" x="0" y="0" angle="105"/>
<piece name="sail" x="0" y="0" angle="195"/>
<piece name="sail" x="0" y="0" angle="285"/>
<piece name="hub" x="0" y="0" angle="15"/>
</framerect>
<framerect left="480" top="168" right="600" bottom="288" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="20"/>
<piece name="sail" x="0" y="0" angle="110"/>
<piece name="sail" x="0" y="0" angle="200"/>
<piece name="sail" x="0" y="0" angle="290"/>
<piece name="hub" x="0" y="0" angle="20"/>
</framerect>
<framerect left="600" top="168" right="720" bottom="288" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="25"/>
<piece name="sail" x="0" y="0" angle="115"/>
<piece name="sail" x="0" y="0" angle="205"/>
<piece name="sail" x="0" y="0" angle="295"/>
<piece name="hub" x="0" y="0" angle="25"/>
</framerect>
<framerect left="0" top="288" right="120" bottom="408" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="30"/>
<piece name="sail" x="0" y="0" angle="120"/>
<piece name="sail" x="0" y="0" angle="210"/>
<piece name="sail" x="0" y="0" angle="300"/>
<piece name="hub" x="0" y="0" angle="30"/>
</framerect>
<framerect left="120" top="288" right="240" bottom="408" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="35"/>
<piece name="sail" x="0" y="0" angle="125"/>
<piece name="sail" x="0" y="0" angle="215"/>
<piece name="sail" x="0" y="0" angle="305"/>
<piece name="hub" x="0" y="0" angle="35"/>
</framerect>
<framerect left="240" top="288" right="360" bottom="408" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="40"/>
<piece name="sail" x="0" y="0" angle="130"/>
<piece name="sail" x="0" y="0" angle="220"/>
<piece name="sail" x="0" y="0" angle="310"/>
<piece name="hub" x="0" y="0" angle="40"/>
</framerect>
<framerect left="360" top="288" right="480" bottom="408" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="45"/>
<piece name="sail" x="0" y="0" angle="135"/>
<piece name="sail" x="0" y="0" angle="225"/>
<piece name="sail" x="0" y="0" angle="315"/>
<piece name="hub" x="0" y="0" angle="45"/>
</framerect>
<framerect left="480" top="288" right="600" bottom="408" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="50"/>
<piece name="sail" x="0" y="0" angle="140"/>
<piece name="sail" x="0" y="0" angle="230"/>
<piece name="sail" x="0" y="0" angle="320"/>
<piece name="hub" x="0" y="0" angle="50"/>
</framerect>
<framerect left="600" top="288" right="720" bottom="408" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="55"/>
<piece name="sail" x="0" y="0" angle="145"/>
<piece name="sail" x="0" y="0" angle="235"/>
<piece name="sail" x="0" y="0" angle="325"/>
<piece name="hub" x="0" y="0" angle="55"/>
</framerect>
<framerect left="0" top="408" right="120" bottom="528" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="60"/>
<piece name="sail" x="0" y="0" angle="150"/>
<piece name="sail" x="0" y="0" angle="240"/>
<piece name="sail" x="0" y="0" angle="330"/>
<piece name="hub" x="0" y="0" angle="60"/>
</framerect>
<framerect left="120" top="408" right="240" bottom="528" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="65"/>
<piece name="sail" x="0" y="0" angle="155"/>
<piece name="sail" x="0" y="0" angle="245"/>
<piece name="sail" x="0" y="0" angle="335"/>
<piece name="hub" x="0" y="0" angle="65"/>
</framerect>
<framerect left="240" top="408" right="360" bottom="528" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="70"/>
<piece name="sail" x="0" y="0" angle="160"/>
<piece name="sail" x="0" y="0" angle="250"/>
<piece name="sail" x="0" y="0" angle="340"/>
<piece name="hub" x="0" y="0" angle="70"/>
</framerect>
<framerect left="360" top="408" right="480" bottom="528" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="75"/>
<piece name="sail" x="0" y="0" angle="165"/>
<piece name="sail" x="0" y="0" angle="255"/>
<piece name="sail" x="0" y="0" angle="345"/>
<piece name="hub" x="0" y="0" angle="75"/>
</framerect>
<framerect left="480" top="408" right="600" bottom="528" delayNextFrame="6">
<piece name="sail" x="0" y="0" angle="80"/>
<piece name="sail" x="0" y="0" angle="170"/>
<piece name="sail" x="0" y="0" angle="260"/>
<piece name="sail" x="0" y="0" angle="350"/>
<piece name="hub" x="0" y="0" angle="80"/>
</framerect>
<framerect left="600" top="408" right="720" bottom="528" delayNextFrame="5">
<piece name="sail" x="0" y="0" angle="85"/>
<piece name="sail" x="0" y="0" angle="175"/>
<piece name="sail" x="0" y="0" angle="265"/>
<piece name="sail" x="0" y="0" angle="355"/>
<piece name="hub" x="0" y="0" angle="85"/>
</framerect>
<framerect left="600" top="408" right="720" bottom="528" delayNextFrame="0">
<piece name="sail" x="0" y="0" angle="89"/>
<piece name="sail" x="0" y="0" angle="179"/>
<piece name="sail" x="0" y="0" angle="269"/>
<piece name="sail" x="0" y="0" angle="359"/>
<piece name="hub" x="0" y="0" angle="89"/>
</framerect>
</animation>
</animations>
