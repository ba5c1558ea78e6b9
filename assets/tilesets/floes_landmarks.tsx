<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="floes_landmarks" tilewidth="690" tileheight="660" tilecount="3" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="690" height="660" source="floes_landmarks/great_mill.png"/>
</tile>
<tile id="1">
<image width="630" height="630" source="floes_landmarks/great_beacon.png"/>
</tile>
<tile id="2">
<image width="570" height="630" source="floes_landmarks/great_armillary.png"/>
</tile>
</tileset>
