<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="first_mills_props" tilewidth="800" tileheight="720" tilecount="19" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="240" height="440" source="first_mills_props/whole_mill.png"/>
</tile>
<tile id="1">
<image width="480" height="480" source="first_mills_props/mill_sails.png"/>
</tile>
<tile id="2">
<image width="600" height="560" source="first_mills_props/bursting_mill.png"/>
</tile>
<tile id="3">
<image width="800" height="720" source="first_mills_props/great_mill.png"/>
</tile>
<tile id="4">
<image width="720" height="720" source="first_mills_props/great_sails.png"/>
</tile>
<tile id="5">
<image width="280" height="220" source="first_mills_props/flying_stones.png"/>
</tile>
<tile id="6">
<image width="220" height="220" source="first_mills_props/flying_sail.png"/>
</tile>
<tile id="7">
<image width="112" height="112" source="first_mills_props/flying_cog.png"/>
</tile>
<tile id="8">
<image width="128" height="128" source="first_mills_props/millstone.png"/>
</tile>
<tile id="9">
<image width="180" height="140" source="first_mills_props/fallen_cap.png"/>
</tile>
<tile id="10">
<image width="180" height="180" source="first_mills_props/spilt_flour.png"/>
</tile>
<tile id="11">
<image width="200" height="80" source="first_mills_props/snowy_fence.png"/>
</tile>
<tile id="12">
<image width="120" height="100" source="first_mills_props/frozen_wheat.png"/>
</tile>
<tile id="13">
<image width="160" height="260" source="first_mills_props/frosted_tree.png"/>
</tile>
<tile id="14">
<image width="120" height="200" source="first_mills_props/hanging_lantern.png"/>
</tile>
<tile id="15">
<image width="240" height="140" source="first_mills_props/berg_keel.png"/>
</tile>
<tile id="16">
<image width="140" height="160" source="first_mills_props/lit_window.png"/>
</tile>
<tile id="17">
<image width="260" height="200" source="first_mills_props/buried_gearing.png"/>
</tile>
<tile id="18">
<image width="128" height="128" source="first_mills_props/buried_millstone.png"/>
</tile>
</tileset>
