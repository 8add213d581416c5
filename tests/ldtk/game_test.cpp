#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/manifest.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

/// Stone (1), a plank (2) and water (3) in a row, under a row of grass that rules have painted.
constexpr const char* meadow = R"({"jsonVersion": "1.5.3",
  "defs": {"tilesets": [{"uid": 1, "identifier": "Sheet", "pxWid": 8, "pxHei": 8, "relPath": "sheet.png", "tileGridSize": 8}],
           "layers": [{"uid": 2, "intGridValues": [{"value": 1, "color": "#ffffff"}, {"value": 2, "color": "#ffffff"},
                                                   {"value": 3, "color": "#ffffff"}]}]},
  "levels": [{"identifier": "Meadow", "pxWid": 24, "pxHei": 16, "layerInstances": [
    {"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 2, "__gridSize": 8, "__cWid": 3, "__cHei": 2,
     "__tilesetDefUid": 1, "intGridCsv": [0, 0, 0, 1, 2, 3],
     "autoLayerTiles": [{"px": [0, 0], "src": [0, 0]}, {"px": [8, 0], "src": [0, 0]}, {"px": [16, 8], "src": [0, 0]}]}]}]})";

/// Where a small body's feet end up, going down or up a column.
double feet_after(const Scene& scene, int column, double way) {
  Body body{.box = {8.0 * column + 2, 8 - 50 * way, 4, 4}, .velocity = {0, 100 * way}};
  move(scene, body, 1);
  return std::round(body.feet().y);
}

TEST(LdtkGame, IntGridValuesAreSolidAndTheirGrassIsNot) {
  const Folder folder;
  save_png(ramp({8, 8}).sheet_image(), folder / "sheet.png").value();
  Scene scene = load(folder.write("meadow.ldtk", meadow)).value();
  const Image before = draw_whole(scene);
  scene.set_solid(scene.find("Collisions"), true);
  scene.update();
  for (const int column : {0, 1, 2}) EXPECT_EQ(feet_after(scene, column, 1), 8);

  set_solid_tiles(scene, scene.find("Collisions"), {.solid = {1}, .one_way = {2}});
  scene.update();
  save_scene(scene, folder / "saved.json").value();
  for (const Scene& one : {scene, load(folder / "saved.json").value()}) {
    EXPECT_EQ(draw_whole(one), before);
    EXPECT_EQ(feet_after(one, 0, 1), 8);
    EXPECT_EQ(feet_after(one, 0, -1), 20);
    EXPECT_EQ(feet_after(one, 1, 1), 8);
    EXPECT_EQ(feet_after(one, 1, -1), -38);
    EXPECT_EQ(feet_after(one, 2, 1), 62);
  }
}

Result<std::vector<LevelInfo>> levels_in(const std::string& members) {
  MemoryFiles files;
  files.add("world.ldtk", R"({"defs": {}, )" + members + "}");
  return list_levels("world.ldtk", {.files = &files});
}

TEST(LdtkGame, ListsLevelsOfSeveralWorldsWithoutTheirFiles) {
  const auto levels = levels_in(R"("levels": [], "worlds": [
    {"identifier": "Land", "worldLayout": "Free", "levels": [
      {"identifier": "A", "iid": "a", "worldX": -10, "worldY": 5, "pxWid": 10, "pxHei": 20, "externalRelPath": "gone.ldtkl",
       "fieldInstances": [{"__identifier": "music", "__value": "calm"}], "__neighbours": [{"levelIid": "b", "dir": "se"}]},
      {"identifier": "B", "iid": "b", "worldX": 0, "worldY": 25, "worldDepth": 2, "pxWid": 7, "pxHei": 7}]},
    {"identifier": "Tower", "worldLayout": "LinearVertical", "levels": [
      {"identifier": "A", "worldX": -1, "worldY": -1, "pxWid": 30, "pxHei": 40},
      {"identifier": "C", "worldX": -1, "worldY": -1, "pxWid": 50, "pxHei": 60}]}])")
                          .value();
  ASSERT_EQ(levels.size(), 4U);
  EXPECT_EQ(levels[0].id + levels[0].world + std::string{levels[0].properties["music"].string()}, "aLandcalm");
  EXPECT_EQ(levels[0].area, (Rect{-10, 5, 10, 20}));
  EXPECT_TRUE(levels[0].neighbours.at(0).level == 1 && levels[0].neighbours[0].direction == (Point{1, 1}));
  EXPECT_TRUE(levels[1].depth == 2 && levels[1].neighbours.empty());
  EXPECT_EQ(levels[2].name, "Tower/A");
  EXPECT_EQ(levels[2].area, (Rect{0, 0, 30, 40}));
  EXPECT_EQ(levels[3].area, (Rect{0, 40, 50, 60}));
  EXPECT_TRUE(levels[2].neighbours.at(0).level == 3 && levels[2].neighbours[0].direction == (Point{0, 1}));
  EXPECT_TRUE(levels[3].neighbours.at(0).level == 2 && levels[3].neighbours[0].direction == (Point{0, -1}));
}

TEST(LdtkGame, ListsOldNeighboursAndRefusesWhatItCannotRead) {
  const std::string level = R"("levels": [{"identifier": "A", "uid": 4, "worldX": 0, "pxWid": 1, "pxHei": 1,
                                           "__neighbours": [{"dir": "w", "levelUid": )";
  EXPECT_EQ(levels_in(level + "4}]}]")->at(0).neighbours.at(0).direction, (Point{-1, 0}));
  EXPECT_THAT(levels_in(level + "5}]}]")->at(0).neighbours, testing::IsEmpty());
  EXPECT_EQ(list_levels(samples() / "map.tmx").error().code, Problem::Code::unknown_format);
  EXPECT_EQ(list_levels(samples() / "scene.json").error().code, Problem::Code::unknown_format);
  EXPECT_EQ(list_levels(samples() / "missing.ldtk").error().code, Problem::Code::unreadable);
}

TEST(LdtkCorpus, ListedLevelsLoadAndTouchTheirNeighbours) {
  SKIP_WITHOUT_CORPUS();
  int sides = 0;
  for (const ManifestRow& row : manifest("ldtk")) {
    const auto levels = list_levels(row.file).value();
    for (const LevelInfo& level : levels) {
      SCOPED_TRACE(row.name + ", " + level.name);
      const Scene scene = load(row.file, {.level = level.name}).value();
      EXPECT_EQ(scene.properties(Scene::root())["__iid"].string(), level.id);
      EXPECT_EQ(scene.settings().canvas, (Canvas{{0, 0, level.area.width, level.area.height},
                                                 scene.settings().canvas.value_or(Canvas{}).background}));
      for (const LevelInfo::Neighbour& neighbour : level.neighbours) {
        const Rect& other = levels.at(neighbour.level).area;
        if (neighbour.direction == Point{}) continue;
        ++sides;
        const Rect nudged{level.area.x + neighbour.direction.x, level.area.y + neighbour.direction.y, level.area.width,
                          level.area.height};
        EXPECT_TRUE(nudged.overlaps(other)) << levels[neighbour.level].name;
      }
    }
  }
  EXPECT_GT(sides, 20);
}

}  // namespace
}  // namespace diorama::test
