#include "demo/art/surfaces.hpp"

#include "demo/art/palette.hpp"
#include "demo/paint/noise.hpp"

namespace diorama::demo {
using namespace palette;
namespace {

constexpr double shore_width = 1024, shore_rows = 420;

double row_at(double depth) { return shore_rows * (shore_far - depth) / (shore_far - shore_near); }

/// A band between two depths, with ragged edges.
Outline band(double far, double near, double raggedness, std::uint32_t seed) {
  constexpr int steps = 256;
  Outline outline;
  for (int step = -steps; step <= steps + 1; ++step) {
    const bool back = step <= 0;
    const double along = (back ? -step : step - 1) / double{steps};
    const double wander = rough_noise({along * 12, back ? 0.0 : 9.0}, 12, seed, 4) - 0.5;
    outline.push_back({along * shore_width, row_at(back ? far : near) + wander * raggedness});
  }
  return outline;
}

}  // namespace

Cutout shore() {
  Painting sheet{{0, 0, shore_width, shore_rows}, 1, Repeat::x};
  Random random{12};
  sheet.fill(vertical(0, shore_rows, {spruce, moss, mix(moss, spruce, 0.3), spruce, ink}));
  for (int patch = 0; patch < 420; ++patch) {
    const Vec2 at{random.between(0, shore_width), random.between(0, shore_rows)},
        radii{random.between(10, 60), random.between(1, 4)};
    sheet.fill(oval(at, radii), patch % 2 == 0 ? faded(lime, 0.16 * (1 - at.y / shore_rows)) : faded(night, 0.2));
  }
  sheet.fill(band(1.17, 0.875, 16, 1), mix(bark, spruce, 0.45));
  sheet.fill(band(1.15, 0.89, 12, 2),
             vertical(row_at(1.15), row_at(0.89), {mix(sand, plum, 0.4), mix(plum, bark, 0.6)}));
  for (const double rut : {1.09, 0.99}) sheet.fill(band(rut + 0.016, rut - 0.016, 7, 3), faded(bark, 0.3));
  for (int pebble = 0; pebble < 380; ++pebble) {
    const Vec2 at{random.between(0, shore_width), random.between(row_at(1.15), row_at(0.89))};
    const double size = random.between(0.8, 2.6);
    sheet.fill(oval(at + Vec2{1.5, 1}, {size * 1.9, size * 0.8}), faded(night, 0.25));
    sheet.fill(oval(at, {size * 1.4, size * 0.8}), faded(sand, 0.55));
  }
  return sheet.finish();
}

Cutout ripples() {
  constexpr double width = 2048, rows = 96;
  Painting sheet{{0, 0, width, rows}, 1, Repeat::xy};
  Random random{7};
  sheet.fill(faded(mix(indigo, teal, 0.16), 0.26));
  for (int ripple = 0; ripple < 190; ++ripple) {
    const Vec2 at{random.between(0, width), random.between(0, rows)},
        radii{random.between(30, 190), random.between(0.5, 1.5)};
    sheet.fill(oval(at, radii), ripple % 3 == 0 ? faded(mix(coral, cream, 0.4), 0.42) : faded(plum, 0.33));
  }
  return sheet.finish();
}

Cutout soil() {
  constexpr double width = 600, height = 200;
  Painting sheet{{0, 0, width, height}, 1, Repeat::x};
  Random random{4};
  sheet.fill(mix(bark, night, 0.55));
  for (int stone = 0; stone < 110; ++stone) {
    const Vec2 at{random.between(0, width), random.between(20, height)},
        radii{random.between(4, 16), random.between(3, 7)};
    sheet.fill(oval(at, radii), stone % 2 == 0 ? indigo : night);
  }
  for (int x = 0; x < width; x += 6) sheet.fill(oval({x + 0.0, 0}, {6, random.between(6, 18)}), ink);
  sheet.fill(vertical(0, height - 1, {faded(ink, 0), ink}));
  return sheet.finish();
}

}  // namespace diorama::demo
