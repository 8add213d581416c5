#include <gmock/gmock.h>

#include "doom/wads.hpp"
#include "support/loading.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;

TestMap furnished() {
  TestMap map{{{0, 128}, {16, 100, "RED", "YELLOW", 160}}};
  map.things.push_back({{200, 40}, 2035});
  return map;
}

TEST(Wad, EveryLayoutGivesTheSameLevel) {
  const TestMap map = furnished();
  const Loaded doom = open_wad(map.doom());
  EXPECT_EQ(doom.errors + doom.warnings, "");
  EXPECT_EQ(doom.camera().position, (Vec2{64, -64}));
  EXPECT_EQ(doom.scene.base(doom.scene.find("BAR1")), 16);
  for (const Lumps& lumps : {map.hexen(), udmf_lumps(map.udmf()), udmf_lumps("\xef\xbb\xbf" + map.udmf("ZDoom"))}) {
    const Loaded other = open_wad(lumps);
    EXPECT_EQ(other.errors + other.warnings, "");
    EXPECT_EQ(picture(other.scene), picture(doom.scene));
  }
}

TEST(Wad, APwadLiesOverAnIwadBesideItThatSuitsItsMaps) {
  MemoryFiles files;
  files.add("a.wad", wad_of(TestMap{}.doom("E1M1"), "IWAD"));
  files.add("b.wad", wad_of(usual_art() + TestMap{}.doom(), "IWAD"));
  files.add("mine.wad", wad_of(furnished().doom("MAP07")));
  Loaded level{files, "mine.wad"};
  EXPECT_EQ(level.warnings, "");
  EXPECT_THAT(level.notes, testing::ContainsRegex("mine.wad lies over .*b.wad"));
  EXPECT_EQ(level.report.levels, std::vector<std::string>{"MAP07"});
  EXPECT_EQ(seen_at(level, 256, 50), red);
}

TEST(Wad, TheLastBaseWins) {
  MemoryFiles files;
  files.add("games/game.wad", wad_of(usual_art(), "IWAD"));
  files.add("green.wad", wad_of({{"P1", patch({8, 8}, 2)}}));
  files.add("blue.wad", wad_of({{"p1", patch({8, 8}, 3)}}));
  files.add("mine.wad", wad_of(TestMap{}.doom()));
  Loaded level{files, "mine.wad", {.bases = {"games/game.wad", "green.wad", "blue.wad"}}};
  EXPECT_EQ(seen_at(level, 128, 50), blue);
  files.add("notes.txt", "No WAD");
  EXPECT_THAT((Loaded{files, "mine.wad", {.bases = {"notes.txt"}}}).errors, HasSubstr("this is not a WAD"));
}

TEST(Wad, WithNoIwadItOpensWithOneWarning) {
  MemoryFiles files;
  files.add("mine.wad", wad_of(furnished().doom()));
  const Loaded level{files, "mine.wad"};
  EXPECT_EQ(sectors_of(level).areas().size(), 2U);
  EXPECT_EQ(level.report.warnings.size(), 1U);
  EXPECT_THAT(level.warnings, HasSubstr("no IWAD was found"));
}

TEST(Wad, ThingsAppearBySkillAndTheLastStartCounts) {
  TestMap map;
  map.things = {{{10, 10}},        {{20, 20}, 2035, 0, 1}, {{30, 30}, 2035, 0, 6}, {{40, 40}, 2035, 0, 7 | 16},
                {{50, 50}, 31999}, {{60, 70}, 1, 100}};
  for (const auto& [skill, x] : {std::pair{Skill::easy, 20}, {Skill::medium, 30}, {Skill::hard, 30}}) {
    const Loaded level = open_wad(map.doom(), {.skill = skill});
    const std::vector<NodeId> barrels = level.scene.find_class("obstacle");
    ASSERT_EQ(barrels.size(), 1U);
    EXPECT_EQ(level.scene.position(barrels[0]).x, x);
    EXPECT_EQ(level.scene.properties(level.scene.find("thing 31999"))["number"].integer(), 31999);
    EXPECT_EQ(level.scene.position(level.scene.find("start")), (Vec2{60, -70}));
    EXPECT_EQ(level.camera().angle, -90);
  }
}

TEST(Wad, WithNoStartTheCameraStandsInARoom) {
  TestMap map;
  map.things.clear();
  const Loaded level = open_wad(map.doom());
  EXPECT_THAT(level.warnings, HasSubstr("marks no start"));
  EXPECT_EQ(sectors_of(level).area_at(level.camera().position), 0);
}

TEST(Wad, SpecialsAndTagsStayAsGameData) {
  TestMap map{{{.special = 9, .tag = 4}}};
  map.lines[0].special = 11;
  const Loaded level = open_wad(map.doom());
  EXPECT_EQ(sectors_of(level).areas()[0].class_name, "secret");
  EXPECT_EQ(sectors_of(level).areas()[0].properties["tag"].integer(), 4);
  EXPECT_EQ(sectors_of(level).lines()[0].properties["special"].integer(), 11);
}

TEST(Wad, WhatIsLeftOutGetsOneWarningForEachKind) {
  TestMap map;
  map.lines[0].special = map.lines[1].special = 181;
  map.lines[2].special = map.lines[3].special = 80;
  const Loaded level = open_wad(udmf_lumps(map.udmf("zdoom") + "vertex { x = 0; y = 0; zfloor = 8; }"));
  EXPECT_EQ(level.report.warnings.size(), 2U);
  EXPECT_THAT(level.warnings, testing::AllOf(HasSubstr("slopes"), HasSubstr("scripts")));
}

TEST(Wad, UdmfFieldsWarnOnlyIfTheyWouldChangeSomething) {
  const auto warnings = [](const std::string& field) {
    return open_wad(udmf_lumps(TestMap{}.udmf("zdoom") + "sidedef { sector = 0; " + field + "; }")).warnings;
  };
  EXPECT_THAT(warnings("scalex_mid = -1.0"), HasSubstr("not mirrored"));
  EXPECT_THAT(warnings("wrapmidtex = true"), HasSubstr("do not repeat"));
  EXPECT_THAT(warnings("light = 32"), HasSubstr("that of one surface"));
  EXPECT_THAT(warnings(R"(moreids = "2 3")"), HasSubstr("first tag"));
  for (const char* field : {"scalex_mid = 2.0", "wrapmidtex = false", "light = 0"}) EXPECT_EQ(warnings(field), "");
}

TEST(Wad, ASpecialWithNoSectorIsNoted) {
  TestMap map;
  map.lines[1].special = 62;
  map.lines[1].tag = 9;
  EXPECT_THAT(open_wad(map.doom()).notes, HasSubstr("line 1 has a special, but no sector"));
}

TEST(WadFaults, LinesOfNoLengthAndIndicesOutOfRangeStillOpen) {
  TestMap map;
  map.lines.push_back({{90, 64}, {90, 64}, {0, "-", "-", "BLUE"}});
  map.lines.push_back({{100, 100}, {100, 20}, {65535, "-", "-", "BLUE"}});
  Lumps lumps = map.doom();
  lumps[2].second += words({0, 999, 0, 0, 0, 0, -1}) + words({0, 1, 0, 0, 0, 999, -1});
  Loaded level = open_wad(lumps);
  EXPECT_EQ(level.report.warnings.size(), 1U);
  EXPECT_THAT(level.warnings,
              HasSubstr("line 5 names sector 65535, of 1; lines and sides with such an index (3 in all)"));
  EXPECT_EQ(seen_at(level, 128, 50), red);
}

TEST(Wad, BadFilesNameThePlaceAndTheCause) {
  const auto errors_of = [](const std::string& bytes) {
    MemoryFiles files;
    files.add("bad.wad", bytes);
    return Loaded{files, "bad.wad"}.errors;
  };
  const std::string whole = wad_of(TestMap{}.doom());
  EXPECT_THAT(errors_of(whole.substr(0, whole.size() - 1)), HasSubstr("the file is cut short"));
  EXPECT_THAT(errors_of(wad_of({{"DEMO1", "x"}})), HasSubstr("holds no map"));
  Lumps lumps = TestMap{}.doom();
  lumps.pop_back();
  EXPECT_THAT(errors_of(wad_of(lumps)), HasSubstr("MAP01 has no SECTORS lump"));
  EXPECT_THAT(errors_of(wad_of(udmf_lumps("vertex {\n x = 1\n}"))), HasSubstr(R"(TEXTMAP line 3: expected ";")"));
  EXPECT_THAT(errors_of(wad_of(udmf_lumps("\nvertex { x = 1; }"))), HasSubstr(R"(line 2: this vertex has no "y")"));
  EXPECT_THAT(errors_of(wad_of(udmf_lumps("vertex { x = 1e99; }"))), HasSubstr(R"("x" must be a number)"));
  for (std::size_t size = 4; size < whole.size(); ++size) EXPECT_NE(errors_of(whole.substr(0, size)), "") << size;
}

TEST(Wad, KeepsToTheLimits) {
  LoadOptions few_nodes, few_pixels;
  few_nodes.limits.nodes = 10;
  few_pixels.limits.total_pixels = 1000;
  EXPECT_THAT(open_wad(TestMap{}.doom(), few_nodes).errors, HasSubstr("Limits::nodes"));
  EXPECT_THAT(open_wad(udmf_lumps(TestMap{}.udmf()), few_nodes).errors, HasSubstr("Limits::nodes"));
  EXPECT_THAT(open_wad(TestMap{}.doom(), few_pixels).errors, HasSubstr("Limits::total_pixels"));
}

}  // namespace
}  // namespace diorama::test
