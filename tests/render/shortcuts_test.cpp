// The first-person camera's shortcuts must spare work, and change no pixel.

#include "raycast/column_sink.hpp"
#include "render/hash.hpp"
#include "support/random_scenes.hpp"
#include "trace/beam.hpp"
#include "trace/tracers.hpp"

namespace diorama::test {
namespace {

/// Grids whose cells differ in floor, ceiling and light, in fog or not, seen from anywhere.
class MottledLevel {
 public:
  explicit MottledLevel(int seed) : dice_(seed), has_holes_(dice_.one_in(6)) {}

  Shot make() {
    Scene scene;
    dress(scene.settings());
    const int side = dice_.from_to(4, 60);
    for (int grids = dice_.one_in(4) ? 2 : 1; grids > 0; --grids) {
      Node node{.position = Vec2{-32, -32} * side, .drawable = grid(side)};
      if (dice_.one_in(2)) node.rotation = dice_.between(-20, 20);
      if (dice_.one_in(5)) node.tint = dice_.color();
      if (dice_.one_in(12)) node.opacity = 0.8;
      scene.add(std::move(node)).value();
    }
    for (int sprites = dice_.from_to(-10, 30); sprites > 0; --sprites) {
      Node node{.position = dice_.within(600), .drawable = Sprite{patchwork(dice_, {24, 40})}};
      if (dice_.one_in(12)) node.elevation = dice_.between(-20, 70);
      scene.add(std::move(node)).value();
    }
    scene.update();
    return {std::move(scene), camera(side)};
  }

 private:
  Art art(bool may_have_holes) {
    return dice_.one_in(2) ? Art{dice_.color()} : Art{patchwork(dice_, {8, 8}, may_have_holes && dice_.one_in(3))};
  }

  void dress(Settings& settings) {
    Environment& environment = settings.environment;
    if (!dice_.one_in(5)) environment.floor = art(has_holes_);
    if (!dice_.one_in(3)) environment.ceiling = art(has_holes_);
    if (dice_.one_in(4)) environment.sky.image = art(false);
    if (dice_.one_in(5)) environment.glow = dice_.between(0, 60);
    if (dice_.one_in(2)) environment.fog = Fog{dice_.color(), dice_.between(0, 100), dice_.between(120, 900)};
    if (environment.fog && dice_.one_in(2)) settings.background = environment.fog->color;
  }

  Grid grid(int side) {
    const int variety = dice_.below(8), rarity_of_walls = dice_.from_to(3, 80);
    std::array<Cell, 6> open;
    for (Cell& cell : open) {
      if ((variety & 1) != 0 && !dice_.one_in(4)) cell.floor = art(has_holes_);
      if ((variety & 2) != 0 && dice_.one_in(2)) cell.ceiling = art(has_holes_);
      if ((variety & 4) != 0 && dice_.one_in(2)) cell.light = dice_.between(0, 1);
    }
    const std::array walls{Cell{.wall = art(false)}, Cell{.wall = art(true)},
                           Cell{.wall = art(false), .height = dice_.between(5, 150)},
                           Cell{.door = art(true), .jamb = art(false), .open = dice_.between(0, 1)}};
    const bool is_closed = !dice_.one_in(3);
    Grid made{{side, side}};
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        made.set({x, y}, dice_.one_in(rarity_of_walls) ? dice_.among(walls) : dice_.among(open));
        if (is_closed && (std::min(x, y) == 0 || std::max(x, y) == side - 1)) made.set({x, y}, walls.front());
      }
    }
    return made;
  }

  FirstPersonCamera camera(int side) {
    FirstPersonCamera made{.position = dice_.within(side * 33.0), .angle = dice_.between(0, 360)};
    if (dice_.one_in(3)) {  // On the lines of the grid, and along them.
      made.position = Vec2{std::round(made.position.x / 32), std::round(made.position.y / 32)} * 32;
      made.angle = 45 * dice_.below(8);
    }
    if (dice_.one_in(2)) made.fov = dice_.between(20, 150);
    if (dice_.one_in(4)) made.eye = dice_.between(-10, 100);
    if (dice_.one_in(4)) made.pitch = dice_.between(-40, 40);
    return made;
  }

  Dice dice_;
  bool has_holes_;
};

constexpr Size odd_size{301, 151};

TEST(Shortcuts, AFarLightTurnsThemOffAndChangesNoPixel) {
  for (int seed = 0; seed < 120; ++seed) {
    Shot shot = MottledLevel{seed}.make();
    const Image quick = draw(shot.scene, shot.camera, odd_size);
    shot.scene.add({.position = {1e7, 1e7}, .light = Light{}}).value();
    EXPECT_EQ(draw(shot.scene, shot.camera, odd_size), quick) << "seed " << seed;
  }
}

/// The hash is that of tracing every ray alone and ordering every slice.
TEST(Shortcuts, GiveTheBytesOfTheLongWay) {
  std::uint64_t hash = 0;
  for (int seed = 0; seed < 120; ++seed) {
    Shot shot = MottledLevel{seed}.make();
    hash = hash_of(draw(shot.scene, shot.camera, odd_size), hash);
  }
  EXPECT_EQ(hash, 6655303668194710579U);
}

/// The slices of a ray down a hall that is a thousand cells long, each with its own light.
Column column_down_a_hall(const std::optional<Fog>& fog) {
  Grid hall{{1000, 3}};
  for (int x = 0; x < 3000; ++x) hall.set({x / 3, x % 3}, {.light = x / 3 % 2 == 0 ? 0.4 : 0.8});
  hall.set({999, 1}, {.wall = white});
  Scene scene;
  scene.settings().environment = {.floor = white, .ceiling = white, .fog = fog};
  const NodeId node = scene.add({.drawable = std::move(hall)}).value();
  scene.update();

  const FirstPersonView view{SceneData::of(scene), {.position = {32, 80}}, {1920, 1080}, false};
  const Backdrop backdrop{view, 0};
  Viewpoint viewpoint = view.viewpoint;
  viewpoint.sight = backdrop.sight;
  viewpoint.takes_patchworks = true;
  Column column;
  column.reset({1, 1e-4}, false, backdrop.sight, backdrop.starts_behind);
  Fan fan;
  Budget budget;
  CostMeter meter{budget};
  ColumnSink sink{view, backdrop, {&column, 1}, fan, meter};
  sink.aim_at(column);
  with_tracer(viewpoint, node.slot, [&](const auto& tracer) { tracer.trace(column.step, sink); });
  return column;
}

TEST(Shortcuts, CellsThatDifferMakeOneSlice) {
  const Column column = column_down_a_hall({});
  ASSERT_EQ(column.patches[floor_number].slices.size(), 1U);
  EXPECT_EQ(column.patches[floor_number].slices.front().far, 999 * 64 - 32);
  EXPECT_EQ(column.walls.size(), 1U);
}

TEST(Shortcuts, ARayEndsAtTheFirstLineBeyondFullFog) {
  const Column column = column_down_a_hall(Fog{rgb(0x102030), 0, 640});
  ASSERT_EQ(column.patches[floor_number].slices.size(), 1U);
  EXPECT_EQ(column.patches[floor_number].slices.front().far, 672);
  EXPECT_TRUE(column.walls.empty());
  EXPECT_EQ(column_down_a_hall(Fog{{16, 32, 48, 254}, 0, 640}).walls.size(), 1U);
}

/// Half of the seeds have all their points on a coarse lattice, where rays meet ends and segments overlap.
TEST(Shortcuts, ABeamCrossesWhatEachOfItsRaysDoes) {
  using Met = std::tuple<std::uint32_t, double, double, bool>;
  std::size_t crossings = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Dice dice(seed);
    const auto point = [&](double reach) {
      const Vec2 any = dice.within(reach);
      return seed % 2 == 0 ? any : Vec2{std::round(any.x / 64), std::round(any.y / 64)} * 64;
    };
    std::vector<Segment> segments(dice.from_to(1, 300));
    for (Segment& segment : segments) {
      segment.from = point(1000);
      segment.to = segment.from + point(dice.one_in(10) ? 1500 : 150);
    }
    const Blockmap blockmap{segments};
    const Vec2 origin = point(1500), forward = direction(45 * dice.below(8) + (seed % 4 == 0 ? 13 : 0));
    const Vec2 stretch{seed % 5 == 0 ? 1e-5 : 1, 1}, right{-forward.y, forward.x};
    const Beam::Place place{origin, forward * stretch, right * stretch, -0.125, 0.125};
    Beam beam;
    beam.reset(blockmap, place);
    for (int ray = -8; ray <= 8; ++ray) {
      const Vec2 step = place.forward + place.right * (ray / 64.0);
      std::vector<Met> alone, shared;
      const auto note = [](std::vector<Met>& list, const Crossing& at) {
        list.emplace_back(at.segment, at.distance, at.along, at.from_front);
        return true;
      };
      blockmap.for_each_crossing({origin, step}, [&](const Crossing& at) { return note(alone, at); });
      beam.for_each_crossing(step, [&](const Crossing& at, std::size_t /*member*/) { return note(shared, at); });
      ASSERT_EQ(shared, alone) << "seed " << seed << ", ray " << ray;
      crossings += alone.size();
    }
  }
  EXPECT_GT(crossings, 10'000U);
}

}  // namespace
}  // namespace diorama::test
