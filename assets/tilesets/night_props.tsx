<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="night_props" tilewidth="1440" tileheight="1440" tilecount="26" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="160" height="240" source="night_props/sky_buoy.png"/>
<animation>
<frame tileid="0" duration="200"/>
<frame tileid="1" duration="200"/>
<frame tileid="2" duration="200"/>
<frame tileid="3" duration="200"/>
<frame tileid="4" duration="200"/>
<frame tileid="5" duration="200"/>
</animation>
</tile>
<tile id="1">
<image width="160" height="240" source="night_props/sky_buoy_frame2.png"/>
</tile>
<tile id="2">
<image width="160" height="240" source="night_props/sky_buoy_frame3.png"/>
</tile>
<tile id="3">
<image width="160" height="240" source="night_props/sky_buoy_frame4.png"/>
</tile>
<tile id="4">
<image width="160" height="240" source="night_props/sky_buoy_frame5.png"/>
</tile>
<tile id="5">
<image width="160" height="240" source="night_props/sky_buoy_frame6.png"/>
</tile>
<tile id="6">
<image width="360" height="560" source="night_props/barrage_balloon.png"/>
</tile>
<tile id="7">
<image width="200" height="600" source="night_props/church_spire.png"/>
</tile>
<tile id="8">
<image width="260" height="440" source="night_props/tower_top.png"/>
</tile>
<tile id="9">
<image width="320" height="560" source="night_props/chimney_stack.png"/>
<animation>
<frame tileid="9" duration="160"/>
<frame tileid="10" duration="160"/>
<frame tileid="11" duration="160"/>
<frame tileid="12" duration="160"/>
<frame tileid="13" duration="160"/>
<frame tileid="14" duration="160"/>
</animation>
</tile>
<tile id="10">
<image width="320" height="560" source="night_props/chimney_stack_frame2.png"/>
</tile>
<tile id="11">
<image width="320" height="560" source="night_props/chimney_stack_frame3.png"/>
</tile>
<tile id="12">
<image width="320" height="560" source="night_props/chimney_stack_frame4.png"/>
</tile>
<tile id="13">
<image width="320" height="560" source="night_props/chimney_stack_frame5.png"/>
</tile>
<tile id="14">
<image width="320" height="560" source="night_props/chimney_stack_frame6.png"/>
</tile>
<tile id="15">
<image width="320" height="120" source="night_props/rooftops.png"/>
</tile>
<tile id="16">
<image width="1440" height="1440" source="night_props/searchlight.png"/>
</tile>
<tile id="17">
<image width="440" height="880" source="night_props/light_beam.png"/>
</tile>
<tile id="18">
<image width="640" height="140" source="night_props/cloud_wisp.png"/>
</tile>
<tile id="19">
<image width="260" height="600" source="night_props/steeple.png"/>
</tile>
<tile id="20">
<image width="340" height="340" source="night_props/town_house.png"/>
</tile>
<tile id="21">
<image width="480" height="220" source="night_props/blimp.png"/>
</tile>
<tile id="22">
<image width="200" height="820" source="night_props/smokestack.png"/>
</tile>
<tile id="23">
<image width="200" height="820" source="night_props/hanging_pipe.png"/>
</tile>
<tile id="24">
<image width="20" height="400" source="night_props/mooring_cable.png"/>
</tile>
<tile id="25">
<image width="680" height="240" source="night_props/moonlit_cloud.png"/>
</tile>
</tileset>
