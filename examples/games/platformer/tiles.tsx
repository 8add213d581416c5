<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="64" tileheight="64" tilecount="48" columns="8" objectalignment="bottom">
 <image source="art/tiles.png" width="512" height="384"/>
 <tile id="6">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,64 64,0 64,64"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,64 0,64"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="64" height="16"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="64" height="16"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="64" height="16"/>
  </objectgroup>
 </tile>
 <tile id="13" type="toadstool">
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="20" width="60" height="44"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="120"/>
   <frame tileid="17" duration="120"/>
   <frame tileid="18" duration="120"/>
   <frame tileid="19" duration="120"/>
   <frame tileid="20" duration="120"/>
   <frame tileid="21" duration="120"/>
   <frame tileid="22" duration="120"/>
   <frame tileid="23" duration="120"/>
  </animation>
 </tile>
 <tile id="24" type="firefly">
  <properties>
   <property name="light_color" type="color" value="#ff60b080"/>
   <property name="light_radius" type="float" value="130"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="48" height="48"/>
  </objectgroup>
  <animation>
   <frame tileid="24" duration="90"/>
   <frame tileid="25" duration="90"/>
   <frame tileid="26" duration="90"/>
   <frame tileid="27" duration="90"/>
   <frame tileid="28" duration="90"/>
   <frame tileid="29" duration="90"/>
   <frame tileid="30" duration="90"/>
   <frame tileid="31" duration="90"/>
  </animation>
 </tile>
 <tile id="32" type="beetle">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="30" width="48" height="34"/>
  </objectgroup>
  <animation>
   <frame tileid="32" duration="60"/>
   <frame tileid="33" duration="60"/>
   <frame tileid="34" duration="60"/>
   <frame tileid="35" duration="60"/>
   <frame tileid="36" duration="60"/>
   <frame tileid="37" duration="60"/>
   <frame tileid="38" duration="60"/>
   <frame tileid="39" duration="60"/>
  </animation>
 </tile>
</tileset>
