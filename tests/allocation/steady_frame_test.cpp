// A program of its own, because it replaces operator new.

#include <atomic>
#include <cstdlib>

#include "support/random_scenes.hpp"

namespace {

std::atomic<std::size_t> allocations = 0;

void* counted(std::size_t bytes, std::size_t alignment) {
  ++allocations;
  void* block = std::aligned_alloc(alignment, (bytes / alignment + 1) * alignment);
  if (block == nullptr) throw std::bad_alloc{};
  return block;
}

/// Inlined, g++ would take it for a mismatch with the standard operator new.
[[gnu::noinline]] void release(void* block) { std::free(block); }

}  // namespace

void* operator new(std::size_t bytes) { return counted(bytes, alignof(std::max_align_t)); }
void* operator new(std::size_t bytes, std::align_val_t alignment) {
  return counted(bytes, static_cast<std::size_t>(alignment));
}
void operator delete(void* block) noexcept { release(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { release(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { release(block); }
void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept { release(block); }

namespace diorama::test {
namespace {

/// What 100 frames allocate, while the camera travels and nodes move, spin and change order.
std::size_t steady_allocations(Shot shot, Filter filter, int warm_up = 3) {
  Scene& scene = shot.scene;
  const std::vector<NodeId> nodes = scene.children(Scene::root());
  scene.set_animation(nodes[5], {.tracks = {{Channel::opacity, {{0, 1}, {1, 0.2}}, Loop::ping_pong}}, .spin = 90});
  Renderer renderer{{.threads = 2}};
  Image frame{400, 260};
  std::size_t before = 0;
  for (int step = -warm_up; step < 100; ++step) {
    if (step == 0) before = allocations;
    for (std::size_t i = 6; i < 20; ++i) {
      scene.set_position(nodes[i], scene.position(nodes[i]) + Vec2{0.5, 0});
      scene.set_order(nodes[i], static_cast<double>((step + i) % 7));
    }
    if (auto* grid = scene.edit<Grid>(nodes[0])) grid->set_open({3, 3}, step / 100.0);
    if (auto* side = std::get_if<SideCamera>(&shot.camera)) side->position.x += 3.7;
    if (auto* first_person = std::get_if<FirstPersonCamera>(&shot.camera)) first_person->angle += 3.6;
    scene.update(step / 60.0);
    renderer.draw(scene, shot.camera, frame, {filter}).value();
  }
  return allocations - before;
}

TEST(SteadyFrame, TheCounterSeesAnAllocation) {
  const std::size_t before = allocations;
  const Scene scene;
  EXPECT_GT(allocations, before);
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

}  // namespace
}  // namespace diorama::test
