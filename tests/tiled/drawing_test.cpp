#include <fmt/core.h>

#include "tiled/map_folder.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;
using TiledDrawing = TiledTest;

constexpr std::uint32_t mirror_x = 0x80000000, mirror_y = 0x40000000, swap_axes = 0x20000000;

std::string image_layer(const std::string& attributes, const std::string& children = {}) {
  return fmt::format(R"(<imagelayer {}><image source="tiles.png"/>{}</imagelayer>)", attributes, children);
}

std::string objects(const std::string& children) { return "<objectgroup>" + children + "</objectgroup>"; }

/// Where the origin of a node lies, from the centre of the frame.
Vec2 seen_at(const Scene& scene, std::string_view name, const SideCamera& camera) {
  return scene.model_view(scene.find(name), camera, {2, 2}).value_or(Affine{}).origin() - Vec2{1, 1};
}

TEST_F(TiledDrawing, FlipsSwapTheAxesFirst) {
  const Image picture = draw_whole(map(csv_layer("", {2, 2 | mirror_x, 2 | mirror_y, 2 | swap_axes | mirror_x})));
  ASSERT_EQ(picture.size(), (Size{32, 24}));
  EXPECT_EQ(picture.at(1, 2), texel(1, 1, 2));
  EXPECT_EQ(picture.at(9, 2), texel(1, 6, 2));
  EXPECT_EQ(picture.at(17, 2), texel(1, 1, 5));
  EXPECT_EQ(picture.at(25, 2), texel(1, 2, 6));
  EXPECT_EQ(picture.at(1, 10), transparent);
}

TEST_F(TiledDrawing, ParallaxMultipliesThroughGroupsOnce) {
  const Scene scene = map(R"(<group parallaxx="0.8"><group parallaxx="0.5">)" +
                              image_layer(R"(name="hills" parallaxx="0.5")") + "</group></group>",
                          R"(parallaxoriginx="40")");
  EXPECT_NEAR(seen_at(scene, "hills", {.position = {40, 0}}).x, -40, 1e-9);
  EXPECT_NEAR(seen_at(scene, "hills", {.position = {140, 0}}).x, -60, 1e-9);
}

TEST_F(TiledDrawing, AParallaxLayerIsAtTheCornerWhenTheViewIsOnTheOrigin) {
  Scene scene = map(image_layer(R"(parallaxx="0.25" parallaxy="0")"), R"(parallaxoriginx="16" parallaxoriginy="12")");
  const Image centred = draw(scene, SideCamera{.position = {16, 12}}, {32, 24}, {.background = transparent});
  EXPECT_EQ(centred.at(0, 0), texel(0, 0, 0));
  EXPECT_EQ(centred, draw_whole(scene));
  EXPECT_EQ(draw(scene, SideCamera{.position = {24, 500}}, {32, 24}).at(0, 0), texel(0, 2, 0));
}

TEST_F(TiledDrawing, ARepeatingImageHasNoEnd) {
  Scene scene = map(image_layer(R"(repeatx="1")"));
  const Image start = draw(scene, SideCamera{.position = {32, 8}}, {64, 32});
  EXPECT_EQ(start.at(33, 8), texel(0, 1, 0));
  EXPECT_EQ(start.at(33, 7), black);
  for (const double x : {32 + 128, 32 - 128, 32 + 64'000}) {
    EXPECT_EQ(draw(scene, SideCamera{.position = {x, 8}}, {64, 32}), start);
  }
}

TEST_F(TiledDrawing, AScaledFlippedObjectTurnsAboutItsCorner) {
  const Image picture = draw_whole(map(
      objects(fmt::format(R"(<object gid="{}" x="4" y="2" width="16" height="24" rotation="90"/>)", 1 | mirror_x))));
  EXPECT_EQ(picture.at(4, 2), texel(0, 7, 7));
  EXPECT_EQ(picture.at(27, 2), texel(0, 7, 0));
  EXPECT_EQ(picture.at(4, 17), texel(0, 0, 7));
  EXPECT_EQ(picture.at(3, 2), transparent);
  EXPECT_EQ(picture.at(4, 18), transparent);
}

TEST_F(TiledDrawing, ObjectsPaintFromTheTopUnlessTheLayerSaysOtherwise) {
  const std::string two = R"(<object gid="1" y="9"/><object gid="2" y="8"/></objectgroup>)";
  EXPECT_EQ(draw_whole(map("<objectgroup>" + two)).at(0, 1), texel(0, 0, 0));
  EXPECT_EQ(draw_whole(map(R"(<objectgroup draworder="index">)" + two)).at(0, 1), texel(1, 0, 1));
}

TEST_F(TiledDrawing, ADepthPropertyMakesATruePlaneThatSortsBehind) {
  Scene scene = map(csv_layer("", {8}) + image_layer(R"(name="far" parallaxx="0.9")", property("depth", "float", "2")),
                    R"(parallaxoriginx="100")");
  const Affine view = scene.model_view(scene.find("far"), {.position = {40, 20}}, {100, 100}).value_or(Affine{});
  EXPECT_EQ(view, (Affine{0.5, 0, 0, 0.5, 30, 40}));
  EXPECT_EQ(draw(scene, SideCamera{}, {16, 16}).at(8, 8), texel(7, 0, 0));
}

TEST_F(TiledDrawing, ADepthThatMeansSomethingElseIsIgnored) {
  const Scene scene = map(image_layer(R"(name="front")", property("depth", "int", "-100")));
  EXPECT_EQ(scene.inherited(scene.find("front")).depth, 1);
  EXPECT_THAT(warnings(), HasSubstr(R"("depth" of the layer "front" is ignored: it must be a number above 0)"));
}

TEST_F(TiledDrawing, LayerPropertiesScrollAndRepeatTiles) {
  Scene scene = map(csv_layer("", {1}, R"(<properties><property name="repeat" value="x"/>
    <property name="autoscroll_x" type="float" value="-3"/></properties>)"));
  scene.update(2);
  EXPECT_EQ(draw(scene, SideCamera{.position = {320 + 4, 4}}, {8, 8}).at(0, 0), texel(0, 6, 0));
}

TEST_F(TiledDrawing, ALayerThatSortsByFootStaysBetweenItsNeighbours) {
  Scene scene = map(objects(R"(<object gid="3" y="23" height="23" width="8"/>)") + "<objectgroup>" +
                    property("sort_by_foot", "bool", "true") +
                    R"(<object name="player" gid="1" y="8"/><object gid="2" y="10"/></objectgroup>)" +
                    objects(R"(<object gid="4" x="4" y="7"/>)"));
  EXPECT_EQ(draw_whole(scene).at(0, 5), texel(1, 0, 3));
  scene.set_position(scene.find("player"), {0, 12});
  EXPECT_EQ(draw_whole(scene).at(0, 5), texel(0, 0, 1));
  EXPECT_EQ(draw_whole(scene).at(4, 5), texel(3, 0, 6));
}

TEST_F(TiledDrawing, AnimationStartsOnItsFirstFrameAndLoops) {
  write_tileset("", R"(<tile id="0"><animation><frame tileid="5" duration="100"/><frame tileid="6" duration="300"/>
    </animation></tile>)");
  Scene scene = map(csv_layer("", {1}) + objects(R"(<object gid="1" x="8" y="8"/>)"));
  for (const auto& [seconds, tile] : {std::pair{0.0, 5}, {0.11, 6}, {0.39, 6}, {0.41, 5}}) {
    scene.update(seconds);
    EXPECT_EQ(draw_whole(scene).at(0, 0), texel(tile, 0, 0)) << seconds;
    EXPECT_EQ(draw_whole(scene).at(8, 0), texel(tile, 0, 0)) << seconds;
  }
}

TEST_F(TiledDrawing, FramesOfOtherSizesAreStretchedToTheirTile) {
  folder.write("tiles.tsx", R"(<tileset>
    <tile id="0" x="8" width="8" height="8"><image source="tiles.png"/>
      <animation><frame tileid="0" duration="100"/><frame tileid="3" duration="100"/></animation></tile>
    <tile id="3" x="16" y="8" width="4" height="2"><image source="tiles.png"/></tile></tileset>)");
  Scene scene = map(csv_layer("", {1}) + objects(R"(<object gid="1" x="8" y="8"/>)"));
  for (const auto& [seconds, corner] :
       {std::pair{0.0, texel(1, 7, 0)}, {0.15, texel(6, 3, 0)}, {0.25, texel(1, 7, 0)}}) {
    scene.update(seconds);
    EXPECT_EQ(draw_whole(scene).at(7, 0), corner) << seconds;
    EXPECT_EQ(draw_whole(scene).at(15, 0), corner) << seconds;
  }
}

TEST_F(TiledDrawing, TilesCanFillTheCellOrFitInIt) {
  const std::string wide_cells = R"(tilewidth="32" tileheight="16")";
  write_tileset(R"(tilerendersize="grid")", "");
  EXPECT_EQ(draw_whole(map(csv_layer("", {1}), wide_cells)).at(4, 2), texel(0, 1, 1));
  write_tileset(R"(tilerendersize="grid" fillmode="preserve-aspect-fit")", R"(<tileoffset x="1" y="0"/>)");
  const Image fitted =
      draw_whole(map(csv_layer("", {1}) + objects(R"(<object gid="2" y="48" width="16" height="32"/>)"), wide_cells));
  EXPECT_EQ(fitted.at(9, 0), transparent);
  EXPECT_EQ(fitted.at(10, 0), texel(0, 0, 0));
  EXPECT_EQ(fitted.at(25, 15), texel(0, 7, 7));
  EXPECT_EQ(fitted.at(2, 23), transparent);
  EXPECT_EQ(fitted.at(2, 24), texel(1, 0, 0));
}

TEST_F(TiledDrawing, AFittedTileTurnsWithinItsBox) {
  folder.write("tiles.tsx", R"(<tileset tilerendersize="grid" fillmode="preserve-aspect-fit"><tileoffset x="1" y="0"/>
    <tile id="0" width="8" height="4"><image source="tiles.png"/></tile></tileset>)");
  const Image square = draw_whole(map(csv_layer("", {1 | swap_axes, 1})));
  EXPECT_EQ(square.at(2, 0), transparent);
  EXPECT_EQ(square.at(3, 0), texel(0, 0, 0));
  EXPECT_EQ(square.at(6, 7), texel(0, 7, 3));
  EXPECT_EQ(square.at(9, 2), texel(0, 0, 0));

  const std::string tall_cells = R"(tileheight="16")";
  for (const std::uint32_t gid : {1 | swap_axes, 1 | swap_axes | mirror_x}) {
    const std::string object = fmt::format(R"(<object gid="{}" y="16" width="8" height="16"/>)", gid);
    EXPECT_EQ(draw_whole(map(csv_layer("", {gid}), tall_cells)), draw_whole(map(objects(object), tall_cells)));
  }
}

TEST_F(TiledDrawing, OddHexagonsLieAsInTheEditorThatSavedThem) {
  const auto rows = [&](const std::string& attributes) {
    return draw_whole(
        map(csv_layer("", {1, 0, 0, 0, 0, 0, 0, 0, 1}), R"(orientation="hexagonal" tilewidth="28" )" + attributes));
  };
  const std::string odd = R"(tileheight="33" hexsidelength="17" )";
  for (const char* version : {R"(tiledversion="1.10.1")", R"(version="1.8" tiledversion="1.12.2")", R"(version="1.11")",
                              R"(tiledversion="2024.01.05")"}) {
    const Image picture = rows(odd + version);
    EXPECT_EQ(picture.height(), 3 * 25 + 8) << version;
    EXPECT_EQ(picture.at(0, 25), texel(0, 0, 0)) << version;
    EXPECT_EQ(picture.at(0, 75), texel(0, 0, 0)) << version;
  }
  for (const char* version : {"", R"(version="1.10" tiledversion="1.10.0")", R"(tiledversion="2018.06.27")"}) {
    EXPECT_EQ(rows(odd + version).height(), 3 * 24 + 7) << version;
  }
  // An odd side takes a pixel off an even hexagon.
  EXPECT_EQ(rows(R"(tileheight="32" hexsidelength="17" tiledversion="1.11.0")").at(0, 23), texel(0, 0, 0));
  const Scene columns = map("", R"(orientation="hexagonal" tiledversion="1.11.0" staggeraxis="x" tilewidth="33"
    tileheight="29" hexsidelength="17")");
  EXPECT_EQ(columns.settings().canvas, (Canvas{{0, 0, 4 * 25 + 8, 3 * 28 + 14}}));
}

TEST_F(TiledDrawing, ATileWithNoPictureOfItsOwnPlaysItsFrames) {
  const std::string clip = R"(<tile id="20"><animation><frame tileid="1" duration="100"/></animation></tile>)";
  const std::string layers = csv_layer("", {21}) + objects(R"(<object gid="21" x="8" y="8"/>)");
  write_tileset("", clip);
  const Image picture = draw_whole(map(layers));
  EXPECT_EQ(picture.at(7, 7), texel(1, 7, 7));
  EXPECT_EQ(picture.at(8, 0), texel(1, 0, 0));
  folder.write("tiles.tsx", R"(<tileset><tile id="1" x="8" width="8" height="8"><image source="tiles.png"/></tile>)" +
                                clip + "</tileset>");
  EXPECT_EQ(draw_whole(map(layers)), picture);
  EXPECT_EQ(warnings(), "");
}

TEST_F(TiledDrawing, AnAnimationMayLieInProperties) {
  write_tileset("", R"(<tile id="0"><properties>
    <property name="animation-frame0" value="5"/><property name="animation-delay0" value="10"/>
    <property name="animation-frame1" value="6"/><property name="animation-delay1" value="30"/></properties></tile>)");
  Scene scene = map(csv_layer("", {1}));
  for (const auto& [seconds, tile] : {std::pair{0.09, 5}, {0.11, 6}, {0.41, 5}}) {
    scene.update(seconds);
    EXPECT_EQ(draw_whole(scene).at(0, 0), texel(tile, 0, 0)) << seconds;
  }
}

TEST_F(TiledDrawing, ALayersBlendModeIsForItsTilesAndNotItsText) {
  const std::string text = R"(<object width="16" height="16"><text color="#ffffff">H</text></object>)";
  const std::string ground = csv_layer("", std::vector<std::uint32_t>(12, 2));
  const std::string blended = R"(<objectgroup mode="multiply">)";
  const Image plain = draw_whole(map(ground + objects(text)));
  ASSERT_NE(plain, draw_whole(map(ground)));
  EXPECT_EQ(draw_whole(map(ground + blended + text + "</objectgroup>")), plain);
  EXPECT_EQ(draw_whole(map(ground + blended + R"(<object gid="2" y="8"/></objectgroup>)")).at(2, 3),
            (Color{0, 0, 157}));
}

TEST_F(TiledDrawing, AnObliqueMapStandsTilesOnTheirShearedCells) {
  const Scene scene = map(csv_layer("", {1, 0, 0, 0, 0, 2}) + objects(R"(<object name="mark" x="8" y="16"/>)"),
                          R"(orientation="oblique" skewx="2" skewy="1")");
  const Image picture = draw_whole(scene);
  EXPECT_EQ(picture.size(), (Size{38, 28}));
  EXPECT_EQ(picture.at(2, 0), texel(0, 0, 0));
  EXPECT_EQ(picture.at(12, 9), texel(1, 0, 0));
  EXPECT_EQ(scene.position(scene.find("mark")), (Vec2{12, 17}));
}

TEST_F(TiledDrawing, BlendModesApplyToLayersAndNotToGroups) {
  const auto blended = [&](const std::string& layer) { return draw_whole(map(csv_layer("", {2}) + layer)).at(2, 3); };
  EXPECT_EQ(blended(csv_layer(R"(mode="add")", {2})), (Color{20, 6, 255}));
  EXPECT_EQ(blended(csv_layer(R"(mode="add" opacity="0.5")", {2})).b, 255) << "it fades first, and then clamps";
  EXPECT_EQ(blended(csv_layer(R"(mode="multiply")", {2})), (Color{0, 0, 157}));
  EXPECT_EQ(blended(csv_layer(R"(mode="screen")", {2})), (Color{20, 6, 243}));
  EXPECT_EQ(blended(R"(<group mode="add">)" + csv_layer("", {2}) + "</group>"), texel(1, 2, 3));
  EXPECT_EQ(blended(csv_layer(R"(mode="overlay")", {2})), texel(1, 2, 3));
  EXPECT_THAT(warnings(), HasSubstr(R"(the blend mode "overlay" is drawn as normal)"));
}

TEST_F(TiledDrawing, TheCanvasGrowsByOffsetsAndLeavesOutTheBackground) {
  const Scene scene = map(R"(<group offsetx="-100"/><objectgroup visible="0" offsetx="-2.5" offsety="4"/>)",
                          R"(backgroundcolor="#80102030")");
  EXPECT_EQ(scene.settings().canvas, (Canvas{{-3, 0, 35, 28}, transparent}));
  EXPECT_EQ(scene.settings().background, (Color{0x10, 0x20, 0x30, 0x80}));
}

TEST_F(TiledDrawing, TheWholeMapRoundsHalfPixelsUpAsTiledDoes) {
  const Image picture = draw_whole(map(objects(R"(<object gid="1" x="0.5" y="8.5"/>)")));
  EXPECT_EQ(picture.at(0, 0), transparent);
  EXPECT_EQ(picture.at(1, 1), texel(0, 0, 0));
}

TEST_F(TiledDrawing, TextWrapsInsideItsBox) {
  const Scene scene = map(objects(R"(<object name="sign" width="70" height="30">
    <text wrap="1" halign="right" pixelsize="12" color="#ff0000">Beware of the dog</text></object>)"));
  const NodeId words = scene.children(scene.find("sign")).at(0);
  const Text& text = *scene.get<Text>(words);
  EXPECT_EQ(text.color, rgb(0xff0000));
  EXPECT_EQ(text.align, Align::right);
  EXPECT_EQ(text.measure().lines, 2);
  const Rect box = scene.bounds(words).value();
  EXPECT_GE(box.x, 0);
  EXPECT_EQ(box.right(), 70);
  EXPECT_EQ(box.y, 0);
}

TEST_F(TiledDrawing, TextTakesItsSize) {
  for (const int size : {6, 10, 16, 17, 40, 300}) {
    const Scene scene =
        map(objects(R"(<object name="sign" width="900" height="400"><text valign="bottom" pixelsize=")" +
                    std::to_string(size) + R"(">Exit</text></object>)"));
    const Rect box = scene.bounds(scene.children(scene.find("sign")).at(0)).value();
    EXPECT_EQ(box.height, size);
    EXPECT_EQ(box.bottom(), 400);
  }
}

TEST_F(TiledDrawing, TextThatTheFontLacksIsAWarning) {
  MemoryFiles files;
  files.add("sign.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8" orientation="orthogonal"><objectgroup>
<object><text>Café 森</text></object></objectgroup></map>)");
  LoadReport report;
  load("sign.tmx", {.files = &files}, &report).value();
  ASSERT_EQ(report.warnings.size(), 1U);
  EXPECT_EQ(to_string(report.warnings[0]), R"(sign.tmx:2:1: the font has no glyph for "森" (U+68EE))");
}

TEST_F(TiledDrawing, TheCameraOpensOnSomething) {
  const auto opening = [&](const std::string& children, const std::string& attributes) {
    return map(children, attributes).settings().side_camera.position;
  };
  const std::string huge = R"(width="1000" height="1000")";
  const std::string two_corners = R"(<object gid="1" x="2000" y="2008"/><object gid="1" x="7000" y="7008"/>)";
  EXPECT_EQ(opening(csv_layer("", {1}), ""), (Vec2{16, 12}));
  EXPECT_EQ(opening(objects(two_corners), huge), (Vec2{2004, 2004}));
  EXPECT_EQ(opening(objects(two_corners + R"(<object id="1" name="Player" x="10" y="5000"/>)"), huge),
            (Vec2{640, 5000}));
}

TEST_F(TiledDrawing, AWorldPlacesListedMapsAndThoseThatFitItsPatterns) {
  SKIP_WITHOUT(DIORAMA_PCRE2);
  const auto room = [&](const std::string& name, std::uint32_t gid) {
    folder.write(name, R"(<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="tiles.tsx"/>)" +
                           csv_layer(fmt::format(R"(name="{}" parallaxx="0.5")", gid), {gid}) + "</map>");
  };
  room("hall.tmx", 1);
  room("room_0_0.tmx", 2);
  room("room_1_-1.tmx", 3);
  const std::string world = R"({"type": "world", "maps": [{"fileName": "hall.tmx", "x": -32, "y": 0}],
    "patterns": [{"regexp": "room_(\\d+)_(-?\\d+)\\.tmx", "multiplierX": 32, "multiplierY": 24, "offsetX": 4}]})";
  const Scene scene = try_file("castle.world", world).value();
  EXPECT_THAT(report.levels, testing::ElementsAre("castle", "hall", "room_0_0", "room_1_-1"));
  EXPECT_EQ(seen_at(scene, "3", {.position = {36, -24}}), Vec2{});
  const Image picture = draw_whole(scene);
  ASSERT_EQ(picture.size(), (Size{100, 48}));
  EXPECT_EQ(picture.at(0, 24), texel(0, 0, 0));
  EXPECT_EQ(picture.at(36, 24), texel(1, 0, 0));
  EXPECT_EQ(picture.at(68, 0), texel(2, 0, 0));

  options.level = "room_0_0";
  EXPECT_EQ(draw_whole(try_file("castle.world", world).value()), draw_whole(load(folder / "room_0_0.tmx").value()));
}

}  // namespace
}  // namespace diorama::test
