<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="wreck_props" tilewidth="720" tileheight="560" tilecount="37" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="720" height="480" source="wreck_props/burning_gasbag.png"/>
</tile>
<tile id="1">
<image width="480" height="560" source="wreck_props/broken_mast.png"/>
</tile>
<tile id="2">
<image width="440" height="300" source="wreck_props/bare_ribs.png"/>
</tile>
<tile id="3">
<image width="140" height="112" source="wreck_props/deck_fire.png"/>
<animation>
<frame tileid="3" duration="110"/>
<frame tileid="4" duration="110"/>
<frame tileid="5" duration="110"/>
<frame tileid="6" duration="110"/>
<frame tileid="7" duration="110"/>
<frame tileid="8" duration="110"/>
</animation>
</tile>
<tile id="4">
<image width="140" height="112" source="wreck_props/deck_fire_frame2.png"/>
</tile>
<tile id="5">
<image width="140" height="112" source="wreck_props/deck_fire_frame3.png"/>
</tile>
<tile id="6">
<image width="140" height="112" source="wreck_props/deck_fire_frame4.png"/>
</tile>
<tile id="7">
<image width="140" height="112" source="wreck_props/deck_fire_frame5.png"/>
</tile>
<tile id="8">
<image width="140" height="112" source="wreck_props/deck_fire_frame6.png"/>
</tile>
<tile id="9">
<image width="160" height="220" source="wreck_props/tall_fire.png"/>
<animation>
<frame tileid="9" duration="110"/>
<frame tileid="10" duration="110"/>
<frame tileid="11" duration="110"/>
<frame tileid="12" duration="110"/>
<frame tileid="13" duration="110"/>
<frame tileid="14" duration="110"/>
</animation>
</tile>
<tile id="10">
<image width="160" height="220" source="wreck_props/tall_fire_frame2.png"/>
</tile>
<tile id="11">
<image width="160" height="220" source="wreck_props/tall_fire_frame3.png"/>
</tile>
<tile id="12">
<image width="160" height="220" source="wreck_props/tall_fire_frame4.png"/>
</tile>
<tile id="13">
<image width="160" height="220" source="wreck_props/tall_fire_frame5.png"/>
</tile>
<tile id="14">
<image width="160" height="220" source="wreck_props/tall_fire_frame6.png"/>
</tile>
<tile id="15">
<image width="220" height="88" source="wreck_props/broken_rail.png"/>
</tile>
<tile id="16">
<image width="200" height="120" source="wreck_props/wrecked_gun.png"/>
</tile>
<tile id="17">
<image width="180" height="80" source="wreck_props/debris.png"/>
</tile>
<tile id="18">
<image width="140" height="152" source="wreck_props/ships_wheel.png"/>
</tile>
<tile id="19">
<image width="160" height="240" source="wreck_props/scorched_colours.png"/>
</tile>
<tile id="20">
<image width="200" height="160" source="wreck_props/torn_rigging.png"/>
</tile>
<tile id="21">
<image width="140" height="120" source="wreck_props/hanging_planks.png"/>
</tile>
<tile id="22">
<image width="180" height="140" source="wreck_props/hanging_canvas.png"/>
</tile>
<tile id="23">
<image width="360" height="192" source="wreck_props/burning_cabin.png"/>
</tile>
<tile id="24">
<image width="352" height="112" source="wreck_props/charred_frames.png"/>
</tile>
<tile id="25">
<image width="72" height="200" source="wreck_props/charred_rib.png"/>
</tile>
<tile id="26">
<image width="192" height="108" source="wreck_props/shot_hole.png"/>
</tile>
<tile id="27">
<image width="72" height="72" source="wreck_props/cracked_port.png"/>
</tile>
<tile id="28">
<image width="600" height="340" source="wreck_props/front_ribs.png"/>
</tile>
<tile id="29">
<image width="600" height="300" source="wreck_props/front_spar.png"/>
</tile>
<tile id="30">
<image width="120" height="200" source="wreck_props/smoulder.png"/>
<animation>
<frame tileid="30" duration="170"/>
<frame tileid="31" duration="170"/>
<frame tileid="32" duration="170"/>
<frame tileid="33" duration="170"/>
<frame tileid="34" duration="170"/>
<frame tileid="35" duration="170"/>
</animation>
</tile>
<tile id="31">
<image width="120" height="200" source="wreck_props/smoulder_frame2.png"/>
</tile>
<tile id="32">
<image width="120" height="200" source="wreck_props/smoulder_frame3.png"/>
</tile>
<tile id="33">
<image width="120" height="200" source="wreck_props/smoulder_frame4.png"/>
</tile>
<tile id="34">
<image width="120" height="200" source="wreck_props/smoulder_frame5.png"/>
</tile>
<tile id="35">
<image width="120" height="200" source="wreck_props/smoulder_frame6.png"/>
</tile>
<tile id="36">
<image width="300" height="180" source="wreck_props/burnt_through.png"/>
</tile>
</tileset>
