<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hanging" tilewidth="240" tileheight="304" tilecount="9" columns="0" objectalignment="bottom">
 <tileoffset x="0" y="160"/>
 <tile id="0" type="platform">
  <image width="240" height="160" source="platform.png"/>
 </tile>
 <tile id="1" type="lift">
  <image width="240" height="160" source="lift.png"/>
 </tile>
 <tile id="2" type="deck">
  <image width="240" height="160" source="deck.png"/>
 </tile>
 <tile id="3" type="bolt">
  <image width="72" height="160" source="bolt.png"/>
 </tile>
 <tile id="4" type="rook">
  <image width="240" height="284" source="rook.png"/>
 </tile>
 <tile id="5" type="rook">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="240" height="284" source="rook_generous.png"/>
 </tile>
 <tile id="6" type="rook_pursuer">
  <image width="240" height="284" source="rook_pursuer.png"/>
 </tile>
 <tile id="7" type="rook_pursuer">
  <properties>
   <property name="generous" type="bool" value="true"/>
  </properties>
  <image width="240" height="284" source="rook_pursuer_generous.png"/>
 </tile>
 <tile id="8" type="thistle">
  <image width="176" height="304" source="thistle.png"/>
 </tile>
</tileset>
