<?xml version="1.0" encoding="UTF-8"?>
<animations image="mill_cap.png">
<animation name="idle" canLoop="true" shape="none" scale="2" pivotX="268" pivotY="8">
<framerect left="0" top="0" right="536" bottom="200" delayNextFrame="3"/>
</animation>
</animations>
