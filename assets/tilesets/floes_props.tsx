<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="floes_props" tilewidth="640" tileheight="540" tilecount="22" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="640" height="400" source="floes_props/great_keel.png"/>
</tile>
<tile id="1">
<image width="400" height="260" source="floes_props/wide_keel.png"/>
</tile>
<tile id="2">
<image width="232" height="168" source="floes_props/small_keel.png"/>
</tile>
<tile id="3">
<image width="80" height="72" source="floes_props/stub_keel.png"/>
</tile>
<tile id="4">
<image width="80" height="40" source="floes_props/rime.png"/>
</tile>
<tile id="5">
<image width="180" height="32" source="floes_props/snowdrift.png"/>
</tile>
<tile id="6">
<image width="140" height="100" source="floes_props/ice_blocks.png"/>
</tile>
<tile id="7">
<image width="160" height="220" source="floes_props/lantern_post.png"/>
<animation>
<frame tileid="7" duration="180"/>
<frame tileid="8" duration="180"/>
<frame tileid="9" duration="180"/>
</animation>
</tile>
<tile id="8">
<image width="160" height="220" source="floes_props/lantern_post_frame2.png"/>
</tile>
<tile id="9">
<image width="160" height="220" source="floes_props/lantern_post_frame3.png"/>
</tile>
<tile id="10">
<image width="140" height="160" source="floes_props/hung_lantern.png"/>
</tile>
<tile id="11">
<image width="220" height="240" source="floes_props/fallen_sail.png"/>
</tile>
<tile id="12">
<image width="160" height="100" source="floes_props/old_cog.png"/>
</tile>
<tile id="13">
<image width="260" height="168" source="floes_props/marker_flags.png"/>
</tile>
<tile id="14">
<image width="480" height="540" source="floes_props/frozen_mill.png"/>
</tile>
<tile id="15">
<image width="400" height="380" source="floes_props/broken_mill.png"/>
</tile>
<tile id="16">
<image width="400" height="300" source="floes_props/great_facets.png"/>
</tile>
<tile id="17">
<image width="220" height="180" source="floes_props/small_facets.png"/>
</tile>
<tile id="18">
<image width="112" height="76" source="floes_props/bubbles.png"/>
</tile>
<tile id="19">
<image width="200" height="200" source="floes_props/sealed_cog.png"/>
</tile>
<tile id="20">
<image width="380" height="380" source="floes_props/sealed_mill.png"/>
</tile>
<tile id="21">
<image width="160" height="160" source="floes_props/sealed_lantern.png"/>
</tile>
</tileset>
