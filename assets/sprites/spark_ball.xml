<?xml version="1.0" encoding="UTF-8"?>
<animations image="spark_ball.png" scale="2">
<animation name="roll" canLoop="true" pivotX="88" pivotY="88">
<framerect left="0" top="0" right="176" bottom="176" delayNextFrame="3"/>
<framerect left="176" top="0" right="352" bottom="176" delayNextFrame="3"/>
<framerect left="352" top="0" right="528" bottom="176" delayNextFrame="3"/>
<framerect left="528" top="0" right="704" bottom="176" delayNextFrame="3"/>
<collisionrect left="54" top="54" right="122" bottom="122"/>
</animation>
</animations>
