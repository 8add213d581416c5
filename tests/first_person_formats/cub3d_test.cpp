#include <gmock/gmock.h>

#include "first_person_formats/levels.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;

const std::string cub_walls = "NO ./art/red.xpm\nSO ./art/green.xpm\nWE ./art/blue.xpm\nEA ./art/yellow.xpm\n";
const std::string cub_header = cub_walls + "F 220,100,0\nC 1,2,3\n";
const std::string cub_room = "    111\n1111101\n1N00001\n1111111\n";

Loaded load_cub(const std::string& text, const std::string& name = "game/level.cub", const LoadOptions& options = {}) {
  MemoryFiles files;
  files.add("game/art/red.xpm", xpm({"R"}));
  files.add("game/art/green.xpm", xpm({"G", "G"}));
  files.add("game/art/blue.xpm", xpm({"BBB"}));
  files.add("game/art/yellow.xpm", xpm({"Y"}));
  files.add("game/art/old barrel.xpm", xpm({"....", ".WW."}));
  files.add(name, text);
  return {files, name, options};
}

void expect_the_room(const Loaded& level) {
  EXPECT_EQ(level.errors + level.warnings, "");
  const Grid& grid = level.grid();
  EXPECT_EQ(grid.size(), (Size{7, 4}));
  EXPECT_EQ(count_cells(grid, &Cell::is_wall), 18);
  const Cell& wall = grid.at({4, 0});
  EXPECT_EQ(texel(wall.face(Face::north)), red);
  EXPECT_EQ(texel(wall.face(Face::south)), green);
  EXPECT_EQ(texel(wall.face(Face::west)), blue);
  EXPECT_EQ(texel(wall.face(Face::east)), yellow);
  EXPECT_EQ(level.scene.settings().environment.floor.color(), (Color{220, 100, 0}));
  EXPECT_EQ(level.scene.settings().environment.ceiling.color(), (Color{1, 2, 3}));
  EXPECT_EQ(level.camera().position, (Vec2{96, 160}));
  EXPECT_EQ(level.camera().angle, 270);
}

TEST(Cub3d, ReadsWallsColoursAndTheStart) { expect_the_room(load_cub(cub_header + cub_room)); }

TEST(Cub3d, LookingNorthShowsTheFaceThatLooksSouth) {
  Loaded level = load_cub(cub_header + cub_room);
  EXPECT_EQ(draw(level.scene, level.scene.camera(), {32, 32}).at(16, 16), green);
}

TEST(Cub3d, ReadsFilesAsPeopleTypeThem) {
  expect_the_room(
      load_cub("\xef\xbb\xbf\r\n# a comment\r\nC\t1 , 2,  3 \r\n\r\n  EA   art\\yellow.xpm 64 64\r\nR 1920 1080\r\n"
               "WE \"art/blue.xpm\"\r\nF220,100,0\r\nSO./art/green.xpm\r\nNO art/red.xpm  \r\n\r\n"
               "\t111   \r\n1111101\r\n\r\n1N00001\r\n1111111"));
  expect_the_room(load_cub(cub_room + cub_header));
  expect_the_room(load_cub(cub_header + cub_room, "game/level.txt"));
}

TEST(Cub3d, ATabIsAsWideAsClosesTheWalls) {
  const Loaded level = load_cub(cub_header + "\t111\n\t1N1\n        111\n");
  EXPECT_EQ(level.warnings, "");
  EXPECT_EQ(level.camera().position, (Vec2{9.5 * 64, 96}));
}

TEST(Cub3d, FindsImagesFromAParentFolderButNotOutsideTheRoot) {
  expect_the_room(load_cub(cub_header + cub_room, "game/maps/valid/level.cub"));
  EXPECT_THAT(load_cub(cub_header + cub_room, "game/maps/level.cub", {.root = "game/maps"}).errors,
              HasSubstr("red.xpm"));
}

TEST(Cub3d, ReadsDoorsSpritesAndImagesForTheFloor) {
  const Loaded level = load_cub(cub_walls +
                                "F art/red.xpm\nC 0,0,0\nD art/yellow.xpm\nS art/old barrel.xpm\n"
                                "111111\n1ED2x1\n111111");
  EXPECT_EQ(texel(level.grid().at({2, 1}).door), yellow);
  EXPECT_EQ(level.grid().door_axis({2, 1}), DoorAxis::north_south);
  EXPECT_EQ(texel(level.scene.settings().environment.floor), red);
  const std::vector<NodeId> sprites = level.scene.find_class("sprite");
  ASSERT_EQ(sprites.size(), 1);
  EXPECT_EQ(level.scene.position(sprites[0]), (Vec2{224, 96}));
  EXPECT_EQ(level.scene.scale(sprites[0]), (Vec2{16, 32}));
  EXPECT_EQ(level.grid().at({4, 1}).class_name, "x");
  EXPECT_EQ(level.warnings, "game/level.cub:10:5: no key gives \"x\" an image, so its cells are floor\n");
}

TEST(Cub3d, WarnsOfWhatItCanDrawAllTheSame) {
  EXPECT_THAT(load_cub(cub_header + "111\n1N0\n111").warnings, HasSubstr(":8:3: the map is not closed"));
  EXPECT_THAT(load_cub(cub_header + "1111\n1NS1\n1111").warnings, HasSubstr(":8:3: the map has more than one start"));
  EXPECT_THAT(load_cub(cub_header + "F 0,0,0\n" + cub_room).warnings, HasSubstr(":7:1: \"F\" is given twice"));
  EXPECT_THAT(load_cub(cub_header + "SKY art/red.xpm\n" + cub_room).warnings, HasSubstr("unknown key \"SKY\""));
  EXPECT_THAT(load_cub(cub_walls + cub_room).warnings, HasSubstr("no \"F\""));
  const Loaded lost = load_cub(cub_header + "111  \n101  \n111 1");
  EXPECT_THAT(lost.warnings, HasSubstr("no start"));
  EXPECT_EQ(lost.camera().position, (Vec2{96, 96}));
}

TEST(Cub3d, RefusesBadColoursMissingImagesAndNoMap) {
  for (const char* color : {"256,0,0", "1,2", "1,2,3,4", "-1,0,0", "1,,3", "a,b,c", "12", ""}) {
    EXPECT_THAT(load_cub(cub_walls + "C 0,0,0\nF " + color + "\n111\n1N1\n111").errors,
                HasSubstr("level.cub:6:1: \"F\" must be"))
        << color;
  }
  EXPECT_THAT(load_cub("NO gone.xpm\n" + cub_room).errors, HasSubstr("level.cub:1:1: cannot find \"gone.xpm\""));
  MemoryFiles no_images;
  no_images.add("level.cub", "NO gone.xpm\n" + cub_room);
  EXPECT_EQ(load("level.cub", {.files = &no_images}).error().code, Problem::Code::unreadable);
  EXPECT_THAT(load_cub(cub_header).errors, HasSubstr("ends before its map"));
  EXPECT_THAT(load_cub(cub_header + cub_room, "game/level.cub", {.limits = {.cells = 27}}).errors, HasSubstr("cells"));
}

}  // namespace
}  // namespace diorama::test
