#include <hwy/targets.h>

#include <thread>

#include "core/pixel.hpp"
#include "render/hash.hpp"
#include "support/lit_scenes.hpp"
#include "support/random_storeys.hpp"

namespace diorama::test {
namespace {

/// Large enough to be shared among threads, and a multiple of no vector's width.
constexpr Size shared_size{451, 227};

/// Draws six seeded scenes with every instruction set that runs here, on one thread and on several.
void expect_hash(Shot (*make)(int), Filter filter, std::uint64_t stored) {
  std::vector<Shot> shots;
  shots.reserve(6);
  for (int seed = 0; seed < 6; ++seed) shots.push_back(make(seed));
  const auto check = [&](const RendererOptions& options) {
    Renderer renderer{options};
    Image frame{shared_size};
    std::uint64_t hash = 0;
    for (const Shot& shot : shots) {
      renderer.draw(shot.scene, shot.camera, frame, {.filter = filter}).value();
      hash = hash_of(frame, hash);
    }
    EXPECT_EQ(hash, stored) << renderer.instruction_set() << " on " << options.threads << " threads";
  };
  check({.threads = 2, .simd = Simd::none});
  check({.threads = 1});
  check({.threads = 5});
  check({.threads = 3, .simd = Simd::avx2});
  check({.threads = 3, .simd = Simd::sse4});
}

Shot dressed_level(int seed) { return random_level(seed, true); }

TEST(Hashes, SideNearestOnAnyThreadsAndInstructions) {
  expect_hash(random_stage, Filter::nearest, 13858904526471592229U);
}
TEST(Hashes, SideLinearOnAnyThreadsAndInstructions) {
  expect_hash(random_stage, Filter::linear, 15732713149556228441U);
}
TEST(Hashes, FirstPersonNearestOnAnyThreadsAndInstructions) {
  expect_hash(dressed_level, Filter::nearest, 13842168763707678806U);
}
TEST(Hashes, FirstPersonLinearOnAnyThreadsAndInstructions) {
  expect_hash(dressed_level, Filter::linear, 18286812580374739U);
}

TEST(Hashes, StoreysNearestOnAnyThreadsAndInstructions) {
  expect_hash(random_storeys, Filter::nearest, 630491998008971301U);
}
TEST(Hashes, StoreysLinearOnAnyThreadsAndInstructions) {
  expect_hash(random_storeys, Filter::linear, 14234400536303228885U);
}

/// Art too large for the caches, which has kernels of its own, enlarged and turned by every sort of angle.
Shot large_art(int seed) {
  Dice dice(seed);
  Scene scene;
  for (const double rotation : {0.0, 4.0, -31.0, 0.0, 175.0, 80.0}) {
    const bool is_first = scene.children(Scene::root()).empty();
    const Sprite sprite{.image = patchwork(dice, {301, 263}, !is_first),
                        .repeat = is_first ? Repeat::xy : Repeat::none};
    scene.add({.position = dice.within(150), .rotation = rotation, .drawable = sprite}).value();
  }
  scene.update();
  return {std::move(scene), SideCamera{dice.within(60), 1 + 0.3 * seed, 0, seed == 3 ? 7.0 : 0}};
}

TEST(Hashes, LargeArtNearestOnAnyThreadsAndInstructions) {
  expect_hash(large_art, Filter::nearest, 15857566042922420807U);
}
TEST(Hashes, LargeArtLinearOnAnyThreadsAndInstructions) {
  expect_hash(large_art, Filter::linear, 9584776928762924994U);
}

Shot lit_stage(int seed) { return with_lights(random_stage(seed), seed); }
Shot lit_level(int seed) { return with_lights(seed % 2 == 0 ? dressed_level(seed) : random_storeys(seed / 2), seed); }

TEST(Hashes, LitSideOnAnyThreadsAndInstructions) { expect_hash(lit_stage, Filter::nearest, 17185943124639555125U); }
TEST(Hashes, LitFirstPersonNearestOnAnyThreadsAndInstructions) {
  expect_hash(lit_level, Filter::nearest, 12872021752970503158U);
}
TEST(Hashes, LitFirstPersonLinearOnAnyThreadsAndInstructions) {
  expect_hash(lit_level, Filter::linear, 6701987868558498839U);
}

/// An `Image` has a margin that a caller's buffer lacks. AddressSanitizer sees a read past this one.
TEST(SameBytes, InABufferWithNoMargin) {
  constexpr Size size{101, 50};
  for (const Simd simd : {Simd::best, Simd::sse4}) {
    Renderer renderer{{.threads = 1, .simd = simd}};
    for (int seed = 0; seed < 12; ++seed) {
      const Shot shot = seed % 2 == 0 ? lit_stage(seed / 2) : lit_level(seed / 2);
      Image expected{size};
      std::vector<Pixel> pixels(std::size_t{size.width} * size.height);
      renderer.draw(shot.scene, shot.camera, expected).value();
      renderer.draw(shot.scene, shot.camera, ImageView{pixels.data(), size, size.width * sizeof(Pixel)}).value();
      EXPECT_TRUE(std::equal(pixels.begin(), pixels.end(), expected.row(0))) << "seed " << seed;
    }
  }
}

TEST(InstructionSets, ARendererTakesTheWidestThatItMayAndCan) {
  const auto chosen = [](Simd simd) { return std::string{Renderer{{.threads = 1, .simd = simd}}.instruction_set()}; };
  const std::string best = chosen(Simd::best);
  const auto runs = [](std::int64_t target) { return (hwy::SupportedTargets() & target) != 0; };
  EXPECT_EQ(chosen(Simd::none), "none");
  EXPECT_EQ(chosen(Simd::sse4), runs(HWY_SSE4) ? "SSE4" : best);
  EXPECT_EQ(chosen(Simd::avx2), runs(HWY_AVX2) ? "AVX2" : best);
  EXPECT_EQ(chosen(Simd::avx512), runs(HWY_AVX3) ? "AVX-512" : best);
  EXPECT_EQ(chosen(Simd::best), best);  // Holding one renderer holds no other.
}

/// The kernels light an opaque texel by a multiplier that only nearly divides by 255.
TEST(InstructionSets, EveryLightDimsEveryByteExactly) {
  Scene scene;
  const NodeId wall = scene.add({.drawable = Wall{{32, -32}, {32, 32}, ramp({256, 1}, 255)}}).value();
  for (const Simd simd : {Simd::best, Simd::avx2, Simd::sse4, Simd::none}) {
    Renderer renderer{{.threads = 1, .simd = simd}};
    Image frame{256, 1};
    for (int light = 0; light < 256; ++light) {
      const Color tint{static_cast<std::uint8_t>(light), 255, static_cast<std::uint8_t>(255 - light)};
      scene.set_tint(wall, tint);
      scene.update();
      renderer.draw(scene, FirstPersonCamera{.fov = 90}, frame).value();
      for (int x = 0; x < 256; ++x) {
        ASSERT_EQ(frame.row(0)[x], modulate(0xffff0000U | x, premultiply(tint))) << light << " on " << x;
      }
    }
  }
}

TEST(SameBytes, WhetherOrNotTheIndexCulls) {
  for (int seed = 0; seed < 46; ++seed) {
    Shot shot = seed % 2 == 0 ? random_stage(seed / 2) : dressed_level(seed);
    if (seed >= 40) shot = lit_level(seed);
    const Image culled = draw(shot.scene, shot.camera, {200, 120});
    shot.scene.set_position(Scene::root(), {});  // What has just moved is not in the index.
    EXPECT_EQ(draw(shot.scene, shot.camera, {200, 120}), culled) << "seed " << seed;
  }
}

TEST(SameBytes, InTheCallersOwnPixelsOfEitherOrderAndNowhereElse) {
  for (Shot shot : {random_stage(1), dressed_level(2)}) {
    const Image expected = draw(shot.scene, shot.camera, {101, 50});
    Image canvas = paint({120, 60}, [](int, int) { return white; });
    ImageView part = canvas.view().part({3, 5, 101, 50});
    part.order = PixelOrder::bgra;
    Renderer{}.draw(shot.scene, shot.camera, part).value();
    for (int y = 0; y < 60; ++y) {
      for (int x = 0; x < 120; ++x) {
        const bool inside = x >= 3 && x < 104 && y >= 5 && y < 55;
        ASSERT_EQ(canvas.row(y)[x], inside ? swap_red_and_blue(expected.row(y - 5)[x - 3]) : 0xffffffff)
            << x << ", " << y;
      }
    }
  }
}

TEST(SameBytes, WhenThreadsShareOneScene) {
  const Shot shot = dressed_level(1);
  std::array<Image, 3> frames{Image{shared_size}, Image{shared_size}, Image{shared_size}};
  std::vector<std::thread> threads;
  threads.reserve(frames.size());
  for (Image& frame : frames) {
    threads.emplace_back(
        [&] { Renderer{{.threads = 2}}.draw(shot.scene, shot.camera, frame, {.filter = Filter::linear}).value(); });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(frames[0], frames[1]);
  EXPECT_EQ(frames[0], frames[2]);
}

}  // namespace
}  // namespace diorama::test
