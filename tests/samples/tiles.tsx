<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="4" tileheight="4" spacing="0" margin="0" tilecount="8" columns="4" objectalignment="bottomleft">
 <tileoffset x="0" y="0"/>
 <image source="sheet.xpm" trans="ff00ff" width="16" height="8"/>
 <tile id="1" type="torch">
  <properties><property name="light" type="float" value="0.5"/></properties>
  <objectgroup><object id="1" x="0" y="1" width="4" height="3"/></objectgroup>
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="300"/></animation>
 </tile>
</tileset>
