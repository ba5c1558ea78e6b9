<?xml version="1.0" encoding="UTF-8"?>
<animations image="governor.png">
<animation name="portrait" canLoop="true" shape="none" scale="2" pivotX="60" pivotY="56">
<framerect left="572" top="954" right="692" bottom="1074" delayNextFrame="3"/>
</animation>
<animation name="skull" canLoop="true" shape="none" scale="2" pivotX="172" pivotY="108">
<framerect left="0" top="566" right="344" bottom="794" delayNextFrame="3"/>
</animation>
<animation name="flush" canLoop="true" shape="none" scale="2" pivotX="112" pivotY="76">
<framerect left="832" top="566" right="1056" bottom="742" delayNextFrame="3"/>
</animation>
<animation name="whisker" canLoop="true" shape="none" scale="2" pivotX="36" pivotY="52">
<framerect left="552" top="566" right="688" bottom="746" delayNextFrame="3"/>
</animation>
<animation name="far_whisker" canLoop="true" shape="none" scale="2" pivotX="100" pivotY="52">
<framerect left="692" top="566" right="828" bottom="746" delayNextFrame="3"/>
</animation>
<animation name="moustache" canLoop="true" shape="none" scale="2" pivotX="112" pivotY="60">
<framerect left="336" top="1102" right="560" bottom="1202" delayNextFrame="3"/>
</animation>
<animation name="brow" canLoop="true" shape="none" scale="2" pivotX="48" pivotY="32">
<framerect left="0" top="1382" right="104" bottom="1430" delayNextFrame="3"/>
</animation>
<animation name="far_brow" canLoop="true" shape="none" scale="2" pivotX="56" pivotY="32">
<framerect left="108" top="1382" right="212" bottom="1430" delayNextFrame="3"/>
</animation>
<animation name="monocle" canLoop="true" shape="none" scale="2" pivotX="46" pivotY="46">
<framerect left="680" top="1210" right="772" bottom="1302" delayNextFrame="3"/>
</animation>
<animation name="stern" canLoop="true" shape="none" scale="2" pivotX="82" pivotY="34">
<framerect left="0" top="1310" right="164" bottom="1378" delayNextFrame="3"/>
</animation>
<animation name="glaring" canLoop="true" shape="none" scale="2" pivotX="82" pivotY="34">
<framerect left="168" top="1310" right="332" bottom="1378" delayNextFrame="3"/>
</animation>
<animation name="staring" canLoop="true" shape="none" scale="2" pivotX="82" pivotY="34">
<framerect left="336" top="1310" right="500" bottom="1378" delayNextFrame="3"/>
</animation>
<animation name="shut" canLoop="true" shape="none" scale="2" pivotX="82" pivotY="34">
<framerect left="504" top="1310" right="668" bottom="1378" delayNextFrame="3"/>
</animation>
<animation name="dizzy" canLoop="true" shape="none" scale="2" pivotX="82" pivotY="34">
<framerect left="672" top="1310" right="836" bottom="1378" delayNextFrame="3"/>
</animation>
<animation name="glad" canLoop="true" shape="none" scale="2" pivotX="82" pivotY="34">
<framerect left="840" top="1310" right="1004" bottom="1378" delayNextFrame="3"/>
</animation>
<animation name="frown" canLoop="true" shape="none" scale="2" pivotX="36" pivotY="12">
<framerect left="216" top="1382" right="288" bottom="1414" delayNextFrame="3"/>
</animation>
<animation name="grille" canLoop="true" shape="none" scale="2" pivotX="44" pivotY="24">
<framerect left="1264" top="1210" right="1352" bottom="1282" delayNextFrame="3"/>
</animation>
<animation name="grin" canLoop="true" shape="none" scale="2" pivotX="52" pivotY="20">
<framerect left="1008" top="1310" right="1112" bottom="1378" delayNextFrame="3"/>
</animation>
<animation name="hat" canLoop="true" shape="none" scale="2" pivotX="154" pivotY="108">
<framerect left="260" top="954" right="568" bottom="1080" delayNextFrame="3"/>
</animation>
<animation name="spikes" canLoop="true" shape="none" scale="2" pivotX="108" pivotY="52">
<framerect left="1116" top="1310" right="1332" bottom="1378" delayNextFrame="3"/>
</animation>
<animation name="vane" canLoop="true" shape="none" scale="2" pivotX="126" pivotY="120">
<framerect left="1060" top="566" right="1312" bottom="718" delayNextFrame="3"/>
<framerect left="0" top="798" right="252" bottom="950" delayNextFrame="3"/>
<framerect left="256" top="798" right="508" bottom="950" delayNextFrame="3"/>
<framerect left="512" top="798" right="764" bottom="950" delayNextFrame="3"/>
</animation>
<animation name="cage" canLoop="true" shape="none" scale="2" pivotX="128" pivotY="132">
<framerect left="0" top="954" right="256" bottom="1098" delayNextFrame="3"/>
</animation>
<animation name="arrow" canLoop="true" shape="none" scale="2" pivotX="32" pivotY="32">
<framerect left="1336" top="1310" right="1400" bottom="1378" delayNextFrame="3"/>
</animation>
<animation name="steam" canLoop="true" shape="none" scale="2" pivotX="0" pivotY="80">
<framerect left="696" top="954" right="860" bottom="1058" delayNextFrame="3"/>
<framerect left="864" top="954" right="1028" bottom="1058" delayNextFrame="3"/>
<framerect left="1032" top="954" right="1196" bottom="1058" delayNextFrame="3"/>
</animation>
<animation name="far_steam" canLoop="true" shape="none" scale="2" pivotX="164" pivotY="80">
<framerect left="1200" top="954" right="1364" bottom="1058" delayNextFrame="3"/>
<framerect left="0" top="1102" right="164" bottom="1206" delayNextFrame="3"/>
<framerect left="168" top="1102" right="332" bottom="1206" delayNextFrame="3"/>
</animation>
<animation name="coat" canLoop="true" shape="none" scale="2" pivotX="192" pivotY="160">
<framerect left="260" top="0" right="644" bottom="292" delayNextFrame="3"/>
</animation>
<animation name="coat_damage1" canLoop="true" shape="none" scale="2" pivotX="192" pivotY="160">
<framerect left="648" top="0" right="1032" bottom="292" delayNextFrame="3"/>
</animation>
<animation name="coat_damage2" canLoop="true" shape="none" scale="2" pivotX="192" pivotY="160">
<framerect left="1036" top="0" right="1420" bottom="292" delayNextFrame="3"/>
</animation>
<animation name="needle" canLoop="true" shape="none" scale="2" pivotX="76" pivotY="76">
<framerect left="768" top="798" right="920" bottom="950" delayNextFrame="3"/>
</animation>
<animation name="needle_damage1" canLoop="true" shape="none" scale="2" pivotX="76" pivotY="76">
<framerect left="924" top="798" right="1076" bottom="950" delayNextFrame="3"/>
</animation>
<animation name="needle_damage2" canLoop="true" shape="none" scale="2" pivotX="76" pivotY="76">
<framerect left="1080" top="798" right="1232" bottom="950" delayNextFrame="3"/>
</animation>
<animation name="shoulders" canLoop="true" shape="none" scale="2" pivotX="180" pivotY="36">
<framerect left="564" top="1102" right="924" bottom="1202" delayNextFrame="3"/>
</animation>
<animation name="bevel" canLoop="true" shape="none" scale="2" pivotX="168" pivotY="58">
<framerect left="928" top="1102" right="1264" bottom="1198" delayNextFrame="2"/>
<framerect left="0" top="1210" right="336" bottom="1306" delayNextFrame="2"/>
<framerect left="340" top="1210" right="676" bottom="1306" delayNextFrame="2"/>
</animation>
<animation name="spindle" canLoop="true" shape="none" scale="2" pivotX="40" pivotY="4">
<framerect left="176" top="0" right="256" bottom="388" delayNextFrame="3"/>
</animation>
<animation name="arm" canLoop="true" shape="none" scale="2" pivotX="86" pivotY="16">
<framerect left="0" top="0" right="172" bottom="562" delayNextFrame="3"/>
</animation>
<animation name="blur" canLoop="true" shape="none" scale="2" pivotX="242" pivotY="40">
<framerect left="776" top="1210" right="1260" bottom="1294" delayNextFrame="3"/>
</animation>
<animation name="likeness" canLoop="true" shape="none" scale="0.5" pivotX="100" pivotY="80">
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="0"/>
</animation>
<animation name="asleep" canLoop="true" scale="0.5" pivotX="100" pivotY="80">
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="109">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="arm" x="0" y="22" angle="-46"/>
<piece name="arm" x="0" y="22" angle="46"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="15"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-41" angle="-6" size="0"/>
<piece name="far_steam" x="-80" y="-53" angle="14" size="0"/>
<piece name="vane" x="3" y="-95" angle="4" size="0"/>
<piece name="cage" x="3" y="-91" angle="4" size="0"/>
<piece name="skull" x="0" y="-47" angle="4"/>
<piece name="flush" x="0" y="-47" angle="4" size="0"/>
<piece name="shut" x="0" y="-51" angle="4"/>
<piece name="frown" x="-3" y="-5" angle="4"/>
<piece name="whisker" x="47" y="-30" angle="4"/>
<piece name="far_whisker" x="-49" y="-36" angle="4"/>
<piece name="moustache" x="-2" y="-23" angle="4"/>
<piece name="monocle" x="24" y="-49" angle="4"/>
<piece name="brow" x="28" y="-69" angle="8"/>
<piece name="far_brow" x="-24" y="-73"/>
<piece name="spikes" x="6" y="-135" angle="4" size="0"/>
<piece name="hat" x="3" y="-89" angle="4"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="7">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="arm" x="0" y="22" angle="-46"/>
<piece name="arm" x="0" y="22" angle="46"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="15"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-41" angle="-6" size="0"/>
<piece name="far_steam" x="-80" y="-53" angle="14" size="0"/>
<piece name="vane" x="3" y="-95" angle="4" size="0"/>
<piece name="cage" x="3" y="-91" angle="4" size="0"/>
<piece name="skull" x="0" y="-47" angle="4"/>
<piece name="flush" x="0" y="-47" angle="4" size="0"/>
<piece name="shut" x="0" y="-51" angle="4"/>
<piece name="frown" x="-3" y="-5" angle="4"/>
<piece name="whisker" x="47" y="-30" angle="4"/>
<piece name="far_whisker" x="-49" y="-36" angle="4"/>
<piece name="moustache" x="-2" y="-23" angle="4"/>
<piece name="monocle" x="24" y="-49" angle="4"/>
<piece name="brow" x="28" y="-69" angle="8"/>
<piece name="far_brow" x="-24" y="-73"/>
<piece name="spikes" x="6" y="-135" angle="4" size="0"/>
<piece name="hat" x="3" y="-89" angle="4"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="19">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="arm" x="0" y="22" angle="-46"/>
<piece name="arm" x="0" y="22" angle="46"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="15"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-50" angle="-6" size="0"/>
<piece name="far_steam" x="-80" y="-62" angle="14" size="0"/>
<piece name="vane" x="3" y="-104" angle="4" size="0"/>
<piece name="cage" x="3" y="-100" angle="4" size="0"/>
<piece name="skull" x="0" y="-56" angle="4"/>
<piece name="flush" x="0" y="-56" angle="4" size="0"/>
<piece name="staring" x="0" y="-60" angle="4"/>
<piece name="frown" x="-3" y="-14" angle="4"/>
<piece name="whisker" x="47" y="-39" angle="4"/>
<piece name="far_whisker" x="-49" y="-45" angle="4"/>
<piece name="moustache" x="-2" y="-32" angle="4"/>
<piece name="monocle" x="24" y="-58" angle="4"/>
<piece name="brow" x="28" y="-86" angle="8"/>
<piece name="far_brow" x="-24" y="-90"/>
<piece name="spikes" x="6" y="-144" angle="4" size="0"/>
<piece name="hat" x="3" y="-98" angle="4"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="29">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="arm" x="0" y="22" angle="-46"/>
<piece name="arm" x="0" y="22" angle="46"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-52" angle="-10" size="0"/>
<piece name="far_steam" x="-80" y="-52" angle="10" size="0"/>
<piece name="vane" x="0" y="-100" size="0"/>
<piece name="cage" x="0" y="-96" size="0"/>
<piece name="skull" x="0" y="-52"/>
<piece name="flush" x="0" y="-52" size="0"/>
<piece name="stern" x="0" y="-56"/>
<piece name="frown" x="0" y="-10"/>
<piece name="whisker" x="48" y="-38"/>
<piece name="far_whisker" x="-48" y="-38"/>
<piece name="moustache" x="0" y="-28"/>
<piece name="monocle" x="24" y="-56"/>
<piece name="brow" x="26" y="-76" angle="-10"/>
<piece name="far_brow" x="-26" y="-76" angle="10"/>
<piece name="spikes" x="0" y="-140" size="0"/>
<piece name="hat" x="0" y="-94"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="599">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="arm" x="0" y="22" angle="-51"/>
<piece name="arm" x="0" y="22" angle="51"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-52" angle="-10" size="0"/>
<piece name="far_steam" x="-80" y="-52" angle="10" size="0"/>
<piece name="vane" x="0" y="-100" size="0"/>
<piece name="cage" x="0" y="-96" size="0"/>
<piece name="skull" x="0" y="-52"/>
<piece name="flush" x="0" y="-52" size="0"/>
<piece name="stern" x="0" y="-56"/>
<piece name="frown" x="0" y="-10"/>
<piece name="whisker" x="48" y="-38"/>
<piece name="far_whisker" x="-48" y="-38"/>
<piece name="moustache" x="0" y="-28"/>
<piece name="monocle" x="24" y="-56"/>
<piece name="brow" x="26" y="-76" angle="-10"/>
<piece name="far_brow" x="-26" y="-76" angle="10"/>
<piece name="spikes" x="0" y="-140" size="0"/>
<piece name="hat" x="0" y="-94"/>
</framerect>
<collisionrect left="74" top="12" right="126" bottom="28"/>
</animation>
<animation name="fume" canLoop="true" scale="0.5" pivotX="100" pivotY="80">
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="3">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108" size="1.05"/>
<piece name="needle" x="0" y="108" angle="-14"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-52" angle="-10" size="0"/>
<piece name="far_steam" x="-80" y="-52" angle="10" size="0"/>
<piece name="vane" x="0" y="-100" size="0"/>
<piece name="cage" x="0" y="-96" size="0"/>
<piece name="skull" x="0" y="-52"/>
<piece name="flush" x="0" y="-52"/>
<piece name="glaring" x="0" y="-56"/>
<piece name="frown" x="0" y="-10"/>
<piece name="whisker" x="48" y="-38" angle="-10"/>
<piece name="far_whisker" x="-48" y="-38" angle="10"/>
<piece name="moustache" x="0" y="-29"/>
<piece name="monocle" x="24" y="-56"/>
<piece name="brow" x="26" y="-76" angle="-24"/>
<piece name="far_brow" x="-26" y="-76" angle="24"/>
<piece name="spikes" x="0" y="-140" size="0.6"/>
<piece name="hat" x="0" y="-94"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="3">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108" size="1.05"/>
<piece name="needle" x="0" y="108" angle="-20"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="82" y="-52" angle="-10" size="0"/>
<piece name="far_steam" x="-78" y="-52" angle="10" size="0"/>
<piece name="vane" x="2" y="-100" size="0"/>
<piece name="cage" x="2" y="-96" size="0"/>
<piece name="skull" x="2" y="-52"/>
<piece name="flush" x="2" y="-52"/>
<piece name="glaring" x="2" y="-56"/>
<piece name="frown" x="2" y="-10"/>
<piece name="whisker" x="50" y="-38" angle="-10"/>
<piece name="far_whisker" x="-46" y="-38" angle="10"/>
<piece name="moustache" x="2" y="-29"/>
<piece name="monocle" x="26" y="-56"/>
<piece name="brow" x="28" y="-76" angle="-24"/>
<piece name="far_brow" x="-24" y="-76" angle="24"/>
<piece name="spikes" x="2" y="-144" size="0.8"/>
<piece name="hat" x="2" y="-98"/>
</framerect>
<collisionrect left="74" top="12" right="126" bottom="28"/>
</animation>
<animation name="shout" canLoop="true" scale="0.5" pivotX="100" pivotY="80">
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="11">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="-8"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-55" angle="-10" size="0"/>
<piece name="far_steam" x="-80" y="-55" angle="10" size="0"/>
<piece name="vane" x="0" y="-103" size="0"/>
<piece name="cage" x="0" y="-99" size="0"/>
<piece name="skull" x="0" y="-55"/>
<piece name="flush" x="0" y="-55" size="0"/>
<piece name="glaring" x="0" y="-59"/>
<piece name="grille" x="0" y="-13"/>
<piece name="whisker" x="48" y="-41" angle="-20"/>
<piece name="far_whisker" x="-48" y="-41" angle="20"/>
<piece name="moustache" x="0" y="-34"/>
<piece name="monocle" x="24" y="-59"/>
<piece name="brow" x="26" y="-79" angle="-22"/>
<piece name="far_brow" x="-26" y="-79" angle="22"/>
<piece name="spikes" x="0" y="-143"/>
<piece name="hat" x="0" y="-97"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="11">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-48" angle="-8" size="0"/>
<piece name="far_steam" x="-80" y="-54" angle="12" size="0"/>
<piece name="vane" x="2" y="-99" angle="2" size="0"/>
<piece name="cage" x="2" y="-95" angle="2" size="0"/>
<piece name="skull" x="0" y="-51" angle="2"/>
<piece name="flush" x="0" y="-51" angle="2" size="0"/>
<piece name="glaring" x="0" y="-55" angle="2"/>
<piece name="grille" x="-1" y="-9" angle="2"/>
<piece name="whisker" x="47" y="-35" angle="-6"/>
<piece name="far_whisker" x="-48" y="-39" angle="10"/>
<piece name="moustache" x="-1" y="-28" angle="2"/>
<piece name="monocle" x="24" y="-54" angle="2"/>
<piece name="brow" x="27" y="-74" angle="-20"/>
<piece name="far_brow" x="-25" y="-76" angle="24"/>
<piece name="spikes" x="3" y="-139" angle="2"/>
<piece name="hat" x="1" y="-93" angle="2"/>
</framerect>
<collisionrect left="74" top="12" right="126" bottom="28"/>
</animation>
<animation name="sneer" canLoop="true" scale="0.5" pivotX="100" pivotY="80">
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="39">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="-10"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-66" angle="-17" size="0"/>
<piece name="far_steam" x="-79" y="-46" angle="3" size="0"/>
<piece name="vane" x="-6" y="-104" angle="-7" size="0"/>
<piece name="cage" x="-5" y="-100" angle="-7" size="0"/>
<piece name="skull" x="0" y="-56" angle="-7"/>
<piece name="flush" x="0" y="-56" angle="-7" size="0"/>
<piece name="stern" x="0" y="-60" angle="-7"/>
<piece name="frown" x="5" y="-14" angle="-7"/>
<piece name="whisker" x="49" y="-48" angle="-7"/>
<piece name="far_whisker" x="-46" y="-36" angle="-7"/>
<piece name="moustache" x="3" y="-32" angle="-7"/>
<piece name="monocle" x="23" y="-63" angle="-7"/>
<piece name="brow" x="22" y="-90" angle="1"/>
<piece name="far_brow" x="-30" y="-84" angle="-15"/>
<piece name="spikes" x="-11" y="-143" angle="-7"/>
<piece name="hat" x="-5" y="-98" angle="-7"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="23">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="-10"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-71" angle="-21" size="0"/>
<piece name="far_steam" x="-79" y="-41" angle="-1" size="0"/>
<piece name="vane" x="-9" y="-103" angle="-11" size="0"/>
<piece name="cage" x="-8" y="-99" angle="-11" size="0"/>
<piece name="skull" x="0" y="-56" angle="-11"/>
<piece name="flush" x="0" y="-56" angle="-11" size="0"/>
<piece name="shut" x="-1" y="-60" angle="-11"/>
<piece name="frown" x="8" y="-15" angle="-11"/>
<piece name="whisker" x="50" y="-51" angle="-17"/>
<piece name="far_whisker" x="-44" y="-33" angle="-5"/>
<piece name="moustache" x="4" y="-33" angle="-11"/>
<piece name="monocle" x="23" y="-65" angle="-11"/>
<piece name="brow" x="20" y="-91" angle="-3"/>
<piece name="far_brow" x="-31" y="-81" angle="-19"/>
<piece name="spikes" x="-17" y="-142" angle="-11"/>
<piece name="hat" x="-8" y="-97" angle="-11"/>
</framerect>
<collisionrect left="74" top="12" right="126" bottom="28"/>
</animation>
<animation name="doff" next="bare" scale="0.5" pivotX="100" pivotY="80">
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="9">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="-22"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-52" angle="-10" size="0.3"/>
<piece name="far_steam" x="-80" y="-52" angle="10" size="0.3"/>
<piece name="vane" x="0" y="-100" size="0.3"/>
<piece name="cage" x="0" y="-96" size="0"/>
<piece name="skull" x="0" y="-52"/>
<piece name="flush" x="0" y="-52" size="0"/>
<piece name="staring" x="0" y="-56"/>
<piece name="frown" x="0" y="-10"/>
<piece name="whisker" x="48" y="-38"/>
<piece name="far_whisker" x="-48" y="-38"/>
<piece name="moustache" x="0" y="-28"/>
<piece name="monocle" x="24" y="-56"/>
<piece name="brow" x="26" y="-81" angle="16"/>
<piece name="far_brow" x="-26" y="-81" angle="-16"/>
<piece name="spikes" x="0" y="-140" size="0"/>
<piece name="hat" x="0" y="-94"/>
<piece name="arrow" x="0" y="-160"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="9">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="-22"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-52" angle="-10"/>
<piece name="far_steam" x="-80" y="-52" angle="10"/>
<piece name="vane" x="0" y="-100"/>
<piece name="cage" x="0" y="-96" size="0"/>
<piece name="skull" x="0" y="-52"/>
<piece name="flush" x="0" y="-52" size="0"/>
<piece name="staring" x="0" y="-56"/>
<piece name="frown" x="0" y="-10"/>
<piece name="whisker" x="48" y="-38"/>
<piece name="far_whisker" x="-48" y="-38"/>
<piece name="moustache" x="0" y="-28"/>
<piece name="monocle" x="24" y="-56"/>
<piece name="brow" x="26" y="-81" angle="16"/>
<piece name="far_brow" x="-26" y="-81" angle="-16"/>
<piece name="spikes" x="-46" y="-197" angle="-20" size="0"/>
<piece name="hat" x="-30" y="-154" angle="-20"/>
<piece name="arrow" x="0" y="-160"/>
</framerect>
<collisionrect left="74" top="12" right="126" bottom="28"/>
</animation>
<animation name="bare" canLoop="true" scale="0.5" pivotX="100" pivotY="80">
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="15">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="-22"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-52" angle="-10"/>
<piece name="far_steam" x="-80" y="-52" angle="10"/>
<piece name="vane" x="0" y="-100"/>
<piece name="cage" x="0" y="-96" size="0"/>
<piece name="skull" x="0" y="-52"/>
<piece name="flush" x="0" y="-52" size="0"/>
<piece name="staring" x="0" y="-56"/>
<piece name="frown" x="0" y="-10"/>
<piece name="whisker" x="48" y="-38"/>
<piece name="far_whisker" x="-48" y="-38"/>
<piece name="moustache" x="0" y="-28"/>
<piece name="monocle" x="24" y="-56"/>
<piece name="brow" x="26" y="-81" angle="16"/>
<piece name="far_brow" x="-26" y="-81" angle="-16"/>
<piece name="spikes" x="-135" y="-132" angle="-58" size="0"/>
<piece name="hat" x="-96" y="-108" angle="-58"/>
<piece name="arrow" x="0" y="-160"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="15">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="-28"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-48" angle="-7"/>
<piece name="far_steam" x="-80" y="-56" angle="13"/>
<piece name="vane" x="3" y="-100" angle="3"/>
<piece name="cage" x="2" y="-96" angle="3" size="0"/>
<piece name="skull" x="0" y="-52" angle="3"/>
<piece name="flush" x="0" y="-52" angle="3" size="0"/>
<piece name="staring" x="0" y="-56" angle="3"/>
<piece name="frown" x="-2" y="-10" angle="3"/>
<piece name="whisker" x="47" y="-36" angle="3"/>
<piece name="far_whisker" x="-49" y="-41" angle="3"/>
<piece name="moustache" x="-1" y="-28" angle="3"/>
<piece name="monocle" x="24" y="-55" angle="3"/>
<piece name="brow" x="27" y="-80" angle="19"/>
<piece name="far_brow" x="-24" y="-82" angle="-13"/>
<piece name="spikes" x="-132" y="-147" angle="-55" size="0"/>
<piece name="hat" x="-95" y="-121" angle="-55"/>
<piece name="arrow" x="0" y="-150"/>
</framerect>
<collisionrect left="74" top="12" right="126" bottom="28"/>
</animation>
<animation name="caged" canLoop="true" scale="0.5" pivotX="100" pivotY="80">
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="15">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="-22"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-52" angle="-10"/>
<piece name="far_steam" x="-80" y="-52" angle="10"/>
<piece name="vane" x="0" y="-100"/>
<piece name="cage" x="0" y="-96"/>
<piece name="skull" x="0" y="-52"/>
<piece name="flush" x="0" y="-52" size="0"/>
<piece name="glaring" x="0" y="-56"/>
<piece name="frown" x="0" y="-10"/>
<piece name="whisker" x="48" y="-38"/>
<piece name="far_whisker" x="-48" y="-38"/>
<piece name="moustache" x="0" y="-28"/>
<piece name="monocle" x="24" y="-56"/>
<piece name="brow" x="26" y="-81" angle="-14"/>
<piece name="far_brow" x="-26" y="-81" angle="14"/>
<piece name="spikes" x="-151" y="-106" angle="-70" size="0"/>
<piece name="hat" x="-108" y="-90" angle="-70"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="15">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="-28"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-48" angle="-7"/>
<piece name="far_steam" x="-80" y="-56" angle="13"/>
<piece name="vane" x="3" y="-100" angle="3"/>
<piece name="cage" x="2" y="-96" angle="3"/>
<piece name="skull" x="0" y="-52" angle="3"/>
<piece name="flush" x="0" y="-52" angle="3" size="0"/>
<piece name="glaring" x="0" y="-56" angle="3"/>
<piece name="frown" x="-2" y="-10" angle="3"/>
<piece name="whisker" x="47" y="-36" angle="3"/>
<piece name="far_whisker" x="-49" y="-41" angle="3"/>
<piece name="moustache" x="-1" y="-28" angle="3"/>
<piece name="monocle" x="24" y="-55" angle="3"/>
<piece name="brow" x="27" y="-80" angle="-11"/>
<piece name="far_brow" x="-24" y="-82" angle="17"/>
<piece name="spikes" x="-150" y="-121" angle="-67" size="0"/>
<piece name="hat" x="-107" y="-103" angle="-67"/>
</framerect>
<collisionrect left="74" top="12" right="126" bottom="28"/>
</animation>
<animation name="flinch" canLoop="true" scale="0.5" pivotX="100" pivotY="80">
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="8">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-50"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-66" angle="-20" size="1.4"/>
<piece name="far_steam" x="-79" y="-38" size="1.4"/>
<piece name="vane" x="-8" y="-99" angle="-10"/>
<piece name="cage" x="-8" y="-95" angle="-10" size="0"/>
<piece name="skull" x="0" y="-52" angle="-10"/>
<piece name="flush" x="0" y="-52" angle="-10" size="0"/>
<piece name="dizzy" x="-1" y="-56" angle="-10"/>
<piece name="grille" x="7" y="-11" angle="-10"/>
<piece name="whisker" x="50" y="-47" angle="-55"/>
<piece name="far_whisker" x="-45" y="-30" angle="35"/>
<piece name="moustache" x="3" y="-34" angle="-10"/>
<piece name="monocle" x="54" y="-35" angle="-10"/>
<piece name="brow" x="20" y="-88" angle="10"/>
<piece name="far_brow" x="-31" y="-79" angle="-30"/>
<piece name="spikes" x="-68" y="-213" angle="-34" size="0"/>
<piece name="hat" x="-42" y="-175" angle="-34"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="8">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-30"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-38" size="1.4"/>
<piece name="far_steam" x="-79" y="-66" angle="20" size="1.4"/>
<piece name="vane" x="8" y="-99" angle="10"/>
<piece name="cage" x="8" y="-95" angle="10" size="0"/>
<piece name="skull" x="0" y="-52" angle="10"/>
<piece name="flush" x="0" y="-52" angle="10" size="0"/>
<piece name="dizzy" x="1" y="-56" angle="10"/>
<piece name="grille" x="-7" y="-11" angle="10"/>
<piece name="whisker" x="45" y="-30" angle="-35"/>
<piece name="far_whisker" x="-50" y="-47" angle="55"/>
<piece name="moustache" x="-3" y="-34" angle="10"/>
<piece name="monocle" x="55" y="-28" angle="10"/>
<piece name="brow" x="31" y="-79" angle="30"/>
<piece name="far_brow" x="-20" y="-88" angle="-10"/>
<piece name="spikes" x="59" y="-205" angle="30" size="0"/>
<piece name="hat" x="36" y="-165" angle="30"/>
</framerect>
<collisionrect left="74" top="12" right="126" bottom="28"/>
</animation>
<animation name="stagger" canLoop="true" shape="none" scale="0.5" pivotX="100" pivotY="80">
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="8">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-50"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-66" angle="-20" size="1.4"/>
<piece name="far_steam" x="-79" y="-38" size="1.4"/>
<piece name="vane" x="-8" y="-99" angle="-10"/>
<piece name="cage" x="-8" y="-95" angle="-10" size="0"/>
<piece name="skull" x="0" y="-52" angle="-10"/>
<piece name="flush" x="0" y="-52" angle="-10" size="0"/>
<piece name="dizzy" x="-1" y="-56" angle="-10"/>
<piece name="grille" x="7" y="-11" angle="-10"/>
<piece name="whisker" x="50" y="-47" angle="-55"/>
<piece name="far_whisker" x="-45" y="-30" angle="35"/>
<piece name="moustache" x="3" y="-34" angle="-10"/>
<piece name="monocle" x="54" y="-35" angle="-10"/>
<piece name="brow" x="20" y="-88" angle="10"/>
<piece name="far_brow" x="-31" y="-79" angle="-30"/>
<piece name="spikes" x="-68" y="-213" angle="-34" size="0"/>
<piece name="hat" x="-42" y="-175" angle="-34"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="8">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="0"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-30"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-38" size="1.4"/>
<piece name="far_steam" x="-79" y="-66" angle="20" size="1.4"/>
<piece name="vane" x="8" y="-99" angle="10"/>
<piece name="cage" x="8" y="-95" angle="10" size="0"/>
<piece name="skull" x="0" y="-52" angle="10"/>
<piece name="flush" x="0" y="-52" angle="10" size="0"/>
<piece name="dizzy" x="1" y="-56" angle="10"/>
<piece name="grille" x="-7" y="-11" angle="10"/>
<piece name="whisker" x="45" y="-30" angle="-35"/>
<piece name="far_whisker" x="-50" y="-47" angle="55"/>
<piece name="moustache" x="-3" y="-34" angle="10"/>
<piece name="monocle" x="55" y="-28" angle="10"/>
<piece name="brow" x="31" y="-79" angle="30"/>
<piece name="far_brow" x="-20" y="-88" angle="-10"/>
<piece name="spikes" x="59" y="-205" angle="30" size="0"/>
<piece name="hat" x="36" y="-165" angle="30"/>
</framerect>
</animation>
<animation name="defeat" next="rejoice" shape="none" scale="0.5" pivotX="100" pivotY="80">
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="39">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="1.4"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-50"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-66" angle="-20" size="1.4"/>
<piece name="far_steam" x="-79" y="-38" size="1.4"/>
<piece name="vane" x="-8" y="-99" angle="-10"/>
<piece name="cage" x="-8" y="-95" angle="-10" size="0"/>
<piece name="skull" x="0" y="-52" angle="-10"/>
<piece name="flush" x="0" y="-52" angle="-10" size="0"/>
<piece name="dizzy" x="-1" y="-56" angle="-10"/>
<piece name="grille" x="7" y="-11" angle="-10"/>
<piece name="whisker" x="50" y="-47" angle="-55"/>
<piece name="far_whisker" x="-45" y="-30" angle="35"/>
<piece name="moustache" x="3" y="-34" angle="-10"/>
<piece name="monocle" x="54" y="-35" angle="-10"/>
<piece name="brow" x="20" y="-88" angle="10"/>
<piece name="far_brow" x="-31" y="-79" angle="-30"/>
<piece name="spikes" x="-68" y="-213" angle="-34" size="0"/>
<piece name="hat" x="-42" y="-175" angle="-34"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-60"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-41" angle="-2" size="1.4"/>
<piece name="far_steam" x="-79" y="-63" angle="18" size="1.4"/>
<piece name="vane" x="7" y="-100" angle="8"/>
<piece name="cage" x="6" y="-96" angle="8" size="0"/>
<piece name="skull" x="0" y="-52" angle="8"/>
<piece name="flush" x="0" y="-52" angle="8"/>
<piece name="staring" x="1" y="-56" angle="8"/>
<piece name="grille" x="-6" y="-10" angle="8"/>
<piece name="whisker" x="46" y="-31" angle="-37"/>
<piece name="far_whisker" x="-49" y="-45" angle="53"/>
<piece name="moustache" x="-3" y="-34" angle="8"/>
<piece name="monocle" x="632" y="-68" angle="8"/>
<piece name="brow" x="30" y="-80" angle="28"/>
<piece name="far_brow" x="-21" y="-87" angle="-12"/>
<piece name="spikes" x="87" y="-812" angle="-292" size="0"/>
<piece name="hat" x="44" y="-795" angle="-292"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-180"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-63" angle="-18" size="1.4"/>
<piece name="far_steam" x="-79" y="-41" angle="2" size="1.4"/>
<piece name="vane" x="-7" y="-100" angle="-8"/>
<piece name="cage" x="-6" y="-96" angle="-8" size="0"/>
<piece name="skull" x="0" y="-52" angle="-8"/>
<piece name="flush" x="0" y="-52" angle="-8"/>
<piece name="staring" x="-1" y="-56" angle="-8"/>
<piece name="grille" x="6" y="-10" angle="-8"/>
<piece name="whisker" x="49" y="-45" angle="-53"/>
<piece name="far_whisker" x="-46" y="-31" angle="37"/>
<piece name="moustache" x="3" y="-34" angle="-8"/>
<piece name="monocle" x="603" y="-242" angle="-8"/>
<piece name="brow" x="21" y="-87" angle="12"/>
<piece name="far_brow" x="-30" y="-80" angle="-28"/>
<piece name="spikes" x="-126" y="-807" angle="-308" size="0"/>
<piece name="hat" x="-163" y="-778" angle="-308"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-300"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-41" angle="-2" size="1.4"/>
<piece name="far_steam" x="-79" y="-63" angle="18" size="1.4"/>
<piece name="vane" x="7" y="-100" angle="8"/>
<piece name="cage" x="6" y="-96" angle="8" size="0"/>
<piece name="skull" x="0" y="-52" angle="8"/>
<piece name="flush" x="0" y="-52" angle="8"/>
<piece name="staring" x="1" y="-56" angle="8"/>
<piece name="grille" x="-6" y="-10" angle="8"/>
<piece name="whisker" x="46" y="-31" angle="-37"/>
<piece name="far_whisker" x="-49" y="-45" angle="53"/>
<piece name="moustache" x="-3" y="-34" angle="8"/>
<piece name="monocle" x="632" y="-68" angle="8"/>
<piece name="brow" x="30" y="-80" angle="28"/>
<piece name="far_brow" x="-21" y="-87" angle="-12"/>
<piece name="spikes" x="87" y="-812" angle="-292" size="0"/>
<piece name="hat" x="44" y="-795" angle="-292"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-420"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-63" angle="-18" size="1.4"/>
<piece name="far_steam" x="-79" y="-41" angle="2" size="1.4"/>
<piece name="vane" x="-7" y="-100" angle="-8"/>
<piece name="cage" x="-6" y="-96" angle="-8" size="0"/>
<piece name="skull" x="0" y="-52" angle="-8"/>
<piece name="flush" x="0" y="-52" angle="-8"/>
<piece name="staring" x="-1" y="-56" angle="-8"/>
<piece name="grille" x="6" y="-10" angle="-8"/>
<piece name="whisker" x="49" y="-45" angle="-53"/>
<piece name="far_whisker" x="-46" y="-31" angle="37"/>
<piece name="moustache" x="3" y="-34" angle="-8"/>
<piece name="monocle" x="603" y="-242" angle="-8"/>
<piece name="brow" x="21" y="-87" angle="12"/>
<piece name="far_brow" x="-30" y="-80" angle="-28"/>
<piece name="spikes" x="-126" y="-807" angle="-308" size="0"/>
<piece name="hat" x="-163" y="-778" angle="-308"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-540"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-41" angle="-2" size="1.4"/>
<piece name="far_steam" x="-79" y="-63" angle="18" size="1.4"/>
<piece name="vane" x="7" y="-100" angle="8"/>
<piece name="cage" x="6" y="-96" angle="8" size="0"/>
<piece name="skull" x="0" y="-52" angle="8"/>
<piece name="flush" x="0" y="-52" angle="8"/>
<piece name="staring" x="1" y="-56" angle="8"/>
<piece name="grille" x="-6" y="-10" angle="8"/>
<piece name="whisker" x="46" y="-31" angle="-37"/>
<piece name="far_whisker" x="-49" y="-45" angle="53"/>
<piece name="moustache" x="-3" y="-34" angle="8"/>
<piece name="monocle" x="632" y="-68" angle="8"/>
<piece name="brow" x="30" y="-80" angle="28"/>
<piece name="far_brow" x="-21" y="-87" angle="-12"/>
<piece name="spikes" x="87" y="-812" angle="-292" size="0"/>
<piece name="hat" x="44" y="-795" angle="-292"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-660"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-63" angle="-18" size="1.4"/>
<piece name="far_steam" x="-79" y="-41" angle="2" size="1.4"/>
<piece name="vane" x="-7" y="-100" angle="-8"/>
<piece name="cage" x="-6" y="-96" angle="-8" size="0"/>
<piece name="skull" x="0" y="-52" angle="-8"/>
<piece name="flush" x="0" y="-52" angle="-8"/>
<piece name="staring" x="-1" y="-56" angle="-8"/>
<piece name="grille" x="6" y="-10" angle="-8"/>
<piece name="whisker" x="49" y="-45" angle="-53"/>
<piece name="far_whisker" x="-46" y="-31" angle="37"/>
<piece name="moustache" x="3" y="-34" angle="-8"/>
<piece name="monocle" x="603" y="-242" angle="-8"/>
<piece name="brow" x="21" y="-87" angle="12"/>
<piece name="far_brow" x="-30" y="-80" angle="-28"/>
<piece name="spikes" x="-126" y="-807" angle="-308" size="0"/>
<piece name="hat" x="-163" y="-778" angle="-308"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-780"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-41" angle="-2" size="1.4"/>
<piece name="far_steam" x="-79" y="-63" angle="18" size="1.4"/>
<piece name="vane" x="7" y="-100" angle="8"/>
<piece name="cage" x="6" y="-96" angle="8" size="0"/>
<piece name="skull" x="0" y="-52" angle="8"/>
<piece name="flush" x="0" y="-52" angle="8"/>
<piece name="staring" x="1" y="-56" angle="8"/>
<piece name="grille" x="-6" y="-10" angle="8"/>
<piece name="whisker" x="46" y="-31" angle="-37"/>
<piece name="far_whisker" x="-49" y="-45" angle="53"/>
<piece name="moustache" x="-3" y="-34" angle="8"/>
<piece name="monocle" x="632" y="-68" angle="8"/>
<piece name="brow" x="30" y="-80" angle="28"/>
<piece name="far_brow" x="-21" y="-87" angle="-12"/>
<piece name="spikes" x="87" y="-812" angle="-292" size="0"/>
<piece name="hat" x="44" y="-795" angle="-292"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-900"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-63" angle="-18" size="1.4"/>
<piece name="far_steam" x="-79" y="-41" angle="2" size="1.4"/>
<piece name="vane" x="-7" y="-100" angle="-8"/>
<piece name="cage" x="-6" y="-96" angle="-8" size="0"/>
<piece name="skull" x="0" y="-52" angle="-8"/>
<piece name="flush" x="0" y="-52" angle="-8"/>
<piece name="staring" x="-1" y="-56" angle="-8"/>
<piece name="grille" x="6" y="-10" angle="-8"/>
<piece name="whisker" x="49" y="-45" angle="-53"/>
<piece name="far_whisker" x="-46" y="-31" angle="37"/>
<piece name="moustache" x="3" y="-34" angle="-8"/>
<piece name="monocle" x="603" y="-242" angle="-8"/>
<piece name="brow" x="21" y="-87" angle="12"/>
<piece name="far_brow" x="-30" y="-80" angle="-28"/>
<piece name="spikes" x="-126" y="-807" angle="-308" size="0"/>
<piece name="hat" x="-163" y="-778" angle="-308"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-1020"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-41" angle="-2" size="1.4"/>
<piece name="far_steam" x="-79" y="-63" angle="18" size="1.4"/>
<piece name="vane" x="7" y="-100" angle="8"/>
<piece name="cage" x="6" y="-96" angle="8" size="0"/>
<piece name="skull" x="0" y="-52" angle="8"/>
<piece name="flush" x="0" y="-52" angle="8"/>
<piece name="staring" x="1" y="-56" angle="8"/>
<piece name="grille" x="-6" y="-10" angle="8"/>
<piece name="whisker" x="46" y="-31" angle="-37"/>
<piece name="far_whisker" x="-49" y="-45" angle="53"/>
<piece name="moustache" x="-3" y="-34" angle="8"/>
<piece name="monocle" x="632" y="-68" angle="8"/>
<piece name="brow" x="30" y="-80" angle="28"/>
<piece name="far_brow" x="-21" y="-87" angle="-12"/>
<piece name="spikes" x="87" y="-812" angle="-292" size="0"/>
<piece name="hat" x="44" y="-795" angle="-292"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-1140"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-63" angle="-18" size="1.4"/>
<piece name="far_steam" x="-79" y="-41" angle="2" size="1.4"/>
<piece name="vane" x="-7" y="-100" angle="-8"/>
<piece name="cage" x="-6" y="-96" angle="-8" size="0"/>
<piece name="skull" x="0" y="-52" angle="-8"/>
<piece name="flush" x="0" y="-52" angle="-8"/>
<piece name="staring" x="-1" y="-56" angle="-8"/>
<piece name="grille" x="6" y="-10" angle="-8"/>
<piece name="whisker" x="49" y="-45" angle="-53"/>
<piece name="far_whisker" x="-46" y="-31" angle="37"/>
<piece name="moustache" x="3" y="-34" angle="-8"/>
<piece name="monocle" x="603" y="-242" angle="-8"/>
<piece name="brow" x="21" y="-87" angle="12"/>
<piece name="far_brow" x="-30" y="-80" angle="-28"/>
<piece name="spikes" x="-126" y="-807" angle="-308" size="0"/>
<piece name="hat" x="-163" y="-778" angle="-308"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-1260"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-41" angle="-2" size="1.4"/>
<piece name="far_steam" x="-79" y="-63" angle="18" size="1.4"/>
<piece name="vane" x="7" y="-100" angle="8"/>
<piece name="cage" x="6" y="-96" angle="8" size="0"/>
<piece name="skull" x="0" y="-52" angle="8"/>
<piece name="flush" x="0" y="-52" angle="8"/>
<piece name="staring" x="1" y="-56" angle="8"/>
<piece name="grille" x="-6" y="-10" angle="8"/>
<piece name="whisker" x="46" y="-31" angle="-37"/>
<piece name="far_whisker" x="-49" y="-45" angle="53"/>
<piece name="moustache" x="-3" y="-34" angle="8"/>
<piece name="monocle" x="632" y="-68" angle="8"/>
<piece name="brow" x="30" y="-80" angle="28"/>
<piece name="far_brow" x="-21" y="-87" angle="-12"/>
<piece name="spikes" x="87" y="-812" angle="-292" size="0"/>
<piece name="hat" x="44" y="-795" angle="-292"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-1380"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-63" angle="-18" size="1.4"/>
<piece name="far_steam" x="-79" y="-41" angle="2" size="1.4"/>
<piece name="vane" x="-7" y="-100" angle="-8"/>
<piece name="cage" x="-6" y="-96" angle="-8" size="0"/>
<piece name="skull" x="0" y="-52" angle="-8"/>
<piece name="flush" x="0" y="-52" angle="-8"/>
<piece name="staring" x="-1" y="-56" angle="-8"/>
<piece name="grille" x="6" y="-10" angle="-8"/>
<piece name="whisker" x="49" y="-45" angle="-53"/>
<piece name="far_whisker" x="-46" y="-31" angle="37"/>
<piece name="moustache" x="3" y="-34" angle="-8"/>
<piece name="monocle" x="603" y="-242" angle="-8"/>
<piece name="brow" x="21" y="-87" angle="12"/>
<piece name="far_brow" x="-30" y="-80" angle="-28"/>
<piece name="spikes" x="-126" y="-807" angle="-308" size="0"/>
<piece name="hat" x="-163" y="-778" angle="-308"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-1500"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-41" angle="-2" size="1.4"/>
<piece name="far_steam" x="-79" y="-63" angle="18" size="1.4"/>
<piece name="vane" x="7" y="-100" angle="8"/>
<piece name="cage" x="6" y="-96" angle="8" size="0"/>
<piece name="skull" x="0" y="-52" angle="8"/>
<piece name="flush" x="0" y="-52" angle="8"/>
<piece name="staring" x="1" y="-56" angle="8"/>
<piece name="grille" x="-6" y="-10" angle="8"/>
<piece name="whisker" x="46" y="-31" angle="-37"/>
<piece name="far_whisker" x="-49" y="-45" angle="53"/>
<piece name="moustache" x="-3" y="-34" angle="8"/>
<piece name="monocle" x="632" y="-68" angle="8"/>
<piece name="brow" x="30" y="-80" angle="28"/>
<piece name="far_brow" x="-21" y="-87" angle="-12"/>
<piece name="spikes" x="87" y="-812" angle="-292" size="0"/>
<piece name="hat" x="44" y="-795" angle="-292"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-1620"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-63" angle="-18" size="1.4"/>
<piece name="far_steam" x="-79" y="-41" angle="2" size="1.4"/>
<piece name="vane" x="-7" y="-100" angle="-8"/>
<piece name="cage" x="-6" y="-96" angle="-8" size="0"/>
<piece name="skull" x="0" y="-52" angle="-8"/>
<piece name="flush" x="0" y="-52" angle="-8"/>
<piece name="staring" x="-1" y="-56" angle="-8"/>
<piece name="grille" x="6" y="-10" angle="-8"/>
<piece name="whisker" x="49" y="-45" angle="-53"/>
<piece name="far_whisker" x="-46" y="-31" angle="37"/>
<piece name="moustache" x="3" y="-34" angle="-8"/>
<piece name="monocle" x="603" y="-242" angle="-8"/>
<piece name="brow" x="21" y="-87" angle="12"/>
<piece name="far_brow" x="-30" y="-80" angle="-28"/>
<piece name="spikes" x="-126" y="-807" angle="-308" size="0"/>
<piece name="hat" x="-163" y="-778" angle="-308"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-1740"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-41" angle="-2" size="1.4"/>
<piece name="far_steam" x="-79" y="-63" angle="18" size="1.4"/>
<piece name="vane" x="7" y="-100" angle="8"/>
<piece name="cage" x="6" y="-96" angle="8" size="0"/>
<piece name="skull" x="0" y="-52" angle="8"/>
<piece name="flush" x="0" y="-52" angle="8"/>
<piece name="staring" x="1" y="-56" angle="8"/>
<piece name="grille" x="-6" y="-10" angle="8"/>
<piece name="whisker" x="46" y="-31" angle="-37"/>
<piece name="far_whisker" x="-49" y="-45" angle="53"/>
<piece name="moustache" x="-3" y="-34" angle="8"/>
<piece name="monocle" x="632" y="-68" angle="8"/>
<piece name="brow" x="30" y="-80" angle="28"/>
<piece name="far_brow" x="-21" y="-87" angle="-12"/>
<piece name="spikes" x="87" y="-812" angle="-292" size="0"/>
<piece name="hat" x="44" y="-795" angle="-292"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-1860"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-63" angle="-18" size="1.4"/>
<piece name="far_steam" x="-79" y="-41" angle="2" size="1.4"/>
<piece name="vane" x="-7" y="-100" angle="-8"/>
<piece name="cage" x="-6" y="-96" angle="-8" size="0"/>
<piece name="skull" x="0" y="-52" angle="-8"/>
<piece name="flush" x="0" y="-52" angle="-8"/>
<piece name="staring" x="-1" y="-56" angle="-8"/>
<piece name="grille" x="6" y="-10" angle="-8"/>
<piece name="whisker" x="49" y="-45" angle="-53"/>
<piece name="far_whisker" x="-46" y="-31" angle="37"/>
<piece name="moustache" x="3" y="-34" angle="-8"/>
<piece name="monocle" x="603" y="-242" angle="-8"/>
<piece name="brow" x="21" y="-87" angle="12"/>
<piece name="far_brow" x="-30" y="-80" angle="-28"/>
<piece name="spikes" x="-126" y="-807" angle="-308" size="0"/>
<piece name="hat" x="-163" y="-778" angle="-308"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-1980"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-41" angle="-2" size="1.4"/>
<piece name="far_steam" x="-79" y="-63" angle="18" size="1.4"/>
<piece name="vane" x="7" y="-100" angle="8"/>
<piece name="cage" x="6" y="-96" angle="8" size="0"/>
<piece name="skull" x="0" y="-52" angle="8"/>
<piece name="flush" x="0" y="-52" angle="8"/>
<piece name="staring" x="1" y="-56" angle="8"/>
<piece name="grille" x="-6" y="-10" angle="8"/>
<piece name="whisker" x="46" y="-31" angle="-37"/>
<piece name="far_whisker" x="-49" y="-45" angle="53"/>
<piece name="moustache" x="-3" y="-34" angle="8"/>
<piece name="monocle" x="632" y="-68" angle="8"/>
<piece name="brow" x="30" y="-80" angle="28"/>
<piece name="far_brow" x="-21" y="-87" angle="-12"/>
<piece name="spikes" x="87" y="-812" angle="-292" size="0"/>
<piece name="hat" x="44" y="-795" angle="-292"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-2100"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-63" angle="-18" size="1.4"/>
<piece name="far_steam" x="-79" y="-41" angle="2" size="1.4"/>
<piece name="vane" x="-7" y="-100" angle="-8"/>
<piece name="cage" x="-6" y="-96" angle="-8" size="0"/>
<piece name="skull" x="0" y="-52" angle="-8"/>
<piece name="flush" x="0" y="-52" angle="-8"/>
<piece name="staring" x="-1" y="-56" angle="-8"/>
<piece name="grille" x="6" y="-10" angle="-8"/>
<piece name="whisker" x="49" y="-45" angle="-53"/>
<piece name="far_whisker" x="-46" y="-31" angle="37"/>
<piece name="moustache" x="3" y="-34" angle="-8"/>
<piece name="monocle" x="603" y="-242" angle="-8"/>
<piece name="brow" x="21" y="-87" angle="12"/>
<piece name="far_brow" x="-30" y="-80" angle="-28"/>
<piece name="spikes" x="-126" y="-807" angle="-308" size="0"/>
<piece name="hat" x="-163" y="-778" angle="-308"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-2220"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-41" angle="-2" size="1.4"/>
<piece name="far_steam" x="-79" y="-63" angle="18" size="1.4"/>
<piece name="vane" x="7" y="-100" angle="8"/>
<piece name="cage" x="6" y="-96" angle="8" size="0"/>
<piece name="skull" x="0" y="-52" angle="8"/>
<piece name="flush" x="0" y="-52" angle="8"/>
<piece name="staring" x="1" y="-56" angle="8"/>
<piece name="grille" x="-6" y="-10" angle="8"/>
<piece name="whisker" x="46" y="-31" angle="-37"/>
<piece name="far_whisker" x="-49" y="-45" angle="53"/>
<piece name="moustache" x="-3" y="-34" angle="8"/>
<piece name="monocle" x="632" y="-68" angle="8"/>
<piece name="brow" x="30" y="-80" angle="28"/>
<piece name="far_brow" x="-21" y="-87" angle="-12"/>
<piece name="spikes" x="87" y="-812" angle="-292" size="0"/>
<piece name="hat" x="44" y="-795" angle="-292"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-2340"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-63" angle="-18" size="1.4"/>
<piece name="far_steam" x="-79" y="-41" angle="2" size="1.4"/>
<piece name="vane" x="-7" y="-100" angle="-8"/>
<piece name="cage" x="-6" y="-96" angle="-8" size="0"/>
<piece name="skull" x="0" y="-52" angle="-8"/>
<piece name="flush" x="0" y="-52" angle="-8"/>
<piece name="staring" x="-1" y="-56" angle="-8"/>
<piece name="grille" x="6" y="-10" angle="-8"/>
<piece name="whisker" x="49" y="-45" angle="-53"/>
<piece name="far_whisker" x="-46" y="-31" angle="37"/>
<piece name="moustache" x="3" y="-34" angle="-8"/>
<piece name="monocle" x="603" y="-242" angle="-8"/>
<piece name="brow" x="21" y="-87" angle="12"/>
<piece name="far_brow" x="-30" y="-80" angle="-28"/>
<piece name="spikes" x="-126" y="-807" angle="-308" size="0"/>
<piece name="hat" x="-163" y="-778" angle="-308"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-2460"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-41" angle="-2" size="1.4"/>
<piece name="far_steam" x="-79" y="-63" angle="18" size="1.4"/>
<piece name="vane" x="7" y="-100" angle="8"/>
<piece name="cage" x="6" y="-96" angle="8" size="0"/>
<piece name="skull" x="0" y="-52" angle="8"/>
<piece name="flush" x="0" y="-52" angle="8"/>
<piece name="staring" x="1" y="-56" angle="8"/>
<piece name="grille" x="-6" y="-10" angle="8"/>
<piece name="whisker" x="46" y="-31" angle="-37"/>
<piece name="far_whisker" x="-49" y="-45" angle="53"/>
<piece name="moustache" x="-3" y="-34" angle="8"/>
<piece name="monocle" x="632" y="-68" angle="8"/>
<piece name="brow" x="30" y="-80" angle="28"/>
<piece name="far_brow" x="-21" y="-87" angle="-12"/>
<piece name="spikes" x="87" y="-812" angle="-292" size="0"/>
<piece name="hat" x="44" y="-795" angle="-292"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="4">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.2"/>
<piece name="coat" x="0" y="108" size="1.07"/>
<piece name="needle" x="0" y="108" angle="-2580"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="79" y="-63" angle="-18" size="1.4"/>
<piece name="far_steam" x="-79" y="-41" angle="2" size="1.4"/>
<piece name="vane" x="-7" y="-100" angle="-8"/>
<piece name="cage" x="-6" y="-96" angle="-8" size="0"/>
<piece name="skull" x="0" y="-52" angle="-8"/>
<piece name="flush" x="0" y="-52" angle="-8"/>
<piece name="staring" x="-1" y="-56" angle="-8"/>
<piece name="grille" x="6" y="-10" angle="-8"/>
<piece name="whisker" x="49" y="-45" angle="-53"/>
<piece name="far_whisker" x="-46" y="-31" angle="37"/>
<piece name="moustache" x="3" y="-34" angle="-8"/>
<piece name="monocle" x="603" y="-242" angle="-8"/>
<piece name="brow" x="21" y="-87" angle="12"/>
<piece name="far_brow" x="-30" y="-80" angle="-28"/>
<piece name="spikes" x="-126" y="-807" angle="-308" size="0"/>
<piece name="hat" x="-163" y="-778" angle="-308"/>
</framerect>
</animation>
<animation name="rejoice" canLoop="true" shape="none" scale="0.5" pivotX="100" pivotY="80">
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="17">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.4"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="-60"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-60" angle="-16" size="0"/>
<piece name="far_steam" x="-80" y="-44" angle="4" size="0"/>
<piece name="vane" x="-5" y="-100" angle="-6"/>
<piece name="cage" x="-5" y="-96" angle="-6" size="0"/>
<piece name="skull" x="0" y="-52" angle="-6"/>
<piece name="flush" x="0" y="-52" angle="-6" size="0"/>
<piece name="glad" x="0" y="-56" angle="-6"/>
<piece name="grin" x="4" y="-10" angle="-6"/>
<piece name="whisker" x="49" y="-43" angle="-18" size="0.7"/>
<piece name="far_whisker" x="-46" y="-33" angle="6" size="0.7"/>
<piece name="moustache" x="2" y="-30" angle="-6"/>
<piece name="monocle" x="610" y="-221" angle="-6"/>
<piece name="brow" x="23" y="-87" angle="14"/>
<piece name="far_brow" x="-29" y="-81" angle="-26"/>
<piece name="spikes" x="-100" y="-811" angle="-306" size="0"/>
<piece name="hat" x="-137" y="-784" angle="-306"/>
</framerect>
<framerect left="348" top="566" right="548" bottom="766" delayNextFrame="17">
<piece name="spindle" x="0" y="150"/>
<piece name="bevel" x="0" y="198"/>
<piece name="blur" x="0" y="2" size="2.6"/>
<piece name="coat" x="0" y="108"/>
<piece name="needle" x="0" y="108" angle="-60"/>
<piece name="shoulders" x="0" y="18"/>
<piece name="steam" x="80" y="-49" angle="-4" size="0"/>
<piece name="far_steam" x="-80" y="-65" angle="16" size="0"/>
<piece name="vane" x="5" y="-105" angle="6"/>
<piece name="cage" x="5" y="-101" angle="6" size="0"/>
<piece name="skull" x="0" y="-57" angle="6"/>
<piece name="flush" x="0" y="-57" angle="6" size="0"/>
<piece name="glad" x="0" y="-61" angle="6"/>
<piece name="grin" x="-4" y="-15" angle="6"/>
<piece name="whisker" x="46" y="-38" angle="-6" size="0.7"/>
<piece name="far_whisker" x="-49" y="-48" angle="18" size="0.7"/>
<piece name="moustache" x="-2" y="-35" angle="6"/>
<piece name="monocle" x="631" y="-95" angle="6"/>
<piece name="brow" x="29" y="-86" angle="26"/>
<piece name="far_brow" x="-23" y="-92" angle="-14"/>
<piece name="spikes" x="60" y="-820" angle="-294" size="0"/>
<piece name="hat" x="18" y="-801" angle="-294"/>
</framerect>
</animation>
</animations>
