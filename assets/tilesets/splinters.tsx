<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="splinters" tilewidth="80" tileheight="80" tilecount="64" columns="16">
<image source="splinters.png" width="1280" height="320"/>
<tile id="0" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="1" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="2" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="3" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="4" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="5" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="6" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="7" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="8" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="9" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="10" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="11" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="12" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="13" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="14" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="15" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="16" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="17" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="18" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="19" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="20" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="21" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="22" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="23" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="24" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="25" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="26" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="27" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="28" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="29" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="30" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="31" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="32" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="33" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="34" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="35" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="36" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="37" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="38" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="39" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="40" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="41" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="42" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="43" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="44" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="45" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="46" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="47" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="48" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="49" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="50" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="51" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="52" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="53" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="54" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="55" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="56" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="57" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="58" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="59" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="60" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="61" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<tile id="62" type="molten">
<properties>
<property name="style" value="splinters"/>
</properties>
</tile>
<wangsets>
<wangset name="Splinters" type="mixed" tile="0">
<wangcolor name="splinters" color="#c9b8a6" tile="0" probability="1"/>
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
<wangtile tileid="20" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="21" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="22" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="23" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="24" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="25" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="26" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="27" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="28" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="29" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="30" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="31" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="32" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="33" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="34" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="35" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="36" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="37" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="38" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="39" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="40" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="41" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="42" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="43" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="44" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="45" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="46" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="47" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="48" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="49" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="50" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="51" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="52" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="53" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="54" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="55" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="56" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="57" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="58" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="59" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="60" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="61" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
</wangsets>
</tileset>
