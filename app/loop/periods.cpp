#include "loop/periods.hpp"

#include <algorithm>
#include <cmath>

#include "visit_drawable.hpp"

namespace diorama::app {
namespace {

/// 0 for one that stands still, or comes to.
double period_of(const Art& art) {
  const std::span<const Frame> frames = art.frames();
  if (frames.size() < 2 || art.loop() == Loop::once) return 0;
  double seconds = 0;
  for (const Frame& frame : frames) {
    if (frame.seconds <= 0) return 0;
    seconds += frame.seconds;
  }
  return art.loop() == Loop::ping_pong ? 2 * seconds - frames.front().seconds - frames.back().seconds : seconds;
}

double period_of(const Track& track) {
  if (track.keys.empty() || track.loop == Loop::once) return 0;
  return track.keys.back().time * (track.loop == Loop::ping_pong ? 2 : 1);
}

}  // namespace

std::optional<double> common_multiple(const Periods& periods, double most, double tolerance) {
  constexpr int most_laps = 4096;
  for (int laps = 1; laps <= most_laps && !periods.empty(); ++laps) {
    const double length = laps * *periods.rbegin();
    if (laps > 1 && length > most) break;
    const auto fits = [&](double period) { return std::abs(std::remainder(length, period)) <= tolerance * length; };
    if (std::ranges::all_of(periods, fits)) return length;
  }
  return std::nullopt;
}

Periods animation_periods(const Scene& scene) {
  Periods periods;
  const auto add = [&](const auto&... art) { (periods.insert(period_of(art)), ...); };
  const Overloaded add_clips{
      [](std::monostate) {},
      [&](const Sprite& sprite) { periods.insert(period_of(sprite.image) / sprite.speed); },
      [](const Rectangle&) {},
      [](const Text&) {},
      [&](const TileLayer& layer) {
        layer.for_each(layer.extent(), [&](Point, TileRef ref) { add(layer.tile(ref)->image); });
      },
      [&](const Ground& ground) { add(ground.image); },
      [&](const Grid& grid) {
        for (int y = 0; y < grid.size().height; ++y) {
          for (int x = 0; x < grid.size().width; ++x) {
            const Cell& cell = grid.at({x, y});
            add(cell.wall, cell.door, cell.floor, cell.ceiling);
          }
        }
      },
      [&](const Wall& wall) { add(wall.image); },
      [&](const Sectors& sectors) {
        for (const Sectors::Area& area : sectors.areas()) add(area.wall, area.floor, area.ceiling);
      },
      [](const Emitter&) {},
      [&](const Decal& decal) { add(decal.image); },
  };
  scene.walk([&](NodeId id, const Affine& /*world*/, int /*level*/) {
    if (!scene.inherited(id).visible) return;
    visit_drawable(scene, id, add_clips);
    const Animation animation = scene.node(id).animation;
    for (const Track& track : animation.tracks) periods.insert(period_of(track) / animation.speed);
    if (animation.spin != 0) periods.insert(360 / std::abs(animation.spin) / animation.speed);
  });
  const Environment& environment = scene.settings().environment;
  add(environment.floor, environment.ceiling, environment.sky.image);
  std::erase_if(periods, [](double period) { return !std::isnormal(period) || period < 0; });
  return periods;
}

}  // namespace diorama::app
