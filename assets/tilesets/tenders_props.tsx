<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tenders_props" tilewidth="128" tileheight="160" tilecount="1" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="128" height="160" source="tenders_props/hung_lantern.png"/>
</tile>
</tileset>
