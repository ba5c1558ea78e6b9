<?xml version="1.0" encoding="UTF-8"?>
<animations image="gantry.png" scale="2" pivotX="120" pivotY="300">
<animation name="pass">
<framerect left="0" top="0" right="1080" bottom="1220"/>
</animation>
</animations>
