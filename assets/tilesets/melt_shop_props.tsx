<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="melt_shop_props" tilewidth="600" tileheight="600" tilecount="33" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="400" height="600" source="melt_shop_props/great_furnace.png"/>
</tile>
<tile id="1">
<image width="260" height="200" source="melt_shop_props/furnace_fire.png"/>
<animation>
<frame tileid="1" duration="110"/>
<frame tileid="2" duration="110"/>
<frame tileid="3" duration="110"/>
<frame tileid="4" duration="110"/>
</animation>
</tile>
<tile id="2">
<image width="260" height="200" source="melt_shop_props/furnace_fire_frame2.png"/>
</tile>
<tile id="3">
<image width="260" height="200" source="melt_shop_props/furnace_fire_frame3.png"/>
</tile>
<tile id="4">
<image width="260" height="200" source="melt_shop_props/furnace_fire_frame4.png"/>
</tile>
<tile id="5">
<image width="180" height="260" source="melt_shop_props/cupola.png"/>
<animation>
<frame tileid="5" duration="120"/>
<frame tileid="6" duration="120"/>
<frame tileid="7" duration="120"/>
<frame tileid="8" duration="120"/>
</animation>
</tile>
<tile id="6">
<image width="180" height="260" source="melt_shop_props/cupola_frame2.png"/>
</tile>
<tile id="7">
<image width="180" height="260" source="melt_shop_props/cupola_frame3.png"/>
</tile>
<tile id="8">
<image width="180" height="260" source="melt_shop_props/cupola_frame4.png"/>
</tile>
<tile id="9">
<image width="220" height="300" source="melt_shop_props/hung_ladle.png"/>
</tile>
<tile id="10">
<image width="200" height="168" source="melt_shop_props/slag_car.png"/>
</tile>
<tile id="11">
<image width="200" height="120" source="melt_shop_props/shell_mould.png"/>
</tile>
<tile id="12">
<image width="140" height="60" source="melt_shop_props/pig_iron.png"/>
</tile>
<tile id="13">
<image width="180" height="112" source="melt_shop_props/coke_heap.png"/>
</tile>
<tile id="14">
<image width="80" height="240" source="melt_shop_props/crane_hook.png"/>
</tile>
<tile id="15">
<image width="260" height="300" source="melt_shop_props/caged_lamp.png"/>
</tile>
<tile id="16">
<image width="160" height="240" source="melt_shop_props/blast_valve.png"/>
<animation>
<frame tileid="16" duration="110"/>
<frame tileid="17" duration="110"/>
<frame tileid="18" duration="110"/>
<frame tileid="19" duration="110"/>
<frame tileid="20" duration="110"/>
</animation>
</tile>
<tile id="17">
<image width="160" height="240" source="melt_shop_props/blast_valve_frame2.png"/>
</tile>
<tile id="18">
<image width="160" height="240" source="melt_shop_props/blast_valve_frame3.png"/>
</tile>
<tile id="19">
<image width="160" height="240" source="melt_shop_props/blast_valve_frame4.png"/>
</tile>
<tile id="20">
<image width="160" height="240" source="melt_shop_props/blast_valve_frame5.png"/>
</tile>
<tile id="21">
<image width="180" height="180" source="melt_shop_props/extractor.png"/>
<animation>
<frame tileid="21" duration="60"/>
<frame tileid="22" duration="60"/>
<frame tileid="23" duration="60"/>
<frame tileid="24" duration="60"/>
</animation>
</tile>
<tile id="22">
<image width="180" height="180" source="melt_shop_props/extractor_frame2.png"/>
</tile>
<tile id="23">
<image width="180" height="180" source="melt_shop_props/extractor_frame3.png"/>
</tile>
<tile id="24">
<image width="180" height="180" source="melt_shop_props/extractor_frame4.png"/>
</tile>
<tile id="25">
<image width="360" height="120" source="melt_shop_props/wall_main.png"/>
</tile>
<tile id="26">
<image width="340" height="240" source="melt_shop_props/checker_chamber.png"/>
</tile>
<tile id="27">
<image width="400" height="120" source="melt_shop_props/buried_main.png"/>
</tile>
<tile id="28">
<image width="140" height="140" source="melt_shop_props/spy_hole.png"/>
</tile>
<tile id="29">
<image width="320" height="88" source="melt_shop_props/buried_truss.png"/>
</tile>
<tile id="30">
<image width="120" height="72" source="melt_shop_props/louvre.png"/>
</tile>
<tile id="31">
<image width="340" height="460" source="melt_shop_props/front_ladle.png"/>
</tile>
<tile id="32">
<image width="600" height="220" source="melt_shop_props/front_pipes.png"/>
</tile>
</tileset>
