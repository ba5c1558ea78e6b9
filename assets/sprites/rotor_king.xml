<?xml version="1.0" encoding="UTF-8"?>
<animations image="rotor_king.png">
<animation name="portrait" canLoop="true" shape="none" scale="2" pivotX="60" pivotY="76">
<framerect left="892" top="3168" right="1012" bottom="3288" delayNextFrame="3"/>
</animation>
<animation name="cape" canLoop="true" shape="none" scale="2" pivotX="344" pivotY="36">
<framerect left="340" top="1104" right="804" bottom="1552" delayNextFrame="3"/>
</animation>
<animation name="cape_damage1" canLoop="true" shape="none" scale="2" pivotX="344" pivotY="36">
<framerect left="808" top="1104" right="1272" bottom="1552" delayNextFrame="3"/>
</animation>
<animation name="cape_damage2" canLoop="true" shape="none" scale="2" pivotX="264" pivotY="36">
<framerect left="216" top="2056" right="600" bottom="2300" delayNextFrame="3"/>
</animation>
<animation name="lost_cape" canLoop="true" shape="none" scale="2" pivotX="0" pivotY="0">
<framerect left="492" top="3456" right="496" bottom="3460" delayNextFrame="3"/>
</animation>
<animation name="wrap" canLoop="true" shape="none" scale="2" pivotX="72" pivotY="16">
<framerect left="600" top="1604" right="1096" bottom="1972" delayNextFrame="3"/>
</animation>
<animation name="lost_cape_damage2" canLoop="true" shape="none" scale="2" pivotX="344" pivotY="36">
<framerect left="0" top="1604" right="464" bottom="2052" delayNextFrame="3"/>
</animation>
<animation name="clasp" canLoop="true" shape="none" scale="2" pivotX="80" pivotY="44">
<framerect left="376" top="3340" right="536" bottom="3428" delayNextFrame="3"/>
</animation>
<animation name="torso" canLoop="true" shape="none" scale="2" pivotX="168" pivotY="436">
<framerect left="728" top="572" right="1064" bottom="1068" delayNextFrame="3"/>
</animation>
<animation name="torso_damage1" canLoop="true" shape="none" scale="2" pivotX="168" pivotY="436">
<framerect left="1068" top="572" right="1404" bottom="1068" delayNextFrame="3"/>
</animation>
<animation name="torso_damage2" canLoop="true" shape="none" scale="2" pivotX="168" pivotY="436">
<framerect left="0" top="1104" right="336" bottom="1600" delayNextFrame="3"/>
</animation>
<animation name="engine" canLoop="true" shape="none" scale="2" pivotX="132" pivotY="12">
<framerect left="924" top="2772" right="1188" bottom="2960" delayNextFrame="2"/>
<framerect left="0" top="2976" right="264" bottom="3164" delayNextFrame="2"/>
<framerect left="268" top="2976" right="532" bottom="3164" delayNextFrame="2"/>
</animation>
<animation name="jet" canLoop="true" shape="none" scale="2" pivotX="68" pivotY="4">
<framerect left="1016" top="3168" right="1152" bottom="3280" delayNextFrame="2"/>
<framerect left="1156" top="3168" right="1292" bottom="3280" delayNextFrame="2"/>
<framerect left="1296" top="3168" right="1432" bottom="3280" delayNextFrame="2"/>
</animation>
<animation name="heart" canLoop="true" shape="none" scale="2" pivotX="136" pivotY="136">
<framerect left="1100" top="1604" right="1372" bottom="1876" delayNextFrame="3"/>
</animation>
<animation name="shutter" canLoop="true" shape="none" scale="2" pivotX="84" pivotY="84">
<framerect left="620" top="2976" right="788" bottom="3144" delayNextFrame="3"/>
</animation>
<animation name="ermine" canLoop="true" shape="none" scale="2" pivotX="132" pivotY="44">
<framerect left="0" top="3340" right="264" bottom="3452" delayNextFrame="3"/>
</animation>
<animation name="pauldron" canLoop="true" shape="none" scale="2" pivotX="84" pivotY="112">
<framerect left="204" top="2772" right="380" bottom="2964" delayNextFrame="3"/>
</animation>
<animation name="pauldron_damage2" canLoop="true" shape="none" scale="2" pivotX="84" pivotY="112">
<framerect left="384" top="2772" right="560" bottom="2964" delayNextFrame="3"/>
</animation>
<animation name="far_pauldron" canLoop="true" shape="none" scale="2" pivotX="92" pivotY="112">
<framerect left="564" top="2772" right="740" bottom="2964" delayNextFrame="3"/>
</animation>
<animation name="far_pauldron_damage2" canLoop="true" shape="none" scale="2" pivotX="92" pivotY="112">
<framerect left="744" top="2772" right="920" bottom="2964" delayNextFrame="3"/>
</animation>
<animation name="rotor" canLoop="true" shape="none" scale="2" pivotX="104" pivotY="32">
<framerect left="1008" top="3340" right="1216" bottom="3404" delayNextFrame="1"/>
<framerect left="1220" top="3340" right="1428" bottom="3404" delayNextFrame="1"/>
<framerect left="0" top="3456" right="208" bottom="3520" delayNextFrame="1"/>
<framerect left="212" top="3456" right="420" bottom="3520" delayNextFrame="1"/>
</animation>
<animation name="arm" canLoop="true" shape="none" scale="2" pivotX="32" pivotY="32">
<framerect left="792" top="2976" right="856" bottom="3144" delayNextFrame="3"/>
</animation>
<animation name="forearm" canLoop="true" shape="none" scale="2" pivotX="40" pivotY="40">
<framerect left="536" top="2976" right="616" bottom="3160" delayNextFrame="3"/>
</animation>
<animation name="fist" canLoop="true" shape="none" scale="2" pivotX="52" pivotY="52">
<framerect left="268" top="3340" right="372" bottom="3444" delayNextFrame="3"/>
</animation>
<animation name="claw" canLoop="true" shape="none" scale="2" pivotX="72" pivotY="92">
<framerect left="516" top="3168" right="672" bottom="3308" delayNextFrame="3"/>
</animation>
<animation name="sceptre" canLoop="true" shape="none" scale="2" pivotX="64" pivotY="264">
<framerect left="468" top="1604" right="596" bottom="2052" delayNextFrame="3"/>
</animation>
<animation name="crackle" canLoop="true" shape="none" scale="2" pivotX="104" pivotY="104">
<framerect left="680" top="2552" right="888" bottom="2760" delayNextFrame="2"/>
<framerect left="892" top="2552" right="1100" bottom="2760" delayNextFrame="2"/>
<framerect left="1104" top="2552" right="1312" bottom="2760" delayNextFrame="2"/>
</animation>
<animation name="ward" canLoop="true" shape="none" scale="2" pivotX="204" pivotY="536">
<framerect left="0" top="0" right="408" bottom="568" delayNextFrame="2"/>
<framerect left="412" top="0" right="820" bottom="568" delayNextFrame="2"/>
<framerect left="824" top="0" right="1232" bottom="568" delayNextFrame="2"/>
</animation>
<animation name="ward_omen" canLoop="true" shape="none" scale="2" pivotX="180" pivotY="516">
<framerect left="0" top="572" right="360" bottom="1100" delayNextFrame="4"/>
<framerect left="364" top="572" right="724" bottom="1100" delayNextFrame="4"/>
</animation>
<animation name="proud" canLoop="true" shape="none" scale="2" pivotX="92" pivotY="100">
<framerect left="604" top="2056" right="816" bottom="2296" delayNextFrame="3"/>
</animation>
<animation name="raging" canLoop="true" shape="none" scale="2" pivotX="92" pivotY="100">
<framerect left="820" top="2056" right="1032" bottom="2296" delayNextFrame="3"/>
</animation>
<animation name="grim" canLoop="true" shape="none" scale="2" pivotX="92" pivotY="100">
<framerect left="1036" top="2056" right="1248" bottom="2296" delayNextFrame="3"/>
</animation>
<animation name="dazed" canLoop="true" shape="none" scale="2" pivotX="92" pivotY="100">
<framerect left="0" top="2308" right="212" bottom="2548" delayNextFrame="3"/>
</animation>
<animation name="shocked" canLoop="true" shape="none" scale="2" pivotX="92" pivotY="100">
<framerect left="216" top="2308" right="428" bottom="2548" delayNextFrame="3"/>
</animation>
<animation name="laughing" canLoop="true" shape="none" scale="2" pivotX="92" pivotY="100">
<framerect left="0" top="2056" right="212" bottom="2304" delayNextFrame="3"/>
</animation>
<animation name="crown" canLoop="true" shape="none" scale="2" pivotX="104" pivotY="116">
<framerect left="676" top="3168" right="888" bottom="3304" delayNextFrame="3"/>
</animation>
<animation name="orders" canLoop="true" shape="none" scale="2" pivotX="168" pivotY="168">
<framerect left="432" top="2308" right="768" bottom="2524" delayNextFrame="4"/>
<framerect left="772" top="2308" right="1108" bottom="2524" delayNextFrame="4"/>
<framerect left="0" top="2552" right="336" bottom="2768" delayNextFrame="4"/>
<framerect left="340" top="2552" right="676" bottom="2768" delayNextFrame="4"/>
</animation>
<animation name="star" canLoop="true" shape="none" scale="2" pivotX="32" pivotY="32">
<framerect left="424" top="3456" right="488" bottom="3520" delayNextFrame="3"/>
</animation>
<animation name="dart_sign" canLoop="true" shape="none" scale="2" pivotX="84" pivotY="84">
<framerect left="860" top="2976" right="1028" bottom="3144" delayNextFrame="3"/>
</animation>
<animation name="bomb_sign" canLoop="true" shape="none" scale="2" pivotX="84" pivotY="84">
<framerect left="1032" top="2976" right="1200" bottom="3144" delayNextFrame="3"/>
</animation>
<animation name="dive_sign" canLoop="true" shape="none" scale="2" pivotX="84" pivotY="84">
<framerect left="1204" top="2976" right="1372" bottom="3144" delayNextFrame="3"/>
</animation>
<animation name="throw_sign" canLoop="true" shape="none" scale="2" pivotX="84" pivotY="84">
<framerect left="0" top="3168" right="168" bottom="3336" delayNextFrame="4"/>
<framerect left="172" top="3168" right="340" bottom="3336" delayNextFrame="4"/>
<framerect left="344" top="3168" right="512" bottom="3336" delayNextFrame="4"/>
</animation>
<animation name="chevrons" canLoop="true" shape="none" scale="2" pivotX="68" pivotY="36">
<framerect left="540" top="3340" right="692" bottom="3412" delayNextFrame="3"/>
<framerect left="696" top="3340" right="848" bottom="3412" delayNextFrame="3"/>
<framerect left="852" top="3340" right="1004" bottom="3412" delayNextFrame="3"/>
</animation>
<animation name="likeness" canLoop="true" shape="none" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="0"/>
</animation>
<animation name="fly" next="fly_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="fist" x="-85" y="-28" angle="-38"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-232" size="0"/>
<piece name="proud" x="4" y="-176"/>
<piece name="crown" x="4" y="-208"/>
<piece name="clasp" x="8" y="-108" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="fly_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="21">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="fist" x="-85" y="-28" angle="-38"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-232" size="0"/>
<piece name="proud" x="4" y="-176"/>
<piece name="crown" x="4" y="-208"/>
<piece name="clasp" x="8" y="-108" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="21">
<piece name="cape" x="0" y="-144" angle="9" size="1.1"/>
<piece name="jet" x="0" y="78" size="1.2"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-24"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="fist" x="-85" y="-28" angle="-38"/>
<piece name="forearm" x="113" y="-68" angle="-110"/>
<piece name="sceptre" x="166" y="-88" angle="8"/>
<piece name="fist" x="166" y="-88" angle="8"/>
<piece name="crackle" x="181" y="-195" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="2" y="-232" size="0"/>
<piece name="proud" x="3" y="-176" angle="-2"/>
<piece name="crown" x="2" y="-208" angle="-2"/>
<piece name="clasp" x="8" y="-108" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="21">
<piece name="cape" x="-4" y="-144" angle="2" size="1.1"/>
<piece name="jet" x="1" y="78" angle="-1"/>
<piece name="engine" x="0" y="0" angle="-1"/>
<piece name="torso" x="0" y="0" angle="-2"/>
<piece name="heart" x="-2" y="-64" angle="-2" size="0"/>
<piece name="shutter" x="-2" y="-64" angle="-2"/>
<piece name="wrap" x="-96" y="-138" angle="-2" size="0"/>
<piece name="arm" x="-95" y="-117" angle="30"/>
<piece name="arm" x="89" y="-121" angle="-28"/>
<piece name="far_pauldron" x="-88" y="-133" angle="-2"/>
<piece name="rotor" x="-100" y="-182" angle="-2"/>
<piece name="pauldron" x="80" y="-137" angle="-2"/>
<piece name="rotor" x="90" y="-187" angle="-2"/>
<piece name="forearm" x="-121" y="-72" angle="-40"/>
<piece name="fist" x="-86" y="-29" angle="-40"/>
<piece name="forearm" x="113" y="-75" angle="-106"/>
<piece name="sceptre" x="167" y="-90" angle="10"/>
<piece name="fist" x="167" y="-90" angle="10"/>
<piece name="crackle" x="187" y="-196" angle="-2" size="0"/>
<piece name="ermine" x="-4" y="-140" angle="-2"/>
<piece name="orders" x="-2" y="-235" angle="-2" size="0"/>
<piece name="proud" x="-1" y="-179" angle="-2"/>
<piece name="crown" x="-2" y="-211" angle="-2"/>
<piece name="clasp" x="5" y="-108" angle="-2" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="21">
<piece name="cape" x="0" y="-144" angle="-4" size="1.1"/>
<piece name="jet" x="0" y="78" size="0.9"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="28"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-116" y="-70" angle="-42"/>
<piece name="fist" x="-79" y="-28" angle="-42"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="6" y="-232" size="0"/>
<piece name="proud" x="5" y="-176" angle="2"/>
<piece name="crown" x="6" y="-208" angle="2"/>
<piece name="clasp" x="8" y="-108" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="laugh" next="laugh_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="claw" x="-85" y="-28" angle="-218"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-232" size="0"/>
<piece name="laughing" x="4" y="-176"/>
<piece name="crown" x="4" y="-208"/>
<piece name="clasp" x="8" y="-108" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="laugh_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="6">
<piece name="cape" x="-13" y="-143" angle="7" size="1.1"/>
<piece name="jet" x="4" y="78" angle="-3"/>
<piece name="engine" x="0" y="0" angle="-3"/>
<piece name="torso" x="0" y="0" angle="-5"/>
<piece name="heart" x="-6" y="-64" angle="-5" size="0"/>
<piece name="shutter" x="-6" y="-64" angle="-5"/>
<piece name="wrap" x="-104" y="-131" angle="-5" size="0"/>
<piece name="arm" x="-102" y="-108" angle="65"/>
<piece name="arm" x="82" y="-124" angle="-75"/>
<piece name="far_pauldron" x="-95" y="-124"/>
<piece name="rotor" x="-106" y="-174"/>
<piece name="pauldron" x="72" y="-139" angle="-10"/>
<piece name="rotor" x="74" y="-190" angle="-10"/>
<piece name="forearm" x="-149" y="-86" angle="135"/>
<piece name="claw" x="-188" y="-125" angle="-45"/>
<piece name="forearm" x="132" y="-110" angle="-140"/>
<piece name="sceptre" x="168" y="-153" angle="13"/>
<piece name="fist" x="168" y="-153" angle="13"/>
<piece name="crackle" x="192" y="-258" angle="-5" size="0"/>
<piece name="ermine" x="-12" y="-139" angle="-5"/>
<piece name="orders" x="-31" y="-229" angle="-5" size="0"/>
<piece name="laughing" x="-18" y="-175" angle="-19"/>
<piece name="crown" x="-29" y="-205" angle="-19"/>
<piece name="clasp" x="-1" y="-108" angle="-5" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="6">
<piece name="cape" x="-18" y="-143" angle="10" size="1.1"/>
<piece name="jet" x="6" y="78" angle="-4" size="1.3"/>
<piece name="engine" x="0" y="0" angle="-4"/>
<piece name="torso" x="0" y="0" angle="-7"/>
<piece name="heart" x="-8" y="-64" angle="-7" size="0"/>
<piece name="shutter" x="-8" y="-64" angle="-7"/>
<piece name="wrap" x="-108" y="-128" angle="-7" size="0"/>
<piece name="arm" x="-106" y="-112" angle="63"/>
<piece name="arm" x="76" y="-134" angle="-77"/>
<piece name="far_pauldron" x="-100" y="-129" angle="-2"/>
<piece name="rotor" x="-113" y="-178" angle="-2"/>
<piece name="pauldron" x="66" y="-149" angle="-12"/>
<piece name="rotor" x="67" y="-200" angle="-12"/>
<piece name="forearm" x="-153" y="-88" angle="133"/>
<piece name="claw" x="-194" y="-126" angle="-47"/>
<piece name="forearm" x="127" y="-123" angle="-142"/>
<piece name="sceptre" x="161" y="-167" angle="11"/>
<piece name="fist" x="161" y="-167" angle="11"/>
<piece name="crackle" x="182" y="-273" angle="-7" size="0"/>
<piece name="ermine" x="-17" y="-139" angle="-7"/>
<piece name="orders" x="-48" y="-238" angle="-7" size="0"/>
<piece name="laughing" x="-28" y="-180" angle="-27"/>
<piece name="crown" x="-45" y="-214" angle="-27"/>
<piece name="clasp" x="-5" y="-108" angle="-7" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="raise" next="raise_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="claw" x="-85" y="-28" angle="-218"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-232" size="0"/>
<piece name="raging" x="4" y="-176"/>
<piece name="crown" x="4" y="-208"/>
<piece name="clasp" x="8" y="-108" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="raise_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="5">
<piece name="cape" x="-15" y="-143" angle="4" size="1.1"/>
<piece name="jet" x="5" y="78" angle="-4"/>
<piece name="engine" x="0" y="0" angle="-4"/>
<piece name="torso" x="0" y="0" angle="-6"/>
<piece name="heart" x="-7" y="-64" angle="-6" size="0"/>
<piece name="shutter" x="-7" y="-64" angle="-6"/>
<piece name="wrap" x="-106" y="-130" angle="-6" size="0"/>
<piece name="arm" x="-104" y="-110" angle="44"/>
<piece name="arm" x="79" y="-129" angle="-126"/>
<piece name="far_pauldron" x="-98" y="-126" angle="-4"/>
<piece name="rotor" x="-113" y="-176" angle="-4"/>
<piece name="pauldron" x="69" y="-144" angle="-19"/>
<piece name="rotor" x="63" y="-195" angle="-19"/>
<piece name="forearm" x="-140" y="-72" angle="104"/>
<piece name="claw" x="-194" y="-86" angle="-76"/>
<piece name="forearm" x="121" y="-160" angle="-171"/>
<piece name="sceptre" x="130" y="-215" angle="-10"/>
<piece name="fist" x="130" y="-215" angle="-10"/>
<piece name="crackle" x="111" y="-321" angle="-6" size="0.8"/>
<piece name="ermine" x="-15" y="-139" angle="-6"/>
<piece name="orders" x="-29" y="-230" angle="-6" size="0"/>
<piece name="raging" x="-18" y="-175" angle="-14"/>
<piece name="crown" x="-26" y="-206" angle="-14"/>
<piece name="clasp" x="-3" y="-108" angle="-6" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="5">
<piece name="cape" x="-15" y="-143" angle="9" size="1.1"/>
<piece name="jet" x="5" y="78" angle="-4"/>
<piece name="engine" x="0" y="0" angle="-4"/>
<piece name="torso" x="0" y="0" angle="-6"/>
<piece name="heart" x="-7" y="-64" angle="-6" size="0"/>
<piece name="shutter" x="-7" y="-64" angle="-6"/>
<piece name="wrap" x="-106" y="-130" angle="-6" size="0"/>
<piece name="arm" x="-104" y="-110" angle="44"/>
<piece name="arm" x="79" y="-129" angle="-126"/>
<piece name="far_pauldron" x="-98" y="-126" angle="-4"/>
<piece name="rotor" x="-113" y="-176" angle="-4"/>
<piece name="pauldron" x="69" y="-144" angle="-19"/>
<piece name="rotor" x="63" y="-195" angle="-19"/>
<piece name="forearm" x="-140" y="-72" angle="104"/>
<piece name="claw" x="-194" y="-86" angle="-76"/>
<piece name="forearm" x="121" y="-160" angle="-171"/>
<piece name="sceptre" x="130" y="-215" angle="-4"/>
<piece name="fist" x="130" y="-215" angle="-4"/>
<piece name="crackle" x="122" y="-323" angle="-6" size="1.25"/>
<piece name="ermine" x="-15" y="-139" angle="-6"/>
<piece name="orders" x="-31" y="-230" angle="-6" size="0"/>
<piece name="raging" x="-19" y="-175" angle="-16"/>
<piece name="crown" x="-28" y="-206" angle="-16"/>
<piece name="clasp" x="-3" y="-108" angle="-6" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="cast" next="cast_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="-15" y="-143" angle="4" size="1.1"/>
<piece name="jet" x="5" y="78" angle="-4"/>
<piece name="engine" x="0" y="0" angle="-4"/>
<piece name="torso" x="0" y="0" angle="-6"/>
<piece name="heart" x="-7" y="-64" angle="-6" size="0"/>
<piece name="shutter" x="-7" y="-64" angle="-6"/>
<piece name="wrap" x="-106" y="-130" angle="-6" size="0"/>
<piece name="arm" x="-104" y="-110" angle="44"/>
<piece name="arm" x="79" y="-129" angle="-126"/>
<piece name="far_pauldron" x="-98" y="-126" angle="-4"/>
<piece name="rotor" x="-113" y="-176" angle="-4"/>
<piece name="pauldron" x="69" y="-144" angle="-19"/>
<piece name="rotor" x="63" y="-195" angle="-19"/>
<piece name="forearm" x="-140" y="-72" angle="104"/>
<piece name="fist" x="-194" y="-86" angle="104"/>
<piece name="forearm" x="121" y="-160" angle="-171"/>
<piece name="sceptre" x="130" y="-215" angle="-10"/>
<piece name="fist" x="130" y="-215" angle="-10"/>
<piece name="crackle" x="111" y="-321" angle="-6" size="0.8"/>
<piece name="ermine" x="-15" y="-139" angle="-6"/>
<piece name="orders" x="-29" y="-230" angle="-6" size="0"/>
<piece name="grim" x="-18" y="-175" angle="-14"/>
<piece name="crown" x="-26" y="-206" angle="-14"/>
<piece name="clasp" x="-3" y="-108" angle="-6" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="cast_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="4">
<piece name="cape" x="13" y="-143" angle="21" size="1.1"/>
<piece name="jet" x="-4" y="78" angle="3"/>
<piece name="engine" x="0" y="0" angle="3"/>
<piece name="torso" x="0" y="0" angle="5"/>
<piece name="heart" x="6" y="-64" angle="5" size="0"/>
<piece name="shutter" x="6" y="-64" angle="5"/>
<piece name="wrap" x="-79" y="-147" angle="5" size="0"/>
<piece name="arm" x="-82" y="-124" angle="60"/>
<piece name="arm" x="102" y="-108" angle="-57"/>
<piece name="far_pauldron" x="-72" y="-139" angle="8"/>
<piece name="rotor" x="-77" y="-190" angle="8"/>
<piece name="pauldron" x="95" y="-124" angle="1"/>
<piece name="rotor" x="107" y="-174" angle="1"/>
<piece name="forearm" x="-127" y="-98" angle="-5"/>
<piece name="fist" x="-122" y="-42" angle="-5"/>
<piece name="forearm" x="145" y="-79" angle="-125"/>
<piece name="sceptre" x="191" y="-111" angle="35"/>
<piece name="fist" x="191" y="-111" angle="35"/>
<piece name="crackle" x="253" y="-200" angle="5" size="0.9"/>
<piece name="ermine" x="12" y="-139" angle="5"/>
<piece name="orders" x="29" y="-230" angle="5" size="0"/>
<piece name="grim" x="22" y="-175" angle="10"/>
<piece name="crown" x="27" y="-206" angle="10"/>
<piece name="clasp" x="17" y="-107" angle="5" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="14">
<piece name="cape" x="3" y="-144" angle="9" size="1.1"/>
<piece name="jet" x="-1" y="78" angle="1"/>
<piece name="engine" x="0" y="0" angle="1"/>
<piece name="torso" x="0" y="0" angle="1"/>
<piece name="heart" x="1" y="-64" angle="1" size="0"/>
<piece name="shutter" x="1" y="-64" angle="1"/>
<piece name="wrap" x="-90" y="-142" angle="1" size="0"/>
<piece name="arm" x="-90" y="-118" angle="56"/>
<piece name="arm" x="94" y="-114" angle="-49"/>
<piece name="far_pauldron" x="-82" y="-133" angle="4"/>
<piece name="rotor" x="-90" y="-184" angle="4"/>
<piece name="pauldron" x="86" y="-131" angle="-1"/>
<piece name="rotor" x="97" y="-181" angle="-1"/>
<piece name="forearm" x="-133" y="-89" angle="-9"/>
<piece name="fist" x="-124" y="-33" angle="-9"/>
<piece name="forearm" x="133" y="-80" angle="-137"/>
<piece name="sceptre" x="171" y="-121" angle="19"/>
<piece name="fist" x="171" y="-121" angle="19"/>
<piece name="crackle" x="207" y="-223" angle="1" size="1.3"/>
<piece name="ermine" x="2" y="-140" angle="1"/>
<piece name="orders" x="6" y="-232" angle="1" size="0"/>
<piece name="grim" x="6" y="-176" angle="-1"/>
<piece name="crown" x="6" y="-208" angle="-1"/>
<piece name="clasp" x="10" y="-108" angle="1" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="summon" next="summon_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="-15" y="-143" angle="4" size="1.1"/>
<piece name="jet" x="5" y="78" angle="-4"/>
<piece name="engine" x="0" y="0" angle="-4"/>
<piece name="torso" x="0" y="0" angle="-6"/>
<piece name="heart" x="-7" y="-64" angle="-6" size="0"/>
<piece name="shutter" x="-7" y="-64" angle="-6"/>
<piece name="wrap" x="-106" y="-130" angle="-6" size="0"/>
<piece name="arm" x="-104" y="-110" angle="44"/>
<piece name="arm" x="79" y="-129" angle="-126"/>
<piece name="far_pauldron" x="-98" y="-126" angle="-4"/>
<piece name="rotor" x="-113" y="-176" angle="-4"/>
<piece name="pauldron" x="69" y="-144" angle="-19"/>
<piece name="rotor" x="63" y="-195" angle="-19"/>
<piece name="forearm" x="-140" y="-72" angle="104"/>
<piece name="claw" x="-194" y="-86" angle="-76"/>
<piece name="forearm" x="121" y="-160" angle="-171"/>
<piece name="sceptre" x="130" y="-215" angle="-10"/>
<piece name="fist" x="130" y="-215" angle="-10"/>
<piece name="crackle" x="111" y="-321" angle="-6" size="0.8"/>
<piece name="ermine" x="-15" y="-139" angle="-6"/>
<piece name="orders" x="-29" y="-230" angle="-6" size="0"/>
<piece name="raging" x="-18" y="-175" angle="-14"/>
<piece name="crown" x="-26" y="-206" angle="-14"/>
<piece name="clasp" x="-3" y="-108" angle="-6" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="summon_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="14">
<piece name="cape" x="-15" y="-143" angle="4" size="1.1"/>
<piece name="jet" x="5" y="78" angle="-4" size="1.4"/>
<piece name="engine" x="0" y="0" angle="-4"/>
<piece name="torso" x="0" y="0" angle="-6"/>
<piece name="heart" x="-7" y="-64" angle="-6" size="0"/>
<piece name="shutter" x="-7" y="-64" angle="-6"/>
<piece name="wrap" x="-106" y="-130" angle="-6" size="0"/>
<piece name="arm" x="-104" y="-110" angle="119"/>
<piece name="arm" x="79" y="-129" angle="-126"/>
<piece name="far_pauldron" x="-98" y="-126" angle="8"/>
<piece name="rotor" x="-102" y="-178" angle="8"/>
<piece name="pauldron" x="69" y="-144" angle="-19"/>
<piece name="rotor" x="63" y="-195" angle="-19"/>
<piece name="forearm" x="-150" y="-135" angle="154"/>
<piece name="claw" x="-174" y="-185" angle="-26"/>
<piece name="forearm" x="121" y="-160" angle="-171"/>
<piece name="sceptre" x="130" y="-215" angle="-10"/>
<piece name="fist" x="130" y="-215" angle="-10"/>
<piece name="crackle" x="111" y="-321" angle="-6" size="1.5"/>
<piece name="ermine" x="-15" y="-139" angle="-6"/>
<piece name="orders" x="-37" y="-228" angle="-6" size="0"/>
<piece name="raging" x="-22" y="-175" angle="-22"/>
<piece name="crown" x="-34" y="-204" angle="-22"/>
<piece name="clasp" x="-3" y="-108" angle="-6" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="14">
<piece name="cape" x="8" y="-144" angle="27" size="1.1"/>
<piece name="jet" x="-2" y="78" angle="2" size="1.4"/>
<piece name="engine" x="0" y="0" angle="2"/>
<piece name="torso" x="0" y="0" angle="3"/>
<piece name="heart" x="3" y="-64" angle="3" size="0"/>
<piece name="shutter" x="3" y="-64" angle="3"/>
<piece name="wrap" x="-85" y="-145" angle="3" size="0"/>
<piece name="arm" x="-86" y="-125" angle="108"/>
<piece name="arm" x="98" y="-115" angle="-132"/>
<piece name="far_pauldron" x="-77" y="-140" angle="14"/>
<piece name="rotor" x="-75" y="-191" angle="14"/>
<piece name="pauldron" x="91" y="-131" angle="-13"/>
<piece name="rotor" x="91" y="-183" angle="-13"/>
<piece name="forearm" x="-135" y="-141" angle="133"/>
<piece name="claw" x="-176" y="-179" angle="-47"/>
<piece name="forearm" x="137" y="-150" angle="-172"/>
<piece name="sceptre" x="145" y="-205" angle="11"/>
<piece name="fist" x="145" y="-205" angle="11"/>
<piece name="crackle" x="165" y="-311" angle="3"/>
<piece name="ermine" x="7" y="-140" angle="3"/>
<piece name="orders" x="-1" y="-231" angle="3" size="0"/>
<piece name="raging" x="5" y="-176" angle="-13"/>
<piece name="crown" x="-2" y="-207" angle="-13"/>
<piece name="clasp" x="14" y="-107" angle="3" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="storm" next="storm_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="-15" y="-143" angle="4" size="1.1"/>
<piece name="jet" x="5" y="78" angle="-4"/>
<piece name="engine" x="0" y="0" angle="-4"/>
<piece name="torso" x="0" y="0" angle="-6"/>
<piece name="heart" x="-7" y="-64" angle="-6" size="0"/>
<piece name="shutter" x="-7" y="-64" angle="-6"/>
<piece name="wrap" x="-106" y="-130" angle="-6" size="0"/>
<piece name="arm" x="-104" y="-110" angle="44"/>
<piece name="arm" x="79" y="-129" angle="-126"/>
<piece name="far_pauldron" x="-98" y="-126" angle="-4"/>
<piece name="rotor" x="-113" y="-176" angle="-4"/>
<piece name="pauldron" x="69" y="-144" angle="-19"/>
<piece name="rotor" x="63" y="-195" angle="-19"/>
<piece name="forearm" x="-140" y="-72" angle="104"/>
<piece name="claw" x="-194" y="-86" angle="-76"/>
<piece name="forearm" x="121" y="-160" angle="-171"/>
<piece name="sceptre" x="130" y="-215" angle="-10"/>
<piece name="fist" x="130" y="-215" angle="-10"/>
<piece name="crackle" x="111" y="-321" angle="-6" size="0.8"/>
<piece name="ermine" x="-15" y="-139" angle="-6"/>
<piece name="orders" x="-29" y="-230" angle="-6" size="0"/>
<piece name="raging" x="-18" y="-175" angle="-14"/>
<piece name="crown" x="-26" y="-206" angle="-14"/>
<piece name="clasp" x="-3" y="-108" angle="-6" size="0"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="storm_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="14">
<piece name="cape" x="-15" y="-143" angle="4" size="1.1"/>
<piece name="jet" x="5" y="78" angle="-4" size="1.4"/>
<piece name="engine" x="0" y="0" angle="-4"/>
<piece name="torso" x="0" y="0" angle="-6"/>
<piece name="heart" x="-7" y="-64" angle="-6" size="0"/>
<piece name="shutter" x="-7" y="-64" angle="-6"/>
<piece name="wrap" x="-106" y="-130" angle="-6" size="0"/>
<piece name="arm" x="-104" y="-110" angle="119"/>
<piece name="arm" x="79" y="-129" angle="-126"/>
<piece name="far_pauldron" x="-98" y="-126" angle="8"/>
<piece name="rotor" x="-102" y="-178" angle="8"/>
<piece name="pauldron" x="69" y="-144" angle="-19"/>
<piece name="rotor" x="63" y="-195" angle="-19"/>
<piece name="forearm" x="-150" y="-135" angle="154"/>
<piece name="claw" x="-174" y="-185" angle="-26"/>
<piece name="forearm" x="121" y="-160" angle="-171"/>
<piece name="sceptre" x="130" y="-215" angle="-10"/>
<piece name="fist" x="130" y="-215" angle="-10"/>
<piece name="crackle" x="111" y="-321" angle="-6" size="1.5"/>
<piece name="ermine" x="-15" y="-139" angle="-6"/>
<piece name="orders" x="-37" y="-228" angle="-6" size="0"/>
<piece name="raging" x="-22" y="-175" angle="-22"/>
<piece name="crown" x="-34" y="-204" angle="-22"/>
<piece name="clasp" x="-3" y="-108" angle="-6" size="0"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="14">
<piece name="cape" x="8" y="-144" angle="27" size="1.1"/>
<piece name="jet" x="-2" y="78" angle="2" size="1.4"/>
<piece name="engine" x="0" y="0" angle="2"/>
<piece name="torso" x="0" y="0" angle="3"/>
<piece name="heart" x="3" y="-64" angle="3" size="0"/>
<piece name="shutter" x="3" y="-64" angle="3"/>
<piece name="wrap" x="-85" y="-145" angle="3" size="0"/>
<piece name="arm" x="-86" y="-125" angle="108"/>
<piece name="arm" x="98" y="-115" angle="-132"/>
<piece name="far_pauldron" x="-77" y="-140" angle="14"/>
<piece name="rotor" x="-75" y="-191" angle="14"/>
<piece name="pauldron" x="91" y="-131" angle="-13"/>
<piece name="rotor" x="91" y="-183" angle="-13"/>
<piece name="forearm" x="-135" y="-141" angle="133"/>
<piece name="claw" x="-176" y="-179" angle="-47"/>
<piece name="forearm" x="137" y="-150" angle="-172"/>
<piece name="sceptre" x="145" y="-205" angle="11"/>
<piece name="fist" x="145" y="-205" angle="11"/>
<piece name="crackle" x="165" y="-311" angle="3"/>
<piece name="ermine" x="7" y="-140" angle="3"/>
<piece name="orders" x="-1" y="-231" angle="3" size="0"/>
<piece name="raging" x="5" y="-176" angle="-13"/>
<piece name="crown" x="-2" y="-207" angle="-13"/>
<piece name="clasp" x="14" y="-107" angle="3" size="0"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="fists" next="fists_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="fist" x="-85" y="-28" angle="-38"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-232" size="0"/>
<piece name="raging" x="4" y="-176"/>
<piece name="crown" x="4" y="-208"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="ward_omen" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="fists_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="4">
<piece name="cape" x="0" y="-144" angle="14" size="1.1"/>
<piece name="jet" x="0" y="78" size="1.4"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-126" angle="135"/>
<piece name="arm" x="92" y="-126" angle="-135"/>
<piece name="far_pauldron" x="-84" y="-142" angle="16"/>
<piece name="rotor" x="-81" y="-193" angle="16"/>
<piece name="pauldron" x="84" y="-142" angle="-16"/>
<piece name="rotor" x="81" y="-193" angle="-16"/>
<piece name="forearm" x="-129" y="-163" angle="175"/>
<piece name="fist" x="-134" y="-219" angle="175"/>
<piece name="forearm" x="129" y="-163" angle="-175"/>
<piece name="sceptre" x="134" y="-219" angle="-60"/>
<piece name="fist" x="134" y="-219" angle="-60"/>
<piece name="crackle" x="40" y="-273" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="-7" y="-236" size="0"/>
<piece name="raging" x="-1" y="-180" angle="-10"/>
<piece name="crown" x="-7" y="-212" angle="-10"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="ward_omen" x="0" y="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="4">
<piece name="cape" x="0" y="-144" angle="18" size="1.1"/>
<piece name="jet" x="0" y="78" size="1.4"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-130" angle="140"/>
<piece name="arm" x="92" y="-130" angle="-140"/>
<piece name="far_pauldron" x="-84" y="-146" angle="17"/>
<piece name="rotor" x="-80" y="-197" angle="17"/>
<piece name="pauldron" x="84" y="-146" angle="-17"/>
<piece name="rotor" x="80" y="-197" angle="-17"/>
<piece name="forearm" x="-125" y="-170" angle="182"/>
<piece name="fist" x="-123" y="-226" angle="182"/>
<piece name="forearm" x="125" y="-170" angle="-182"/>
<piece name="sceptre" x="123" y="-226" angle="-60"/>
<piece name="fist" x="123" y="-226" angle="-60"/>
<piece name="crackle" x="30" y="-280" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="-7" y="-236" size="0"/>
<piece name="raging" x="-1" y="-180" angle="-10"/>
<piece name="crown" x="-7" y="-212" angle="-10"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="ward_omen" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="slam" next="slam_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" angle="14" size="1.1"/>
<piece name="jet" x="0" y="78" size="1.4"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-126" angle="135"/>
<piece name="arm" x="92" y="-126" angle="-135"/>
<piece name="far_pauldron" x="-84" y="-142" angle="16"/>
<piece name="rotor" x="-81" y="-193" angle="16"/>
<piece name="pauldron" x="84" y="-142" angle="-16"/>
<piece name="rotor" x="81" y="-193" angle="-16"/>
<piece name="forearm" x="-129" y="-163" angle="175"/>
<piece name="fist" x="-134" y="-219" angle="175"/>
<piece name="forearm" x="129" y="-163" angle="-175"/>
<piece name="sceptre" x="134" y="-219" angle="-60"/>
<piece name="fist" x="134" y="-219" angle="-60"/>
<piece name="crackle" x="40" y="-273" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="-7" y="-236" size="0"/>
<piece name="raging" x="-1" y="-180" angle="-10"/>
<piece name="crown" x="-7" y="-212" angle="-10"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="slam_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="7">
<piece name="cape" x="0" y="-134" angle="20" size="1.1"/>
<piece name="jet" x="0" y="88"/>
<piece name="engine" x="0" y="10"/>
<piece name="torso" x="0" y="10"/>
<piece name="heart" x="0" y="-54" size="0"/>
<piece name="shutter" x="0" y="-54"/>
<piece name="wrap" x="-92" y="-130" size="0"/>
<piece name="arm" x="-92" y="-112" angle="80"/>
<piece name="arm" x="92" y="-112" angle="-80"/>
<piece name="far_pauldron" x="-84" y="-128" angle="7"/>
<piece name="rotor" x="-89" y="-179" angle="7"/>
<piece name="pauldron" x="84" y="-128" angle="-7"/>
<piece name="rotor" x="89" y="-179" angle="-7"/>
<piece name="forearm" x="-143" y="-103" angle="62"/>
<piece name="fist" x="-193" y="-77" angle="62"/>
<piece name="forearm" x="143" y="-103" angle="-62"/>
<piece name="sceptre" x="193" y="-77" angle="14"/>
<piece name="fist" x="193" y="-77" angle="14"/>
<piece name="crackle" x="219" y="-181" size="0"/>
<piece name="ermine" x="0" y="-130"/>
<piece name="orders" x="14" y="-230" size="0"/>
<piece name="raging" x="8" y="-162" angle="8"/>
<piece name="crown" x="14" y="-206" angle="8"/>
<piece name="clasp" x="8" y="-98" size="0"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="39">
<piece name="cape" x="0" y="-144" angle="20" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-122" angle="80"/>
<piece name="arm" x="92" y="-122" angle="-80"/>
<piece name="far_pauldron" x="-84" y="-138" angle="7"/>
<piece name="rotor" x="-89" y="-189" angle="7"/>
<piece name="pauldron" x="84" y="-138" angle="-7"/>
<piece name="rotor" x="89" y="-189" angle="-7"/>
<piece name="forearm" x="-143" y="-113" angle="62"/>
<piece name="fist" x="-193" y="-87" angle="62"/>
<piece name="forearm" x="143" y="-113" angle="-62"/>
<piece name="sceptre" x="193" y="-87" angle="14"/>
<piece name="fist" x="193" y="-87" angle="14"/>
<piece name="crackle" x="219" y="-191" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-228" size="0"/>
<piece name="raging" x="4" y="-172"/>
<piece name="crown" x="4" y="-204"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="brace" next="brace_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="fist" x="-85" y="-28" angle="-38"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-232" size="0"/>
<piece name="raging" x="4" y="-176"/>
<piece name="crown" x="4" y="-208"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="ward_omen" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="brace_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="4">
<piece name="cape" x="-30" y="-143" angle="-4" size="1.1"/>
<piece name="jet" x="-3" y="78" angle="-5" size="0.6"/>
<piece name="engine" x="-10" y="0" angle="-5"/>
<piece name="torso" x="-10" y="0" angle="-8"/>
<piece name="heart" x="-19" y="-63" angle="-8" size="0"/>
<piece name="shutter" x="-19" y="-63" angle="-8"/>
<piece name="wrap" x="-121" y="-126" angle="-8" size="0"/>
<piece name="arm" x="-117" y="-102" angle="67"/>
<piece name="arm" x="65" y="-128"/>
<piece name="far_pauldron" x="-112" y="-119" angle="-2"/>
<piece name="rotor" x="-124" y="-169" angle="-2"/>
<piece name="pauldron" x="55" y="-142" angle="-8"/>
<piece name="rotor" x="59" y="-193" angle="-8"/>
<piece name="forearm" x="-165" y="-82" angle="87"/>
<piece name="fist" x="-221" y="-79" angle="87"/>
<piece name="forearm" x="65" y="-76" angle="-8"/>
<piece name="sceptre" x="73" y="-20" angle="78"/>
<piece name="fist" x="73" y="-20" angle="78"/>
<piece name="crackle" x="178" y="-43" angle="-8" size="0.6"/>
<piece name="ermine" x="-29" y="-139" angle="-8"/>
<piece name="orders" x="-45" y="-229" angle="-8" size="0"/>
<piece name="raging" x="-34" y="-174" angle="-14"/>
<piece name="crown" x="-41" y="-205" angle="-14"/>
<piece name="clasp" x="-17" y="-108" angle="-8" size="0"/>
<piece name="ward_omen" x="0" y="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="4">
<piece name="cape" x="-34" y="-143" angle="-4" size="1.1"/>
<piece name="jet" x="-7" y="78" angle="-5"/>
<piece name="engine" x="-14" y="0" angle="-5"/>
<piece name="torso" x="-14" y="0" angle="-8"/>
<piece name="heart" x="-23" y="-63" angle="-8" size="0"/>
<piece name="shutter" x="-23" y="-63" angle="-8"/>
<piece name="wrap" x="-125" y="-126" angle="-8" size="0"/>
<piece name="arm" x="-121" y="-102" angle="67"/>
<piece name="arm" x="61" y="-128"/>
<piece name="far_pauldron" x="-116" y="-119" angle="-2"/>
<piece name="rotor" x="-128" y="-169" angle="-2"/>
<piece name="pauldron" x="51" y="-142" angle="-8"/>
<piece name="rotor" x="55" y="-193" angle="-8"/>
<piece name="forearm" x="-169" y="-82" angle="87"/>
<piece name="fist" x="-225" y="-79" angle="87"/>
<piece name="forearm" x="61" y="-76" angle="-8"/>
<piece name="sceptre" x="69" y="-20" angle="78"/>
<piece name="fist" x="69" y="-20" angle="78"/>
<piece name="crackle" x="174" y="-43" angle="-8"/>
<piece name="ermine" x="-33" y="-139" angle="-8"/>
<piece name="orders" x="-49" y="-229" angle="-8" size="0"/>
<piece name="raging" x="-38" y="-174" angle="-14"/>
<piece name="crown" x="-45" y="-205" angle="-14"/>
<piece name="clasp" x="-21" y="-108" angle="-8" size="0"/>
<piece name="ward_omen" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="charge" next="charge_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="-20" y="-143" angle="16" size="1.1"/>
<piece name="jet" x="7" y="78" angle="-5" size="1.5"/>
<piece name="engine" x="0" y="0" angle="-5"/>
<piece name="torso" x="0" y="0" angle="-8"/>
<piece name="heart" x="-9" y="-63" angle="-8" size="0"/>
<piece name="shutter" x="-9" y="-63" angle="-8"/>
<piece name="wrap" x="-111" y="-126" angle="-8" size="0"/>
<piece name="arm" x="-107" y="-102" angle="67"/>
<piece name="arm" x="75" y="-128"/>
<piece name="far_pauldron" x="-102" y="-119" angle="-2"/>
<piece name="rotor" x="-114" y="-169" angle="-2"/>
<piece name="pauldron" x="65" y="-142" angle="-8"/>
<piece name="rotor" x="69" y="-193" angle="-8"/>
<piece name="forearm" x="-155" y="-82" angle="87"/>
<piece name="fist" x="-211" y="-79" angle="87"/>
<piece name="forearm" x="75" y="-76" angle="-8"/>
<piece name="sceptre" x="83" y="-20" angle="78"/>
<piece name="fist" x="83" y="-20" angle="78"/>
<piece name="crackle" x="188" y="-43" angle="-8" size="0"/>
<piece name="ermine" x="-19" y="-139" angle="-8"/>
<piece name="orders" x="-35" y="-229" angle="-8" size="0"/>
<piece name="raging" x="-24" y="-174" angle="-14"/>
<piece name="crown" x="-31" y="-205" angle="-14"/>
<piece name="clasp" x="-7" y="-108" angle="-8" size="0"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="charge_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="4">
<piece name="cape" x="25" y="-142" angle="34" size="1.1"/>
<piece name="jet" x="-8" y="78" angle="6" size="1.5"/>
<piece name="engine" x="0" y="0" angle="6"/>
<piece name="torso" x="0" y="0" angle="10"/>
<piece name="heart" x="11" y="-63" angle="10" size="0"/>
<piece name="shutter" x="11" y="-63" angle="10"/>
<piece name="wrap" x="-66" y="-154" angle="10" size="0"/>
<piece name="arm" x="-70" y="-130" angle="85"/>
<piece name="arm" x="111" y="-98" angle="18"/>
<piece name="far_pauldron" x="-60" y="-145" angle="16"/>
<piece name="rotor" x="-57" y="-196" angle="16"/>
<piece name="pauldron" x="106" y="-115" angle="10"/>
<piece name="rotor" x="125" y="-163" angle="10"/>
<piece name="forearm" x="-122" y="-126" angle="105"/>
<piece name="fist" x="-176" y="-140" angle="105"/>
<piece name="forearm" x="95" y="-49" angle="10"/>
<piece name="sceptre" x="85" y="6" angle="96"/>
<piece name="fist" x="85" y="6" angle="96"/>
<piece name="crackle" x="192" y="18" angle="10" size="0"/>
<piece name="ermine" x="24" y="-138" angle="10"/>
<piece name="orders" x="38" y="-229" angle="10" size="0"/>
<piece name="raging" x="32" y="-173" angle="4"/>
<piece name="crown" x="34" y="-205" angle="4"/>
<piece name="clasp" x="27" y="-105" angle="10" size="0"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="4">
<piece name="cape" x="25" y="-142" angle="42" size="1.1"/>
<piece name="jet" x="-8" y="78" angle="6" size="1.8"/>
<piece name="engine" x="0" y="0" angle="6"/>
<piece name="torso" x="0" y="0" angle="10"/>
<piece name="heart" x="11" y="-63" angle="10" size="0"/>
<piece name="shutter" x="11" y="-63" angle="10"/>
<piece name="wrap" x="-66" y="-154" angle="10" size="0"/>
<piece name="arm" x="-70" y="-130" angle="85"/>
<piece name="arm" x="111" y="-98" angle="18"/>
<piece name="far_pauldron" x="-60" y="-145" angle="16"/>
<piece name="rotor" x="-57" y="-196" angle="16"/>
<piece name="pauldron" x="106" y="-115" angle="10"/>
<piece name="rotor" x="125" y="-163" angle="10"/>
<piece name="forearm" x="-122" y="-126" angle="105"/>
<piece name="fist" x="-176" y="-140" angle="105"/>
<piece name="forearm" x="95" y="-49" angle="10"/>
<piece name="sceptre" x="85" y="6" angle="96"/>
<piece name="fist" x="85" y="6" angle="96"/>
<piece name="crackle" x="192" y="18" angle="10" size="0"/>
<piece name="ermine" x="24" y="-138" angle="10"/>
<piece name="orders" x="38" y="-229" angle="10" size="0"/>
<piece name="raging" x="32" y="-173" angle="4"/>
<piece name="crown" x="34" y="-205" angle="4"/>
<piece name="clasp" x="27" y="-105" angle="10" size="0"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="wrap_up" next="wrap_up_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="fist" x="-85" y="-28" angle="-38"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-232" size="0"/>
<piece name="grim" x="4" y="-176"/>
<piece name="crown" x="4" y="-208"/>
<piece name="clasp" x="8" y="-108" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="wrap_up_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="0" y="-144" size="0.6"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140"/>
<piece name="arm" x="-92" y="-116" angle="12"/>
<piece name="arm" x="92" y="-116" angle="-50"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132" angle="-2"/>
<piece name="rotor" x="94" y="-182" angle="-2"/>
<piece name="forearm" x="-103" y="-65" angle="-75"/>
<piece name="fist" x="-49" y="-51" angle="-75"/>
<piece name="forearm" x="132" y="-83" angle="-150"/>
<piece name="sceptre" x="160" y="-131" angle="4"/>
<piece name="fist" x="160" y="-131" angle="4"/>
<piece name="crackle" x="167" y="-239" size="0.7"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="10" y="-226" size="0"/>
<piece name="grim" x="7" y="-170" angle="6"/>
<piece name="crown" x="10" y="-202" angle="6"/>
<piece name="clasp" x="8" y="-108"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="-5" y="-144" angle="10" size="0.6"/>
<piece name="jet" x="2" y="78" angle="-1"/>
<piece name="engine" x="0" y="0" angle="-1"/>
<piece name="torso" x="0" y="0" angle="-2"/>
<piece name="heart" x="-2" y="-64" angle="-2" size="0"/>
<piece name="shutter" x="-2" y="-64" angle="-2"/>
<piece name="wrap" x="-97" y="-137" angle="1"/>
<piece name="arm" x="-96" y="-113" angle="10"/>
<piece name="arm" x="88" y="-119" angle="-52"/>
<piece name="far_pauldron" x="-89" y="-129" angle="-2"/>
<piece name="rotor" x="-101" y="-179" angle="-2"/>
<piece name="pauldron" x="79" y="-135" angle="-4"/>
<piece name="rotor" x="87" y="-185" angle="-4"/>
<piece name="forearm" x="-105" y="-62" angle="-77"/>
<piece name="fist" x="-50" y="-49" angle="-77"/>
<piece name="forearm" x="129" y="-87" angle="-152"/>
<piece name="sceptre" x="155" y="-137" angle="2"/>
<piece name="fist" x="155" y="-137" angle="2"/>
<piece name="crackle" x="159" y="-245" angle="-2" size="1.1"/>
<piece name="ermine" x="-5" y="-140" angle="-2"/>
<piece name="orders" x="2" y="-226" angle="-2" size="0"/>
<piece name="grim" x="1" y="-170" angle="4"/>
<piece name="crown" x="3" y="-202" angle="4"/>
<piece name="clasp" x="4" y="-108" angle="-2"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="inhale" next="inhale_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="fist" x="-85" y="-28" angle="-38"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-232" size="0"/>
<piece name="grim" x="4" y="-176"/>
<piece name="crown" x="4" y="-208"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="ward_omen" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="inhale_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="0" y="-144" size="0.6"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140"/>
<piece name="arm" x="-92" y="-116" angle="12"/>
<piece name="arm" x="92" y="-116" angle="-50"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132" angle="-2"/>
<piece name="rotor" x="94" y="-182" angle="-2"/>
<piece name="forearm" x="-103" y="-65" angle="-75"/>
<piece name="fist" x="-49" y="-51" angle="-75"/>
<piece name="forearm" x="132" y="-83" angle="-150"/>
<piece name="sceptre" x="160" y="-131" angle="4"/>
<piece name="fist" x="160" y="-131" angle="4"/>
<piece name="crackle" x="167" y="-239" size="0.7"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="10" y="-226" size="0"/>
<piece name="grim" x="7" y="-170" angle="6"/>
<piece name="crown" x="10" y="-202" angle="6"/>
<piece name="clasp" x="8" y="-108"/>
<piece name="ward_omen" x="0" y="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="-5" y="-144" angle="10" size="0.6"/>
<piece name="jet" x="2" y="78" angle="-1"/>
<piece name="engine" x="0" y="0" angle="-1"/>
<piece name="torso" x="0" y="0" angle="-2"/>
<piece name="heart" x="-2" y="-64" angle="-2" size="0"/>
<piece name="shutter" x="-2" y="-64" angle="-2"/>
<piece name="wrap" x="-97" y="-137" angle="1"/>
<piece name="arm" x="-96" y="-113" angle="10"/>
<piece name="arm" x="88" y="-119" angle="-52"/>
<piece name="far_pauldron" x="-89" y="-129" angle="-2"/>
<piece name="rotor" x="-101" y="-179" angle="-2"/>
<piece name="pauldron" x="79" y="-135" angle="-4"/>
<piece name="rotor" x="87" y="-185" angle="-4"/>
<piece name="forearm" x="-105" y="-62" angle="-77"/>
<piece name="fist" x="-50" y="-49" angle="-77"/>
<piece name="forearm" x="129" y="-87" angle="-152"/>
<piece name="sceptre" x="155" y="-137" angle="2"/>
<piece name="fist" x="155" y="-137" angle="2"/>
<piece name="crackle" x="159" y="-245" angle="-2" size="1.1"/>
<piece name="ermine" x="-5" y="-140" angle="-2"/>
<piece name="orders" x="2" y="-226" angle="-2" size="0"/>
<piece name="grim" x="1" y="-170" angle="4"/>
<piece name="crown" x="3" y="-202" angle="4"/>
<piece name="clasp" x="4" y="-108" angle="-2"/>
<piece name="ward_omen" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="gale" next="gale_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="0.6"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140"/>
<piece name="arm" x="-92" y="-116" angle="12"/>
<piece name="arm" x="92" y="-116" angle="-50"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132" angle="-2"/>
<piece name="rotor" x="94" y="-182" angle="-2"/>
<piece name="forearm" x="-103" y="-65" angle="-75"/>
<piece name="fist" x="-49" y="-51" angle="-75"/>
<piece name="forearm" x="132" y="-83" angle="-150"/>
<piece name="sceptre" x="160" y="-131" angle="4"/>
<piece name="fist" x="160" y="-131" angle="4"/>
<piece name="crackle" x="167" y="-239" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="10" y="-226" size="0"/>
<piece name="grim" x="7" y="-170" angle="6"/>
<piece name="crown" x="10" y="-202" angle="6"/>
<piece name="clasp" x="8" y="-108"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="gale_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="0" y="-144" size="0.6"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140"/>
<piece name="arm" x="-92" y="-116" angle="12"/>
<piece name="arm" x="92" y="-116" angle="-50"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132" angle="-2"/>
<piece name="rotor" x="94" y="-182" angle="-2"/>
<piece name="forearm" x="-103" y="-65" angle="-75"/>
<piece name="fist" x="-49" y="-51" angle="-75"/>
<piece name="forearm" x="132" y="-83" angle="-150"/>
<piece name="sceptre" x="160" y="-131" angle="4"/>
<piece name="fist" x="160" y="-131" angle="4"/>
<piece name="crackle" x="167" y="-239" size="0.7"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="10" y="-226" size="0"/>
<piece name="grim" x="7" y="-170" angle="6"/>
<piece name="crown" x="10" y="-202" angle="6"/>
<piece name="clasp" x="8" y="-108"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="-5" y="-144" angle="10" size="0.6"/>
<piece name="jet" x="2" y="78" angle="-1"/>
<piece name="engine" x="0" y="0" angle="-1"/>
<piece name="torso" x="0" y="0" angle="-2"/>
<piece name="heart" x="-2" y="-64" angle="-2" size="0"/>
<piece name="shutter" x="-2" y="-64" angle="-2"/>
<piece name="wrap" x="-97" y="-137" angle="1"/>
<piece name="arm" x="-96" y="-113" angle="10"/>
<piece name="arm" x="88" y="-119" angle="-52"/>
<piece name="far_pauldron" x="-89" y="-129" angle="-2"/>
<piece name="rotor" x="-101" y="-179" angle="-2"/>
<piece name="pauldron" x="79" y="-135" angle="-4"/>
<piece name="rotor" x="87" y="-185" angle="-4"/>
<piece name="forearm" x="-105" y="-62" angle="-77"/>
<piece name="fist" x="-50" y="-49" angle="-77"/>
<piece name="forearm" x="129" y="-87" angle="-152"/>
<piece name="sceptre" x="155" y="-137" angle="2"/>
<piece name="fist" x="155" y="-137" angle="2"/>
<piece name="crackle" x="159" y="-245" angle="-2" size="1.1"/>
<piece name="ermine" x="-5" y="-140" angle="-2"/>
<piece name="orders" x="2" y="-226" angle="-2" size="0"/>
<piece name="grim" x="1" y="-170" angle="4"/>
<piece name="crown" x="3" y="-202" angle="4"/>
<piece name="clasp" x="4" y="-108" angle="-2"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="wind_up" next="wind_up_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="claw" x="-85" y="-28" angle="-218"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-232" size="0"/>
<piece name="grim" x="4" y="-176"/>
<piece name="crown" x="4" y="-208"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="chevrons" x="80" y="-64" angle="180"/>
<piece name="dart_sign" x="132" y="-64" size="0"/>
</framerect>
<collisionrect left="72" top="70" right="128" bottom="122"/>
</animation>
<animation name="wind_up_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="15">
<piece name="cape" x="-23" y="-142" angle="3" size="1.1"/>
<piece name="jet" x="7" y="78" angle="-5"/>
<piece name="engine" x="0" y="0" angle="-5"/>
<piece name="torso" x="0" y="0" angle="-9"/>
<piece name="heart" x="-10" y="-63" angle="-3"/>
<piece name="shutter" x="-10" y="-63" angle="81" size="0"/>
<piece name="wrap" x="-113" y="-124" angle="-9" size="0"/>
<piece name="arm" x="-110" y="-106" angle="76"/>
<piece name="arm" x="72" y="-135" angle="-134"/>
<piece name="far_pauldron" x="-105" y="-123" angle="-2"/>
<piece name="rotor" x="-117" y="-173" angle="-2"/>
<piece name="pauldron" x="61" y="-149" angle="-23"/>
<piece name="rotor" x="52" y="-200" angle="-23"/>
<piece name="forearm" x="-160" y="-94" angle="111"/>
<piece name="claw" x="-213" y="-114" angle="-69"/>
<piece name="forearm" x="109" y="-171" angle="-199"/>
<piece name="sceptre" x="91" y="-224" angle="-44"/>
<piece name="fist" x="91" y="-224" angle="-44"/>
<piece name="crackle" x="16" y="-302" angle="-9" size="0"/>
<piece name="ermine" x="-22" y="-138" angle="-9"/>
<piece name="orders" x="-22" y="-231" angle="-9" size="0"/>
<piece name="grim" x="-19" y="-175" angle="1"/>
<piece name="crown" x="-18" y="-207" angle="1"/>
<piece name="clasp" x="-9" y="-108" angle="-9" size="0"/>
<piece name="chevrons" x="80" y="-64" angle="180"/>
<piece name="dart_sign" x="132" y="-64"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="15">
<piece name="cape" x="-30" y="-141" angle="8" size="1.1"/>
<piece name="jet" x="10" y="77" angle="-7"/>
<piece name="engine" x="0" y="0" angle="-7"/>
<piece name="torso" x="0" y="0" angle="-12"/>
<piece name="heart" x="-13" y="-63" angle="-5" size="1.15"/>
<piece name="shutter" x="-13" y="-63" angle="91" size="0"/>
<piece name="wrap" x="-119" y="-118" angle="-12" size="0"/>
<piece name="arm" x="-115" y="-100" angle="73"/>
<piece name="arm" x="65" y="-138" angle="-147"/>
<piece name="far_pauldron" x="-111" y="-118" angle="-4"/>
<piece name="rotor" x="-126" y="-167" angle="-4"/>
<piece name="pauldron" x="53" y="-152" angle="-28"/>
<piece name="rotor" x="40" y="-202" angle="-28"/>
<piece name="forearm" x="-165" y="-85" angle="108"/>
<piece name="claw" x="-218" y="-102" angle="-72"/>
<piece name="forearm" x="93" y="-182" angle="-217"/>
<piece name="sceptre" x="59" y="-227" angle="-70"/>
<piece name="fist" x="59" y="-227" angle="-70"/>
<piece name="crackle" x="-42" y="-264" angle="-12" size="0"/>
<piece name="ermine" x="-29" y="-137" angle="-12"/>
<piece name="orders" x="-34" y="-229" angle="-12" size="0"/>
<piece name="grim" x="-28" y="-174" angle="-2"/>
<piece name="crown" x="-29" y="-206" angle="-2"/>
<piece name="clasp" x="-15" y="-107" angle="-12" size="0"/>
<piece name="chevrons" x="80" y="-64" angle="180"/>
<piece name="dart_sign" x="132" y="-64" size="1.15"/>
</framerect>
<collisionrect left="72" top="70" right="128" bottom="122"/>
</animation>
<animation name="rear" next="rear_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="-23" y="-142" angle="3" size="1.1"/>
<piece name="jet" x="7" y="78" angle="-5"/>
<piece name="engine" x="0" y="0" angle="-5"/>
<piece name="torso" x="0" y="0" angle="-9"/>
<piece name="heart" x="-10" y="-63" angle="-3"/>
<piece name="shutter" x="-10" y="-63" angle="81" size="0"/>
<piece name="wrap" x="-113" y="-124" angle="-9" size="0"/>
<piece name="arm" x="-110" y="-106" angle="76"/>
<piece name="arm" x="72" y="-135" angle="-134"/>
<piece name="far_pauldron" x="-105" y="-123" angle="-2"/>
<piece name="rotor" x="-117" y="-173" angle="-2"/>
<piece name="pauldron" x="61" y="-149" angle="-23"/>
<piece name="rotor" x="52" y="-200" angle="-23"/>
<piece name="forearm" x="-160" y="-94" angle="111"/>
<piece name="claw" x="-213" y="-114" angle="-69"/>
<piece name="forearm" x="109" y="-171" angle="-199"/>
<piece name="sceptre" x="91" y="-224" angle="-44"/>
<piece name="fist" x="91" y="-224" angle="-44"/>
<piece name="crackle" x="16" y="-302" angle="-9" size="0"/>
<piece name="ermine" x="-22" y="-138" angle="-9"/>
<piece name="orders" x="-22" y="-231" angle="-9" size="0"/>
<piece name="grim" x="-19" y="-175" angle="1"/>
<piece name="crown" x="-18" y="-207" angle="1"/>
<piece name="clasp" x="-9" y="-108" angle="-9" size="0"/>
<piece name="ward_omen" x="0" y="0"/>
<piece name="chevrons" x="80" y="-64" angle="180"/>
<piece name="dart_sign" x="132" y="-64" size="0"/>
</framerect>
<collisionrect left="72" top="70" right="128" bottom="122"/>
</animation>
<animation name="rear_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="4">
<piece name="cape" x="-23" y="-142" angle="3" size="1.1"/>
<piece name="jet" x="7" y="78" angle="-5"/>
<piece name="engine" x="0" y="0" angle="-5"/>
<piece name="torso" x="0" y="0" angle="-9"/>
<piece name="heart" x="-10" y="-63" angle="-3"/>
<piece name="shutter" x="-10" y="-63" angle="81" size="0"/>
<piece name="wrap" x="-113" y="-124" angle="-9" size="0"/>
<piece name="arm" x="-110" y="-106" angle="76"/>
<piece name="arm" x="72" y="-135" angle="-134"/>
<piece name="far_pauldron" x="-105" y="-123" angle="-2"/>
<piece name="rotor" x="-117" y="-173" angle="-2"/>
<piece name="pauldron" x="61" y="-149" angle="-23"/>
<piece name="rotor" x="52" y="-200" angle="-23"/>
<piece name="forearm" x="-160" y="-94" angle="111"/>
<piece name="claw" x="-213" y="-114" angle="-69"/>
<piece name="forearm" x="109" y="-171" angle="-199"/>
<piece name="sceptre" x="91" y="-224" angle="-44"/>
<piece name="fist" x="91" y="-224" angle="-44"/>
<piece name="crackle" x="16" y="-302" angle="-9" size="0"/>
<piece name="ermine" x="-22" y="-138" angle="-9"/>
<piece name="orders" x="-22" y="-231" angle="-9" size="0"/>
<piece name="grim" x="-19" y="-175" angle="1"/>
<piece name="crown" x="-18" y="-207" angle="1"/>
<piece name="clasp" x="-9" y="-108" angle="-9" size="0"/>
<piece name="ward_omen" x="0" y="0"/>
<piece name="chevrons" x="80" y="-64" angle="180"/>
<piece name="dart_sign" x="132" y="-64"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="4">
<piece name="cape" x="-31" y="-142" angle="3" size="1.1"/>
<piece name="jet" x="-1" y="78" angle="-5" size="1.6"/>
<piece name="engine" x="-8" y="0" angle="-5"/>
<piece name="torso" x="-8" y="0" angle="-9"/>
<piece name="heart" x="-18" y="-63" angle="-3"/>
<piece name="shutter" x="-18" y="-63" angle="81" size="0"/>
<piece name="wrap" x="-121" y="-124" angle="-9" size="0"/>
<piece name="arm" x="-118" y="-106" angle="76"/>
<piece name="arm" x="64" y="-135" angle="-134"/>
<piece name="far_pauldron" x="-113" y="-123" angle="-2"/>
<piece name="rotor" x="-125" y="-173" angle="-2"/>
<piece name="pauldron" x="53" y="-149" angle="-23"/>
<piece name="rotor" x="44" y="-200" angle="-23"/>
<piece name="forearm" x="-168" y="-94" angle="111"/>
<piece name="claw" x="-221" y="-114" angle="-69"/>
<piece name="forearm" x="101" y="-171" angle="-199"/>
<piece name="sceptre" x="83" y="-224" angle="-44"/>
<piece name="fist" x="83" y="-224" angle="-44"/>
<piece name="crackle" x="8" y="-302" angle="-9" size="0"/>
<piece name="ermine" x="-30" y="-138" angle="-9"/>
<piece name="orders" x="-30" y="-231" angle="-9" size="0"/>
<piece name="grim" x="-27" y="-175" angle="1"/>
<piece name="crown" x="-26" y="-207" angle="1"/>
<piece name="clasp" x="-17" y="-108" angle="-9" size="0"/>
<piece name="ward_omen" x="0" y="0"/>
<piece name="chevrons" x="80" y="-64" angle="180"/>
<piece name="dart_sign" x="132" y="-64"/>
</framerect>
<collisionrect left="72" top="70" right="128" bottom="122"/>
</animation>
<animation name="joust" next="joust_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="-23" y="-142" angle="3" size="1.1"/>
<piece name="jet" x="7" y="78" angle="-5"/>
<piece name="engine" x="0" y="0" angle="-5"/>
<piece name="torso" x="0" y="0" angle="-9"/>
<piece name="heart" x="-10" y="-63" angle="-3"/>
<piece name="shutter" x="-10" y="-63" angle="81" size="0"/>
<piece name="wrap" x="-113" y="-124" angle="-9" size="0"/>
<piece name="arm" x="-110" y="-106" angle="76"/>
<piece name="arm" x="72" y="-135" angle="-134"/>
<piece name="far_pauldron" x="-105" y="-123" angle="-2"/>
<piece name="rotor" x="-117" y="-173" angle="-2"/>
<piece name="pauldron" x="61" y="-149" angle="-23"/>
<piece name="rotor" x="52" y="-200" angle="-23"/>
<piece name="forearm" x="-160" y="-94" angle="111"/>
<piece name="fist" x="-213" y="-114" angle="111"/>
<piece name="forearm" x="109" y="-171" angle="-199"/>
<piece name="sceptre" x="91" y="-224" angle="-44"/>
<piece name="fist" x="91" y="-224" angle="-44"/>
<piece name="crackle" x="16" y="-302" angle="-9" size="0"/>
<piece name="ermine" x="-22" y="-138" angle="-9"/>
<piece name="orders" x="-22" y="-231" angle="-9" size="0"/>
<piece name="raging" x="-19" y="-175" angle="1"/>
<piece name="crown" x="-18" y="-207" angle="1"/>
<piece name="clasp" x="-9" y="-108" angle="-9" size="0"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<collisionrect left="54" top="4" right="146" bottom="136"/>
</animation>
<animation name="joust_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="4">
<piece name="cape" x="25" y="-142" angle="34" size="1.1"/>
<piece name="jet" x="-8" y="78" angle="6" size="1.5"/>
<piece name="engine" x="0" y="0" angle="6"/>
<piece name="torso" x="0" y="0" angle="10"/>
<piece name="heart" x="11" y="-63" angle="16"/>
<piece name="shutter" x="11" y="-63" angle="100" size="0"/>
<piece name="wrap" x="-66" y="-154" angle="10" size="0"/>
<piece name="arm" x="-70" y="-130" angle="85"/>
<piece name="arm" x="111" y="-98" angle="18"/>
<piece name="far_pauldron" x="-60" y="-145" angle="16"/>
<piece name="rotor" x="-57" y="-196" angle="16"/>
<piece name="pauldron" x="106" y="-115" angle="10"/>
<piece name="rotor" x="125" y="-163" angle="10"/>
<piece name="forearm" x="-122" y="-126" angle="105"/>
<piece name="fist" x="-176" y="-140" angle="105"/>
<piece name="forearm" x="95" y="-49" angle="10"/>
<piece name="sceptre" x="85" y="6" angle="96"/>
<piece name="fist" x="85" y="6" angle="96"/>
<piece name="crackle" x="192" y="18" angle="10" size="0"/>
<piece name="ermine" x="24" y="-138" angle="10"/>
<piece name="orders" x="38" y="-229" angle="10" size="0"/>
<piece name="raging" x="32" y="-173" angle="4"/>
<piece name="crown" x="34" y="-205" angle="4"/>
<piece name="clasp" x="27" y="-105" angle="10" size="0"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="4">
<piece name="cape" x="25" y="-142" angle="42" size="1.1"/>
<piece name="jet" x="-8" y="78" angle="6" size="1.8"/>
<piece name="engine" x="0" y="0" angle="6"/>
<piece name="torso" x="0" y="0" angle="10"/>
<piece name="heart" x="11" y="-63" angle="17" size="1.1"/>
<piece name="shutter" x="11" y="-63" angle="109" size="0"/>
<piece name="wrap" x="-66" y="-154" angle="10" size="0"/>
<piece name="arm" x="-70" y="-130" angle="85"/>
<piece name="arm" x="111" y="-98" angle="18"/>
<piece name="far_pauldron" x="-60" y="-145" angle="16"/>
<piece name="rotor" x="-57" y="-196" angle="16"/>
<piece name="pauldron" x="106" y="-115" angle="10"/>
<piece name="rotor" x="125" y="-163" angle="10"/>
<piece name="forearm" x="-122" y="-126" angle="105"/>
<piece name="fist" x="-176" y="-140" angle="105"/>
<piece name="forearm" x="95" y="-49" angle="10"/>
<piece name="sceptre" x="85" y="6" angle="96"/>
<piece name="fist" x="85" y="6" angle="96"/>
<piece name="crackle" x="192" y="18" angle="10" size="0"/>
<piece name="ermine" x="24" y="-138" angle="10"/>
<piece name="orders" x="38" y="-229" angle="10" size="0"/>
<piece name="raging" x="32" y="-173" angle="4"/>
<piece name="crown" x="34" y="-205" angle="4"/>
<piece name="clasp" x="27" y="-105" angle="10" size="0"/>
<piece name="ward" x="0" y="0"/>
</framerect>
<collisionrect left="54" top="4" right="146" bottom="136"/>
</animation>
<animation name="decree" next="decree_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" angle="20" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-122" angle="80"/>
<piece name="arm" x="92" y="-122" angle="-80"/>
<piece name="far_pauldron" x="-84" y="-138" angle="7"/>
<piece name="rotor" x="-89" y="-189" angle="7"/>
<piece name="pauldron" x="84" y="-138" angle="-7"/>
<piece name="rotor" x="89" y="-189" angle="-7"/>
<piece name="forearm" x="-143" y="-113" angle="62"/>
<piece name="fist" x="-193" y="-87" angle="62"/>
<piece name="forearm" x="143" y="-113" angle="-62"/>
<piece name="sceptre" x="193" y="-87" angle="14"/>
<piece name="fist" x="193" y="-87" angle="14"/>
<piece name="crackle" x="219" y="-191" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-228" size="0"/>
<piece name="raging" x="4" y="-172"/>
<piece name="crown" x="4" y="-204"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="chevrons" x="4" y="-280" angle="90"/>
<piece name="bomb_sign" x="4" y="-332" size="0"/>
</framerect>
<collisionrect left="72" top="5" right="128" bottom="16"/>
</animation>
<animation name="decree_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="11">
<piece name="cape" x="0" y="-144" angle="20" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-122" angle="80"/>
<piece name="arm" x="92" y="-122" angle="-80"/>
<piece name="far_pauldron" x="-84" y="-138" angle="7"/>
<piece name="rotor" x="-89" y="-189" angle="7"/>
<piece name="pauldron" x="84" y="-138" angle="-7"/>
<piece name="rotor" x="89" y="-189" angle="-7"/>
<piece name="forearm" x="-143" y="-113" angle="62"/>
<piece name="fist" x="-193" y="-87" angle="62"/>
<piece name="forearm" x="143" y="-113" angle="-62"/>
<piece name="sceptre" x="193" y="-87" angle="14"/>
<piece name="fist" x="193" y="-87" angle="14"/>
<piece name="crackle" x="219" y="-191" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-228" size="1.3"/>
<piece name="raging" x="4" y="-172"/>
<piece name="crown" x="4" y="-204"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="chevrons" x="4" y="-280" angle="90"/>
<piece name="bomb_sign" x="4" y="-332"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="11">
<piece name="cape" x="0" y="-144" angle="26" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-122" angle="80"/>
<piece name="arm" x="92" y="-122" angle="-80"/>
<piece name="far_pauldron" x="-84" y="-138" angle="7"/>
<piece name="rotor" x="-89" y="-189" angle="7"/>
<piece name="pauldron" x="84" y="-138" angle="-7"/>
<piece name="rotor" x="89" y="-189" angle="-7"/>
<piece name="forearm" x="-143" y="-113" angle="62"/>
<piece name="fist" x="-193" y="-87" angle="62"/>
<piece name="forearm" x="143" y="-113" angle="-62"/>
<piece name="sceptre" x="193" y="-87" angle="14"/>
<piece name="fist" x="193" y="-87" angle="14"/>
<piece name="crackle" x="219" y="-191" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="-2" y="-234" size="1.3"/>
<piece name="raging" x="1" y="-178" angle="-6"/>
<piece name="crown" x="-2" y="-210" angle="-6" size="1.12"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="chevrons" x="4" y="-280" angle="90"/>
<piece name="bomb_sign" x="4" y="-332" size="1.15"/>
</framerect>
<collisionrect left="72" top="5" right="128" bottom="16"/>
</animation>
<animation name="cower" next="cower_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="0.6"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140"/>
<piece name="arm" x="-92" y="-116" angle="12"/>
<piece name="arm" x="92" y="-116" angle="-50"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132" angle="-2"/>
<piece name="rotor" x="94" y="-182" angle="-2"/>
<piece name="forearm" x="-103" y="-65" angle="-75"/>
<piece name="fist" x="-49" y="-51" angle="-75"/>
<piece name="forearm" x="132" y="-83" angle="-150"/>
<piece name="sceptre" x="160" y="-131" angle="4"/>
<piece name="fist" x="160" y="-131" angle="4"/>
<piece name="crackle" x="167" y="-239" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="10" y="-226" size="0"/>
<piece name="grim" x="7" y="-170" angle="6"/>
<piece name="crown" x="10" y="-202" angle="6"/>
<piece name="clasp" x="8" y="-108"/>
<piece name="chevrons" x="80" y="-64" angle="180"/>
<piece name="dart_sign" x="132" y="-64" size="0"/>
</framerect>
<collisionrect left="72" top="70" right="128" bottom="122"/>
</animation>
<animation name="cower_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="0" y="-144" size="0.6"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140"/>
<piece name="arm" x="-92" y="-116" angle="12"/>
<piece name="arm" x="92" y="-116" angle="-50"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132" angle="-2"/>
<piece name="rotor" x="94" y="-182" angle="-2"/>
<piece name="forearm" x="-103" y="-65" angle="-75"/>
<piece name="fist" x="-49" y="-51" angle="-75"/>
<piece name="forearm" x="132" y="-83" angle="-150"/>
<piece name="sceptre" x="160" y="-131" angle="4"/>
<piece name="fist" x="160" y="-131" angle="4"/>
<piece name="crackle" x="167" y="-239" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="10" y="-226" size="0"/>
<piece name="grim" x="7" y="-170" angle="6"/>
<piece name="crown" x="10" y="-202" angle="6"/>
<piece name="clasp" x="8" y="-108"/>
<piece name="chevrons" x="80" y="-64" angle="180"/>
<piece name="dart_sign" x="132" y="-64"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="-8" y="-144" angle="11" size="0.6"/>
<piece name="jet" x="2" y="78" angle="-2"/>
<piece name="engine" x="0" y="0" angle="-2"/>
<piece name="torso" x="0" y="0" angle="-3"/>
<piece name="heart" x="-3" y="-64" angle="-3" size="0"/>
<piece name="shutter" x="-3" y="-64" angle="-3"/>
<piece name="wrap" x="-99" y="-135"/>
<piece name="arm" x="-98" y="-111" angle="9"/>
<piece name="arm" x="86" y="-121" angle="-53"/>
<piece name="far_pauldron" x="-91" y="-127" angle="-3"/>
<piece name="rotor" x="-104" y="-177" angle="-3"/>
<piece name="pauldron" x="77" y="-136" angle="-5"/>
<piece name="rotor" x="84" y="-187" angle="-5"/>
<piece name="forearm" x="-106" y="-60" angle="-78"/>
<piece name="fist" x="-51" y="-48" angle="-78"/>
<piece name="forearm" x="127" y="-89" angle="-153"/>
<piece name="sceptre" x="153" y="-139" angle="1"/>
<piece name="fist" x="153" y="-139" angle="1"/>
<piece name="crackle" x="155" y="-247" angle="-3" size="0"/>
<piece name="ermine" x="-7" y="-140" angle="-3"/>
<piece name="orders" x="-1" y="-226" angle="-3" size="0"/>
<piece name="grim" x="-2" y="-170" angle="3"/>
<piece name="crown" x="0" y="-202" angle="3"/>
<piece name="clasp" x="2" y="-108" angle="-3"/>
<piece name="chevrons" x="80" y="-64" angle="180"/>
<piece name="dart_sign" x="132" y="-64" size="1.15"/>
</framerect>
<collisionrect left="72" top="70" right="128" bottom="122"/>
</animation>
<animation name="shield" next="shield_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="0.6"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140"/>
<piece name="arm" x="-92" y="-116" angle="12"/>
<piece name="arm" x="92" y="-116" angle="-50"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132" angle="-2"/>
<piece name="rotor" x="94" y="-182" angle="-2"/>
<piece name="forearm" x="-103" y="-65" angle="-75"/>
<piece name="fist" x="-49" y="-51" angle="-75"/>
<piece name="forearm" x="132" y="-83" angle="-150"/>
<piece name="sceptre" x="160" y="-131" angle="4"/>
<piece name="fist" x="160" y="-131" angle="4"/>
<piece name="crackle" x="167" y="-239" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="10" y="-226" size="0"/>
<piece name="laughing" x="7" y="-170" angle="6"/>
<piece name="crown" x="10" y="-202" angle="6"/>
<piece name="clasp" x="8" y="-108"/>
<piece name="chevrons" x="60" y="-100" angle="180"/>
<piece name="throw_sign" x="112" y="-100" size="0"/>
</framerect>
<collisionrect left="75" top="52" right="125" bottom="87"/>
</animation>
<animation name="shield_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="0" y="-144" size="0.6"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140"/>
<piece name="arm" x="-92" y="-116" angle="12"/>
<piece name="arm" x="92" y="-116" angle="-50"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132" angle="-2"/>
<piece name="rotor" x="94" y="-182" angle="-2"/>
<piece name="forearm" x="-103" y="-65" angle="-75"/>
<piece name="fist" x="-49" y="-51" angle="-75"/>
<piece name="forearm" x="132" y="-83" angle="-150"/>
<piece name="sceptre" x="160" y="-131" angle="4"/>
<piece name="fist" x="160" y="-131" angle="4"/>
<piece name="crackle" x="167" y="-239" size="0.8"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="-13" y="-237" size="0"/>
<piece name="laughing" x="-4" y="-182" angle="-16"/>
<piece name="crown" x="-13" y="-213" angle="-16"/>
<piece name="clasp" x="8" y="-108"/>
<piece name="chevrons" x="60" y="-100" angle="180"/>
<piece name="throw_sign" x="112" y="-100"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="0" y="-144" angle="12" size="0.6"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" angle="3"/>
<piece name="arm" x="-92" y="-122" angle="12"/>
<piece name="arm" x="92" y="-122" angle="-50"/>
<piece name="far_pauldron" x="-84" y="-138"/>
<piece name="rotor" x="-95" y="-188"/>
<piece name="pauldron" x="84" y="-138" angle="-2"/>
<piece name="rotor" x="94" y="-188" angle="-2"/>
<piece name="forearm" x="-103" y="-71" angle="-75"/>
<piece name="fist" x="-49" y="-57" angle="-75"/>
<piece name="forearm" x="132" y="-89" angle="-150"/>
<piece name="sceptre" x="160" y="-137" angle="4"/>
<piece name="fist" x="160" y="-137" angle="4"/>
<piece name="crackle" x="167" y="-245" size="1.2"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="-18" y="-236" size="0"/>
<piece name="laughing" x="-6" y="-182" angle="-21"/>
<piece name="crown" x="-18" y="-212" angle="-21"/>
<piece name="clasp" x="8" y="-108"/>
<piece name="chevrons" x="60" y="-100" angle="180"/>
<piece name="throw_sign" x="112" y="-100"/>
</framerect>
<collisionrect left="75" top="52" right="125" bottom="87"/>
</animation>
<animation name="clutch" next="clutch_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="claw" x="-85" y="-28" angle="-218"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-232" size="0"/>
<piece name="shocked" x="4" y="-176"/>
<piece name="crown" x="4" y="-208"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="chevrons" x="4" y="-288" angle="90"/>
<piece name="dive_sign" x="4" y="-340" size="0"/>
</framerect>
<collisionrect left="72" top="5" right="128" bottom="47"/>
</animation>
<animation name="clutch_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="5">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78" size="0.5"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" angle="6"/>
<piece name="shutter" x="0" y="-64" angle="90" size="0"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-132" angle="158"/>
<piece name="arm" x="92" y="-132" angle="-158"/>
<piece name="far_pauldron" x="-84" y="-148" angle="20"/>
<piece name="rotor" x="-78" y="-199" angle="20"/>
<piece name="pauldron" x="84" y="-148" angle="-20"/>
<piece name="rotor" x="78" y="-199" angle="-20"/>
<piece name="forearm" x="-111" y="-180" angle="222"/>
<piece name="claw" x="-74" y="-222" angle="42"/>
<piece name="forearm" x="111" y="-180" angle="-222"/>
<piece name="sceptre" x="74" y="-222" angle="8" size="0"/>
<piece name="fist" x="74" y="-222" angle="8"/>
<piece name="crackle" x="89" y="-329" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="-2" y="-242" size="0"/>
<piece name="shocked" x="2" y="-176" angle="-5"/>
<piece name="crown" x="-2" y="-218" angle="-17"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="chevrons" x="4" y="-288" angle="90"/>
<piece name="dive_sign" x="4" y="-340"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="5">
<piece name="cape" x="0" y="-144" angle="10" size="1.1"/>
<piece name="jet" x="0" y="78" size="0.5"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" angle="6"/>
<piece name="shutter" x="0" y="-64" angle="90" size="0"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-132" angle="158"/>
<piece name="arm" x="92" y="-132" angle="-158"/>
<piece name="far_pauldron" x="-84" y="-148" angle="20"/>
<piece name="rotor" x="-78" y="-199" angle="20"/>
<piece name="pauldron" x="84" y="-148" angle="-20"/>
<piece name="rotor" x="78" y="-199" angle="-20"/>
<piece name="forearm" x="-111" y="-180" angle="222"/>
<piece name="claw" x="-74" y="-222" angle="42"/>
<piece name="forearm" x="111" y="-180" angle="-222"/>
<piece name="sceptre" x="74" y="-222" angle="8" size="0"/>
<piece name="fist" x="74" y="-222" angle="8"/>
<piece name="crackle" x="89" y="-329" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="11" y="-248" size="0"/>
<piece name="shocked" x="6" y="-176" angle="5"/>
<piece name="crown" x="11" y="-224" angle="17"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="chevrons" x="4" y="-288" angle="90"/>
<piece name="dive_sign" x="4" y="-340" size="1.1"/>
</framerect>
<collisionrect left="72" top="5" right="128" bottom="47"/>
</animation>
<animation name="flinch" next="flinch_loop" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="claw" x="-85" y="-28" angle="-218"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-232" size="0"/>
<piece name="shocked" x="4" y="-176"/>
<piece name="crown" x="4" y="-208"/>
<piece name="clasp" x="8" y="-108" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="flinch_loop" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="11">
<piece name="cape" x="-49" y="-139" angle="-29" size="1.1"/>
<piece name="jet" x="0" y="77" angle="-9" size="0.4"/>
<piece name="engine" x="-12" y="0" angle="-9"/>
<piece name="torso" x="-12" y="0" angle="-15"/>
<piece name="heart" x="-29" y="-62" angle="-9"/>
<piece name="shutter" x="-29" y="-62" angle="75" size="0"/>
<piece name="wrap" x="-137" y="-111" angle="-15" size="0"/>
<piece name="arm" x="-131" y="-88" angle="85"/>
<piece name="arm" x="47" y="-136" angle="-110"/>
<piece name="far_pauldron" x="-127" y="-106" angle="-5"/>
<piece name="rotor" x="-143" y="-155" angle="-5"/>
<piece name="pauldron" x="35" y="-149" angle="-24"/>
<piece name="rotor" x="25" y="-199" angle="-24"/>
<piece name="forearm" x="-183" y="-84" angle="135"/>
<piece name="claw" x="-222" y="-123" angle="-45"/>
<piece name="forearm" x="96" y="-154" angle="-155"/>
<piece name="sceptre" x="119" y="-204" angle="27"/>
<piece name="fist" x="119" y="-204" angle="27"/>
<piece name="crackle" x="168" y="-301" angle="-15" size="0"/>
<piece name="ermine" x="-48" y="-135" angle="-15"/>
<piece name="orders" x="-105" y="-247" angle="-15" size="0"/>
<piece name="shocked" x="-63" y="-177" angle="-31"/>
<piece name="crown" x="-99" y="-223" angle="-51"/>
<piece name="clasp" x="-32" y="-106" angle="-15" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="17">
<piece name="cape" x="13" y="-143" angle="17" size="1.1"/>
<piece name="jet" x="-4" y="78" angle="3" size="0.4"/>
<piece name="engine" x="0" y="0" angle="3"/>
<piece name="torso" x="0" y="0" angle="5"/>
<piece name="heart" x="6" y="-64" angle="11"/>
<piece name="shutter" x="6" y="-64" angle="95" size="0"/>
<piece name="wrap" x="-79" y="-147" angle="5" size="0"/>
<piece name="arm" x="-82" y="-124" angle="55"/>
<piece name="arm" x="102" y="-108" angle="-35"/>
<piece name="far_pauldron" x="-72" y="-139" angle="7"/>
<piece name="rotor" x="-77" y="-190" angle="7"/>
<piece name="pauldron" x="95" y="-124" angle="5"/>
<piece name="rotor" x="111" y="-173" angle="5"/>
<piece name="forearm" x="-124" y="-94" angle="45"/>
<piece name="claw" x="-164" y="-54" angle="-135"/>
<piece name="forearm" x="132" y="-65" angle="-75"/>
<piece name="sceptre" x="186" y="-50" angle="47"/>
<piece name="fist" x="186" y="-50" angle="47"/>
<piece name="crackle" x="265" y="-124" angle="5" size="0"/>
<piece name="ermine" x="12" y="-139" angle="5"/>
<piece name="orders" x="33" y="-238" angle="5" size="0"/>
<piece name="shocked" x="24" y="-183" angle="13"/>
<piece name="crown" x="31" y="-214" angle="19"/>
<piece name="clasp" x="17" y="-107" angle="5" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="59">
<piece name="cape" x="0" y="-144" size="1.1"/>
<piece name="jet" x="0" y="78"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso" x="0" y="0"/>
<piece name="heart" x="0" y="-64" size="0"/>
<piece name="shutter" x="0" y="-64"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-116" angle="32"/>
<piece name="arm" x="92" y="-116" angle="-20"/>
<piece name="far_pauldron" x="-84" y="-132"/>
<piece name="rotor" x="-95" y="-182"/>
<piece name="pauldron" x="84" y="-132"/>
<piece name="rotor" x="95" y="-182"/>
<piece name="forearm" x="-120" y="-72" angle="-38"/>
<piece name="claw" x="-85" y="-28" angle="-218"/>
<piece name="forearm" x="110" y="-67" angle="-105"/>
<piece name="sceptre" x="164" y="-82" angle="8"/>
<piece name="fist" x="164" y="-82" angle="8"/>
<piece name="crackle" x="179" y="-189" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="4" y="-232" size="0"/>
<piece name="raging" x="4" y="-176"/>
<piece name="crown" x="4" y="-208"/>
<piece name="clasp" x="8" y="-108" size="0"/>
</framerect>
<collisionrect left="58" top="12" right="142" bottom="132"/>
</animation>
<animation name="stagger" next="stagger_loop" shape="none" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="21">
<piece name="cape" x="-49" y="-139" angle="-29" size="1.1"/>
<piece name="jet" x="0" y="77" angle="-9" size="0.4"/>
<piece name="engine" x="-12" y="0" angle="-9"/>
<piece name="torso" x="-12" y="0" angle="-15"/>
<piece name="heart" x="-29" y="-62" angle="-9"/>
<piece name="shutter" x="-29" y="-62" angle="75" size="0"/>
<piece name="wrap" x="-137" y="-111" angle="-15" size="0"/>
<piece name="arm" x="-131" y="-88" angle="85"/>
<piece name="arm" x="47" y="-136" angle="-110"/>
<piece name="far_pauldron" x="-127" y="-106" angle="-5"/>
<piece name="rotor" x="-143" y="-155" angle="-5"/>
<piece name="pauldron" x="35" y="-149" angle="-24"/>
<piece name="rotor" x="25" y="-199" angle="-24"/>
<piece name="forearm" x="-183" y="-84" angle="135"/>
<piece name="claw" x="-222" y="-123" angle="-45"/>
<piece name="forearm" x="96" y="-154" angle="-155"/>
<piece name="sceptre" x="119" y="-204" angle="27"/>
<piece name="fist" x="119" y="-204" angle="27"/>
<piece name="crackle" x="168" y="-301" angle="-15" size="0"/>
<piece name="ermine" x="-48" y="-135" angle="-15"/>
<piece name="orders" x="-105" y="-247" angle="-15" size="0"/>
<piece name="shocked" x="-63" y="-177" angle="-31"/>
<piece name="crown" x="-99" y="-223" angle="-51"/>
<piece name="clasp" x="-32" y="-106" angle="-15" size="0"/>
<piece name="star" x="32" y="-250"/>
<piece name="star" x="32" y="-222"/>
<piece name="star" x="-64" y="-236"/>
<piece name="lost_cape" x="-92" y="-144"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="39">
<piece name="cape" x="-32" y="-143" angle="-22" size="1.1"/>
<piece name="jet" x="-5" y="78" angle="-5" size="0.4"/>
<piece name="engine" x="-12" y="0" angle="-5"/>
<piece name="torso" x="-12" y="0" angle="-8"/>
<piece name="heart" x="-21" y="-63" angle="-2"/>
<piece name="shutter" x="-21" y="-63" angle="82" size="0"/>
<piece name="wrap" x="-123" y="-126" angle="-8" size="0"/>
<piece name="arm" x="-119" y="-102" angle="92"/>
<piece name="arm" x="63" y="-128" angle="-103"/>
<piece name="far_pauldron" x="-114" y="-119" angle="2"/>
<piece name="rotor" x="-123" y="-169" angle="2"/>
<piece name="pauldron" x="53" y="-142" angle="-17"/>
<piece name="rotor" x="49" y="-193" angle="-17"/>
<piece name="forearm" x="-171" y="-104" angle="142"/>
<piece name="claw" x="-206" y="-148" angle="-38"/>
<piece name="forearm" x="114" y="-139" angle="-148"/>
<piece name="sceptre" x="143" y="-187" angle="34"/>
<piece name="fist" x="143" y="-187" angle="34"/>
<piece name="crackle" x="204" y="-276" angle="-8" size="0"/>
<piece name="ermine" x="-31" y="-139" angle="-8"/>
<piece name="orders" x="-61" y="-242" angle="-8" size="0"/>
<piece name="shocked" x="-42" y="-182" angle="-24"/>
<piece name="crown" x="-58" y="-218" angle="-44"/>
<piece name="clasp" x="-19" y="-108" angle="-8" size="0"/>
<piece name="star" x="32" y="-250"/>
<piece name="star" x="32" y="-222"/>
<piece name="star" x="-64" y="-236"/>
<piece name="lost_cape" x="-220" y="-260" angle="50"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="0">
<piece name="cape" x="13" y="-137" angle="-11" size="1.1"/>
<piece name="jet" x="-4" y="84" angle="3" size="0.3"/>
<piece name="engine" x="0" y="6" angle="3"/>
<piece name="torso" x="0" y="6" angle="5"/>
<piece name="heart" x="6" y="-58" angle="11"/>
<piece name="shutter" x="6" y="-58" angle="95" size="0"/>
<piece name="wrap" x="-79" y="-141" angle="5" size="0"/>
<piece name="arm" x="-82" y="-114" angle="19"/>
<piece name="arm" x="101" y="-98" angle="-7"/>
<piece name="far_pauldron" x="-73" y="-129" angle="5"/>
<piece name="rotor" x="-79" y="-180" angle="5"/>
<piece name="pauldron" x="95" y="-114" angle="5"/>
<piece name="rotor" x="110" y="-163" angle="5"/>
<piece name="forearm" x="-99" y="-64" angle="5"/>
<piece name="fist" x="-104" y="-9" angle="5"/>
<piece name="forearm" x="108" y="-46" angle="1"/>
<piece name="sceptre" x="107" y="10" angle="170"/>
<piece name="fist" x="107" y="10" angle="170"/>
<piece name="crackle" x="126" y="116" angle="5" size="0"/>
<piece name="ermine" x="12" y="-133" angle="5"/>
<piece name="orders" x="28" y="-217" angle="5" size="0"/>
<piece name="dazed" x="24" y="-163" angle="15"/>
<piece name="crown" x="26" y="-193"/>
<piece name="clasp" x="17" y="-101" angle="5" size="0"/>
<piece name="star" x="32" y="-250"/>
<piece name="star" x="32" y="-222"/>
<piece name="star" x="-64" y="-236"/>
<piece name="lost_cape" x="-380" y="-660" angle="130"/>
</framerect>
</animation>
<animation name="stagger_loop" canLoop="true" shape="none" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="13" y="-137" angle="-11" size="1.1"/>
<piece name="jet" x="-4" y="84" angle="3" size="0.3"/>
<piece name="engine" x="0" y="6" angle="3"/>
<piece name="torso" x="0" y="6" angle="5"/>
<piece name="heart" x="6" y="-58" angle="11"/>
<piece name="shutter" x="6" y="-58" angle="95" size="0"/>
<piece name="wrap" x="-79" y="-141" angle="5" size="0"/>
<piece name="arm" x="-82" y="-114" angle="19"/>
<piece name="arm" x="101" y="-98" angle="-7"/>
<piece name="far_pauldron" x="-73" y="-129" angle="5"/>
<piece name="rotor" x="-79" y="-180" angle="5"/>
<piece name="pauldron" x="95" y="-114" angle="5"/>
<piece name="rotor" x="110" y="-163" angle="5"/>
<piece name="forearm" x="-99" y="-64" angle="5"/>
<piece name="fist" x="-104" y="-9" angle="5"/>
<piece name="forearm" x="108" y="-46" angle="1"/>
<piece name="sceptre" x="107" y="10" angle="170"/>
<piece name="fist" x="107" y="10" angle="170"/>
<piece name="crackle" x="126" y="116" angle="5" size="0"/>
<piece name="ermine" x="12" y="-133" angle="5"/>
<piece name="orders" x="23" y="-217" angle="5" size="0"/>
<piece name="dazed" x="21" y="-163" angle="10"/>
<piece name="crown" x="21" y="-193" angle="-5"/>
<piece name="clasp" x="17" y="-101" angle="5" size="0"/>
<piece name="star" x="64" y="-236"/>
<piece name="star" x="-32" y="-222"/>
<piece name="star" x="-32" y="-250"/>
<piece name="lost_cape" x="-380" y="-660" angle="130" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="6" y="-138" angle="-14" size="1.1"/>
<piece name="jet" x="-2" y="84" angle="2" size="0.3"/>
<piece name="engine" x="0" y="6" angle="2"/>
<piece name="torso" x="0" y="6" angle="3"/>
<piece name="heart" x="3" y="-58" angle="8"/>
<piece name="shutter" x="3" y="-58" angle="92" size="0"/>
<piece name="wrap" x="-86" y="-138" angle="3" size="0"/>
<piece name="arm" x="-87" y="-110" angle="16"/>
<piece name="arm" x="97" y="-102" angle="-10"/>
<piece name="far_pauldron" x="-78" y="-126" angle="3"/>
<piece name="rotor" x="-87" y="-176" angle="3"/>
<piece name="pauldron" x="90" y="-118" angle="3"/>
<piece name="rotor" x="103" y="-168" angle="3"/>
<piece name="forearm" x="-102" y="-60" angle="3"/>
<piece name="fist" x="-104" y="-4" angle="3"/>
<piece name="forearm" x="105" y="-51" angle="-1"/>
<piece name="sceptre" x="107" y="5" angle="168"/>
<piece name="fist" x="107" y="5" angle="168"/>
<piece name="crackle" x="130" y="111" angle="3" size="0"/>
<piece name="ermine" x="6" y="-134" angle="3"/>
<piece name="orders" x="18" y="-218" angle="3" size="0"/>
<piece name="dazed" x="16" y="-163" angle="12"/>
<piece name="crown" x="17" y="-194" angle="-2"/>
<piece name="clasp" x="13" y="-102" angle="3" size="0"/>
<piece name="star" x="32" y="-222"/>
<piece name="star" x="-64" y="-236"/>
<piece name="star" x="32" y="-250"/>
<piece name="lost_cape" x="-380" y="-660" angle="130" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="-6" y="-138" angle="-18" size="1.1"/>
<piece name="jet" x="2" y="84" angle="-1" size="0.3"/>
<piece name="engine" x="0" y="6" angle="-1"/>
<piece name="torso" x="0" y="6" angle="-2"/>
<piece name="heart" x="-3" y="-58" angle="4"/>
<piece name="shutter" x="-3" y="-58" angle="88" size="0"/>
<piece name="wrap" x="-98" y="-130" angle="-2" size="0"/>
<piece name="arm" x="-97" y="-102" angle="12"/>
<piece name="arm" x="87" y="-110" angle="-14"/>
<piece name="far_pauldron" x="-90" y="-118" angle="-2"/>
<piece name="rotor" x="-103" y="-168" angle="-2"/>
<piece name="pauldron" x="78" y="-126" angle="-2"/>
<piece name="rotor" x="87" y="-176" angle="-2"/>
<piece name="forearm" x="-107" y="-51" angle="-2"/>
<piece name="fist" x="-105" y="5" angle="-2"/>
<piece name="forearm" x="100" y="-60" angle="-6"/>
<piece name="sceptre" x="106" y="-4" angle="162"/>
<piece name="fist" x="106" y="-4" angle="162"/>
<piece name="crackle" x="139" y="99" angle="-2" size="0"/>
<piece name="ermine" x="-6" y="-134" angle="-2"/>
<piece name="orders" x="-7" y="-218" angle="-2" size="0"/>
<piece name="dazed" x="-1" y="-164" angle="3"/>
<piece name="crown" x="-6" y="-194" angle="-12"/>
<piece name="clasp" x="3" y="-102" angle="-2" size="0"/>
<piece name="star" x="-32" y="-222"/>
<piece name="star" x="-32" y="-250"/>
<piece name="star" x="64" y="-236"/>
<piece name="lost_cape" x="-380" y="-660" angle="130" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="-13" y="-137" angle="-21" size="1.1"/>
<piece name="jet" x="4" y="84" angle="-3" size="0.3"/>
<piece name="engine" x="0" y="6" angle="-3"/>
<piece name="torso" x="0" y="6" angle="-5"/>
<piece name="heart" x="-6" y="-58" angle="1"/>
<piece name="shutter" x="-6" y="-58" angle="85" size="0"/>
<piece name="wrap" x="-104" y="-125" angle="-5" size="0"/>
<piece name="arm" x="-101" y="-98" angle="9"/>
<piece name="arm" x="82" y="-114" angle="-17"/>
<piece name="far_pauldron" x="-95" y="-114" angle="-5"/>
<piece name="rotor" x="-110" y="-163" angle="-5"/>
<piece name="pauldron" x="73" y="-129" angle="-5"/>
<piece name="rotor" x="79" y="-180" angle="-5"/>
<piece name="forearm" x="-110" y="-46" angle="-5"/>
<piece name="fist" x="-105" y="10" angle="-5"/>
<piece name="forearm" x="97" y="-64" angle="-9"/>
<piece name="sceptre" x="106" y="-9" angle="160"/>
<piece name="fist" x="106" y="-9" angle="160"/>
<piece name="crackle" x="143" y="93" angle="-5" size="0"/>
<piece name="ermine" x="-12" y="-133" angle="-5"/>
<piece name="orders" x="-27" y="-216" angle="-5" size="0"/>
<piece name="dazed" x="-13" y="-163" angle="-10"/>
<piece name="crown" x="-24" y="-192" angle="-25"/>
<piece name="clasp" x="-1" y="-102" angle="-5" size="0"/>
<piece name="star" x="-64" y="-236"/>
<piece name="star" x="32" y="-250"/>
<piece name="star" x="32" y="-222"/>
<piece name="lost_cape" x="-380" y="-660" angle="130" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="-6" y="-138" angle="-19" size="1.1"/>
<piece name="jet" x="2" y="84" angle="-2" size="0.3"/>
<piece name="engine" x="0" y="6" angle="-2"/>
<piece name="torso" x="0" y="6" angle="-3"/>
<piece name="heart" x="-3" y="-58" angle="3"/>
<piece name="shutter" x="-3" y="-58" angle="88" size="0"/>
<piece name="wrap" x="-98" y="-130" angle="-3" size="0"/>
<piece name="arm" x="-97" y="-102" angle="11"/>
<piece name="arm" x="87" y="-110" angle="-15"/>
<piece name="far_pauldron" x="-90" y="-118" angle="-3"/>
<piece name="rotor" x="-103" y="-168" angle="-3"/>
<piece name="pauldron" x="78" y="-126" angle="-3"/>
<piece name="rotor" x="87" y="-176" angle="-3"/>
<piece name="forearm" x="-107" y="-51" angle="-3"/>
<piece name="fist" x="-105" y="5" angle="-3"/>
<piece name="forearm" x="100" y="-60" angle="-7"/>
<piece name="sceptre" x="106" y="-4" angle="162"/>
<piece name="fist" x="106" y="-4" angle="162"/>
<piece name="crackle" x="139" y="99" angle="-3" size="0"/>
<piece name="ermine" x="-6" y="-134" angle="-3"/>
<piece name="orders" x="-22" y="-216" angle="-3" size="0"/>
<piece name="dazed" x="-8" y="-164" angle="-13"/>
<piece name="crown" x="-21" y="-192" angle="-28"/>
<piece name="clasp" x="3" y="-102" angle="-3" size="0"/>
<piece name="star" x="-32" y="-250"/>
<piece name="star" x="64" y="-236"/>
<piece name="star" x="-32" y="-222"/>
<piece name="lost_cape" x="-380" y="-660" angle="130" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="13">
<piece name="cape" x="6" y="-138" angle="-14" size="1.1"/>
<piece name="jet" x="-2" y="84" angle="2" size="0.3"/>
<piece name="engine" x="0" y="6" angle="2"/>
<piece name="torso" x="0" y="6" angle="3"/>
<piece name="heart" x="3" y="-58" angle="8"/>
<piece name="shutter" x="3" y="-58" angle="92" size="0"/>
<piece name="wrap" x="-86" y="-138" angle="3" size="0"/>
<piece name="arm" x="-87" y="-110" angle="16"/>
<piece name="arm" x="97" y="-102" angle="-10"/>
<piece name="far_pauldron" x="-78" y="-126" angle="3"/>
<piece name="rotor" x="-87" y="-176" angle="3"/>
<piece name="pauldron" x="90" y="-118" angle="3"/>
<piece name="rotor" x="103" y="-168" angle="3"/>
<piece name="forearm" x="-102" y="-60" angle="3"/>
<piece name="fist" x="-104" y="-4" angle="3"/>
<piece name="forearm" x="105" y="-51" angle="-1"/>
<piece name="sceptre" x="107" y="5" angle="168"/>
<piece name="fist" x="107" y="5" angle="168"/>
<piece name="crackle" x="130" y="111" angle="3" size="0"/>
<piece name="ermine" x="6" y="-134" angle="3"/>
<piece name="orders" x="3" y="-217" angle="3" size="0"/>
<piece name="dazed" x="9" y="-164" angle="-3"/>
<piece name="crown" x="2" y="-193" angle="-18"/>
<piece name="clasp" x="13" y="-102" angle="3" size="0"/>
<piece name="star" x="32" y="-250"/>
<piece name="star" x="32" y="-222"/>
<piece name="star" x="-64" y="-236"/>
<piece name="lost_cape" x="-380" y="-660" angle="130" size="0"/>
</framerect>
</animation>
<animation name="defeat" next="defeat_loop" shape="none" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape" x="-49" y="-139" angle="-29" size="1.1"/>
<piece name="jet" x="0" y="77" angle="-9" size="0.4"/>
<piece name="engine" x="-12" y="0" angle="-9"/>
<piece name="torso" x="-12" y="0" angle="-15"/>
<piece name="heart" x="-29" y="-62" angle="-9"/>
<piece name="shutter" x="-29" y="-62" angle="75" size="0"/>
<piece name="wrap" x="-137" y="-111" angle="-15" size="0"/>
<piece name="arm" x="-131" y="-88" angle="85"/>
<piece name="arm" x="47" y="-136" angle="-110"/>
<piece name="far_pauldron" x="-127" y="-106" angle="-5"/>
<piece name="rotor" x="-143" y="-155" angle="-5"/>
<piece name="pauldron" x="35" y="-149" angle="-24"/>
<piece name="rotor" x="25" y="-199" angle="-24"/>
<piece name="forearm" x="-183" y="-84" angle="135"/>
<piece name="claw" x="-222" y="-123" angle="-45"/>
<piece name="forearm" x="96" y="-154" angle="-155"/>
<piece name="sceptre" x="119" y="-204" angle="27"/>
<piece name="fist" x="119" y="-204" angle="27"/>
<piece name="crackle" x="168" y="-301" angle="-15" size="0"/>
<piece name="ermine" x="-48" y="-135" angle="-15"/>
<piece name="orders" x="-105" y="-247" angle="-15" size="0"/>
<piece name="shocked" x="-63" y="-177" angle="-31"/>
<piece name="crown" x="-99" y="-223" angle="-51" size="0"/>
<piece name="clasp" x="-32" y="-106" angle="-15" size="0"/>
</framerect>
</animation>
<animation name="defeat_loop" canLoop="true" shape="none" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="6">
<piece name="cape" x="-27" y="-143" angle="-20" size="1.1"/>
<piece name="jet" x="-7" y="78" angle="-4" size="0.4"/>
<piece name="engine" x="-12" y="0" angle="-4"/>
<piece name="torso" x="-12" y="0" angle="-6"/>
<piece name="heart" x="-19" y="-64" angle="1" size="1.2"/>
<piece name="shutter" x="-19" y="-64" angle="102" size="0"/>
<piece name="wrap" x="-118" y="-130" angle="-6" size="0"/>
<piece name="arm" x="-116" y="-106" angle="114"/>
<piece name="arm" x="67" y="-125" angle="-156"/>
<piece name="far_pauldron" x="-109" y="-122" angle="7"/>
<piece name="rotor" x="-114" y="-173" angle="7"/>
<piece name="pauldron" x="58" y="-140" angle="-24"/>
<piece name="rotor" x="47" y="-190" angle="-24"/>
<piece name="forearm" x="-163" y="-127" angle="184"/>
<piece name="claw" x="-159" y="-183" angle="4"/>
<piece name="forearm" x="89" y="-172" angle="-176"/>
<piece name="sceptre" x="92" y="-228" angle="36" size="0"/>
<piece name="fist" x="92" y="-228" angle="36"/>
<piece name="crackle" x="156" y="-316" angle="-6" size="0"/>
<piece name="ermine" x="-27" y="-139" angle="-6"/>
<piece name="orders" x="-65" y="-258" angle="-6" size="0"/>
<piece name="shocked" x="-35" y="-183" angle="-22"/>
<piece name="crown" x="-63" y="-234" angle="-42" size="0"/>
<piece name="clasp" x="-15" y="-108" angle="-6" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="6">
<piece name="cape" x="-2" y="-144" angle="-10" size="1.1"/>
<piece name="jet" x="-15" y="78" angle="2" size="0"/>
<piece name="engine" x="-12" y="0" angle="2"/>
<piece name="torso" x="-12" y="0" angle="4"/>
<piece name="heart" x="-8" y="-64" angle="14" size="1.6"/>
<piece name="shutter" x="-8" y="-64" angle="148" size="0"/>
<piece name="wrap" x="-94" y="-146" angle="4" size="0"/>
<piece name="arm" x="-96" y="-122" angle="159"/>
<piece name="arm" x="88" y="-109" angle="-116"/>
<piece name="far_pauldron" x="-87" y="-138" angle="23"/>
<piece name="rotor" x="-77" y="-188" angle="23"/>
<piece name="pauldron" x="81" y="-126" angle="-9"/>
<piece name="rotor" x="84" y="-177" angle="-9"/>
<piece name="forearm" x="-114" y="-171" angle="169"/>
<piece name="claw" x="-125" y="-226" angle="-11"/>
<piece name="forearm" x="135" y="-132" angle="-191"/>
<piece name="sceptre" x="124" y="-187" angle="46" size="0"/>
<piece name="fist" x="124" y="-187" angle="46"/>
<piece name="crackle" x="202" y="-262" angle="4" size="0"/>
<piece name="ermine" x="-2" y="-140" angle="4"/>
<piece name="orders" x="-34" y="-260" angle="4" size="0"/>
<piece name="shocked" x="-8" y="-184" angle="-22"/>
<piece name="crown" x="-35" y="-236" angle="-42" size="0"/>
<piece name="clasp" x="4" y="-107" angle="4" size="0"/>
</framerect>
</animation>
<animation name="grope" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="7">
<piece name="cape_damage2" x="-18" y="-143" angle="53" size="1.1"/>
<piece name="jet" x="6" y="78" angle="-4" size="0"/>
<piece name="engine" x="0" y="0" angle="-4"/>
<piece name="torso_damage2" x="0" y="0" angle="-7"/>
<piece name="heart" x="-8" y="-64" angle="-1"/>
<piece name="shutter" x="-8" y="-64" angle="83" size="0"/>
<piece name="wrap" x="-108" y="-128" angle="-7" size="0"/>
<piece name="arm" x="-107" y="-114" angle="108"/>
<piece name="arm" x="76" y="-136" angle="-157"/>
<piece name="far_pauldron_damage2" x="-101" y="-131" angle="6"/>
<piece name="rotor" x="-107" y="-182" angle="6"/>
<piece name="pauldron_damage2" x="66" y="-151" angle="-25"/>
<piece name="rotor" x="55" y="-201" angle="-25"/>
<piece name="forearm" x="-156" y="-130" angle="133"/>
<piece name="claw" x="-197" y="-168" angle="-47"/>
<piece name="forearm" x="96" y="-184" angle="-192"/>
<piece name="sceptre" x="85" y="-239" angle="1" size="0"/>
<piece name="fist" x="85" y="-239" angle="1"/>
<piece name="crackle" x="87" y="-347" angle="-7" size="0"/>
<piece name="ermine" x="-17" y="-139" angle="-7"/>
<piece name="orders" x="-39" y="-228" angle="-7" size="0"/>
<piece name="raging" x="-24" y="-174" angle="-21"/>
<piece name="crown" x="-36" y="-204" angle="-21" size="0"/>
<piece name="clasp" x="-5" y="-108" angle="-7" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="7">
<piece name="cape_damage2" x="-18" y="-143" angle="53" size="1.1"/>
<piece name="jet" x="6" y="78" angle="-4" size="0"/>
<piece name="engine" x="0" y="0" angle="-4"/>
<piece name="torso_damage2" x="0" y="0" angle="-7"/>
<piece name="heart" x="-8" y="-64" angle="-1"/>
<piece name="shutter" x="-8" y="-64" angle="83" size="0"/>
<piece name="wrap" x="-108" y="-128" angle="-7" size="0"/>
<piece name="arm" x="-107" y="-114" angle="148"/>
<piece name="arm" x="76" y="-136" angle="-122"/>
<piece name="far_pauldron_damage2" x="-101" y="-131" angle="12"/>
<piece name="rotor" x="-101" y="-182" angle="12"/>
<piece name="pauldron_damage2" x="66" y="-151" angle="-20"/>
<piece name="rotor" x="60" y="-202" angle="-20"/>
<piece name="forearm" x="-134" y="-158" angle="183"/>
<piece name="claw" x="-131" y="-214" angle="3"/>
<piece name="forearm" x="120" y="-164" angle="-147"/>
<piece name="sceptre" x="151" y="-211" angle="1" size="0"/>
<piece name="fist" x="151" y="-211" angle="1"/>
<piece name="crackle" x="152" y="-319" angle="-7" size="0"/>
<piece name="ermine" x="-17" y="-139" angle="-7"/>
<piece name="orders" x="-39" y="-228" angle="-7" size="0"/>
<piece name="raging" x="-24" y="-174" angle="-21"/>
<piece name="crown" x="-36" y="-204" angle="-21" size="0"/>
<piece name="clasp" x="-5" y="-108" angle="-7" size="0"/>
</framerect>
<collisionrect left="72" top="20" right="128" bottom="67"/>
</animation>
<animation name="plunge" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="17">
<piece name="cape_damage2" x="-18" y="-143" angle="53" size="1.1"/>
<piece name="jet" x="6" y="78" angle="-4" size="0"/>
<piece name="engine" x="0" y="0" angle="-4"/>
<piece name="torso_damage2" x="0" y="0" angle="-7"/>
<piece name="heart" x="-8" y="-64" angle="-1"/>
<piece name="shutter" x="-8" y="-64" angle="83" size="0"/>
<piece name="wrap" x="-108" y="-128" angle="-7" size="0"/>
<piece name="arm" x="-107" y="-114" angle="108"/>
<piece name="arm" x="76" y="-136" angle="-157"/>
<piece name="far_pauldron_damage2" x="-101" y="-131" angle="6"/>
<piece name="rotor" x="-107" y="-182" angle="6"/>
<piece name="pauldron_damage2" x="66" y="-151" angle="-25"/>
<piece name="rotor" x="55" y="-201" angle="-25"/>
<piece name="forearm" x="-156" y="-130" angle="133"/>
<piece name="claw" x="-197" y="-168" angle="-47"/>
<piece name="forearm" x="96" y="-184" angle="-192"/>
<piece name="sceptre" x="85" y="-239" angle="1" size="0"/>
<piece name="fist" x="85" y="-239" angle="1"/>
<piece name="crackle" x="87" y="-347" angle="-7" size="0"/>
<piece name="ermine" x="-17" y="-139" angle="-7"/>
<piece name="orders" x="-39" y="-228" angle="-7" size="0"/>
<piece name="laughing" x="-24" y="-174" angle="-21"/>
<piece name="crown" x="-36" y="-204" angle="-21"/>
<piece name="clasp" x="-5" y="-108" angle="-7" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="17">
<piece name="cape_damage2" x="18" y="-143" angle="92" size="1.1"/>
<piece name="jet" x="-6" y="78" angle="4" size="0"/>
<piece name="engine" x="0" y="0" angle="4"/>
<piece name="torso_damage2" x="0" y="0" angle="7"/>
<piece name="heart" x="8" y="-64" angle="13"/>
<piece name="shutter" x="8" y="-64" angle="97" size="0"/>
<piece name="wrap" x="-74" y="-150" angle="7" size="0"/>
<piece name="arm" x="-76" y="-136" angle="162"/>
<piece name="arm" x="107" y="-114" angle="-108"/>
<piece name="far_pauldron_damage2" x="-66" y="-151" angle="26"/>
<piece name="rotor" x="-54" y="-201" angle="26"/>
<piece name="pauldron_damage2" x="101" y="-131" angle="-6"/>
<piece name="rotor" x="107" y="-182" angle="-6"/>
<piece name="forearm" x="-92" y="-186" angle="197"/>
<piece name="claw" x="-76" y="-239" angle="17"/>
<piece name="forearm" x="156" y="-130" angle="-133"/>
<piece name="sceptre" x="197" y="-168" angle="15" size="0"/>
<piece name="fist" x="197" y="-168" angle="15"/>
<piece name="crackle" x="225" y="-272" angle="7" size="0"/>
<piece name="ermine" x="17" y="-139" angle="7"/>
<piece name="orders" x="36" y="-229" angle="7" size="0"/>
<piece name="laughing" x="27" y="-174" angle="11"/>
<piece name="crown" x="34" y="-205" angle="11"/>
<piece name="clasp" x="21" y="-106" angle="7" size="0"/>
</framerect>
<collisionrect left="72" top="20" right="128" bottom="67"/>
</animation>
<animation name="fume" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="3">
<piece name="cape_damage2" x="0" y="-144" angle="60" size="1.1"/>
<piece name="jet" x="0" y="78" size="0"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso_damage2" x="0" y="0"/>
<piece name="heart" x="0" y="-64" angle="9" size="1.5"/>
<piece name="shutter" x="0" y="-64" angle="135" size="0"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-126" angle="140"/>
<piece name="arm" x="92" y="-126" angle="-140"/>
<piece name="far_pauldron_damage2" x="-84" y="-142" angle="17"/>
<piece name="rotor" x="-80" y="-193" angle="17"/>
<piece name="pauldron_damage2" x="84" y="-142" angle="-17"/>
<piece name="rotor" x="80" y="-193" angle="-17"/>
<piece name="forearm" x="-125" y="-166" angle="182"/>
<piece name="claw" x="-123" y="-222" angle="2"/>
<piece name="forearm" x="125" y="-166" angle="-182"/>
<piece name="sceptre" x="123" y="-222" angle="8" size="0"/>
<piece name="fist" x="123" y="-222" angle="8"/>
<piece name="crackle" x="139" y="-329" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="-11" y="-231" size="0"/>
<piece name="raging" x="-3" y="-176" angle="-14"/>
<piece name="crown" x="-11" y="-207" angle="-14"/>
<piece name="clasp" x="8" y="-108" size="0"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="3">
<piece name="cape_damage2" x="4" y="-144" angle="60" size="1.1"/>
<piece name="jet" x="4" y="78" size="0"/>
<piece name="engine" x="4" y="0"/>
<piece name="torso_damage2" x="4" y="0"/>
<piece name="heart" x="4" y="-64" angle="11" size="1.8"/>
<piece name="shutter" x="4" y="-64" angle="162" size="0"/>
<piece name="wrap" x="-88" y="-140" size="0"/>
<piece name="arm" x="-88" y="-132" angle="140"/>
<piece name="arm" x="96" y="-132" angle="-140"/>
<piece name="far_pauldron_damage2" x="-80" y="-148" angle="17"/>
<piece name="rotor" x="-76" y="-199" angle="17"/>
<piece name="pauldron_damage2" x="88" y="-148" angle="-17"/>
<piece name="rotor" x="84" y="-199" angle="-17"/>
<piece name="forearm" x="-121" y="-172" angle="182"/>
<piece name="claw" x="-119" y="-228" angle="2"/>
<piece name="forearm" x="129" y="-172" angle="-182"/>
<piece name="sceptre" x="127" y="-228" angle="8" size="0"/>
<piece name="fist" x="127" y="-228" angle="8"/>
<piece name="crackle" x="143" y="-335" size="0"/>
<piece name="ermine" x="4" y="-140"/>
<piece name="orders" x="-7" y="-231" size="0"/>
<piece name="raging" x="1" y="-176" angle="-14"/>
<piece name="crown" x="-7" y="-207" angle="-14"/>
<piece name="clasp" x="12" y="-108" size="0"/>
</framerect>
<collisionrect left="72" top="20" right="128" bottom="67"/>
</animation>
<animation name="spent" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape_damage2" x="0" y="-144" angle="60" size="1.1"/>
<piece name="jet" x="0" y="78" size="0"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso_damage2" x="0" y="0"/>
<piece name="heart" x="0" y="-64" angle="6"/>
<piece name="shutter" x="0" y="-64" angle="90" size="0"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-126" angle="100"/>
<piece name="arm" x="92" y="-126" angle="-100"/>
<piece name="far_pauldron_damage2" x="-84" y="-142" angle="10"/>
<piece name="rotor" x="-86" y="-193" angle="10"/>
<piece name="pauldron_damage2" x="84" y="-142" angle="-10"/>
<piece name="rotor" x="86" y="-193" angle="-10"/>
<piece name="forearm" x="-143" y="-135" angle="120"/>
<piece name="claw" x="-192" y="-163" angle="-60"/>
<piece name="forearm" x="143" y="-135" angle="-120"/>
<piece name="sceptre" x="192" y="-163" angle="8" size="0"/>
<piece name="fist" x="192" y="-163" angle="8"/>
<piece name="crackle" x="207" y="-270" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="-11" y="-231" size="0"/>
<piece name="shocked" x="-3" y="-176" angle="-14"/>
<piece name="crown" x="-11" y="-207" angle="-14"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="chevrons" x="4" y="-288" angle="90"/>
<piece name="dive_sign" x="4" y="-340"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="9">
<piece name="cape_damage2" x="0" y="-144" angle="60" size="1.1"/>
<piece name="jet" x="0" y="78" size="0"/>
<piece name="engine" x="0" y="0"/>
<piece name="torso_damage2" x="0" y="0"/>
<piece name="heart" x="0" y="-64" angle="6"/>
<piece name="shutter" x="0" y="-64" angle="90" size="0"/>
<piece name="wrap" x="-92" y="-140" size="0"/>
<piece name="arm" x="-92" y="-126" angle="100"/>
<piece name="arm" x="92" y="-126" angle="-100"/>
<piece name="far_pauldron_damage2" x="-84" y="-142" angle="10"/>
<piece name="rotor" x="-86" y="-193" angle="10"/>
<piece name="pauldron_damage2" x="84" y="-142" angle="-10"/>
<piece name="rotor" x="86" y="-193" angle="-10"/>
<piece name="forearm" x="-143" y="-135" angle="120"/>
<piece name="claw" x="-192" y="-163" angle="-60"/>
<piece name="forearm" x="143" y="-135" angle="-120"/>
<piece name="sceptre" x="192" y="-163" angle="8" size="0"/>
<piece name="fist" x="192" y="-163" angle="8"/>
<piece name="crackle" x="207" y="-270" size="0"/>
<piece name="ermine" x="0" y="-140"/>
<piece name="orders" x="12" y="-232" size="0"/>
<piece name="shocked" x="8" y="-176" angle="8"/>
<piece name="crown" x="12" y="-208" angle="8"/>
<piece name="clasp" x="8" y="-108" size="0"/>
<piece name="chevrons" x="4" y="-288" angle="90"/>
<piece name="dive_sign" x="4" y="-340" size="1.15"/>
</framerect>
<collisionrect left="72" top="20" right="128" bottom="67"/>
</animation>
<animation name="tumble" canLoop="true" scale="0.5" pivotX="100" pivotY="132">
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="11">
<piece name="cape_damage2" x="-59" y="-132" angle="36" size="1.1"/>
<piece name="jet" x="19" y="76" angle="-14" size="0"/>
<piece name="engine" x="0" y="0" angle="-14"/>
<piece name="torso_damage2" x="0" y="0" angle="-24"/>
<piece name="heart" x="-26" y="-58" angle="-18"/>
<piece name="shutter" x="-26" y="-58" angle="66" size="0"/>
<piece name="wrap" x="-141" y="-90" angle="-24" size="0"/>
<piece name="arm" x="-135" y="-78" angle="91"/>
<piece name="arm" x="33" y="-153" angle="-174"/>
<piece name="far_pauldron_damage2" x="-134" y="-96" angle="-12"/>
<piece name="rotor" x="-155" y="-142" angle="-12"/>
<piece name="pauldron_damage2" x="19" y="-164" angle="-42"/>
<piece name="rotor" x="-7" y="-208" angle="-42"/>
<piece name="forearm" x="-187" y="-79" angle="116"/>
<piece name="claw" x="-238" y="-103" angle="-64"/>
<piece name="forearm" x="38" y="-204" angle="-209"/>
<piece name="sceptre" x="11" y="-253" angle="-16" size="0"/>
<piece name="fist" x="11" y="-253" angle="-16"/>
<piece name="crackle" x="-19" y="-357" angle="-24" size="0"/>
<piece name="ermine" x="-57" y="-128" angle="-24"/>
<piece name="orders" x="-104" y="-207" angle="-24" size="0"/>
<piece name="dazed" x="-74" y="-160" angle="-38"/>
<piece name="crown" x="-94" y="-185" angle="-38" size="0"/>
<piece name="clasp" x="-37" y="-102" angle="-24" size="0"/>
<piece name="star" x="64" y="-236"/>
<piece name="star" x="-32" y="-222"/>
<piece name="star" x="-32" y="-250"/>
</framerect>
<framerect left="0" top="2772" right="200" bottom="2972" delayNextFrame="11">
<piece name="cape_damage2" x="59" y="-132" angle="84" size="1.1"/>
<piece name="jet" x="-19" y="76" angle="14" size="0"/>
<piece name="engine" x="0" y="0" angle="14"/>
<piece name="torso_damage2" x="0" y="0" angle="24"/>
<piece name="heart" x="26" y="-58" angle="30"/>
<piece name="shutter" x="26" y="-58" angle="114" size="0"/>
<piece name="wrap" x="-27" y="-165" angle="24" size="0"/>
<piece name="arm" x="-33" y="-153" angle="139"/>
<piece name="arm" x="135" y="-78" angle="-66"/>
<piece name="far_pauldron_damage2" x="-19" y="-164" angle="36"/>
<piece name="rotor" x="2" y="-211" angle="36"/>
<piece name="pauldron_damage2" x="134" y="-96" angle="16"/>
<piece name="rotor" x="159" y="-141" angle="16"/>
<piece name="forearm" x="-67" y="-192" angle="164"/>
<piece name="claw" x="-82" y="-246" angle="-16"/>
<piece name="forearm" x="183" y="-57" angle="-76"/>
<piece name="sceptre" x="237" y="-43" angle="32" size="0"/>
<piece name="fist" x="237" y="-43" angle="32"/>
<piece name="crackle" x="294" y="-135" angle="24" size="0"/>
<piece name="ermine" x="57" y="-128" angle="24"/>
<piece name="orders" x="84" y="-215" angle="24" size="0"/>
<piece name="dazed" x="69" y="-162" angle="10"/>
<piece name="crown" x="74" y="-194" angle="10" size="0"/>
<piece name="clasp" x="51" y="-95" angle="24" size="0"/>
<piece name="star" x="-32" y="-222"/>
<piece name="star" x="-32" y="-250"/>
<piece name="star" x="64" y="-236"/>
</framerect>
<collisionrect left="72" top="20" right="128" bottom="67"/>
</animation>
</animations>
