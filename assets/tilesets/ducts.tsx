<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ducts" tilewidth="80" tileheight="80" tilecount="112" columns="16">
<image source="ducts.png" width="1280" height="560"/>
<tile id="0" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="1" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="2" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="3" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="4" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="5" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="6" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="7" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="8" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="9" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="10" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="11" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="12" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="13" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="14" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="15" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="16" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="17" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="18" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="19" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="20" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="21" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="22" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="23" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="24" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="25" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="26" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="27" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="28" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="29" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="30" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="31" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="32" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="33" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="34" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="35" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="36" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="37" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="38" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="39" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="40" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="41" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="42" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="43" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="44" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="45" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="46" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="47" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="48" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="49" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="50" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="51" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="52" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="53" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="54" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="55" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="56" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="57" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="58" type="solid">
<properties>
<property name="style" value="duct"/>
</properties>
</tile>
<tile id="59" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="60" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="61" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="62" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="63" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="64" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="65" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="66" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="67" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="68" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="69" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="70" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="71" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="72" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="73" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="74" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="75" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="76" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="77" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="78" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="79" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="80" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="81" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="82" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="83" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="84" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="85" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="86" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="87" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="88" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="89" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="90" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="91" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="92" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="93" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="94" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="95" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="96" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="97" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="98" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="99" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="100" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="101" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="102" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="103" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="104" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="105" type="solid">
<properties>
<property name="style" value="lattice"/>
</properties>
</tile>
<tile id="106" type="spikes">
<properties>
<property name="style" value="hot"/>
</properties>
</tile>
<tile id="107" type="spikes">
<properties>
<property name="style" value="hot"/>
</properties>
</tile>
<tile id="108" type="spikes">
<properties>
<property name="style" value="barbed"/>
</properties>
</tile>
<wangsets>
<wangset name="Duct" type="mixed" tile="0">
<wangcolor name="duct" color="#c9b8a6" tile="0" probability="1"/>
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
<wangtile tileid="19" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="20" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="21" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="22" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="23" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="24" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="25" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="26" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="27" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="28" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="29" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="30" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="31" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="32" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="33" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="34" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="35" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="36" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="37" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="38" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="39" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="40" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="41" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="42" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="43" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="44" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="45" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="46" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="47" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="48" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="49" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="50" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="51" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="52" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="53" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="54" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="56" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="57" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="58" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Lattice" type="mixed" tile="59">
<wangcolor name="lattice" color="#c9b8a6" tile="59" probability="1"/>
<wangtile tileid="59" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="60" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="61" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="62" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="63" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="64" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="65" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="66" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="67" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="68" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="69" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="70" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="71" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="72" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="73" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="74" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="75" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="76" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="77" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="78" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="79" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="80" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="81" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="82" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="83" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="84" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="85" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="86" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="87" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="88" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="89" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="90" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="91" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="92" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="93" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="94" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="95" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="96" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="97" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="98" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="99" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="100" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="101" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="102" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="103" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="104" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="105" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
</wangsets>
</tileset>
