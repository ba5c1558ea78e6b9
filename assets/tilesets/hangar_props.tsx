<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hangar_props" tilewidth="560" tileheight="520" tilecount="23" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="440" height="440" source="hangar_props/rotor_pedestal.png"/>
</tile>
<tile id="1">
<image width="440" height="480" source="hangar_props/great_throne.png"/>
</tile>
<tile id="2">
<image width="560" height="280" source="hangar_props/royal_flyer.png"/>
</tile>
<tile id="3">
<image width="200" height="360" source="hangar_props/king_statue.png"/>
</tile>
<tile id="4">
<image width="300" height="180" source="hangar_props/alarm_beacon.png"/>
<animation>
<frame tileid="4" duration="130"/>
<frame tileid="5" duration="130"/>
<frame tileid="6" duration="130"/>
<frame tileid="7" duration="130"/>
<frame tileid="8" duration="130"/>
<frame tileid="9" duration="130"/>
</animation>
</tile>
<tile id="5">
<image width="300" height="180" source="hangar_props/alarm_beacon_frame2.png"/>
</tile>
<tile id="6">
<image width="300" height="180" source="hangar_props/alarm_beacon_frame3.png"/>
</tile>
<tile id="7">
<image width="300" height="180" source="hangar_props/alarm_beacon_frame4.png"/>
</tile>
<tile id="8">
<image width="300" height="180" source="hangar_props/alarm_beacon_frame5.png"/>
</tile>
<tile id="9">
<image width="300" height="180" source="hangar_props/alarm_beacon_frame6.png"/>
</tile>
<tile id="10">
<image width="220" height="440" source="hangar_props/searchlight_stand.png"/>
</tile>
<tile id="11">
<image width="220" height="80" source="hangar_props/velvet_rope.png"/>
</tile>
<tile id="12">
<image width="120" height="168" source="hangar_props/palm_urn.png"/>
</tile>
<tile id="13">
<image width="180" height="140" source="hangar_props/spare_blades.png"/>
</tile>
<tile id="14">
<image width="112" height="220" source="hangar_props/royal_banner.png"/>
</tile>
<tile id="15">
<image width="220" height="200" source="hangar_props/chandelier.png"/>
</tile>
<tile id="16">
<image width="220" height="160" source="hangar_props/coat_of_arms.png"/>
</tile>
<tile id="17">
<image width="360" height="200" source="hangar_props/treasury.png"/>
</tile>
<tile id="18">
<image width="140" height="220" source="hangar_props/statue_niche.png"/>
</tile>
<tile id="19">
<image width="380" height="108" source="hangar_props/arcade.png"/>
</tile>
<tile id="20">
<image width="100" height="100" source="hangar_props/medallion.png"/>
</tile>
<tile id="21">
<image width="400" height="520" source="hangar_props/front_curtain.png"/>
</tile>
<tile id="22">
<image width="520" height="180" source="hangar_props/front_balustrade.png"/>
</tile>
</tileset>
