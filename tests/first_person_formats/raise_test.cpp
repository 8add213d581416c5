#include <gmock/gmock.h>

#include "first_person_formats/tmx.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;

TEST(Raise, LayersTakeRolesFromTheirNamesEvenWhenHidden) {
  Loaded level =
      raise_tmx(layer("FLOORS", all_green) + layer("outerWalls", ring) + layer("Ceil_1", all_blue, R"(visible="0")") +
                layer("wall collision", all_blue) + layer("lights", all_blue));
  EXPECT_EQ(level.scene.settings().environment.unit, 2);
  EXPECT_EQ(count_cells(level.grid(), &Cell::is_wall), 8);
  EXPECT_THAT(level.notes, HasSubstr("\"Ceil_1\" has the role ceiling"));
  EXPECT_THAT(level.notes, HasSubstr("\"wall collision\" has the role none"));

  const Image picture = draw(level.scene, FirstPersonCamera{.position = {2.1, 3}}, {32, 64});
  EXPECT_EQ(picture.at(16, 16), blue);
  EXPECT_EQ(picture.at(16, 32), red);
  EXPECT_EQ(picture.at(16, 48), green);
}

TEST(Raise, AnObjectIsAnObjectAndAnImageLayerIsNotWhateverTheyLookLike) {
  // With no id and anchored at its top left corner, this object's node is just like an image layer's.
  Loaded level = raise_tmx(R"(<tileset firstgid="20" name="hung" tilewidth="2" tileheight="2" objectalignment="topleft">
                                <image source="tiles.xpm"/></tileset>)" +
                           layer("walls", ring) + objects("things", R"(<object name="lamp" gid="20" x="2" y="2"/>)") +
                           R"(<group name="far"><imagelayer name="sky"><image source="tiles.xpm"/>
                                <properties><property name="object_id" value="7"/></properties></imagelayer></group>)");
  const NodeId lamp = level.scene.find("lamp");
  EXPECT_TRUE(level.scene.inherited(lamp).visible);
  EXPECT_EQ(level.scene.position(lamp), (Vec2{3, 3})) << "it stands in the middle of what it covered";
  EXPECT_FALSE(level.scene.inherited(level.scene.find("sky")).visible);
  EXPECT_TRUE(level.scene.settings().environment.sky.image);
}

TEST(Raise, AWordThatOnlyBeginsLikeLightOrCollisionIsNeither) {
  for (const char* name : {"Lighthouse walls", "College walls", "Walls light"}) {
    EXPECT_THAT(raise_tmx(layer(name, ring)).notes, HasSubstr("has the role walls")) << name;
  }
}

TEST(Raise, APropertyOverridesANameAndAnOptionOverridesBoth) {
  const std::string layers = layer("floor", ring, {}, R"(<property name="role" value="Wall"/>)");
  EXPECT_TRUE(raise_tmx(layers).grid().at({0, 0}).is_wall());
  const Loaded asked = raise_tmx(layers, {{"FLOOR", "ceiling"}, {"attic", "walls"}});
  EXPECT_EQ(texel(asked.grid().at({0, 0}).ceiling), red);
  EXPECT_THAT(asked.warnings, HasSubstr("no layer \"attic\""));
  EXPECT_THAT(raise_tmx(layers, {{"floor", "lava"}}).errors, HasSubstr("\"lava\" is not a role"));
}

TEST(Raise, LeavingOutTheWallsPutsNoneInTheirPlace) {
  const std::string layers = layer("floor", all_green) + "<group name=\"house\">" + layer("walls", ring) + "</group>";
  for (const char* name : {"walls", "house"}) {
    EXPECT_EQ(count_cells(raise_tmx(layers, {{name, "none"}}).grid(), &Cell::is_wall), 0) << name;
  }
}

TEST(Raise, LeavingOutALayerChangesNoOtherGuess) {
  const std::string layers = layer("one", all_green) + layer("two", ring);
  EXPECT_EQ(count_cells(raise_tmx(layers, {{"two", "none"}}).grid(), &Cell::is_wall), 0);
  EXPECT_EQ(count_cells(raise_tmx(layers, {{"one", "none"}}).grid(), &Cell::is_wall), 8);
}

TEST(Raise, LayersWithoutTellingNamesAreGuessed) {
  const Loaded level = raise_tmx(layer("Tile Layer 1", all_green) + layer("Tile Layer 2", ring));
  EXPECT_EQ(texel(level.grid().at({1, 1}).floor), green);
  EXPECT_EQ(texel(level.grid().at({0, 0}).wall), red);

  const Scene scene = raise_tmx(layer("walls", ring) + layer("extras", "0,0,0, 0,3,0, 0,0,0")).scene;
  const std::vector<NodeId> sprites = scene.children(scene.find_all("extras").back());
  ASSERT_EQ(sprites.size(), 1);
  EXPECT_EQ(scene.position(sprites[0]), (Vec2{3, 3}));
  EXPECT_EQ(texel(scene.get<Sprite>(sprites[0])->image), blue);
}

TEST(Raise, WithNoWallLayerTheFloorIsWalledIn) {
  const Loaded level = raise_tmx(layer("floor", "2,2,0, 0,0,0, 0,0,0"));
  EXPECT_EQ(level.scene.position(level.scene.find("grid")), (Vec2{-2, -2}));
  EXPECT_EQ(count_cells(level.grid(), &Cell::is_wall), 10);
  EXPECT_THAT(level.warnings, HasSubstr("no start"));
  EXPECT_EQ(level.camera().position, (Vec2{3, 1}));
  EXPECT_EQ(level.camera().angle, 180);  // Away from the wall.
  EXPECT_EQ(texel(level.grid().at({0, 1}).wall), (Color{0, 159, 0}));
}

TEST(Raise, SingleFacesGoOverTheirWallWhateverTheOrder) {
  const Loaded level = raise_tmx(layer("wall_north", "3,0,0, 0,3,0, 0,0,0") + layer("walls", ring));
  EXPECT_EQ(texel(level.grid().at({0, 0}).face(Face::north)), blue);
  EXPECT_EQ(texel(level.grid().at({0, 0}).face(Face::east)), red);
  EXPECT_TRUE(level.grid().at({1, 1}).is_wall());
}

TEST(Raise, FlipsAndAnimationAreKept) {
  const auto gid = [](std::uint32_t tile, std::uint32_t flips) { return std::to_string(tile | flips << 29) + ','; };
  const Loaded level = raise_tmx(layer("walls", gid(4, 4) + gid(4, 2) + gid(4, 5) + gid(6, 4) + "0,0, 0,0,0"));
  const Grid& grid = level.grid();
  EXPECT_EQ(texel(grid.at({0, 0}).wall), green);
  EXPECT_EQ(texel(grid.at({1, 0}).wall), blue);
  EXPECT_EQ(texel(grid.at({2, 0}).wall, 1, 0), red);  // A quarter turn clockwise.
  EXPECT_EQ(texel(grid.at({2, 0}).wall, 0, 0), blue);
  EXPECT_EQ(grid.at({0, 1}).wall.at(0.1).image.at(0, 1), yellow);
  EXPECT_EQ(grid.at({0, 1}).wall.at(0.6).image.at(0, 1), green);
}

TEST(Raise, AGrateIsSeeThroughUnlessItLiesOnAnotherWall) {
  const Loaded level = raise_tmx(layer("walls", "1,0,0, 0,0,0, 0,0,0") + layer("walls 2", "5,5,0, 0,0,0, 0,0,0"));
  const Cell& stacked = level.grid().at({0, 0});
  EXPECT_FALSE(stacked.see_through);
  EXPECT_EQ(texel(stacked.wall, 0, 0), white);
  EXPECT_EQ(texel(stacked.wall, 1, 0), red);
  EXPECT_TRUE(level.grid().at({1, 0}).see_through);
}

TEST(Raise, PropertiesPassFromLayerToTile) {
  const Loaded level = raise_tmx(layer("walls", "1,9,0, 0,0,0, 0,0,0", {}, R"(<property name="Height" value="5"/>)"));
  EXPECT_EQ(level.grid().at({0, 0}).height, 5);
  EXPECT_EQ(level.grid().at({0, 0}).light, 1);
  EXPECT_EQ(level.grid().at({1, 0}).height, 0.5);
  EXPECT_EQ(level.grid().at({1, 0}).light, 0.25);
}

TEST(Raise, DoorsAreTilesOrObjectsAndLineUp) {
  const Loaded level = raise_tmx(layer("walls", "1,8,1, 0,0,0, 1,0,0") + layer("Doors", "0,0,0, 0,0,0, 0,3,0") +
                                 objects("doors", R"(<object id="1" gid="8" x="4" y="6" width="2" height="2">
        <properties><property name="open" type="float" value="0.5"/></properties></object>)"));
  const Grid& grid = level.grid();
  EXPECT_EQ(count_cells(grid, &Cell::is_door), 3);
  EXPECT_EQ(grid.at({1, 0}).properties["key"].string(), "gold");
  EXPECT_EQ(grid.door_axis({1, 2}), DoorAxis::west_east);
  EXPECT_EQ(grid.door_axis({2, 2}), DoorAxis::west_east);
  EXPECT_EQ(grid.at({2, 2}).open, 0.5);
  EXPECT_EQ(grid.at({2, 2}).properties["key"].string(), "gold");
}

TEST(Raise, TileObjectsStandOnTheirMiddleAndLinesAreThinWalls) {
  const Loaded level = raise_tmx(
      objects("things", R"(<object id="1" name="vase" gid="2147483652" x="1" y="5" width="4" height="2"/>
                           <object id="2" name="patrol" x="0" y="0"><polyline points="0,0 1,1"/></object>)") +
      layer("walls", ring) +
      objects("thin walls", R"(<object id="3" type="fence" x="1" y="2"><polygon points="0,0 3,0 0,1"/></object>)"));
  const Scene& scene = level.scene;
  const NodeId vase = scene.find("vase");
  EXPECT_EQ(scene.position(vase), (Vec2{3, 4}));
  EXPECT_EQ(scene.scale(vase), (Vec2{2, 1}));
  EXPECT_EQ(texel(scene.get<Sprite>(vase)->image), green);

  std::vector<Wall> walls;
  scene.walk([&](NodeId id, const Affine& /*world*/, int /*level*/) {
    if (const auto* wall = scene.get<Wall>(id)) walls.push_back(*wall);
  });
  ASSERT_EQ(walls.size(), 3);
  EXPECT_EQ(walls[0].to, (Vec2{4, 2}));
  EXPECT_EQ(walls[2].to, (Vec2{1, 2}));
  EXPECT_EQ(texel(walls[0].image), red);
}

TEST(Raise, TheStartIsThePlayersAndIsNotDrawn) {
  const Loaded level = raise_tmx(layer("walls", ring) + objects("things", R"(
      <object id="1" name="enemy spawn" gid="1" x="0" y="2"/>
      <object id="2" name="spawn" x="1" y="1"><point/></object>
      <object id="3" name="hero" gid="2" x="2" y="4"><properties>
        <property name="isPlayer" type="bool" value="true"/><property name="viewAngle" type="int" value="45"/>
      </properties></object>)"));
  EXPECT_EQ(level.camera().position, (Vec2{3, 3}));
  EXPECT_EQ(level.camera().angle, 45);
  EXPECT_FALSE(level.scene.inherited(level.scene.find("hero")).visible);
  EXPECT_TRUE(level.scene.inherited(level.scene.find("enemy spawn")).visible);

  const Loaded tile = raise_tmx(layer("walls", "1,1,1, 1,7,1, 1,1,1"));
  EXPECT_EQ(tile.camera().position, (Vec2{3, 3}));
  EXPECT_EQ(tile.camera().angle, 90);
  EXPECT_FALSE(tile.grid().at({1, 1}).is_wall());
}

TEST(Raise, CellsStayWhereTheEditorHasThem) {
  const Loaded level = raise_tmx(layer("walls", ring, R"(offsetx="1" parallaxx="0.5")"), {},
                                 R"(orientation="orthogonal" tileheight="4" parallaxoriginx="100")");
  const Affine world = level.scene.world(level.scene.find("grid"));
  EXPECT_EQ((world * Vec2{0, 2}).y, 4);
  EXPECT_EQ(level.camera().position, (Vec2{4, 6}));
}

TEST(Raise, AnImageLayerIsTheSkyOrNothing) {
  const std::string image = R"("><image source="tiles.xpm"/></imagelayer>)";
  const Scene scene = raise_tmx("<imagelayer name=\"Sky" + image + layer("walls", ring) +
                                "<group name=\"notes\"><imagelayer name=\"sketch" + image + "</group>")
                          .scene;
  EXPECT_EQ(texel(scene.settings().environment.sky.image), red);
  EXPECT_FALSE(scene.inherited(scene.find("sketch")).visible);
}

TEST(Raise, RefusesAnIsometricMap) {
  EXPECT_THAT(raise_tmx(layer("walls", ring), {}, R"(orientation="isometric" tileheight="2")").errors,
              HasSubstr("only an orthogonal map"));
}

TEST(Raise, AnIntGridWithNoTilesetGivesItsColours) {
  MemoryFiles files;
  files.add("map.ldtk", R"({"jsonVersion": "1.5.3", "defs": {"tilesets": [], "enums": [],
    "entities": [{"uid": 3, "identifier": "Player", "width": 16, "height": 16}],
    "layers": [{"uid": 2, "identifier": "Entities", "type": "Entities", "gridSize": 16},
      {"uid": 1, "identifier": "Walls", "type": "IntGrid", "gridSize": 16, "intGridValues": [
        {"value": 1, "identifier": "brick", "color": "#FF0000"}, {"value": 2, "identifier": "door", "color": "#0000FF"}]}]},
    "levels": [{"identifier": "Hall", "uid": 0, "pxWid": 48, "pxHei": 16, "layerInstances": [
      {"__identifier": "Entities", "__type": "Entities", "__cWid": 3, "__cHei": 1, "__gridSize": 16, "layerDefUid": 2,
       "entityInstances": [{"__identifier": "Player", "defUid": 3, "px": [24, 16], "__pivot": [0.5, 1],
                            "fieldInstances": [{"__identifier": "Angle", "__value": 180}]}]},
      {"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "__gridSize": 16, "layerDefUid": 1,
       "intGridCsv": [1, 0, 2]}]}]})");
  const Loaded level{files, "map.ldtk", {.view = View::first_person}};
  EXPECT_EQ(level.grid().at({0, 0}).wall.color(), red);
  EXPECT_EQ(level.grid().at({0, 0}).class_name, "brick");
  EXPECT_EQ(level.grid().at({2, 0}).door.color(), blue);
  EXPECT_EQ(level.camera().position, (Vec2{24, 8}));
  EXPECT_EQ(level.camera().angle, 180);
}

TEST(Raise, FoxensteinHasItsDoorsCeilingAndStart) {
  SKIP_WITHOUT_CORPUS();
  LoadReport report;
  const Scene scene =
      load(corpus() / "corpus/first-person/foxenstein3d/maps/map01.tmx", {.view = View::first_person}, &report).value();
  const Grid& grid = *scene.get<Grid>(scene.find("grid"));
  EXPECT_TRUE(report.warnings.empty());
  EXPECT_EQ(scene.settings().first_person_camera.position, (Vec2{40, 88}));
  EXPECT_EQ(count_cells(grid, &Cell::is_door), 12);
  EXPECT_GT(count_cells(grid, [](const Cell& cell) { return static_cast<bool>(cell.ceiling); }), 0);
  EXPECT_EQ(scene.find_all("wall").size(), 45);  // Its colliders, and no thin wall made of them.
}

}  // namespace
}  // namespace diorama::test
