#include "demo/art/landscape.hpp"

#include <algorithm>

#include "demo/art/palette.hpp"

namespace diorama::demo {
using namespace palette;
namespace {

constexpr double sky_height = 560, strip_width = 2048;

/// A sheet that stands on the horizon and repeats along it.
Painting strip(double height) { return Painting{{0, -height, strip_width, height}, 1, Repeat::x}; }

void paint_cloud(Painting& sheet, Random& random, Vec2 base, double width) {
  const double altitude = ease(-120, -420, base.y), height = width * 0.085;
  const Color top = mix(mix(rose, coral, 0.4), violet, altitude * 1.2), belly = mix(amber, rose, altitude);
  for (int bank = 2; bank >= 0; --bank) {
    const Vec2 middle = base + Vec2{random.between(-0.22, 0.22) * width, -bank * height * 0.42};
    const double reach = width * (0.5 - 0.11 * bank);
    const auto seed = static_cast<std::uint32_t>(random.between(0, 1000));
    const auto puffs = [&](double x) {
      const double lump = std::abs(2 * rough_noise({x / 70, 0}, 64, seed, 3) - 1);
      return height * ease(1, 0.1, std::abs(x) / reach) * (0.55 + 1.1 * lump);
    };
    const Brush brush = vertical(middle.y - height * 0.8, middle.y + 2, {top, mix(top, belly, 0.3), belly});
    sheet.fill(Affine::from(middle) * ridge(-reach, reach, puffs), brush);
    sheet.fill(Affine::from(middle - Vec2{0, 0.5}, 0, {1.1, -0.16}) * ridge(-reach, reach, puffs), belly);
  }
}

/// A peak, and the spur that comes down from it and parts its sunny side from its shadow.
struct Peak {
  Vec2 summit;
  double spread;
};

/// A broken line from `from` to `to`, without its last point.
void add_crags(Outline& outline, Random& random, Vec2 from, Vec2 to, double roughness) {
  Outline crags{from, to};
  while (length(crags[1] - crags[0]) > 9) {
    Outline finer{from};
    for (std::size_t i = 1; i < crags.size(); ++i) {
      const Vec2 step = crags[i] - crags[i - 1];
      finer.push_back(crags[i] - step * 0.5 + Vec2{-step.y, step.x} * random.between(-roughness, roughness));
      finer.push_back(crags[i]);
    }
    crags = std::move(finer);
  }
  outline.insert(outline.end(), crags.begin(), crags.end() - 1);
}

/// Rock below the snow line, which runs down the gullies in streaks.
Brush snowy(Color rock, Color snow, double snow_line, double slant) {
  return Brush{[=](Vec2 at) {
    if (at.y > snow_line + 40) return rock;
    const double streak = rough_noise({(at.x + at.y * slant) / 16, at.y / 40}, 1024, 3, 2) - 0.5;
    return mix(rock, snow, snow_line + streak * 80 - at.y);
  }};
}

void paint_peak(Painting& sheet, Random& random, const Peak& peak, Tones rock, Tones snow, double snow_line) {
  const Vec2 left{peak.summit.x - peak.spread, 4}, right{peak.summit.x + peak.spread, 4};
  Outline west;
  add_crags(west, random, left, peak.summit, 0.11);
  Outline body = west;
  add_crags(body, random, peak.summit, right, 0.11);
  body.push_back(right);
  sheet.fill(body, snowy(rock.shade, snow.shade, snow_line, -0.7));

  Outline sunny = west;
  const Vec2 spur{peak.summit.x + peak.spread * random.between(-0.25, 0.2), 4};
  add_crags(sunny, random, peak.summit, spur, 0.24);
  sunny.push_back(spur);
  sheet.fill(sunny, snowy(rock.light, snow.light, snow_line, 0.7));

  for (std::size_t gully = 2; gully < 7; ++gully) {  // Shadows that lesser spurs cast on the sunny side.
    const Vec2 head = west[west.size() * gully / 8] + Vec2{5, 4};
    const Vec2 foot = head + Vec2{random.between(-0.5, 0), random.between(0.6, 0.9)} * -head.y;
    const Vec2 flank = head + Vec2{random.between(0.1, 0.22), 0.3} * -head.y;
    Outline shadow;
    add_crags(shadow, random, head, foot, 0.2);
    add_crags(shadow, random, foot, flank, 0.15);
    shadow.push_back(flank);
    sheet.glaze(shadow, snowy(faded(rock.shade, 0.7), faded(snow.shade, 0.8), snow_line, 0.7));
  }
}

void paint_turret(Painting& sheet, Vec2 foot, Vec2 size, Tones stone) {
  const double half = size.x / 2, top = foot.y - size.y, spire = top - size.x * 1.7;
  const Vec2 sunny{foot.x - half, 0}, shady{foot.x + half * 0.2, 0};
  sheet.fill(box({foot.x - half, top, size.x, size.y}), gradient(sunny, shady, {stone.light, stone.shade}));
  sheet.fill({{foot.x - half - 3, top},
              {foot.x - half * 0.4, top - size.x * 0.7},
              {foot.x, spire},
              {foot.x + half * 0.4, top - size.x * 0.7},
              {foot.x + half + 3, top}},
             gradient(sunny, shady, {mix(rose, bark, 0.35), night}));
  sheet.fill(blade({foot.x, spire - 3}, {foot.x + 5, spire - 6}, {foot.x + 11, spire - 3}, 4), ember);
  sheet.fill(line({foot.x, spire + 2}, {foot.x, spire - 6}, 0.7), night);
  for (int storey = 0; storey < size.y / 34; ++storey) {
    const Vec2 window{foot.x + 1, top + 9 + storey * 20};
    sheet.glow(window, 9, faded(coral, 0.7));
    sheet.fill(arch({window.x - 1.7, window.y - 3, 3.4, 7}), amber);
  }
}

void paint_sky(Painting& sheet) {
  sheet.fill(
      vertical(-sky_height, 0, {night, mix(night, indigo, 0.5), indigo, violet, plum, rose, coral, amber, amber}));
}

void paint_stars(Painting& sheet) {
  Random random{8};
  for (int star = 0; star < sheet.area().width / 5; ++star) {
    const Vec2 at{random.between(0, sheet.area().width), random.between(10 - sky_height, -250)};
    const double size = random.between(0, 1);
    sheet.fill(disc(at, 0.6 + size * size * size), faded(cream, ease(-230, -420, at.y) * (0.4 + 0.6 * size)));
  }
}

void paint_sun(Painting& sheet, Vec2 center) {
  sheet.glow(center, 300, faded(amber, 0.85));
  for (const double radius : {92, 68}) sheet.fill(disc(center, radius), faded(cream, 0.11));
  sheet.fill(disc(center, 48), vertical(center.y - 48, center.y + 48, {white, cream, mix(cream, amber, 0.5)}));
}

void paint_clouds(Painting& sheet) {
  const int count = static_cast<int>(sheet.area().width / 180);
  Random random{21};
  for (int cloud = 0; cloud < count; ++cloud) {
    const Vec2 base{(cloud + random.between(0, 0.6)) * sheet.area().width / count, -150.0 - cloud * 7 % 11 * 21};
    paint_cloud(sheet, random, base, random.between(220, 460));
  }
}

void paint_mountains(Painting& sheet, std::uint32_t seed, double height, Tones rock, Tones snow, Color haze) {
  const int count = static_cast<int>(sheet.area().width / 156);
  Random random{seed};
  std::vector<Peak> peaks;
  for (int i = 0; i < count; ++i) {
    const double x = (i + random.between(0, 0.7)) * sheet.area().width / count;
    const double rise = height * (0.35 + 0.65 * ease(0, 1, (i * 5 + seed) % 13 / 12.0));
    peaks.push_back({{x, -rise}, rise * random.between(1.35, 1.8)});
  }
  std::ranges::stable_sort(peaks, {}, [](const Peak& peak) { return peak.summit.y; });
  for (const Peak& peak : peaks) paint_peak(sheet, random, peak, rock, snow, -height * 0.62);
  sheet.glaze(vertical(-height * 0.75, 0, {faded(haze, 0), faded(haze, 0.3), faded(haze, 0.9)}));
}

void paint_hills(Painting& sheet, std::uint32_t seed, double height, Tones tones, Color haze) {
  const double width = sheet.area().width;
  const auto land = [=](double x) { return 2 + height * ease(0.25, 0.8, rough_noise({x / width * 7, 0}, 7, seed, 3)); };
  Random random{seed};
  sheet.fill(ridge(0, width, land), tones.shade);
  for (const double level : {1.0, 0.6, 0.25}) {
    for (int tree = 0; tree < width / 7; ++tree) {
      const double x = random.between(0, width), tall = random.between(9, 14) + land(x) * 0.22;
      paint_pine(sheet, random, {x, 4 - land(x) * level}, tall, tones);
    }
  }
  sheet.glaze(vertical(-height * 0.7, 0, {faded(haze, 0), faded(haze, 0.55)}));
}

}  // namespace

Cutout sky() {
  Painting sheet{{0, -sky_height, 64, sky_height}};
  paint_sky(sheet);
  return sheet.finish();
}

Cutout sun() {
  Painting sheet{{-300, -300, 600, 480}};
  paint_sun(sheet, {});
  return sheet.finish();
}

Cutout stars() {
  Painting sheet{{0, -sky_height, 900, 320}, 1, Repeat::x};
  paint_stars(sheet);
  return sheet.finish();
}

Cutout clouds() {
  Painting sheet{{0, -440, strip_width, 310}, 1, Repeat::x};
  paint_clouds(sheet);
  return sheet.finish();
}

Cutout high_peaks() {
  Painting sheet = strip(250);
  paint_mountains(sheet, 4, 230, {mix(violet, plum, 0.55), mix(plum, rose, 0.75)},
                  {mix(plum, cream, 0.3), mix(coral, cream, 0.7)}, mix(rose, coral, 0.7));
  return sheet.finish();
}

Cutout low_peaks() {
  Painting sheet = strip(130);
  const Tones rock{violet, mix(violet, rose, 0.42)};
  paint_mountains(sheet, 9, 112, rock, rock, mix(plum, rose, 0.6));
  return sheet.finish();
}

Cutout forest() {
  Painting sheet = strip(80);
  paint_hills(sheet, 3, 44, {mix(indigo, violet, 0.35), mix(violet, plum, 0.3)}, plum);
  return sheet.finish();
}

Cutout panorama() {
  constexpr double sun_bearing = 243, shift = -500;  // The sun sets in a valley.
  Painting sheet{{0, -sky_height, 2 * strip_width, sky_height}, 1, Repeat::x};
  paint_sky(sheet);
  paint_stars(sheet);
  paint_sun(sheet, {sheet.area().width * sun_bearing / 360, -128});
  paint_clouds(sheet);
  for (const Cutout& land : {high_peaks(), low_peaks(), forest()}) {
    for (int copy = 0; copy < 3; ++copy) sheet.paste(land.texture(), {shift + copy * strip_width, land.area.y});
  }
  return sheet.finish();
}

Cutout castle_island() {
  Painting sheet{{-230, -240, 460, 240}, 1.5};
  Random random{2};
  const Tones stone{mix(indigo, night, 0.1), mix(plum, rose, 0.5)}, wood{mix(indigo, night, 0.45), violet};
  sheet.fill(box({-70, -76, 140, 50}), stone.shade);
  for (int x = -70; x < 70; x += 8) sheet.fill(box({x + 0.0, -80, 4.5, 5}), stone.shade);
  paint_turret(sheet, {8, -40}, {27, 132}, stone);
  paint_turret(sheet, {-24, -40}, {19, 92}, stone);
  paint_turret(sheet, {36, -40}, {17, 76}, stone);
  paint_turret(sheet, {-70, -26}, {20, 68}, stone);
  paint_turret(sheet, {72, -26}, {20, 62}, stone);
  const auto land = [](double x) {
    return ease(225, 40, std::abs(x)) * (26 + 22 * rough_noise({x / 40, 0}, 64, 1, 3));
  };
  sheet.fill(ridge(-225, 225, land), wood.shade);
  for (int tree = 0; tree < 80; ++tree) {
    const double x = random.between(-185, 185);
    const Vec2 foot{x, -land(x) * random.between(0, std::abs(x) < 80 ? 0.5 : 1)};
    paint_pine(sheet, random, foot, random.between(20, 40), wood);
  }
  sheet.glaze(vertical(-30, 0, {faded(plum, 0), faded(plum, 0.25)}));
  return sheet.finish();
}

Cutout islet(std::uint32_t seed, double width) {
  Painting sheet{{-width / 2, -140, width, 140}, 1.5};
  Random random{seed};
  const Tones wood{mix(night, spruce, 0.45), mix(indigo, plum, 0.35)};
  const auto land = [=](double x) {
    return ease(width / 2, width / 5, std::abs(x)) * (4 + 14 * rough_noise({x / 24, 0}, 64, seed, 3));
  };
  for (int tree = 0; tree < width / 20; ++tree) {
    const double across = random.between(-0.33, 0.33), tall = random.between(0.6, 1) * (128 - 220 * std::abs(across));
    paint_pine(sheet, random, {across * width, -4}, tall, wood);
  }
  sheet.fill(ridge(-width / 2, width / 2, land), wood.shade);
  return sheet.finish();
}

}  // namespace diorama::demo
