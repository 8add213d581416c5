// A program of its own, because it replaces the allocator's functions.

#include "allocation_counter.hpp"
#include "support/lit_scenes.hpp"

namespace diorama::test {
namespace {

/// What 100 frames allocate, while the camera travels and nodes move, spin and change order.
std::size_t steady_allocations(Shot shot, Filter filter, int warm_up = 3, bool labelled = false) {
  Scene& scene = shot.scene;
  const std::vector<NodeId> nodes = scene.children(Scene::root());
  scene.set_animation(nodes[5], {.tracks = {{Channel::opacity, {{0, 1}, {1, 0.2}}, Loop::ping_pong}}, .spin = 90});
  const bool has_lights = scene.node(nodes.back()).light.has_value();
  Renderer renderer{{.threads = 2}};
  Image frame{400, 260};
  std::vector<float> depth(labelled ? 400 * 260 : 0);
  std::vector<std::uint32_t> ids(depth.size());
  std::size_t before = 0;
  for (int step = -warm_up; step < 100; ++step) {
    if (step == 0) before = allocations();
    for (std::size_t i = 6; i < 20; ++i) {
      scene.set_position(nodes[i], scene.position(nodes[i]) + Vec2{0.5, 0});
      scene.set_order(nodes[i], static_cast<double>((step + i) % 7));
    }
    if (has_lights) scene.set_position(nodes.back(), direction(step * 9.0) * 150);
    if (auto* grid = scene.edit<Grid>(nodes[0])) grid->set_open({3, 3}, step / 100.0);
    if (auto* side = std::get_if<SideCamera>(&shot.camera)) side->position.x += 3.7;
    if (auto* first_person = std::get_if<FirstPersonCamera>(&shot.camera)) first_person->angle += 3.6;
    scene.update(step / 60.0);
    renderer.draw(scene, shot.camera, frame, {.filter = filter, .depth = depth, .ids = ids}).value();
  }
  return allocations() - before;
}

TEST(SteadyFrame, TheCounterSeesAnImageAndEveryOtherAllocation) {
  struct alignas(256) Aligned {};
  const std::size_t before = allocations();
  const Image image{4, 4};
  const std::size_t after_image = allocations();
  const std::vector<int> plain(3);
  const std::vector<Aligned> aligned(3);
  const std::size_t after_all = allocations();
  EXPECT_EQ(after_image - before, 1U);
  EXPECT_EQ(after_all - before, 3U);
}

TEST(SteadyFrame, AllocatesNothingUnderTheSideCamera) {
  EXPECT_EQ(steady_allocations(random_stage(0), Filter::nearest), 0U);
  EXPECT_EQ(steady_allocations(random_stage(1), Filter::linear), 0U);
}

TEST(SteadyFrame, AllocatesNothingUnderTheFirstPersonCamera) {
  EXPECT_EQ(steady_allocations(random_level(1, true), Filter::nearest), 0U);
  // Each texture makes its mipmaps when it is first seen reduced, so this one looks all round first.
  EXPECT_EQ(steady_allocations(random_level(2, true), Filter::linear, 100), 0U);
}

TEST(SteadyFrame, AllocatesNothingForLightsAndFlashes) {
  EXPECT_EQ(steady_allocations(with_lights(random_sprites(0), 0), Filter::nearest), 0U);
  EXPECT_EQ(steady_allocations(with_lights(random_level(1, true), 1), Filter::nearest), 0U);
}

TEST(SteadyFrame, AllocatesNothingForDepthAndIds) {
  EXPECT_EQ(steady_allocations(random_stage(0), Filter::nearest, 3, true), 0U);
  EXPECT_EQ(steady_allocations(random_level(1, true), Filter::nearest, 3, true), 0U);
}

TEST(SteadyFrame, AllocatesNothingForCellsThatPartAndMeetAgain) {
  Grid grid{{"DD"}, {{'D', {.door = white, .class_name = "a name too long to lie within a string"}}}};
  std::size_t before = 0;
  for (int step = 0; step < 40; ++step) {
    if (step == 4) before = allocations();
    grid.set_open({0, 0}, step % 4 / 4.0);
  }
  EXPECT_EQ(allocations(), before);
}

TEST(SteadyFrame, AllocatesNothingForParticlesDecalsOrRigs) {
  for (Shot shot : {random_stage(0), random_level(1, true)}) {
    const Vec2 here = std::visit([](const auto& camera) { return camera.position; }, shot.camera);
    const NamedAnimation wave{
        "a name too long to lie within a string",
        {{.channel = Channel::x, .keys = {{0, 0}, {1, 9}}, .loop = Loop::repeat, .target = "hand"}},
        {{white}}};
    const NodeId rig = *shot.scene.add({.position = here, .elevation = 9, .drawable = Sprite{}, .animations = {wave}});
    shot.scene.add(rig, {.name = "hand", .drawable = Emitter{.rate = 50, .life = {1, 2}, .speed = 30}}).value();
    shot.scene.add(rig, {.position = {20, 0}, .rotation = 180, .drawable = Decal{white}}).value();
    shot.scene.play(rig, wave.name);
    EXPECT_EQ(steady_allocations(shot, Filter::nearest), 0U);
  }
}

}  // namespace
}  // namespace diorama::test
