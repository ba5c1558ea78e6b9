<?xml version="1.0" encoding="UTF-8"?>
<animations image="king_retinue.png">
<animation name="pikeman" canLoop="true" scale="2" pivotX="68" pivotY="90">
<framerect left="0" top="2252" right="150" bottom="2352" delayNextFrame="5"/>
<framerect left="154" top="2252" right="304" bottom="2352" delayNextFrame="5"/>
<framerect left="308" top="2252" right="458" bottom="2352" delayNextFrame="5"/>
<framerect left="462" top="2252" right="612" bottom="2352" delayNextFrame="5"/>
<collisionrect left="24" top="6" right="112" bottom="90"/>
</animation>
<animation name="pikeman_warn" canLoop="true" scale="2" pivotX="68" pivotY="90">
<framerect left="616" top="2252" right="766" bottom="2352" delayNextFrame="5"/>
<collisionrect left="24" top="6" right="112" bottom="90"/>
</animation>
<animation name="grenadier" canLoop="true" scale="2" pivotX="68" pivotY="90">
<framerect left="770" top="2252" right="920" bottom="2352" delayNextFrame="5"/>
<framerect left="924" top="2252" right="1074" bottom="2352" delayNextFrame="5"/>
<framerect left="1078" top="2252" right="1228" bottom="2352" delayNextFrame="5"/>
<framerect left="1232" top="2252" right="1382" bottom="2352" delayNextFrame="5"/>
<collisionrect left="24" top="6" right="112" bottom="90"/>
</animation>
<animation name="grenadier_warn" canLoop="true" scale="2" pivotX="68" pivotY="90">
<framerect left="0" top="2356" right="150" bottom="2456" delayNextFrame="5"/>
<collisionrect left="24" top="6" right="112" bottom="90"/>
</animation>
<animation name="herald" canLoop="true" scale="2" pivotX="68" pivotY="90">
<framerect left="154" top="2356" right="304" bottom="2456" delayNextFrame="5"/>
<framerect left="308" top="2356" right="458" bottom="2456" delayNextFrame="5"/>
<framerect left="462" top="2356" right="612" bottom="2456" delayNextFrame="5"/>
<framerect left="616" top="2356" right="766" bottom="2456" delayNextFrame="5"/>
<collisionrect left="24" top="6" right="112" bottom="90"/>
</animation>
<animation name="herald_warn" canLoop="true" scale="2" pivotX="68" pivotY="90">
<framerect left="770" top="2356" right="920" bottom="2456" delayNextFrame="5"/>
<collisionrect left="24" top="6" right="112" bottom="90"/>
</animation>
<animation name="omen" canLoop="true" shape="none" scale="2" pivotX="44" pivotY="520">
<framerect left="0" top="0" right="88" bottom="1040" delayNextFrame="2"/>
<framerect left="92" top="0" right="180" bottom="1040" delayNextFrame="2"/>
<framerect left="184" top="0" right="272" bottom="1040" delayNextFrame="2"/>
<framerect left="276" top="0" right="364" bottom="1040" delayNextFrame="2"/>
</animation>
<animation name="bolt" canLoop="true" scale="2" pivotX="64" pivotY="520">
<framerect left="368" top="0" right="496" bottom="1040" delayNextFrame="3"/>
<framerect left="500" top="0" right="628" bottom="1040" delayNextFrame="3"/>
<framerect left="632" top="0" right="760" bottom="1040" delayNextFrame="3"/>
<collisionrect left="36" top="0" right="92" bottom="1040"/>
</animation>
<animation name="pyre" canLoop="true" scale="2" pivotX="200" pivotY="200">
<framerect left="244" top="1804" right="644" bottom="2004" delayNextFrame="4"/>
<framerect left="648" top="1804" right="1048" bottom="2004" delayNextFrame="4"/>
<framerect left="0" top="2048" right="400" bottom="2248" delayNextFrame="4"/>
<framerect left="404" top="2048" right="804" bottom="2248" delayNextFrame="4"/>
<collisionrect left="0" top="96" right="400" bottom="200"/>
</animation>
<animation name="shock" canLoop="true" scale="2" pivotX="76" pivotY="108">
<framerect left="808" top="2048" right="960" bottom="2160" delayNextFrame="2"/>
<framerect left="964" top="2048" right="1116" bottom="2160" delayNextFrame="2"/>
<framerect left="1120" top="2048" right="1272" bottom="2160" delayNextFrame="2"/>
<framerect left="1276" top="2048" right="1428" bottom="2160" delayNextFrame="2"/>
<collisionrect left="48" top="36" right="104" bottom="108"/>
</animation>
<animation name="thermal" canLoop="true" shape="none" scale="2" pivotX="120" pivotY="472">
<framerect left="764" top="0" right="1004" bottom="512" delayNextFrame="2"/>
<framerect left="1008" top="0" right="1248" bottom="512" delayNextFrame="2"/>
<framerect left="0" top="1044" right="240" bottom="1556" delayNextFrame="2"/>
<framerect left="244" top="1044" right="484" bottom="1556" delayNextFrame="2"/>
<framerect left="488" top="1044" right="728" bottom="1556" delayNextFrame="2"/>
</animation>
<animation name="crown" canLoop="true" shape="none" scale="2" pivotX="120" pivotY="168">
<framerect left="732" top="1044" right="972" bottom="1284" delayNextFrame="4"/>
<framerect left="976" top="1044" right="1216" bottom="1284" delayNextFrame="4"/>
<framerect left="0" top="1560" right="240" bottom="1800" delayNextFrame="4"/>
<framerect left="244" top="1560" right="484" bottom="1800" delayNextFrame="4"/>
<framerect left="488" top="1560" right="728" bottom="1800" delayNextFrame="4"/>
<framerect left="732" top="1560" right="972" bottom="1800" delayNextFrame="4"/>
<framerect left="976" top="1560" right="1216" bottom="1800" delayNextFrame="4"/>
<framerect left="0" top="1804" right="240" bottom="2044" delayNextFrame="4"/>
</animation>
</animations>
