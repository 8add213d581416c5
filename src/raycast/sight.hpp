#pragma once

#include "core/texture_data.hpp"
#include "query/lens.hpp"
#include "raycast/column.hpp"
#include "scene/scene_data.hpp"

namespace diorama {

/// Something that stands upright, where one ray meets it.
struct Upright {
  const TextureData* texture = nullptr;
  double d = 0;
  double bottom = 0, top = 0;
  double image_top = 0, image_height = 1;  ///< The image repeats above and below.
  double along = 0;                        ///< How far across the image, from 0 to 1.
  double along_step = 0;                   ///< How much further the next column is.
  double distortion = 1;                   ///< Multiplies d in working out rows: the fisheye.
  Pixel factors = untinted;
  bool wraps = false;  ///< The image goes on to either side.
};

/// Something that lies level, along some of one ray.
struct Level {
  const TextureData* texture = nullptr;
  double height = 0;
  double near = 0, far = infinity;
  Vec2 origin{}, ray{};  ///< In repeats of the image.
  double density = 0;    ///< Repeats in one unit of d, straight ahead.
  Pixel factors = untinted;
};

/// One frame's scene and camera, and how a surface that a ray meets becomes a piece of a column.
class Sight {
 public:
  Sight(const SceneData& seen, const FirstPersonCamera& looking, Size picture, bool filtered);

  const SceneData& scene;
  const Environment& environment;
  const FirstPersonCamera& camera;
  const Lens lens;
  const bool linear;
  const TextureData* const floor;
  const TextureData* const ceiling;
  /// Whatever touches the eye is drawn this far from it.
  const double nearest;

  /// The first row whose centre is not above `y`.
  [[nodiscard]] int row_from(double y) const { return ceil_within(y - row_centre, 0, lens.picture.height); }
  /// The same, for what lies `drop` below the eye where a unit of height is `scale` rows.
  [[nodiscard]] int row_at(double drop, double scale) const { return row_from(lens.horizon + drop * scale); }

  void add(Column& column, const Upright& upright, std::uint64_t rank) const;
  void add(Column& column, const Level& level, std::uint64_t rank) const;
  /// As `add`, for one that stands on the floor and may hide what is behind it. True if it is opaque.
  bool add_wall(Column& column, const Upright& wall, std::uint64_t rank) const;

  /// The environment's floor and ceiling, but for the column's patches.
  void add_planes(Column& column) const;
  /// The environment's own floor or ceiling, for some of a ray.
  [[nodiscard]] Level plane(const TextureData* texture, double height, const Column& column) const {
    return {.texture = texture,
            .height = height,
            .origin = plane_origin_,
            .ray = column.ray * per_unit_,
            .density = per_unit_};
  }
  /// True if the eye is between an opaque floor and an opaque ceiling, which the next two then give.
  [[nodiscard]] bool enclosed() const { return enclosed_; }
  [[nodiscard]] Piece whole_floor(const Column& column) const { return aimed(*whole_floor_, column.ray * per_unit_); }
  [[nodiscard]] Piece whole_ceiling(const Column& column) const {
    return aimed(*whole_ceiling_, column.ray * per_unit_);
  }
  void add_sky(Column& column) const;

  [[nodiscard]] const StripView& strip_view() const { return strip_view_; }

 private:
  /// A hair past the middle, so that a centre exactly on an edge falls on the same side whatever the rounding.
  static constexpr double row_centre = 0.5 + texel_epsilon;

  static Piece aimed(Piece level, Vec2 ray) {
    constexpr double longest = 1e9;
    level.ray_x = static_cast<float>(confine(ray.x, -longest, longest));
    level.ray_y = static_cast<float>(confine(ray.y, -longest, longest));
    return level;
  }
  [[nodiscard]] StripLayer::Surface surface_of(const TextureData& texture, Pixel factors) const;
  void set_texels(Piece& piece, double along, double first_v, double v_step) const;
  [[nodiscard]] std::optional<Piece> piece_of(const Level& level, std::uint64_t rank) const;
  void add_plane(Column& column, const Piece& whole, double height, std::vector<Column::Patch>& patches) const;

  const double per_unit_;
  const Vec2 plane_origin_;
  StripView strip_view_;
  bool enclosed_ = false;
  std::optional<Piece> whole_floor_, whole_ceiling_;  // The same in every column, but for the ray.
};

/// `factors`, with the colours but not the alpha multiplied by `light`.
inline Pixel lit(Pixel factors, double light) {
  return light == 1 ? factors : modulate(factors, faded(0x00ffffffU, light) | 0xff000000U);
}

}  // namespace diorama
