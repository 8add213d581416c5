#include "demo/art/furnishings.hpp"
#include "demo/art/landscape.hpp"
#include "demo/art/masonry.hpp"
#include "demo/art/palette.hpp"
#include "sheets.hpp"

namespace diorama::demo {
using namespace palette;
namespace {

Cutout ghost(double phase) {
  Painting sheet{{-20, -40, 40, 40}, 4};
  sheet.glow({0, -21}, 20, rose);
  Outline shroud{{11, -12}, {13, -28}, {7, -36}, {-7, -36}, {-13, -28}, {-11, -12}};
  for (int fold = 0; fold < 7; ++fold) {
    const Vec2 flutter = direction(phase + fold * 50);
    shroud.push_back(Vec2{-12.0 + fold * 4, fold % 2 == 0 ? -2.0 : -12.0} + flutter * 1.6);
  }
  sheet.fill(rounded(shroud), vertical(-36, -3, {white, mix(cream, rose, 0.3), faded(plum, 0.8)}));
  for (const double side : {-1, 1}) {
    sheet.fill(Affine::from({side * 4.6, -25}, side * 22) * oval({}, {2.4, 3.4}), night);
    sheet.fill(disc({side * 4.3, -24.5}, 0.9), amber);
  }
  sheet.fill(oval({0, -18}, {2, 2.2 + 0.8 * direction(phase).y}), night);
  return sheet.finish();
}

Art key(Color color) {
  Painting sheet{{-16, -16, 32, 32}, 4};
  sheet.glow({}, 16, mix(color, white, 0.3));
  const Brush metal = vertical(-11, 11, {mix(color, white, 0.6), color, mix(color, bark, 0.3)});
  for (const double rim : {0.7, 0.0}) {
    const Brush brush = rim > 0 ? Brush{night} : metal;
    sheet.fill(disc({0, -6}, 5 + rim), brush);
    for (const Rect part : {Rect{-1.2, -2, 2.4, 13}, {0, 4.5, 4, 2}, {0, 8.5, 5, 2}}) {
      sheet.fill(box({part.x - rim, part.y - rim, part.width + 2 * rim, part.height + 2 * rim}, 0.8), brush);
    }
  }
  sheet.fill(disc({0, -6}, 2.3), night);
  return sheet.finish().art;
}

Art wand(double flare) {
  Painting sheet{{-128, -128, 256, 384}};
  sheet.glow({}, 60 + 68 * flare, mix(teal, white, 0.3 + 0.4 * flare));
  sheet.fill({{-2, 30}, {16, 24}, {104, 256}, {64, 256}},
             gradient({20, 110}, {48, 100}, {mix(bark, coral, 0.4), bark, night}));
  sheet.fill(line({4, 18}, {14, 48}, 28), gradient({-6, 36}, {22, 28}, {cream, amber, ember}));
  const Affine lean = Affine::from({}, -18);
  sheet.fill(lean * Outline{{0, -44}, {20, -6}, {0, 28}, {-20, -6}}, mix(teal, white, flare * 0.7));
  sheet.fill(lean * Outline{{0, -44}, {4, -4}, {0, 28}, {-20, -6}}, mix(teal, white, 0.55 + flare * 0.45));
  return sheet.finish().art;
}

Texture scorch() {
  Painting sheet{{-32, -32, 64, 64}};
  sheet.glow({}, 30, ink);
  for (int ray = 0; ray < 9; ++ray) {
    const Vec2 way = direction(ray * 40 + ray * ray * 3);
    sheet.fill(blade({}, way * 10, way * (20.0 + ray % 3 * 5), 9), faded(ink, 0.8));
  }
  sheet.glow({}, 9, teal);
  return sheet.finish().texture();
}

}  // namespace

Sheets maze_sheets() {
  // In the order that the maps number them.
  const std::vector<Art> surfaces{stone_wall(),
                                  stone_wall(Ornament::ivy),
                                  stone_wall(Ornament::banner),
                                  stone_wall(Ornament::crack),
                                  hedge(),
                                  grate(),
                                  wooden_door(violet),
                                  wooden_door(amber),
                                  wooden_door(teal),
                                  door_jamb(),
                                  flagstones(),
                                  lawn()};
  return {{"surfaces.png", packed(surfaces, 4)},
          {"sky.png", panorama().texture()},
          {"ghost.png", packed({flipbook(8, 0.1, ghost).art}, 8)},
          {"brazier.png", packed({brazier().art}, 10)},
          {"crystal.png", packed({crystal(rose).art}, 12)},
          {"keys.png", packed({key(amber), key(teal)}, 2)},
          {"wand.png", packed({wand(0), wand(1)}, 2)},
          {"steps.png", stone_wall().at(0).image},
          {"hedge.png", hedge().at(0).image},
          {"lift.png", mosaic().at(0).image},
          {"scorch.png", scorch()},
          {"tree.png", blossom_tree(1).texture()}};
}

}  // namespace diorama::demo
