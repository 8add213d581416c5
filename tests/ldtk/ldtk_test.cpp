#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/dice.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Color backdrop = rgb(0x102030);

/// What `ramp` holds, which is the tileset and the background image of every project here.
Color texel(int x, int y) { return {std::uint8_t(x), std::uint8_t(y), 0}; }

std::string tile(Point at, Point source, int flips = 0, double alpha = 1) {
  return fmt::format(R"({{"px": [{}, {}], "src": [{}, {}], "f": {}, "a": {}}})", at.x, at.y, source.x, source.y, flips,
                     alpha);
}

/// A layer of 4 by 4 cells, each 4 pixels wide.
std::string layer(std::string_view type, std::string_view members, std::string_view name = "Layer") {
  return fmt::format(R"({{"__identifier": "{}", "__type": "{}", "layerDefUid": 2, "__gridSize": 4, "__cWid": 4,
                         "__cHei": 4, {}}})",
                     name, type, members);
}

std::string tile_layer(std::string_view tiles, std::string_view members = {}, std::string_view name = "Layer") {
  return layer("Tiles", fmt::format(R"("__tilesetDefUid": 1, "gridTiles": [{}], {})", tiles, members), name);
}

/// A project of one level, 16 pixels square. Each string holds more members for that part of the file.
struct Project {
  std::string layers{};
  std::string level{}, layer_definition{}, entity_definition{}, root{};
  std::string tileset = R"("relPath": "sheet.png", "tileGridSize": 4)";
  std::string version = "1.5.3";

  [[nodiscard]] std::string level_json(std::string_view name = "Start") const {
    return fmt::format(R"({{"identifier": "{}", "pxWid": 16, "pxHei": 16, "__bgColor": "#102030",
                           "layerInstances": [{}], {}}})",
                       name, layers, level);
  }
  [[nodiscard]] std::string json(std::string_view levels) const {
    return fmt::format(R"({{"jsonVersion": "{}", "defs": {{
      "tilesets": [{{"uid": 1, "identifier": "Sheet", "pxWid": 16, "pxHei": 16, {}}}],
      "layers": [{{"uid": 2, {}}}], "entities": [{{"uid": 3, {}}}]}}, {}, {}}})",
                       version, tileset, layer_definition, entity_definition, levels, root);
  }
  [[nodiscard]] std::string json() const { return json(R"("levels": [)" + level_json() + "]"); }
};

class Ldtk : public testing::Test {
 protected:
  Ldtk() { save_png(ramp({16, 16}).sheet_image(), folder / "sheet.png").value(); }

  Result<Scene> try_open(const std::string& json, const LoadOptions& options = {}) {
    report = {};
    return load(folder.write("game.ldtk", json), options, &report);
  }
  Scene open(const Project& project) { return try_open(project.json()).value(); }
  Image picture(const Project& project) { return draw_whole(open(project)); }
  std::string refusal(const Project& project, const LoadOptions& options = {}) {
    const Result<Scene> scene = try_open(project.json(), options);
    return scene ? "" : to_string(scene.error());
  }
  std::string warnings() const {
    std::string all;
    for (const Problem& warning : report.warnings) all += warning.message + '\n';
    return all;
  }

  Folder folder;
  LoadReport report;
};

TEST_F(Ldtk, OpensOnTheLevelWithItsNameFieldsAndColours) {
  const Scene scene = open({.level = R"("iid": "a1", "worldX": 64, "fieldInstances": [
    {"__identifier": "music", "__value": "cave"}])"});
  EXPECT_EQ(scene.name(Scene::root()), "Start");
  EXPECT_EQ(scene.properties(Scene::root()),
            Value(Value::Object{{"music", "cave"}, {"__iid", "a1"}, {"__worldX", 64}}));
  EXPECT_EQ(scene.settings().side_camera.position, (Vec2{8, 8}));
  EXPECT_EQ(scene.settings().background, backdrop);
  EXPECT_EQ(scene.settings().canvas, (Canvas{{0, 0, 16, 16}, transparent}));
  EXPECT_EQ(picture({.root = R"("exportLevelBg": true)"}).at(15, 15), backdrop);
  EXPECT_EQ(warnings(), "");
}

TEST_F(Ldtk, ListsLayersFromTheTopAndKeepsHiddenOnes) {
  const std::string hidden = tile_layer(tile({0, 0}, {12, 0}), R"("visible": false)", "Hidden");
  const std::string faint = tile_layer(tile({4, 0}, {0, 0}, 0, 0.5), R"("__opacity": 0.5)");
  const Scene scene =
      open({hidden + "," + tile_layer(tile({0, 0}, {4, 0})) + "," + tile_layer(tile({0, 0}, {8, 0})) + "," + faint});
  EXPECT_EQ(draw_whole(scene).at(0, 0), texel(4, 0));
  EXPECT_NEAR(draw_whole(scene).at(4, 0).a, 64, 1);
  EXPECT_EQ(scene.get<TileLayer>(scene.find("Hidden"))->extent(), (Region{0, 0, 1, 1}));
}

TEST_F(Ldtk, PaintsStackedFlippedAndOffGridTilesInOrderAndClipsThem) {
  Dice dice{1};
  for (int round = 0; round < 30; ++round) {
    const int side = dice.from_to(3, 6);
    const Point offset{dice.from_to(-3, 3), dice.from_to(-3, 3)};
    Image expected{16, 16};
    std::string tiles;
    for (int count = 0; count < 25; ++count) {
      const Point at{dice.from_to(-6, 18), dice.from_to(-6, 18)}, source{dice.from_to(0, 12), dice.from_to(0, 12)};
      const int flips = dice.from_to(0, 3);
      tiles += tile(at, source, flips) + ",";
      for (int v = 0; v < side && source.y + v < 16; ++v) {
        for (int u = 0; u < side && source.x + u < 16; ++u) {
          expected.set(offset.x + at.x + (flips & 1 ? 3 - u : u), offset.y + at.y + (flips & 2 ? 3 - v : v),
                       texel(source.x + u, source.y + v));
        }
      }
    }
    Scene scene = open({.layers = tile_layer(tiles, fmt::format(R"("__pxTotalOffsetX": {}, "__pxTotalOffsetY": {})",
                                                                offset.x, offset.y)),
                        .tileset = fmt::format(R"("relPath": "sheet.png", "tileGridSize": {})", side)});
    const Image wider = draw(scene, SideCamera{.position = {8, 8}}, {32, 32}, {.background = transparent});
    ASSERT_EQ(wider, paint({32, 32}, [&](int x, int y) { return expected.at(x - 8, y - 8); })) << "round " << round;
  }
}

TEST_F(Ldtk, StacksOnlyAsHighAsTheOrderNeeds) {
  const auto height = [&](const std::string& tiles) { return open({tile_layer(tiles)}).size(); };
  EXPECT_EQ(height(tile({8, 0}, {}) + "," + tile({4, 0}, {}) + "," + tile({0, 0}, {})), 1);
  EXPECT_EQ(height(tile({1, 0}, {}) + "," + tile({4, 0}, {}) + "," + tile({9, 1}, {})), 1);
  EXPECT_EQ(height(tile({4, 0}, {}) + "," + tile({1, 0}, {})), 2);
  EXPECT_EQ(height(tile({}, {}) + "," + tile({}, {}) + "," + tile({4, 4}, {}) + "," + tile({4, 4}, {})), 2);
}

TEST_F(Ldtk, AlignsLargeTilesAtTheLayersPivot) {
  const Image image = picture({.layers = tile_layer(tile({8, 8}, {0, 0})),
                               .layer_definition = R"("tilePivotX": 0.5, "tilePivotY": 1)",
                               .tileset = R"("relPath": "sheet.png", "tileGridSize": 8)"});
  EXPECT_EQ(image.at(6, 4), texel(0, 0));
  EXPECT_EQ(image.at(13, 11), texel(7, 7));
}

TEST_F(Ldtk, KeepsATilesIdTagsAndData) {
  const Scene scene = open({.layers = tile_layer(tile({0, 0}, {4, 8})), .tileset = R"("relPath": "sheet.png",
    "tileGridSize": 4, "customData": [{"tileId": 9, "data": "hot"}], "enumTags": [{"enumValueId": "Lava", "tileIds": [9]}])"});
  const auto& tiles = *scene.get<TileLayer>(scene.find("Layer"));
  const Tile& lava = *tiles.tile(tiles.at({0, 0}));
  EXPECT_EQ(lava.id, 9);
  EXPECT_EQ(lava.properties, Value(Value::Object{{"tags", Value::Array{"Lava"}}, {"data", "hot"}}));
}

constexpr const char* grid_values = R"("intGridValuesGroups": [{"uid": 1, "identifier": "liquid"}], "intGridValues": [
  {"value": 5, "identifier": "water", "color": "#0000FF", "groupUid": 1}, {"value": 1, "color": "#FF0000"}])";
constexpr const char* grid_cells = R"("intGridCsv": [5,0,0,1, 0,0,0,0, 0,0,0,0, 0,0,0,7], )";

TEST_F(Ldtk, DrawsAPlainIntGridInItsColoursUpToTheLevelsEdge) {
  Scene scene = open({.layers = layer("IntGrid", grid_cells + std::string{R"("__pxTotalOffsetX": 2)"}),
                      .layer_definition = grid_values});
  const Image image = draw(scene, SideCamera{.position = {10, 8}}, {20, 16});
  EXPECT_EQ(image.at(2, 3), rgb(0x0000ff));
  EXPECT_EQ(image.at(15, 0), rgb(0xff0000));
  EXPECT_EQ(image.at(16, 0), backdrop);
  EXPECT_THAT(warnings(), HasSubstr("does not define the IntGrid value 7"));
}

TEST_F(Ldtk, KeepsTheValuesUnderAutoTilesWithoutDrawingThem) {
  const std::string tiles = R"("__tilesetDefUid": 1, "autoLayerTiles": [)" + tile({4, 0}, {8, 8}) + "]";
  const Scene scene = open({.layers = layer("IntGrid", grid_cells + tiles), .layer_definition = grid_values});
  EXPECT_EQ(draw_whole(scene).at(0, 0), transparent);
  EXPECT_EQ(draw_whole(scene).at(4, 0), texel(8, 8));
  const auto& values = *scene.get<TileLayer>(scene.find("Layer"));
  const Tile& water = *values.tile(values.at({0, 0}));
  EXPECT_EQ(water.id, 5);
  EXPECT_EQ(water.name, "water");
  EXPECT_EQ(water.class_name, "liquid");
  EXPECT_EQ(water.properties["color"].string(), "#0000ff");
  EXPECT_EQ(values.tile(values.at({3, 3}))->id, 7);
  EXPECT_EQ(values.at({1, 0}), TileRef{});
}

/// A chest whose picture is 4 by 4, standing with the middle of its bottom edge at (8, 16).
Project chest(std::string_view mode, Size box) {
  return {.layers = layer("Entities", fmt::format(R"("entityInstances": [{{"__identifier": "Chest", "defUid": 3,
            "iid": "c1", "__tags": ["loot"], "px": [8, 16], "__pivot": [0.5, 1], "width": {}, "height": {},
            "__tile": {{"tilesetUid": 1, "x": 0, "y": 0, "w": 4, "h": 4}},
            "fieldInstances": [{{"__identifier": "gold", "__value": [1, 2]}}]}}])",
                                                  box.width, box.height)),
          .entity_definition = fmt::format(R"("tileRenderMode": "{}", "nineSliceBorders": [2, 1, 1, 1])", mode)};
}

TEST_F(Ldtk, KeepsAnEntitysFieldsAndBox) {
  const Scene scene = open(chest("Stretch", {8, 16}));
  const NodeId id = scene.find_path("Layer/Chest");
  EXPECT_THAT(scene.find_class("Chest"), ElementsAre(id));
  EXPECT_EQ(scene.properties(id),
            Value(Value::Object{{"gold", Value::Array{1, 2}}, {"__iid", "c1"}, {"__tags", Value::Array{"loot"}}}));
  EXPECT_EQ(scene.position(id), (Vec2{8, 16}));
  EXPECT_EQ(scene.world(id).bounds(scene.shapes(id).at(0).box), (Rect{4, 0, 8, 16}));
}

TEST_F(Ldtk, FitsAnEntitysPictureInEveryMode) {
  // Each string has the texel's column for each column of the picture, or its row for each row.
  const auto expect = [&](std::string_view mode, Size box, std::string_view columns, std::string_view rows) {
    const Image expected = paint({16, 16}, [&](int x, int y) {
      return columns[x] == ' ' || rows[y] == ' ' ? transparent : texel(columns[x] - '0', rows[y] - '0');
    });
    EXPECT_EQ(picture(chest(mode, box)), expected) << mode;
  };
  expect("Stretch", {8, 12}, "    00112233    ", "    000111222333");
  expect("FitInside", {8, 12}, "    00112233    ", "        00112233");
  expect("Cover", {8, 16}, "    11112222    ", "0000111122223333");
  expect("Cover", {8, 12}, "    01112223    ", "    000111222333");
  expect("FullSizeCropped", {2, 3}, "       12       ", "             123");
  expect("FullSizeCropped", {8, 12}, "      0123      ", "            0123");
  expect("FullSizeUncropped", {2, 3}, "      0123      ", "            0123");
  expect("Repeat", {10, 6}, "   0123012301   ", "          012301");
  expect("NineSlice", {10, 6}, "   0121212123   ", "          012223");
}

TEST_F(Ldtk, WarnsOfTheEditorsOwnIconsAndKeepsTheEntity) {
  Project project = chest("FitInside", {4, 4});
  project.tileset = R"("relPath": null, "embedAtlas": "LdtkIcons", "tileGridSize": 16)";
  const Scene scene = open(project);
  EXPECT_EQ(scene.shapes(scene.find("Chest")).size(), 1);
  EXPECT_THAT(warnings(), HasSubstr("built-in icons"));
}

TEST_F(Ldtk, PlacesTheBackgroundImage) {
  const Scene scene = open({.level = R"("bgRelPath": "sheet.png", "bgPos": "Cover",
    "__bgPos": {"topLeftPx": [0, 4], "scale": [4, 2], "cropRect": [5.5, 2, 4, 3]})"});
  EXPECT_TRUE(scene.find("background-image"));
  const Image image = draw_whole(scene);
  EXPECT_EQ(image.at(0, 3), transparent);
  EXPECT_EQ(image.at(1, 4), texel(5, 2));
  EXPECT_EQ(image.at(2, 9), texel(6, 4));
  EXPECT_EQ(image.at(2, 10), transparent);

  save_png(ramp({5, 5}).sheet_image(), folder / "small.png").value();
  const Image repeated = picture({.level = R"("bgRelPath": "small.png", "bgPos": "Repeat", "bgPivotX": 1, "bgPivotY": 0,
    "__bgPos": {"topLeftPx": [11, 0], "scale": [1, 1], "cropRect": [0, 0, 5, 5]})"});
  EXPECT_EQ(repeated, paint({16, 16}, [](int x, int y) { return texel((x + 4) % 5, y % 5); }));
}

TEST_F(Ldtk, MovesParallaxLayersAsTheEditorDoesAndExportsThemFlat) {
  for (const bool scaling : {false, true}) {
    const Scene scene = open({.layers = tile_layer(tile({0, 0}, {4, 4}), R"("__pxTotalOffsetX": 4)"),
                              .layer_definition = fmt::format(R"("parallaxFactorX": 0.5, "parallaxFactorY": -0.25,
                                                                 "parallaxScaling": {})",
                                                              scaling)});
    const Vec2 camera{40, 20}, factor{0.5, -0.25}, point{4 + 6, 2};
    const Vec2 in_editor = scaling ? point * 0.5 + factor * camera : point + factor * (camera - Vec2{8, 8});
    const Affine to_frame = scene.model_view(scene.find("Layer"), {.position = camera}, {100, 100}).value();
    EXPECT_EQ(to_frame * (Vec2{6, 2}), (in_editor - camera + Vec2{50, 50}));
    EXPECT_EQ(draw_whole(scene).at(7, 3), texel(7, 7));
  }
}

TEST_F(Ldtk, ChoosesAmongTheLevelsOfAllWorlds) {
  const Project project;
  const std::string json = project.json(fmt::format(
      R"("levels": [], "worlds": [{{"identifier": "Land", "levels": [{0}, {1}]}}, {{"identifier": "Sea", "levels": [{0}]}}])",
      project.level_json("Start"), project.level_json("End")));
  EXPECT_EQ(try_open(json, {.level = "End"})->name(Scene::root()), "End");
  EXPECT_THAT(report.levels, ElementsAre("Start", "End", "Sea/Start"));
  EXPECT_EQ(try_open(json, {.level = "2"})->properties(Scene::root())["__world"].string(), "Sea");
}

TEST_F(Ldtk, ReadsASeparateLevelWithPathsFromTheProject) {
  const Project project{.layers = tile_layer(tile({0, 0}, {8, 8})), .level = R"("bgRelPath": "sheet.png",
    "__bgPos": {"topLeftPx": [0, 0], "scale": [1, 1], "cropRect": [0, 0, 16, 16]})"};
  const auto level_file = folder.write("game/Start.ldtkl", project.level_json());
  const Image image = draw_whole(*try_open(project.json(
      R"("levels": [{"identifier": "Start", "layerInstances": null, "externalRelPath": "game\\Start.ldtkl"}])")));
  EXPECT_EQ(image.at(0, 0), texel(8, 8));
  EXPECT_EQ(image.at(5, 6), texel(5, 6));
  EXPECT_THAT(report.warnings, IsEmpty());
  EXPECT_EQ(draw_whole(*load(level_file)), image);
  EXPECT_THAT(load(folder.write("lost/Start.ldtkl", project.level_json())).error().message, HasSubstr("../lost.ldtk"));
}

TEST_F(Ldtk, ReadsTheFormsOfOlderVersions) {
  const std::string entity = R"("entityInstances": [{"__identifier": "Old", "defUid": 3, "px": [16, 16],
                                                     "__tile": {"tilesetUid": 1, "srcRect": [4, 4, 2, 2]}}])";
  const std::string grid =
      R"("pxOffsetX": 4, "intGrid": [{"coordId": 6, "v": 1}], "autoLayerTiles": [)" + tile({4, 0}, {8, 8}) + "]";
  const Scene scene =
      open({.layers = layer("IntGrid", grid, "Grid") + "," + layer("Entities", entity),
            .layer_definition = R"("autoTilesetDefUid": 1, "intGridValues": [
                              {"identifier": "wall", "color": "#000000"}, {"identifier": "door", "color": "#FFFFFF"}])",
            .entity_definition = R"("width": 4, "height": 4, "pivotX": 1, "pivotY": 1, "tileRenderMode": "Crop")",
            .version = "0.4.0-beta"});
  EXPECT_EQ(draw_whole(scene).at(4, 0), texel(8, 8));
  EXPECT_EQ(draw_whole(scene).at(12, 15), texel(4, 5));
  const auto& values = *scene.get<TileLayer>(scene.find("Grid"));
  EXPECT_EQ(values.tile(values.at({2, 1}))->name, "door");
}

TEST_F(Ldtk, ReadsTheFormsFromBeforeItHadItsName) {
  const std::string tiles = R"("gridTiles": [{"coordId": 5, "tileId": 6}], "autoTiles": [
    {"results": [{"flips": 1, "tiles": [{"tileId": 1, "__x": 0, "__y": 0}]}]},
    {"results": [{"coordId": 0, "tileId": 2}, {"coordId": 1, "tileId": 3}]}])";
  const std::string entity = R"("entityInstances": [{"__identifier": "Old", "defId": 3, "x": 3, "y": 9}])";
  const Scene scene = open({.layers = layer("Tiles", tiles) + "," + layer("Entities", entity),
                            .layer_definition = R"("tilesetDefId": 1)",
                            .tileset = R"("path": "sheet.png", "tileGridSize": 4)",
                            .version = "0.3.2"});
  const Image image = draw_whole(scene);
  EXPECT_EQ(image.at(4, 4), texel(8, 4));
  EXPECT_EQ(image.at(0, 0), texel(7, 0)) << "the first rule is on top";
  EXPECT_EQ(image.at(4, 0), texel(12, 0));
  EXPECT_EQ(scene.position(scene.find("Old")), (Vec2{3, 9}));
  EXPECT_EQ(warnings(), "");
}

TEST_F(Ldtk, WarnsOfVersionsThatItCannotKnow) {
  for (const char* version : {"1.10.0", "2.0.0", "next"}) {
    EXPECT_EQ(picture({.layers = tile_layer(tile({}, {4, 4})), .version = version}).at(0, 0), texel(4, 4));
    EXPECT_THAT(warnings(), HasSubstr(version));
  }
}

TEST_F(Ldtk, LaysAnIntGridOfTheWrongLengthAlongTheLevelsRows) {
  const auto cells_of = [&](const std::string& members) {
    const Image image =
        picture({.layers = R"({"layerDefUid": 2, "__type": "IntGrid", "__gridSize": 8, )" + members + "}",
                 .layer_definition = grid_values});
    std::string cells;
    for (int cell = 0; cell < 4; ++cell) cells += image.at(cell % 2 * 8, cell / 2 * 8).a > 0 ? '#' : '.';
    return cells;
  };
  EXPECT_EQ(cells_of(R"("__cWid": 3, "__cHei": 3, "intGridCsv": [1, 0, 1])"), "#.#.");
  EXPECT_THAT(warnings(), HasSubstr("has 3 values, but the layer has 4 cells; the rest are empty"));
  EXPECT_EQ(cells_of(R"("intGridCsv": [0, null, 1, 1, 1, 1])"), "..##");
  EXPECT_THAT(warnings(), AllOf(HasSubstr("the rest are left out"), HasSubstr("not null; using 0")));
  EXPECT_EQ(cells_of(R"("intGridCsv": [])"), "....");
  EXPECT_EQ(cells_of(R"("intGridCsv": null)"), "....");
  EXPECT_EQ(cells_of(R"("intGrid": [{"coordId": 9, "v": 1}, {"coordId": 1, "v": 0}])"), ".#..");
  EXPECT_THAT(warnings(), HasSubstr("not 9; the cell is left out"));
}

TEST_F(Ldtk, LeavesOutWhatIsBrokenAndDrawsTheRest) {
  const std::string entities = R"("entityInstances": [{"__identifier": "Lost", "defUid": 66, "px": [0, 0]},
    {"__identifier": "Bare", "defUid": 3, "px": [0, 0], "__tile": {"tilesetUid": 55}, "fieldInstances": [{}]}])";
  const Scene scene = open({R"({"layerDefUid": 88},)" + layer("Tiles", R"("__tilesetDefUid": 77)") + "," +
                            layer("Clouds", R"("visable": true)") + "," + layer("Entities", entities) + "," +
                            tile_layer(R"({"px": [0]}, 7,)" + tile({0, 0}, {4, 4}, 9))});
  EXPECT_EQ(draw_whole(scene).at(0, 0), texel(7, 4));
  EXPECT_TRUE(scene.find("Bare") && !scene.find("Lost"));
  for (const char* words :
       {"88; the layer is left out", "77; the layer has no tileset", R"("Clouds"; the layer is left)",
        R"(did you mean "visible")", "66; the entity is left out", "55; the entity has no picture",
        "the field is left out", "of 1; the tile is left out", "7; the tile is left out"}) {
    EXPECT_THAT(warnings(), HasSubstr(words));
  }
}

TEST_F(Ldtk, TakesTheNearestValueThatFits) {
  const Scene scene = open({.layers = tile_layer(R"({"px": [4.5, 0], "src": [8, 8], "a": 3})", R"("visible": "yes")"),
                            .layer_definition = R"("displayOpacity": 2, "intGridValues": [{"color": 255}, {}])",
                            .entity_definition = R"("tileRenderMode": "Spiral")"});
  EXPECT_EQ(draw_whole(scene).at(4, 0), texel(8, 8));
  for (const char* words : {"not 4.5; using 4", "not 3; using 1", "not 2; using 1", R"("yes"; it is ignored)",
                            "has no colour", R"(using "FitInside")"}) {
    EXPECT_THAT(warnings(), HasSubstr(words));
  }
}

TEST_F(Ldtk, NeedsNoneOfWhatTheEditorSavesOnlyForGames) {
  const Scene scene = try_open(R"({"defaultLevelWidth": 8, "defaultLevelHeight": 4, "defs": {
    "tilesets": [{"uid": 1, "relPath": "sheet.png", "pxWid": 16, "pxHei": 16, "tileGridSize": 4}],
    "layers": [{"uid": 2, "identifier": "Things", "type": "Entities"},
               {"uid": 4, "identifier": "Ground", "type": "Tiles", "gridSize": 4}],
    "entities": [{"uid": 3, "identifier": "Coin", "width": 2, "height": 2,
                  "tileRect": {"tilesetUid": 1, "x": 9, "y": 9, "w": 2, "h": 2}}]},
    "levels": [{"uid": 7, "bgRelPath": "sheet.png", "bgPos": "Unscaled", "bgPivotX": 1, "bgPivotY": 0, "layerInstances": [
      {"layerDefUid": 2, "entityInstances": [{"defUid": 3, "px": [0, 0]}]},
      {"layerDefUid": 4, "overrideTilesetUid": 1, "gridTiles": [{"d": [1], "t": 5}]}]}]})")
                          .value();
  EXPECT_EQ(scene.name(Scene::root()), "Level7");
  EXPECT_TRUE(scene.find_path("Things/Coin"));
  const Image image = draw_whole(scene);
  EXPECT_EQ(image.size(), (Size{8, 4}));
  EXPECT_EQ(image.at(0, 0), texel(9, 9));
  EXPECT_EQ(image.at(4, 0), texel(4, 4));
  EXPECT_EQ(image.at(3, 3), texel(11, 3));
  EXPECT_THAT(warnings(), HasSubstr(R"("pxWid" is missing)"));
}

TEST_F(Ldtk, ALevelWhoseFileIsLostHasAnEmptyPlaceholder) {
  const std::string json = Project{}.json(
      R"("levels": [{"identifier": "Start", "pxWid": 4, "pxHei": 4, "externalRelPath": "old/Start.ldtkl"}])");
  EXPECT_THAT(try_open(json).error().message, HasSubstr(R"(cannot find "old/Start.ldtkl")"));
  EXPECT_EQ(draw_whole(try_open(json, {.placeholders = true}).value()), (Image{4, 4}));
  EXPECT_THAT(warnings(), HasSubstr("the level is empty"));
}

TEST_F(Ldtk, FindsTheLevelsOfAProjectThatWasRenamed) {
  const Project project{tile_layer(tile({0, 0}, {8, 8}))};
  folder.write("game/Start.ldtkl", project.level_json());
  const std::string json = project.json(R"("levels": [{"identifier": "Start", "externalRelPath": "old/Start.ldtkl"}])");
  EXPECT_EQ(draw_whole(try_open(json).value()).at(0, 0), texel(8, 8));
  EXPECT_THAT(warnings(), HasSubstr(R"(using "game/Start.ldtkl")"));
}

TEST_F(Ldtk, MissesOnlyTheImagesThatItShows) {
  Project project{.layers = tile_layer(""), .tileset = R"("relPath": "gone.png", "tileGridSize": 4)"};
  EXPECT_EQ(refusal(project), "");
  project.layers = tile_layer(tile({4, 4}, {12, 12}));
  EXPECT_THAT(refusal(project), HasSubstr("gone.png"));
  EXPECT_EQ(draw_whole(*try_open(project.json(), {.placeholders = true})).at(7, 7).a, 255);
}

TEST_F(Ldtk, ChecksLimitsBeforeItBuilds) {
  EXPECT_THAT(refusal({layer("IntGrid", grid_cells)}, {.limits = {.cells = 15}}), HasSubstr("Limits::cells"));
  EXPECT_THAT(refusal(chest("Repeat", {1000000, 1000000})), HasSubstr("Limits::image_pixels"));
  EXPECT_THAT(refusal(chest("Stretch", {4, 4}), {.limits = {.nodes = 1}}), HasSubstr("Limits::nodes"));
}

}  // namespace
}  // namespace diorama::test
