<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="foundry" tilewidth="80" tileheight="80" tilecount="304" columns="16">
 <image source="foundry.png" width="1280" height="1520"/>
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
 <tile id="46" type="solid" probability="2.5"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid" probability="0.3"/>
 <tile id="51" type="solid" probability="0.5"/>
 <tile id="52" type="solid" probability="0.6"/>
 <tile id="53" type="solid" probability="0.2"/>
 <tile id="54" type="solid" probability="0.45"/>
 <tile id="55" type="solid" probability="0.6"/>
 <tile id="56" type="solid" probability="0.5"/>
 <tile id="57" type="solid" probability="0.7"/>
 <tile id="58" type="solid" probability="0.4"/>
 <tile id="59" type="solid" probability="0.6"/>
 <tile id="60" type="solid" probability="0.6"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid" probability="0.12"/>
 <tile id="63" type="solid" probability="0.06"/>
 <tile id="64" type="solid" probability="0.06"/>
 <tile id="65" type="solid" probability="0.07"/>
 <tile id="66" type="solid" probability="0.08"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid" probability="0.3"/>
 <tile id="80" type="slope_up"/>
 <tile id="81" type="slope_down"/>
 <tile id="82" type="slope_up_low"/>
 <tile id="83" type="slope_up_high"/>
 <tile id="84" type="slope_down_high"/>
 <tile id="85" type="slope_down_low"/>
 <tile id="86" type="oneway">
  <properties>
   <property name="piece" value="single"/>
  </properties>
 </tile>
 <tile id="87" type="oneway">
  <properties>
   <property name="piece" value="left"/>
  </properties>
 </tile>
 <tile id="88" type="oneway">
  <properties>
   <property name="piece" value="middle"/>
  </properties>
 </tile>
 <tile id="89" type="oneway">
  <properties>
   <property name="piece" value="right"/>
  </properties>
 </tile>
 <tile id="90" type="spikes"/>
 <tile id="91" type="crumble"/>
 <tile id="92" type="crumble"/>
 <tile id="93" type="crate"/>
 <tile id="96" type="solid">
  <properties>
   <property name="under" value="slope_up"/>
  </properties>
 </tile>
 <tile id="97" type="solid">
  <properties>
   <property name="under" value="slope_down"/>
  </properties>
 </tile>
 <tile id="98" type="solid">
  <properties>
   <property name="under" value="slope_up_low"/>
  </properties>
 </tile>
 <tile id="99" type="solid">
  <properties>
   <property name="under" value="slope_up_high"/>
  </properties>
 </tile>
 <tile id="100" type="solid">
  <properties>
   <property name="under" value="slope_down_high"/>
  </properties>
 </tile>
 <tile id="101" type="solid">
  <properties>
   <property name="under" value="slope_down_low"/>
  </properties>
 </tile>
 <tile id="102" type="magnet">
  <properties>
   <property name="piece" value="single"/>
  </properties>
 </tile>
 <tile id="103" type="magnet">
  <properties>
   <property name="piece" value="left"/>
  </properties>
 </tile>
 <tile id="104" type="magnet">
  <properties>
   <property name="piece" value="middle"/>
  </properties>
 </tile>
 <tile id="105" type="magnet">
  <properties>
   <property name="piece" value="right"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="decor" value="rail_across"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="decor" value="girder_joint"/>
  </properties>
 </tile>
 <tile id="112" type="solid"/>
 <tile id="113" type="solid"/>
 <tile id="114" type="solid"/>
 <tile id="115" type="solid"/>
 <tile id="116" type="solid"/>
 <tile id="117" type="solid"/>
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
 <tile id="160" type="solid"/>
 <tile id="161" type="solid"/>
 <tile id="162" type="solid"/>
 <tile id="163" type="solid"/>
 <tile id="164" type="solid"/>
 <tile id="165" type="solid" probability="0.4"/>
 <tile id="166" type="solid" probability="0.08"/>
 <tile id="167" type="solid"/>
 <tile id="168" type="solid" probability="0.6"/>
 <tile id="169" type="solid" probability="0.5"/>
 <tile id="170" type="solid" probability="0.5"/>
 <tile id="171" type="solid"/>
 <tile id="172" type="solid" probability="0.5"/>
 <tile id="173" type="solid"/>
 <tile id="174">
  <properties>
   <property name="decor" value="brick_window"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="decor" value="vent"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="decor" value="wall"/>
  </properties>
 </tile>
 <tile id="177" probability="0.15">
  <properties>
   <property name="decor" value="wall"/>
  </properties>
 </tile>
 <tile id="178" probability="0.1">
  <properties>
   <property name="decor" value="wall"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="decor" value="brick_wall"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="decor" value="brick_wall"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="decor" value="brick_wall"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="decor" value="window"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="decor" value="girder"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="decor" value="girder_across"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="decor" value="chain"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="decor" value="pipe"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="decor" value="pipe_across"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="decor" value="rail"/>
  </properties>
 </tile>
 <tile id="189" probability="0.4">
  <properties>
   <property name="decor" value="pipe"/>
  </properties>
 </tile>
 <tile id="190" probability="0.4">
  <properties>
   <property name="decor" value="pipe_across"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="decor" value="pipe_joint"/>
  </properties>
 </tile>
 <tile id="192" type="conveyor_right">
  <properties>
   <property name="piece" value="single"/>
  </properties>
  <animation>
   <frame tileid="192" duration="16"/>
   <frame tileid="208" duration="17"/>
   <frame tileid="209" duration="17"/>
   <frame tileid="210" duration="16"/>
   <frame tileid="211" duration="17"/>
   <frame tileid="212" duration="17"/>
   <frame tileid="213" duration="16"/>
   <frame tileid="214" duration="17"/>
   <frame tileid="215" duration="17"/>
   <frame tileid="216" duration="16"/>
   <frame tileid="192" duration="17"/>
   <frame tileid="208" duration="17"/>
   <frame tileid="209" duration="16"/>
   <frame tileid="210" duration="17"/>
   <frame tileid="211" duration="17"/>
   <frame tileid="212" duration="16"/>
   <frame tileid="213" duration="17"/>
   <frame tileid="214" duration="17"/>
   <frame tileid="215" duration="16"/>
   <frame tileid="216" duration="17"/>
   <frame tileid="192" duration="17"/>
   <frame tileid="208" duration="16"/>
   <frame tileid="209" duration="17"/>
   <frame tileid="210" duration="17"/>
   <frame tileid="211" duration="16"/>
   <frame tileid="212" duration="17"/>
   <frame tileid="213" duration="17"/>
   <frame tileid="214" duration="16"/>
   <frame tileid="215" duration="17"/>
   <frame tileid="216" duration="17"/>
  </animation>
 </tile>
 <tile id="193" type="conveyor_right">
  <properties>
   <property name="piece" value="left"/>
  </properties>
  <animation>
   <frame tileid="193" duration="16"/>
   <frame tileid="217" duration="17"/>
   <frame tileid="218" duration="17"/>
   <frame tileid="219" duration="16"/>
   <frame tileid="220" duration="17"/>
   <frame tileid="221" duration="17"/>
   <frame tileid="222" duration="16"/>
   <frame tileid="223" duration="17"/>
   <frame tileid="224" duration="17"/>
   <frame tileid="225" duration="16"/>
   <frame tileid="193" duration="17"/>
   <frame tileid="217" duration="17"/>
   <frame tileid="218" duration="16"/>
   <frame tileid="219" duration="17"/>
   <frame tileid="220" duration="17"/>
   <frame tileid="221" duration="16"/>
   <frame tileid="222" duration="17"/>
   <frame tileid="223" duration="17"/>
   <frame tileid="224" duration="16"/>
   <frame tileid="225" duration="17"/>
   <frame tileid="193" duration="17"/>
   <frame tileid="217" duration="16"/>
   <frame tileid="218" duration="17"/>
   <frame tileid="219" duration="17"/>
   <frame tileid="220" duration="16"/>
   <frame tileid="221" duration="17"/>
   <frame tileid="222" duration="17"/>
   <frame tileid="223" duration="16"/>
   <frame tileid="224" duration="17"/>
   <frame tileid="225" duration="17"/>
  </animation>
 </tile>
 <tile id="194" type="conveyor_right">
  <properties>
   <property name="piece" value="middle"/>
  </properties>
  <animation>
   <frame tileid="194" duration="16"/>
   <frame tileid="226" duration="17"/>
   <frame tileid="227" duration="17"/>
   <frame tileid="228" duration="16"/>
   <frame tileid="229" duration="17"/>
   <frame tileid="230" duration="17"/>
   <frame tileid="231" duration="16"/>
   <frame tileid="232" duration="17"/>
   <frame tileid="233" duration="17"/>
   <frame tileid="234" duration="16"/>
   <frame tileid="194" duration="17"/>
   <frame tileid="226" duration="17"/>
   <frame tileid="227" duration="16"/>
   <frame tileid="228" duration="17"/>
   <frame tileid="229" duration="17"/>
   <frame tileid="230" duration="16"/>
   <frame tileid="231" duration="17"/>
   <frame tileid="232" duration="17"/>
   <frame tileid="233" duration="16"/>
   <frame tileid="234" duration="17"/>
   <frame tileid="194" duration="17"/>
   <frame tileid="226" duration="16"/>
   <frame tileid="227" duration="17"/>
   <frame tileid="228" duration="17"/>
   <frame tileid="229" duration="16"/>
   <frame tileid="230" duration="17"/>
   <frame tileid="231" duration="17"/>
   <frame tileid="232" duration="16"/>
   <frame tileid="233" duration="17"/>
   <frame tileid="234" duration="17"/>
  </animation>
 </tile>
 <tile id="195" type="conveyor_right">
  <properties>
   <property name="piece" value="right"/>
  </properties>
  <animation>
   <frame tileid="195" duration="16"/>
   <frame tileid="235" duration="17"/>
   <frame tileid="236" duration="17"/>
   <frame tileid="237" duration="16"/>
   <frame tileid="238" duration="17"/>
   <frame tileid="239" duration="17"/>
   <frame tileid="240" duration="16"/>
   <frame tileid="241" duration="17"/>
   <frame tileid="242" duration="17"/>
   <frame tileid="243" duration="16"/>
   <frame tileid="195" duration="17"/>
   <frame tileid="235" duration="17"/>
   <frame tileid="236" duration="16"/>
   <frame tileid="237" duration="17"/>
   <frame tileid="238" duration="17"/>
   <frame tileid="239" duration="16"/>
   <frame tileid="240" duration="17"/>
   <frame tileid="241" duration="17"/>
   <frame tileid="242" duration="16"/>
   <frame tileid="243" duration="17"/>
   <frame tileid="195" duration="17"/>
   <frame tileid="235" duration="16"/>
   <frame tileid="236" duration="17"/>
   <frame tileid="237" duration="17"/>
   <frame tileid="238" duration="16"/>
   <frame tileid="239" duration="17"/>
   <frame tileid="240" duration="17"/>
   <frame tileid="241" duration="16"/>
   <frame tileid="242" duration="17"/>
   <frame tileid="243" duration="17"/>
  </animation>
 </tile>
 <tile id="196" type="conveyor_left">
  <properties>
   <property name="piece" value="single"/>
  </properties>
  <animation>
   <frame tileid="196" duration="16"/>
   <frame tileid="244" duration="17"/>
   <frame tileid="245" duration="17"/>
   <frame tileid="246" duration="16"/>
   <frame tileid="247" duration="17"/>
   <frame tileid="248" duration="17"/>
   <frame tileid="249" duration="16"/>
   <frame tileid="250" duration="17"/>
   <frame tileid="251" duration="17"/>
   <frame tileid="252" duration="16"/>
   <frame tileid="196" duration="17"/>
   <frame tileid="244" duration="17"/>
   <frame tileid="245" duration="16"/>
   <frame tileid="246" duration="17"/>
   <frame tileid="247" duration="17"/>
   <frame tileid="248" duration="16"/>
   <frame tileid="249" duration="17"/>
   <frame tileid="250" duration="17"/>
   <frame tileid="251" duration="16"/>
   <frame tileid="252" duration="17"/>
   <frame tileid="196" duration="17"/>
   <frame tileid="244" duration="16"/>
   <frame tileid="245" duration="17"/>
   <frame tileid="246" duration="17"/>
   <frame tileid="247" duration="16"/>
   <frame tileid="248" duration="17"/>
   <frame tileid="249" duration="17"/>
   <frame tileid="250" duration="16"/>
   <frame tileid="251" duration="17"/>
   <frame tileid="252" duration="17"/>
  </animation>
 </tile>
 <tile id="197" type="conveyor_left">
  <properties>
   <property name="piece" value="left"/>
  </properties>
  <animation>
   <frame tileid="197" duration="16"/>
   <frame tileid="253" duration="17"/>
   <frame tileid="254" duration="17"/>
   <frame tileid="255" duration="16"/>
   <frame tileid="256" duration="17"/>
   <frame tileid="257" duration="17"/>
   <frame tileid="258" duration="16"/>
   <frame tileid="259" duration="17"/>
   <frame tileid="260" duration="17"/>
   <frame tileid="261" duration="16"/>
   <frame tileid="197" duration="17"/>
   <frame tileid="253" duration="17"/>
   <frame tileid="254" duration="16"/>
   <frame tileid="255" duration="17"/>
   <frame tileid="256" duration="17"/>
   <frame tileid="257" duration="16"/>
   <frame tileid="258" duration="17"/>
   <frame tileid="259" duration="17"/>
   <frame tileid="260" duration="16"/>
   <frame tileid="261" duration="17"/>
   <frame tileid="197" duration="17"/>
   <frame tileid="253" duration="16"/>
   <frame tileid="254" duration="17"/>
   <frame tileid="255" duration="17"/>
   <frame tileid="256" duration="16"/>
   <frame tileid="257" duration="17"/>
   <frame tileid="258" duration="17"/>
   <frame tileid="259" duration="16"/>
   <frame tileid="260" duration="17"/>
   <frame tileid="261" duration="17"/>
  </animation>
 </tile>
 <tile id="198" type="conveyor_left">
  <properties>
   <property name="piece" value="middle"/>
  </properties>
  <animation>
   <frame tileid="198" duration="16"/>
   <frame tileid="262" duration="17"/>
   <frame tileid="263" duration="17"/>
   <frame tileid="264" duration="16"/>
   <frame tileid="265" duration="17"/>
   <frame tileid="266" duration="17"/>
   <frame tileid="267" duration="16"/>
   <frame tileid="268" duration="17"/>
   <frame tileid="269" duration="17"/>
   <frame tileid="270" duration="16"/>
   <frame tileid="198" duration="17"/>
   <frame tileid="262" duration="17"/>
   <frame tileid="263" duration="16"/>
   <frame tileid="264" duration="17"/>
   <frame tileid="265" duration="17"/>
   <frame tileid="266" duration="16"/>
   <frame tileid="267" duration="17"/>
   <frame tileid="268" duration="17"/>
   <frame tileid="269" duration="16"/>
   <frame tileid="270" duration="17"/>
   <frame tileid="198" duration="17"/>
   <frame tileid="262" duration="16"/>
   <frame tileid="263" duration="17"/>
   <frame tileid="264" duration="17"/>
   <frame tileid="265" duration="16"/>
   <frame tileid="266" duration="17"/>
   <frame tileid="267" duration="17"/>
   <frame tileid="268" duration="16"/>
   <frame tileid="269" duration="17"/>
   <frame tileid="270" duration="17"/>
  </animation>
 </tile>
 <tile id="199" type="conveyor_left">
  <properties>
   <property name="piece" value="right"/>
  </properties>
  <animation>
   <frame tileid="199" duration="16"/>
   <frame tileid="271" duration="17"/>
   <frame tileid="272" duration="17"/>
   <frame tileid="273" duration="16"/>
   <frame tileid="274" duration="17"/>
   <frame tileid="275" duration="17"/>
   <frame tileid="276" duration="16"/>
   <frame tileid="277" duration="17"/>
   <frame tileid="278" duration="17"/>
   <frame tileid="279" duration="16"/>
   <frame tileid="199" duration="17"/>
   <frame tileid="271" duration="17"/>
   <frame tileid="272" duration="16"/>
   <frame tileid="273" duration="17"/>
   <frame tileid="274" duration="17"/>
   <frame tileid="275" duration="16"/>
   <frame tileid="276" duration="17"/>
   <frame tileid="277" duration="17"/>
   <frame tileid="278" duration="16"/>
   <frame tileid="279" duration="17"/>
   <frame tileid="199" duration="17"/>
   <frame tileid="271" duration="16"/>
   <frame tileid="272" duration="17"/>
   <frame tileid="273" duration="17"/>
   <frame tileid="274" duration="16"/>
   <frame tileid="275" duration="17"/>
   <frame tileid="276" duration="17"/>
   <frame tileid="277" duration="16"/>
   <frame tileid="278" duration="17"/>
   <frame tileid="279" duration="17"/>
  </animation>
 </tile>
 <tile id="200" type="molten">
  <properties>
   <property name="piece" value="surface"/>
  </properties>
  <animation>
   <frame tileid="200" duration="130"/>
   <frame tileid="280" duration="130"/>
   <frame tileid="281" duration="130"/>
   <frame tileid="282" duration="130"/>
   <frame tileid="283" duration="130"/>
   <frame tileid="284" duration="130"/>
   <frame tileid="285" duration="130"/>
   <frame tileid="286" duration="130"/>
  </animation>
 </tile>
 <tile id="201" type="molten">
  <properties>
   <property name="piece" value="deep"/>
  </properties>
  <animation>
   <frame tileid="201" duration="200"/>
   <frame tileid="287" duration="200"/>
   <frame tileid="288" duration="200"/>
   <frame tileid="289" duration="200"/>
   <frame tileid="290" duration="200"/>
   <frame tileid="291" duration="200"/>
   <frame tileid="292" duration="200"/>
   <frame tileid="293" duration="200"/>
  </animation>
 </tile>
 <tile id="202" type="molten">
  <properties>
   <property name="piece" value="fall"/>
  </properties>
  <animation>
   <frame tileid="202" duration="33"/>
   <frame tileid="294" duration="33"/>
   <frame tileid="295" duration="33"/>
   <frame tileid="296" duration="33"/>
   <frame tileid="297" duration="33"/>
   <frame tileid="298" duration="33"/>
   <frame tileid="299" duration="33"/>
   <frame tileid="300" duration="33"/>
  </animation>
 </tile>
 <tile id="203" type="molten">
  <properties>
   <property name="piece" value="splash"/>
  </properties>
  <animation>
   <frame tileid="203" duration="33"/>
   <frame tileid="301" duration="33"/>
   <frame tileid="302" duration="33"/>
   <frame tileid="303" duration="33"/>
   <frame tileid="204" duration="33"/>
   <frame tileid="205" duration="33"/>
   <frame tileid="206" duration="33"/>
   <frame tileid="207" duration="33"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Steel" type="mixed" tile="0">
   <wangcolor name="Steel" color="#8496ba" tile="0" probability="1"/>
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
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="49" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="50" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="51" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="52" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="53" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="54" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="67" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="68" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="70" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="71" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="72" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="73" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="75" wangid="0,0,1,0,0,0,1,0"/>
  </wangset>
  <wangset name="Brick" type="mixed" tile="112">
   <wangcolor name="Brick" color="#b0663f" tile="112" probability="1"/>
   <wangtile tileid="112" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="113" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="116" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="118" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="119" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="120" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="121" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="122" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="123" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="124" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="125" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="126" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="129" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="130" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="131" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="132" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="133" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="134" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="135" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="136" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="138" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="139" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="140" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="141" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="142" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="143" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="144" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="145" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="146" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="147" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="148" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="149" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="150" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="151" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="152" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="153" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="154" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="155" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="156" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="157" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="158" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="160" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="161" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="162" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="163" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="164" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="165" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="166" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="167" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="168" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="169" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="170" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="171" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="172" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="173" wangid="1,0,0,0,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
