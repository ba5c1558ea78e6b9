<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="home_props" tilewidth="1920" tileheight="264" tilecount="1" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="1920" height="264" source="home_props/meadow.png"/>
</tile>
</tileset>
