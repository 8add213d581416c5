#pragma once

#include <array>

#include "scene/letterbox.hpp"
#include "scene/scene_data.hpp"

namespace diorama {

/// The side camera's law, for a picture of one size. Both of its forms are
///
///     q = zoom · (p − f·C) / (depth − fx · dolly)
///
/// with f = 1 on a true depth plane, and depth = 1 on a parallax plane.
class SideView {
 public:
  SideView(const SideCamera& camera, Size picture);

  [[nodiscard]] const SideCamera& camera() const { return camera_; }
  [[nodiscard]] Size picture() const { return picture_; }

  /// From a node's coordinates to the picture's pixels. None behind the camera.
  [[nodiscard]] std::optional<Affine> model_view(const Affine& world, const Style& style) const {
    if (style.screen) return world;
    const double divisor = (style.has_parallax ? 1 : style.depth) - style.parallax.x * camera_.dolly;
    if (!(divisor > 0)) return {};
    const double scale = camera_.zoom / divisor;
    const Vec2 eye = style.parallax * camera_.position;
    const Vec2 q =
        camera_.snap ? rounded(world.origin() * scale) - rounded(eye * scale) : (world.origin() - eye) * scale;
    return to_picture_ * Affine{world.a * scale, world.b * scale, world.c * scale, world.d * scale, q.x, q.y};
  }

  /// False only if nothing within `extent` can show.
  [[nodiscard]] bool may_show(const Extent& extent) const;

  /// The q of the law, at a point of the picture.
  [[nodiscard]] Vec2 offset_at(Vec2 pixel) const {
    const Vec2 from_center = pixel - to_picture_.origin(), axis{to_picture_.a, to_picture_.b};
    return {dot(axis, from_center), cross(axis, from_center)};
  }

  /// What a ground at `origin` shows at a point of the picture: x in texels, not yet wrapped, and y from 0 at its far
  /// edge to 1 at its near one. None where it does not show.
  [[nodiscard]] std::optional<Vec2> ground_at(const Ground& ground, Vec2 origin, Vec2 pixel) const;

 private:
  static Vec2 rounded(Vec2 v) { return {std::floor(v.x + 0.5), std::floor(v.y + 0.5)}; }

  SideCamera camera_;
  Size picture_;
  Affine to_picture_;
  Vec2 reach_;  // How far q goes within the picture, over the zoom.
};

/// Drawables are painted by rising keys, compared in turn.
using PaintOrder = std::array<std::uint64_t, 6>;

/// The tiles of a layer that sorts by foot each have a `foot` of their own, in the world's y.
PaintOrder paint_order(const SceneData& scene, Slot slot, std::optional<double> foot = {});

}  // namespace diorama
