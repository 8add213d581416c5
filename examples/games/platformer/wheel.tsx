<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="wheel" tilewidth="96" tileheight="96" tilecount="1" columns="1" objectalignment="center">
 <image source="art/wheel.png" width="96" height="96"/>
</tileset>
