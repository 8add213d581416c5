#include <fmt/core.h>

#include "tiled/map_folder.hpp"

namespace diorama::test {
namespace {

using TiledData = TiledTest;

TEST_F(TiledData, PropertiesKeepTheirTypesInBothSyntaxes) {
  const Value expected = Value::Object{
      {"alive", true},          {"body", Value::Object{{"glow", "#10203080"}, {"mass", 2.5}}},
      {"count", 5'000'000'000}, {"items", Value::Array{1, Value::Array{"two"}}},
      {"paint", "#10203080"},   {"speed", 3.0},
      {"story", "one\ntwo"},    {"target", 7},
  };
  const Scene xml = map(R"(<properties>
    <property name="alive" type="bool" value="true"/> <property name="count" type="int" value="5000000000"/>
    <property name="speed" type="float" value="3"/> <property name="paint" type="color" value="#80102030"/>
    <property name="target" type="object" value="7"/> <property name="story">one
two</property>
    <property name="body" type="class" propertytype="Body"><properties><property name="mass" type="float" value="2.5"/>
      <property name="glow" type="color" value="#80102030"/></properties></property>
    <property name="items" type="list"><item type="int" value="1"/><item type="list"><item value="two"/></item></property>
    </properties>)",
                        R"(class="Cave")");
  EXPECT_EQ(xml.class_name(Scene::root()), "Cave");
  EXPECT_EQ(xml.properties(Scene::root()), expected);

  const Result<Scene> json = try_file("map.tmj", R"({"type": "map", "width": 1, "height": 1, "tilewidth": 8,
    "tileheight": 8, "properties": [
    {"name": "alive", "type": "bool", "value": true}, {"name": "count", "type": "int", "value": 5000000000},
    {"name": "speed", "type": "float", "value": 3}, {"name": "paint", "type": "color", "value": "#80102030"},
    {"name": "target", "type": "object", "value": 7}, {"name": "story", "value": "one\ntwo"},
    {"name": "body", "type": "class", "propertytype": "Body", "value": {"mass": 2.5, "glow": "#80102030"}},
    {"name": "items", "type": "list", "value": [{"type": "int", "value": 1},
                                                {"type": "list", "value": [{"type": "string", "value": "two"}]}]}]})");
  EXPECT_EQ(json->properties(Scene::root()), expected);
}

TEST_F(TiledData, AnObjectInheritsFromItsTemplateThenItsTileThenItsClass) {
  const auto all = [](const std::string& names, const std::string& value) {
    std::string text;
    for (const char name : names) text += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    return "<properties>" + text + "</properties>";
  };
  folder.write("game.tiled-project",
               R"({"propertyTypes": [{"type": "class", "name": "Chest", "useAs": ["object"], "members": [
    {"name": "d", "type": "string", "value": "class"}, {"name": "e", "type": "string", "value": "class"}]}]})");
  write_tileset("", all("abcd", "tileset") + R"(<tile id="2" type="Chest">)" + all("abc", "tile") + "</tile>");
  folder.write("things/chest.tx", R"(<template><tileset firstgid="10" source="../tiles.tsx"/>
    <object name="chest" gid="12" x="99" width="16" height="16" rotation="30">)" +
                                      all("ab", "template") + "</object></template>");
  const Scene scene = map(R"(<objectgroup name="loot" draworder="index">
    <object id="4" template="things/chest.tx" x="3" y="5">)" +
                          all("a", "object") + R"(</object>
    <object id="5" template="things/chest.tx" name="other" class="Mimic" gid="2" rotation="0"/></objectgroup>)");

  const NodeId chest = scene.find_path("loot/chest");
  EXPECT_EQ(scene.class_name(chest), "Chest");
  EXPECT_EQ(
      scene.properties(chest),
      Value(Value::Object{
          {"a", "object"}, {"b", "template"}, {"c", "tile"}, {"d", "tileset"}, {"e", "class"}, {"object_id", 4}}));
  EXPECT_EQ(scene.local(chest), Affine::from({3, 5}, 30, {2, 2}));
  EXPECT_EQ(scene.get<Sprite>(chest)->image.at(0).image.at(0, 0), texel(2, 0, 0));

  const NodeId other = scene.find("other");
  EXPECT_EQ(scene.class_name(other), "Mimic");
  EXPECT_TRUE(scene.properties(other)["e"].is_null());
  EXPECT_EQ(scene.rotation(other), 0);
  EXPECT_EQ(scene.get<Sprite>(other)->image.at(0).image.at(0, 0), texel(1, 0, 0));
}

TEST_F(TiledData, AFilePropertyIsRelativeToTheMap) {
  folder.write("things/bell.tx", "<template><object name=\"bell\">" + property("sound", "file", "../audio/bell.ogg") +
                                     "</object></template>");
  const Scene scene = map(R"(<objectgroup><object template="things/bell.tx"/></objectgroup>)");
  EXPECT_EQ(scene.properties(scene.find("bell"))["sound"].string(), "audio/bell.ogg");
}

TEST_F(TiledData, ObjectsKeepTheirShapesAndAreNotDrawn) {
  const Scene scene = map(R"(<objectgroup name="zones" class="Triggers">)" + property("solid", "bool", "true") + R"(
    <object name="box" x="1" y="2" width="3" height="4" rotation="45"/>
    <object name="round" width="6" height="4"><ellipse/></object>
    <object name="pill" width="10" height="4"><capsule/></object>
    <object name="mark" x="5" y="6"><point/></object>
    <object name="slope"><polygon points="0,0 8,-4.5 8,0"/></object>
    <object name="ledge"><polyline points="0,0 9,0"/>)" +
                          property("one_way", "bool", "true") + "</object></objectgroup>");
  const auto shape = [&](std::string_view name) { return scene.shapes(scene.find(name)).at(0); };
  using enum Shape::Form;
  EXPECT_EQ(scene.class_name(scene.find("zones")), "Triggers");
  EXPECT_TRUE(scene.inherited(scene.find("box")).solid);
  EXPECT_EQ(scene.local(scene.find("box")), Affine::from({1, 2}, 45));
  EXPECT_EQ(shape("box"), (Shape{.box = {0, 0, 3, 4}}));
  EXPECT_EQ(shape("round"), (Shape{.form = ellipse, .box = {0, 0, 6, 4}}));
  EXPECT_EQ(shape("pill").bounds(), (Rect{0, 0, 10, 4}));
  EXPECT_EQ(shape("mark"), (Shape{.form = point}));
  EXPECT_EQ(shape("slope"), (Shape{.form = polygon, .points = {{0, 0}, {8, -4.5}, {8, 0}}}));
  EXPECT_EQ(shape("ledge"), (Shape{.form = polyline, .points = {{0, 0}, {9, 0}}, .one_way = true}));
  EXPECT_EQ(draw_whole(scene), (Image{32, 24}));
}

TEST_F(TiledData, IsometricShapesLieOnTheGround) {
  const Scene scene = map(R"(<objectgroup><object name="cell" x="8" width="8" height="8"/></objectgroup>)",
                          R"(orientation="isometric" tilewidth="16")");
  EXPECT_EQ(scene.position(scene.find("cell")), (Vec2{32, 4}));
  EXPECT_THAT(scene.shapes(scene.find("cell")).at(0).points,
              testing::ElementsAre(Vec2{0, 0}, Vec2{8, 4}, Vec2{0, 8}, Vec2{-8, 4}));
}

TEST_F(TiledData, LayersShareTheTilesInUseAndThoseWithData) {
  write_tileset("", R"(<tile id="1" class="Step"><objectgroup>
      <object name="top" type="Grass" x="1" y="2" width="3" height="4"/><object x="8" width="2" height="1" rotation="90"/>
    </objectgroup></tile><tile id="6">)" +
                        property("one_way", "bool", "true") + "</tile>");
  const Scene scene = map(csv_layer(R"(name="a")", {2, 4}) + csv_layer(R"(name="b")", {4}));
  const TileLayer& layer = *scene.get<TileLayer>(scene.find("a"));
  EXPECT_EQ(layer.tiles(), scene.get<TileLayer>(scene.find("b"))->tiles());
  ASSERT_EQ(layer.tiles()->size(), 3U);

  const Tile& step = *layer.tile(layer.at({0, 0}));
  EXPECT_EQ(step.id, 1);
  EXPECT_EQ(step.class_name, "Step");
  EXPECT_THAT(step.shapes, testing::ElementsAre(Shape{.box = {1, 2, 3, 4}, .name = "top", .class_name = "Grass"},
                                                Shape{.box = {7, 0, 1, 2}}));
  EXPECT_THAT(layer.tiles()->back().shapes, testing::ElementsAre(Shape{.box = {0, 0, 8, 8}, .one_way = true}));
}

TEST_F(TiledData, AWorldHoldsASharedTilesetOnce) {
  write_tileset("", R"(<tile id="1" class="Step"/>)");
  const auto write_map = [&](const std::string& name, const std::string& tilesets, std::uint32_t gid) {
    folder.write(
        name + ".tmx",
        fmt::format(R"(<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">{}{}</map>)",
                    tilesets, csv_layer(fmt::format(R"(name="layer {}")", name), {gid})));
  };
  const std::string own = R"(<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>)";
  write_map("a", R"(<tileset firstgid="1" source="tiles.tsx"/>)", 4);
  write_map("b", own + R"(<tileset firstgid="9" source="tiles.tsx"/>)", 12);
  write_map("c", own + R"(<tileset firstgid="20" source="tiles.tsx"/>)", 6);
  write_map("d", own, 1);
  const Scene scene = try_file("all.world", R"({"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx"},
                                                         {"fileName": "c.tmx"}, {"fileName": "d.tmx"}]})")
                          .value();
  const auto layer = [&](const std::string& name) { return scene.get<TileLayer>(scene.find("layer " + name)); };
  EXPECT_EQ(layer("a")->tiles(), layer("b")->tiles());
  EXPECT_EQ(layer("a")->tiles(), layer("c")->tiles());
  EXPECT_EQ(layer("a")->tiles()->size(), 3U);
  EXPECT_EQ(layer("a")->at({0, 0}), layer("b")->at({0, 0}));
  EXPECT_EQ(layer("c")->tile(layer("c")->at({0, 0}))->id, 5);
  EXPECT_EQ(layer("d")->tiles()->size(), 1U);
}

TEST_F(TiledData, ATileObjectsShapesFollowItsPicture) {
  write_tileset("", R"(<tile id="0"><objectgroup><object x="0" y="6" width="2" height="2"/></objectgroup></tile>)");
  const Scene scene = map("<objectgroup>" + property("solid", "bool", "true") + R"(
    <object name="mirrored" gid="2147483649" x="10" y="20" width="16" height="16"/>
    <object name="plain" gid="2" x="10" y="20"/></objectgroup>)");
  const auto world_box = [&](std::string_view name) {
    return scene.world(scene.find(name)).bounds(scene.shapes(scene.find(name)).at(0).box);
  };
  EXPECT_EQ(world_box("mirrored"), (Rect{22, 16, 4, 4}));
  EXPECT_EQ(world_box("plain"), (Rect{10, 12, 8, 8}));
}

}  // namespace
}  // namespace diorama::test
