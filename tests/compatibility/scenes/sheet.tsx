<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="sheet.xpm" width="32" height="16"/>
 <tile id="6"><animation><frame tileid="6" duration="1000"/><frame tileid="7" duration="1000"/></animation></tile>
</tileset>
