<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="start" color="#3ecf7a">
  <property name="air" type="string" default="none"/>
  <property name="facing" type="string" default="right"/>
 </objecttype>
 <objecttype name="exit" color="#3ecf7a">
  <property name="next" type="string" default=""/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="checkpoint" color="#3ecf7a">
  <property name="air" type="string" default="none"/>
  <property name="facing" type="string" default="right"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
 </objecttype>
 <objecttype name="sign" color="#ffc83d">
  <property name="text" type="string" default=""/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="nut" color="#ffc83d">
  <property name="points" type="int" default="1"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="battery" color="#ffc83d">
  <property name="cells" type="int" default="2"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="core" color="#ffc83d">
  <property name="points" type="int" default="50"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="spread" color="#ffc83d">
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="rotor" color="#3fb6ff">
  <property name="range" type="float" default="200"/>
  <property name="speed" type="float" default="14"/>
  <property name="acceleration" type="float" default="0.75"/>
  <property name="return_ticks" type="int" default="150"/>
  <property name="rotor_kind" type="string" default="glider"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="heliboy" color="#ff4f7b">
  <property name="health" type="int" default="5"/>
  <property name="points" type="int" default="5"/>
  <property name="notice_range" type="float" default="400"/>
  <property name="leash" type="float" default="400"/>
  <property name="distance" type="float" default="190"/>
  <property name="speed" type="float" default="1.75"/>
  <property name="weave" type="float" default="28"/>
  <property name="shot_speed" type="float" default="4.5"/>
  <property name="warn_ticks" type="int" default="36"/>
  <property name="reload_ticks" type="int" default="80"/>
  <property name="chain" type="bool" default="false"/>
  <property name="return_ticks" type="int" default="120"/>
  <property name="chain_drift" type="float" default="60"/>
  <property name="generous" type="bool" default="false"/>
  <property name="helmet" type="bool" default="false"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="spawner" color="#3fb6ff">
  <property name="period_ticks" type="int" default="90"/>
  <property name="least_speed" type="float" default="2"/>
  <property name="most_speed" type="float" default="3.5"/>
  <property name="lift_speed" type="float" default="11"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="zapper" color="#3fb6ff">
  <property name="across" type="bool" default="true"/>
  <property name="down" type="bool" default="false"/>
  <property name="range" type="float" default="480"/>
  <property name="speed" type="float" default="6"/>
  <property name="thickness" type="float" default="12"/>
  <property name="track_ticks" type="int" default="100"/>
  <property name="warn_ticks" type="int" default="48"/>
  <property name="fire_ticks" type="int" default="16"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="diver" color="#ff4f7b">
  <property name="health" type="int" default="2"/>
  <property name="points" type="int" default="5"/>
  <property name="notice_range" type="float" default="300"/>
  <property name="speed" type="float" default="2.5"/>
  <property name="dive_speed" type="float" default="7"/>
  <property name="warn_ticks" type="int" default="36"/>
  <property name="rest_ticks" type="int" default="80"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="bomber" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="8"/>
  <property name="follow" type="bool" default="false"/>
  <property name="leash" type="float" default="160"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="follow_speed" type="float" default="4.5"/>
  <property name="altitude" type="float" default="220"/>
  <property name="drop_range" type="float" default="300"/>
  <property name="warn_ticks" type="int" default="30"/>
  <property name="reload_ticks" type="int" default="70"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="walker" color="#ff4f7b">
  <property name="health" type="int" default="2"/>
  <property name="points" type="int" default="2"/>
  <property name="speed" type="float" default="1"/>
  <property name="leash" type="float" default="4000"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="hopper" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="3"/>
  <property name="notice_range" type="float" default="260"/>
  <property name="speed" type="float" default="4.5"/>
  <property name="leap_speed" type="float" default="13"/>
  <property name="warn_ticks" type="int" default="36"/>
  <property name="rest_ticks" type="int" default="40"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="spring" color="#3fb6ff">
  <property name="height" type="float" default="215"/>
  <property name="boost" type="float" default="40"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="fan" color="#3fb6ff">
  <property name="speed" type="float" default="6"/>
  <property name="lift" type="int" default="50"/>
  <property name="calm_ticks" type="int" default="0"/>
  <property name="blow_ticks" type="int" default="120"/>
  <property name="phase" type="int" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="platform" color="#3fb6ff">
  <property name="width" type="int" default="3"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="pause_ticks" type="int" default="40"/>
  <property name="phase" type="int" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="turret" color="#ff4f7b">
  <property name="health" type="int" default="4"/>
  <property name="points" type="int" default="4"/>
  <property name="facing" type="int" default="0"/>
  <property name="notice_range" type="float" default="600"/>
  <property name="shot_speed" type="float" default="5"/>
  <property name="burst" type="int" default="1"/>
  <property name="warn_ticks" type="int" default="36"/>
  <property name="reload_ticks" type="int" default="70"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
 </objecttype>
 <objecttype name="piercing" color="#ffc83d">
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="vent" color="#3fb6ff">
  <property name="speed" type="float" default="6"/>
  <property name="lift" type="int" default="0"/>
  <property name="calm_ticks" type="int" default="0"/>
  <property name="blow_ticks" type="int" default="120"/>
  <property name="phase" type="int" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="crusher" color="#3fb6ff">
  <property name="travel" type="float" default="0"/>
  <property name="slam_speed" type="float" default="10"/>
  <property name="rise_speed" type="float" default="3"/>
  <property name="period_ticks" type="int" default="180"/>
  <property name="phase" type="int" default="0"/>
  <property name="warn_ticks" type="int" default="36"/>
  <property name="hold_ticks" type="int" default="20"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="switch" color="#3fb6ff">
  <property name="on_ticks" type="int" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="door" color="#3fb6ff">
  <property name="speed" type="float" default="6"/>
  <property name="inverted" type="bool" default="false"/>
  <property name="switch" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="lift" color="#3fb6ff">
  <property name="width" type="int" default="3"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="-240"/>
  <property name="speed" type="float" default="3"/>
  <property name="start_ticks" type="int" default="24"/>
  <property name="pause_ticks" type="int" default="120"/>
  <property name="path" type="object" default="0"/>
  <property name="switch" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="giant" color="#ff4f7b">
  <property name="health" type="int" default="60"/>
  <property name="points" type="int" default="200"/>
  <property name="entrance_ticks" type="int" default="170"/>
  <property name="stagger_ticks" type="int" default="90"/>
  <property name="defeat_ticks" type="int" default="240"/>
  <property name="ends_level" type="bool" default="true"/>
  <property name="speed" type="float" default="4"/>
  <property name="charge_speed" type="float" default="9"/>
  <property name="shot_speed" type="float" default="4"/>
  <property name="warn_ticks" type="int" default="54"/>
  <property name="rest_ticks" type="int" default="100"/>
  <property name="stalk_ticks" type="int" default="90"/>
  <property name="stun_ticks" type="int" default="150"/>
  <property name="escort_ticks" type="int" default="45"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="shielder" color="#ff4f7b">
  <property name="health" type="int" default="4"/>
  <property name="points" type="int" default="8"/>
  <property name="notice_range" type="float" default="360"/>
  <property name="speed" type="float" default="0.75"/>
  <property name="leash" type="float" default="160"/>
  <property name="shot_speed" type="float" default="5"/>
  <property name="turn_ticks" type="int" default="50"/>
  <property name="warn_ticks" type="int" default="48"/>
  <property name="reload_ticks" type="int" default="110"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="cover" color="#ff4f7b">
  <property name="health" type="int" default="9"/>
  <property name="points" type="int" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="gust" color="#3fb6ff">
  <property name="speed" type="float" default="-2.5"/>
  <property name="calm_ticks" type="int" default="120"/>
  <property name="warn_ticks" type="int" default="60"/>
  <property name="blow_ticks" type="int" default="120"/>
  <property name="phase" type="int" default="0"/>
  <property name="switch" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
 </objecttype>
 <objecttype name="deck" color="#3fb6ff">
  <property name="width" type="int" default="3"/>
  <property name="swing" type="float" default="60"/>
  <property name="rise" type="float" default="16"/>
  <property name="period_ticks" type="int" default="220"/>
  <property name="phase" type="int" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="shredder" color="#3fb6ff">
  <property name="speed" type="float" default="2.5"/>
  <property name="hurry_speed" type="float" default="6"/>
  <property name="hurry_range" type="float" default="270"/>
  <property name="head_start" type="float" default="200"/>
  <property name="throw_speed" type="float" default="7"/>
  <property name="warn_ticks" type="int" default="90"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="press" color="#ff4f7b">
  <property name="health" type="int" default="84"/>
  <property name="points" type="int" default="300"/>
  <property name="entrance_ticks" type="int" default="180"/>
  <property name="stagger_ticks" type="int" default="120"/>
  <property name="defeat_ticks" type="int" default="300"/>
  <property name="ends_level" type="bool" default="true"/>
  <property name="speed" type="float" default="5"/>
  <property name="slam_speed" type="float" default="22"/>
  <property name="rise_speed" type="float" default="4"/>
  <property name="stalk_ticks" type="int" default="60"/>
  <property name="warn_ticks" type="int" default="54"/>
  <property name="down_ticks" type="int" default="24"/>
  <property name="open_ticks" type="int" default="180"/>
  <property name="spit_ticks" type="int" default="40"/>
  <property name="brew_ticks" type="int" default="120"/>
  <property name="flood_ticks" type="int" default="80"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="bolt" color="#3fb6ff">
  <property name="rest_ticks" type="int" default="70"/>
  <property name="warn_ticks" type="int" default="50"/>
  <property name="strike_ticks" type="int" default="14"/>
  <property name="phase" type="int" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="king" color="#ff4f7b">
  <property name="health" type="int" default="108"/>
  <property name="points" type="int" default="500"/>
  <property name="entrance_ticks" type="int" default="180"/>
  <property name="stagger_ticks" type="int" default="200"/>
  <property name="defeat_ticks" type="int" default="360"/>
  <property name="ends_level" type="bool" default="true"/>
  <property name="speed" type="float" default="5"/>
  <property name="dash_speed" type="float" default="11"/>
  <property name="shot_speed" type="float" default="3.5"/>
  <property name="warn_ticks" type="int" default="45"/>
  <property name="dash_warn_ticks" type="int" default="80"/>
  <property name="guard_ticks" type="int" default="100"/>
  <property name="stun_ticks" type="int" default="120"/>
  <property name="escort_ticks" type="int" default="30"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="rope" color="#3fb6ff">
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="crank" color="#3fb6ff">
  <property name="on_ticks" type="int" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="trigger" color="#3fb6ff">
  <property name="delay_ticks" type="int" default="0"/>
  <property name="repeat" type="bool" default="false"/>
  <property name="warn_ticks" type="int" default="45"/>
  <property name="camera_speed" type="float" default="0"/>
  <property name="release" type="bool" default="false"/>
  <property name="collapse_vx" type="float" default="0"/>
  <property name="collapse_vy" type="float" default="0"/>
  <property name="refill" type="bool" default="false"/>
  <property name="boss_health" type="int" default="0"/>
  <property name="look_y" type="float" default="0"/>
  <property name="free_fall" type="float" default="0"/>
  <property name="collapse_step" type="int" default="1"/>
  <property name="collapse_hurries" type="bool" default="false"/>
  <property name="collapse_tip" type="int" default="0"/>
  <property name="shake_ticks" type="int" default="0"/>
  <property name="darkness" type="int" default="0"/>
  <property name="text" type="string" default=""/>
  <property name="switch" type="object" default="0"/>
  <property name="speaker" type="string" default=""/>
  <property name="portrait" type="string" default=""/>
  <property name="cleared" type="object" default="0"/>
  <property name="works" type="object" default="0"/>
  <property name="camera" type="object" default="0"/>
  <property name="collapse" type="object" default="0"/>
  <property name="fade" type="string" default=""/>
  <property name="music" type="string" default=""/>
  <property name="light" type="color" default=""/>
  <property name="wave" type="object" default="0"/>
 </objecttype>
 <objecttype name="talker" color="#ffc83d">
  <property name="text" type="string" default=""/>
  <property name="speaker" type="string" default=""/>
  <property name="portrait" type="string" default=""/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="lamp" color="#ffc83d">
  <property name="radius" type="float" default="200"/>
  <property name="switch" type="object" default="0"/>
  <property name="light" type="color" default=""/>
  <property name="wave" type="object" default="0"/>
 </objecttype>
 <objecttype name="warp" color="#ffc83d">
  <property name="to" type="object" default="0"/>
  <property name="hidden" type="bool" default="false"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="room" color="#3fb6ff">
  <property name="wave" type="object" default="0"/>
 </objecttype>
 <objecttype name="flood" color="#3fb6ff">
  <property name="speed" type="float" default="1"/>
  <property name="hurry_speed" type="float" default="3"/>
  <property name="head_start" type="float" default="200"/>
  <property name="warn_ticks" type="int" default="90"/>
  <property name="switch" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="thin_air" color="#3fb6ff">
  <property name="thick" type="bool" default="false"/>
  <property name="gravity" type="float" default="0.438"/>
  <property name="steer" type="float" default="0.375"/>
  <property name="tuck_gravity" type="float" default="1.75"/>
  <property name="tuck_speed" type="float" default="20"/>
  <property name="carve_share" type="int" default="50"/>
  <property name="top_speed" type="float" default="17"/>
  <property name="shade" type="int" default="45"/>
  <property name="ice_speed" type="float" default="0"/>
  <property name="look_y" type="float" default="0"/>
  <property name="switch" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
 </objecttype>
 <objecttype name="aurora" color="#3fb6ff">
  <property name="speed" type="float" default="10"/>
  <property name="acceleration" type="float" default="0.25"/>
  <property name="radius" type="float" default="44"/>
  <property name="fling_speed" type="float" default="18"/>
  <property name="recharge" type="int" default="3"/>
  <property name="throw_speed" type="float" default="16"/>
  <property name="path" type="object" default="0"/>
  <property name="switch" type="object" default="0"/>
  <property name="light" type="color" default=""/>
  <property name="wave" type="object" default="0"/>
 </objecttype>
 <objecttype name="frost" color="#3fb6ff">
  <property name="freeze_ticks" type="int" default="6"/>
  <property name="width" type="float" default="100"/>
  <property name="hold_ticks" type="int" default="240"/>
  <property name="warn_ticks" type="int" default="60"/>
  <property name="tuck_gravity" type="float" default="1.25"/>
  <property name="bounce" type="float" default="180"/>
  <property name="kick" type="float" default="3.5"/>
  <property name="top_speed" type="float" default="11"/>
  <property name="step_up" type="float" default="0"/>
  <property name="switch" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
 </objecttype>
 <objecttype name="standstill" color="#3fb6ff">
  <property name="shade" type="int" default="30"/>
  <property name="switch" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
 </objecttype>
 <objecttype name="debris" color="#3fb6ff">
  <property name="width" type="int" default="3"/>
  <property name="dx" type="float" default="-800"/>
  <property name="dy" type="float" default="0"/>
  <property name="arc" type="float" default="160"/>
  <property name="flight_ticks" type="int" default="240"/>
  <property name="phase" type="int" default="0"/>
  <property name="hurts" type="bool" default="true"/>
  <property name="switch" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="hoist" color="#3fb6ff">
  <property name="width" type="int" default="6"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="-480"/>
  <property name="speed" type="float" default="2.5"/>
  <property name="hurry_speed" type="float" default="10"/>
  <property name="runaway_speed" type="float" default="7"/>
  <property name="throw_height" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="switch" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="alarm_beacon" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="bulwark" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="15"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="0"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="-1200"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="burning_barrel" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="captive" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="0"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="dx" type="float" default="700"/>
  <property name="dy" type="float" default="-200"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="charge" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="fuse_ticks" type="int" default="36"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="commodore" color="#ff4f7b">
  <property name="health" type="int" default="9"/>
  <property name="points" type="int" default="1000"/>
  <property name="entrance_ticks" type="int" default="200"/>
  <property name="stagger_ticks" type="int" default="110"/>
  <property name="defeat_ticks" type="int" default="170"/>
  <property name="ends_level" type="bool" default="false"/>
  <property name="post_x" type="float" default="-400"/>
  <property name="post_y" type="float" default="-60"/>
  <property name="resumes" type="bool" default="true"/>
  <property name="closes_in" type="bool" default="true"/>
  <property name="warn_ticks" type="int" default="42"/>
  <property name="shot_speed" type="float" default="5"/>
  <property name="gloat_ticks" type="int" default="230"/>
  <property name="run_speed" type="float" default="5.25"/>
  <property name="ram_speed" type="float" default="9"/>
  <property name="gale_speed" type="float" default="2.5"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="crossbolt" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="delay_ticks" type="int" default="1"/>
  <property name="warn_ticks" type="int" default="50"/>
  <property name="strike_ticks" type="int" default="36"/>
  <property name="rest_ticks" type="int" default="40"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="crown" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="0"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="gap" type="float" default="210"/>
  <property name="taken" type="bool" default="false"/>
  <property name="sinks" type="bool" default="false"/>
  <property name="speed" type="float" default="5"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="crown_freed" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="0"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="gap" type="float" default="120"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="falling_rotor" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="reversed" type="bool" default="false"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="dy" type="float" default="240"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="fireball" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="delay_ticks" type="int" default="1"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="flyball" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="2"/>
  <property name="spacing" type="float" default="180"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="degrees" type="float" default="1.5"/>
  <property name="radius" type="float" default="90"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="flyball_post" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="flywheel" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="0"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="gap" type="float" default="340"/>
  <property name="speed" type="float" default="4"/>
  <property name="ridden" type="bool" default="true"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="foreman" color="#ff4f7b">
  <property name="health" type="int" default="60"/>
  <property name="points" type="int" default="500"/>
  <property name="entrance_ticks" type="int" default="180"/>
  <property name="stagger_ticks" type="int" default="60"/>
  <property name="defeat_ticks" type="int" default="130"/>
  <property name="ends_level" type="bool" default="false"/>
  <property name="post_x" type="float" default="0"/>
  <property name="post_y" type="float" default="-196"/>
  <property name="resumes" type="bool" default="false"/>
  <property name="closes_in" type="bool" default="false"/>
  <property name="warn_ticks" type="int" default="44"/>
  <property name="rail_speed" type="float" default="7"/>
  <property name="shot_speed" type="float" default="4"/>
  <property name="sweep_speed" type="float" default="5.5"/>
  <property name="down_ticks" type="int" default="220"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="forge_press" color="#ff4f7b">
  <property name="health" type="int" default="90"/>
  <property name="points" type="int" default="1500"/>
  <property name="entrance_ticks" type="int" default="150"/>
  <property name="stagger_ticks" type="int" default="150"/>
  <property name="defeat_ticks" type="int" default="200"/>
  <property name="ends_level" type="bool" default="true"/>
  <property name="post_x" type="float" default="0"/>
  <property name="post_y" type="float" default="0"/>
  <property name="resumes" type="bool" default="true"/>
  <property name="closes_in" type="bool" default="false"/>
  <property name="warn_ticks" type="int" default="46"/>
  <property name="stamp_speed" type="float" default="20"/>
  <property name="open_ticks" type="int" default="170"/>
  <property name="shove_speed" type="float" default="4"/>
  <property name="shot_speed" type="float" default="3.5"/>
  <property name="drink_ticks" type="int" default="300"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="fuse" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="10"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="gantry" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="11"/>
  <property name="dx" type="float" default="-2400"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="gasbag" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="10"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="range" type="float" default="420"/>
  <property name="warn_ticks" type="int" default="30"/>
  <property name="speed" type="float" default="3"/>
  <property name="fall_ticks" type="int" default="150"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="governor" color="#ff4f7b">
  <property name="health" type="int" default="9"/>
  <property name="points" type="int" default="3000"/>
  <property name="entrance_ticks" type="int" default="190"/>
  <property name="stagger_ticks" type="int" default="170"/>
  <property name="defeat_ticks" type="int" default="420"/>
  <property name="ends_level" type="bool" default="true"/>
  <property name="post_x" type="float" default="0"/>
  <property name="post_y" type="float" default="-215"/>
  <property name="resumes" type="bool" default="true"/>
  <property name="closes_in" type="bool" default="false"/>
  <property name="warn_ticks" type="int" default="60"/>
  <property name="shot_speed" type="float" default="3.5"/>
  <property name="open_ticks" type="int" default="480"/>
  <property name="eye_level" type="float" default="170"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="hermit" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="20"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="0"/>
  <property name="leash" type="float" default="80"/>
  <property name="fires" type="bool" default="true"/>
  <property name="range" type="float" default="400"/>
  <property name="warn_ticks" type="int" default="44"/>
  <property name="shot_speed" type="float" default="3.5"/>
  <property name="reload_ticks" type="int" default="90"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="icicle" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="15"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="70"/>
  <property name="range" type="float" default="330"/>
  <property name="speed" type="float" default="9"/>
  <property name="height" type="float" default="140"/>
  <property name="stalk_ticks" type="int" default="40"/>
  <property name="warn_ticks" type="int" default="30"/>
  <property name="drop_speed" type="float" default="11"/>
  <property name="drop_ticks" type="int" default="44"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="keg" color="#ff4f7b">
  <property name="health" type="int" default="999"/>
  <property name="points" type="int" default="0"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="fuse_ticks" type="int" default="30"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="keystone" color="#ff4f7b">
  <property name="health" type="int" default="12"/>
  <property name="points" type="int" default="20"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="king_bolt" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="repeats" type="bool" default="false"/>
  <property name="warn_ticks" type="int" default="54"/>
  <property name="rest_ticks" type="int" default="50"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="king_falling" color="#ff4f7b">
  <property name="health" type="int" default="999"/>
  <property name="points" type="int" default="0"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="gap" type="float" default="420"/>
  <property name="warn_ticks" type="int" default="30"/>
  <property name="shot_speed" type="float" default="3"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="king_grenadier" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="60"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="30"/>
  <property name="fires" type="bool" default="true"/>
  <property name="reload_ticks" type="int" default="510"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="king_herald" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="60"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="30"/>
  <property name="fires" type="bool" default="false"/>
  <property name="reload_ticks" type="int" default="330"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="king_pikeman" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="60"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="30"/>
  <property name="fires" type="bool" default="true"/>
  <property name="reload_ticks" type="int" default="330"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="king_pursuer" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="0"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="warn_ticks" type="int" default="60"/>
  <property name="charge_speed" type="float" default="16"/>
  <property name="shot_speed" type="float" default="4"/>
  <property name="gloat_ticks" type="int" default="32"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="king_pyre" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="king_sign" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="bomb" type="bool" default="false"/>
  <property name="dive" type="bool" default="false"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="lamplighter" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="10"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="160"/>
  <property name="return_ticks" type="int" default="90"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="30"/>
  <property name="speed" type="float" default="0.5"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="-40"/>
  <property name="fires" type="bool" default="true"/>
  <property name="range" type="float" default="260"/>
  <property name="warn_ticks" type="int" default="40"/>
  <property name="reload_ticks" type="int" default="80"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="lamplighter_charged" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="10"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="160"/>
  <property name="return_ticks" type="int" default="90"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="30"/>
  <property name="speed" type="float" default="0.5"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="-40"/>
  <property name="fires" type="bool" default="true"/>
  <property name="range" type="float" default="260"/>
  <property name="warn_ticks" type="int" default="40"/>
  <property name="reload_ticks" type="int" default="80"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="lancer" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="10"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="160"/>
  <property name="return_ticks" type="int" default="90"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="30"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="fires" type="bool" default="true"/>
  <property name="range" type="float" default="280"/>
  <property name="warn_ticks" type="int" default="44"/>
  <property name="charge_speed" type="float" default="10"/>
  <property name="charge_ticks" type="int" default="26"/>
  <property name="reload_ticks" type="int" default="110"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="lancer_charged" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="10"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="160"/>
  <property name="return_ticks" type="int" default="90"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="30"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="fires" type="bool" default="true"/>
  <property name="range" type="float" default="280"/>
  <property name="warn_ticks" type="int" default="44"/>
  <property name="charge_speed" type="float" default="10"/>
  <property name="charge_ticks" type="int" default="26"/>
  <property name="reload_ticks" type="int" default="110"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="magazine" color="#ff4f7b">
  <property name="health" type="int" default="12"/>
  <property name="points" type="int" default="20"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="magazine_great" color="#ff4f7b">
  <property name="health" type="int" default="12"/>
  <property name="points" type="int" default="100"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="magazine_rammed" color="#ff4f7b">
  <property name="health" type="int" default="12"/>
  <property name="points" type="int" default="100"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="mail_hook" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="11"/>
  <property name="dx" type="float" default="-2400"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="meteor" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="3"/>
  <property name="spacing" type="float" default="200"/>
  <property name="return_ticks" type="int" default="1"/>
  <property name="speed" type="float" default="2.5"/>
  <property name="dx" type="float" default="172"/>
  <property name="dy" type="float" default="575"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="mill_cap" color="#3fb6ff">
  <property name="width" type="int" default="5"/>
  <property name="dx" type="float" default="-800"/>
  <property name="dy" type="float" default="0"/>
  <property name="arc" type="float" default="160"/>
  <property name="flight_ticks" type="int" default="240"/>
  <property name="phase" type="int" default="0"/>
  <property name="hurts" type="bool" default="false"/>
  <property name="switch" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="mill_sails" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="reversed" type="bool" default="false"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="mill_wall" color="#3fb6ff">
  <property name="width" type="int" default="3"/>
  <property name="dx" type="float" default="-800"/>
  <property name="dy" type="float" default="0"/>
  <property name="arc" type="float" default="160"/>
  <property name="flight_ticks" type="int" default="240"/>
  <property name="phase" type="int" default="0"/>
  <property name="hurts" type="bool" default="false"/>
  <property name="switch" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="moth" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="15"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="240"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="0"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="-100"/>
  <property name="range" type="float" default="640"/>
  <property name="warn_ticks" type="int" default="30"/>
  <property name="linger_ticks" type="int" default="40"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="owl" color="#ff4f7b">
  <property name="health" type="int" default="300"/>
  <property name="points" type="int" default="500"/>
  <property name="entrance_ticks" type="int" default="150"/>
  <property name="stagger_ticks" type="int" default="70"/>
  <property name="defeat_ticks" type="int" default="150"/>
  <property name="ends_level" type="bool" default="false"/>
  <property name="post_x" type="float" default="170"/>
  <property name="post_y" type="float" default="-150"/>
  <property name="resumes" type="bool" default="true"/>
  <property name="closes_in" type="bool" default="false"/>
  <property name="warn_ticks" type="int" default="54"/>
  <property name="shot_speed" type="float" default="3.5"/>
  <property name="swoop_speed" type="float" default="9"/>
  <property name="dazed_ticks" type="int" default="140"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="plumb" color="#ff4f7b">
  <property name="health" type="int" default="2"/>
  <property name="points" type="int" default="15"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="1"/>
  <property name="dx" type="float" default="0"/>
  <property name="range" type="float" default="170"/>
  <property name="warn_ticks" type="int" default="30"/>
  <property name="drop_speed" type="float" default="12"/>
  <property name="drop_ticks" type="int" default="24"/>
  <property name="rest_ticks" type="int" default="36"/>
  <property name="climb_ticks" type="int" default="100"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="powder_buoy" color="#ff4f7b">
  <property name="health" type="int" default="999"/>
  <property name="points" type="int" default="0"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="fuse_ticks" type="int" default="5"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="raider" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="8"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="120"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="30"/>
  <property name="speed" type="float" default="2.5"/>
  <property name="dx" type="float" default="480"/>
  <property name="dy" type="float" default="0"/>
  <property name="warn_ticks" type="int" default="26"/>
  <property name="reload_ticks" type="int" default="30"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="rangefinder" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="30"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="warn_ticks" type="int" default="24"/>
  <property name="lead" type="float" default="300"/>
  <property name="reload_ticks" type="int" default="60"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="recruit" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="40"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="50"/>
  <property name="speed" type="float" default="3.5"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="-80"/>
  <property name="range" type="float" default="440"/>
  <property name="fires" type="bool" default="false"/>
  <property name="warn_ticks" type="int" default="40"/>
  <property name="shot_speed" type="float" default="3.5"/>
  <property name="reload_ticks" type="int" default="120"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="roller" color="#ff4f7b">
  <property name="health" type="int" default="2"/>
  <property name="points" type="int" default="10"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="0.75"/>
  <property name="leash" type="float" default="100"/>
  <property name="range" type="float" default="340"/>
  <property name="warn_ticks" type="int" default="40"/>
  <property name="roll_speed" type="float" default="6.5"/>
  <property name="drops" type="bool" default="false"/>
  <property name="roll_ticks" type="int" default="80"/>
  <property name="flail_ticks" type="int" default="100"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="rook" color="#ff4f7b">
  <property name="health" type="int" default="2"/>
  <property name="points" type="int" default="15"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="150"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="0"/>
  <property name="range" type="float" default="220"/>
  <property name="warn_ticks" type="int" default="36"/>
  <property name="speed" type="float" default="6"/>
  <property name="chase_ticks" type="int" default="240"/>
  <property name="peck_speed" type="float" default="8"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="rook_pursuer" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="15"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="0"/>
  <property name="height" type="float" default="-240"/>
  <property name="warn_ticks" type="int" default="50"/>
  <property name="speed" type="float" default="6"/>
  <property name="chase_ticks" type="int" default="240"/>
  <property name="peck_speed" type="float" default="11"/>
  <property name="range" type="float" default="220"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="rotor_king" color="#ff4f7b">
  <property name="health" type="int" default="9"/>
  <property name="points" type="int" default="2000"/>
  <property name="entrance_ticks" type="int" default="170"/>
  <property name="stagger_ticks" type="int" default="170"/>
  <property name="defeat_ticks" type="int" default="260"/>
  <property name="ends_level" type="bool" default="true"/>
  <property name="post_x" type="float" default="160"/>
  <property name="post_y" type="float" default="-130"/>
  <property name="resumes" type="bool" default="true"/>
  <property name="closes_in" type="bool" default="false"/>
  <property name="warn_ticks" type="int" default="42"/>
  <property name="shot_speed" type="float" default="4"/>
  <property name="open_ticks" type="int" default="400"/>
  <property name="gale_speed" type="float" default="2"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="runaway" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="tame" type="bool" default="false"/>
  <property name="rouse_ticks" type="int" default="100"/>
  <property name="hurry_speed" type="float" default="14"/>
  <property name="gap" type="float" default="600"/>
  <property name="speed" type="float" default="6.5"/>
  <property name="reach" type="float" default="120"/>
  <property name="rest_ticks" type="int" default="60"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="searchlight" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="lock_speed" type="float" default="8"/>
  <property name="warn_ticks" type="int" default="54"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="shell" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="range" type="float" default="340"/>
  <property name="delay_ticks" type="int" default="1"/>
  <property name="far_ticks" type="int" default="54"/>
  <property name="reach" type="float" default="56"/>
  <property name="repeats" type="bool" default="false"/>
  <property name="reload_ticks" type="int" default="60"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="skater" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="15"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="races" type="bool" default="false"/>
  <property name="range" type="float" default="480"/>
  <property name="warn_ticks" type="int" default="40"/>
  <property name="speed" type="float" default="7"/>
  <property name="run_ticks" type="int" default="50"/>
  <property name="leap_height" type="float" default="130"/>
  <property name="leap_ticks" type="int" default="16"/>
  <property name="spin_ticks" type="int" default="70"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="skater_chorus" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="15"/>
  <property name="count" type="int" default="4"/>
  <property name="spacing" type="float" default="90"/>
  <property name="return_ticks" type="int" default="90"/>
  <property name="warn_ticks" type="int" default="40"/>
  <property name="speed" type="float" default="7"/>
  <property name="run_ticks" type="int" default="50"/>
  <property name="leap_height" type="float" default="130"/>
  <property name="leap_ticks" type="int" default="16"/>
  <property name="races" type="bool" default="false"/>
  <property name="range" type="float" default="480"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="spar" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="1"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="spark_ball" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="spotter" color="#ff4f7b">
  <property name="health" type="int" default="12"/>
  <property name="points" type="int" default="20"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="range" type="float" default="300"/>
  <property name="warn_ticks" type="int" default="24"/>
  <property name="reload_ticks" type="int" default="84"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="sprayer" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="delay_ticks" type="int" default="1"/>
  <property name="warn_ticks" type="int" default="60"/>
  <property name="spray_ticks" type="int" default="60"/>
  <property name="rest_ticks" type="int" default="50"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="stoker" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="500"/>
  <property name="entrance_ticks" type="int" default="150"/>
  <property name="stagger_ticks" type="int" default="60"/>
  <property name="defeat_ticks" type="int" default="140"/>
  <property name="ends_level" type="bool" default="false"/>
  <property name="post_x" type="float" default="110"/>
  <property name="post_y" type="float" default="0"/>
  <property name="resumes" type="bool" default="false"/>
  <property name="closes_in" type="bool" default="false"/>
  <property name="hurried_warn_ticks" type="int" default="30"/>
  <property name="warn_ticks" type="int" default="44"/>
  <property name="shot_speed" type="float" default="4.5"/>
  <property name="lull_ticks" type="int" default="90"/>
  <property name="hurried_open_ticks" type="int" default="95"/>
  <property name="open_ticks" type="int" default="190"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="stray_shot" color="#3fb6ff">
  <property name="width" type="int" default="0"/>
  <property name="dx" type="float" default="-800"/>
  <property name="dy" type="float" default="0"/>
  <property name="arc" type="float" default="0"/>
  <property name="flight_ticks" type="int" default="240"/>
  <property name="phase" type="int" default="0"/>
  <property name="hurts" type="bool" default="true"/>
  <property name="switch" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="surge" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="6.5"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="surge_chaser" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="6"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="hurry_speed" type="float" default="13"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="surge_low" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="6.5"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="terrier" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="15"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="head_on" type="bool" default="false"/>
  <property name="range" type="float" default="320"/>
  <property name="warn_ticks" type="int" default="30"/>
  <property name="speed" type="float" default="6.5"/>
  <property name="leaps" type="bool" default="true"/>
  <property name="chase_ticks" type="int" default="300"/>
  <property name="pant_ticks" type="int" default="80"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="terrier_rail" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="15"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="dx" type="float" default="600"/>
  <property name="head_on" type="bool" default="false"/>
  <property name="range" type="float" default="320"/>
  <property name="warn_ticks" type="int" default="30"/>
  <property name="speed" type="float" default="5.25"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="thermal" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="5"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="thistle" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="150"/>
  <property name="speed" type="float" default="1"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="bursts" type="bool" default="true"/>
  <property name="knocks" type="int" default="3"/>
  <property name="warn_ticks" type="int" default="36"/>
  <property name="seed_speed" type="float" default="2"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="thistle_blown" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="2.5"/>
  <property name="dx" type="float" default="-1600"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="tunnel_mouth" color="#ff4f7b">
  <property name="health" type="int" default="3"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="0"/>
  <property name="speed" type="float" default="11"/>
  <property name="dx" type="float" default="-1600"/>
  <property name="leaving" type="bool" default="false"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="weathercock" color="#ff4f7b">
  <property name="health" type="int" default="72"/>
  <property name="points" type="int" default="500"/>
  <property name="entrance_ticks" type="int" default="180"/>
  <property name="stagger_ticks" type="int" default="60"/>
  <property name="defeat_ticks" type="int" default="130"/>
  <property name="ends_level" type="bool" default="false"/>
  <property name="post_x" type="float" default="0"/>
  <property name="post_y" type="float" default="-24"/>
  <property name="resumes" type="bool" default="false"/>
  <property name="closes_in" type="bool" default="false"/>
  <property name="warn_ticks" type="int" default="44"/>
  <property name="charge_speed" type="float" default="9"/>
  <property name="shot_speed" type="float" default="4.5"/>
  <property name="dizzy_ticks" type="int" default="170"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="welder" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="15"/>
  <property name="count" type="int" default="1"/>
  <property name="spacing" type="float" default="80"/>
  <property name="return_ticks" type="int" default="90"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="0"/>
  <property name="speed" type="float" default="1"/>
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="fires" type="bool" default="true"/>
  <property name="range" type="float" default="300"/>
  <property name="peeks" type="bool" default="true"/>
  <property name="warn_ticks" type="int" default="48"/>
  <property name="shot_speed" type="float" default="3"/>
  <property name="reload_ticks" type="int" default="110"/>
  <property name="peek_ticks" type="int" default="90"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="wingman" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="3"/>
  <property name="spacing" type="float" default="120"/>
  <property name="return_ticks" type="int" default="90"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="30"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="dx" type="float" default="360"/>
  <property name="dy" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="fires" type="bool" default="true"/>
  <property name="range" type="float" default="380"/>
  <property name="warn_ticks" type="int" default="40"/>
  <property name="shot_speed" type="float" default="3.5"/>
  <property name="reload_ticks" type="int" default="150"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="wingman_dart" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="3"/>
  <property name="spacing" type="float" default="120"/>
  <property name="return_ticks" type="int" default="90"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="30"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="dx" type="float" default="360"/>
  <property name="dy" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="fires" type="bool" default="true"/>
  <property name="range" type="float" default="380"/>
  <property name="warn_ticks" type="int" default="40"/>
  <property name="shot_speed" type="float" default="3.5"/>
  <property name="reload_ticks" type="int" default="150"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="wingman_lifter" color="#ff4f7b">
  <property name="health" type="int" default="1"/>
  <property name="points" type="int" default="5"/>
  <property name="count" type="int" default="3"/>
  <property name="spacing" type="float" default="120"/>
  <property name="return_ticks" type="int" default="90"/>
  <property name="generous" type="bool" default="false"/>
  <property name="chain_drift" type="float" default="30"/>
  <property name="speed" type="float" default="1.5"/>
  <property name="dx" type="float" default="360"/>
  <property name="dy" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="fires" type="bool" default="true"/>
  <property name="range" type="float" default="380"/>
  <property name="warn_ticks" type="int" default="40"/>
  <property name="shot_speed" type="float" default="3.5"/>
  <property name="reload_ticks" type="int" default="150"/>
  <property name="path" type="object" default="0"/>
  <property name="wave" type="object" default="0"/>
  <property name="sprite" type="string" default=""/>
  <property name="tint" type="color" default=""/>
  <property name="facing" type="string" default=""/>
 </objecttype>
</objecttypes>
