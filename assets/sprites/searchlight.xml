<?xml version="1.0" encoding="UTF-8"?>
<animations image="searchlight.png" shape="none" pivotX="80" pivotY="314">
<animation name="sweep" canLoop="true">
<framerect left="0" top="0" right="160" bottom="380" delayNextFrame="5"/>
</animation>
<animation name="lock" canLoop="true">
<framerect left="160" top="0" right="320" bottom="380" delayNextFrame="5"/>
<framerect left="320" top="0" right="480" bottom="380" delayNextFrame="5"/>
</animation>
<animation name="fire" canLoop="true">
<framerect left="480" top="0" right="640" bottom="380" delayNextFrame="5"/>
</animation>
<animation name="rest" canLoop="true">
<framerect left="640" top="0" right="800" bottom="380" delayNextFrame="5"/>
</animation>
</animations>
