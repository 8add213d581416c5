#include <gmock/gmock.h>

#include "first_person_formats/tmx.hpp"
#include "query/levels.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;
using Properties = std::vector<std::pair<std::string, std::string>>;

std::string said(const Properties& properties) {
  std::string text;
  for (const auto& [name, value] : properties) {
    const char* type = name == "target" && std::isdigit(value[0]) != 0 ? R"(" type="object)" : "";
    text.append(R"(<property name=")").append(name).append(type).append(R"(" value=")").append(value).append(R"("/>)");
  }
  return text;
}

std::string object(const std::string& attributes, const Properties& properties = {}, const std::string& shape = {}) {
  return "<object " + attributes + "><properties>" + said(properties) + "</properties>" + shape + "</object>";
}

std::string storey(const std::string& base, const std::string& layers) {
  return R"(<group name="storey"><properties>)" + said({{"base", base}}) + "</properties>" + layers + "</group>";
}

const std::string middle = "0,0,0, 0,3,0, 0,0,0", north = "0,3,0, 0,0,0, 0,0,0";
const std::string room = layer("floor", all_green) + layer("walls", ring);

TEST(RaiseStoreys, ALayerWithHeightsIsAFloorWhateverItsNameAndSpritesStandOnIt) {
  const Loaded level =
      raise_tmx(room + layer("dais", middle, "", said({{"floor_height", "0.5"}, {"ceiling_height", "5"}})) +
                layer("props", middle) + objects("things", R"(<object name="lamp" gid="1" x="2" y="4"/>)"));
  const Cell& cell = level.grid().at({1, 1});
  EXPECT_EQ(cell.floor_height, 0.5);
  EXPECT_EQ(cell.ceiling_height, 5);
  EXPECT_EQ(texel(cell.floor), blue);
  EXPECT_EQ(level.scene.base(level.scene.find("lamp")), 0.5);
  EXPECT_EQ(level.scene.base(level.scene.children(level.scene.children(Scene::root()).end()[-2])[0]), 0.5);
}

TEST(RaiseStoreys, AGroupsBaseMakesAStorey) {
  const std::string upstairs =
      storey("2", room + objects("things", R"(<object name="player" x="3" y="3"><point/></object>)"));
  const Loaded level = raise_tmx(room + upstairs);
  EXPECT_EQ(level.scene.base(level.scene.find("grid 2")), 2);
  EXPECT_EQ(level.camera().feet, 2);
  EXPECT_EQ(storey_at(level.scene, {3, 3}).ceiling, 2);
  EXPECT_EQ(storey_at(level.scene, {3, 3}, 3).floor, 2);
}

TEST(RaiseStoreys, ACellarLeavesTheGroundFloorWholeAndTheStartOnIt) {
  const Loaded level = raise_tmx(room + storey("-3", room));
  EXPECT_EQ(level.camera().feet, 0);
  EXPECT_EQ(storey_at(level.scene, {3, 3}, 1).floor, 0);
  EXPECT_EQ(storey_at(level.scene, {3, 3}, -1).floor, -3);
  EXPECT_EQ(must(cast_ray(level.scene, {3, 3}, 0, {.height = 1, .pitch = -90})).distance, 1);
}

TEST(RaiseStoreys, UpstairsAFloorHidesWhatIsBelowOnTheMapAndOtherLayersAreSprites) {
  Loaded level = raise_tmx(room + objects("things", R"(<object gid="3" x="2" y="4"/>)") +
                           storey("2", layer("floor", all_green) + layer("furniture", north)));
  EXPECT_THAT(level.notes, HasSubstr(R"("furniture" has the role sprites)"));
  const Image map = draw(level.scene, SideCamera{.position = {3, 3}}, {6, 6});
  EXPECT_EQ(map.at(3, 3), green);
  EXPECT_EQ(map.at(3, 1), blue);
}

TEST(RaiseStoreys, ABridgeWithNoArtOfItsOwnIsSeen) {
  const Loaded level =
      raise_tmx(room + objects("sectors", object(R"(x="2" y="2" width="2" height="2")", {{"base", "1"}})));
  EXPECT_EQ(must(cast_ray(level.scene, {3, 3}, 0, {.height = 2, .pitch = -90})).height, 1);
}

TEST(RaiseStoreys, WhatCannotBeDoneIsAWarning) {
  const std::string dip =
      objects("things", object(R"(name="dip" x="2" y="2" width="1" height="1")", {{"floor_height", "0.5"}}));
  EXPECT_THAT(raise_tmx(layer("floor", all_green, "", said({{"floor_height", "1"}})) + dip).warnings,
              HasSubstr(R"("dip" cannot lower the floor)"));
  EXPECT_THAT(raise_tmx(layer("floor", all_green, "", said({{"floor_height", "1,5"}}))).warnings,
              HasSubstr(R"(the "floor_height" of "floor" is not a number)"));
  EXPECT_THAT(raise_tmx(layer("floor", all_green, "", said({{"floor_to", "1"}, {"speed", "0"}}))).warnings,
              HasSubstr(R"("speed" of "floor")"));
  EXPECT_THAT(raise_tmx("<properties>" + said({{"fog", "grey"}}) + "</properties>" + room).warnings,
              HasSubstr("is not a colour"));
}

TEST(RaiseStoreys, LayersOfOneNameAreToldApartByTheirGroup) {
  const std::string floor = layer("floor", all_green);
  EXPECT_THAT(raise_tmx(floor + storey("80", floor)).notes, HasSubstr(R"("floor" in "storey" has the role floor)"));
}

TEST(RaiseStoreys, SlipsInPropertiesAreNamed) {
  const auto of_layer = [](const Properties& properties) {
    return raise_tmx(room + layer("dais floor", middle, "", said(properties))).warnings;
  };
  const auto of_map = [](const Properties& properties) {
    return raise_tmx("<properties>" + said(properties) + "</properties>" + room).warnings;
  };
  for (const std::string name : {"floor_heigth", "floorHeight"}) {
    EXPECT_THAT(of_layer({{name, "1"}}), HasSubstr(name + R"("; did you mean "floor_height"?)"));
  }
  const std::string unnamed = R"(<objectgroup name="steps"><object x="2" y="3" width="1" height="1"><properties>)" +
                              said({{"floor_heigt", "1"}}) + "</properties></object></objectgroup>";
  EXPECT_THAT(raise_tmx(room + unnamed).warnings, HasSubstr(R"(the object at 2,3 in "steps" has the property)"));
  EXPECT_THAT(of_layer({{"floor_to", "1"}, {"wiat", "1"}}), HasSubstr(R"(did you mean "wait"?)"));
  EXPECT_THAT(of_layer({{"light", "160"}}), HasSubstr(R"("light" of "dais floor" should be)"));
  EXPECT_THAT(of_map({{"fog_colour", "#808080"}}), HasSubstr(R"(did you mean "fog"?)"));
  EXPECT_THAT(of_map({{"ceiling_height", "high"}}), HasSubstr("of the map is not a number"));
  EXPECT_THAT(of_map({{"fog", "#808080"}, {"fog_end", "far"}}), HasSubstr(R"("fog_end" of the map is not a number)"));
  EXPECT_THAT(of_map({{"floor", "#12345"}}), HasSubstr("is not a colour"));
  EXPECT_EQ(of_layer({{"weight", "1"}, {"seed", "4"}, {"floor_id", "2"}}),
            raise_tmx(room + layer("dais floor", middle)).warnings)
      << "a game's own";
}

TEST(RaiseStoreys, ALiftThatCannotWorkIsAWarning) {
  const std::string raised = layer("floor", all_green, "", said({{"floor_height", "1"}}));
  const auto lift = [](const std::string& attributes) {
    return objects("things",
                   object(R"(name="lift" x="2" y="2" width="1" height="1" )" + attributes, {{"floor_to", "0"}}));
  };
  EXPECT_THAT(raise_tmx(raised + lift("")).warnings, HasSubstr(R"("lift" cannot lower the floor)"));
  EXPECT_THAT(raise_tmx(room + lift(R"(gid="1")")).warnings, HasSubstr("cannot be a lift"));
}

TEST(RaiseStoreys, SectorsOverrideOneAnotherAsTheyWereDrawnAndAPointOnAnEdgeIsASwitch) {
  const Loaded level = raise_tmx(objects(
      "Sectors",
      object(R"(x="200.1" y="50")", {{"target", "dais"}}, "<point/>") +
          object(R"(name="hall" x="0" y="100")", {}, R"(<polygon points="0,0 0,-100 200,-100 200,0"/>)") +
          object(R"(name="dais" x="50" y="20" width="30" height="30")", {{"floor_height", "8"}, {"floor_to", "0"}}) +
          object(R"(name="player" x="20" y="30")", {}, "<point/>")));
  EXPECT_EQ(level.warnings, "");
  EXPECT_EQ(storey_at(level.scene, {60, 30}).floor, 8);
  Scene scene = level.scene;
  const Walker player{.position = {180, 50}};
  EXPECT_TRUE(Movers{}.use(scene, must(usable_part(scene, player, 0)), player.position));
}

TEST(RaiseStoreys, OneIntGridHoldsWallsAndHeights) {
  for (const std::string name : {"Level", "Walls", "Floor"}) {
    MemoryFiles files;
    files.add("level.ldtk", R"({"jsonVersion": "1.5.3", "defs": {"layers": [{"uid": 2, "intGridValues": [
        {"value": 1, "identifier": "wall", "color": "#808080"}, {"value": 2, "identifier": "floor", "color": "#00ff00"},
        {"value": 3, "identifier": "Floor_height_4", "color": "#ff0000"}]}]},
      "levels": [{"identifier": "Hall", "pxWid": 48, "pxHei": 16, "layerInstances": [{"__identifier": ")" +
                                name + R"(",
        "__type": "IntGrid", "__gridSize": 16, "__cWid": 3, "__cHei": 1, "layerDefUid": 2, "intGridCsv": [1, 2, 3]}]}]})");
    const Loaded level{files, "level.ldtk", {.view = View::first_person}};
    EXPECT_EQ(must(cast_ray(level.scene, {24, 8}, 180)).distance, 8) << name;
    EXPECT_EQ(storey_at(level.scene, {24, 8}, 1).floor, 0) << name;
    EXPECT_EQ(storey_at(level.scene, {40, 8}, 5).floor, 4) << name;
  }
}

TEST(RaiseStoreys, APointOnAWallsFaceMakesASwitchOfIt) {
  const Loaded level = raise_tmx(room + layer("door", north) +
                                 objects("things", object(R"(x="2.1" y="3")", {{"target", "door"}}, "<point/>")));
  EXPECT_EQ(level.grid().at({0, 1}).trigger, Trigger{{"door"}});
}

TEST(RaiseStoreys, AWindowHasASillAndALintel) {
  const Loaded level =
      raise_tmx(room + layer("Windows", north, "", said({{"floor_height", "0.5"}, {"ceiling_height", "1.5"}})));
  const auto seen = [&](double height) { return cast_ray(level.scene, {3, 3}, -90, {.height = height}); };
  EXPECT_EQ(must(seen(0.25)).surface, Surface::lower);
  EXPECT_FALSE(seen(1));
  EXPECT_EQ(must(seen(1.75)).surface, Surface::upper);
  EXPECT_TRUE(raise_tmx(room + layer("Windows", north)).grid().at({1, 0}).is_wall())
      << "with no heights, it is pictures";
}

TEST(RaiseStoreys, PolygonsAloneMakeALevel) {
  const Loaded level = raise_tmx(objects(
      "Sectors",
      object(R"(name="hall" x="10" y="0")", {{"ceiling_height", "90"}, {"floor", "tiles.xpm"}, {"ceiling", "sky"}},
             R"(<polygon points="0,0 200,0 200,100 0,100"/>)") +
          object(R"(name="dais" x="50" y="20" width="30" height="30")", {{"floor_height", "8"}, {"lower", "#ff0000"}}) +
          object(R"(name="player" x="20" y="30")", {}, "<point/>")));
  EXPECT_EQ(level.warnings, "");
  const Sectors& sectors = *level.scene.get<Sectors>(level.scene.find("sectors"));
  EXPECT_EQ(sectors.area_at({60, 30}), sectors.find("dais"));
  EXPECT_EQ(sectors.areas()[1].ceiling_height, 90);
  EXPECT_EQ(sectors.areas()[1].sky_ceiling, true);
  EXPECT_EQ(texel(sectors.areas()[1].floor), red);
  EXPECT_EQ(must(cast_ray(level.scene, {20, 30}, 0, {.height = 4})).surface, Surface::lower);
  EXPECT_NEAR(must(cast_ray(level.scene, {20, 30}, 0, {.height = 20})).distance, 190, 1e-6);
}

TEST(RaiseStoreys, AmongTilesAShapeWithAHeightIsAnOpenStepInTheirArt) {
  const Loaded level =
      raise_tmx(room + objects("things", object(R"(x="2.5" y="2.5" width="1" height="1")", {{"floor_height", "-1"}})));
  EXPECT_EQ(storey_at(level.scene, {3, 3}).floor, -1);
  EXPECT_EQ(texel(level.scene.get<Sectors>(level.scene.find("sectors"))->areas()[0].floor), green);
  EXPECT_EQ(must(cast_ray(level.scene, {2.2, 3}, 0)).node, level.scene.find("grid"));
}

TEST(RaiseStoreys, ASwitchNamesWhatItWorksByReferenceNameOrTag) {
  for (const std::string target : {"7", "lift", "west"}) {
    const Properties lift{{"floor_to", "1"}, {"speed", "0.5"}, {"tag", target == "west" ? target : ""}};
    Loaded level = raise_tmx(
        room + objects("things", object(R"(id="7" name="lift" x="2" y="2" width="1" height="2")", lift) +
                                     object(R"(x="4.5" y="2.5" width="1" height="1")", {{"target", target}})));
    EXPECT_THAT(level.warnings, testing::Not(HasSubstr("target")));
    const Walker player{.position = {3.5, 3}, .radius = 0.2, .height = 1};
    Movers movers;
    ASSERT_TRUE(movers.use(level.scene, must(usable_part(level.scene, player, 0)), player.position)) << target;
    movers.advance(level.scene, 1);
    level.scene.update();
    EXPECT_EQ(storey_at(level.scene, {2.5, 3}).floor, 0.5) << target;
  }
}

TEST(RaiseStoreys, ACrossedLineOpensADoorThatNoHandDoes) {
  Loaded level = raise_tmx(
      room + layer("Gate door", north) +
      objects("wires", object(R"(x="2" y="3")", {{"target", "Gate door"}}, R"(<polyline points="0,0 2,0"/>)")));
  const Walker player{.position = {3, 2.5}, .radius = 0.2, .height = 1};
  EXPECT_FALSE(usable_part(level.scene, player, -90));
  Movers movers;
  ASSERT_TRUE(movers.cross(level.scene, {3, 3.5}, player));
  movers.advance(level.scene, 1);
  EXPECT_EQ(level.grid().at({1, 0}).open, 1);
}

TEST(RaiseStoreys, ATargetThatLeadsNowhereIsAWarning) {
  EXPECT_THAT(
      raise_tmx(room + objects("things", object(R"(x="2" y="2" width="1" height="1")", {{"target", "lfit"}}))).warnings,
      HasSubstr(R"(no object, layer or tag answers to the target "lfit")"));
}

TEST(RaiseStoreys, TheMapsPropertiesGiveFogSkyAndLight) {
  const Properties weather{{"fog", "#102030"}, {"fog_end", "40"}, {"sky", "tiles.xpm"},
                           {"light", "0.5"},   {"glow", "9"},     {"ceiling", "gone.png"}};
  const Loaded level = raise_tmx("<properties>" + said(weather) + "</properties>" + room);
  const Environment& environment = level.scene.settings().environment;
  EXPECT_EQ(environment.fog, (Fog{rgb(0x102030), 0, 40}));
  EXPECT_EQ(texel(environment.sky.image), red);
  EXPECT_EQ(environment.glow, 9);
  EXPECT_EQ(level.grid().at({1, 1}).light, 0.5);
  EXPECT_THAT(level.warnings, HasSubstr(R"("gone.png" that a property names is missing)"));
}

TEST(RaiseStoreys, ElevationOnWallsGetsANote) {
  EXPECT_THAT(raise_tmx(layer("walls", ring, "", said({{"elevation", "2"}}))).notes,
              HasSubstr(R"(layer "walls", use "base")"));
}

TEST(RaiseStoreys, OnTheMapObjectsLieOverTheFloor) {
  Loaded level = raise_tmx(room + objects("things", R"(<object name="lamp" gid="3" x="2" y="4"/>)"));
  EXPECT_EQ(draw(level.scene, SideCamera{.position = {3, 3}}, {6, 6}).at(3, 3), blue);
}

TEST(RaiseStoreys, LdtkSaysItInNamesCustomDataAndFields) {
  MemoryFiles files;
  files.add("tiles.xpm", xpm({"RRGG", "RRGG"}));
  files.add("level.ldtk", R"({"jsonVersion": "1.5.3", "defs": {
    "tilesets": [{"uid": 1, "relPath": "tiles.xpm", "tileGridSize": 2, "pxWid": 4, "pxHei": 2, "__cWid": 2, "__cHei": 1,
                  "customData": [{"tileId": 1, "data": "floor_height = 1\nlight: 0.5"}]}],
    "layers": [{"uid": 2, "identifier": "Floor"}, {"uid": 3, "identifier": "Entities"}], "entities": [{"uid": 4}]},
    "levels": [{"identifier": "Hall", "pxWid": 8, "pxHei": 8,
      "fieldInstances": [{"__identifier": "Fog", "__type": "Color", "__value": "#0000FF"}], "layerInstances": [
      {"__identifier": "Entities", "__type": "Entities", "__gridSize": 2, "__cWid": 4, "__cHei": 4, "layerDefUid": 3, "entityInstances": [
        {"__identifier": "Lift", "iid": "a", "defUid": 4, "px": [0, 4], "width": 2, "height": 2, "fieldInstances": [
          {"__identifier": "Floor_to", "__value": 3},
          {"__identifier": "Points", "__value": [{"cx": 0, "cy": 2}, {"cx": 3, "cy": 2}, {"cx": 0, "cy": 3}]}]},
        {"__identifier": "Lever", "iid": "b", "defUid": 4, "px": [6, 0], "width": 2, "height": 2, "fieldInstances": [
          {"__identifier": "Target", "__value": {"entityIid": "a"}}]}]},
      {"__identifier": "Bridge_base_height_6", "__type": "Tiles", "__gridSize": 2, "__cWid": 4, "__cHei": 4, "layerDefUid": 2,
       "__tilesetDefUid": 1, "gridTiles": [{"px": [0, 0], "src": [0, 0], "t": 0}]},
      {"__identifier": "Floor_height_minus_2", "__type": "Tiles", "__gridSize": 2, "__cWid": 4, "__cHei": 4, "layerDefUid": 2,
       "__tilesetDefUid": 1, "gridTiles": [{"px": [0, 0], "src": [0, 0], "t": 0}, {"px": [2, 0], "src": [2, 0], "t": 1}]}]}]})");
  const Loaded level{files, "level.ldtk", {.view = View::first_person}};
  EXPECT_EQ(storey_at(level.scene, {1, 1}).floor, -2);
  EXPECT_EQ(storey_at(level.scene, {3, 1}).floor, 1);
  EXPECT_EQ(level.grid().at(must(storey_at(level.scene, {3, 1}).part.cell)).light, 0.5);
  EXPECT_EQ(storey_at(level.scene, {1, 1}, 7).floor, 6);
  EXPECT_EQ(must(level.scene.settings().environment.fog).color, blue);
  const Sectors::Area& lift = level.scene.get<Sectors>(level.scene.find("sectors"))->areas()[0];
  EXPECT_EQ(lift.points, (std::vector<Vec2>{{1, 5}, {7, 5}, {1, 7}}));
  EXPECT_EQ(must(level.scene.node(level.scene.find("Lever")).trigger), Trigger{{lift.movers.at(0).tag}});
}

}  // namespace
}  // namespace diorama::test
