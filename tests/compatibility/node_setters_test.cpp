#include <gtest/gtest.h>

#include <diorama/diorama.hpp>
#include <limits>

// The setters that api_test.cpp does not have. Outside the library's namespace, as a game's code is.
namespace {

using namespace diorama;

/// Enough nodes at rest that the scene indexes them, which a setter must then undo.
Scene crowded_scene() {
  Scene scene;
  for (int i = 0; i < 200; ++i) scene.add({.position = {5000.0 + i, 0}, .drawable = Rectangle{{1, 1}}}).value();
  return scene;
}

Color color_at(Scene& scene, int x, int y) {
  scene.update();
  Image frame{8, 8};
  Renderer{{.threads = 1}}.draw(scene, SideCamera{}, frame).value();
  return frame.at(x, y);
}

TEST(NodeSetters, SetClassName) {
  Scene scene;
  const NodeId id = scene.add({}).value();
  EXPECT_TRUE(scene.set_class_name(id, "door"));
  EXPECT_EQ(scene.find_class("door"), std::vector{id});
}

TEST(NodeSetters, SetBlend) {
  Scene scene;
  scene.settings().background = rgb(0x00ff00);
  const NodeId id = scene.add({.drawable = Rectangle{{2, 2}, rgb(0xff0000)}}).value();
  EXPECT_TRUE(scene.set_blend(Scene::root(), Blend::add));
  EXPECT_EQ(color_at(scene, 4, 4), rgb(0xffff00));
  EXPECT_TRUE(scene.set_blend(id, Blend::normal));
  EXPECT_EQ(color_at(scene, 4, 4), rgb(0xff0000));
  EXPECT_TRUE(scene.set_blend(id, std::nullopt));
  EXPECT_EQ(color_at(scene, 4, 4), rgb(0xffff00));
}

TEST(NodeSetters, SetScreen) {
  Scene scene = crowded_scene();
  const NodeId id = scene.add({.drawable = Rectangle{{2, 2}}}).value();
  EXPECT_EQ(color_at(scene, 0, 0), black);
  EXPECT_TRUE(scene.set_screen(id, true));
  EXPECT_EQ(color_at(scene, 0, 0), white);
  EXPECT_TRUE(scene.node(id).screen);
}

TEST(NodeSetters, SetSortByFoot) {
  Scene scene;
  scene.add({.drawable = Rectangle{{2, 3}, rgb(0xff0000)}}).value();
  scene.add({.drawable = Rectangle{{2, 2}}}).value();
  EXPECT_EQ(color_at(scene, 4, 4), white);
  EXPECT_TRUE(scene.set_sort_by_foot(Scene::root(), true));
  EXPECT_EQ(color_at(scene, 4, 4), rgb(0xff0000));
}

TEST(NodeSetters, SetShapes) {
  Scene scene = crowded_scene();
  const NodeId id = scene.add({}).value();
  for (const double x : {0, -900}) {
    scene.update();
    EXPECT_TRUE(scene.set_shapes(id, {{.box = {x, 0, 4, 4}}}));
    scene.update();
    EXPECT_EQ(overlaps(scene, {x, 1, 1, 1}).size(), 1U);
  }
  EXPECT_TRUE(scene.set_shapes(id, {}));
  EXPECT_TRUE(scene.shapes(id).empty());
}

TEST(NodeSetters, SetFlatMatrix) {
  Scene scene;
  const NodeId id = scene.add({.drawable = Rectangle{{2, 2}}}).value();
  EXPECT_TRUE(scene.set_flat_matrix(id, Affine::from({7, 0})));
  EXPECT_FALSE(scene.set_flat_matrix(id, Affine{std::numeric_limits<double>::infinity()}));
  lay_flat(scene).value();
  EXPECT_EQ(scene.position(id), (Vec2{7, 0}));
  EXPECT_TRUE(scene.set_flat_matrix(id, std::nullopt));
  EXPECT_EQ(scene.node(id).flat_matrix, std::nullopt);
}

TEST(NodeSetters, RefuseAStaleId) {
  Scene scene;
  const NodeId id = scene.add({}).value();
  scene.remove(id);
  EXPECT_FALSE(scene.set_class_name(id, "door") || scene.set_blend(id, Blend::add) || scene.set_screen(id, true) ||
               scene.set_sort_by_foot(id, true) || scene.set_shapes(id, {}) || scene.set_flat_matrix(id, Affine{}));
}

}  // namespace
