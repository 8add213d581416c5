#pragma once

#include "raycast/lamps.hpp"

namespace diorama {

/// Where the columns of a wall strip stand, as the eye sees them.
struct StripPlace {
  WallStrip::Lanes<float> xs, ys, heights_a_row, first_rows, last_rows;
  float horizon;  ///< As a row's number.

  [[nodiscard]] float height_at(int lane, float row) const { return (horizon - row) * heights_a_row[lane]; }
};

/// Where the tops and bottoms of shadows cross a strip. Their sides are upright, and so cross no column.
struct ShadowEdges {
  Rows rows{};                  ///< Around them all.
  double narrowest = infinity;  ///< The fewest rows over which one fades.
};

/// `near` are some of `lamps`.
ShadowEdges shadow_edges_on(const StripPlace& strip, const Lamps& lamps, std::span<const Lamp* const> near);

}  // namespace diorama
