<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="live_floor" tilewidth="80" tileheight="80" tilecount="16" columns="16">
<image source="live_floor.png" width="1280" height="80"/>
<tile id="0" type="spikes">
<properties>
<property name="style" value="live"/>
</properties>
</tile>
<wangsets/>
</tileset>
