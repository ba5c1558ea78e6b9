<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="train_props" tilewidth="1120" tileheight="480" tilecount="35" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="84" height="84" source="train_props/wheel.png"/>
</tile>
<tile id="1">
<image width="200" height="60" source="train_props/bogie.png"/>
</tile>
<tile id="2">
<image width="88" height="56" source="train_props/coupling.png"/>
</tile>
<tile id="3">
<image width="160" height="128" source="train_props/saloon_window.png"/>
</tile>
<tile id="4">
<image width="128" height="88" source="train_props/seat.png"/>
</tile>
<tile id="5">
<image width="180" height="128" source="train_props/saloon_lamp.png"/>
</tile>
<tile id="6">
<image width="128" height="88" source="train_props/luggage.png"/>
</tile>
<tile id="7">
<image width="1120" height="480" source="train_props/locomotive.png"/>
</tile>
<tile id="8">
<image width="960" height="200" source="train_props/driving_wheels.png"/>
<animation>
<frame tileid="8" duration="33"/>
<frame tileid="9" duration="33"/>
<frame tileid="10" duration="33"/>
<frame tileid="11" duration="33"/>
<frame tileid="12" duration="33"/>
<frame tileid="13" duration="33"/>
<frame tileid="14" duration="33"/>
<frame tileid="15" duration="33"/>
</animation>
</tile>
<tile id="9">
<image width="960" height="200" source="train_props/driving_wheels_frame2.png"/>
</tile>
<tile id="10">
<image width="960" height="200" source="train_props/driving_wheels_frame3.png"/>
</tile>
<tile id="11">
<image width="960" height="200" source="train_props/driving_wheels_frame4.png"/>
</tile>
<tile id="12">
<image width="960" height="200" source="train_props/driving_wheels_frame5.png"/>
</tile>
<tile id="13">
<image width="960" height="200" source="train_props/driving_wheels_frame6.png"/>
</tile>
<tile id="14">
<image width="960" height="200" source="train_props/driving_wheels_frame7.png"/>
</tile>
<tile id="15">
<image width="960" height="200" source="train_props/driving_wheels_frame8.png"/>
</tile>
<tile id="16">
<image width="800" height="260" source="train_props/engine_smoke.png"/>
<animation>
<frame tileid="16" duration="50"/>
<frame tileid="17" duration="50"/>
<frame tileid="18" duration="50"/>
<frame tileid="19" duration="50"/>
<frame tileid="20" duration="50"/>
<frame tileid="21" duration="50"/>
<frame tileid="22" duration="50"/>
<frame tileid="23" duration="50"/>
</animation>
</tile>
<tile id="17">
<image width="800" height="260" source="train_props/engine_smoke_frame2.png"/>
</tile>
<tile id="18">
<image width="800" height="260" source="train_props/engine_smoke_frame3.png"/>
</tile>
<tile id="19">
<image width="800" height="260" source="train_props/engine_smoke_frame4.png"/>
</tile>
<tile id="20">
<image width="800" height="260" source="train_props/engine_smoke_frame5.png"/>
</tile>
<tile id="21">
<image width="800" height="260" source="train_props/engine_smoke_frame6.png"/>
</tile>
<tile id="22">
<image width="800" height="260" source="train_props/engine_smoke_frame7.png"/>
</tile>
<tile id="23">
<image width="800" height="260" source="train_props/engine_smoke_frame8.png"/>
</tile>
<tile id="24">
<image width="120" height="120" source="train_props/tail_lamp.png"/>
</tile>
<tile id="25">
<image width="640" height="320" source="train_props/tunnel_wall.png"/>
<animation>
<frame tileid="25" duration="48"/>
<frame tileid="26" duration="48"/>
<frame tileid="27" duration="48"/>
<frame tileid="28" duration="48"/>
<frame tileid="29" duration="48"/>
<frame tileid="30" duration="48"/>
<frame tileid="31" duration="48"/>
<frame tileid="32" duration="48"/>
<frame tileid="33" duration="48"/>
<frame tileid="34" duration="48"/>
</animation>
</tile>
<tile id="26">
<image width="640" height="320" source="train_props/tunnel_wall_frame2.png"/>
</tile>
<tile id="27">
<image width="640" height="320" source="train_props/tunnel_wall_frame3.png"/>
</tile>
<tile id="28">
<image width="640" height="320" source="train_props/tunnel_wall_frame4.png"/>
</tile>
<tile id="29">
<image width="640" height="320" source="train_props/tunnel_wall_frame5.png"/>
</tile>
<tile id="30">
<image width="640" height="320" source="train_props/tunnel_wall_frame6.png"/>
</tile>
<tile id="31">
<image width="640" height="320" source="train_props/tunnel_wall_frame7.png"/>
</tile>
<tile id="32">
<image width="640" height="320" source="train_props/tunnel_wall_frame8.png"/>
</tile>
<tile id="33">
<image width="640" height="320" source="train_props/tunnel_wall_frame9.png"/>
</tile>
<tile id="34">
<image width="640" height="320" source="train_props/tunnel_wall_frame10.png"/>
</tile>
</tileset>
