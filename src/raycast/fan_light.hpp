#pragma once

#include "raster/budget.hpp"
#include "raster/kernels.hpp"
#include "raycast/lamps.hpp"

namespace diorama {

struct FanStrip {
  WallStrip shape{};
  bool is_billboard = false;  ///< Then the fisheye does not bend it.
  Slot slot = no_slot;        ///< None for the sky.
};

/// What lamps add to the shapes of one fan, at the knots of each. Every knot is probed on a pixel that its own shape
/// shows, so no light is interpolated across an edge, or from behind a wall.
class FanLight {
 public:
  void clear() { on_strips_.clear(), on_rects_.clear(); }
  void find(const Kernels& kernels, const FirstPersonView& view, const Lamps& lamps, int first_column,
            std::span<const FanStrip> strips, std::span<const FlatRect> rects, std::span<const FlatRays> rays,
            CostMeter& meter);

  /// Null where no lamp shines.
  [[nodiscard]] const StripLight* on_strip(std::size_t number) const { return lit_or_null(on_strips_, number); }
  [[nodiscard]] const RectLight* on_rect(std::size_t number) const { return lit_or_null(on_rects_, number); }

 private:
  class Prober;

  /// Where a shape's knots and its rows of them end in the lists.
  struct Ends {
    std::size_t knots = 0, rows = 0;
  };

  template <class Light>
  static const Light* lit_or_null(const std::vector<Light>& lights, std::size_t number) {
    return number < lights.size() && lights[number].knots.green != nullptr ? &lights[number] : nullptr;
  }

  /// Multiplies some knots by `factors_of(number)`. No knots, if all are dark.
  template <class FactorsOf>
  Knots finish_knots(std::size_t first, std::size_t end, bool is_tinted, const FactorsOf& factors_of);

  std::vector<const Lamp*> lamps_;
  std::vector<std::uint32_t> red_blue_, green_;
  std::vector<int> rows_;
  std::vector<Ends> ends_;  // Of each strip, and then of each rectangle.
  std::vector<StripLight> on_strips_;
  std::vector<RectLight> on_rects_;
};

}  // namespace diorama
