<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="zenith_props" tilewidth="640" tileheight="800" tilecount="30" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="200" height="320" source="zenith_props/kite.png"/>
<animation>
<frame tileid="0" duration="120"/>
<frame tileid="1" duration="120"/>
<frame tileid="2" duration="120"/>
<frame tileid="3" duration="120"/>
<frame tileid="4" duration="120"/>
<frame tileid="5" duration="120"/>
</animation>
</tile>
<tile id="1">
<image width="200" height="320" source="zenith_props/kite_frame2.png"/>
</tile>
<tile id="2">
<image width="200" height="320" source="zenith_props/kite_frame3.png"/>
</tile>
<tile id="3">
<image width="200" height="320" source="zenith_props/kite_frame4.png"/>
</tile>
<tile id="4">
<image width="200" height="320" source="zenith_props/kite_frame5.png"/>
</tile>
<tile id="5">
<image width="200" height="320" source="zenith_props/kite_frame6.png"/>
</tile>
<tile id="6">
<image width="340" height="120" source="zenith_props/carp_kite.png"/>
<animation>
<frame tileid="6" duration="110"/>
<frame tileid="7" duration="110"/>
<frame tileid="8" duration="110"/>
<frame tileid="9" duration="110"/>
<frame tileid="10" duration="110"/>
<frame tileid="11" duration="110"/>
</animation>
</tile>
<tile id="7">
<image width="340" height="120" source="zenith_props/carp_kite_frame2.png"/>
</tile>
<tile id="8">
<image width="340" height="120" source="zenith_props/carp_kite_frame3.png"/>
</tile>
<tile id="9">
<image width="340" height="120" source="zenith_props/carp_kite_frame4.png"/>
</tile>
<tile id="10">
<image width="340" height="120" source="zenith_props/carp_kite_frame5.png"/>
</tile>
<tile id="11">
<image width="340" height="120" source="zenith_props/carp_kite_frame6.png"/>
</tile>
<tile id="12">
<image width="360" height="140" source="zenith_props/streamers.png"/>
<animation>
<frame tileid="12" duration="90"/>
<frame tileid="13" duration="90"/>
<frame tileid="14" duration="90"/>
<frame tileid="15" duration="90"/>
<frame tileid="16" duration="90"/>
<frame tileid="17" duration="90"/>
</animation>
</tile>
<tile id="13">
<image width="360" height="140" source="zenith_props/streamers_frame2.png"/>
</tile>
<tile id="14">
<image width="360" height="140" source="zenith_props/streamers_frame3.png"/>
</tile>
<tile id="15">
<image width="360" height="140" source="zenith_props/streamers_frame4.png"/>
</tile>
<tile id="16">
<image width="360" height="140" source="zenith_props/streamers_frame5.png"/>
</tile>
<tile id="17">
<image width="360" height="140" source="zenith_props/streamers_frame6.png"/>
</tile>
<tile id="18">
<image width="220" height="380" source="zenith_props/bunting_ring.png"/>
<animation>
<frame tileid="18" duration="160"/>
<frame tileid="19" duration="160"/>
<frame tileid="20" duration="160"/>
<frame tileid="21" duration="160"/>
</animation>
</tile>
<tile id="19">
<image width="220" height="380" source="zenith_props/bunting_ring_frame2.png"/>
</tile>
<tile id="20">
<image width="220" height="380" source="zenith_props/bunting_ring_frame3.png"/>
</tile>
<tile id="21">
<image width="220" height="380" source="zenith_props/bunting_ring_frame4.png"/>
</tile>
<tile id="22">
<image width="480" height="140" source="zenith_props/sky_bunting.png"/>
<animation>
<frame tileid="22" duration="180"/>
<frame tileid="23" duration="180"/>
<frame tileid="24" duration="180"/>
<frame tileid="25" duration="180"/>
</animation>
</tile>
<tile id="23">
<image width="480" height="140" source="zenith_props/sky_bunting_frame2.png"/>
</tile>
<tile id="24">
<image width="480" height="140" source="zenith_props/sky_bunting_frame3.png"/>
</tile>
<tile id="25">
<image width="480" height="140" source="zenith_props/sky_bunting_frame4.png"/>
</tile>
<tile id="26">
<image width="640" height="800" source="zenith_props/sky_mill.png"/>
</tile>
<tile id="27">
<image width="300" height="400" source="zenith_props/ruined_arch.png"/>
</tile>
<tile id="28">
<image width="260" height="260" source="zenith_props/lost_sail.png"/>
</tile>
<tile id="29">
<image width="400" height="120" source="zenith_props/dawn_cloud.png"/>
</tile>
</tileset>
