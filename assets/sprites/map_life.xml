<?xml version="1.0" encoding="UTF-8"?>
<animations image="map_life.png" scale="2">
<animation name="flowers" canLoop="true" shape="none" pivotX="64" pivotY="24">
<framerect left="0" top="0" right="128" bottom="48" delayNextFrame="15"/>
<framerect left="128" top="0" right="256" bottom="48" delayNextFrame="15"/>
<framerect left="256" top="0" right="384" bottom="48" delayNextFrame="15"/>
<framerect left="384" top="0" right="512" bottom="48" delayNextFrame="15"/>
</animation>
<animation name="sheep" canLoop="true" shape="none" pivotX="48" pivotY="24">
<framerect left="0" top="48" right="96" bottom="96" delayNextFrame="23"/>
<framerect left="96" top="48" right="192" bottom="96" delayNextFrame="23"/>
<framerect left="192" top="48" right="288" bottom="96" delayNextFrame="23"/>
<framerect left="288" top="48" right="384" bottom="96" delayNextFrame="23"/>
<framerect left="384" top="48" right="480" bottom="96" delayNextFrame="23"/>
<framerect left="480" top="48" right="576" bottom="96" delayNextFrame="23"/>
</animation>
<animation name="smoke" canLoop="true" shape="none" pivotX="32" pivotY="56">
<framerect left="0" top="96" right="64" bottom="208" delayNextFrame="7"/>
<framerect left="64" top="96" right="128" bottom="208" delayNextFrame="7"/>
<framerect left="128" top="96" right="192" bottom="208" delayNextFrame="7"/>
<framerect left="192" top="96" right="256" bottom="208" delayNextFrame="7"/>
<framerect left="256" top="96" right="320" bottom="208" delayNextFrame="7"/>
<framerect left="320" top="96" right="384" bottom="208" delayNextFrame="7"/>
<framerect left="384" top="96" right="448" bottom="208" delayNextFrame="7"/>
<framerect left="448" top="96" right="512" bottom="208" delayNextFrame="7"/>
<framerect left="512" top="96" right="576" bottom="208" delayNextFrame="7"/>
<framerect left="576" top="96" right="640" bottom="208" delayNextFrame="7"/>
<framerect left="640" top="96" right="704" bottom="208" delayNextFrame="7"/>
<framerect left="704" top="96" right="768" bottom="208" delayNextFrame="7"/>
</animation>
<animation name="train" canLoop="true" shape="none" pivotX="72" pivotY="40">
<framerect left="0" top="208" right="144" bottom="288" delayNextFrame="7"/>
<framerect left="144" top="208" right="288" bottom="288" delayNextFrame="7"/>
<framerect left="288" top="208" right="432" bottom="288" delayNextFrame="7"/>
<framerect left="432" top="208" right="576" bottom="288" delayNextFrame="7"/>
<framerect left="576" top="208" right="720" bottom="288" delayNextFrame="7"/>
<framerect left="720" top="208" right="864" bottom="288" delayNextFrame="7"/>
</animation>
<animation name="boat" canLoop="true" shape="none" pivotX="32" pivotY="36">
<framerect left="0" top="288" right="64" bottom="360" delayNextFrame="12"/>
<framerect left="64" top="288" right="128" bottom="360" delayNextFrame="12"/>
<framerect left="128" top="288" right="192" bottom="360" delayNextFrame="12"/>
<framerect left="192" top="288" right="256" bottom="360" delayNextFrame="12"/>
<framerect left="256" top="288" right="320" bottom="360" delayNextFrame="12"/>
<framerect left="320" top="288" right="384" bottom="360" delayNextFrame="12"/>
<framerect left="384" top="288" right="448" bottom="360" delayNextFrame="12"/>
<framerect left="448" top="288" right="512" bottom="360" delayNextFrame="12"/>
</animation>
<animation name="kite" canLoop="true" shape="none" pivotX="40" pivotY="56">
<framerect left="0" top="360" right="80" bottom="472" delayNextFrame="9"/>
<framerect left="80" top="360" right="160" bottom="472" delayNextFrame="9"/>
<framerect left="160" top="360" right="240" bottom="472" delayNextFrame="9"/>
<framerect left="240" top="360" right="320" bottom="472" delayNextFrame="9"/>
<framerect left="320" top="360" right="400" bottom="472" delayNextFrame="9"/>
<framerect left="400" top="360" right="480" bottom="472" delayNextFrame="9"/>
<framerect left="480" top="360" right="560" bottom="472" delayNextFrame="9"/>
<framerect left="560" top="360" right="640" bottom="472" delayNextFrame="9"/>
</animation>
<animation name="rainbow" canLoop="true" shape="none" pivotX="260" pivotY="130">
<framerect left="0" top="472" right="520" bottom="732" delayNextFrame="0"/>
</animation>
</animations>
