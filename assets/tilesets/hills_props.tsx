<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hills_props" tilewidth="488" tileheight="520" tilecount="51" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="56" height="36" source="hills_props/tuft_1.png"/>
  <animation>
   <frame tileid="0" duration="260"/>
   <frame tileid="41" duration="260"/>
   <frame tileid="0" duration="260"/>
   <frame tileid="42" duration="260"/>
  </animation>
 </tile>
 <tile id="1">
  <image width="76" height="28" source="hills_props/tuft_2.png"/>
 </tile>
 <tile id="2">
  <image width="68" height="56" source="hills_props/tuft_3.png"/>
 </tile>
 <tile id="3">
  <image width="56" height="56" source="hills_props/flower_1.png"/>
  <animation>
   <frame tileid="3" duration="300"/>
   <frame tileid="43" duration="300"/>
   <frame tileid="3" duration="300"/>
   <frame tileid="44" duration="300"/>
  </animation>
 </tile>
 <tile id="4">
  <image width="56" height="52" source="hills_props/flower_2.png"/>
 </tile>
 <tile id="5">
  <image width="60" height="52" source="hills_props/flower_3.png"/>
 </tile>
 <tile id="6">
  <image width="60" height="40" source="hills_props/mushroom.png"/>
 </tile>
 <tile id="7">
  <image width="64" height="16" source="hills_props/pebbles.png"/>
 </tile>
 <tile id="8">
  <image width="96" height="56" source="hills_props/rock_1.png"/>
 </tile>
 <tile id="9">
  <image width="160" height="88" source="hills_props/rock_2.png"/>
 </tile>
 <tile id="10">
  <image width="120" height="72" source="hills_props/bush_1.png"/>
 </tile>
 <tile id="11">
  <image width="184" height="96" source="hills_props/bush_2.png"/>
 </tile>
 <tile id="12">
  <image width="136" height="80" source="hills_props/bush_3.png"/>
 </tile>
 <tile id="13">
  <image width="160" height="64" source="hills_props/fence.png"/>
 </tile>
 <tile id="14">
  <image width="160" height="64" source="hills_props/fence_broken.png"/>
 </tile>
 <tile id="15">
  <image width="96" height="56" source="hills_props/stump.png"/>
 </tile>
 <tile id="16">
  <image width="112" height="84" source="hills_props/hay_bale.png"/>
 </tile>
 <tile id="17">
  <image width="88" height="136" source="hills_props/sunflower.png"/>
  <animation>
   <frame tileid="17" duration="380"/>
   <frame tileid="45" duration="380"/>
   <frame tileid="17" duration="380"/>
   <frame tileid="46" duration="380"/>
  </animation>
 </tile>
 <tile id="18">
  <image width="120" height="88" source="hills_props/wheat.png"/>
  <animation>
   <frame tileid="18" duration="320"/>
   <frame tileid="47" duration="320"/>
   <frame tileid="18" duration="320"/>
   <frame tileid="48" duration="320"/>
  </animation>
 </tile>
 <tile id="19">
  <image width="88" height="68" source="hills_props/lavender.png"/>
 </tile>
 <tile id="20">
  <image width="80" height="108" source="hills_props/reeds.png"/>
 </tile>
 <tile id="21">
  <image width="120" height="152" source="hills_props/lantern.png"/>
 </tile>
 <tile id="22">
  <image width="56" height="120" source="hills_props/vine_1.png"/>
 </tile>
 <tile id="23">
  <image width="88" height="200" source="hills_props/vine_2.png"/>
 </tile>
 <tile id="24">
  <image width="112" height="88" source="hills_props/crystal.png"/>
 </tile>
 <tile id="25">
  <image width="112" height="72" source="hills_props/sacks.png"/>
 </tile>
 <tile id="26">
  <image width="64" height="76" source="hills_props/barrel.png"/>
 </tile>
 <tile id="27">
  <image width="96" height="96" source="hills_props/arrow.png"/>
 </tile>
 <tile id="28">
  <image width="336" height="384" source="hills_props/tree_1.png"/>
 </tile>
 <tile id="29">
  <image width="328" height="312" source="hills_props/tree_2.png"/>
 </tile>
 <tile id="30">
  <image width="272" height="352" source="hills_props/tree_3.png"/>
 </tile>
 <tile id="31">
  <image width="216" height="408" source="hills_props/pine.png"/>
 </tile>
 <tile id="32">
  <image width="168" height="208" source="hills_props/scarecrow.png"/>
 </tile>
 <tile id="33">
  <image width="256" height="144" source="hills_props/cart.png"/>
 </tile>
 <tile id="34">
  <image width="408" height="368" source="hills_props/cottage.png"/>
 </tile>
 <tile id="35">
  <image width="488" height="376" source="hills_props/workshop.png"/>
 </tile>
 <tile id="36">
  <image width="264" height="160" source="hills_props/wreck.png"/>
 </tile>
 <tile id="37">
  <image width="320" height="160" source="hills_props/bunting.png"/>
  <animation>
   <frame tileid="37" duration="240"/>
   <frame tileid="49" duration="240"/>
   <frame tileid="37" duration="240"/>
   <frame tileid="50" duration="240"/>
  </animation>
 </tile>
 <tile id="38">
  <image width="264" height="520" source="hills_props/mill_tower.png"/>
 </tile>
 <tile id="39">
  <image width="480" height="480" source="hills_props/mill_sails.png"/>
 </tile>
 <tile id="40">
  <image width="224" height="224" source="hills_props/gear.png"/>
 </tile>
 <tile id="41">
  <image width="56" height="36" source="hills_props/tuft_1_b.png"/>
 </tile>
 <tile id="42">
  <image width="56" height="36" source="hills_props/tuft_1_c.png"/>
 </tile>
 <tile id="43">
  <image width="56" height="56" source="hills_props/flower_1_b.png"/>
 </tile>
 <tile id="44">
  <image width="56" height="56" source="hills_props/flower_1_c.png"/>
 </tile>
 <tile id="45">
  <image width="88" height="136" source="hills_props/sunflower_b.png"/>
 </tile>
 <tile id="46">
  <image width="88" height="136" source="hills_props/sunflower_c.png"/>
 </tile>
 <tile id="47">
  <image width="120" height="88" source="hills_props/wheat_b.png"/>
 </tile>
 <tile id="48">
  <image width="120" height="88" source="hills_props/wheat_c.png"/>
 </tile>
 <tile id="49">
  <image width="320" height="160" source="hills_props/bunting_b.png"/>
 </tile>
 <tile id="50">
  <image width="320" height="160" source="hills_props/bunting_c.png"/>
 </tile>
</tileset>
