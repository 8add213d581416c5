#include <fmt/core.h>

#include "tiled/map_folder.hpp"

// What Tiled opens in spite of a blemish.

namespace diorama::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class TiledBlemish : public TiledTest {
 protected:
  /// Expects the map with `children` to warn of `cause`, and to look like the one with `sound` in their place.
  void expect_as(const std::string& children, const std::string& sound, const std::string& cause) {
    SCOPED_TRACE(children);
    const Image expected = draw_whole(map(sound));
    EXPECT_EQ(draw_whole(map(children)), expected);
    EXPECT_THAT(warnings(), AllOf(HasSubstr("map.tmx:"), HasSubstr(cause)));
  }
};

std::string two_cells(const std::string& csv) { return data_layer(R"(encoding="csv")", csv); }

std::string one_object(const std::string& attributes) {
  return fmt::format(R"(<objectgroup><object name="thing" {}/></objectgroup>)", attributes);
}

TEST_F(TiledBlemish, ABrokenImageIsAnErrorOnlyIfItShows) {
  folder.write("sketch.png", encode_png(Image{64, 64}).value().substr(0, 50));
  const auto sketch = [](int visible) {
    return fmt::format(R"(<imagelayer visible="{}"><image source="sketch.png"/></imagelayer>)", visible);
  };
  EXPECT_TRUE(try_map(sketch(0)));
  EXPECT_THAT(warnings(), HasSubstr("sketch.png"));
  EXPECT_THAT(refusal(try_map(sketch(0) + sketch(1))), HasSubstr("sketch.png"));
}

TEST_F(TiledBlemish, ReachingOutsideTheRootIsNoBlemish) {
  options.root = folder.path();
  EXPECT_THAT(refusal(try_map(one_object(R"(template="../crate.tx")"))), HasSubstr("outside the root folder"));
}

TEST_F(TiledBlemish, NoVersionIsRefused) {
  for (const char* known : {"1.9", "1.12.2", "2017.03.01", "20170301", "", "next"}) {
    EXPECT_TRUE(try_map("", fmt::format(R"(version="{}")", known)));
    EXPECT_EQ(warnings(), "");
  }
  for (const char* later : {"1.40", "2.0"}) {
    EXPECT_TRUE(try_map("", fmt::format(R"(version="{}")", later)));
    EXPECT_THAT(warnings(), HasSubstr(fmt::format(R"(version "{}" of Tiled's format is later)", later)));
  }
  write_tileset(R"(version="2018.06.27")", "");
  EXPECT_EQ(draw_whole(map(csv_layer("", {2}))).at(0, 0), texel(1, 0, 0));
  EXPECT_EQ(warnings(), "");
}

TEST_F(TiledBlemish, ATileThatNoTilesetHoldsIsLeftOut) {
  expect_as(two_cells("1,99"), two_cells("1,0"), R"(gid 99 is tile 98 of the tileset "tiles", which has no such tile)");
  expect_as(one_object(R"(gid="9" y="8")"), "", "gid 9 is tile 8");
  expect_as(R"(<tileset firstgid="20" source=":/automap-tiles.tsx"/>)" + two_cells("1,20"), two_cells("1,0"),
            "built into the editor");
}

TEST_F(TiledBlemish, AnAttributeThatDoesNotFitIsIgnoredOrClamped) {
  const std::string plain = csv_layer("", {1});
  expect_as(csv_layer(R"(opacity="2")", {1}), plain, R"("opacity" must be a number from 0 to 1, not "2"; 1 is used)");
  expect_as(csv_layer(R"(opacity="-1")", {1}), "", "0 is used");
  for (const std::string attribute : {R"(opacity="0,5")", R"(offsetx="nan")", R"(tintcolor="#12")",
                                      R"(visible="false")", R"(parallaxx="")", R"(x="1.5")"}) {
    expect_as(csv_layer(attribute, {1}), plain, attribute.substr(0, attribute.find('=')));
  }
  expect_as(one_object(R"(gid="1" x="left" y="8" rotation="-")"), plain, R"("rotation" must be a number)");
  EXPECT_EQ(draw_whole(map(csv_layer(R"(tintcolor="#f00")", {2}))).at(1, 1), (Color{9, 0, 0}));

  const Image expected = draw_whole(map(plain));
  write_tileset(
      R"(margin="wide" objectalignment="middle" fillmode="fit")",
      R"(<tileoffset x="0.5"/><tile id="3" x="-1"><animation><frame tileid="-1" duration="-5"/></animation></tile>)");
  EXPECT_EQ(draw_whole(map(plain, R"(renderorder="inward" backgroundcolor="sky" infinite="no")")), expected);
  EXPECT_EQ(report.warnings.size(), 9U) << warnings();
}

TEST_F(TiledBlemish, AMapNeedsNoSize) {
  Scene scene = try_file("map.tmx", R"(<map orientation="orthogonal" tilewidth="8" tileheight="8">
    <tileset source="tiles.tsx"/>)" + csv_layer("", {1}) +
                                        "</map>")
                    .value();
  EXPECT_EQ(draw(scene, SideCamera{.position = {4, 4}}, {8, 8}).at(0, 0), texel(1, 0, 0));
  EXPECT_THAT(warnings(), AllOf(HasSubstr(R"("width" is missing)"), HasSubstr(R"("firstgid" is missing)")));
}

TEST_F(TiledBlemish, AMapWithNoCellsNeedsNoTileSize) {
  Scene scene = map(one_object(R"(gid="2" y="8")"), R"(tilewidth="0")");
  EXPECT_EQ(draw(scene, SideCamera{.position = {4, 4}}, {8, 8}).at(0, 0), texel(1, 0, 0));
  EXPECT_THAT(warnings(), HasSubstr(R"("tilewidth" must be)"));
}

TEST_F(TiledBlemish, TilesAndHexagonsMayOverlap) {
  write_tileset(R"(spacing="-4")", "");
  const Image picture =
      draw_whole(map(csv_layer("", {2, 0, 0, 0, 2}), R"(orientation="hexagonal" hexsidelength="-2")"));
  EXPECT_EQ(picture.at(0, 0), texel(0, 4, 0));
  EXPECT_EQ(picture.at(4, 3), texel(0, 4, 0));
}

TEST_F(TiledBlemish, CellsThatAreNotThereAreEmpty) {
  const std::string first = two_cells("1,0");
  expect_as(data_layer("", R"(<tile gid="1"/>)"), first, "has 1 cells, where 2 by 1 needs 2; the rest are left empty");
  expect_as(data_layer(R"(encoding="csv" compression="none")", R"(<tile gid="1"/><tile gid="x"/>)"), first, R"("gid")");
  expect_as(two_cells("1,\n"), first, "cell 2");
  expect_as(two_cells("0\n1,0"), first, "1 is used");
  expect_as(two_cells(",1"), two_cells("0,1"), "cell 1");
  expect_as(two_cells("1,4294967296"), first, R"(not "4294967296")");
  expect_as(data_layer(R"(encoding="base64")", "*" + to_base64({1, 0}, Packing::none)), first, "does not belong");
  for (const std::string& blank : {two_cells("\n"), data_layer(R"(encoding="base64" compression="zlib")", ""),
                                   std::string{R"(<layer width="4" height="3"/>)"}}) {
    expect_as(blank, "", "the layer has no data");
  }
}

TEST_F(TiledBlemish, JsonMayHaveTheWrongTypes) {
  const Image expected = draw_whole(map(two_cells("1,2")));
  const auto picture = [&](const std::string& layer, const std::string& tileset = R"("source": "tiles.tsx")") {
    return draw_whole(try_file("map.json", json_map(layer, tileset)).value());
  };
  EXPECT_EQ(picture(R"("data": [1, "2"], "class": 7, "opacity": "1", "visible": "true")",
                    R"("image": "tiles.png", "tilewidth": "8", "tileheight": 8)"),
            expected);
  EXPECT_EQ(warnings(), "");
  EXPECT_EQ(picture(R"("data": [1, 2], "properties": "none", "visible": 2, "offsetx": [], "x": 0.4)",
                    R"("image": "tiles.png", "tilewidth": 8, "tileheight": 8, "tileoffset": [], "tiles": [null],
                       "tileproperties": {"first": {}})"),
            expected);
  EXPECT_EQ(report.warnings.size(), 7U) << warnings();
  EXPECT_EQ(
      picture(
          R"("chunks": [{"width": 2, "height": 1, "data": [1, 2]}, {"y": 1, "width": 2, "height": 1, "data": [1]}])"),
      expected);
  EXPECT_THAT(warnings(), HasSubstr("the chunk is left out"));
}

TEST_F(TiledBlemish, APropertyIsConvertedToItsType) {
  const Scene scene = map(property("count", "int", "many") + property("speed", "float", "1,5") +
                          property("on", "bool", "yes") + property("off", "bool", "False"));
  EXPECT_EQ(scene.properties(Scene::root()),
            Value(Value::Object{{"count", 0}, {"off", false}, {"on", true}, {"speed", 0.0}}));
  EXPECT_EQ(report.warnings.size(), 4U);

  const Scene json = try_file("map.json", json_map(R"("data": [0, 0], "properties": [
    {"name": "count", "type": "int", "value": 2.6}, {"name": "word", "type": "string", "value": 5}])"))
                         .value();
  EXPECT_EQ(json.properties(json.find("ground")), Value(Value::Object{{"count", 3}, {"word", "5"}}));
}

TEST_F(TiledBlemish, ATileThatIsListedTwiceKeepsBothEntries) {
  write_tileset("", R"(<tile id="0"><animation><frame tileid="5" duration="1"/></animation></tile><tile id="0">)" +
                        property("hot", "bool", "true") + "</tile>");
  const Scene scene = map(one_object(R"(gid="1" y="8")"));
  EXPECT_EQ(draw_whole(scene).at(0, 0), texel(5, 0, 0));
  EXPECT_TRUE(scene.properties(scene.find("thing"))["hot"].boolean());
}

TEST_F(TiledBlemish, TheLastOfARepeatedElementCounts) {
  const std::string twice = data_layer(R"(encoding="csv")", R"(3,4</data><data encoding="csv">1,2)");
  EXPECT_EQ(draw_whole(map(twice)), draw_whole(map(two_cells("1,2"))));
}

TEST_F(TiledBlemish, AnObjectGoesWithoutATemplateThatCannotBeRead) {
  folder.write("cut.tx", "<template><obj");
  folder.write("bare.tx", "<template/>");
  for (const std::string name : {"lost.tx", "cut.tx", "bare.tx", "tiles.tsx"}) {
    const Scene scene = map(one_object(fmt::format(R"(template="{}" gid="2" y="8")", name)));
    EXPECT_EQ(draw_whole(scene).at(0, 0), texel(1, 0, 0)) << name;
    EXPECT_THAT(warnings(), AllOf(HasSubstr(name), HasSubstr("objects go without that template")));
  }
}

TEST_F(TiledBlemish, WhatNothingShowsMayBeBroken) {
  folder.write("cut.tsx", "<tileset");
  folder.write("sketch.psd", "8BPS");
  const std::string broken = R"(<tileset firstgid="20" source="cut.tsx"/>
    <tileset firstgid="30" tilewidth="8" tileheight="8"><image source="sketch.psd"/><tile id="0" type="Ice"/></tileset>
    <imagelayer visible="0"><image source="sketch.psd"/></imagelayer>)";
  EXPECT_EQ(draw_whole(map(broken + two_cells("1,0"))).at(0, 0), texel(0, 0, 0));
  EXPECT_THAT(warnings(),
              AllOf(HasSubstr("cut.tsx:1:"), HasSubstr("sketch.psd"), HasSubstr("nothing on the map shows it")));
  EXPECT_THAT(refusal(try_map(broken + two_cells("1,20"))), HasSubstr("cut.tsx:1:"));
}

TEST_F(TiledBlemish, PlaceholdersStandInForATilesetOrAnEmbeddedImage) {
  for (const std::string tileset : {R"(<tileset firstgid="20" source="lost.tsx"/>)",
                                    R"(<tileset firstgid="20" tilewidth="8" tileheight="8">
                                       <image width="8" height="8"><data encoding="base64">AAAA</data></image></tileset>)"}) {
    options.placeholders = false;
    EXPECT_FALSE(try_map(tileset + two_cells("25,0")));
    options.placeholders = true;
    const Image picture = draw_whole(map(tileset + two_cells("25,0")));
    EXPECT_EQ(picture.at(7, 7).a, 255);
    EXPECT_EQ(picture.at(8, 7).a, 0);
    EXPECT_THAT(warnings(), HasSubstr("placeholder"));
  }
}

TEST_F(TiledBlemish, WhatFollowsTheMapIsIgnored) {
  expect_as(two_cells("1,2") + "</map>\n0,0</data></layer>", two_cells("1,2"), "what follows </map>");
  EXPECT_THAT(refusal(try_map("<group>")), HasSubstr("XML"));
}

class TiledWorld : public TiledTest {
 protected:
  void write_map(const std::string& name, const std::string& children) {
    folder.write(name, R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="tiles.tsx"/>)" +
                           children + "</map>");
  }

  Result<Scene> world_with(const std::string& other) {
    write_map("good.tmx", two_cells("1,2"));
    return try_file("all.world", fmt::format(R"({{"type": "old/world",
      "maps": [{{"fileName": "{}", "x": 16}}, {{"fileName": "good.tmx"}}]}})",
                                             other));
  }
};

TEST_F(TiledWorld, GoesWithoutAMapThatIsMissingOrBroken) {
  options.check_other_levels = true;
  folder.write("cut.tmx", "<map");
  write_map("short.tmx", two_cells("1,2") + two_cells("1"));
  for (const std::string name : {"lost.tmx", "cut.tmx", "short.tmx", "tiles.png", "tiles.tsx"}) {
    const Image picture = draw_whole(world_with(name).value());
    EXPECT_EQ(picture, draw_whole(load(folder / "good.tmx").value())) << name;
    EXPECT_THAT(warnings(), AllOf(HasSubstr(name), HasSubstr("the world goes without that map")));
    EXPECT_TRUE(report.other_levels_checked);
  }
}

TEST_F(TiledWorld, StillNeedsAMapItsImagesAndItsLimits) {
  EXPECT_THAT(refusal(try_file("all.world", R"({"maps": [{"fileName": "lost.tmx"}]})")),
              HasSubstr("none of the world's maps"));
  write_map("bare.tmx", R"(<imagelayer><image source="lost.png"/></imagelayer>)");
  EXPECT_THAT(refusal(world_with("bare.tmx")), HasSubstr(R"(cannot find "lost.png")"));
  write_map("long.tmx", std::string(2000, ' '));
  options.limits.file_bytes = 1000;
  EXPECT_THAT(refusal(world_with("long.tmx")), HasSubstr("Limits::file_bytes"));
  options.level = "lost";
  EXPECT_THAT(refusal(world_with("lost.tmx")), HasSubstr(R"(cannot find "lost.tmx")"));
}

TEST_F(TiledWorld, IgnoresABadPattern) {
  SKIP_WITHOUT(DIORAMA_PCRE2);
  write_map("room_0_0.tmx", two_cells("1,2"));
  const Scene scene = try_file("all.world", R"json({"patterns": [{"regexp": "(("}, {"regexp": "(a)"},
    {"regexp": "(0)_(0)", "multiplierX": 0}, {"regexp": "(0)_(0)"}]})json")
                          .value();
  EXPECT_EQ(scene.children(Scene::root()).size(), 1U);
  EXPECT_THAT(warnings(), AllOf(HasSubstr("not a regular expression"), HasSubstr("captures two numbers"),
                                HasSubstr("a multiplier must not be 0")));
}

}  // namespace
}  // namespace diorama::test
