#include <gmock/gmock.h>

#include "first_person_formats/tmx.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

struct Shining {
  Vec2 point;
  double height = 0;
  Light light;
  friend bool operator==(const Shining&, const Shining&) = default;
  friend std::ostream& operator<<(std::ostream& out, const Shining& one) {
    return out << one.point.x << ", " << one.point.y << " at " << one.height << ", radius " << one.light.radius;
  }
};

std::vector<Shining> lights_of(const Scene& scene) {
  std::vector<Shining> all;
  scene.walk([&](NodeId id, const Affine& world, int /*level*/) {
    const Node node = scene.node(id);
    if (node.light && scene.inherited(id).visible)
      all.push_back({world.origin(), scene.inherited(id).base + node.elevation, *node.light});
  });
  return all;
}

std::string lamp_property(const std::string& name, const std::string& value, const std::string& type = "float") {
  return "<property name=\"" + name + "\" type=\"" + type + "\" value=\"" + value + "\"/>";
}

Loaded open_lit_map(const std::string& content, View view) {
  MemoryFiles files;
  files.add("tiles.xpm", xpm({"RRGG", "RRGG"}));
  files.add("map.tmx", R"(<map version="1.8" width="3" height="3" tilewidth="2" tileheight="2" orientation="orthogonal">
    <tileset firstgid="1" name="tiles" tilewidth="2" tileheight="2"><image source="tiles.xpm"/>
      <tile id="1"><properties>)" +
                           lamp_property("light_radius", "5") + "</properties></tile></tileset>" + content + "</map>");
  return {files, "map.tmx", {.view = view}};
}

const std::string lamp_objects =
    "<properties>" + lamp_property("ambient", "#ff102030", "color") + "</properties>" + layer("walls", ring) +
    layer("floor", "0,0,0, 0,1,0, 0,0,0", "",
          lamp_property("floor_height", "0.5") + lamp_property("full_bright", "true", "bool")) +
    objects(
        "lamps",
        "<properties>" + lamp_property("Light_Radius", "9") + lamp_property("light_color", "#ffff8000", "color") +
            R"(</properties><object name="bulb" x="2.5" y="3"><point/></object><object name="off" visible="0" x="3" y="3"><point/></object>
           <object name="torch" gid="1" x="2" y="4" width="2" height="2"><properties>)" +
            lamp_property("light_intensity", "2") + "</properties></object>");

TEST(Lamps, ObjectsGiveLightFromTheirMiddlesUnderBothCameras) {
  const Light orange{rgb(0xff8000), 9}, strong{rgb(0xff8000), 9, 2};
  const Loaded flat = open_lit_map(lamp_objects, View::side), raised = open_lit_map(lamp_objects, View::first_person);
  EXPECT_THAT(lights_of(flat.scene),
              testing::UnorderedElementsAre(Shining{{2.5, 3}, 0, orange}, Shining{{3, 3}, 0, strong}));
  EXPECT_THAT(lights_of(raised.scene),
              testing::UnorderedElementsAre(Shining{{2.5, 3}, 1.5, orange}, Shining{{3, 3}, 2, strong}));
  for (const Scene* scene : {&flat.scene, &raised.scene}) {
    EXPECT_EQ(scene->settings().ambient, rgb(0x102030));
    EXPECT_TRUE(scene->find_path("lamps/torch/light"));  // So that it goes where the torch goes.
  }
  EXPECT_TRUE(flat.scene.inherited(flat.scene.find("floor")).full_bright);
  EXPECT_FALSE(flat.scene.inherited(flat.scene.find("walls")).full_bright);
}

TEST(Lamps, AWallTileShinesFromItsOpenFaces) {
  const std::string walls = layer("walls", "1,2,1, 1,0,1, 1,1,1", "", lamp_property("light_height", "1.75"));
  EXPECT_THAT(lights_of(open_lit_map(walls, View::side).scene),
              testing::ElementsAre(Shining{{3, 1}, 0, {.radius = 5}}));
  EXPECT_THAT(lights_of(open_lit_map(walls, View::first_person).scene),
              testing::ElementsAre(Shining{{3, 2.5}, 1.75, {.radius = 5}}));
}

TEST(Lamps, AValueThatMakesNoSenseIsAWarning) {
  const Loaded loaded =
      open_lit_map("<properties>" + lamp_property("ambient", "#12", "string") + "</properties>" +
                       layer("glow", ring, "",
                             lamp_property("light_radius", "-4") + lamp_property("light_color", "orange", "string")),
                   View::side);
  EXPECT_THAT(loaded.warnings, testing::HasSubstr(R"(the map's "ambient" "#12" is not an opaque colour)"));
  EXPECT_THAT(loaded.warnings, testing::HasSubstr(R"(the "light_radius" of "glow" is not a number from 0)"));
  EXPECT_THAT(loaded.warnings, testing::HasSubstr(R"(the "light_color" of "glow" is not a colour)"));
  EXPECT_TRUE(lights_of(loaded.scene).empty());
}

TEST(Lamps, AGamesOwnTranslucentAmbientDoesNotBlackOutTheMap) {
  const Loaded loaded =
      open_lit_map("<properties>" + lamp_property("Ambient", "#e6000000", "color") + "</properties>", View::side);
  EXPECT_EQ(loaded.scene.settings().ambient, white);
  EXPECT_THAT(loaded.warnings, testing::HasSubstr("is not an opaque colour"));
}

TEST(Lamps, LdtkSaysTheSameInFields) {
  MemoryFiles files;
  files.add("lit.ldtk",
            R"({"jsonVersion": "1.5.3", "defs": {"tilesets": [], "entities": [{"uid": 1, "identifier": "Lamp"}],
    "layers": [{"uid": 2, "identifier": "Things", "type": "Entities", "gridSize": 16}]},
    "levels": [{"identifier": "Cave", "pxWid": 64, "pxHei": 64,
      "fieldInstances": [{"__identifier": "Ambient", "__type": "Color", "__value": "#202040"}],
      "layerInstances": [{"__identifier": "Things", "__type": "Entities", "layerDefUid": 2, "__gridSize": 16, "__cWid": 4, "__cHei": 4,
        "entityInstances": [{"__identifier": "Lamp", "defUid": 1, "px": [16, 32], "width": 16, "height": 16, "__pivot": [0, 0],
          "fieldInstances": [{"__identifier": "Light_radius", "__type": "Int", "__value": 80},
                             {"__identifier": "light_intensity", "__type": "Float", "__value": null},
                             {"__identifier": "light_color", "__type": "Color", "__value": "#FFCC00"}]}]}]}]})");
  const Loaded loaded{files, "lit.ldtk"};
  EXPECT_EQ(loaded.errors + loaded.warnings, "");
  EXPECT_EQ(loaded.scene.settings().ambient, rgb(0x202040));
  EXPECT_THAT(lights_of(loaded.scene), testing::ElementsAre(Shining{{24, 40}, 0, {rgb(0xffcc00), 80}}));
}

}  // namespace
}  // namespace diorama::test
