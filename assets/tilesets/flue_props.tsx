<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="flue_props" tilewidth="480" tileheight="560" tilecount="21" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="340" height="320" source="flue_props/line_hatch.png"/>
<animation>
<frame tileid="0" duration="130"/>
<frame tileid="1" duration="130"/>
<frame tileid="2" duration="130"/>
<frame tileid="3" duration="130"/>
<frame tileid="4" duration="130"/>
<frame tileid="5" duration="130"/>
</animation>
</tile>
<tile id="1">
<image width="340" height="320" source="flue_props/line_hatch_frame2.png"/>
</tile>
<tile id="2">
<image width="340" height="320" source="flue_props/line_hatch_frame3.png"/>
</tile>
<tile id="3">
<image width="340" height="320" source="flue_props/line_hatch_frame4.png"/>
</tile>
<tile id="4">
<image width="340" height="320" source="flue_props/line_hatch_frame5.png"/>
</tile>
<tile id="5">
<image width="340" height="320" source="flue_props/line_hatch_frame6.png"/>
</tile>
<tile id="6">
<image width="200" height="220" source="flue_props/soot_door.png"/>
</tile>
<tile id="7">
<image width="260" height="260" source="flue_props/fire_grate.png"/>
</tile>
<tile id="8">
<image width="240" height="380" source="flue_props/breach.png"/>
</tile>
<tile id="9">
<image width="240" height="260" source="flue_props/soot_streak.png"/>
</tile>
<tile id="10">
<image width="80" height="320" source="flue_props/rungs.png"/>
</tile>
<tile id="11">
<image width="480" height="480" source="flue_props/damper_fan.png"/>
</tile>
<tile id="12">
<image width="140" height="200" source="flue_props/sweeps_tools.png"/>
</tile>
<tile id="13">
<image width="180" height="60" source="flue_props/cinders.png"/>
</tile>
<tile id="14">
<image width="180" height="120" source="flue_props/soot_drips.png"/>
</tile>
<tile id="15">
<image width="180" height="220" source="flue_props/caged_lamp.png"/>
</tile>
<tile id="16">
<image width="300" height="480" source="flue_props/lightning_rod.png"/>
</tile>
<tile id="17">
<image width="220" height="140" source="flue_props/buried_pipe.png"/>
</tile>
<tile id="18">
<image width="120" height="120" source="flue_props/tie_plate.png"/>
</tile>
<tile id="19">
<image width="200" height="140" source="flue_props/hot_crack.png"/>
</tile>
<tile id="20">
<image width="120" height="560" source="flue_props/front_chain.png"/>
</tile>
</tileset>
