<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="brassworks_props" tilewidth="800" tileheight="880" tilecount="15" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="480" height="480" source="brassworks_props/great_gear.png"/>
</tile>
<tile id="1">
<image width="240" height="240" source="brassworks_props/green_gear.png"/>
</tile>
<tile id="2">
<image width="120" height="120" source="brassworks_props/small_gear.png"/>
</tile>
<tile id="3">
<image width="80" height="320" source="brassworks_props/drive_shaft.png"/>
</tile>
<tile id="4">
<image width="800" height="880" source="brassworks_props/great_armillary.png"/>
</tile>
<tile id="5">
<image width="480" height="480" source="brassworks_props/armillary_wheel.png"/>
</tile>
<tile id="6">
<image width="140" height="220" source="brassworks_props/star_lamp.png"/>
</tile>
<tile id="7">
<image width="120" height="220" source="brassworks_props/hanging_planet.png"/>
</tile>
<tile id="8">
<image width="200" height="180" source="brassworks_props/telescope.png"/>
</tile>
<tile id="9">
<image width="240" height="80" source="brassworks_props/balustrade.png"/>
</tile>
<tile id="10">
<image width="180" height="100" source="brassworks_props/sunken_gear.png"/>
</tile>
<tile id="11">
<image width="300" height="220" source="brassworks_props/buried_movement.png"/>
</tile>
<tile id="12">
<image width="120" height="120" source="brassworks_props/buried_jewel.png"/>
</tile>
<tile id="13">
<image width="260" height="140" source="brassworks_props/inlaid_stars.png"/>
</tile>
<tile id="14">
<image width="60" height="60" source="brassworks_props/night_star.png"/>
</tile>
</tileset>
