<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stores_props" tilewidth="720" tileheight="560" tilecount="21" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="380" height="380" source="stores_props/sleeper_shelves.png"/>
</tile>
<tile id="1">
<image width="260" height="148" source="stores_props/low_shelf.png"/>
</tile>
<tile id="2">
<image width="80" height="120" source="stores_props/snore.png"/>
<animation>
<frame tileid="2" duration="260"/>
<frame tileid="3" duration="260"/>
<frame tileid="4" duration="260"/>
<frame tileid="5" duration="260"/>
<frame tileid="6" duration="260"/>
<frame tileid="7" duration="260"/>
</animation>
</tile>
<tile id="3">
<image width="80" height="120" source="stores_props/snore_frame2.png"/>
</tile>
<tile id="4">
<image width="80" height="120" source="stores_props/snore_frame3.png"/>
</tile>
<tile id="5">
<image width="80" height="120" source="stores_props/snore_frame4.png"/>
</tile>
<tile id="6">
<image width="80" height="120" source="stores_props/snore_frame5.png"/>
</tile>
<tile id="7">
<image width="80" height="120" source="stores_props/snore_frame6.png"/>
</tile>
<tile id="8">
<image width="260" height="200" source="stores_props/open_mould.png"/>
</tile>
<tile id="9">
<image width="300" height="220" source="stores_props/pattern_board.png"/>
</tile>
<tile id="10">
<image width="220" height="160" source="stores_props/dust_sheet.png"/>
</tile>
<tile id="11">
<image width="140" height="100" source="stores_props/spare_shells.png"/>
</tile>
<tile id="12">
<image width="140" height="260" source="stores_props/step_ladder.png"/>
</tile>
<tile id="13">
<image width="400" height="560" source="stores_props/skylight.png"/>
</tile>
<tile id="14">
<image width="280" height="340" source="stores_props/moon_window.png"/>
</tile>
<tile id="15">
<image width="160" height="160" source="stores_props/emergency_lamp.png"/>
<animation>
<frame tileid="15" duration="600"/>
<frame tileid="16" duration="600"/>
</animation>
</tile>
<tile id="16">
<image width="160" height="160" source="stores_props/emergency_lamp_frame2.png"/>
</tile>
<tile id="17">
<image width="720" height="520" source="stores_props/giant_pattern.png"/>
</tile>
<tile id="18">
<image width="220" height="140" source="stores_props/buried_drawers.png"/>
</tile>
<tile id="19">
<image width="160" height="140" source="stores_props/buried_sleeper.png"/>
</tile>
<tile id="20">
<image width="440" height="400" source="stores_props/front_shelves.png"/>
</tile>
</tileset>
