<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="last_mill" tilewidth="620" tileheight="640" tilecount="3" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="400" height="640" source="last_mill/last_tower.png"/>
</tile>
<tile id="1">
<image width="560" height="560" source="last_mill/golden_sails.png"/>
</tile>
<tile id="2">
<image width="620" height="620" source="last_mill/frozen_sails.png"/>
</tile>
</tileset>
