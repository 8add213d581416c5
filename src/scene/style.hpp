#pragma once

#include <array>
#include <diorama/node.hpp>

#include "core/pixel.hpp"

namespace diorama {

/// The keys that pass down the tree. A node that sets none of them shares the style of its nearest ancestor that does.
struct Style {
  // The node's own where it sets them, and otherwise its parent's.
  double depth = 1, layer = 0, order = 0;
  Vec2 parallax{1, 1};
  Blend blend = Blend::normal;

  // What the node and its ancestors come to together.
  bool has_parallax = false, visible = true, screen = false, sort_by_foot = false, solid = false;
  std::array<float, 4> tint{1, 1, 1, 1};
  float opacity = 1;
  Pixel factors = 0xffffffff;  ///< Tint and opacity as one, to `modulate` texels by.

  struct Own {
    double opacity = 1, elevation = 0;
    Color tint = white;
    bool sets_depth : 1 = false, sets_parallax : 1 = false, sets_layer : 1 = false, sets_order : 1 = false,
                      sets_blend : 1 = false;
    bool visible : 1 = true, screen : 1 = false, sort_by_foot : 1 = false, solid : 1 = false;

    friend bool operator==(const Own&, const Own&) = default;
  } own{};

  static Style of(const Node& node);
  void copy_to(Node& node) const;
  void inherit(const Style& parent);

  [[nodiscard]] bool shows() const { return visible && alpha_of(factors) != 0; }
};

}  // namespace diorama
