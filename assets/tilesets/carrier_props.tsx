<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="carrier_props" tilewidth="840" tileheight="536" tilecount="44" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="340" height="324" source="carrier_props/envelope_small.png"/>
 </tile>
 <tile id="1">
  <image width="540" height="416" source="carrier_props/envelope_medium.png"/>
 </tile>
 <tile id="2">
  <image width="840" height="536" source="carrier_props/envelope_large.png"/>
 </tile>
 <tile id="3">
  <image width="220" height="180" source="carrier_props/figurehead.png"/>
 </tile>
 <tile id="4">
  <image width="200" height="260" source="carrier_props/stern_fin.png"/>
 </tile>
 <tile id="5">
  <image width="220" height="120" source="carrier_props/keel_fin.png"/>
 </tile>
 <tile id="6">
  <image width="200" height="124" source="carrier_props/engine_pod.png"/>
 </tile>
 <tile id="7">
  <image width="140" height="140" source="carrier_props/propeller_small.png"/>
 </tile>
 <tile id="8">
  <image width="280" height="280" source="carrier_props/propeller_large.png"/>
 </tile>
 <tile id="9">
  <image width="176" height="232" source="carrier_props/lantern_post.png"/>
 </tile>
 <tile id="10">
  <image width="176" height="192" source="carrier_props/lantern_hanging.png"/>
 </tile>
 <tile id="11">
  <image width="140" height="200" source="carrier_props/pennant.png"/>
  <animation>
   <frame tileid="11" duration="110"/>
   <frame tileid="29" duration="110"/>
   <frame tileid="30" duration="110"/>
   <frame tileid="31" duration="110"/>
  </animation>
 </tile>
 <tile id="12">
  <image width="140" height="168" source="carrier_props/windsock.png"/>
  <animation>
   <frame tileid="12" duration="110"/>
   <frame tileid="32" duration="110"/>
   <frame tileid="33" duration="110"/>
   <frame tileid="34" duration="110"/>
  </animation>
 </tile>
 <tile id="13">
  <image width="320" height="80" source="carrier_props/pennant_line.png"/>
  <animation>
   <frame tileid="13" duration="140"/>
   <frame tileid="35" duration="140"/>
   <frame tileid="36" duration="140"/>
   <frame tileid="37" duration="140"/>
  </animation>
 </tile>
 <tile id="14">
  <image width="112" height="128" source="carrier_props/wheel.png"/>
 </tile>
 <tile id="15">
  <image width="340" height="240" source="carrier_props/cabin.png"/>
 </tile>
 <tile id="16">
  <image width="160" height="320" source="carrier_props/funnel.png"/>
 </tile>
 <tile id="17">
  <image width="340" height="380" source="carrier_props/searchlight.png"/>
 </tile>
 <tile id="18">
  <image width="104" height="84" source="carrier_props/cannonballs.png"/>
 </tile>
 <tile id="19">
  <image width="148" height="80" source="carrier_props/barrels.png"/>
 </tile>
 <tile id="20">
  <image width="112" height="44" source="carrier_props/rope_coil.png"/>
 </tile>
 <tile id="21">
  <image width="120" height="260" source="carrier_props/anchor.png"/>
 </tile>
 <tile id="22">
  <image width="340" height="240" source="carrier_props/stolen_sails.png"/>
 </tile>
 <tile id="23">
  <image width="180" height="220" source="carrier_props/core_cage.png"/>
 </tile>
 <tile id="24">
  <image width="112" height="120" source="carrier_props/fire_small.png"/>
  <animation>
   <frame tileid="24" duration="90"/>
   <frame tileid="38" duration="90"/>
   <frame tileid="39" duration="90"/>
   <frame tileid="40" duration="90"/>
  </animation>
 </tile>
 <tile id="25">
  <image width="220" height="260" source="carrier_props/fire_large.png"/>
  <animation>
   <frame tileid="25" duration="100"/>
   <frame tileid="41" duration="100"/>
   <frame tileid="42" duration="100"/>
   <frame tileid="43" duration="100"/>
  </animation>
 </tile>
 <tile id="26">
  <image width="144" height="280" source="carrier_props/banner.png"/>
 </tile>
 <tile id="27">
  <image width="260" height="320" source="carrier_props/throne.png"/>
 </tile>
 <tile id="28">
  <image width="104" height="108" source="carrier_props/arrow.png"/>
 </tile>
 <tile id="29">
  <image width="140" height="200" source="carrier_props/pennant_b.png"/>
 </tile>
 <tile id="30">
  <image width="140" height="200" source="carrier_props/pennant_c.png"/>
 </tile>
 <tile id="31">
  <image width="140" height="200" source="carrier_props/pennant_d.png"/>
 </tile>
 <tile id="32">
  <image width="140" height="168" source="carrier_props/windsock_b.png"/>
 </tile>
 <tile id="33">
  <image width="140" height="168" source="carrier_props/windsock_c.png"/>
 </tile>
 <tile id="34">
  <image width="140" height="168" source="carrier_props/windsock_d.png"/>
 </tile>
 <tile id="35">
  <image width="320" height="80" source="carrier_props/pennant_line_b.png"/>
 </tile>
 <tile id="36">
  <image width="320" height="80" source="carrier_props/pennant_line_c.png"/>
 </tile>
 <tile id="37">
  <image width="320" height="80" source="carrier_props/pennant_line_d.png"/>
 </tile>
 <tile id="38">
  <image width="112" height="120" source="carrier_props/fire_small_b.png"/>
 </tile>
 <tile id="39">
  <image width="112" height="120" source="carrier_props/fire_small_c.png"/>
 </tile>
 <tile id="40">
  <image width="112" height="120" source="carrier_props/fire_small_d.png"/>
 </tile>
 <tile id="41">
  <image width="220" height="260" source="carrier_props/fire_large_b.png"/>
 </tile>
 <tile id="42">
  <image width="220" height="260" source="carrier_props/fire_large_c.png"/>
 </tile>
 <tile id="43">
  <image width="220" height="260" source="carrier_props/fire_large_d.png"/>
 </tile>
</tileset>
