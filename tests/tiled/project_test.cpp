#include <fmt/core.h>

#include "tiled/map_folder.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;

class TiledProject : public TiledTest {
 protected:
  void write_project(const std::string& types, const std::string& object_types = {}) {
    folder.write("game.tiled-project",
                 fmt::format(R"({{"objectTypesFile": "{}", "propertyTypes": [{}]}})", object_types, types));
  }

  /// Those of the tile in the first cell of the layer "ground".
  static Value tile_properties(const Scene& scene) {
    const TileLayer& layer = *scene.get<TileLayer>(scene.find("ground"));
    return layer.tile(layer.at({0, 0}))->properties;
  }
};

/// A class whose one member is `name`, which is true.
std::string water(const std::string& name, const std::string& use_as) {
  return fmt::format(
      R"({{"type": "class", "name": "Water", {} "members": [{{"name": "{}", "type": "bool", "value": true}}]}},)",
      use_as, name);
}

TEST_F(TiledProject, AClassIsOnlyForWhatItIsUsedAs) {
  std::string types = water("property", "");
  for (const std::string use : {"map", "layer", "object", "tile", "tileset"}) {
    types += water(use, fmt::format(R"("useAs": ["wangset", "{}"],)", use));
  }
  write_project(types + water("later", R"("useAs": ["map", "object"],)"));
  write_tileset(R"(class="Water")", R"(<tile id="0" type="Water"/>)");
  const Scene scene = map(csv_layer(R"(name="ground" class="Water")", {1}) + R"(<objectgroup>
    <object name="pool" type="Water"/><object name="puddle" gid="1"/><object name="jug"><properties>
      <property name="holds" type="class" propertytype="Water"/></properties></object></objectgroup>)",
                          R"(class="Water")");
  const auto only = [](const std::string& name) { return Value(Value::Object{{name, true}}); };
  EXPECT_EQ(scene.properties(Scene::root()), only("map"));
  EXPECT_EQ(scene.properties(scene.find("ground")), only("layer"));
  EXPECT_EQ(scene.properties(scene.find("pool")), only("object"));
  EXPECT_EQ(scene.properties(scene.find("jug"))["holds"], only("property"));
  EXPECT_EQ(scene.properties(scene.find("puddle")), Value(Value::Object{{"object", true}, {"tileset", true}}));
  EXPECT_EQ(tile_properties(scene), Value(Value::Object{{"tile", true}, {"tileset", true}}));
}

TEST_F(TiledProject, ObjectTypesGiveDefaultsToObjectsAndTiles) {
  folder.write("types/a.xml", R"(<objecttypes><objecttype name="Water" color="#0000ff">
    <property name="deep" type="int" default="5"/><property name="sound" type="file" default="drip.ogg"/>
    <property name="note" type="string"/></objecttype></objecttypes>)");
  folder.write("types/a.json", R"([{"name": "Water", "properties": [{"name": "deep", "type": "int", "value": 5},
    {"name": "sound", "type": "file", "value": "drip.ogg"}, {"name": "note", "type": "string", "value": ""}]}])");
  write_tileset("", R"(<tile id="0" type="Water"/>)");
  const std::string layers = csv_layer(R"(name="ground" class="Water")", {1}) +
                             R"(<objectgroup><object name="pool" type="Water"/></objectgroup>)";
  const std::string replaced = water("replaced", R"("useAs": ["object"],)");
  const Value expected = Value::Object{{"deep", 5}, {"note", ""}, {"sound", "types/drip.ogg"}};
  for (const char* file : {"types/a.xml", "types/a.json"}) {
    write_project(replaced, file);
    const Scene scene = map(layers);
    EXPECT_EQ(scene.properties(scene.find("pool")), expected) << file;
    EXPECT_EQ(tile_properties(scene), expected) << file;
    EXPECT_TRUE(scene.properties(scene.find("ground")).is_null()) << file;
    EXPECT_EQ(warnings(), "");
  }

  write_project(replaced, "lost.xml");
  const Scene scene = map(layers);
  EXPECT_TRUE(scene.properties(scene.find("pool"))["replaced"].boolean());
  EXPECT_THAT(warnings(), HasSubstr(R"(cannot find "lost.xml")"));
}

TEST_F(TiledProject, MembersInJsonHaveTheTypesThatTheirClassDeclares) {
  write_project(R"({"type": "class", "name": "Fx", "useAs": ["property"], "members": [
    {"name": "sound", "type": "file", "value": ""}, {"name": "gain", "type": "float", "value": 0.5},
    {"name": "tag", "type": "string", "value": ""}, {"name": "glow", "type": "color", "value": ""},
    {"name": "echo", "type": "class", "propertyType": "Echo", "value": {}}]},
    {"type": "class", "name": "Echo", "members": [{"name": "sound", "type": "file", "value": ""}]})");
  folder.write("sets/a.tsj", R"({"tilewidth": 8, "tileheight": 8, "image": "../tiles.png", "tiles": [{"id": 0,
    "properties": [{"name": "fx", "type": "class", "propertytype": "Fx", "value": {"sound": "step.wav", "gain": 2,
    "tag": "#12345678", "glow": "#12345678", "echo": {"sound": "../far.wav"}, "removed": 1}}]}]})");
  const Scene scene = try_file("map.tmj", json_map(R"("data": [1, 0])", R"("source": "sets/a.tsj")")).value();
  const Value expected = Value::Object{{"echo", Value::Object{{"sound", "far.wav"}}},
                                       {"gain", 2.0},
                                       {"glow", "#34567812"},
                                       {"removed", 1},
                                       {"sound", "sets/step.wav"},
                                       {"tag", "#12345678"}};
  EXPECT_EQ(tile_properties(scene)["fx"], expected);
  EXPECT_EQ(tile_properties(scene)["fx"]["gain"].type(), Value::Type::number);
}

TEST_F(TiledProject, AValueOfAClassIsCompletedAlikeInBothSyntaxes) {
  write_project(R"({"type": "class", "name": "Body", "members": [{"name": "mass", "type": "float", "value": 1},
      {"name": "skin", "type": "class", "propertyType": "Skin", "value": {"grip": 2}}]},
    {"type": "class", "name": "Skin", "members": [{"name": "grip", "type": "int", "value": 0},
      {"name": "bounce", "type": "int", "value": 0}, {"name": "loop", "type": "class", "propertyType": "Skin"}]})");
  const Result<Scene> json = try_file("maps/map.tmj", R"({"type": "map", "width": 1, "height": 1, "tilewidth": 8,
    "tileheight": 8, "properties": [{"name": "body", "type": "class", "propertytype": "Body",
    "value": {"skin": {"bounce": 9}}}]})");
  const Value& body = json->properties(Scene::root())["body"];
  EXPECT_EQ(body["mass"].number(), 1);
  EXPECT_EQ(body["skin"]["grip"].integer(), 2);
  EXPECT_EQ(body["skin"]["bounce"].integer(), 9);

  const Scene xml = map(R"(<properties><property name="body" type="class" propertytype="Body"><properties>
    <property name="skin" type="class" propertytype="Skin">)" +
                        property("bounce", "int", "9") + "</property></properties></property></properties>");
  EXPECT_EQ(xml.properties(Scene::root())["body"], body);
}

}  // namespace
}  // namespace diorama::test
