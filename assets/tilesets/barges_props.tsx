<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="barges_props" tilewidth="580" tileheight="560" tilecount="29" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="128" height="160" source="barges_props/hung_lantern.png"/>
</tile>
<tile id="1">
<image width="440" height="192" source="barges_props/bow_1.png"/>
</tile>
<tile id="2">
<image width="320" height="192" source="barges_props/stern_1.png"/>
</tile>
<tile id="3">
<image width="440" height="272" source="barges_props/bow_2.png"/>
</tile>
<tile id="4">
<image width="320" height="272" source="barges_props/stern_2.png"/>
</tile>
<tile id="5">
<image width="440" height="352" source="barges_props/bow_3.png"/>
</tile>
<tile id="6">
<image width="320" height="352" source="barges_props/stern_3.png"/>
</tile>
<tile id="7">
<image width="40" height="96" source="barges_props/airscrew.png"/>
<animation>
<frame tileid="7" duration="50"/>
<frame tileid="8" duration="50"/>
<frame tileid="9" duration="50"/>
</animation>
</tile>
<tile id="8">
<image width="40" height="96" source="barges_props/airscrew_frame2.png"/>
</tile>
<tile id="9">
<image width="40" height="96" source="barges_props/airscrew_frame3.png"/>
</tile>
<tile id="10">
<image width="580" height="560" source="barges_props/balloon.png"/>
</tile>
<tile id="11">
<image width="340" height="240" source="barges_props/lantern_line.png"/>
</tile>
<tile id="12">
<image width="160" height="200" source="barges_props/lamp_post.png"/>
</tile>
<tile id="13">
<image width="160" height="88" source="barges_props/sacks.png"/>
</tile>
<tile id="14">
<image width="152" height="116" source="barges_props/casks.png"/>
</tile>
<tile id="15">
<image width="220" height="108" source="barges_props/tarpaulin.png"/>
</tile>
<tile id="16">
<image width="220" height="56" source="barges_props/rope_rail.png"/>
</tile>
<tile id="17">
<image width="160" height="100" source="barges_props/engine.png"/>
</tile>
<tile id="18">
<image width="140" height="184" source="barges_props/slung_cargo.png"/>
</tile>
<tile id="19">
<image width="300" height="100" source="barges_props/keel_lanterns.png"/>
</tile>
<tile id="20">
<image width="180" height="88" source="barges_props/keel.png"/>
</tile>
<tile id="21">
<image width="200" height="72" source="barges_props/hold_grating.png"/>
</tile>
<tile id="22">
<image width="160" height="72" source="barges_props/fenders.png"/>
</tile>
<tile id="23">
<image width="72" height="72" source="barges_props/royal_badge.png"/>
</tile>
<tile id="24">
<image width="500" height="520" source="barges_props/derrick.png"/>
</tile>
<tile id="25">
<image width="360" height="340" source="barges_props/wheelhouse.png"/>
</tile>
<tile id="26">
<image width="260" height="260" source="barges_props/open_port.png"/>
</tile>
<tile id="27">
<image width="240" height="400" source="barges_props/front_tackle.png"/>
</tile>
<tile id="28">
<image width="560" height="200" source="barges_props/front_cargo.png"/>
</tile>
</tileset>
