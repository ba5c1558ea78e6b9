<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="polar_props" tilewidth="360" tileheight="260" tilecount="4" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="360" height="260" source="polar_props/green_prisms.png"/>
</tile>
<tile id="1">
<image width="360" height="260" source="polar_props/magenta_prisms.png"/>
</tile>
<tile id="2">
<image width="200" height="148" source="polar_props/green_shards.png"/>
</tile>
<tile id="3">
<image width="200" height="148" source="polar_props/magenta_shards.png"/>
</tile>
</tileset>
