#pragma once

#include <diorama/camera.hpp>

#include "core/numbers.hpp"
#include "trace/locator.hpp"

namespace diorama {

/// The first-person camera's projection, for a picture of one size. Throughout, `d` is distance along `forward`.
struct Lens {
  Size picture;
  Vec2 position, forward, right;
  double eye;  ///< A height.
  double focal, vertical_focal;
  double horizon;

  Lens(const FirstPersonCamera& camera, Size size, const SceneData& scene)
      : picture(size),
        position(camera.position),
        forward(direction(camera.angle)),
        right{-forward.y, forward.x},
        eye((camera.feet ? *camera.feet : lowest_floor(scene, position)) +
            camera.eye.value_or(scene.settings.environment.unit / 2)),
        focal(camera.vertical_fov ? size.height / 2.0 / tangent(*camera.vertical_fov / 2) / camera.pixel_aspect
                                  : size.width / 2.0 / tangent(camera.fov / 2)),
        vertical_focal(focal * camera.pixel_aspect),
        horizon(size.height / 2.0 + vertical_focal * tangent(camera.pitch)) {}

  /// How far the ray through the picture's `x` leans to the right, for each unit of d.
  [[nodiscard]] double lean(double x) const { return (x - picture.width / 2.0) / focal; }
  [[nodiscard]] Vec2 ray(double x) const { return forward + right * lean(x); }

  /// A world point as {how far to the right, d}.
  [[nodiscard]] Vec2 relative(Vec2 point) const {
    return {dot(point - position, right), dot(point - position, forward)};
  }
  [[nodiscard]] double column(double aside, double d) const { return picture.width / 2.0 + focal * aside / d; }
  [[nodiscard]] double row(double height, double d) const { return horizon + vertical_focal * (eye - height) / d; }
  /// The height that the picture's `y` shows at `d`.
  [[nodiscard]] double height_at(double y, double d) const { return eye - (y - horizon) * d / vertical_focal; }

 private:
  static double tangent(double degrees) {
    const Vec2 axis = direction(degrees);
    return axis.y / axis.x;
  }
};

}  // namespace diorama
