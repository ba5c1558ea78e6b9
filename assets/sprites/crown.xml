<?xml version="1.0" encoding="UTF-8"?>
<animations image="crown.png" scale="2">
<animation name="tumble" canLoop="true" shape="none" pivotX="88" pivotY="88">
<framerect left="0" top="0" right="176" bottom="176" delayNextFrame="2"/>
<framerect left="176" top="0" right="352" bottom="176" delayNextFrame="2"/>
<framerect left="352" top="0" right="528" bottom="176" delayNextFrame="2"/>
<framerect left="528" top="0" right="704" bottom="176" delayNextFrame="2"/>
<framerect left="704" top="0" right="880" bottom="176" delayNextFrame="2"/>
<framerect left="880" top="0" right="1056" bottom="176" delayNextFrame="2"/>
<framerect left="1056" top="0" right="1232" bottom="176" delayNextFrame="2"/>
<framerect left="1232" top="0" right="1408" bottom="176" delayNextFrame="2"/>
<framerect left="1408" top="0" right="1584" bottom="176" delayNextFrame="2"/>
<framerect left="1584" top="0" right="1760" bottom="176" delayNextFrame="2"/>
<framerect left="1760" top="0" right="1936" bottom="176" delayNextFrame="2"/>
<framerect left="1936" top="0" right="2112" bottom="176" delayNextFrame="2"/>
<framerect left="2112" top="0" right="2288" bottom="176" delayNextFrame="2"/>
<framerect left="2288" top="0" right="2464" bottom="176" delayNextFrame="2"/>
<framerect left="2464" top="0" right="2640" bottom="176" delayNextFrame="2"/>
<framerect left="2640" top="0" right="2816" bottom="176" delayNextFrame="2"/>
<framerect left="2816" top="0" right="2992" bottom="176" delayNextFrame="2"/>
<framerect left="2992" top="0" right="3168" bottom="176" delayNextFrame="2"/>
</animation>
<animation name="held" canLoop="true" shape="none" pivotX="64" pivotY="64">
<framerect left="0" top="176" right="128" bottom="304" delayNextFrame="5"/>
<framerect left="128" top="176" right="256" bottom="304" delayNextFrame="5"/>
<framerect left="256" top="176" right="384" bottom="304" delayNextFrame="5"/>
<framerect left="384" top="176" right="512" bottom="304" delayNextFrame="5"/>
<framerect left="512" top="176" right="640" bottom="304" delayNextFrame="5"/>
<framerect left="640" top="176" right="768" bottom="304" delayNextFrame="5"/>
</animation>
</animations>
