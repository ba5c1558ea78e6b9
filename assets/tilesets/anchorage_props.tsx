<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="anchorage_props" tilewidth="960" tileheight="760" tilecount="18" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="280" height="760" source="anchorage_props/mooring_mast.png"/>
</tile>
<tile id="1">
<image width="960" height="600" source="anchorage_props/flagship.png"/>
</tile>
<tile id="2">
<image width="240" height="480" source="anchorage_props/anchor_chain.png"/>
</tile>
<tile id="3">
<image width="560" height="120" source="anchorage_props/signal_flags.png"/>
<animation>
<frame tileid="3" duration="170"/>
<frame tileid="4" duration="170"/>
<frame tileid="5" duration="170"/>
<frame tileid="6" duration="170"/>
</animation>
</tile>
<tile id="4">
<image width="560" height="120" source="anchorage_props/signal_flags_frame2.png"/>
</tile>
<tile id="5">
<image width="560" height="120" source="anchorage_props/signal_flags_frame3.png"/>
</tile>
<tile id="6">
<image width="560" height="120" source="anchorage_props/signal_flags_frame4.png"/>
</tile>
<tile id="7">
<image width="300" height="400" source="anchorage_props/pennant.png"/>
<animation>
<frame tileid="7" duration="110"/>
<frame tileid="8" duration="110"/>
<frame tileid="9" duration="110"/>
<frame tileid="10" duration="110"/>
<frame tileid="11" duration="110"/>
<frame tileid="12" duration="110"/>
</animation>
</tile>
<tile id="8">
<image width="300" height="400" source="anchorage_props/pennant_frame2.png"/>
</tile>
<tile id="9">
<image width="300" height="400" source="anchorage_props/pennant_frame3.png"/>
</tile>
<tile id="10">
<image width="300" height="400" source="anchorage_props/pennant_frame4.png"/>
</tile>
<tile id="11">
<image width="300" height="400" source="anchorage_props/pennant_frame5.png"/>
</tile>
<tile id="12">
<image width="300" height="400" source="anchorage_props/pennant_frame6.png"/>
</tile>
<tile id="13">
<image width="180" height="300" source="anchorage_props/signal_lamp.png"/>
<animation>
<frame tileid="13" duration="700"/>
<frame tileid="14" duration="700"/>
</animation>
</tile>
<tile id="14">
<image width="180" height="300" source="anchorage_props/signal_lamp_frame2.png"/>
</tile>
<tile id="15">
<image width="400" height="340" source="anchorage_props/gangway.png"/>
</tile>
<tile id="16">
<image width="560" height="640" source="anchorage_props/broken_mill.png"/>
</tile>
<tile id="17">
<image width="220" height="120" source="anchorage_props/stores.png"/>
</tile>
</tileset>
