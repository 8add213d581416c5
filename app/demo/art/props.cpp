#include "demo/art/props.hpp"

#include "demo/art/palette.hpp"
#include "demo/art/plants.hpp"

namespace diorama::demo {
using namespace palette;
namespace {

const Color chrome = mix(cream, violet, 0.3);

void paint_luggage(Painting& sheet) {
  sheet.fill(box({-92, -160, 46, 21}, 4), vertical(-160, -139, {mix(ember, amber, 0.4), mix(ember, bark, 0.4)}));
  sheet.fill(box({-42, -153, 34, 14}, 3), vertical(-153, -139, {amber, mix(amber, bark, 0.5)}));
  sheet.fill(box({-4, -156, 52, 17}, 8), vertical(-156, -139, {plum, indigo}));
  for (const double x : {-83, -58, -27, 8, 34}) sheet.glaze(box({x, -161, 2.5, 22}), faded(night, 0.6));
  const Outline canoe =
      rounded({{-122, -158}, {-122, -158}, {-96, -178}, {50, -176}, {84, -154}, {84, -154}, {-20, -158}});
  sheet.fill(canoe, vertical(-177, -156, {coral, ember, mix(ember, bark, 0.6)}));
  sheet.fill(line({-116, -159}, {80, -156}, 2), cream);
  for (const double y : {-139, -146}) sheet.fill(line({-98, y}, {56, y}, 2), chrome);
  for (int x = -97; x < 60; x += 38) sheet.fill(line({x + 0.0, -147}, {x + 0.0, -130}, 2), chrome);
}

/// A fox at the wheel, dark against the lamp inside.
void paint_driver(Painting& sheet) {
  const Color fur = mix(ember, bark, 0.25);
  sheet.fill(oval({64, -88}, {11, 12}), indigo);
  sheet.fill({{57, -106}, {58, -120}, {66, -110}}, fur);
  sheet.fill({{64, -109}, {69, -120}, {72, -107}}, fur);
  sheet.fill(rounded({{54, -112}, {73, -112}, {76, -104}, {86, -101}, {84, -97}, {55, -93}}), fur);
  sheet.fill(rounded({{62, -101}, {84, -100}, {80, -96}, {62, -94}}), cream);
  for (const Vec2 dot : {Vec2{71, -105}, Vec2{84, -100.5}}) sheet.fill(disc(dot, 1.4), ink);
  sheet.fill(line({84, -94}, {94, -88}, 2), night);
}

void paint_windows(Painting& sheet) {
  const Brush lamplight = vertical(-122, -88, {cream, amber, mix(amber, coral, 0.8)});
  for (const double x : {-98, -52, -6}) {
    sheet.fill(box({x - 1.5, -122.5, 41, 34}, 8), mix(bark, violet, 0.5));
    sheet.fill(box({x, -121, 38, 31}, 7), lamplight);
    sheet.fill(blade({x + 7, -121}, {x + 7, -106}, {x + 1, -94}, 12), faded(rose, 0.8));
    sheet.fill(blade({x + 31, -121}, {x + 31, -106}, {x + 37, -94}, 12), faded(rose, 0.8));
  }
  const Outline cab = rounded({{46, -121},
                               {52, -121},
                               {84, -121},
                               {92, -121},
                               {94, -115},
                               {102, -94},
                               {103, -90},
                               {96, -90},
                               {52, -90},
                               {46, -90},
                               {46, -96},
                               {46, -115}});
  sheet.fill(Affine::from({-4.3, 9.6}, 0, {1.058, 1.091}) * cab, mix(bark, violet, 0.5));
  sheet.fill(cab, lamplight);
  paint_driver(sheet);
  sheet.fill(box({44, -90, 62, 15}), mix(cream, plum, 0.22));
}

}  // namespace

Cutout van_body() {
  Painting sheet{{-130, -184, 260, 170}, 2};
  const Outline shell = rounded({{-114, -22},
                                 {-114, -22},
                                 {-117, -70},
                                 {-113, -116},
                                 {-106, -133},
                                 {-80, -134},
                                 {66, -134},
                                 {97, -132},
                                 {104, -116},
                                 {117, -80},
                                 {119, -50},
                                 {115, -22},
                                 {115, -22}});
  sheet.fill(shell, vertical(-134, -76, {cream, mix(cream, rose, 0.14), mix(cream, plum, 0.24)}));
  paint_windows(sheet);
  const Outline paintwork = rounded(
      {{-125, -80}, {-125, -80}, {70, -80}, {108, -78}, {122, -40}, {122, -40}, {122, 0}, {-125, 0}, {-125, 0}});
  sheet.glaze(Affine::from({1, -2.5}) * paintwork, white);
  sheet.glaze(paintwork,
              vertical(-80, -22, {mix(teal, cream, 0.15), teal, mix(teal, indigo, 0.35), mix(moss, indigo, 0.6)}));
  sheet.glaze(box({-120, -73, 210, 2}), faded(cream, 0.3));
  for (const double x : {-57, -10, 39}) sheet.glaze(box({x, -86, 1, 58}), faded(night, 0.35));
  for (const double x : {-22, -5, 45}) sheet.fill(box({x, -68, 9, 2.5}, 1.2), cream);
  for (int vent = 0; vent < 4; ++vent) sheet.glaze(box({-106, -68 + vent * 4.0, 18, 1.5}), faded(night, 0.45));
  for (const double x : {-wheel_offset, wheel_offset}) {
    sheet.glaze(disc({x, -wheel_radius}, wheel_radius + 9), mix(teal, cream, 0.25));
    sheet.glaze(disc({x, -wheel_radius}, wheel_radius + 6.5), ink);
  }
  sheet.glaze(gradient({-118, 0}, {-104, 0}, {faded(amber, 0.6), faded(amber, 0)}));
  for (const double x : {-124, 102}) sheet.fill(box({x, -31, 23, 8}, 4), vertical(-31, -23, {cream, chrome, violet}));
  sheet.fill(oval({117, -58}, {4.5, 8.5}), white);
  sheet.fill(box({-119, -56, 4, 11}, 2), ember);
  sheet.glow({-117, -50}, 13, ember);
  paint_luggage(sheet);
  return sheet.finish();
}

Cutout van_wheel() {
  Painting sheet{{-24, -24, 48, 48}, 2};
  sheet.fill(disc({}, wheel_radius), night);
  for (int angle = 0; angle < 360; angle += 30) sheet.glaze(disc(direction(angle) * wheel_radius, 2.2), ink);
  sheet.fill(disc({}, 16), cream);
  sheet.fill(disc({}, 12.5), ember);
  for (int angle = 0; angle < 360; angle += 72) sheet.fill(disc(direction(angle) * 9, 2.2), night);
  sheet.fill(disc({}, 5), chrome);
  return sheet.finish();
}

Cutout van_shadow() {
  Painting sheet{{-150, -14, 320, 30}};
  for (const double size : {1.0, 0.9, 0.8}) sheet.fill(oval({8 * size, 0}, Vec2{150, 12} * size), faded(ink, 0.24));
  return sheet.finish();
}

Cutout headlight_beam() {
  Painting sheet{{-30, -40, 450, 120}};
  sheet.fill(Brush{[](Vec2 at) {
    const double off_axis = std::abs(at.y - at.x * 0.09) / (8 + std::abs(at.x) * 0.11);
    return faded(mix(amber, cream, 0.4), 0.55 * ease(-2, 4, at.x) * ease(420, -60, at.x) * ease(1, 0.4, off_axis));
  }});
  sheet.fill(oval({210, 60}, {200, 18}), halo({210, 60}, {200, 18}, faded(amber, 0.8)));
  sheet.glow({}, 30, cream);
  return sheet.finish();
}

Cutout spark(Color color) {
  Painting sheet{{-32, -32, 64, 64}};
  sheet.glow({}, 32, faded(color, 0.7));
  sheet.glow({}, 12, mix(color, white, 0.6));
  return sheet.finish();
}

Cutout balloon(Color stripe) {
  Painting sheet{{-34, -84, 68, 100}, 2};
  const Outline envelope =
      rounded({{-6, 0}, {-6, 0}, {-22, -20}, {-37, -50}, {-24, -82}, {24, -82}, {37, -50}, {22, -20}, {6, 0}, {6, 0}});
  bool pale = false;
  for (const double width : {1.0, 0.82, 0.54, 0.19}) {
    sheet.fill(Affine::from({}, 0, {width, 1}) * envelope, pale ? cream : stripe);
    pale = !pale;
  }
  sheet.glaze(gradient({-20, -40}, {32, -52}, {faded(violet, 0), faded(indigo, 0.75)}));
  sheet.glaze(halo({0, -2}, {30, 36}, amber));
  for (const double side : {-1, 1}) sheet.fill(line({5.5 * side, 0}, {3.5 * side, 9}, 0.6), night);
  sheet.fill(box({-4.5, 8, 9, 7}, 1.5), bark);
  sheet.glow({0, 3}, 7, cream);
  return sheet.finish();
}

Cutout sailboat() {
  Painting sheet{{-26, -60, 52, 60}, 2};
  sheet.fill(rounded({{-1, -58}, {-1, -58}, {-15, -34}, {-22, -10}, {-22, -10}, {-1, -9}, {-1, -9}}),
             gradient({-20, 0}, {0, 0}, {cream, coral}));
  sheet.fill(rounded({{2, -52}, {2, -52}, {15, -32}, {22, -9}, {22, -9}, {2, -10}, {2, -10}}), rose);
  sheet.fill(line({0.5, -59}, {0.5, -4}, 1), night);
  sheet.fill({{-22, -6}, {25, -7.5}, {17, 0}, {-18, 0}}, night);
  return sheet.finish();
}

Cutout birds() {
  return flipbook(8, 0.09, [](double phase) {
    Painting sheet{{-110, -40, 130, 80}, 1.5};
    for (int place = -3; place <= 3; ++place) {
      const Vec2 at{-std::abs(place) * 27 - hash(place, 0, 1) * 12, place * 8.0};
      const double lift = direction(phase + place * 70).y * 5;
      for (const double side : {-1, 1}) {
        sheet.fill(blade(at, at + Vec2{side * 4, -3 - lift * 0.4}, at + Vec2{side * 9, -1 - lift}, 2.2), night);
      }
    }
    return sheet.finish();
  });
}

Cutout fence() {
  constexpr int span = 420, lamps = 10;
  Painting sheet{{0, -130, span, 130}, 1.5, Repeat::x};
  Random random{6};
  const Color wood = mix(bark, night, 0.45), lit = mix(bark, coral, 0.45);
  const auto wire = [](double t) { return Vec2{t * span, -120 + 150 * t * (1 - t)}; };
  for (const double y : {-31, -16}) sheet.fill(box({0, y, span, 4.5}), vertical(y, y + 3, {lit, wood}));
  for (int x = 0; x < span; x += span / 6) {
    const double height = x == 0 ? 126 : random.between(38, 43);
    sheet.fill(box({x - 3.0, -height, 6, height + 2}, 1.5), gradient({x - 3.0, 0}, {x + 0.0, 0}, {lit, wood}));
    paint_tuft(sheet, random, {x + 0.0, 0}, 17, {spruce, mix(moss, lime, 0.4)});
  }
  for (int i = 0; i < 2 * lamps; ++i) sheet.fill(line(wire(0.5 * i / lamps), wire(0.5 * (i + 1) / lamps), 0.9), night);
  for (int i = 0; i < lamps; ++i) {
    const Vec2 lamp = wire((i + 0.5) / lamps) + Vec2{0, 4};
    sheet.glow(lamp, 17, i % 2 == 0 ? amber : coral);
    sheet.fill(oval(lamp, {2.4, 3.1}), cream);
  }
  return sheet.finish();
}

}  // namespace diorama::demo
