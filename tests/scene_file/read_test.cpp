#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/loading.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;

/// A scene file among the samples.
struct Written {
  explicit Written(const std::string& members) { files.add("s.json", R"({"diorama": 1, )" + members + "}"); }

  [[nodiscard]] Scene scene() const { return load("s.json", {.files = &files}).value(); }
  [[nodiscard]] std::string report(Limits limits = {}) const {
    return problems("s.json", {.files = &files, .limits = limits});
  }

  MemoryFiles files = sample_files();
};

Written with_node(const std::string& members) { return Written{R"("nodes": [{)" + members + "}]"}; }

template <class T>
T first_drawable(const std::string& members) {
  const Scene scene = with_node(members).scene();
  return std::get<T>(scene.node(scene.children(Scene::root()).at(0)).drawable);
}

Art art_of(const std::string& json) { return first_drawable<Sprite>(R"("sprite": {"image": )" + json + "}").image; }

TEST(SceneFile, AnEmptyOneHasTheDefaults) {
  const Scene scene = Written{""}.scene();
  EXPECT_EQ(scene.size(), 0);
  EXPECT_EQ(scene.settings().background, black);
  EXPECT_EQ(scene.camera(), Camera{SideCamera{}});
}

TEST(SceneFile, ReadsTheTree) {
  const Scene scene = load(samples() / "scene.json").value();
  EXPECT_EQ(scene.name(Scene::root()), "Café");
  EXPECT_EQ(scene.properties(Scene::root())["lives"].type(), Value::Type::integer);
  EXPECT_EQ(scene.properties(Scene::root())["gravity"].type(), Value::Type::number);
  const NodeId cart = scene.find("cart");
  EXPECT_EQ(scene.position(cart), (Vec2{6, -4}));
  EXPECT_EQ(scene.scale(cart), (Vec2{1.5, -1}));
  EXPECT_EQ(scene.inherited(scene.children(cart).at(1)).blend, Blend::add);
  EXPECT_EQ(scene.inherited(scene.children(cart).at(1)).order, 2);
  EXPECT_TRUE(scene.shapes(cart).at(0).one_way);
  EXPECT_EQ(scene.get<Sprite>(scene.find("sky"))->image.at(0).image.region(), (Region{0, 0, 8, 4}));
}

TEST(SceneFile, NumbersAreTheNearestDouble) {
  const Scene scene =
      with_node(R"("name": "n", "position": [2.2250738585072011e-308, 9007199254740993.0000001])").scene();
  EXPECT_EQ(scene.position(scene.find("n")), (Vec2{2.2250738585072011e-308, 9007199254740994.0}));
}

TEST(SceneFile, ReadsClipsFromEverySource) {
  const Art grid =
      art_of(R"({"sheet": "sheet.xpm", "cell": [3, 3], "margin": 1, "spacing": 1, "cells": [5, 0], "seconds": 2})");
  EXPECT_EQ(grid.at(1.9).image.region(), (Region{5, 5, 3, 3}));
  EXPECT_EQ(grid.at(2).image.region(), (Region{1, 1, 3, 3}));
  EXPECT_EQ(art_of(R"({"aseprite": "walk.json"})").at(0.15).offset, (Point{1, 0}));
  EXPECT_EQ(art_of(R"({"aseprite": "walk.json", "loop": "once"})").loop(), Loop::once);
  EXPECT_EQ(art_of(R"({"tileset": "tiles.tsx", "tile": 1})").at(0.2).image.region(), (Region{8, 0, 4, 4}));
  EXPECT_EQ(art_of(R"({"frames": ["#ff0000", "#0000ff"], "seconds": 1})").at(1).image.at(0, 0), rgb(0x0000ff));
  EXPECT_EQ(art_of(R"({"image": "sheet.xpm", "color_key": "#ff00ff"})").at(0).image.at(15, 0), transparent);
}

TEST(SceneFile, AFileMayLookLikeANameOrAColour) {
  Written written{R"("nodes": [{"sprite": {"image": "@2x.xpm"}}, {"sprite": {"image": "#1.xpm"}}])"};
  for (const char* name : {"@2x.xpm", "#1.xpm"}) written.files.add(name, read_file(samples() / "sheet.xpm"));
  EXPECT_EQ(written.report(), "");
}

TEST(SceneFile, ReadsTileRows) {
  const auto layer =
      first_drawable<TileLayer>(R"("tiles": {"set": {"sheet": "sheet.xpm", "cell": [4, 4]}, "cell": [4, 4],
      "origin": [-1, 5], "rows": [" .  8xd", "", "2yr3 0"], "repeat": "x"})");
  EXPECT_EQ(layer.at({0, 5}), (TileRef{.tile = 8, .flip_diagonal = 1, .flip_x = 1}));
  EXPECT_EQ(layer.at({-1, 7}), (TileRef{.tile = 2, .flip_y = 1, .sixths = 3}));
  EXPECT_EQ(layer.tile(layer.at({0, 5}))->id, 7);
  EXPECT_EQ(layer.period(), (Region{-1, 5, 2, 3}));
}

TEST(SceneFile, AGridCountsCharactersAndNotBytes) {
  const Scene scene = load(samples() / "room.json").value();
  const Grid& grid = *scene.get<Grid>(scene.find("grid"));
  EXPECT_EQ(grid.size(), (Size{7, 4}));
  EXPECT_EQ(grid.at({5, 2}).class_name, "grate");
  EXPECT_EQ(grid.at({1, 2}).light, 0.25);
  EXPECT_FALSE(grid.at({6, 3}).is_wall());
}

TEST(SceneFile, ALegendMayBeLarge) {
  std::string row, legend;
  for (int n = 0; n < 400; ++n) {
    const std::string character = "\\u4" + std::to_string(100 + n);
    row += character;
    legend += '"' + character + R"(": {"height": )" + std::to_string(n) + "},";
  }
  const auto grid = first_drawable<Grid>(R"("grid": {"rows": [")" + row + R"("], "legend": {)" + legend + "}}");
  for (int n = 0; n < 400; ++n) EXPECT_EQ(grid.at({n, 0}).height, n);
}

TEST(SceneFile, PlacesAnyFormatBeforeItsOwnChildren) {
  Written written{R"("nodes": [{"position": [100, 0], "instance": "inner.json", "children": [{"name": "own"}]},
      {"instance": "inner.json"}, {"instance": {"file": "project.ldtk", "level": 1}}])"};
  written.files.add("inner.json", R"({"diorama": 1, "root": {"name": "inner"}, "nodes": [{"instance": "map.tmx"}]})");
  const Scene scene = written.scene();
  const std::vector<NodeId> players = scene.find_all("player");
  ASSERT_EQ(players.size(), 2);
  EXPECT_EQ(scene.world(players[0]).origin() - scene.world(players[1]).origin(), (Vec2{100, 0}));
  EXPECT_EQ(scene.children(scene.parent(scene.find("own"))), (std::vector{scene.find("inner"), scene.find("own")}));
  EXPECT_TRUE(scene.find("Floor", scene.find("Second")));
}

TEST(SceneFile, WarnsOfAPlacedLevelWithAnotherUnit) {
  const std::string nodes = R"("nodes": [{"instance": {"file": "map.tmx", "view": "first_person"}}])";
  EXPECT_THAT(Written{nodes}.report(), HasSubstr(R"("unit" is 4)"));
  EXPECT_THAT(Written{R"("environment": {"unit": 4}, )" + nodes}.report(), testing::Not(HasSubstr("unit")));
}

TEST(SceneFile, WarnsOfTracksThatDriveNothingOrLeaveTheirRange) {
  const auto track = [](const std::string& channel) {
    return R"("animation": {"tracks": [{"channel": ")" + channel + R"(", "keys": [[0, 1], [1, 255]]}]})";
  };
  const auto on_rectangle = [&](const char* channel) {
    return with_node(R"("rectangle": {"size": [1, 1]}, )" + track(channel)).report();
  };
  EXPECT_EQ(on_rectangle("width") + on_rectangle("tint_a"), "");
  EXPECT_THAT(on_rectangle("zoom"), HasSubstr(R"(nothing here has "zoom")"));
  EXPECT_THAT(on_rectangle("open"), HasSubstr(R"(nothing here has "open")"));
  EXPECT_THAT(on_rectangle("opacity"), HasSubstr(R"(leaves the range of "opacity")"));
  EXPECT_EQ(Written{R"("camera": {)" + track("zoom") + "}"}.report(), "");
  EXPECT_THAT(Written{R"("camera": {)" + track("eye") + "}"}.report(), HasSubstr(R"(nothing here has "eye")"));
}

TEST(SceneFile, RefusesACycleOfPlacedFiles) {
  Written written = with_node(R"("instance": "project/other.json")");
  written.files.add("project/other.json", R"({"diorama": 1, "nodes": [{"instance": "../s.json"}]})");
  EXPECT_EQ(written.report(),
            native("project/other.json") + ":1:39: \"s.json\" includes itself, so the files form a cycle\n");
}

TEST(SceneFile, RefusesFilesThatMultiplyOneAnother) {
  Written written = with_node(R"("instance": "0.json")");
  for (int n = 0; n < 60; ++n) {
    const std::string next = n < 59 ? R"({"instance": ")" + std::to_string(n + 1) + R"(.json"},)" : "{},";
    written.files.add(std::to_string(n) + ".json",
                      std::string{R"({"diorama": 1, "nodes": [)"}.append(next).append(next) + "]}");
  }
  EXPECT_THAT(written.report(), HasSubstr("(Limits::nodes)"));
}

TEST(SceneFile, RefusesALaterVersion) {
  MemoryFiles files;
  files.add("s.json", R"({"diorama": 2, "holograms": []})");
  EXPECT_EQ(
      problems("s.json", {.files = &files}),
      "s.json:1:13: this scene file is of version 2, and this Diorama reads version 1; a later Diorama is needed\n");
}

TEST(SceneFile, ReportsEveryProblemWithItsPlace) {
  const Written written{R"("nodes": [
{"depth": -2, "opacity": "half", "children": [{"rotaton": 5}]},
{"name": "é", "sprite": {"image": "no.png", "repeat": "yx"}}])"};
  EXPECT_EQ(written.report(), R"(s.json:2:11: "depth" must be a number above 0, not -2
s.json:2:26: "opacity" must be a number from 0 to 1, not "half"
s.json:3:35: cannot find "no.png": looked for "no.png"
s.json:3:55: "repeat" must be "none", "x", "y" or "xy", not "yx"
warning: s.json:2:48: unknown key "rotaton"; did you mean "rotation"?
)");
}

TEST(SceneFile, WarnsOfAShadeThatWouldBrighten) {
  EXPECT_THAT(Written{R"("environment": {"shade": 1.5})"}.report(),
              testing::StartsWith("warning: s.json:1:41: \"shade\""));
}

TEST(SceneFile, RefusesWrongValues) {
  const std::pair<const char*, const char*> cases[]{
      {R"("position": [1])", "must be [x, y], not an array of 1"},
      {R"("position": [NaN, 0])", R"(expected a JSON value, not "NaN")"},
      {R"("rotation": 1e999)", "too large"},
      {R"("rotation": 9e308)", "must be a number"},
      {R"("rotation": null)", "must be a number, not null"},
      {R"("visible": 1)", "true or false"},
      {R"("tint": "#12345")", "a colour"},
      {R"("children": {})", "a list of nodes"},
      {R"("children": [7])", "a list of objects"},
      {R"("sprite": "sheet.xpm")", "must be an object"},
      {R"("sprite": {})", R"("image" is missing)"},
      {R"("sprite": {"image": "@hero"})", R"("hero" is not defined in "art")"},
      {R"("sprite": {"image": "art\sheet.xpm"})", "write a backslash as"},
      {R"("sprite": {"image": "sheet.xpm", "region": [8, 0, 9, 1]})", "inside the image, which is 16x8"},
      {R"("sprite": {"image": {"aseprite": "walk.json", "tag": "run"}})", "run"},
      {R"("sprite": {"image": "#000000"}, "text": {"text": ""})", "a node has one drawable"},
      {R"("ground": {"image": "sheet.xpm", "near": 2, "far": 2})", R"("far" must be a number above "near")"},
      {R"("wall": {"from": [0, 0], "to": [1, 1], "image": "#000000", "height": -1})", "a number of at least 0"},
      {R"("scale": "big")", "a number or [x, y]"},
      {R"("tiles": {"set": [{}], "cell": [1, 1], "lattice": "staggered_rows"})", R"("pitch" is missing)"},
      {R"("grid": {"rows": ["#"], "legend": {"##": {}}})", "one character"},
      {R"("grid": {"rows": ["#"], "cells": [{"at": [1, 0]}]})", "outside the grid"},
      {R"("tiles": {"set": [{}], "cell": [1, 1], "rows": ["2"]})", "there is no tile 2"},
      {R"("tiles": {"set": [{}], "cell": [1, 1], "rows": ["1,1"]})", "is not a tile"},
      {R"("animation": {"tracks": [{"channel": "x", "keys": [[1, 0], [0, 0]]}]})", "earlier than"},
      {R"("instance": {"file": "project.ldtk", "level": "Secnod"})", R"(did you mean "Second"?)"}};
  for (const auto& [members, cause] : cases) {
    const std::string report = with_node(members).report();
    EXPECT_THAT(report, HasSubstr(cause));
    EXPECT_THAT(report, testing::Not(testing::StartsWith("warning")));
  }
}

TEST(SceneFile, NestingBindsPropertiesButNotTheTree) {
  const auto nested = [](int depth) {
    return R"("properties": )" + std::string(depth, '[') + '0' + std::string(depth, ']');
  };
  EXPECT_EQ(with_node(nested(8)).report({.nesting = 8}), "");
  EXPECT_THAT(with_node(nested(9)).report({.nesting = 8}), HasSubstr("(Limits::nesting)"));
  EXPECT_THAT(with_node(nested(1'000'000)).report(), HasSubstr("(Limits::nesting)"));

  std::string chain;
  for (int level = 0; level < 99; ++level) chain = R"("children": [{)" + std::move(chain) + "}]";
  EXPECT_EQ(with_node(chain).report({.nodes = 100, .nesting = 1}), "");
  EXPECT_THAT(with_node(chain).report({.nodes = 99}), HasSubstr("(Limits::nodes)"));
}

TEST(SceneFile, AnotherViewStartsWhereTheFilesCameraIs) {
  const Scene map = load(samples() / "room.json", {.view = View::side}).value();
  EXPECT_EQ(map.camera(), (Camera{SideCamera{.position = {24, 26}}}));
  const Scene own = load(samples() / "scene.json", {.view = View::first_person}).value();
  EXPECT_EQ(std::get<FirstPersonCamera>(own.camera()).position, (Vec2{-20, 0}));
}

TEST(SceneFile, OnlyAKeyThatTakesAnyNumberTakesOneThatIsNotFinite) {
  EXPECT_EQ(Written{R"("environment": {"fog": {"end": "Infinity"}})"}.scene().settings().environment.fog->end,
            std::numeric_limits<double>::infinity());
  EXPECT_THAT(Written{R"("environment": {"fog": {"end": "far"}})"}.report(),
              HasSubstr(R"(must be a number, not "far")"));
  EXPECT_THAT(with_node(R"("rotation": "NaN")").report(), HasSubstr(R"(must be a number, not "NaN")"));
}

TEST(SceneFile, WarnsOfANumberThatItKeepsOnlyBecauseAProgramMayGiveIt) {
  const auto warns = [](const std::string& key) {
    return testing::AllOf(testing::StartsWith("warning"), HasSubstr('"' + key + "\" is used as it is"));
  };
  const std::string tiles = R"("tiles": {"set": [], "cell": [8, 8], )";
  EXPECT_THAT(with_node(R"("sprite": {"image": "#ff0000", "radius": -4})").report(), warns("radius"));
  EXPECT_THAT(with_node(R"("sprite": {"image": {"frames": [{"untrimmed": [-4, 4]}]}})").report(), warns("untrimmed"));
  EXPECT_THAT(with_node(tiles + R"("lattice": "staggered_rows", "pitch": 0})").report(), warns("pitch"));
  EXPECT_THAT(with_node(tiles + R"("skew": [0, "NaN"]})").report(), warns("skew"));
  EXPECT_THAT(Written{R"("environment": {"sky": {"image": "#ff0000", "repeats": 0}})"}.report(), warns("repeats"));
  EXPECT_EQ(with_node(tiles + R"("pitch": 0})").report(), "");
}

TEST(SceneFile, WarnsOfAFontWhoseCellIsLargerThanItsSheet) {
  EXPECT_THAT(with_node(R"("text": {"text": "a", "font": {"sheet": "sheet.xpm", "cell": [4, 9]}})").report(),
              testing::AllOf(testing::StartsWith("warning"), HasSubstr("does not fit in the sheet, which is 16x8")));
}

}  // namespace
}  // namespace diorama::test
