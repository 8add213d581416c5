#pragma once

#include "raster/first_person_shapes.hpp"
#include "trace/lens.hpp"
#include "trace/spans.hpp"

namespace diorama {

/// Keeps the kernels' floats, and their products, finite.
inline float narrowed(double value) { return static_cast<float>(confine(value, -1e15, 1e15)); }

/// One frame's scene and camera, and the law that takes heights and distances to rows.
class FirstPersonView {
 public:
  /// A hair past the middle, so that a centre exactly on an edge falls on the same side whatever the rounding.
  static constexpr double pixel_centre = 0.5 + texel_epsilon;

  FirstPersonView(const SceneData& seen, const FirstPersonCamera& camera, Size picture, bool filtered,
                  bool labelled = false);

  const SceneData& scene;
  const Lens lens;
  const Viewpoint viewpoint;
  const bool linear, fisheye;
  const bool labels;  ///< True if the picture gets them.
  /// The light of lamps is interpolated within each shape, so no shortcut may then cut the shapes in another way.
  const bool has_lamps;
  /// Whatever touches the eye is drawn this far from it.
  const double least_distance;
  /// Nothing shows above this height: the ceiling's, if that has no gap and the eye is below it.
  const double highest_seen;
  const Pixel ambient;
  const FogRamp fog;

  [[nodiscard]] Rows all_rows() const { return {0, lens.picture.height}; }
  /// The first row whose centre is not above `y`.
  [[nodiscard]] int row_from(double y) const {
    // Counted from the bottom, rounding up is truncation.
    return lens.picture.height - static_cast<int>(std::max(0.0, std::min(height_, centre_below_ - y)));
  }
  /// How many rows one unit of height takes at `distance`.
  [[nodiscard]] double scale_at(double distance) const {
    return lens.vertical_focal / std::max(distance, least_distance);
  }
  /// Of what lies `drop` below the eye.
  [[nodiscard]] int row_at(double drop, double scale) const { return row_from(lens.horizon + drop * scale); }

  /// A distance up to which a flat that lies `drop` below the eye stays in the row that it has at `distance`.
  [[nodiscard]] double stays_in_row_until(double drop, double distance) const {
    constexpr double margin = 0x1p-10;  // Of a row, against rounding.
    const double centre_past_horizon = row_at(drop, scale_at(distance)) + pixel_centre - lens.horizon;
    const double rows_left = (drop > 0 ? centre_past_horizon - 1 : -centre_past_horizon) + margin;
    return rows_left > 0 ? std::abs(drop) * lens.vertical_focal / rows_left * (1 - margin * margin) : infinity;
  }

  /// All the rows that can show something between two heights, at the distance that has `scale` or any greater.
  [[nodiscard]] Rows rows_beyond(double scale, double bottom, double top) const {
    return {row_at(std::min(lens.eye - std::min(top, highest_seen), 0.0), scale),
            row_at(std::max(lens.eye - bottom, 0.0), scale)};
  }

  /// Of two that lie in one place, a node goes over the environment, and over one that is earlier in the tree.
  [[nodiscard]] bool wins_tie(Slot a, Slot b) const {
    if (a == no_slot || b == no_slot) return a != no_slot;
    return scene.tree.rank(a) > scene.tree.rank(b);
  }

  /// Some rows of the picture, for the kernels.
  [[nodiscard]] Band band(const Block& picture, Rows rows) const;

 private:
  const double height_ = lens.picture.height, centre_below_ = height_ + pixel_centre;  // Of the row after the last.
};

}  // namespace diorama
