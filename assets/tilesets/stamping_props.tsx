<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stamping_props" tilewidth="656" tileheight="1360" tilecount="40" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="540" height="500" source="stamping_props/mill_wreck.png"/>
</tile>
<tile id="1">
<image width="400" height="220" source="stamping_props/sail_heap.png"/>
</tile>
<tile id="2">
<image width="440" height="560" source="stamping_props/yard_crane.png"/>
</tile>
<tile id="3">
<image width="260" height="380" source="stamping_props/drop_press.png"/>
<animation>
<frame tileid="3" duration="120"/>
<frame tileid="4" duration="120"/>
<frame tileid="5" duration="120"/>
<frame tileid="6" duration="120"/>
<frame tileid="7" duration="120"/>
<frame tileid="8" duration="120"/>
</animation>
</tile>
<tile id="4">
<image width="260" height="380" source="stamping_props/drop_press_frame2.png"/>
</tile>
<tile id="5">
<image width="260" height="380" source="stamping_props/drop_press_frame3.png"/>
</tile>
<tile id="6">
<image width="260" height="380" source="stamping_props/drop_press_frame4.png"/>
</tile>
<tile id="7">
<image width="260" height="380" source="stamping_props/drop_press_frame5.png"/>
</tile>
<tile id="8">
<image width="260" height="380" source="stamping_props/drop_press_frame6.png"/>
</tile>
<tile id="9">
<image width="180" height="140" source="stamping_props/shell_bin.png"/>
</tile>
<tile id="10">
<image width="160" height="140" source="stamping_props/punched_sheets.png"/>
</tile>
<tile id="11">
<image width="160" height="100" source="stamping_props/old_millstones.png"/>
</tile>
<tile id="12">
<image width="120" height="52" source="stamping_props/swarf.png"/>
</tile>
<tile id="13">
<image width="260" height="320" source="stamping_props/shop_lamp.png"/>
</tile>
<tile id="14">
<image width="220" height="160" source="stamping_props/line_shaft.png"/>
<animation>
<frame tileid="14" duration="70"/>
<frame tileid="15" duration="70"/>
<frame tileid="16" duration="70"/>
<frame tileid="17" duration="70"/>
</animation>
</tile>
<tile id="15">
<image width="220" height="160" source="stamping_props/line_shaft_frame2.png"/>
</tile>
<tile id="16">
<image width="220" height="160" source="stamping_props/line_shaft_frame3.png"/>
</tile>
<tile id="17">
<image width="220" height="160" source="stamping_props/line_shaft_frame4.png"/>
</tile>
<tile id="18">
<image width="100" height="220" source="stamping_props/hung_shells.png"/>
</tile>
<tile id="19">
<image width="180" height="180" source="stamping_props/works_clock.png"/>
<animation>
<frame tileid="19" duration="140"/>
<frame tileid="20" duration="140"/>
<frame tileid="21" duration="140"/>
<frame tileid="22" duration="140"/>
<frame tileid="23" duration="140"/>
<frame tileid="24" duration="140"/>
</animation>
</tile>
<tile id="20">
<image width="180" height="180" source="stamping_props/works_clock_frame2.png"/>
</tile>
<tile id="21">
<image width="180" height="180" source="stamping_props/works_clock_frame3.png"/>
</tile>
<tile id="22">
<image width="180" height="180" source="stamping_props/works_clock_frame4.png"/>
</tile>
<tile id="23">
<image width="180" height="180" source="stamping_props/works_clock_frame5.png"/>
</tile>
<tile id="24">
<image width="180" height="180" source="stamping_props/works_clock_frame6.png"/>
</tile>
<tile id="25">
<image width="220" height="160" source="stamping_props/blueprint.png"/>
</tile>
<tile id="26">
<image width="400" height="400" source="stamping_props/sunbeam.png"/>
</tile>
<tile id="27">
<image width="340" height="240" source="stamping_props/cog_cellar.png"/>
</tile>
<tile id="28">
<image width="400" height="120" source="stamping_props/buried_drain.png"/>
</tile>
<tile id="29">
<image width="280" height="100" source="stamping_props/buried_sail.png"/>
</tile>
<tile id="30">
<image width="80" height="80" source="stamping_props/tie_plate.png"/>
</tile>
<tile id="31">
<image width="140" height="140" source="stamping_props/culvert.png"/>
</tile>
<tile id="32">
<image width="140" height="220" source="stamping_props/steam_whistle.png"/>
<animation>
<frame tileid="32" duration="110"/>
<frame tileid="33" duration="110"/>
<frame tileid="34" duration="110"/>
<frame tileid="35" duration="110"/>
<frame tileid="36" duration="110"/>
</animation>
</tile>
<tile id="33">
<image width="140" height="220" source="stamping_props/steam_whistle_frame2.png"/>
</tile>
<tile id="34">
<image width="140" height="220" source="stamping_props/steam_whistle_frame3.png"/>
</tile>
<tile id="35">
<image width="140" height="220" source="stamping_props/steam_whistle_frame4.png"/>
</tile>
<tile id="36">
<image width="140" height="220" source="stamping_props/steam_whistle_frame5.png"/>
</tile>
<tile id="37">
<image width="560" height="260" source="stamping_props/front_scrap.png"/>
</tile>
<tile id="38">
<image width="220" height="400" source="stamping_props/front_chains.png"/>
</tile>
<tile id="39">
<image width="656" height="1360" source="stamping_props/great_stamp.png"/>
</tile>
</tileset>
