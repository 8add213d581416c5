#include "scene/style.hpp"

#include "core/numbers.hpp"

namespace diorama {

Style Style::of(const Node& node) {
  return {.depth = node.depth.value_or(1),
          .layer = node.layer.value_or(0),
          .order = node.order.value_or(0),
          .parallax = node.parallax.value_or(Vec2{1, 1}),
          .blend = node.blend.value_or(Blend::normal),
          .own = {.opacity = confine(node.opacity, 0, 1),
                  .elevation = node.elevation,
                  .tint = node.tint,
                  .sets_depth = node.depth.has_value(),
                  .sets_parallax = node.parallax.has_value(),
                  .sets_layer = node.layer.has_value(),
                  .sets_order = node.order.has_value(),
                  .sets_blend = node.blend.has_value(),
                  .visible = node.visible,
                  .screen = node.screen,
                  .sort_by_foot = node.sort_by_foot,
                  .solid = node.solid}};
}

void Style::copy_to(Node& node) const {
  if (own.sets_depth) node.depth = depth;
  if (own.sets_parallax) node.parallax = parallax;
  if (own.sets_layer) node.layer = layer;
  if (own.sets_order) node.order = order;
  if (own.sets_blend) node.blend = blend;
  node.opacity = own.opacity;
  node.elevation = own.elevation;
  node.tint = own.tint;
  node.visible = own.visible;
  node.screen = own.screen;
  node.sort_by_foot = own.sort_by_foot;
  node.solid = own.solid;
}

void Style::inherit(const Style& parent) {
  if (!own.sets_depth) depth = parent.depth;
  if (!own.sets_layer) layer = parent.layer;
  if (!own.sets_order) order = parent.order;
  if (!own.sets_blend) blend = parent.blend;
  if (!own.sets_parallax) parallax = own.sets_depth ? Vec2{1, 1} : parent.parallax;
  has_parallax = own.sets_parallax || (!own.sets_depth && parent.has_parallax);
  visible = own.visible && parent.visible;
  screen = own.screen || parent.screen;
  sort_by_foot = own.sort_by_foot || parent.sort_by_foot;
  solid = own.solid || parent.solid;

  tint = parent.tint;
  opacity = parent.opacity;
  factors = parent.factors;
  if (own.opacity == 1 && own.tint == white) return;
  const auto channels = std::bit_cast<std::array<std::uint8_t, 4>>(own.tint);
  for (std::size_t i = 0; i < 4; ++i) tint[i] *= static_cast<float>(channels[i]) / 255;
  opacity *= static_cast<float>(own.opacity);
  const float alpha = 255 * tint[3] * opacity;
  const auto byte = [](float value) { return static_cast<Pixel>(floor_within(value + 0.5, 0, 255)); };
  factors = byte(tint[0] * alpha) | byte(tint[1] * alpha) << 8 | byte(tint[2] * alpha) << 16 | byte(alpha) << 24;
}

}  // namespace diorama
