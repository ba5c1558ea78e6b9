<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hull_props" tilewidth="720" tileheight="560" tilecount="45" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="720" height="560" source="hull_props/great_engine.png"/>
</tile>
<tile id="1">
<image width="300" height="300" source="hull_props/engine_wheel.png"/>
</tile>
<tile id="2">
<image width="112" height="228" source="hull_props/engine_piston.png"/>
<animation>
<frame tileid="2" duration="90"/>
<frame tileid="3" duration="90"/>
<frame tileid="4" duration="90"/>
<frame tileid="5" duration="90"/>
<frame tileid="6" duration="90"/>
<frame tileid="7" duration="90"/>
</animation>
</tile>
<tile id="3">
<image width="112" height="228" source="hull_props/engine_piston_frame2.png"/>
</tile>
<tile id="4">
<image width="112" height="228" source="hull_props/engine_piston_frame3.png"/>
</tile>
<tile id="5">
<image width="112" height="228" source="hull_props/engine_piston_frame4.png"/>
</tile>
<tile id="6">
<image width="112" height="228" source="hull_props/engine_piston_frame5.png"/>
</tile>
<tile id="7">
<image width="112" height="228" source="hull_props/engine_piston_frame6.png"/>
</tile>
<tile id="8">
<image width="340" height="340" source="hull_props/galley.png"/>
</tile>
<tile id="9">
<image width="560" height="300" source="hull_props/great_bomb.png"/>
</tile>
<tile id="10">
<image width="300" height="152" source="hull_props/sleeper.png"/>
<animation>
<frame tileid="10" duration="420"/>
<frame tileid="11" duration="420"/>
<frame tileid="12" duration="420"/>
<frame tileid="13" duration="420"/>
</animation>
</tile>
<tile id="11">
<image width="300" height="152" source="hull_props/sleeper_frame2.png"/>
</tile>
<tile id="12">
<image width="300" height="152" source="hull_props/sleeper_frame3.png"/>
</tile>
<tile id="13">
<image width="300" height="152" source="hull_props/sleeper_frame4.png"/>
</tile>
<tile id="14">
<image width="300" height="152" source="hull_props/empty_hammock.png"/>
</tile>
<tile id="15">
<image width="180" height="200" source="hull_props/ship_lantern.png"/>
</tile>
<tile id="16">
<image width="180" height="96" source="hull_props/table.png"/>
</tile>
<tile id="17">
<image width="160" height="80" source="hull_props/provisions.png"/>
</tile>
<tile id="18">
<image width="240" height="112" source="hull_props/washing.png"/>
</tile>
<tile id="19">
<image width="100" height="100" source="hull_props/wall_port.png"/>
</tile>
<tile id="20">
<image width="140" height="160" source="hull_props/kings_portrait.png"/>
</tile>
<tile id="21">
<image width="168" height="152" source="hull_props/powder_kegs.png"/>
</tile>
<tile id="22">
<image width="140" height="104" source="hull_props/shot_pile.png"/>
</tile>
<tile id="23">
<image width="240" height="180" source="hull_props/bomb_rack.png"/>
</tile>
<tile id="24">
<image width="180" height="160" source="hull_props/safety_lamp.png"/>
</tile>
<tile id="25">
<image width="112" height="112" source="hull_props/no_flames.png"/>
</tile>
<tile id="26">
<image width="220" height="260" source="hull_props/donkey_boiler.png"/>
</tile>
<tile id="27">
<image width="100" height="140" source="hull_props/telegraph.png"/>
</tile>
<tile id="28">
<image width="180" height="80" source="hull_props/coal.png"/>
</tile>
<tile id="29">
<image width="300" height="120" source="hull_props/steam_main.png"/>
</tile>
<tile id="30">
<image width="200" height="120" source="hull_props/gauges.png"/>
</tile>
<tile id="31">
<image width="380" height="200" source="hull_props/bunk_room.png"/>
</tile>
<tile id="32">
<image width="260" height="160" source="hull_props/spirit_room.png"/>
</tile>
<tile id="33">
<image width="352" height="112" source="hull_props/braced_frames.png"/>
</tile>
<tile id="34">
<image width="72" height="260" source="hull_props/oak_rib.png"/>
</tile>
<tile id="35">
<image width="80" height="80" source="hull_props/dead_light.png"/>
</tile>
<tile id="36">
<image width="340" height="192" source="hull_props/shell_room.png"/>
</tile>
<tile id="37">
<image width="300" height="88" source="hull_props/shot_locker.png"/>
</tile>
<tile id="38">
<image width="192" height="112" source="hull_props/copper_frames.png"/>
</tile>
<tile id="39">
<image width="340" height="200" source="hull_props/stokehold.png"/>
</tile>
<tile id="40">
<image width="400" height="120" source="hull_props/buried_steam.png"/>
</tile>
<tile id="41">
<image width="192" height="112" source="hull_props/buried_gears.png"/>
</tile>
<tile id="42">
<image width="560" height="260" source="hull_props/front_tackle.png"/>
</tile>
<tile id="43">
<image width="440" height="260" source="hull_props/front_kegs.png"/>
</tile>
<tile id="44">
<image width="312" height="312" source="hull_props/flywheel.png"/>
</tile>
</tileset>
