<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dynamo_props" tilewidth="640" tileheight="528" tilecount="29" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="480" height="528" source="dynamo_props/great_dynamo.png"/>
</tile>
<tile id="1">
<image width="280" height="280" source="dynamo_props/dynamo_rotor.png"/>
</tile>
<tile id="2">
<image width="180" height="260" source="dynamo_props/jarred_core.png"/>
<animation>
<frame tileid="2" duration="220"/>
<frame tileid="3" duration="220"/>
<frame tileid="4" duration="220"/>
<frame tileid="5" duration="220"/>
</animation>
</tile>
<tile id="3">
<image width="180" height="260" source="dynamo_props/jarred_core_frame2.png"/>
</tile>
<tile id="4">
<image width="180" height="260" source="dynamo_props/jarred_core_frame3.png"/>
</tile>
<tile id="5">
<image width="180" height="260" source="dynamo_props/jarred_core_frame4.png"/>
</tile>
<tile id="6">
<image width="220" height="200" source="dynamo_props/switchboard.png"/>
<animation>
<frame tileid="6" duration="260"/>
<frame tileid="7" duration="260"/>
<frame tileid="8" duration="260"/>
<frame tileid="9" duration="260"/>
</animation>
</tile>
<tile id="7">
<image width="220" height="200" source="dynamo_props/switchboard_frame2.png"/>
</tile>
<tile id="8">
<image width="220" height="200" source="dynamo_props/switchboard_frame3.png"/>
</tile>
<tile id="9">
<image width="220" height="200" source="dynamo_props/switchboard_frame4.png"/>
</tile>
<tile id="10">
<image width="180" height="200" source="dynamo_props/transformer.png"/>
</tile>
<tile id="11">
<image width="140" height="200" source="dynamo_props/governor.png"/>
<animation>
<frame tileid="11" duration="90"/>
<frame tileid="12" duration="90"/>
<frame tileid="13" duration="90"/>
<frame tileid="14" duration="90"/>
</animation>
</tile>
<tile id="12">
<image width="140" height="200" source="dynamo_props/governor_frame2.png"/>
</tile>
<tile id="13">
<image width="140" height="200" source="dynamo_props/governor_frame3.png"/>
</tile>
<tile id="14">
<image width="140" height="200" source="dynamo_props/governor_frame4.png"/>
</tile>
<tile id="15">
<image width="140" height="104" source="dynamo_props/cable_drum.png"/>
</tile>
<tile id="16">
<image width="140" height="92" source="dynamo_props/accumulators.png"/>
</tile>
<tile id="17">
<image width="220" height="80" source="dynamo_props/brass_rail.png"/>
</tile>
<tile id="18">
<image width="200" height="220" source="dynamo_props/globe_lamp.png"/>
</tile>
<tile id="19">
<image width="340" height="140" source="dynamo_props/slung_cables.png"/>
</tile>
<tile id="20">
<image width="220" height="140" source="dynamo_props/wall_meters.png"/>
</tile>
<tile id="21">
<image width="200" height="200" source="dynamo_props/mosaic.png"/>
</tile>
<tile id="22">
<image width="340" height="240" source="dynamo_props/jar_cellar.png"/>
</tile>
<tile id="23">
<image width="400" height="120" source="dynamo_props/buried_conduit.png"/>
</tile>
<tile id="24">
<image width="340" height="88" source="dynamo_props/bus_bars.png"/>
</tile>
<tile id="25">
<image width="88" height="88" source="dynamo_props/rosette.png"/>
</tile>
<tile id="26">
<image width="128" height="128" source="dynamo_props/buried_meter.png"/>
</tile>
<tile id="27">
<image width="520" height="280" source="dynamo_props/front_flywheel.png"/>
</tile>
<tile id="28">
<image width="640" height="260" source="dynamo_props/front_cables.png"/>
</tile>
</tileset>
