<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ice" tilewidth="80" tileheight="80" tilecount="12" columns="6">
 <image source="ice.png" width="480" height="160"/>
 <tile id="0" type="ice">
  <properties>
   <property name="piece" value="single"/>
  </properties>
 </tile>
 <tile id="1" type="ice">
  <properties>
   <property name="piece" value="left"/>
  </properties>
 </tile>
 <tile id="2" type="ice">
  <properties>
   <property name="piece" value="middle"/>
  </properties>
 </tile>
 <tile id="3" type="ice">
  <properties>
   <property name="piece" value="middle"/>
  </properties>
 </tile>
 <tile id="4" type="ice">
  <properties>
   <property name="piece" value="middle"/>
  </properties>
 </tile>
 <tile id="5" type="ice">
  <properties>
   <property name="piece" value="right"/>
  </properties>
 </tile>
 <tile id="6" type="ice_up"/>
 <tile id="7" type="ice_down"/>
 <tile id="8" type="ice_up_low"/>
 <tile id="9" type="ice_up_high"/>
 <tile id="10" type="ice_down_high"/>
 <tile id="11" type="ice_down_low"/>
</tileset>
