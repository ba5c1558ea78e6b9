<?xml version="1.0" encoding="UTF-8"?>
<animations scale="2" shape="none" pivotX="150" pivotY="80">
<animation name="flash" canLoop="true">
<framerect image="../tilesets/hangar_props/alarm_beacon.png" delayNextFrame="5"/>
<framerect image="../tilesets/hangar_props/alarm_beacon_frame2.png" delayNextFrame="5"/>
<framerect image="../tilesets/hangar_props/alarm_beacon_frame3.png" delayNextFrame="5"/>
<framerect image="../tilesets/hangar_props/alarm_beacon_frame4.png" delayNextFrame="5"/>
<framerect image="../tilesets/hangar_props/alarm_beacon_frame5.png" delayNextFrame="5"/>
<framerect image="../tilesets/hangar_props/alarm_beacon_frame6.png" delayNextFrame="5"/>
</animation>
</animations>
