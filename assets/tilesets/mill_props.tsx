<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mill_props" tilewidth="560" tileheight="520" tilecount="32" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="220" height="220" source="mill_props/round_window.png"/>
</tile>
<tile id="1">
<image width="520" height="520" source="mill_props/light_shaft.png"/>
</tile>
<tile id="2">
<image width="400" height="440" source="mill_props/alcove.png"/>
</tile>
<tile id="3">
<image width="400" height="220" source="mill_props/wall_braces.png"/>
</tile>
<tile id="4">
<image width="200" height="120" source="mill_props/bare_bricks.png"/>
</tile>
<tile id="5">
<image width="480" height="480" source="mill_props/great_cog.png"/>
</tile>
<tile id="6">
<image width="240" height="240" source="mill_props/wooden_cog.png"/>
</tile>
<tile id="7">
<image width="128" height="128" source="mill_props/pinion.png"/>
</tile>
<tile id="8">
<image width="180" height="320" source="mill_props/turning_shaft.png"/>
<animation>
<frame tileid="8" duration="90"/>
<frame tileid="9" duration="90"/>
<frame tileid="10" duration="90"/>
<frame tileid="11" duration="90"/>
</animation>
</tile>
<tile id="9">
<image width="180" height="320" source="mill_props/turning_shaft_frame2.png"/>
</tile>
<tile id="10">
<image width="180" height="320" source="mill_props/turning_shaft_frame3.png"/>
</tile>
<tile id="11">
<image width="180" height="320" source="mill_props/turning_shaft_frame4.png"/>
</tile>
<tile id="12">
<image width="300" height="300" source="mill_props/millstones.png"/>
<animation>
<frame tileid="12" duration="110"/>
<frame tileid="13" duration="110"/>
<frame tileid="14" duration="110"/>
<frame tileid="15" duration="110"/>
</animation>
</tile>
<tile id="13">
<image width="300" height="300" source="mill_props/millstones_frame2.png"/>
</tile>
<tile id="14">
<image width="300" height="300" source="mill_props/millstones_frame3.png"/>
</tile>
<tile id="15">
<image width="300" height="300" source="mill_props/millstones_frame4.png"/>
</tile>
<tile id="16">
<image width="140" height="320" source="mill_props/sack_hoist.png"/>
<animation>
<frame tileid="16" duration="170"/>
<frame tileid="17" duration="170"/>
<frame tileid="18" duration="170"/>
<frame tileid="19" duration="170"/>
<frame tileid="20" duration="170"/>
<frame tileid="21" duration="170"/>
<frame tileid="22" duration="170"/>
<frame tileid="23" duration="170"/>
</animation>
</tile>
<tile id="17">
<image width="140" height="320" source="mill_props/sack_hoist_frame2.png"/>
</tile>
<tile id="18">
<image width="140" height="320" source="mill_props/sack_hoist_frame3.png"/>
</tile>
<tile id="19">
<image width="140" height="320" source="mill_props/sack_hoist_frame4.png"/>
</tile>
<tile id="20">
<image width="140" height="320" source="mill_props/sack_hoist_frame5.png"/>
</tile>
<tile id="21">
<image width="140" height="320" source="mill_props/sack_hoist_frame6.png"/>
</tile>
<tile id="22">
<image width="140" height="320" source="mill_props/sack_hoist_frame7.png"/>
</tile>
<tile id="23">
<image width="140" height="320" source="mill_props/sack_hoist_frame8.png"/>
</tile>
<tile id="24">
<image width="220" height="320" source="mill_props/flour_chute.png"/>
<animation>
<frame tileid="24" duration="90"/>
<frame tileid="25" duration="90"/>
<frame tileid="26" duration="90"/>
<frame tileid="27" duration="90"/>
</animation>
</tile>
<tile id="25">
<image width="220" height="320" source="mill_props/flour_chute_frame2.png"/>
</tile>
<tile id="26">
<image width="220" height="320" source="mill_props/flour_chute_frame3.png"/>
</tile>
<tile id="27">
<image width="220" height="320" source="mill_props/flour_chute_frame4.png"/>
</tile>
<tile id="28">
<image width="220" height="240" source="mill_props/mill_lantern.png"/>
</tile>
<tile id="29">
<image width="140" height="120" source="mill_props/cobweb.png"/>
</tile>
<tile id="30">
<image width="560" height="400" source="mill_props/front_beam.png"/>
</tile>
<tile id="31">
<image width="400" height="400" source="mill_props/front_cog.png"/>
</tile>
</tileset>
