<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="thunderhead_props" tilewidth="680" tileheight="600" tilecount="16" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="128" height="160" source="thunderhead_props/hung_lantern.png"/>
</tile>
<tile id="1">
<image width="300" height="88" source="thunderhead_props/wisp.png"/>
</tile>
<tile id="2">
<image width="180" height="60" source="thunderhead_props/small_wisp.png"/>
</tile>
<tile id="3">
<image width="300" height="340" source="thunderhead_props/copper_kite.png"/>
<animation>
<frame tileid="3" duration="130"/>
<frame tileid="4" duration="130"/>
<frame tileid="5" duration="130"/>
<frame tileid="6" duration="130"/>
</animation>
</tile>
<tile id="4">
<image width="300" height="340" source="thunderhead_props/copper_kite_frame2.png"/>
</tile>
<tile id="5">
<image width="300" height="340" source="thunderhead_props/copper_kite_frame3.png"/>
</tile>
<tile id="6">
<image width="300" height="340" source="thunderhead_props/copper_kite_frame4.png"/>
</tile>
<tile id="7">
<image width="100" height="200" source="thunderhead_props/collector.png"/>
</tile>
<tile id="8">
<image width="112" height="200" source="thunderhead_props/storm_jar.png"/>
</tile>
<tile id="9">
<image width="260" height="120" source="thunderhead_props/inner_cloud.png"/>
</tile>
<tile id="10">
<image width="260" height="200" source="thunderhead_props/inner_lightning.png"/>
</tile>
<tile id="11">
<image width="220" height="120" source="thunderhead_props/swallowed_sail.png"/>
</tile>
<tile id="12">
<image width="520" height="600" source="thunderhead_props/lightning_kite.png"/>
</tile>
<tile id="13">
<image width="520" height="440" source="thunderhead_props/lost_tender.png"/>
</tile>
<tile id="14">
<image width="360" height="480" source="thunderhead_props/storm_bell.png"/>
</tile>
<tile id="15">
<image width="680" height="180" source="thunderhead_props/front_cloud.png"/>
</tile>
</tileset>
