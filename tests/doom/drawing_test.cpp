#include <gmock/gmock.h>

#include "doom/wads.hpp"

namespace diorama::test {
namespace {

TestMap room_with_east_wall(const std::string& texture) {
  TestMap map;
  map.lines[0].front.middle = texture;
  return map;
}

const Sectors::Face& east_wall(const Loaded& level) { return sectors_of(level).lines()[0].front.value().middle; }

TEST(WadFaults, DeepWaterInASectorThatDoesNotCloseLeavesNoHole) {
  TestMap map;
  map.sectors.push_back({-40, 128, "RED"});
  map.lines.push_back({{90, 110}, {90, 20}, {1}, TestMap::Side{1}});
  map.lines.push_back({{120, 20}, {120, 110}, {1}, TestMap::Side{1}});
  map.things[0].at.x = 10;
  Loaded level = open_wad(map.doom());
  for (const double x : {70, 100, 124}) EXPECT_EQ(seen_at(level, x, 0), green) << x;
  EXPECT_EQ(storey_at(level.scene, {100, -64}).floor, -40);
}

TEST(WadFaults, BetweenTwoSkiesOnlyTheLowerWallIsDrawn) {
  Loaded level = open_wad(TestMap{{{0, 128, "GREEN", "F_SKY1"}, {20, 80, "GREEN", "F_SKY1"}}}.doom());
  EXPECT_EQ(seen_at(level, 128, 100), white);
  EXPECT_EQ(seen_at(level, 128, 10), yellow);
}

TEST(WadFaults, RowOneHundredOfATallSkyIsOnTheHorizon) {
  for (const int height : {128, 200, 256}) {
    const std::string sky = patch({16, height}, [](int, int y) { return y < 100 ? 3 : 4; });
    Loaded level = open_wad(textures({{"SKY1", {16, height}, {{"TALL"}}}}) + Lumps{{"TALL", sky}} +
                            TestMap{{{0, 128, "GREEN", "F_SKY1"}, {0, 0, "GREEN", "F_SKY1"}}}.doom());
    EXPECT_EQ(seen_at(level, 128, 42), blue) << height;
    EXPECT_EQ(seen_at(level, 128, 40), yellow) << height;
  }
}

TEST(WadFaults, APatchWithANegativeXIsClippedOnTheLeft) {
  const std::string stripes = patch({4, 1}, [](int x, int) { return x + 1; });
  const Loaded level = open_wad(textures({{"CUT", {2, 1}, {{"STRIPES", {-2, 0}}}}}) + Lumps{{"STRIPES", stripes}} +
                                room_with_east_wall("CUT").doom());
  EXPECT_EQ(texel(east_wall(level).art, 0, 0), blue);
  EXPECT_EQ(texel(east_wall(level).art, 1, 0), yellow);
}

TEST(WadFaults, ATextureWrapsAtItsOwnSize) {
  TestMap map = room_with_east_wall("ODD");
  map.lines[0].front.offset = {40, 72};
  const Loaded level =
      open_wad(textures({{"ODD", {96, 72}, {{"ALL"}}}}) + Lumps{{"ALL", patch({96, 72}, 1)}} + map.doom());
  const RayHit hit = must(cast_ray(level.scene, {64, -63.5}, 0, {.height = 40.5}));
  EXPECT_EQ(hit.texel, (Point{40 + 64 - 96, 128 - 41 - 72}));
}

TEST(WadFaults, ArtLoadsBetweenAnyMarkers) {
  for (const auto& [start, end] : {std::pair{"F1_START", "F1_END"}, {"FF_START", "F_END"}, {"F_START", "FF_END"}}) {
    Loaded level = open_wad(Lumps{{start, ""}, {"F2_START", ""}, {"MINE", flat(4)}, {"F2_END", ""}, {end, ""}} +
                            TestMap{{{0, 128, "MINE"}}}.doom());
    EXPECT_EQ(level.warnings, "") << start;
    EXPECT_EQ(seen_at(level, 120, 0), yellow) << start;
  }
}

TEST(WadFaults, AllMissingArtIsOneWarning) {
  TestMap map = room_with_east_wall("HALF");
  map.lines[1].front.middle = "NOWHERE";
  map.things.push_back({{20, 20}, 2035});
  Loaded level = open_wad(textures({{"HALF", {8, 8}, {{"P3"}, {"ABSENT"}}}}) +
                          Lumps{{"S_START", ""}, {"BAR1A0", "broken"}, {"S_END", ""}} + map.doom());
  EXPECT_EQ(level.report.warnings.size(), 1U);
  EXPECT_THAT(level.warnings, testing::HasSubstr(R"(patch "ABSENT", sprite "BAR1", texture "NOWHERE")"));
  EXPECT_EQ(seen_at(level, 128, 50), blue);
}

TEST(WadArt, AStepWithNoTextureIsCoveredByTheNextFloor) {
  TestMap map{{{0}, {20, 128, "RED"}}};
  map.lines[0].front.lower = "-";
  Loaded level = open_wad(map.doom());
  EXPECT_EQ(seen_at(level, 128, 10), red);
}

TEST(WadArt, AWallWithNoTextureIsBlackAndHidesWhatIsBehind) {
  TestMap map = room_with_east_wall("-");
  map.things.push_back({{200, 64}, 2035});
  Loaded level = open_wad(map.doom());
  EXPECT_EQ(seen_at(level, 128, 41), black);
}

TEST(WadArt, ALowSkyDoesNotCutTheTallWallBehindIt) {
  const TestMap::Sector tall{0, 200, "GREEN", "F_SKY1"}, low{10, 60, "GREEN", "F_SKY1"};
  Loaded level = open_wad(TestMap{{tall, low, tall}}.doom());
  EXPECT_EQ(seen_at(level, 384, 190), red);
  EXPECT_EQ(seen_at(level, 384, 210), white);
}

TEST(WadArt, FlatsCycleInTheDirectorysOrderFromTheOneNamed) {
  const Lumps flats{{"F_START", ""}, {"LAVA1", flat(1)}, {"ODD", flat(2)}, {"LAVA4", flat(3)}, {"F_END", ""}};
  const Loaded level = open_wad(flats + TestMap{{{0, 128, "ODD"}}}.doom());
  const Art& floor = sectors_of(level).areas()[0].floor;
  EXPECT_EQ(floor.at(7 * tic).image.at(0, 0), green);
  EXPECT_EQ(floor.at(9 * tic).image.at(0, 0), blue);
  EXPECT_EQ(floor.at(17 * tic).image.at(0, 0), red);
}

TEST(WadArt, BoomsAnimatedLumpReplacesTheList) {
  const std::string record{"\1BLUE\0\0\0\0\0RED\0\0\0\0\0\0\2\0\0\0\xff", 24};
  const Loaded level = open_wad(Lumps{{"ANIMATED", record}} + TestMap{}.doom());
  EXPECT_EQ(east_wall(level).art.at(3 * tic).image.at(0, 0), green);
}

TEST(WadArt, AWallScrollsATexelATic) {
  TestMap map;
  map.lines[0].special = 48;
  Loaded level = open_wad(map.doom());
  level.scene.update(3 * tic);
  EXPECT_EQ(must(cast_ray(level.scene, {64, -63.5}, 0)).texel.x, 3);
}

TEST(WadArt, LightsStartAsStoredAndBlinkToTheDarkestNeighbour) {
  for (const int special : {1, 2, 3, 4, 8, 12, 13, 17}) {
    Loaded level = open_wad(TestMap{{{.light = 208, .special = special}, {.light = 160}}}.doom());
    const auto light = [&](int area) { return must(sectors_of(level).areas()[area].light); };
    EXPECT_EQ(light(0), (208 - 114) / 128.0);
    double darkest = 1;
    for (int tics = 0; tics < 140; ++tics) {
      level.scene.update(tics * tic);
      darkest = std::min(darkest, light(0));
    }
    EXPECT_NEAR(darkest, light(1) + (special == 17 ? 0.125 : 0), 1e-9) << special;
  }
}

TEST(WadArt, AThingShowsTheRotationThatFacesTheEyeAtItsOffsets) {
  const auto half_clear = [](int index) {
    return patch({20, 60}, [=](int x, int) { return x < 12 ? index : 0; }, {14, 60});
  };
  const Lumps sprites{{"SS_START", ""},
                      {"HEADA1", patch({20, 30}, 5, {10, 70})},
                      {"HEADA2A8", half_clear(2)},
                      {"HEADA3A7", half_clear(3)},
                      {"HEADA4A6", half_clear(2)},
                      {"HEADA5", patch({20, 60}, 4, {10, 60})},
                      {"SS_END", ""}};
  const auto level_with = [&](int angle) {
    TestMap map;
    map.things.push_back({{110, 64}, 3005, angle});
    return open_wad(sprites + map.doom());
  };
  Loaded facing = level_with(180), leaving = level_with(0);
  EXPECT_EQ(seen_at(facing, 110, 45), white);
  EXPECT_EQ(seen_at(facing, 110, 35), red);
  EXPECT_EQ(seen_at(leaving, 110, 35), yellow);
  for (const auto& [angle, side] : {std::pair{90, -1}, {270, 1}}) {
    const Loaded level = level_with(angle);
    EXPECT_EQ(must(cast_ray(level.scene, {64, -64.0 + 13 * side}, 0)).surface, Surface::sprite) << angle;
    EXPECT_EQ(must(cast_ray(level.scene, {64, -64.0 - 3 * side}, 0)).surface, Surface::wall) << angle;
  }
}

}  // namespace
}  // namespace diorama::test
