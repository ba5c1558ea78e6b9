<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="rooftops_props" tilewidth="720" tileheight="740" tilecount="20" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="180" height="640" source="rooftops_props/tall_stack.png"/>
</tile>
<tile id="1">
<image width="220" height="300" source="rooftops_props/smoke_puffs.png"/>
<animation>
<frame tileid="1" duration="170"/>
<frame tileid="2" duration="170"/>
<frame tileid="3" duration="170"/>
<frame tileid="4" duration="170"/>
<frame tileid="5" duration="170"/>
<frame tileid="6" duration="170"/>
</animation>
</tile>
<tile id="2">
<image width="220" height="300" source="rooftops_props/smoke_puffs_frame2.png"/>
</tile>
<tile id="3">
<image width="220" height="300" source="rooftops_props/smoke_puffs_frame3.png"/>
</tile>
<tile id="4">
<image width="220" height="300" source="rooftops_props/smoke_puffs_frame4.png"/>
</tile>
<tile id="5">
<image width="220" height="300" source="rooftops_props/smoke_puffs_frame5.png"/>
</tile>
<tile id="6">
<image width="220" height="300" source="rooftops_props/smoke_puffs_frame6.png"/>
</tile>
<tile id="7">
<image width="240" height="420" source="rooftops_props/great_smoke_ring.png"/>
</tile>
<tile id="8">
<image width="720" height="740" source="rooftops_props/tower_crane.png"/>
</tile>
<tile id="9">
<image width="260" height="400" source="rooftops_props/water_tower.png"/>
</tile>
<tile id="10">
<image width="400" height="660" source="rooftops_props/clock_tower.png"/>
</tile>
<tile id="11">
<image width="100" height="128" source="rooftops_props/roof_cowl.png"/>
<animation>
<frame tileid="11" duration="110"/>
<frame tileid="12" duration="110"/>
<frame tileid="13" duration="110"/>
</animation>
</tile>
<tile id="12">
<image width="100" height="128" source="rooftops_props/roof_cowl_frame2.png"/>
</tile>
<tile id="13">
<image width="100" height="128" source="rooftops_props/roof_cowl_frame3.png"/>
</tile>
<tile id="14">
<image width="140" height="112" source="rooftops_props/chimney_pots.png"/>
</tile>
<tile id="15">
<image width="120" height="220" source="rooftops_props/aerial.png"/>
</tile>
<tile id="16">
<image width="120" height="160" source="rooftops_props/lit_window.png"/>
</tile>
<tile id="17">
<image width="140" height="140" source="rooftops_props/wall_fan.png"/>
</tile>
<tile id="18">
<image width="80" height="320" source="rooftops_props/stay_cable.png"/>
</tile>
<tile id="19">
<image width="560" height="260" source="rooftops_props/front_roof.png"/>
</tile>
</tileset>
