<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tenders_props" tilewidth="1040" tileheight="600" tilecount="43" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="128" height="160" source="tenders_props/hung_lantern.png"/>
</tile>
<tile id="1">
<image width="440" height="192" source="tenders_props/bow_1.png"/>
</tile>
<tile id="2">
<image width="320" height="192" source="tenders_props/stern_1.png"/>
</tile>
<tile id="3">
<image width="440" height="272" source="tenders_props/bow_2.png"/>
</tile>
<tile id="4">
<image width="320" height="272" source="tenders_props/stern_2.png"/>
</tile>
<tile id="5">
<image width="440" height="352" source="tenders_props/bow_3.png"/>
</tile>
<tile id="6">
<image width="320" height="352" source="tenders_props/stern_3.png"/>
</tile>
<tile id="7">
<image width="40" height="96" source="tenders_props/airscrew.png"/>
<animation>
<frame tileid="7" duration="50"/>
<frame tileid="8" duration="50"/>
<frame tileid="9" duration="50"/>
</animation>
</tile>
<tile id="8">
<image width="40" height="96" source="tenders_props/airscrew_frame2.png"/>
</tile>
<tile id="9">
<image width="40" height="96" source="tenders_props/airscrew_frame3.png"/>
</tile>
<tile id="10">
<image width="580" height="560" source="tenders_props/balloon.png"/>
</tile>
<tile id="11">
<image width="300" height="440" source="tenders_props/small_balloon.png"/>
</tile>
<tile id="12">
<image width="200" height="112" source="tenders_props/keel.png"/>
</tile>
<tile id="13">
<image width="160" height="100" source="tenders_props/engine.png"/>
</tile>
<tile id="14">
<image width="120" height="124" source="tenders_props/sandbags.png"/>
</tile>
<tile id="15">
<image width="260" height="220" source="tenders_props/windsock.png"/>
<animation>
<frame tileid="15" duration="110"/>
<frame tileid="16" duration="110"/>
<frame tileid="17" duration="110"/>
<frame tileid="18" duration="110"/>
</animation>
</tile>
<tile id="16">
<image width="260" height="220" source="tenders_props/windsock_frame2.png"/>
</tile>
<tile id="17">
<image width="260" height="220" source="tenders_props/windsock_frame3.png"/>
</tile>
<tile id="18">
<image width="260" height="220" source="tenders_props/windsock_frame4.png"/>
</tile>
<tile id="19">
<image width="400" height="300" source="tenders_props/streamers.png"/>
<animation>
<frame tileid="19" duration="110"/>
<frame tileid="20" duration="110"/>
<frame tileid="21" duration="110"/>
<frame tileid="22" duration="110"/>
</animation>
</tile>
<tile id="20">
<image width="400" height="300" source="tenders_props/streamers_frame2.png"/>
</tile>
<tile id="21">
<image width="400" height="300" source="tenders_props/streamers_frame3.png"/>
</tile>
<tile id="22">
<image width="400" height="300" source="tenders_props/streamers_frame4.png"/>
</tile>
<tile id="23">
<image width="160" height="200" source="tenders_props/lamp_post.png"/>
</tile>
<tile id="24">
<image width="220" height="56" source="tenders_props/rope_rail.png"/>
</tile>
<tile id="25">
<image width="140" height="64" source="tenders_props/water_casks.png"/>
</tile>
<tile id="26">
<image width="112" height="120" source="tenders_props/helm.png"/>
</tile>
<tile id="27">
<image width="260" height="68" source="tenders_props/gallery.png"/>
</tile>
<tile id="28">
<image width="72" height="72" source="tenders_props/life_ring.png"/>
</tile>
<tile id="29">
<image width="180" height="72" source="tenders_props/royal_badge.png"/>
</tile>
<tile id="30">
<image width="160" height="100" source="tenders_props/sea_chart.png"/>
</tile>
<tile id="31">
<image width="440" height="600" source="tenders_props/signal_mast.png"/>
</tile>
<tile id="32">
<image width="440" height="560" source="tenders_props/beacon.png"/>
</tile>
<tile id="33">
<image width="480" height="520" source="tenders_props/great_kite.png"/>
<animation>
<frame tileid="33" duration="130"/>
<frame tileid="34" duration="130"/>
<frame tileid="35" duration="130"/>
<frame tileid="36" duration="130"/>
</animation>
</tile>
<tile id="34">
<image width="480" height="520" source="tenders_props/great_kite_frame2.png"/>
</tile>
<tile id="35">
<image width="480" height="520" source="tenders_props/great_kite_frame3.png"/>
</tile>
<tile id="36">
<image width="480" height="520" source="tenders_props/great_kite_frame4.png"/>
</tile>
<tile id="37">
<image width="520" height="440" source="tenders_props/front_shrouds.png"/>
</tile>
<tile id="38">
<image width="600" height="180" source="tenders_props/front_flags.png"/>
</tile>
<tile id="39">
<image width="340" height="360" source="tenders_props/wind_engine.png"/>
<animation>
<frame tileid="39" duration="50"/>
<frame tileid="40" duration="50"/>
<frame tileid="41" duration="50"/>
</animation>
</tile>
<tile id="40">
<image width="340" height="360" source="tenders_props/wind_engine_frame2.png"/>
</tile>
<tile id="41">
<image width="340" height="360" source="tenders_props/wind_engine_frame3.png"/>
</tile>
<tile id="42">
<image width="1040" height="460" source="tenders_props/storm_carrier.png"/>
</tile>
</tileset>
