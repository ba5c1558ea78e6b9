<?xml version="1.0" encoding="UTF-8"?>
<animations image="governor_works.png">
<animation name="buttoned" canLoop="true" scale="2" pivotX="112" pivotY="180">
<framerect left="856" top="0" right="1080" bottom="224" delayNextFrame="3"/>
<collisionrect left="44" top="44" right="180" bottom="180"/>
</animation>
<animation name="spiked" canLoop="true" scale="2" pivotX="112" pivotY="180">
<framerect left="1084" top="0" right="1308" bottom="224" delayNextFrame="3"/>
<collisionrect left="44" top="44" right="180" bottom="180"/>
</animation>
<animation name="smooth" canLoop="true" scale="2" pivotX="82" pivotY="150">
<framerect left="0" top="458" right="164" bottom="622" delayNextFrame="3"/>
<collisionrect left="14" top="14" right="150" bottom="150"/>
</animation>
<animation name="far" canLoop="true" shape="none" scale="2" pivotX="82" pivotY="150">
<framerect left="168" top="458" right="332" bottom="622" delayNextFrame="3"/>
</animation>
<animation name="strut" canLoop="true" shape="none" scale="2" pivotX="16" pivotY="416">
<framerect left="128" top="0" right="160" bottom="420" delayNextFrame="3"/>
</animation>
<animation name="post" canLoop="true" shape="none" scale="2" pivotX="62" pivotY="368">
<framerect left="0" top="0" right="124" bottom="454" delayNextFrame="3"/>
</animation>
<animation name="cog" canLoop="true" scale="2" pivotX="52" pivotY="94">
<framerect left="616" top="458" right="720" bottom="562" delayNextFrame="2"/>
<framerect left="724" top="458" right="828" bottom="562" delayNextFrame="2"/>
<framerect left="832" top="458" right="936" bottom="562" delayNextFrame="2"/>
<collisionrect left="20" top="22" right="84" bottom="94"/>
</animation>
<animation name="weight" canLoop="true" scale="2" pivotX="56" pivotY="128">
<framerect left="500" top="458" right="612" bottom="600" delayNextFrame="3"/>
<collisionrect left="16" top="36" right="96" bottom="128"/>
</animation>
<animation name="drop_line" canLoop="true" shape="none" scale="2" pivotX="10" pivotY="0">
<framerect left="284" top="0" right="304" bottom="340" delayNextFrame="3"/>
</animation>
<animation name="sail" canLoop="true" shape="none" scale="2" pivotX="12" pivotY="358">
<framerect left="164" top="0" right="280" bottom="368" delayNextFrame="3"/>
</animation>
<animation name="sun" canLoop="true" shape="none" scale="2" pivotX="120" pivotY="120">
<framerect left="612" top="0" right="852" bottom="240" delayNextFrame="3"/>
</animation>
<animation name="hub" canLoop="true" shape="none" scale="2" pivotX="80" pivotY="80">
<framerect left="336" top="458" right="496" bottom="618" delayNextFrame="3"/>
</animation>
<animation name="likeness" canLoop="true" shape="none" scale="0.5" pivotX="150" pivotY="150">
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0"/>
</animation>
<animation name="unfurl" next="turn" shape="none" scale="0.5" pivotX="150" pivotY="150">
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="0.0"/>
<piece name="sail" x="0" y="0" size="0.0"/>
<piece name="sail" x="0" y="0" angle="90" size="0.0"/>
<piece name="sail" x="0" y="0" angle="180" size="0.0"/>
<piece name="sail" x="0" y="0" angle="270" size="0.0"/>
<piece name="hub" x="0" y="0"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="0.09"/>
<piece name="sail" x="0" y="0" size="0.06"/>
<piece name="sail" x="0" y="0" angle="90" size="0.06"/>
<piece name="sail" x="0" y="0" angle="180" size="0.06"/>
<piece name="sail" x="0" y="0" angle="270" size="0.06"/>
<piece name="hub" x="0" y="0"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="0.17"/>
<piece name="sail" x="0" y="0" size="0.11"/>
<piece name="sail" x="0" y="0" angle="90" size="0.11"/>
<piece name="sail" x="0" y="0" angle="180" size="0.11"/>
<piece name="sail" x="0" y="0" angle="270" size="0.11"/>
<piece name="hub" x="0" y="0"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="0.26"/>
<piece name="sail" x="0" y="0" size="0.17"/>
<piece name="sail" x="0" y="0" angle="90" size="0.17"/>
<piece name="sail" x="0" y="0" angle="180" size="0.17"/>
<piece name="sail" x="0" y="0" angle="270" size="0.17"/>
<piece name="hub" x="0" y="0"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="0.35"/>
<piece name="sail" x="0" y="0" angle="-1" size="0.23"/>
<piece name="sail" x="0" y="0" angle="89" size="0.23"/>
<piece name="sail" x="0" y="0" angle="179" size="0.23"/>
<piece name="sail" x="0" y="0" angle="269" size="0.23"/>
<piece name="hub" x="0" y="0" angle="-1"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="0.43"/>
<piece name="sail" x="0" y="0" angle="-1" size="0.28"/>
<piece name="sail" x="0" y="0" angle="89" size="0.28"/>
<piece name="sail" x="0" y="0" angle="179" size="0.28"/>
<piece name="sail" x="0" y="0" angle="269" size="0.28"/>
<piece name="hub" x="0" y="0" angle="-1"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="0.52"/>
<piece name="sail" x="0" y="0" angle="-2" size="0.34"/>
<piece name="sail" x="0" y="0" angle="88" size="0.34"/>
<piece name="sail" x="0" y="0" angle="178" size="0.34"/>
<piece name="sail" x="0" y="0" angle="268" size="0.34"/>
<piece name="hub" x="0" y="0" angle="-2"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="0.61"/>
<piece name="sail" x="0" y="0" angle="-2" size="0.4"/>
<piece name="sail" x="0" y="0" angle="88" size="0.4"/>
<piece name="sail" x="0" y="0" angle="178" size="0.4"/>
<piece name="sail" x="0" y="0" angle="268" size="0.4"/>
<piece name="hub" x="0" y="0" angle="-2"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="0.69"/>
<piece name="sail" x="0" y="0" angle="-3" size="0.45"/>
<piece name="sail" x="0" y="0" angle="87" size="0.45"/>
<piece name="sail" x="0" y="0" angle="177" size="0.45"/>
<piece name="sail" x="0" y="0" angle="267" size="0.45"/>
<piece name="hub" x="0" y="0" angle="-3"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="0.78"/>
<piece name="sail" x="0" y="0" angle="-4" size="0.51"/>
<piece name="sail" x="0" y="0" angle="86" size="0.51"/>
<piece name="sail" x="0" y="0" angle="176" size="0.51"/>
<piece name="sail" x="0" y="0" angle="266" size="0.51"/>
<piece name="hub" x="0" y="0" angle="-4"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="0.87"/>
<piece name="sail" x="0" y="0" angle="-5" size="0.57"/>
<piece name="sail" x="0" y="0" angle="85" size="0.57"/>
<piece name="sail" x="0" y="0" angle="175" size="0.57"/>
<piece name="sail" x="0" y="0" angle="265" size="0.57"/>
<piece name="hub" x="0" y="0" angle="-5"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="0.95"/>
<piece name="sail" x="0" y="0" angle="-6" size="0.62"/>
<piece name="sail" x="0" y="0" angle="84" size="0.62"/>
<piece name="sail" x="0" y="0" angle="174" size="0.62"/>
<piece name="sail" x="0" y="0" angle="264" size="0.62"/>
<piece name="hub" x="0" y="0" angle="-6"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="1.04"/>
<piece name="sail" x="0" y="0" angle="-7" size="0.68"/>
<piece name="sail" x="0" y="0" angle="83" size="0.68"/>
<piece name="sail" x="0" y="0" angle="173" size="0.68"/>
<piece name="sail" x="0" y="0" angle="263" size="0.68"/>
<piece name="hub" x="0" y="0" angle="-7"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="1.13"/>
<piece name="sail" x="0" y="0" angle="-8" size="0.74"/>
<piece name="sail" x="0" y="0" angle="82" size="0.74"/>
<piece name="sail" x="0" y="0" angle="172" size="0.74"/>
<piece name="sail" x="0" y="0" angle="262" size="0.74"/>
<piece name="hub" x="0" y="0" angle="-8"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="1.21"/>
<piece name="sail" x="0" y="0" angle="-10" size="0.79"/>
<piece name="sail" x="0" y="0" angle="80" size="0.79"/>
<piece name="sail" x="0" y="0" angle="170" size="0.79"/>
<piece name="sail" x="0" y="0" angle="260" size="0.79"/>
<piece name="hub" x="0" y="0" angle="-10"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="1.3"/>
<piece name="sail" x="0" y="0" angle="-11" size="0.85"/>
<piece name="sail" x="0" y="0" angle="79" size="0.85"/>
<piece name="sail" x="0" y="0" angle="169" size="0.85"/>
<piece name="sail" x="0" y="0" angle="259" size="0.85"/>
<piece name="hub" x="0" y="0" angle="-11"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="1.39"/>
<piece name="sail" x="0" y="0" angle="-13" size="0.91"/>
<piece name="sail" x="0" y="0" angle="77" size="0.91"/>
<piece name="sail" x="0" y="0" angle="167" size="0.91"/>
<piece name="sail" x="0" y="0" angle="257" size="0.91"/>
<piece name="hub" x="0" y="0" angle="-13"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="1.47"/>
<piece name="sail" x="0" y="0" angle="-14" size="0.96"/>
<piece name="sail" x="0" y="0" angle="76" size="0.96"/>
<piece name="sail" x="0" y="0" angle="166" size="0.96"/>
<piece name="sail" x="0" y="0" angle="256" size="0.96"/>
<piece name="hub" x="0" y="0" angle="-14"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="1.56"/>
<piece name="sail" x="0" y="0" angle="-16" size="1.02"/>
<piece name="sail" x="0" y="0" angle="74" size="1.02"/>
<piece name="sail" x="0" y="0" angle="164" size="1.02"/>
<piece name="sail" x="0" y="0" angle="254" size="1.02"/>
<piece name="hub" x="0" y="0" angle="-16"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="1.65"/>
<piece name="sail" x="0" y="0" angle="-18" size="1.08"/>
<piece name="sail" x="0" y="0" angle="72" size="1.08"/>
<piece name="sail" x="0" y="0" angle="162" size="1.08"/>
<piece name="sail" x="0" y="0" angle="252" size="1.08"/>
<piece name="hub" x="0" y="0" angle="-18"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="1.73"/>
<piece name="sail" x="0" y="0" angle="-20" size="1.13"/>
<piece name="sail" x="0" y="0" angle="70" size="1.13"/>
<piece name="sail" x="0" y="0" angle="160" size="1.13"/>
<piece name="sail" x="0" y="0" angle="250" size="1.13"/>
<piece name="hub" x="0" y="0" angle="-20"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="1.82"/>
<piece name="sail" x="0" y="0" angle="-22" size="1.19"/>
<piece name="sail" x="0" y="0" angle="68" size="1.19"/>
<piece name="sail" x="0" y="0" angle="158" size="1.19"/>
<piece name="sail" x="0" y="0" angle="248" size="1.19"/>
<piece name="hub" x="0" y="0" angle="-22"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="1.91"/>
<piece name="sail" x="0" y="0" angle="-24" size="1.25"/>
<piece name="sail" x="0" y="0" angle="66" size="1.25"/>
<piece name="sail" x="0" y="0" angle="156" size="1.25"/>
<piece name="sail" x="0" y="0" angle="246" size="1.25"/>
<piece name="hub" x="0" y="0" angle="-24"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="1.99"/>
<piece name="sail" x="0" y="0" angle="-26" size="1.3"/>
<piece name="sail" x="0" y="0" angle="64" size="1.3"/>
<piece name="sail" x="0" y="0" angle="154" size="1.3"/>
<piece name="sail" x="0" y="0" angle="244" size="1.3"/>
<piece name="hub" x="0" y="0" angle="-26"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.08"/>
<piece name="sail" x="0" y="0" angle="-29" size="1.36"/>
<piece name="sail" x="0" y="0" angle="61" size="1.36"/>
<piece name="sail" x="0" y="0" angle="151" size="1.36"/>
<piece name="sail" x="0" y="0" angle="241" size="1.36"/>
<piece name="hub" x="0" y="0" angle="-29"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.17"/>
<piece name="sail" x="0" y="0" angle="-31" size="1.42"/>
<piece name="sail" x="0" y="0" angle="59" size="1.42"/>
<piece name="sail" x="0" y="0" angle="149" size="1.42"/>
<piece name="sail" x="0" y="0" angle="239" size="1.42"/>
<piece name="hub" x="0" y="0" angle="-31"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.25"/>
<piece name="sail" x="0" y="0" angle="-34" size="1.47"/>
<piece name="sail" x="0" y="0" angle="56" size="1.47"/>
<piece name="sail" x="0" y="0" angle="146" size="1.47"/>
<piece name="sail" x="0" y="0" angle="236" size="1.47"/>
<piece name="hub" x="0" y="0" angle="-34"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.34"/>
<piece name="sail" x="0" y="0" angle="-36" size="1.53"/>
<piece name="sail" x="0" y="0" angle="54" size="1.53"/>
<piece name="sail" x="0" y="0" angle="144" size="1.53"/>
<piece name="sail" x="0" y="0" angle="234" size="1.53"/>
<piece name="hub" x="0" y="0" angle="-36"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.43"/>
<piece name="sail" x="0" y="0" angle="-39" size="1.59"/>
<piece name="sail" x="0" y="0" angle="51" size="1.59"/>
<piece name="sail" x="0" y="0" angle="141" size="1.59"/>
<piece name="sail" x="0" y="0" angle="231" size="1.59"/>
<piece name="hub" x="0" y="0" angle="-39"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.51"/>
<piece name="sail" x="0" y="0" angle="-42" size="1.64"/>
<piece name="sail" x="0" y="0" angle="48" size="1.64"/>
<piece name="sail" x="0" y="0" angle="138" size="1.64"/>
<piece name="sail" x="0" y="0" angle="228" size="1.64"/>
<piece name="hub" x="0" y="0" angle="-42"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-45" size="1.7"/>
<piece name="sail" x="0" y="0" angle="45" size="1.7"/>
<piece name="sail" x="0" y="0" angle="135" size="1.7"/>
<piece name="sail" x="0" y="0" angle="225" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-45"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-48" size="1.7"/>
<piece name="sail" x="0" y="0" angle="42" size="1.7"/>
<piece name="sail" x="0" y="0" angle="132" size="1.7"/>
<piece name="sail" x="0" y="0" angle="222" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-48"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-51" size="1.7"/>
<piece name="sail" x="0" y="0" angle="39" size="1.7"/>
<piece name="sail" x="0" y="0" angle="129" size="1.7"/>
<piece name="sail" x="0" y="0" angle="219" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-51"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-54" size="1.7"/>
<piece name="sail" x="0" y="0" angle="36" size="1.7"/>
<piece name="sail" x="0" y="0" angle="126" size="1.7"/>
<piece name="sail" x="0" y="0" angle="216" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-54"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-58" size="1.7"/>
<piece name="sail" x="0" y="0" angle="32" size="1.7"/>
<piece name="sail" x="0" y="0" angle="122" size="1.7"/>
<piece name="sail" x="0" y="0" angle="212" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-58"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-61" size="1.7"/>
<piece name="sail" x="0" y="0" angle="29" size="1.7"/>
<piece name="sail" x="0" y="0" angle="119" size="1.7"/>
<piece name="sail" x="0" y="0" angle="209" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-61"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-65" size="1.7"/>
<piece name="sail" x="0" y="0" angle="25" size="1.7"/>
<piece name="sail" x="0" y="0" angle="115" size="1.7"/>
<piece name="sail" x="0" y="0" angle="205" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-65"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-68" size="1.7"/>
<piece name="sail" x="0" y="0" angle="22" size="1.7"/>
<piece name="sail" x="0" y="0" angle="112" size="1.7"/>
<piece name="sail" x="0" y="0" angle="202" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-68"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-72" size="1.7"/>
<piece name="sail" x="0" y="0" angle="18" size="1.7"/>
<piece name="sail" x="0" y="0" angle="108" size="1.7"/>
<piece name="sail" x="0" y="0" angle="198" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-72"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-76" size="1.7"/>
<piece name="sail" x="0" y="0" angle="14" size="1.7"/>
<piece name="sail" x="0" y="0" angle="104" size="1.7"/>
<piece name="sail" x="0" y="0" angle="194" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-76"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-80" size="1.7"/>
<piece name="sail" x="0" y="0" angle="10" size="1.7"/>
<piece name="sail" x="0" y="0" angle="100" size="1.7"/>
<piece name="sail" x="0" y="0" angle="190" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-80"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-84" size="1.7"/>
<piece name="sail" x="0" y="0" angle="6" size="1.7"/>
<piece name="sail" x="0" y="0" angle="96" size="1.7"/>
<piece name="sail" x="0" y="0" angle="186" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-84"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-88" size="1.7"/>
<piece name="sail" x="0" y="0" angle="2" size="1.7"/>
<piece name="sail" x="0" y="0" angle="92" size="1.7"/>
<piece name="sail" x="0" y="0" angle="182" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-88"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-92" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-2" size="1.7"/>
<piece name="sail" x="0" y="0" angle="88" size="1.7"/>
<piece name="sail" x="0" y="0" angle="178" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-92"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-97" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-7" size="1.7"/>
<piece name="sail" x="0" y="0" angle="83" size="1.7"/>
<piece name="sail" x="0" y="0" angle="173" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-97"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-101" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-11" size="1.7"/>
<piece name="sail" x="0" y="0" angle="79" size="1.7"/>
<piece name="sail" x="0" y="0" angle="169" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-101"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-106" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-16" size="1.7"/>
<piece name="sail" x="0" y="0" angle="74" size="1.7"/>
<piece name="sail" x="0" y="0" angle="164" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-106"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-110" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-20" size="1.7"/>
<piece name="sail" x="0" y="0" angle="70" size="1.7"/>
<piece name="sail" x="0" y="0" angle="160" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-110"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-115" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-25" size="1.7"/>
<piece name="sail" x="0" y="0" angle="65" size="1.7"/>
<piece name="sail" x="0" y="0" angle="155" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-115"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-120" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-30" size="1.7"/>
<piece name="sail" x="0" y="0" angle="60" size="1.7"/>
<piece name="sail" x="0" y="0" angle="150" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-120"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-125" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-35" size="1.7"/>
<piece name="sail" x="0" y="0" angle="55" size="1.7"/>
<piece name="sail" x="0" y="0" angle="145" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-125"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-130" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-40" size="1.7"/>
<piece name="sail" x="0" y="0" angle="50" size="1.7"/>
<piece name="sail" x="0" y="0" angle="140" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-130"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-135" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-45" size="1.7"/>
<piece name="sail" x="0" y="0" angle="45" size="1.7"/>
<piece name="sail" x="0" y="0" angle="135" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-135"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-140" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-50" size="1.7"/>
<piece name="sail" x="0" y="0" angle="40" size="1.7"/>
<piece name="sail" x="0" y="0" angle="130" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-140"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-146" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-56" size="1.7"/>
<piece name="sail" x="0" y="0" angle="34" size="1.7"/>
<piece name="sail" x="0" y="0" angle="124" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-146"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-151" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-61" size="1.7"/>
<piece name="sail" x="0" y="0" angle="29" size="1.7"/>
<piece name="sail" x="0" y="0" angle="119" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-151"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-157" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-67" size="1.7"/>
<piece name="sail" x="0" y="0" angle="23" size="1.7"/>
<piece name="sail" x="0" y="0" angle="113" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-157"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-162" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-72" size="1.7"/>
<piece name="sail" x="0" y="0" angle="18" size="1.7"/>
<piece name="sail" x="0" y="0" angle="108" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-162"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-168" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-78" size="1.7"/>
<piece name="sail" x="0" y="0" angle="12" size="1.7"/>
<piece name="sail" x="0" y="0" angle="102" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-168"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="1">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-174" size="1.7"/>
<piece name="sail" x="0" y="0" angle="-84" size="1.7"/>
<piece name="sail" x="0" y="0" angle="6" size="1.7"/>
<piece name="sail" x="0" y="0" angle="96" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-174"/>
</framerect>
</animation>
<animation name="turn" canLoop="true" shape="none" scale="0.5" pivotX="150" pivotY="150">
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" size="1.7"/>
<piece name="sail" x="0" y="0" angle="90" size="1.7"/>
<piece name="sail" x="0" y="0" angle="180" size="1.7"/>
<piece name="sail" x="0" y="0" angle="270" size="1.7"/>
<piece name="hub" x="0" y="0"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-3" size="1.7"/>
<piece name="sail" x="0" y="0" angle="87" size="1.7"/>
<piece name="sail" x="0" y="0" angle="177" size="1.7"/>
<piece name="sail" x="0" y="0" angle="267" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-3"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-6" size="1.7"/>
<piece name="sail" x="0" y="0" angle="84" size="1.7"/>
<piece name="sail" x="0" y="0" angle="174" size="1.7"/>
<piece name="sail" x="0" y="0" angle="264" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-6"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-9" size="1.7"/>
<piece name="sail" x="0" y="0" angle="81" size="1.7"/>
<piece name="sail" x="0" y="0" angle="171" size="1.7"/>
<piece name="sail" x="0" y="0" angle="261" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-9"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-12" size="1.7"/>
<piece name="sail" x="0" y="0" angle="78" size="1.7"/>
<piece name="sail" x="0" y="0" angle="168" size="1.7"/>
<piece name="sail" x="0" y="0" angle="258" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-12"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-15" size="1.7"/>
<piece name="sail" x="0" y="0" angle="75" size="1.7"/>
<piece name="sail" x="0" y="0" angle="165" size="1.7"/>
<piece name="sail" x="0" y="0" angle="255" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-15"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-18" size="1.7"/>
<piece name="sail" x="0" y="0" angle="72" size="1.7"/>
<piece name="sail" x="0" y="0" angle="162" size="1.7"/>
<piece name="sail" x="0" y="0" angle="252" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-18"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-21" size="1.7"/>
<piece name="sail" x="0" y="0" angle="69" size="1.7"/>
<piece name="sail" x="0" y="0" angle="159" size="1.7"/>
<piece name="sail" x="0" y="0" angle="249" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-21"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-24" size="1.7"/>
<piece name="sail" x="0" y="0" angle="66" size="1.7"/>
<piece name="sail" x="0" y="0" angle="156" size="1.7"/>
<piece name="sail" x="0" y="0" angle="246" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-24"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-27" size="1.7"/>
<piece name="sail" x="0" y="0" angle="63" size="1.7"/>
<piece name="sail" x="0" y="0" angle="153" size="1.7"/>
<piece name="sail" x="0" y="0" angle="243" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-27"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-30" size="1.7"/>
<piece name="sail" x="0" y="0" angle="60" size="1.7"/>
<piece name="sail" x="0" y="0" angle="150" size="1.7"/>
<piece name="sail" x="0" y="0" angle="240" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-30"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-33" size="1.7"/>
<piece name="sail" x="0" y="0" angle="57" size="1.7"/>
<piece name="sail" x="0" y="0" angle="147" size="1.7"/>
<piece name="sail" x="0" y="0" angle="237" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-33"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-36" size="1.7"/>
<piece name="sail" x="0" y="0" angle="54" size="1.7"/>
<piece name="sail" x="0" y="0" angle="144" size="1.7"/>
<piece name="sail" x="0" y="0" angle="234" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-36"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-39" size="1.7"/>
<piece name="sail" x="0" y="0" angle="51" size="1.7"/>
<piece name="sail" x="0" y="0" angle="141" size="1.7"/>
<piece name="sail" x="0" y="0" angle="231" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-39"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-42" size="1.7"/>
<piece name="sail" x="0" y="0" angle="48" size="1.7"/>
<piece name="sail" x="0" y="0" angle="138" size="1.7"/>
<piece name="sail" x="0" y="0" angle="228" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-42"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-45" size="1.7"/>
<piece name="sail" x="0" y="0" angle="45" size="1.7"/>
<piece name="sail" x="0" y="0" angle="135" size="1.7"/>
<piece name="sail" x="0" y="0" angle="225" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-45"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-48" size="1.7"/>
<piece name="sail" x="0" y="0" angle="42" size="1.7"/>
<piece name="sail" x="0" y="0" angle="132" size="1.7"/>
<piece name="sail" x="0" y="0" angle="222" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-48"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-51" size="1.7"/>
<piece name="sail" x="0" y="0" angle="39" size="1.7"/>
<piece name="sail" x="0" y="0" angle="129" size="1.7"/>
<piece name="sail" x="0" y="0" angle="219" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-51"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-54" size="1.7"/>
<piece name="sail" x="0" y="0" angle="36" size="1.7"/>
<piece name="sail" x="0" y="0" angle="126" size="1.7"/>
<piece name="sail" x="0" y="0" angle="216" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-54"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-57" size="1.7"/>
<piece name="sail" x="0" y="0" angle="33" size="1.7"/>
<piece name="sail" x="0" y="0" angle="123" size="1.7"/>
<piece name="sail" x="0" y="0" angle="213" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-57"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-60" size="1.7"/>
<piece name="sail" x="0" y="0" angle="30" size="1.7"/>
<piece name="sail" x="0" y="0" angle="120" size="1.7"/>
<piece name="sail" x="0" y="0" angle="210" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-60"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-63" size="1.7"/>
<piece name="sail" x="0" y="0" angle="27" size="1.7"/>
<piece name="sail" x="0" y="0" angle="117" size="1.7"/>
<piece name="sail" x="0" y="0" angle="207" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-63"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-66" size="1.7"/>
<piece name="sail" x="0" y="0" angle="24" size="1.7"/>
<piece name="sail" x="0" y="0" angle="114" size="1.7"/>
<piece name="sail" x="0" y="0" angle="204" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-66"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-69" size="1.7"/>
<piece name="sail" x="0" y="0" angle="21" size="1.7"/>
<piece name="sail" x="0" y="0" angle="111" size="1.7"/>
<piece name="sail" x="0" y="0" angle="201" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-69"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-72" size="1.7"/>
<piece name="sail" x="0" y="0" angle="18" size="1.7"/>
<piece name="sail" x="0" y="0" angle="108" size="1.7"/>
<piece name="sail" x="0" y="0" angle="198" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-72"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-75" size="1.7"/>
<piece name="sail" x="0" y="0" angle="15" size="1.7"/>
<piece name="sail" x="0" y="0" angle="105" size="1.7"/>
<piece name="sail" x="0" y="0" angle="195" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-75"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-78" size="1.7"/>
<piece name="sail" x="0" y="0" angle="12" size="1.7"/>
<piece name="sail" x="0" y="0" angle="102" size="1.7"/>
<piece name="sail" x="0" y="0" angle="192" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-78"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-81" size="1.7"/>
<piece name="sail" x="0" y="0" angle="9" size="1.7"/>
<piece name="sail" x="0" y="0" angle="99" size="1.7"/>
<piece name="sail" x="0" y="0" angle="189" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-81"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-84" size="1.7"/>
<piece name="sail" x="0" y="0" angle="6" size="1.7"/>
<piece name="sail" x="0" y="0" angle="96" size="1.7"/>
<piece name="sail" x="0" y="0" angle="186" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-84"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="0">
<piece name="sun" x="0" y="0" size="2.6"/>
<piece name="sail" x="0" y="0" angle="-87" size="1.7"/>
<piece name="sail" x="0" y="0" angle="3" size="1.7"/>
<piece name="sail" x="0" y="0" angle="93" size="1.7"/>
<piece name="sail" x="0" y="0" angle="183" size="1.7"/>
<piece name="hub" x="0" y="0" angle="-87"/>
</framerect>
</animation>
<animation name="omen" canLoop="true" shape="none" scale="0.5" pivotX="150" pivotY="150">
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="2">
<piece name="drop_line" x="0" y="4"/>
<piece name="drop_line" x="0" y="178"/>
<piece name="weight" x="-2" y="0"/>
</framerect>
<framerect left="308" top="0" right="608" bottom="300" delayNextFrame="2">
<piece name="drop_line" x="0" y="4"/>
<piece name="drop_line" x="0" y="178"/>
<piece name="weight" x="2" y="0"/>
</framerect>
</animation>
</animations>
