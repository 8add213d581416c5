#include "demo/art/plants.hpp"

#include <algorithm>

#include "demo/art/palette.hpp"

namespace diorama::demo {
using namespace palette;
namespace {

/// One skirt of a pine: it hangs from `top` in a curve, and has a ragged hem.
Outline bough(Random& random, Vec2 top, double reach, double drop) {
  const int teeth = std::clamp(static_cast<int>(reach / 4), 2, 12);
  Outline outline{top + Vec2{reach * 0.45, drop * 0.6}, top, top + Vec2{-reach * 0.45, drop * 0.6}};
  for (int tooth = 0; tooth <= teeth; ++tooth) {
    const double across = 2.0 * tooth / teeth - 1;
    const double hang = random.between(0.92, 1.14) + 0.12 * (1 - across * across);
    outline.push_back(top + Vec2{across * reach, drop * hang});
    if (tooth < teeth) outline.push_back(top + Vec2{(across + 1.0 / teeth) * reach * 0.8, drop * 0.88});
  }
  return outline;
}

void paint_boulder(Painting& sheet, Random& random, Vec2 foot, double size) {
  const Vec2 peak{random.between(-0.4, 0.2), random.between(-0.9, -0.6)};
  const Affine place = Affine::from(foot, 0, {size, size});
  sheet.fill(place * Outline{{-1, 0}, {-0.8, -0.45}, peak, {0.6, -0.55}, {1, 0}}, mix(night, indigo, 0.7));
  sheet.fill(place * Outline{{-0.95, -0.1}, {-0.8, -0.45}, peak, {0.3, -0.6}, {-0.3, -0.4}}, mix(violet, rose, 0.3));
}

void paint_reed(Painting& sheet, Random& random, Vec2 foot) {
  const Vec2 tip = foot + Vec2{random.between(-9, 9), random.between(-58, -30)};
  sheet.fill(line(foot, tip, 1.1), spruce);
  sheet.fill(oval(tip, {1.8, 5.5}), bark);
  paint_tuft(sheet, random, foot, 30, {spruce, moss});
}

void paint_foliage(Painting& sheet, Random& random, Vec2 center, Vec2 radii, Tones tones) {
  constexpr int coats = 4;
  for (int coat = 0; coat < coats; ++coat) {  // Each is lighter, smaller and nearer to the sun.
    const double light = coat / (coats - 1.0), spread = 1 - 0.55 * light;
    const Vec2 middle = center - radii * Vec2{0.3, 0.42} * light;
    const Color color = mix(tones.shade, tones.light, light);
    if (coat == 0) sheet.fill(oval(center, radii * 0.85), color);
    for (int leaf = 0; leaf < radii.x * radii.y * spread * spread / 7; ++leaf) {
      const Vec2 outward = direction(random.between(0, 360));
      const Vec2 at = middle + outward * radii * (spread * std::sqrt(random.between(0, 1)));
      sheet.fill(Affine::from(at, random.between(-50, 30)) * oval({}, {3.8, 2.1}), color);
    }
  }
}

}  // namespace

void paint_pine(Painting& sheet, Random& random, Vec2 foot, double height, Tones tones) {
  const int tiers = std::clamp(static_cast<int>(height / 12) + 3, 4, 15);
  const double girth = height * random.between(0.17, 0.22), drop = height * 1.7 / (tiers + 2);
  sheet.fill(blade(foot, foot - Vec2{0, height / 2}, foot - Vec2{0, height}, height / 24), tones.shade);
  for (int tier = tiers - 1; tier >= 0; --tier) {
    const double reach = girth * (tier + 0.9) / tiers * random.between(0.85, 1.12);
    const Vec2 top = foot + Vec2{0, (height * 0.86 - drop) * tier / (tiers - 1) - height};
    const Vec2 sunny = top + Vec2{-reach * 0.7, drop * 1.1}, shady = top + Vec2{reach * 0.1, drop * 0.5};
    sheet.fill(bough(random, top, reach, drop), gradient(sunny, shady, {tones.light, tones.shade}));
  }
}

void paint_tuft(Painting& sheet, Random& random, Vec2 foot, double height, Tones tones) {
  const Brush brush =
      vertical(foot.y - height, foot.y,
               {tones.light, mix(tones.shade, tones.light, 0.4), tones.shade, faded(tones.shade, 0.15)});
  for (int leaf = -3; leaf <= 3; ++leaf) {
    const Vec2 tip = Vec2{leaf * 0.13 + random.between(-0.1, 0.2), random.between(-1, -0.5)} * height;
    const Vec2 root = foot + Vec2{leaf * height / 24, 0};
    sheet.fill(blade(root, root + tip * Vec2{0.1, 0.7}, root + tip, 0.8 + height / 20), brush);
  }
}

void paint_lupin(Painting& sheet, Random& random, Vec2 foot, double height, Color stem, Tones petals) {
  constexpr int whorls = 9;
  const Affine place = Affine::from(foot, random.between(-9, 12), Vec2{height, height} / 100);
  sheet.fill(place * line({}, {0, -96}, 1.6), stem);
  for (int whorl = 0; whorl < whorls; ++whorl) {
    const double up = whorl / (whorls - 1.0), size = 4.2 - 2.7 * up, y = -52 - 47 * up * (1.25 - 0.25 * up);
    for (const double side : {1.0, -1.0, 0.0}) {
      const Color color = mix(petals.shade, petals.light, up * 0.7 + 0.15 - side * 0.2);
      sheet.fill(place * oval({side * size * 1.1, y - std::abs(side) * 1.5}, {size * 0.8, size * 0.6}), color);
    }
  }
}

Cutout pine_tree(std::uint32_t seed, double height, Tones tones) {
  Painting sheet{{-height / 4, -height, height / 2, height}, 1.5};
  Random random{seed};
  paint_pine(sheet, random, {}, height, tones);
  paint_tuft(sheet, random, {}, height / 14, tones);
  return sheet.finish();
}

Cutout blossom_tree(std::uint32_t seed) {
  Painting sheet{{-150, -270, 300, 270}, 1.5};
  Random random{seed};
  const Color wood = mix(night, bark, 0.35);
  const Outline crowns{{8, -222}, {-52, -196}, {66, -188}, {-92, -150}, {98, -140}, {-14, -168}, {40, -136}};
  sheet.fill(blade({}, {-14, -80}, {10, -220}, 19), wood);
  for (const Vec2 crown : crowns) sheet.fill(blade({-5, -62}, {crown.x * 0.2, -120}, crown, 8), wood);
  for (const Vec2 crown : crowns) {
    const Vec2 radii{random.between(38, 47), random.between(24, 30)};
    paint_foliage(sheet, random, crown, radii, {mix(violet, bark, 0.45), mix(rose, amber, 0.3 - crown.x / 400)});
  }
  paint_tuft(sheet, random, {}, 24, {spruce, moss});
  return sheet.finish();
}

Cutout thicket() {
  constexpr double width = 1700;
  Painting sheet{{0, -70, width, 70}, 1.5, Repeat::x};
  Random random{5};
  for (int i = 0; i < 46; ++i) {
    const Vec2 foot{random.between(0, width), 0};
    const double size = random.between(10, 30);
    if (i < 12)
      paint_foliage(sheet, random, foot - Vec2{0, size * 0.3}, {size * 1.6, size}, {spruce, mix(moss, lime, 0.2)});
    if (i >= 36) paint_boulder(sheet, random, foot, size);
    for (int reed = 0; reed < 3 && i % 3 == 0; ++reed) paint_reed(sheet, random, foot + Vec2{40.0 + reed * 8, 0});
  }
  for (int x = 0; x < width; x += 7) paint_tuft(sheet, random, {x + 0.0, 1}, random.between(5, 15), {spruce, moss});
  return sheet.finish();
}

Cutout meadow(std::uint32_t seed, double height, Tones grass, Tones petals) {
  constexpr int clumps = 9;
  constexpr double width = 1500;
  Painting sheet{{0, -height, width, height}, 1.5, Repeat::x};
  Random random{seed};
  for (int i = 0; i < width / height * 7; ++i) {
    const Vec2 foot{random.between(0, width), 1};
    const double vigour = ease(0.2, 0.8, noise({foot.x / width * clumps, 0}, clumps, seed));
    const double tall = height * random.between(0.6, 1);
    if (vigour > 0.6 && i % 2 == 0) paint_lupin(sheet, random, foot, tall * vigour, grass.shade, petals);
    paint_tuft(sheet, random, foot, tall * (0.3 + 0.4 * vigour), grass);
  }
  return sheet.finish();
}

}  // namespace diorama::demo
