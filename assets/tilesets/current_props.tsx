<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="current_props" tilewidth="220" tileheight="480" tilecount="1" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="220" height="480" source="current_props/lamp_cage.png"/>
</tile>
</tileset>
