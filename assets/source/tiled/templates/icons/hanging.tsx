<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hanging" tilewidth="1920" tileheight="1820" tilecount="66" columns="0" objectalignment="bottom">
 <tileoffset x="0" y="920"/>
 <tile id="0" type="platform">
  <image width="240" height="920" source="platform.png"/>
 </tile>
 <tile id="1" type="lift">
  <image width="240" height="920" source="lift.png"/>
 </tile>
 <tile id="2" type="deck">
  <image width="240" height="920" source="deck.png"/>
 </tile>
 <tile id="3" type="bolt">
  <image width="72" height="920" source="bolt.png"/>
 </tile>
 <tile id="4" type="debris">
  <image width="256" height="928" source="debris.png"/>
 </tile>
 <tile id="5" type="hoist">
  <image width="568" height="1100" source="hoist.png"/>
 </tile>
 <tile id="6" type="alarm_beacon">
  <image width="300" height="1000" source="alarm_beacon.png"/>
 </tile>
 <tile id="7" type="burning_barrel">
  <image width="192" height="1016" source="burning_barrel.png"/>
 </tile>
 <tile id="8" type="crossbolt">
  <image width="712" height="984" source="crossbolt.png"/>
 </tile>
 <tile id="9" type="crown">
  <image width="176" height="1008" source="crown.png"/>
 </tile>
 <tile id="10" type="crown">
  <properties>
   <property name="taken" type="bool" value="true"/>
  </properties>
  <image width="176" height="1008" source="crown_taken.png"/>
 </tile>
 <tile id="11" type="crown">
  <properties>
   <property name="sinks" type="bool" value="true"/>
  </properties>
  <image width="176" height="1008" source="crown_sinks.png"/>
 </tile>
 <tile id="12" type="crown_freed">
  <image width="176" height="1008" source="crown_freed.png"/>
 </tile>
 <tile id="13" type="falling_rotor">
  <image width="960" height="1400" source="falling_rotor.png"/>
 </tile>
 <tile id="14" type="falling_rotor">
  <properties>
   <property name="reversed" type="bool" value="true"/>
  </properties>
  <image width="960" height="1400" source="falling_rotor_reversed.png"/>
 </tile>
 <tile id="15" type="fireball">
  <image width="840" height="1550" source="fireball.png"/>
 </tile>
 <tile id="16" type="flyball">
  <image width="224" height="1100" source="flyball.png"/>
 </tile>
 <tile id="17" type="flyball_post">
  <image width="124" height="1288" source="flyball_post.png"/>
 </tile>
 <tile id="18" type="fuse">
  <image width="144" height="1408" source="fuse.png"/>
 </tile>
 <tile id="19" type="gantry">
  <image width="1920" height="1220" source="gantry.png"/>
 </tile>
 <tile id="20" type="gasbag">
  <image width="304" height="1164" source="gasbag.png"/>
 </tile>
 <tile id="21" type="keg">
  <image width="256" height="1288" source="keg.png"/>
 </tile>
 <tile id="22" type="king_bolt">
  <image width="88" height="1440" source="king_bolt.png"/>
 </tile>
 <tile id="23" type="king_bolt">
  <properties>
   <property name="repeats" type="bool" value="true"/>
  </properties>
  <image width="88" height="1440" source="king_bolt_repeats.png"/>
 </tile>
 <tile id="24" type="king_falling">
  <image width="800" height="1448" source="king_falling.png"/>
 </tile>
 <tile id="25" type="king_pursuer">
  <image width="800" height="1448" source="king_pursuer.png"/>
 </tile>
 <tile id="26" type="king_sign">
  <image width="168" height="1004" source="king_sign.png"/>
 </tile>
 <tile id="27" type="king_sign">
  <properties>
   <property name="bomb" type="bool" value="true"/>
  </properties>
  <image width="168" height="1004" source="king_sign_bomb.png"/>
 </tile>
 <tile id="28" type="king_sign">
  <properties>
   <property name="dive" type="bool" value="true"/>
  </properties>
  <image width="168" height="1004" source="king_sign_dive.png"/>
 </tile>
 <tile id="29" type="magazine_great">
  <image width="400" height="1280" source="magazine_great.png"/>
 </tile>
 <tile id="30" type="magazine_rammed">
  <image width="400" height="1280" source="magazine_rammed.png"/>
 </tile>
 <tile id="31" type="mail_hook">
  <image width="1920" height="1220" source="mail_hook.png"/>
 </tile>
 <tile id="32" type="meteor">
  <image width="160" height="1080" source="meteor.png"/>
 </tile>
 <tile id="33" type="mill_cap">
  <image width="536" height="928" source="mill_cap.png"/>
 </tile>
 <tile id="34" type="mill_cap">
  <properties>
   <property name="hurts" type="bool" value="true"/>
  </properties>
  <image width="536" height="928" source="mill_cap_hurts.png"/>
 </tile>
 <tile id="35" type="mill_sails">
  <image width="960" height="1400" source="mill_sails.png"/>
 </tile>
 <tile id="36" type="mill_sails">
  <properties>
   <property name="reversed" type="bool" value="true"/>
  </properties>
  <image width="960" height="1400" source="mill_sails_reversed.png"/>
 </tile>
 <tile id="37" type="mill_wall">
  <image width="264" height="928" source="mill_wall.png"/>
 </tile>
 <tile id="38" type="mill_wall">
  <properties>
   <property name="hurts" type="bool" value="true"/>
  </properties>
  <image width="264" height="928" source="mill_wall_hurts.png"/>
 </tile>
 <tile id="39" type="rook">
  <image width="240" height="1044" source="rook.png"/>
 </tile>
 <tile id="40" type="rook">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="240" height="1044" source="rook_generous.png"/>
 </tile>
 <tile id="41" type="rook_pursuer">
  <image width="240" height="1044" source="rook_pursuer.png"/>
 </tile>
 <tile id="42" type="rook_pursuer">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="240" height="1044" source="rook_pursuer_generous.png"/>
 </tile>
 <tile id="43" type="runaway">
  <image width="240" height="920" source="runaway.png"/>
 </tile>
 <tile id="44" type="runaway">
  <properties>
   <property name="tame" type="bool" value="true"/>
  </properties>
  <image width="240" height="920" source="runaway_tame.png"/>
 </tile>
 <tile id="45" type="searchlight">
  <image width="320" height="1548" source="searchlight.png"/>
 </tile>
 <tile id="46" type="shell">
  <image width="352" height="1236" source="shell.png"/>
 </tile>
 <tile id="47" type="shell">
  <properties>
   <property name="repeats" type="bool" value="true"/>
  </properties>
  <image width="352" height="1236" source="shell_repeats.png"/>
 </tile>
 <tile id="48" type="spar">
  <image width="352" height="1096" source="spar.png"/>
 </tile>
 <tile id="49" type="spark_ball">
  <image width="176" height="1008" source="spark_ball.png"/>
 </tile>
 <tile id="50" type="sprayer">
  <image width="728" height="992" source="sprayer.png"/>
 </tile>
 <tile id="51" type="stray_shot">
  <image width="70" height="955" source="stray_shot.png"/>
 </tile>
 <tile id="52" type="surge">
  <image width="1080" height="1440" source="surge.png"/>
 </tile>
 <tile id="53" type="surge_chaser">
  <image width="1080" height="1440" source="surge_chaser.png"/>
 </tile>
 <tile id="54" type="surge_low">
  <image width="1080" height="1160" source="surge_low.png"/>
 </tile>
 <tile id="55" type="terrier">
  <image width="220" height="1040" source="terrier.png"/>
 </tile>
 <tile id="56" type="terrier">
  <properties>
   <property name="head_on" type="bool" value="true"/>
  </properties>
  <image width="220" height="1040" source="terrier_head_on.png"/>
 </tile>
 <tile id="57" type="terrier_rail">
  <image width="220" height="1040" source="terrier_rail.png"/>
 </tile>
 <tile id="58" type="terrier_rail">
  <properties>
   <property name="head_on" type="bool" value="true"/>
  </properties>
  <image width="220" height="1040" source="terrier_rail_head_on.png"/>
 </tile>
 <tile id="59" type="thermal">
  <image width="240" height="1392" source="thermal.png"/>
 </tile>
 <tile id="60" type="thistle">
  <image width="176" height="1064" source="thistle.png"/>
 </tile>
 <tile id="61" type="thistle_blown">
  <image width="176" height="1064" source="thistle_blown.png"/>
 </tile>
 <tile id="62" type="tunnel_mouth">
  <image width="1280" height="1820" source="tunnel_mouth.png"/>
 </tile>
 <tile id="63" type="tunnel_mouth">
  <properties>
   <property name="leaving" type="bool" value="true"/>
  </properties>
  <image width="1280" height="1820" source="tunnel_mouth_leaving.png"/>
 </tile>
 <tile id="64" type="welder">
  <image width="248" height="1048" source="welder.png"/>
 </tile>
 <tile id="65" type="welder">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="248" height="1048" source="welder_generous.png"/>
 </tile>
</tileset>
