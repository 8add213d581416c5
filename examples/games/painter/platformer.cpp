#include "demo/art/landscape.hpp"
#include "demo/art/palette.hpp"
#include "demo/art/props.hpp"
#include "sheets.hpp"

namespace diorama::demo {
using namespace palette;
namespace {

constexpr double tile = 64;
const Color loam = mix(bark, night, 0.5);

Painting tile_sheet() { return Painting{{0, 0, tile, tile}}; }

/// Earth inside `body`, with the same stones on every tile so that they join.
Painting earth(const Outline& body) {
  Painting sheet = tile_sheet();
  sheet.fill(body, loam);
  for (const Rect stone : {Rect{6, 12, 17, 9}, {38, 6, 9, 6}, {33, 36, 22, 11}, {10, 48, 9, 6}, {54, 22, 6, 4}}) {
    sheet.glaze(box(stone, stone.height / 2), mix(loam, stone.width > 10 ? violet : ink, 0.2));
  }
  return sheet;
}

/// Lays turf under the straight line from height `left` to height `right`.
Art turfed(Painting sheet, double left, double right) {
  const auto coat = [&](double depth, double scallop, Color color) {
    const auto hem = [=](double x) { return depth + scallop * std::abs(direction(x * 180 / 16).y); };
    const Affine slope{.b = (right - left) / tile, .d = -1, .ty = left - 2};
    sheet.glaze(slope * ridge(0, tile, hem), color);
  };
  coat(24, 7, mix(loam, ink, 0.45));
  coat(17, 7, mix(moss, spruce, 0.35));
  coat(10, 4, moss);
  coat(6, 0, mix(moss, lime, 0.7));
  return sheet.finish().art;
}

/// A bank whose face looks left (-1) or right (1).
Painting bank(double side, double top) {
  Painting sheet = earth(box({side < 0 ? 0 : -tile, top, 2 * tile, 4 * tile}, 12));
  const double face = side < 0 ? 0 : tile;
  const Color edge = side < 0 ? mix(bark, coral, 0.3) : ink;
  sheet.glaze(gradient({face, 0}, {face - side * 14, 0}, {faded(edge, 0.7), faded(edge, 0)}));
  return sheet;
}

Art plank(double left, double right) {
  Painting sheet = tile_sheet();
  sheet.fill(box({left, 0, right - left, 16}, 6), vertical(0, 16, {amber, mix(sand, ember, 0.3), bark, bark}));
  for (const double x : {14, 46}) sheet.glaze(box({x, 0, 4, 16}), faded(night, 0.5));
  sheet.fill(blade({24, 13}, {20, 22}, {25, 34}, 5), moss);
  return sheet.finish().art;
}

Art toadstool() {
  Painting sheet = tile_sheet();
  sheet.fill(box({24, 36, 16, 32}, 5), gradient({24, 0}, {40, 0}, {cream, sand}));
  sheet.fill(rounded({{0, 48}, {4, 22}, {32, 14}, {60, 22}, {64, 48}, {32, 43}}),
             vertical(16, 46, {coral, ember, mix(ember, bark, 0.5)}));
  for (const Vec2 spot : {Vec2{15, 32}, {31, 23}, {47, 33}, {32, 37}}) sheet.glaze(oval(spot, {4.5, 3}), cream);
  return sheet.finish().art;
}

Art flowers(std::uint32_t seed, int lupins) {
  Painting sheet = tile_sheet();
  Random random{seed};
  for (int i = 0; i < lupins; ++i)
    paint_lupin(sheet, random, {18.0 + i * 13, tile}, random.between(40, 60), moss, {violet, rose});
  for (const double x : {18, 42}) paint_tuft(sheet, random, {x, tile + 1}, 22, {moss, lime});
  return sheet.finish().art;
}

Cutout water(double phase) {
  constexpr double surface = 22;
  Painting sheet = tile_sheet();
  const auto level = [=](double x) { return tile - surface + 2.5 * direction(phase + x * 360 / tile).y; };
  sheet.fill(Affine::from({0, tile}) * ridge(0, tile, level), mix(rose, cream, 0.4));
  sheet.fill(Affine::from({0, tile + 3}) * ridge(0, tile, level), vertical(surface, tile, {plum, violet, indigo}));
  return sheet.finish();
}

Art deep_water() {
  Painting sheet = tile_sheet();
  sheet.fill(vertical(0, tile, {indigo, night}));
  return sheet.finish().art;
}

Cutout firefly(double phase) {
  Painting sheet = tile_sheet();
  const Vec2 at{32, 32 + 3 * direction(phase).y};
  const Color light = mix(mix(lime, teal, 0.3), white, 0.45);
  sheet.glow(at, 29, light);
  sheet.fill(disc(at, 20), faded(light, 0.25));
  for (const double side : {-1, 1}) {
    const double beat = side * (50 + 25 * direction(phase * 2).x);
    sheet.fill(Affine::from(at - Vec2{0, 5}, beat) * oval({0, -7}, {3.5, 7}), faded(white, 0.8));
  }
  sheet.fill(oval(at + Vec2{0, 3}, {9.5, 11}), spruce);
  sheet.fill(oval(at + Vec2{0, 3}, {8, 9.5}), vertical(at.y - 6, at.y + 10, {teal, light, white}));
  sheet.fill(disc(at - Vec2{0, 8}, 5), night);
  return sheet.finish();
}

Cutout beetle(double phase) {
  Painting sheet = tile_sheet();
  for (const int leg : {0, 1, 2}) {
    const Vec2 hip{17.0 + leg * 11, 54};
    sheet.fill(line(hip, {hip.x + 4 * direction(phase + leg * 120).x, tile}, 3), ink);
  }
  sheet.fill(blade({52, 48}, {63, 44}, {59, 27}, 7), cream);
  sheet.fill(disc({48, 50}, 8.5), ink);
  sheet.fill(rounded({{3, 58}, {3, 58}, {5, 32}, {26, 24}, {46, 34}, {46, 58}, {46, 58}}),
             vertical(26, 58, {mix(teal, cream, 0.4), teal, indigo}));
  sheet.glaze(blade({10, 40}, {16, 29}, {32, 31}, 3), faded(white, 0.7));
  sheet.fill(disc({52, 49}, 2.2), amber);
  return sheet.finish();
}

/// In the order that tiles.tsx numbers them.
Texture tiles() {
  const Outline whole = box({-1, -1, tile + 2, tile + 2});
  const auto animated = [](const std::function<Cutout(double)>& frame) { return flipbook(8, 0.1, frame).art; };
  return packed({earth(whole).finish().art,
                 turfed(earth(whole), 0, 0),
                 turfed(bank(-1, 0), 0, 0),
                 turfed(bank(1, 0), 0, 0),
                 bank(-1, -tile).finish().art,
                 bank(1, -tile).finish().art,
                 turfed(earth({{0, tile}, {tile, 0}, {tile, tile}}), tile, 0),
                 turfed(earth({{0, 0}, {tile, tile}, {0, tile}}), 0, tile),
                 turfed(earth(whole), 0, -tile),
                 turfed(earth(whole), -tile, 0),
                 plank(0, 2 * tile),
                 plank(-tile, 2 * tile),
                 plank(-tile, tile),
                 toadstool(),
                 flowers(1, 0),
                 flowers(2, 3),
                 animated(water),
                 animated(firefly),
                 animated(beetle),
                 deep_water()},
                8);
}

/// `stride` is how far the legs swing, in degrees.
Cutout fox(double phase, double stride, double pitch) {
  Painting sheet{{-56, -72, 112, 72}};
  const Vec2 beat = direction(phase);
  const Affine body = Affine::from({0, -27 + beat.y * (0.6 + stride / 25)}, pitch + beat.x * stride / 10);
  const Color fur = mix(ember, amber, 0.25), dark = mix(ember, bark, 0.45);
  const auto legs = [&](double lag, Color color) {
    for (const double end : {-1, 1}) {
      const Affine leg = body * Affine::from({end * 13, 2}, -end * stride * direction(phase + lag).x + lag / 5 - 4);
      sheet.fill(leg * rounded({{-6, -4}, {6, -4}, {2.5, 16}, {5, 26}, {-3, 26}, {-3, 14}}), color);
      sheet.fill(leg * box({-2.8, 17, 6.4, 8}, 2.5), night);
    }
  };
  legs(45, dark);
  const Affine tail = body * Affine::from({-18, -3}, 28 - stride / 3 + beat.y * 9);
  sheet.fill(tail * rounded({{4, 0}, {-12, -11}, {-28, -9}, {-38, 0}, {-38, 0}, {-26, 10}, {-10, 9}}), fur);
  sheet.glaze(tail * Outline{{-24, -12}, {-28, -3}, {-23, 1}, {-27, 12}, {-40, 12}, {-40, -12}}, cream);
  sheet.fill(body * oval({}, {22, 11.5}), vertical(-38, -14, {mix(fur, amber, 0.4), fur, ember}));
  legs(0, ember);
  sheet.fill(body * oval({17, -1}, {7, 10}), cream);
  const Affine head = body * Affine::from({21, -15}, -pitch / 2);
  sheet.fill(head * Outline{{-1, -8}, {6, -23}, {10, -6}}, dark);
  sheet.fill(head * Outline{{-11, -3}, {-8, -24}, {3, -9}}, fur);
  sheet.fill(head * Outline{{-8, -7}, {-7, -19}, {-1, -9}}, night);
  sheet.fill(head * rounded({{-14, 4}, {-10, -12}, {8, -12}, {13, -2}, {25, 2}, {20, 8}, {-4, 12}}), fur);
  sheet.fill(head * rounded({{-13, 3}, {2, 1}, {22, 3}, {17, 9}, {-3, 12}}), cream);
  sheet.fill(head * disc({21, 2}, 2.4), ink);
  sheet.fill(head * oval({6, -3}, {1.8, 2.5}), ink);
  sheet.fill(body * blade({21, -4}, {10, -4}, {-2, -17 + beat.x * 2}, 6), teal);
  return sheet.finish();
}

/// Standing, running, rising and falling.
Texture fox_poses() {
  return packed(
      {flipbook(6, 0.1, [](double phase) { return fox(phase, 0, 0); }).art,
       flipbook(8, 0.1, [](double phase) { return fox(phase, 52, 0); }).art, fox(0, 62, -20).art, fox(0, 35, 10).art},
      8);
}

Cutout lantern() {
  Painting sheet{{-48, -144, 96, 144}};
  sheet.glow({0, -98}, 46, amber);
  sheet.fill(box({-3, -86, 6, 88}), gradient({-3, 0}, {3, 0}, {bark, night}));
  sheet.fill({{-12, -110}, {0, -120}, {12, -110}, {8, -84}, {-8, -84}}, night);
  sheet.fill({{-8.5, -108}, {8.5, -108}, {5.5, -87}, {-5.5, -87}}, vertical(-108, -87, {amber, white}));
  return sheet.finish();
}

Cutout raft() {
  Painting sheet{{0, 0, 160, 28}};
  for (int log = 0; log < 6; ++log) {
    const Vec2 center{15.0 + log * 26, 14};
    sheet.fill(disc(center, 14), bark);
    sheet.fill(disc(center, 11), mix(sand, amber, 0.4));
    sheet.fill(disc(center, 6), sand);
  }
  sheet.fill(box({0, 0, 160, 5}, 2), mix(sand, ember, 0.3));
  return sheet.finish();
}

Cutout owl() {
  Painting sheet{{-32, -96, 64, 96}};
  sheet.fill(box({-13, -30, 26, 32}, 3), gradient({-13, 0}, {13, 0}, {bark, night}));
  sheet.fill(oval({0, -54}, {22, 28}), vertical(-82, -26, {sand, mix(sand, bark, 0.5), bark}));
  sheet.fill(oval({0, -43}, {12, 15}), mix(cream, sand, 0.4));
  for (const double side : {-1, 1}) {
    sheet.fill({{side * 6, -78}, {side * 21, -92}, {side * 19, -68}}, mix(sand, bark, 0.3));
    sheet.fill(blade({side * 18, -58}, {side * 27, -44}, {side * 14, -27}, 11), bark);
    sheet.fill(disc({side * 9, -66}, 9.5), cream);
    sheet.fill(disc({side * 9, -66}, 6), amber);
    sheet.fill(disc({side * 8.5, -66}, 3.5), ink);
    sheet.fill(oval({side * 6, -28}, {4, 2.5}), amber);
  }
  sheet.fill({{-3.5, -61}, {3.5, -61}, {0, -52}}, ember);
  return sheet.finish();
}

Cutout bat(double phase) {
  Painting sheet{{-32, -56, 64, 64}};
  for (const double side : {-1, 1}) {
    const Affine wing = Affine::from({0, -20}, 0, {side, 1}) * Affine::from({4, 0}, 35 * direction(phase).y);
    sheet.fill(wing * Outline{{0, -4}, {13, -13}, {27, -5}, {21, -1}, {19, 6}, {12, 2}, {7, 8}, {0, 4}}, plum);
    sheet.fill({{side * 1, -27}, {side * 8, -37}, {side * 8, -23}}, violet);
  }
  sheet.fill(oval({0, -18}, {9, 11}), violet);
  for (const double side : {-1, 1}) sheet.fill(disc({side * 3.5, -22}, 2), amber);
  return sheet.finish();
}

/// The far wall of the caves.
Texture rock() {
  constexpr double side = 512;
  Painting sheet{{0, 0, side, side}, 1, Repeat::xy};
  sheet.fill(indigo);
  Random random{11};
  for (int stone = 0; stone < 170; ++stone) {
    const Vec2 at{random.between(0, side), random.between(0, side)},
        size{random.between(50, 130), random.between(26, 60)};
    const Color color = mix(indigo, mix(violet, sand, 0.3), random.between(0.1, 0.6));
    sheet.fill(box({at.x, at.y + 4, size.x, size.y}, 14), mix(indigo, night, 0.5));
    sheet.fill(box({at.x, at.y, size.x, size.y}, 14), color);
  }
  return sheet.finish().texture();
}

/// A strip of the demo's scenery, over a band of mist.
Texture with_skirt(const Cutout& strip, Color color) {
  Painting sheet{{0, strip.area.y, strip.area.width, strip.area.height + 420}};
  sheet.paste(strip.texture(), {0, strip.area.y});
  sheet.fill(box({0, -24, strip.area.width, 444}), vertical(-24, 0, {faded(color, 0), color}));
  return sheet.finish().texture();
}

Texture pine_wood() {
  constexpr double width = 1024;
  Painting sheet{{0, -260, width, 680}, 1, Repeat::x};
  Random random{7};
  const Tones tones{mix(indigo, night, 0.2), mix(indigo, violet, 0.6)};
  for (int tree = 0; tree < 30; ++tree) {
    const double x = random.between(0, width);
    paint_pine(sheet, random, {x, 30}, 80 + 200 * noise({x / width * 5, 0}, 5, 1) * random.between(0.6, 1), tones);
  }
  sheet.fill(box({0, -40, width, 460}), vertical(-40, 10, {faded(tones.shade, 0), tones.shade}));
  return sheet.finish().texture();
}

}  // namespace

Sheets platformer_sheets() {
  return {{"tiles.png", tiles()},
          {"fox.png", fox_poses()},
          {"sky.png", sky().texture()},
          {"sun.png", sun().texture()},
          {"clouds.png", clouds().texture()},
          {"peaks.png", with_skirt(high_peaks(), mix(rose, coral, 0.55))},
          {"hills.png", with_skirt(forest(), mix(violet, plum, 0.45))},
          {"wood.png", pine_wood()},
          {"castle.png", castle_island().texture()},
          {"pine.png", pine_tree(1, 280, {mix(spruce, night, 0.3), mix(moss, amber, 0.12)}).texture()},
          {"blossom.png", blossom_tree(1).texture()},
          {"lantern.png", lantern().texture()},
          {"owl.png", owl().texture()},
          {"bat.png", packed({flipbook(6, 0.1, bat).art}, 6)},
          {"rock.png", rock()},
          {"raft.png", raft().texture()},
          {"van.png", van_body().texture()},
          {"wheel.png", van_wheel().texture()}};
}

}  // namespace diorama::demo
