#include "demo/art/masonry.hpp"

#include "demo/art/palette.hpp"
#include "demo/art/plants.hpp"

namespace diorama::demo {
using namespace palette;
namespace {

constexpr double side = 64;
const Tones sandstone{mix(violet, sand, 0.42), mix(sand, cream, 0.15)};
const Color marble = mix(sand, cream, 0.5), iron = mix(night, indigo, 0.4), gold = mix(amber, coral, 0.25);

Painting cell_sheet(Repeat wrap = Repeat::xy) { return Painting{{0, 0, side, side}, 3, wrap}; }

void paint_block(Painting& sheet, Random& random, const Rect& rect, Color color) {
  sheet.fill(box({rect.x + 0.3, rect.y + 0.3, rect.width - 0.6, rect.height - 0.6}, 1.2), mix(color, cream, 0.3));
  sheet.fill(box({rect.x + 0.7, rect.y + 0.9, rect.width - 1, rect.height - 1.2}, 1.2),
             vertical(rect.y, rect.bottom(), {color, color, mix(color, violet, 0.3)}));
  for (int pit = 0; pit < 4; ++pit) {
    const Vec2 at{random.between(rect.x + 3, rect.right() - 3), random.between(rect.y + 2, rect.bottom() - 2)};
    sheet.fill(oval(at, {random.between(0.5, 2.4), 0.5}), faded(violet, 0.22));
  }
}

/// Courses of blocks, each set off from the one below.
Painting blockwork(int courses, int per_course, Tones tones) {
  Painting sheet = cell_sheet();
  Random random{14};
  sheet.fill(mix(tones.shade, indigo, 0.55));
  const double width = side / per_course, height = side / courses;
  for (int course = 0; course < courses; ++course) {
    const auto joint = [&](int i) { return (i + course * 0.5 + 0.35 * hash(i % per_course, course, 2)) * width; };
    for (int i = 0; i < per_course; ++i) {
      const Color color = mix(tones.shade, tones.light, random.between(0.25, 1));
      paint_block(sheet, random, {joint(i), course * height, joint(i + 1) - joint(i), height}, color);
    }
  }
  return sheet;
}

void paint_window(Painting& sheet) {
  sheet.glow({32, 32}, 31, amber);
  sheet.fill(arch({21, 12, 22, 38}), marble);
  sheet.fill(arch({23.5, 15, 17, 35}), bark);
  sheet.fill(arch({25, 17, 14, 33}), vertical(17, 50, {amber, mix(amber, cream, 0.6), white}));
  sheet.fill(box({31.4, 17, 1.2, 33}), bark);
  for (const double y : {29, 39}) sheet.fill(box({25, y, 14, 1}), bark);
  sheet.fill(box({19, 49, 26, 4}, 1), vertical(49, 53, {cream, sand, violet}));
}

void paint_banner(Painting& sheet) {
  const Outline cloth{{20, 7}, {44, 7}, {44, 46}, {32, 55}, {20, 46}};
  sheet.fill(Affine::from({1.5, 1.5}) * cloth, faded(indigo, 0.5));
  sheet.fill(cloth, gold);
  const Color dark = mix(ember, bark, 0.55);
  sheet.fill({{21.5, 7}, {42.5, 7}, {42.5, 45.2}, {32, 53}, {21.5, 45.2}},
             gradient({21, 0}, {43, 0}, {dark, ember, ember, dark, ember, dark}));
  sheet.fill(disc({32, 27}, 4), amber);
  for (int angle = 0; angle < 360; angle += 45) {
    const Vec2 ray = direction(angle), center{32, 27};
    sheet.fill(blade(center + ray * 5, center + ray * 7, center + ray * 9, 2.4), amber);
  }
  sheet.fill(box({16, 5, 32, 2.4}, 1.2), iron);
}

void paint_ivy(Painting& sheet) {
  Random random{5};
  for (int leaf = 0; leaf < 330; ++leaf) {
    const double y = random.between(0, side), spread = random.between(-1, 1), wander = direction(y / side * 360).y;
    const Vec2 at{32 + wander * 9 + spread * std::abs(spread) * (13 - 6 * wander), y};
    const Color color = mix(spruce, mix(moss, lime, 0.55), leaf / 330.0);
    sheet.fill(Affine::from(at, random.between(40, 140)) * oval({}, {2, 1.3}), color);
  }
}

void paint_planks(Painting& sheet, Color wood) {
  Random random{9};
  sheet.fill(mix(wood, ink, 0.6));
  for (int x = 0; x < side; x += 8) {
    const Color color = mix(wood, coral, random.between(0, 0.2));
    sheet.fill(box({x + 0.4, 0, 7.2, side}), gradient({x + 0.0, 0}, {x + 2.0, 0}, {mix(color, amber, 0.25), color}));
    for (int grain = 0; grain < 6; ++grain) {
      sheet.fill(oval({x + random.between(2, 7), random.between(0, side)}, {0.3, 8}), faded(ink, 0.2));
    }
  }
}

void paint_strap(Painting& sheet, double y) {
  sheet.fill(box({0, y, side, 5}), vertical(y, y + 5, {violet, iron, iron, night}));
  for (int x = 4; x < side; x += 8) sheet.fill(disc({x + 0.0, y + 2.5}, 1), gold);
}

Outline star(Vec2 center, double outer, double inner, int points) {
  Outline outline;
  for (int i = 0; i < 2 * points; ++i)
    outline.push_back(center + direction(180.0 * i / points) * (i % 2 == 0 ? outer : inner));
  return outline;
}

}  // namespace

Art stone_wall(Ornament ornament) {
  Painting sheet = blockwork(8, 4, sandstone);
  if (ornament == Ornament::ivy) paint_ivy(sheet);
  if (ornament == Ornament::window) paint_window(sheet);
  if (ornament == Ornament::banner) paint_banner(sheet);
  if (ornament == Ornament::crack) {
    const Outline path{{34, 6}, {28, 18}, {36, 27}, {29, 38}, {35, 48}, {31, 60}};
    for (const Vec2 bend : path) sheet.glow(bend, 11, faded(teal, 0.6));
    for (std::size_t i = 1; i < path.size(); ++i) sheet.fill(line(path[i - 1], path[i], 1.1), mix(teal, white, 0.7));
  }
  return sheet.finish().art;
}

Art bookshelf() {
  Painting sheet = cell_sheet();
  Random random{3};
  paint_planks(sheet, bark);
  const std::vector<Color> bindings{ember, teal, gold, violet, moss, plum, sand};
  for (int shelf = 0; shelf < 4; ++shelf) {
    const double floor = 15.5 + shelf * 15;
    sheet.fill(box({3, floor - 12.5, 58, 12.5}), vertical(floor - 12, floor, {ink, night}));
    double x = 4;
    while (x < 56) {
      const Vec2 size{random.between(2, 4), random.between(7, 11.5)};
      const Color color = mix(bindings[static_cast<int>(random.between(0, 7))], night, 0.2);
      sheet.fill(box({x, floor - size.y, size.x, size.y}, 0.5), color);
      sheet.fill(box({x, floor - size.y + 1.5, size.x, 0.7}), faded(amber, 0.8));
      x += size.x + (random.between(0, 1) < 0.1 ? 3 : 0.3);
    }
  }
  return sheet.finish().art;
}

Art hedge() {
  constexpr int leaves = 1300;
  Painting sheet = cell_sheet();
  Random random{2};
  sheet.fill(spruce);
  for (int leaf = 0; leaf < leaves; ++leaf) {
    const Vec2 at{random.between(0, side), random.between(0, side)};
    const double light = leaf * (0.4 + noise(at / 8, 8, 1)) / leaves;
    sheet.fill(Affine::from(at, random.between(0, 180)) * oval({}, {2, 1.1}), mix(spruce, mix(moss, lime, 0.4), light));
  }
  for (int bloom = 0; bloom < 44; ++bloom) {
    const Vec2 at{random.between(0, side), random.between(0, side)};
    sheet.fill(star(at, 1.5, 0.9, 5), bloom % 3 == 0 ? cream : rose);
    sheet.fill(disc(at, 0.45), amber);
  }
  return sheet.finish().art;
}

Art wooden_door(Color boss) {
  Painting sheet = cell_sheet();
  paint_planks(sheet, mix(bark, ember, 0.2));
  for (const double y : {0, 12, 47, 59}) paint_strap(sheet, y);
  sheet.fill(star({32, 32}, 14, 9.5, 8), iron);
  sheet.fill(disc({32, 32}, 8), vertical(24, 40, {mix(boss, white, 0.4), boss, mix(boss, night, 0.3)}));
  sheet.fill(disc({32, 30.5}, 2), ink);
  sheet.fill({{32, 29}, {34, 36.5}, {30, 36.5}}, ink);
  return sheet.finish().art;
}

Art door_jamb() {
  Painting sheet = blockwork(4, 2, {sand, marble});
  sheet.fill(box({26, 0, 12, side}), gradient({26, 0}, {38, 0}, {violet, iron, ink, ink, iron, violet}));
  for (int y = 4; y < side; y += 8) {
    for (const double x : {27.5, 36.5}) sheet.fill(disc({x, y + 0.0}, 0.8), gold);
  }
  return sheet.finish().art;
}

Art pillar() {
  Painting sheet = cell_sheet();
  sheet.fill(vertical(0, side, {marble, sand, sandstone.shade}));
  for (int x = 8; x < side - 8; x += 13) sheet.fill(box({x + 0.0, 11, 8, 42}, 2), faded(violet, 0.35));
  for (const double y : {0, 57})
    sheet.fill(box({0, y, side, 7}), vertical(y, y + 7, {cream, gold, mix(gold, bark, 0.5)}));
  return sheet.finish().art;
}

Art grate() {
  Painting sheet = cell_sheet(Repeat::x);
  for (int bar = 0; bar < 6; ++bar) {
    const double x = (bar + 0.5) * side / 6;
    sheet.fill(disc({x + side / 12, 17.5}, 5), iron);
    sheet.erase(disc({x + side / 12, 17.5}, 3.9));
    sheet.fill(box({x - 0.9, 5, 1.8, side}), gradient({x - 1, 0}, {x + 0.5, 0}, {plum, iron}));
    sheet.fill({{x, 0}, {x + 2.2, 6}, {x, 8}, {x - 2.2, 6}}, gold);
  }
  for (const double y : {11, 22, 56}) sheet.fill(box({0, y, side, 2}), vertical(y, y + 1.5, {plum, iron}));
  return sheet.finish().art;
}

Art stained_glass() {
  Painting sheet{{0, 0, 26, side}, 4};
  Random random{4};
  const std::vector<Color> glass{teal, teal, amber, rose, ember, amber};
  sheet.fill(iron);
  for (int row = 0; row < 13; ++row) {
    for (int column = 0; column < 4; ++column) {
      const Vec2 at{column * 8 + (row % 2 == 0 ? 5.0 : 1.0), 5 + row * 4.5};
      const Outline pane = Affine::from(at) * Outline{{0, -3.9}, {3.5, 0}, {0, 3.9}, {-3.5, 0}};
      sheet.erase(pane);
      sheet.fill(pane, faded(mix(glass[row / 2 % 6], cream, random.between(0, 0.45)), 0.78));
    }
  }
  Outline frame = arch({3, 6, 20, 48});
  frame.insert(frame.end(), {frame.front(), {26, side}, {26, 0}, {0, 0}, {0, side}, {26, side}, frame.front()});
  sheet.fill(frame, vertical(0, side, {marble, sand, sandstone.shade}));
  return sheet.finish().art;
}

Art arcade() {
  Painting sheet = blockwork(8, 4, sandstone);
  sheet.fill(arch({3, 5, 58, 59}), marble);
  sheet.erase(arch({6, 8, 52, 56}));
  sheet.fill(box({0, 0, side, 3}), vertical(0, 3, {cream, sand, violet}));
  for (const double y : {38, 60}) sheet.fill(box({-8, y, 16, 3.5}, 1), vertical(y, y + 3.5, {cream, sand, violet}));
  sheet.fill(box({0, 50, side, 1.4}), iron);
  for (int x = 10; x < 56; x += 4) sheet.fill(box({x - 0.4, 50, 0.8, 14}), iron);
  return sheet.finish().art;
}

Art balustrade() {
  Painting sheet = cell_sheet(Repeat::x);
  constexpr double top = side - balustrade_height;
  const Outline post = rounded({{-1.6, 2}, {-0.6, 6}, {-3, 12}, {-1, 17}, {1, 17}, {3, 12}, {0.6, 6}, {1.6, 2}});
  for (int x = 4; x < side; x += 8) {
    sheet.fill(Affine::from({x + 0.0, top}) * post, gradient({x - 2.0, 0}, {x + 2.0, 0}, {marble, sandstone.shade}));
  }
  for (const double y : {top, side - 3})
    sheet.fill(box({0, y, side, 3}), vertical(y, y + 3, {cream, sand, sandstone.shade}));
  return sheet.finish().art;
}

Art battlement() {
  Painting sheet = blockwork(8, 4, sandstone);
  sheet.erase(box({0, 0, side, side - balustrade_height}));
  for (const double x : {10, 42}) sheet.erase(box({x, 0, 12, side - 7}));
  sheet.fill(box({0, side - 3, side, 3}), vertical(side - 3, side, {cream, sand, violet}));
  return sheet.finish().art;
}

Art flagstones() { return blockwork(4, 3, {mix(violet, plum, 0.3), mix(plum, sand, 0.6)}).finish().art; }

Art lawn() {
  Painting sheet = cell_sheet();
  Random random{6};
  sheet.fill(mix(moss, spruce, 0.15));
  for (int tuft = 0; tuft < 700; ++tuft) {
    const Vec2 at{random.between(0, side), random.between(0, side)};
    sheet.fill(oval(at, {random.between(0.5, 2), random.between(0.5, 2)}), faded(tuft % 2 == 0 ? lime : spruce, 0.2));
    if (tuft % 40 == 0) sheet.fill(disc(at, 0.8), amber);
  }
  return sheet.finish().art;
}

Art carpet() {
  Painting sheet = cell_sheet();
  sheet.fill(mix(bark, night, 0.3));
  sheet.fill(box({4, 0, 56, side}), gold);
  sheet.fill(box({6, 0, 52, side}), mix(ember, bark, 0.5));
  for (const double y : {0, 32}) {
    sheet.fill(star({32, y}, 13, 9, 4), gold);
    sheet.fill(star({32, y}, 11, 4, 4), bark);
    for (const double x : {13, 51}) sheet.fill(star({x, y + 16}, 4, 2.8, 2), gold);
  }
  return sheet.finish().art;
}

Art mosaic() {
  Painting sheet = cell_sheet();
  sheet.fill(indigo);
  sheet.fill(star({32, 32}, 31, 22, 4), sand);
  sheet.fill(star({32, 32}, 20, 10, 8), mix(teal, indigo, 0.4));
  sheet.fill(star({}, 12, 8.5, 4), plum);
  return sheet.finish().art;
}

Art rafters() {
  Painting sheet = cell_sheet();
  paint_planks(sheet, mix(bark, indigo, 0.3));
  sheet.fill(box({0, 20, side, 24}), vertical(20, 44, {faded(ink, 0), ink, faded(ink, 0)}));
  sheet.fill(box({0, 27, side, 10}), vertical(27, 37, {mix(bark, coral, 0.4), bark, bark, mix(bark, coral, 0.4)}));
  return sheet.finish().art;
}

Art starry_vault() {
  Painting sheet = cell_sheet();
  sheet.fill(indigo);
  sheet.fill(star({32, 32}, 11, 4, 4), amber);
  sheet.fill(star({}, 6, 2.5, 4), cream);
  return sheet.finish().art;
}

Art lake_water() {
  const auto waves = [](double phase) {
    Painting sheet{{0, 0, side, side}, 1.5, Repeat::xy};
    Random random{11};
    sheet.fill(mix(violet, plum, 0.25));
    for (int wave = 0; wave < 36; ++wave) {
      const Vec2 at{random.between(0, side), random.between(0, side)},
          swell = direction(phase + random.between(0, 360));
      const Color color = wave % 3 == 0 ? coral : indigo;
      sheet.fill(oval(at + swell * 1.5, {9 + 3 * swell.x, 1.6}), faded(color, 0.35 + 0.3 * swell.y));
    }
    return sheet.finish();
  };
  return flipbook(24, 0.1, waves).art;
}

}  // namespace diorama::demo
