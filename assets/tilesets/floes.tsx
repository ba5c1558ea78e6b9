<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="floes" tilewidth="80" tileheight="80" tilecount="464" columns="16">
<image source="floes.png" width="1280" height="2320"/>
<tile id="0" type="solid"/>
<tile id="1" type="solid"/>
<tile id="2" type="solid"/>
<tile id="3" type="solid"/>
<tile id="4" type="solid"/>
<tile id="5" type="solid"/>
<tile id="6" type="solid"/>
<tile id="7" type="solid"/>
<tile id="8" type="solid"/>
<tile id="9" type="solid"/>
<tile id="10" type="solid"/>
<tile id="11" type="solid"/>
<tile id="12" type="solid"/>
<tile id="13" type="solid"/>
<tile id="14" type="solid"/>
<tile id="15" type="solid"/>
<tile id="16" type="solid"/>
<tile id="17" type="solid"/>
<tile id="18" type="solid"/>
<tile id="19" type="solid"/>
<tile id="20" type="solid"/>
<tile id="21" type="solid"/>
<tile id="22" type="solid"/>
<tile id="23" type="solid"/>
<tile id="24" type="solid"/>
<tile id="25" type="solid"/>
<tile id="26" type="solid"/>
<tile id="27" type="solid"/>
<tile id="28" type="solid"/>
<tile id="29" type="solid"/>
<tile id="30" type="solid"/>
<tile id="31" type="solid"/>
<tile id="32" type="solid"/>
<tile id="33" type="solid"/>
<tile id="34" type="solid"/>
<tile id="35" type="solid"/>
<tile id="36" type="solid"/>
<tile id="37" type="solid"/>
<tile id="38" type="solid"/>
<tile id="39" type="solid"/>
<tile id="40" type="solid"/>
<tile id="41" type="solid"/>
<tile id="42" type="solid"/>
<tile id="43" type="solid"/>
<tile id="44" type="solid"/>
<tile id="45" type="solid"/>
<tile id="46" type="solid"/>
<tile id="47" type="solid"/>
<tile id="48" type="solid"/>
<tile id="49" type="solid"/>
<tile id="50" type="solid"/>
<tile id="51" type="solid"/>
<tile id="52" type="solid"/>
<tile id="53" type="solid"/>
<tile id="54" type="solid"/>
<tile id="55" type="solid"/>
<tile id="56" type="solid"/>
<tile id="57" type="solid"/>
<tile id="58" type="solid"/>
<tile id="59" type="solid"/>
<tile id="60" type="solid"/>
<tile id="61" type="solid"/>
<tile id="62" type="solid"/>
<tile id="63" type="solid"/>
<tile id="64" type="solid"/>
<tile id="65" type="solid"/>
<tile id="66" type="solid"/>
<tile id="67" type="ice"/>
<tile id="68" type="ice"/>
<tile id="69" type="ice"/>
<tile id="70" type="ice"/>
<tile id="71" type="ice"/>
<tile id="72" type="ice"/>
<tile id="73" type="ice"/>
<tile id="74" type="ice"/>
<tile id="75" type="ice"/>
<tile id="76" type="ice"/>
<tile id="77" type="ice"/>
<tile id="78" type="ice"/>
<tile id="79" type="ice"/>
<tile id="80" type="ice"/>
<tile id="81" type="ice"/>
<tile id="82" type="ice"/>
<tile id="83" type="ice"/>
<tile id="84" type="ice"/>
<tile id="85" type="ice"/>
<tile id="86" type="ice"/>
<tile id="87" type="ice"/>
<tile id="88" type="ice"/>
<tile id="89" type="ice"/>
<tile id="90" type="ice"/>
<tile id="91" type="ice"/>
<tile id="92" type="ice"/>
<tile id="93" type="ice"/>
<tile id="94" type="ice"/>
<tile id="95" type="ice"/>
<tile id="96" type="ice"/>
<tile id="97" type="ice"/>
<tile id="98" type="ice"/>
<tile id="99" type="ice"/>
<tile id="100" type="ice"/>
<tile id="101" type="ice"/>
<tile id="102" type="ice"/>
<tile id="103" type="ice"/>
<tile id="104" type="ice"/>
<tile id="105" type="ice"/>
<tile id="106" type="ice"/>
<tile id="107" type="ice"/>
<tile id="108" type="ice"/>
<tile id="109" type="ice"/>
<tile id="110" type="ice"/>
<tile id="111" type="ice"/>
<tile id="112" type="ice"/>
<tile id="113" type="ice"/>
<tile id="114" type="ice"/>
<tile id="115" type="ice"/>
<tile id="116" type="ice"/>
<tile id="117" type="ice"/>
<tile id="118" type="solid"/>
<tile id="119" type="solid"/>
<tile id="120" type="solid"/>
<tile id="121" type="solid"/>
<tile id="122" type="solid"/>
<tile id="123" type="solid"/>
<tile id="124" type="solid"/>
<tile id="125" type="solid"/>
<tile id="126" type="solid"/>
<tile id="127" type="solid"/>
<tile id="128" type="solid"/>
<tile id="129" type="solid"/>
<tile id="130" type="solid"/>
<tile id="131" type="solid"/>
<tile id="132" type="solid"/>
<tile id="133" type="solid"/>
<tile id="134" type="solid"/>
<tile id="135" type="solid"/>
<tile id="136" type="solid"/>
<tile id="137" type="solid"/>
<tile id="138" type="solid"/>
<tile id="139" type="solid"/>
<tile id="140" type="solid"/>
<tile id="141" type="solid"/>
<tile id="142" type="solid"/>
<tile id="143" type="solid"/>
<tile id="144" type="solid"/>
<tile id="145" type="solid"/>
<tile id="146" type="solid"/>
<tile id="147" type="solid"/>
<tile id="148" type="solid"/>
<tile id="149" type="solid"/>
<tile id="150" type="solid"/>
<tile id="151" type="solid"/>
<tile id="152" type="solid"/>
<tile id="153" type="solid"/>
<tile id="154" type="solid"/>
<tile id="155" type="solid"/>
<tile id="156" type="solid"/>
<tile id="157" type="solid"/>
<tile id="158" type="solid"/>
<tile id="159" type="solid"/>
<tile id="160" type="solid"/>
<tile id="161" type="solid"/>
<tile id="162" type="solid"/>
<tile id="163" type="solid"/>
<tile id="164" type="solid"/>
<tile id="165" type="solid"/>
<tile id="166" type="solid"/>
<tile id="167" type="solid"/>
<tile id="168" type="solid"/>
<tile id="169" type="slope_up"/>
<tile id="170" type="slope_up">
<properties>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="171" type="solid">
<properties>
<property name="under" value="slope_up"/>
</properties>
</tile>
<tile id="172" type="solid">
<properties>
<property name="under" value="slope_up"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="173" type="solid">
<properties>
<property name="under" value="slope_up"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="174" type="solid">
<properties>
<property name="under" value="slope_up"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="175" type="solid">
<properties>
<property name="under" value="slope_up"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="176" type="solid">
<properties>
<property name="under" value="slope_up"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="177" type="slope_down"/>
<tile id="178" type="slope_down">
<properties>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="179" type="solid">
<properties>
<property name="under" value="slope_down"/>
</properties>
</tile>
<tile id="180" type="solid">
<properties>
<property name="under" value="slope_down"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="181" type="solid">
<properties>
<property name="under" value="slope_down"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="182" type="solid">
<properties>
<property name="under" value="slope_down"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="183" type="solid">
<properties>
<property name="under" value="slope_down"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="184" type="solid">
<properties>
<property name="under" value="slope_down"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="185" type="slope_up_low"/>
<tile id="186" type="slope_up_low">
<properties>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="187" type="solid">
<properties>
<property name="under" value="slope_up_low"/>
</properties>
</tile>
<tile id="188" type="solid">
<properties>
<property name="under" value="slope_up_low"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="189" type="solid">
<properties>
<property name="under" value="slope_up_low"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="190" type="solid">
<properties>
<property name="under" value="slope_up_low"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="191" type="solid">
<properties>
<property name="under" value="slope_up_low"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="192" type="solid">
<properties>
<property name="under" value="slope_up_low"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="193" type="slope_up_high"/>
<tile id="194" type="slope_up_high">
<properties>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="195" type="solid">
<properties>
<property name="under" value="slope_up_high"/>
</properties>
</tile>
<tile id="196" type="solid">
<properties>
<property name="under" value="slope_up_high"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="197" type="solid">
<properties>
<property name="under" value="slope_up_high"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="198" type="solid">
<properties>
<property name="under" value="slope_up_high"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="199" type="solid">
<properties>
<property name="under" value="slope_up_high"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="200" type="solid">
<properties>
<property name="under" value="slope_up_high"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="201" type="slope_down_high"/>
<tile id="202" type="slope_down_high">
<properties>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="203" type="solid">
<properties>
<property name="under" value="slope_down_high"/>
</properties>
</tile>
<tile id="204" type="solid">
<properties>
<property name="under" value="slope_down_high"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="205" type="solid">
<properties>
<property name="under" value="slope_down_high"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="206" type="solid">
<properties>
<property name="under" value="slope_down_high"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="207" type="solid">
<properties>
<property name="under" value="slope_down_high"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="208" type="solid">
<properties>
<property name="under" value="slope_down_high"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="209" type="slope_down_low"/>
<tile id="210" type="slope_down_low">
<properties>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="211" type="solid">
<properties>
<property name="under" value="slope_down_low"/>
</properties>
</tile>
<tile id="212" type="solid">
<properties>
<property name="under" value="slope_down_low"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="213" type="solid">
<properties>
<property name="under" value="slope_down_low"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="214" type="solid">
<properties>
<property name="under" value="slope_down_low"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="215" type="solid">
<properties>
<property name="under" value="slope_down_low"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="216" type="solid">
<properties>
<property name="under" value="slope_down_low"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="217" type="ice_up"/>
<tile id="218" type="ice_up">
<properties>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="219" type="solid">
<properties>
<property name="under" value="ice_up"/>
</properties>
</tile>
<tile id="220" type="solid">
<properties>
<property name="under" value="ice_up"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="221" type="solid">
<properties>
<property name="under" value="ice_up"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="222" type="solid">
<properties>
<property name="under" value="ice_up"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="223" type="solid">
<properties>
<property name="under" value="ice_up"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="224" type="solid">
<properties>
<property name="under" value="ice_up"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="225" type="ice">
<properties>
<property name="under" value="ice_up"/>
</properties>
</tile>
<tile id="226" type="ice">
<properties>
<property name="under" value="ice_up"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="227" type="ice">
<properties>
<property name="under" value="ice_up"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="228" type="ice">
<properties>
<property name="under" value="ice_up"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="229" type="ice">
<properties>
<property name="under" value="ice_up"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="230" type="ice">
<properties>
<property name="under" value="ice_up"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="231" type="ice_down"/>
<tile id="232" type="ice_down">
<properties>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="233" type="solid">
<properties>
<property name="under" value="ice_down"/>
</properties>
</tile>
<tile id="234" type="solid">
<properties>
<property name="under" value="ice_down"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="235" type="solid">
<properties>
<property name="under" value="ice_down"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="236" type="solid">
<properties>
<property name="under" value="ice_down"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="237" type="solid">
<properties>
<property name="under" value="ice_down"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="238" type="solid">
<properties>
<property name="under" value="ice_down"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="239" type="ice">
<properties>
<property name="under" value="ice_down"/>
</properties>
</tile>
<tile id="240" type="ice">
<properties>
<property name="under" value="ice_down"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="241" type="ice">
<properties>
<property name="under" value="ice_down"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="242" type="ice">
<properties>
<property name="under" value="ice_down"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="243" type="ice">
<properties>
<property name="under" value="ice_down"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="244" type="ice">
<properties>
<property name="under" value="ice_down"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="245" type="ice_up_low"/>
<tile id="246" type="ice_up_low">
<properties>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="247" type="solid">
<properties>
<property name="under" value="ice_up_low"/>
</properties>
</tile>
<tile id="248" type="solid">
<properties>
<property name="under" value="ice_up_low"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="249" type="solid">
<properties>
<property name="under" value="ice_up_low"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="250" type="solid">
<properties>
<property name="under" value="ice_up_low"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="251" type="solid">
<properties>
<property name="under" value="ice_up_low"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="252" type="solid">
<properties>
<property name="under" value="ice_up_low"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="253" type="ice">
<properties>
<property name="under" value="ice_up_low"/>
</properties>
</tile>
<tile id="254" type="ice">
<properties>
<property name="under" value="ice_up_low"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="255" type="ice">
<properties>
<property name="under" value="ice_up_low"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="256" type="ice">
<properties>
<property name="under" value="ice_up_low"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="257" type="ice">
<properties>
<property name="under" value="ice_up_low"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="258" type="ice">
<properties>
<property name="under" value="ice_up_low"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="259" type="ice_up_high"/>
<tile id="260" type="ice_up_high">
<properties>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="261" type="solid">
<properties>
<property name="under" value="ice_up_high"/>
</properties>
</tile>
<tile id="262" type="solid">
<properties>
<property name="under" value="ice_up_high"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="263" type="solid">
<properties>
<property name="under" value="ice_up_high"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="264" type="solid">
<properties>
<property name="under" value="ice_up_high"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="265" type="solid">
<properties>
<property name="under" value="ice_up_high"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="266" type="solid">
<properties>
<property name="under" value="ice_up_high"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="267" type="ice">
<properties>
<property name="under" value="ice_up_high"/>
</properties>
</tile>
<tile id="268" type="ice">
<properties>
<property name="under" value="ice_up_high"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="269" type="ice">
<properties>
<property name="under" value="ice_up_high"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="270" type="ice">
<properties>
<property name="under" value="ice_up_high"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="271" type="ice">
<properties>
<property name="under" value="ice_up_high"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="272" type="ice">
<properties>
<property name="under" value="ice_up_high"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="273" type="ice_down_high"/>
<tile id="274" type="ice_down_high">
<properties>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="275" type="solid">
<properties>
<property name="under" value="ice_down_high"/>
</properties>
</tile>
<tile id="276" type="solid">
<properties>
<property name="under" value="ice_down_high"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="277" type="solid">
<properties>
<property name="under" value="ice_down_high"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="278" type="solid">
<properties>
<property name="under" value="ice_down_high"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="279" type="solid">
<properties>
<property name="under" value="ice_down_high"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="280" type="solid">
<properties>
<property name="under" value="ice_down_high"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="281" type="ice">
<properties>
<property name="under" value="ice_down_high"/>
</properties>
</tile>
<tile id="282" type="ice">
<properties>
<property name="under" value="ice_down_high"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="283" type="ice">
<properties>
<property name="under" value="ice_down_high"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="284" type="ice">
<properties>
<property name="under" value="ice_down_high"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="285" type="ice">
<properties>
<property name="under" value="ice_down_high"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="286" type="ice">
<properties>
<property name="under" value="ice_down_high"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="287" type="ice_down_low"/>
<tile id="288" type="ice_down_low">
<properties>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="289" type="solid">
<properties>
<property name="under" value="ice_down_low"/>
</properties>
</tile>
<tile id="290" type="solid">
<properties>
<property name="under" value="ice_down_low"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="291" type="solid">
<properties>
<property name="under" value="ice_down_low"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="292" type="solid">
<properties>
<property name="under" value="ice_down_low"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="293" type="solid">
<properties>
<property name="under" value="ice_down_low"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="294" type="solid">
<properties>
<property name="under" value="ice_down_low"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="295" type="ice">
<properties>
<property name="under" value="ice_down_low"/>
</properties>
</tile>
<tile id="296" type="ice">
<properties>
<property name="under" value="ice_down_low"/>
<property name="piece" value="open_left"/>
</properties>
</tile>
<tile id="297" type="ice">
<properties>
<property name="under" value="ice_down_low"/>
<property name="piece" value="open_right"/>
</properties>
</tile>
<tile id="298" type="ice">
<properties>
<property name="under" value="ice_down_low"/>
<property name="piece" value="open_down"/>
</properties>
</tile>
<tile id="299" type="ice">
<properties>
<property name="under" value="ice_down_low"/>
<property name="piece" value="open_left_down"/>
</properties>
</tile>
<tile id="300" type="ice">
<properties>
<property name="under" value="ice_down_low"/>
<property name="piece" value="open_right_down"/>
</properties>
</tile>
<tile id="301" type="oneway">
<properties>
<property name="style"/>
<property name="piece" value="single"/>
</properties>
</tile>
<tile id="302" type="oneway">
<properties>
<property name="style"/>
<property name="piece" value="left"/>
</properties>
</tile>
<tile id="303" type="oneway">
<properties>
<property name="style"/>
<property name="piece" value="right"/>
</properties>
</tile>
<tile id="304" type="oneway">
<properties>
<property name="style"/>
<property name="piece" value="middle"/>
</properties>
</tile>
<tile id="305" type="spikes"/>
<tile id="306" type="crate"/>
<tile id="307" type="crumble"/>
<tile id="308" type="solid">
<properties>
<property name="style" value="unseen"/>
</properties>
</tile>
<tile id="309">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="310">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="311">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="312">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="313">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="314">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="315">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="316">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="317">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="318">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="319">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="320">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="321">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="322">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="323">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="324">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="325">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="326">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="327">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="328">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="329">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="330">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="331">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="332">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="333">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="334">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="335">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="336">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="337">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="338">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="339">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="340">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="341">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="342">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="343">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="344">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="345">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="346">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="347">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="348">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="349">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="350">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="351">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="352">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="353">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="354">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="355">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="356">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="357">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="358">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="359">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="360">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="361">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="362">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="363">
<properties>
<property name="decor" value="ice_wall"/>
</properties>
</tile>
<tile id="364">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="365">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="366">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="367">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="368">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="369">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="370">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="371">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="372">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="373">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="374">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="375">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="376">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="377">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="378">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="379">
<properties>
<property name="decor" value="ice_window"/>
</properties>
</tile>
<tile id="380">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="381">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="382">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="383">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="384">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="385">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="386">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="387">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="388">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="389">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="390">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="391">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="392">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="393">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="394">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="395">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="396">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="397">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="398">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="399">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="400">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="401">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="402">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="403">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="404">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="405">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="406">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="407">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="408">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="409">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="410">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="411">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="412">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="413">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="414">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="415">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="416">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="417">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="418">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="419">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="420">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="421">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="422">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="423">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="424">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="425">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="426">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="427">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="428">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="429">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="430">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="431">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="432">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="433">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="434">
<properties>
<property name="decor" value="mill_wall"/>
</properties>
</tile>
<tile id="435">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="436">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="437">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="438">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="439">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="440">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="441">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="442">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="443">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="444">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="445">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="446">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="447">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="448">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="449">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<tile id="450">
<properties>
<property name="decor" value="mill_window"/>
</properties>
</tile>
<wangsets>
<wangset name="Berg" type="mixed" tile="0">
<wangcolor name="berg" color="#c9b8a6" tile="0" probability="1"/>
<wangtile tileid="0" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="16" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="17" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="18" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="19" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="20" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="21" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="22" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="23" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="24" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="25" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="26" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="27" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="28" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="29" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="30" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="31" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="32" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="33" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="34" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="35" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="36" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="37" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="38" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="39" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="40" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="41" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="42" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="43" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="44" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="45" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="46" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="47" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="48" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="49" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="50" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="51" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="52" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="53" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="54" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="55" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="56" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="57" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="58" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="59" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="60" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="61" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="63" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="64" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="65" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="66" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Ice" type="mixed" tile="67">
<wangcolor name="ice" color="#c9b8a6" tile="67" probability="1"/>
<wangtile tileid="67" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="68" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="69" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="70" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="71" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="72" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="73" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="74" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="75" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="76" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="77" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="78" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="79" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="80" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="81" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="82" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="83" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="84" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="85" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="86" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="87" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="88" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="89" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="90" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="91" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="92" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="93" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="94" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="95" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="96" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="97" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="98" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="99" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="100" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="101" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="102" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="103" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="104" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="105" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="106" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="107" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="108" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="109" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="110" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="111" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="112" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="113" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="114" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="115" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="116" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="117" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Masonry" type="mixed" tile="118">
<wangcolor name="masonry" color="#c9b8a6" tile="118" probability="1"/>
<wangtile tileid="118" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="119" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="120" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="121" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="122" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="123" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="124" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="125" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="126" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="127" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="128" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="129" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="130" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="131" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="132" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="133" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="134" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="135" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="136" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="137" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="138" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="139" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="140" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="141" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="142" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="143" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="144" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="145" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="146" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="147" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="148" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="149" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="150" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="151" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="152" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="153" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="154" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="155" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="156" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="157" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="158" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="159" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="160" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="161" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="162" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="163" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="164" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="165" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="166" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="167" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="168" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Ice_Wall" type="mixed" tile="309">
<wangcolor name="ice_wall" color="#c9b8a6" tile="309" probability="1"/>
<wangtile tileid="309" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="310" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="311" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="312" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="313" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="314" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="315" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="316" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="317" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="318" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="319" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="320" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="321" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="322" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="323" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="324" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="325" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="326" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="327" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="328" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="329" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="330" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="331" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="332" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="333" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="334" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="335" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="336" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="337" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="338" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="339" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="340" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="341" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="342" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="343" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="344" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="345" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="346" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="347" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="348" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="349" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="350" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="351" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="352" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="353" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="354" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="355" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="356" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="357" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="358" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="359" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="360" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="361" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="362" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="363" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Ice_Window" type="mixed" tile="364">
<wangcolor name="ice_window" color="#c9b8a6" tile="364" probability="1"/>
<wangtile tileid="364" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="365" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="366" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="367" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="368" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="369" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="370" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="371" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="372" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="373" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="374" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="375" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="376" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="377" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="378" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="379" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Mill_Wall" type="mixed" tile="380">
<wangcolor name="mill_wall" color="#c9b8a6" tile="380" probability="1"/>
<wangtile tileid="380" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="381" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="382" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="383" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="384" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="385" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="386" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="387" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="388" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="389" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="390" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="391" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="392" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="393" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="394" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="395" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="396" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="397" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="398" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="399" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="400" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="401" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="402" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="403" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="404" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="405" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="406" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="407" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="408" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="409" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="410" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="411" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="412" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="413" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="414" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="415" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="416" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="417" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="418" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="419" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="420" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="421" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="422" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="423" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="424" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="425" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="426" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="427" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="428" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="429" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="430" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="431" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="432" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="433" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="434" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Mill_Window" type="mixed" tile="435">
<wangcolor name="mill_window" color="#c9b8a6" tile="435" probability="1"/>
<wangtile tileid="435" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="436" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="437" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="438" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="439" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="440" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="441" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="442" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="443" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="444" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="445" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="446" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="447" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="448" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="449" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="450" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
</wangsets>
</tileset>
