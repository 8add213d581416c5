#include <gtest/gtest.h>

#include "support/pictures.hpp"

namespace diorama::test {
namespace {

const std::filesystem::path samples = DIORAMA_SOURCE_DIR "/tests/compatibility/scenes";

Scene load_sample(const std::string& name) {
  LoadReport report;
  Scene scene = load(samples / (name + ".scene.json"), {}, &report).value();
  for (const Problem& warning : report.warnings) ADD_FAILURE() << to_string(warning);
  return scene;
}

Image two_moments(Scene scene) {
  Renderer renderer{{.threads = 1}};
  Image both{320, 120};
  for (const int side : {0, 1}) {
    scene.update(1.5 * side);
    renderer.draw(scene, scene.camera(), both.view().part({160 * side, 0, 160, 120})).value();
  }
  return both;
}

TEST(SampleScenes, DrawAsTheyAlwaysHave) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator{samples}) {
    if (!entry.path().string().ends_with(".scene.json")) continue;
    ++count;
    const std::string name = entry.path().stem().stem().string();
    const Image drawn = two_moments(load_sample(name));
    const auto expected = load_texture(samples / (name + ".png"));
    if (expected && agrees(drawn, expected->sheet_image(), {.off = 0.004, .astray = 0.0002})) continue;
    const std::filesystem::path left = std::filesystem::absolute(name + ".png");
    save_png(drawn, left).value();
    ADD_FAILURE() << name << " does not match its stored picture; it now draws " << left;
  }
  EXPECT_GE(count, 5);
}

TEST(SampleScenes, KeepWhatNoPictureShows) {
  const Scene side = load_sample("side");
  EXPECT_EQ(side.name(Scene::root()), "stage");
  const Value::Object properties{
      {"music", "march.ogg"}, {"lives", 3}, {"wind", 0.5}, {"night", true}, {"loot", Value::Array{1, Value{}}}};
  EXPECT_EQ(side.properties(Scene::root()), Value{properties});
  EXPECT_EQ(side.settings().canvas, (Canvas{{-80, -60, 160, 120}, rgb(0x405060)}));
  EXPECT_EQ(side.settings().first_person_camera.position, (Vec2{-300, 0}));
  EXPECT_EQ(side.node(side.find("sky")).flat_matrix, Affine::from({-70, 0}));
  EXPECT_EQ(side.get<Sprite>(side.children(side.find("art")).front())->radius, 4);

  const Node zones = side.node(side.find_class("triggers").at(0));
  using Form = Shape::Form;
  const std::vector<Shape> shapes{
      {Form::rectangle, {0, 10, 20, 5}, {}, true, "ledge", "platform", Value::Object{{"grip", 0.5}}},
      {Form::ellipse, {0, 0, 4, 6}},
      {Form::polygon, {}, {{0, 0}, {4, 0}, {0, 4}}},
      {Form::polyline, {}, {{0, 0}, {9, 9}}},
      {Form::point, {7, 8, 0, 0}}};
  EXPECT_EQ(zones.shapes, shapes);
  EXPECT_TRUE(zones.solid);

  const Scene tiles = load_sample("tiles");
  const TileLayer& odd = *tiles.get<TileLayer>(tiles.find("odd"));
  const Tile& tall = *odd.tile(odd.at({1, 0}));
  EXPECT_EQ(tall.id, 41);
  EXPECT_EQ(tall.name + " " + tall.class_name, "tall tree");
  EXPECT_EQ(tall.properties["wood"].integer(), 3);
  EXPECT_EQ(tall.shapes.at(0).box, (Rect{2, 0, 4, 12}));

  const Scene lens = load_sample("lens");
  const Cell& secret = lens.get<Grid>(lens.find("level", lens.find("placed")))->at({5, 0});
  EXPECT_TRUE(secret.pushable);
  EXPECT_EQ(secret.class_name, "secret");
  EXPECT_EQ(secret.properties["points"].integer(), 500);
  EXPECT_EQ(lens.find_all("level").size(), 2U);
}

}  // namespace
}  // namespace diorama::test
