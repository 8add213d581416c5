// Depth and ids for each pixel, and many frames in one call.

#include <gtest/gtest.h>

#include <array>
#include <diorama/diorama.hpp>

namespace {

TEST(BuffersApi, DepthAndIdsOfManyFrames) {
  using namespace diorama;
  Scene scene;
  const NodeId box = *scene.add({.depth = 3, .drawable = Rectangle{{30, 30}, white, {0.5, 0.5}}});
  scene.update();

  Image frames{1, 2};
  std::array<float, 2> depth{};
  std::array<std::uint32_t, 2> ids{};
  const std::array<Camera, 2> cameras{SideCamera{}, SideCamera{.position = {900, 0}}};
  Renderer{}.draw_many(scene, cameras, frames, {.depth = depth, .ids = ids}).value();
  EXPECT_EQ(depth, (std::array{3.F, std::numeric_limits<float>::infinity()}));
  EXPECT_EQ(ids, (std::array{box.slot, 0U}));
  EXPECT_EQ(pick(scene, cameras[0], {1, 1}, {0, 0}).value().distance, 3);

  Image plain{1, 2};
  Renderer{}.draw_many(scene, cameras, plain).value();
  EXPECT_TRUE(plain == frames && plain.at(0, 0) == white && plain.at(0, 1) == black);

  EXPECT_EQ(scene.find_slot(ids[0]), box);
  EXPECT_FALSE(scene.find_slot(0));
  EXPECT_FALSE(scene.find_slot(~0U));
  scene.remove(box);
  EXPECT_FALSE(scene.find_slot(box.slot));
}

}  // namespace
