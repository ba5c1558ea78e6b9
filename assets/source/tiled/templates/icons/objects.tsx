<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="objects" tilewidth="400" tileheight="330" tilecount="79" columns="0" objectalignment="bottom">
 <tileoffset x="0" y="24"/>
 <tile id="0" type="start">
  <image width="160" height="176" source="start.png"/>
 </tile>
 <tile id="1" type="exit">
  <image width="228" height="278" source="exit.png"/>
 </tile>
 <tile id="2" type="checkpoint">
  <image width="68" height="180" source="checkpoint.png"/>
 </tile>
 <tile id="3" type="sign">
  <image width="80" height="116" source="sign.png"/>
 </tile>
 <tile id="4" type="nut">
  <image width="72" height="100" source="nut.png"/>
 </tile>
 <tile id="5" type="battery">
  <image width="96" height="112" source="battery.png"/>
 </tile>
 <tile id="6" type="core">
  <image width="120" height="124" source="core.png"/>
 </tile>
 <tile id="7" type="spread">
  <image width="96" height="112" source="spread.png"/>
 </tile>
 <tile id="8" type="rotor">
  <image width="136" height="108" source="rotor.png"/>
 </tile>
 <tile id="9" type="heliboy">
  <image width="184" height="152" source="heliboy.png"/>
 </tile>
 <tile id="10" type="heliboy">
  <properties>
   <property name="chain" type="bool" value="true"/>
  </properties>
  <image width="184" height="158" source="heliboy_chain.png"/>
 </tile>
 <tile id="11" type="heliboy">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="184" height="152" source="heliboy_generous.png"/>
 </tile>
 <tile id="12" type="heliboy">
  <properties>
   <property name="helmet" type="bool" value="true"/>
  </properties>
  <image width="184" height="152" source="heliboy_helmet.png"/>
 </tile>
 <tile id="13" type="spawner">
  <image width="108" height="110" source="spawner.png"/>
 </tile>
 <tile id="14" type="diver">
  <image width="172" height="130" source="diver.png"/>
 </tile>
 <tile id="15" type="bomber">
  <image width="188" height="148" source="bomber.png"/>
 </tile>
 <tile id="16" type="bomber">
  <properties>
   <property name="follow" type="bool" value="true"/>
  </properties>
  <image width="188" height="148" source="bomber_follow.png"/>
 </tile>
 <tile id="17" type="walker">
  <image width="124" height="116" source="walker.png"/>
 </tile>
 <tile id="18" type="hopper">
  <image width="84" height="108" source="hopper.png"/>
 </tile>
 <tile id="19" type="spring">
  <image width="84" height="66" source="spring.png"/>
 </tile>
 <tile id="20" type="turret">
  <image width="120" height="138" source="turret.png"/>
 </tile>
 <tile id="21" type="piercing">
  <image width="88" height="112" source="piercing.png"/>
 </tile>
 <tile id="22" type="crusher">
  <image width="164" height="186" source="crusher.png"/>
 </tile>
 <tile id="23" type="switch">
  <image width="88" height="142" source="switch.png"/>
 </tile>
 <tile id="24" type="shielder">
  <image width="156" height="144" source="shielder.png"/>
 </tile>
 <tile id="25" type="cover">
  <image width="84" height="146" source="cover.png"/>
 </tile>
 <tile id="26" type="crank">
  <image width="148" height="166" source="crank.png"/>
 </tile>
 <tile id="27" type="talker">
  <image width="184" height="184" source="talker.png"/>
 </tile>
 <tile id="28" type="bulwark">
  <image width="184" height="208" source="bulwark.png"/>
 </tile>
 <tile id="29" type="captive">
  <image width="184" height="184" source="captive.png"/>
 </tile>
 <tile id="30" type="charge">
  <image width="48" height="82" source="charge.png"/>
 </tile>
 <tile id="31" type="flywheel">
  <image width="312" height="330" source="flywheel.png"/>
 </tile>
 <tile id="32" type="hermit">
  <image width="200" height="188" source="hermit.png"/>
 </tile>
 <tile id="33" type="icicle">
  <image width="200" height="208" source="icicle.png"/>
 </tile>
 <tile id="34" type="keystone">
  <image width="224" height="160" source="keystone.png"/>
 </tile>
 <tile id="35" type="king_grenadier">
  <image width="164" height="114" source="king_grenadier.png"/>
 </tile>
 <tile id="36" type="king_grenadier">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="164" height="114" source="king_grenadier_generous.png"/>
 </tile>
 <tile id="37" type="king_herald">
  <image width="164" height="114" source="king_herald.png"/>
 </tile>
 <tile id="38" type="king_herald">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="164" height="114" source="king_herald_generous.png"/>
 </tile>
 <tile id="39" type="king_herald">
  <properties>
   <property name="fires" type="bool" value="true"/>
  </properties>
  <image width="164" height="114" source="king_herald_fires.png"/>
 </tile>
 <tile id="40" type="king_pikeman">
  <image width="164" height="114" source="king_pikeman.png"/>
 </tile>
 <tile id="41" type="king_pikeman">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="164" height="114" source="king_pikeman_generous.png"/>
 </tile>
 <tile id="42" type="king_pyre">
  <image width="400" height="224" source="king_pyre.png"/>
 </tile>
 <tile id="43" type="lamplighter">
  <image width="240" height="214" source="lamplighter.png"/>
 </tile>
 <tile id="44" type="lamplighter">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="240" height="214" source="lamplighter_generous.png"/>
 </tile>
 <tile id="45" type="lamplighter_charged">
  <image width="240" height="214" source="lamplighter_charged.png"/>
 </tile>
 <tile id="46" type="lamplighter_charged">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="240" height="214" source="lamplighter_charged_generous.png"/>
 </tile>
 <tile id="47" type="lancer">
  <image width="310" height="182" source="lancer.png"/>
 </tile>
 <tile id="48" type="lancer">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="310" height="182" source="lancer_generous.png"/>
 </tile>
 <tile id="49" type="lancer_charged">
  <image width="310" height="182" source="lancer_charged.png"/>
 </tile>
 <tile id="50" type="lancer_charged">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="310" height="182" source="lancer_charged_generous.png"/>
 </tile>
 <tile id="51" type="magazine">
  <image width="200" height="204" source="magazine.png"/>
 </tile>
 <tile id="52" type="moth">
  <image width="208" height="164" source="moth.png"/>
 </tile>
 <tile id="53" type="moth">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="208" height="164" source="moth_generous.png"/>
 </tile>
 <tile id="54" type="plumb">
  <image width="176" height="164" source="plumb.png"/>
 </tile>
 <tile id="55" type="powder_buoy">
  <image width="248" height="268" source="powder_buoy.png"/>
 </tile>
 <tile id="56" type="raider">
  <image width="188" height="148" source="raider.png"/>
 </tile>
 <tile id="57" type="raider">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="188" height="148" source="raider_generous.png"/>
 </tile>
 <tile id="58" type="rangefinder">
  <image width="200" height="204" source="rangefinder.png"/>
 </tile>
 <tile id="59" type="rangefinder">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="200" height="204" source="rangefinder_generous.png"/>
 </tile>
 <tile id="60" type="recruit">
  <image width="192" height="168" source="recruit.png"/>
 </tile>
 <tile id="61" type="recruit">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="192" height="168" source="recruit_generous.png"/>
 </tile>
 <tile id="62" type="recruit">
  <properties>
   <property name="fires" type="bool" value="true"/>
  </properties>
  <image width="192" height="168" source="recruit_fires.png"/>
 </tile>
 <tile id="63" type="roller">
  <image width="180" height="142" source="roller.png"/>
 </tile>
 <tile id="64" type="roller">
  <properties>
   <property name="drops" type="bool" value="true"/>
  </properties>
  <image width="180" height="142" source="roller_drops.png"/>
 </tile>
 <tile id="65" type="skater">
  <image width="214" height="174" source="skater.png"/>
 </tile>
 <tile id="66" type="skater">
  <properties>
   <property name="races" type="bool" value="true"/>
  </properties>
  <image width="214" height="174" source="skater_races.png"/>
 </tile>
 <tile id="67" type="skater_chorus">
  <image width="214" height="174" source="skater_chorus.png"/>
 </tile>
 <tile id="68" type="skater_chorus">
  <properties>
   <property name="races" type="bool" value="true"/>
  </properties>
  <image width="214" height="174" source="skater_chorus_races.png"/>
 </tile>
 <tile id="69" type="spotter">
  <image width="200" height="204" source="spotter.png"/>
 </tile>
 <tile id="70" type="wingman">
  <image width="192" height="116" source="wingman.png"/>
 </tile>
 <tile id="71" type="wingman">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="192" height="116" source="wingman_generous.png"/>
 </tile>
 <tile id="72" type="wingman">
  <properties>
   <property name="once" type="bool" value="true"/>
  </properties>
  <image width="192" height="116" source="wingman_once.png"/>
 </tile>
 <tile id="73" type="wingman_dart">
  <image width="192" height="116" source="wingman_dart.png"/>
 </tile>
 <tile id="74" type="wingman_dart">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="192" height="116" source="wingman_dart_generous.png"/>
 </tile>
 <tile id="75" type="wingman_dart">
  <properties>
   <property name="once" type="bool" value="true"/>
  </properties>
  <image width="192" height="116" source="wingman_dart_once.png"/>
 </tile>
 <tile id="76" type="wingman_lifter">
  <image width="192" height="116" source="wingman_lifter.png"/>
 </tile>
 <tile id="77" type="wingman_lifter">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="192" height="116" source="wingman_lifter_generous.png"/>
 </tile>
 <tile id="78" type="wingman_lifter">
  <properties>
   <property name="once" type="bool" value="true"/>
  </properties>
  <image width="192" height="116" source="wingman_lifter_once.png"/>
 </tile>
</tileset>
