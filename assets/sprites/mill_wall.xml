<?xml version="1.0" encoding="UTF-8"?>
<animations image="mill_wall.png">
<animation name="idle" canLoop="true" shape="none" scale="2" pivotX="132" pivotY="8">
<framerect left="0" top="0" right="264" bottom="176" delayNextFrame="3"/>
</animation>
</animations>
