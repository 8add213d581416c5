// The depth and id buffers, and many frames in one call.

#include <gmock/gmock.h>

#include "support/lit_scenes.hpp"
#include "support/random_storeys.hpp"

namespace diorama::test {
namespace {

constexpr float nothing = std::numeric_limits<float>::infinity();

/// A frame with its buffers, which start out holding nonsense.
struct Labelled {
  Image frame;
  std::vector<float> depth;
  std::vector<std::uint32_t> ids;

  explicit Labelled(Size size)
      : frame(size), depth(static_cast<std::size_t>(size.width) * size.height, -1), ids(depth.size(), ~0U) {}
  Labelled(const Shot& shot, Size size, DrawOptions options = {}, const RendererOptions& how = {.threads = 1})
      : Labelled(size) {
    options.depth = depth;
    options.ids = ids;
    Renderer{how}.draw(shot.scene, shot.camera, frame, options).value();
  }
  bool operator==(const Labelled&) const = default;
};

/// The share of the pixels, of one in every `step`, at which the buffers do not hold what `pick` finds.
double disagreement(const Shot& shot, const Labelled& drawn, const PickOptions& options, int step = 1) {
  const Size size = drawn.frame.size();
  int wrong = 0, all = 0;
  for (int i = 0; i < size.width * size.height; i += step, ++all) {
    const auto picked = pick(shot.scene, shot.camera, size, {i % size.width, i / size.width}, options);
    const bool as_deep = picked ? std::abs(drawn.depth[i] - picked->distance) <= 1e-3 + 1e-5 * picked->distance
                                : drawn.depth[i] == nothing;
    wrong += !as_deep || drawn.ids[i] != (picked ? picked->node.slot : 0);
  }
  return 1.0 * wrong / all;
}

double disagreement(const Shot& shot, Size size, const DrawOptions& options = {}) {
  return disagreement(shot, Labelled{shot, size, options}, {.hud = options.hud});
}

/// As in the tests of `pick`: off the axes, a sample very near a texel's edge may be drawn from either side of it.
constexpr double edge_cases = 0.003;
constexpr Size small{83, 52};

/// With opaque particles in front of the camera, and decals all about.
Shot with_effects(Shot shot) {
  Dice dice{7};
  const Vec2 here = std::visit([](const auto& camera) { return camera.position; }, shot.camera);
  const Emitter blocks{.image = solid({20, 20}, rgb(0xff8000)), .burst = 40, .life = 9, .area = {200, 200}};
  shot.scene.add({.position = here, .layer = 99, .elevation = 30, .drawable = blocks}).value();
  for (int i = 0; i < 20; ++i) {
    if (const auto hit = cast_ray(shot.scene, here, dice.between(0, 360), {.sprites = false})) {
      const Decal poster{solid({40, 40}, rgb(0x00ff80))};
      shot.scene.add({.position = hit->point, .rotation = heading(hit->normal), .elevation = 30, .drawable = poster})
          .value();
    }
  }
  shot.scene.update();
  return shot;
}

std::vector<Shot> shots_of_every_kind(int seed) {
  return {random_stage(seed),
          random_level(seed, true),
          random_storeys(seed),
          with_lights(random_stage(seed), seed),
          with_lights(random_storeys(seed), seed),
          with_effects(random_sprites(seed)),
          with_effects(random_level(seed, true))};
}

TEST(Labels, AgreeWithPickFromTheSide) {
  for (int seed = 0; seed < 16; ++seed) {
    EXPECT_LE(disagreement(random_sprites(seed), small), edge_cases) << seed;
    EXPECT_LE(disagreement(random_stage(seed), {150, 52}), edge_cases) << seed;
  }
}

TEST(Labels, AgreeWithPickInFirstPerson) {
  for (int seed = 0; seed < 16; ++seed) {
    EXPECT_LE(disagreement(random_level(seed, seed % 4 != 0), small), edge_cases) << seed;
    EXPECT_LE(disagreement(random_storeys(seed), small), edge_cases) << seed;
  }
}

TEST(Labels, AgreeWithPickUnderAFisheye) {
  for (int seed = 0; seed < 6; ++seed) {
    Shot shot = seed % 2 == 0 ? random_level(seed, true) : random_storeys(seed / 2);
    std::get<FirstPersonCamera>(shot.camera).fisheye = true;
    EXPECT_LE(disagreement(shot, small), edge_cases) << seed;
  }
}

TEST(Labels, LookThroughEffectsAndIgnoreLight) {
  for (const Shot& plain : {random_stage(2), random_level(2, true), random_storeys(2)}) {
    const Labelled expected{plain, small};
    for (const Shot& dressed : {with_effects(plain), with_lights(plain, 1)}) {
      const Labelled drawn{dressed, small};
      EXPECT_NE(drawn.frame, expected.frame);
      EXPECT_TRUE(drawn.ids == expected.ids && drawn.depth == expected.depth);
    }
  }
}

TEST(Labels, ChangeNoColourAndNoOptionChangesThem) {
  for (int seed = 0; seed < 2; ++seed) {
    for (Shot& shot : shots_of_every_kind(seed)) {
      const Labelled usual{shot, small};
      for (const DrawOptions& options : {DrawOptions{}, {.filter = Filter::linear}, {.overlay = true}}) {
        const Labelled drawn{shot, small, options};
        EXPECT_EQ(drawn.frame, draw(shot.scene, shot.camera, small, options));
        EXPECT_TRUE(drawn.ids == usual.ids && drawn.depth == usual.depth);
      }
    }
  }
}

TEST(Labels, AreTheSameOnAnyThreadsAndInstructions) {
  for (const Shot& shot : shots_of_every_kind(3)) {
    const Labelled expected{shot, {403, 250}};
    for (const Simd simd : {Simd::none, Simd::sse4, Simd::avx2}) {
      EXPECT_TRUE((Labelled{shot, {403, 250}, {}, {.threads = 3, .simd = simd}} == expected));
    }
  }
}

TEST(Labels, AgreeWithPickInAFrameLargeEnoughToStream) {
  constexpr Size large{1013, 523};
  for (const Shot& shot : shots_of_every_kind(1)) {
    const Labelled drawn{shot, large, {}, {.threads = 2}};
    EXPECT_LE(disagreement(shot, drawn, {}, 101), edge_cases);
    EXPECT_EQ(std::ranges::count(drawn.ids, ~0U) + std::ranges::count(drawn.depth, -1), 0);
  }
}

TEST(Labels, EitherBufferWillDoAlone) {
  for (const Shot& shot : shots_of_every_kind(4)) {
    for (const Size size : {small, Size{3, 40}}) {
      Labelled drawn{size};
      Renderer renderer{{.threads = 1}};
      renderer.draw(shot.scene, shot.camera, drawn.frame, {.depth = drawn.depth}).value();
      renderer.draw(shot.scene, shot.camera, drawn.frame, {.ids = drawn.ids}).value();
      EXPECT_TRUE((drawn == Labelled{shot, size}));
    }
  }
}

TEST(Labels, FollowALetterboxAndTheHud) {
  for (Shot shot : {random_stage(5), random_level(5, true)}) {
    shot.scene.add({.position = {4, 4}, .screen = true, .drawable = Text{"Hi"}}).value();
    shot.scene.update();
    EXPECT_THAT((Labelled{shot, small}.depth), testing::Contains(0));
    EXPECT_LE(disagreement(shot, small, {.hud = false}), edge_cases);
    for (const bool fit : {false, true}) {
      std::visit([&](auto& camera) { camera.resolution = Size{36, 23}, camera.fit = fit; }, shot.camera);
      EXPECT_LE(disagreement(shot, small), edge_cases);
    }
  }
}

TEST(Labels, FogHidesNothing) {
  Shot shot{{}, FirstPersonCamera{.position = {32, 32}}};
  shot.scene.settings().environment.fog = Fog{black, 0, 100};
  const NodeId wall = *shot.scene.add({.drawable = Wall{{1032, -900}, {1032, 900}, white}});
  shot.scene.update();
  const Labelled drawn{shot, {101, 101}};
  EXPECT_EQ(drawn.frame.at(50, 50), black);
  EXPECT_EQ(drawn.ids[50 * 101 + 50], wall.slot);
  EXPECT_EQ(drawn.depth[50 * 101 + 50], 1000);
  EXPECT_EQ(drawn.depth[0], nothing);
}

TEST(Labels, WhatIsTooFaintToDrawHasNone) {
  Scene scene;
  scene.add({.position = {50, 0}, .opacity = 0.4, .drawable = Rectangle{{200, 200}, {255, 0, 0, 1}, {0.5, 0.5}}})
      .value();
  TileLayer tiles{{}, std::make_shared<std::vector<Tile>>(1, Tile{.image = solid({16, 16}, white), .opacity = 0.05})};
  tiles.set({0, 0}, {1});
  scene.add({.opacity = 0.03, .drawable = tiles}).value();
  scene.update();
  for (const Shot& shot : {Shot{scene, SideCamera{}}, Shot{scene, FirstPersonCamera{}}}) {
    EXPECT_THAT((Labelled{shot, small}.depth), testing::Each(nothing));
    EXPECT_EQ(disagreement(shot, small), 0);
  }
}

TEST(Labels, CellsOwnTheirArtButNotTheEnvironments) {
  Shot shot{{}, FirstPersonCamera{.position = {100, 90}, .angle = 33, .pitch = -20}};
  shot.scene.settings().environment = {.floor = rgb(0x404040), .ceiling = rgb(0x808080)};
  const Grid grid{{"######", "#.a.b#", "#ab.a#", "#.ba.#", "######"},
                  {{'#', {.wall = white}}, {'a', {.floor = rgb(0xff0000)}}, {'b', {.light = 0.5}}}};
  shot.scene.add({.drawable = grid}).value();
  shot.scene.update();
  EXPECT_LE(disagreement(shot, {200, 90}), edge_cases);
}

TEST(Labels, AGroundHasADepthInEachRow) {
  Shot shot{{}, SideCamera{}};
  shot.scene.add({.position = {0, 41}, .drawable = Ground{white, 1, 8}}).value();
  shot.scene.update();
  EXPECT_FLOAT_EQ((Labelled{shot, {1, 100}}.depth[70]), 41 / 20.5F);
  shot.camera = SideCamera{.dolly = 0.5, .angle = 20};
  EXPECT_LE(disagreement(shot, small), edge_cases);
}

TEST(Labels, ABufferOfTheWrongSizeIsRefused) {
  Labelled drawn{{4, 4}};
  const auto refused = Renderer{}.draw({}, SideCamera{}, drawn.frame, {.ids = std::span{drawn.ids}.first(15)});
  EXPECT_EQ(refused.error().message, "the id buffer has 15 entries for 16 pixels");
}

TEST(DrawMany, GivesWhatDrawDoesOnAnyThreads) {
  const Shot shot = random_level(6, true);
  std::vector<Camera> cameras{SideCamera{.zoom = 0.2}};
  for (auto camera = std::get<FirstPersonCamera>(shot.camera); cameras.size() < 12; camera.angle += 30) {
    cameras.emplace_back(camera);
  }
  Labelled expected{{small.width, 12 * small.height}};
  for (int i = 0; i < 12; ++i) {
    const Labelled one{{shot.scene, cameras[i]}, small};
    const std::ptrdiff_t start = i * std::ssize(one.ids);
    std::copy_n(one.frame.row(0), one.ids.size(), expected.frame.row(0) + start);
    std::ranges::copy(one.depth, expected.depth.begin() + start);
    std::ranges::copy(one.ids, expected.ids.begin() + start);
  }
  for (const int threads : {1, 3}) {
    Labelled all{expected.frame.size()};
    Renderer{{.threads = threads}}
        .draw_many(shot.scene, cameras, all.frame, {.depth = all.depth, .ids = all.ids})
        .value();
    EXPECT_TRUE(all == expected) << threads;
  }
}

TEST(DrawMany, NamesTheFirstBadCameraOnAnyThreads) {
  std::vector<Camera> cameras(40, SideCamera{});
  cameras[17] = cameras[21] = SideCamera{.zoom = -1};
  Image frames{8, 80};
  Renderer renderer{{.threads = 2}};
  EXPECT_THAT(renderer.draw_many({}, cameras, frames).error().message, testing::StartsWith("camera 17: "));
  cameras.pop_back();
  EXPECT_EQ(renderer.draw_many({}, cameras, frames).error().message, "80 rows do not make 39 frames");
  EXPECT_TRUE(renderer.draw_many({}, {}, {}));
}

}  // namespace
}  // namespace diorama::test
