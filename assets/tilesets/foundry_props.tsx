<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="foundry_props" tilewidth="400" tileheight="420" tilecount="42" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="232" height="300" source="foundry_props/lamp.png"/>
 </tile>
 <tile id="1">
  <image width="232" height="420" source="foundry_props/lamp_long.png"/>
 </tile>
 <tile id="2">
  <image width="232" height="340" source="foundry_props/lamp_cold.png"/>
 </tile>
 <tile id="3">
  <image width="112" height="112" source="foundry_props/wall_lamp.png"/>
 </tile>
 <tile id="4">
  <image width="104" height="96" source="foundry_props/valve.png"/>
 </tile>
 <tile id="5">
  <image width="112" height="128" source="foundry_props/gauges.png"/>
 </tile>
 <tile id="6">
  <image width="144" height="52" source="foundry_props/ingots.png"/>
 </tile>
 <tile id="7">
  <image width="112" height="76" source="foundry_props/ingots_copper.png"/>
 </tile>
 <tile id="8">
  <image width="120" height="96" source="foundry_props/anvil.png"/>
 </tile>
 <tile id="9">
  <image width="56" height="72" source="foundry_props/barrel.png"/>
 </tile>
 <tile id="10">
  <image width="116" height="140" source="foundry_props/barrels.png"/>
 </tile>
 <tile id="11">
  <image width="144" height="136" source="foundry_props/tool_rack.png"/>
 </tile>
 <tile id="12">
  <image width="80" height="120" source="foundry_props/warning_heat.png"/>
 </tile>
 <tile id="13">
  <image width="80" height="120" source="foundry_props/warning_shock.png"/>
 </tile>
 <tile id="14">
  <image width="80" height="120" source="foundry_props/warning_crush.png"/>
 </tile>
 <tile id="15">
  <image width="176" height="216" source="foundry_props/steam_pipe.png"/>
  <animation>
   <frame tileid="15" duration="110"/>
   <frame tileid="34" duration="110"/>
   <frame tileid="35" duration="110"/>
  </animation>
 </tile>
 <tile id="16">
  <image width="48" height="204" source="foundry_props/hook.png"/>
 </tile>
 <tile id="17">
  <image width="48" height="344" source="foundry_props/hook_long.png"/>
 </tile>
 <tile id="18">
  <image width="208" height="320" source="foundry_props/ladle.png"/>
 </tile>
 <tile id="19">
  <image width="248" height="320" source="foundry_props/furnace.png"/>
  <animation>
   <frame tileid="19" duration="120"/>
   <frame tileid="36" duration="120"/>
   <frame tileid="37" duration="120"/>
  </animation>
 </tile>
 <tile id="20">
  <image width="296" height="248" source="foundry_props/boiler.png"/>
 </tile>
 <tile id="21">
  <image width="160" height="132" source="foundry_props/control_desk.png"/>
  <animation>
   <frame tileid="21" duration="400"/>
   <frame tileid="38" duration="400"/>
   <frame tileid="39" duration="400"/>
  </animation>
 </tile>
 <tile id="22">
  <image width="328" height="184" source="foundry_props/heliboy_rack.png"/>
 </tile>
 <tile id="23">
  <image width="80" height="128" source="foundry_props/heat_glow.png"/>
 </tile>
 <tile id="24">
  <image width="104" height="112" source="foundry_props/arrow.png"/>
 </tile>
 <tile id="25">
  <image width="72" height="72" source="foundry_props/arrow_plate.png"/>
 </tile>
 <tile id="26">
  <image width="120" height="120" source="foundry_props/gear_small.png"/>
 </tile>
 <tile id="27">
  <image width="220" height="220" source="foundry_props/gear_medium.png"/>
 </tile>
 <tile id="28">
  <image width="400" height="400" source="foundry_props/gear_large.png"/>
 </tile>
 <tile id="29">
  <image width="128" height="72" source="foundry_props/spout.png"/>
 </tile>
 <tile id="30">
  <image width="120" height="208" source="foundry_props/coil.png"/>
  <animation>
   <frame tileid="30" duration="90"/>
   <frame tileid="40" duration="90"/>
   <frame tileid="41" duration="90"/>
  </animation>
 </tile>
 <tile id="31">
  <image width="160" height="56" source="foundry_props/railing.png"/>
 </tile>
 <tile id="32">
  <image width="152" height="108" source="foundry_props/coal_cart.png"/>
 </tile>
 <tile id="33">
  <image width="176" height="68" source="foundry_props/scrap.png"/>
 </tile>
 <tile id="34">
  <image width="176" height="216" source="foundry_props/steam_pipe_b.png"/>
 </tile>
 <tile id="35">
  <image width="176" height="216" source="foundry_props/steam_pipe_c.png"/>
 </tile>
 <tile id="36">
  <image width="248" height="320" source="foundry_props/furnace_b.png"/>
 </tile>
 <tile id="37">
  <image width="248" height="320" source="foundry_props/furnace_c.png"/>
 </tile>
 <tile id="38">
  <image width="160" height="132" source="foundry_props/control_desk_b.png"/>
 </tile>
 <tile id="39">
  <image width="160" height="132" source="foundry_props/control_desk_c.png"/>
 </tile>
 <tile id="40">
  <image width="120" height="208" source="foundry_props/coil_b.png"/>
 </tile>
 <tile id="41">
  <image width="120" height="208" source="foundry_props/coil_c.png"/>
 </tile>
</tileset>
