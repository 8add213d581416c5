<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="520" tileheight="420" tilecount="6" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="210" height="420" source="art/pine.png"/>
 </tile>
 <tile id="1">
  <image width="450" height="405" source="art/blossom.png"/>
 </tile>
 <tile id="2" type="lantern">
  <properties>
   <property name="light_color" type="color" value="#ffc08040"/>
   <property name="light_radius" type="float" value="300"/>
  </properties>
  <image width="96" height="144" source="art/lantern.png"/>
 </tile>
 <tile id="3" type="raft">
  <image width="160" height="28" source="art/raft.png"/>
 </tile>
 <tile id="4">
  <image width="520" height="340" source="art/van.png"/>
 </tile>
 <tile id="5" type="owl">
  <image width="64" height="96" source="art/owl.png"/>
 </tile>
</tileset>
