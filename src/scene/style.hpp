#pragma once

#include <array>
#include <diorama/node.hpp>

#include "core/numbers.hpp"
#include "core/pixel.hpp"

namespace diorama {

/// The keys that pass down the tree. A node that sets none of them shares the style of its nearest ancestor that does.
struct Style {
  enum Override : std::uint8_t {
    own_depth = 1,
    own_parallax = 2,
    own_layer = 4,
    own_order = 8,
    own_blend = 16,
    own_groups = 32
  };

  // The node's own where it overrides them, and otherwise its parent's.
  double depth = 1, layer = 0, order = 0;
  Vec2 parallax{1, 1};
  Blend blend = Blend::normal;
  std::uint8_t overridden = 0;
  std::uint32_t groups = 1;

  // What the node and its ancestors come to together.
  bool has_parallax = false, visible = true, screen = false, sort_by_foot = false, solid = false, full_bright = false;
  std::array<float, 4> tint{1, 1, 1, 1};
  float opacity = 1;
  Pixel factors = 0xffffffff;  ///< Tint and opacity as one, to `modulate` texels by.
  Pixel flash = 0;             ///< An ancestor's lies over the node's own.
  double base = 0;

  /// What the node itself says of those, with the defaults of `Node`.
  struct Own {
    double opacity = 1, elevation = 0, base = 0;
    Color tint = white, flash{255, 255, 255, 0};
    bool visible = true, screen = false, sort_by_foot = false, solid = false, full_bright = false;
  } own{};

  [[nodiscard]] bool shows() const { return visible && alpha_of(factors) != 0; }
  /// What the side camera gives as its depth, in a pick and in the depth buffer alike.
  [[nodiscard]] double reported_depth() const { return screen ? 0 : depth; }
  [[nodiscard]] bool overrides(Override key) const { return (overridden & key) != 0; }
  void set_override(Override key, bool on) { overridden = on ? overridden | key : overridden & ~key; }

  void inherit(const Style& parent) {
    if (!overrides(own_depth)) depth = parent.depth;
    if (!overrides(own_layer)) layer = parent.layer;
    if (!overrides(own_order)) order = parent.order;
    if (!overrides(own_blend)) blend = parent.blend;
    if (!overrides(own_groups)) groups = parent.groups;
    if (!overrides(own_parallax)) parallax = overrides(own_depth) ? Vec2{1, 1} : parent.parallax;
    has_parallax = overrides(own_parallax) || (!overrides(own_depth) && parent.has_parallax);
    visible = own.visible && parent.visible;
    screen = own.screen || parent.screen;
    sort_by_foot = own.sort_by_foot || parent.sort_by_foot;
    solid = own.solid || parent.solid;
    full_bright = own.full_bright || parent.full_bright;
    flash = own.flash.a == 0 ? parent.flash : over(parent.flash, premultiply(own.flash));
    base = parent.base + own.base;
    tint = parent.tint;
    opacity = parent.opacity;
    factors = parent.factors;
    if (own.opacity != 1 || own.tint != white) multiply_by_own_color();
  }

  void multiply_by_own_color() {
    const auto channels = std::bit_cast<std::array<std::uint8_t, 4>>(own.tint);
    for (std::size_t i = 0; i < 4; ++i) tint[i] *= static_cast<float>(channels[i]) / 255;
    opacity *= static_cast<float>(own.opacity);
    const float alpha = 255 * tint[3] * opacity;
    const auto byte = [](float value) { return static_cast<Pixel>(floor_within(value + 0.5, 0, 255)); };
    factors = byte(tint[0] * alpha) | byte(tint[1] * alpha) << 8 | byte(tint[2] * alpha) << 16 | byte(alpha) << 24;
  }
};

}  // namespace diorama
