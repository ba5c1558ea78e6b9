<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="berg_props" tilewidth="880" tileheight="880" tilecount="19" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="240" height="180" source="berg_props/turquoise_cluster.png"/>
</tile>
<tile id="1">
<image width="220" height="160" source="berg_props/amethyst_cluster.png"/>
</tile>
<tile id="2">
<image width="96" height="72" source="berg_props/turquoise_sprig.png"/>
</tile>
<tile id="3">
<image width="96" height="72" source="berg_props/amethyst_sprig.png"/>
</tile>
<tile id="4">
<image width="160" height="32" source="berg_props/snowdrift.png"/>
</tile>
<tile id="5">
<image width="140" height="200" source="berg_props/frozen_lamp.png"/>
</tile>
<tile id="6">
<image width="120" height="200" source="berg_props/hanging_lamp.png"/>
</tile>
<tile id="7">
<image width="180" height="220" source="berg_props/fallen_sail.png"/>
</tile>
<tile id="8">
<image width="160" height="100" source="berg_props/snowed_cog.png"/>
</tile>
<tile id="9">
<image width="400" height="440" source="berg_props/sealed_mill.png"/>
</tile>
<tile id="10">
<image width="880" height="880" source="berg_props/great_sealed_mill.png"/>
</tile>
<tile id="11">
<image width="160" height="160" source="berg_props/turquoise_geode.png"/>
</tile>
<tile id="12">
<image width="120" height="120" source="berg_props/amethyst_geode.png"/>
</tile>
<tile id="13">
<image width="300" height="300" source="berg_props/buried_sails.png"/>
</tile>
<tile id="14">
<image width="260" height="140" source="berg_props/vein.png"/>
</tile>
<tile id="15">
<image width="88" height="88" source="berg_props/buried_crystal.png"/>
</tile>
<tile id="16">
<image width="320" height="640" source="berg_props/light_shaft.png"/>
</tile>
<tile id="17">
<image width="440" height="340" source="berg_props/front_crystals.png"/>
</tile>
<tile id="18">
<image width="800" height="660" source="berg_props/thawed_mill.png"/>
</tile>
</tileset>
