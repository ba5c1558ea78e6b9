<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="earth_props" tilewidth="640" tileheight="480" tilecount="32" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="640" height="112" source="earth_props/strata_1.png"/>
</tile>
<tile id="1">
<image width="400" height="80" source="earth_props/strata_2.png"/>
</tile>
<tile id="2">
<image width="180" height="112" source="earth_props/buried_stones.png"/>
</tile>
<tile id="3">
<image width="88" height="64" source="earth_props/buried_stone.png"/>
</tile>
<tile id="4">
<image width="220" height="152" source="earth_props/roots.png"/>
</tile>
<tile id="5">
<image width="112" height="112" source="earth_props/ammonite.png"/>
</tile>
<tile id="6">
<image width="340" height="128" source="earth_props/skeleton.png"/>
</tile>
<tile id="7">
<image width="200" height="144" source="earth_props/buried_gears.png"/>
</tile>
<tile id="8">
<image width="112" height="96" source="earth_props/geode.png"/>
</tile>
<tile id="9">
<image width="280" height="200" source="earth_props/glowing_crystals.png"/>
</tile>
<tile id="10">
<image width="220" height="220" source="earth_props/crystal_vein.png"/>
</tile>
<tile id="11">
<image width="220" height="180" source="earth_props/stalactites.png"/>
</tile>
<tile id="12">
<image width="220" height="180" source="earth_props/stalagmites.png"/>
</tile>
<tile id="13">
<image width="380" height="260" source="earth_props/cave_hollow.png"/>
</tile>
<tile id="14">
<image width="240" height="120" source="earth_props/cave_rocks.png"/>
</tile>
<tile id="15">
<image width="240" height="480" source="earth_props/waterfall.png"/>
<animation>
<frame tileid="15" duration="70"/>
<frame tileid="16" duration="70"/>
<frame tileid="17" duration="70"/>
<frame tileid="18" duration="70"/>
<frame tileid="19" duration="70"/>
<frame tileid="20" duration="70"/>
</animation>
</tile>
<tile id="16">
<image width="240" height="480" source="earth_props/waterfall_frame2.png"/>
</tile>
<tile id="17">
<image width="240" height="480" source="earth_props/waterfall_frame3.png"/>
</tile>
<tile id="18">
<image width="240" height="480" source="earth_props/waterfall_frame4.png"/>
</tile>
<tile id="19">
<image width="240" height="480" source="earth_props/waterfall_frame5.png"/>
</tile>
<tile id="20">
<image width="240" height="480" source="earth_props/waterfall_frame6.png"/>
</tile>
<tile id="21">
<image width="300" height="120" source="earth_props/waterfall_foam.png"/>
<animation>
<frame tileid="21" duration="70"/>
<frame tileid="22" duration="70"/>
<frame tileid="23" duration="70"/>
<frame tileid="24" duration="70"/>
<frame tileid="25" duration="70"/>
<frame tileid="26" duration="70"/>
</animation>
</tile>
<tile id="22">
<image width="300" height="120" source="earth_props/waterfall_foam_frame2.png"/>
</tile>
<tile id="23">
<image width="300" height="120" source="earth_props/waterfall_foam_frame3.png"/>
</tile>
<tile id="24">
<image width="300" height="120" source="earth_props/waterfall_foam_frame4.png"/>
</tile>
<tile id="25">
<image width="300" height="120" source="earth_props/waterfall_foam_frame5.png"/>
</tile>
<tile id="26">
<image width="300" height="120" source="earth_props/waterfall_foam_frame6.png"/>
</tile>
<tile id="27">
<image width="80" height="140" source="earth_props/bridge_post.png"/>
</tile>
<tile id="28">
<image width="320" height="112" source="earth_props/bridge_ropes.png"/>
</tile>
<tile id="29">
<image width="520" height="340" source="earth_props/station_halt.png"/>
</tile>
<tile id="30">
<image width="220" height="400" source="earth_props/railway_signal.png"/>
<animation>
<frame tileid="30" duration="1200"/>
<frame tileid="31" duration="1200"/>
</animation>
</tile>
<tile id="31">
<image width="220" height="400" source="earth_props/railway_signal_frame2.png"/>
</tile>
</tileset>
