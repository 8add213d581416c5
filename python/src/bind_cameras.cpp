#include "bindings.hpp"
#include "structs.hpp"

namespace diorama::python {
namespace {

using MaybeVec2 = std::optional<Vec2>;
using MaybeRect = std::optional<Rect>;

void bind_planes(nb::module_& module) {
  module.def(
      "project",
      [](const SideCamera& camera, Size size, Vec2 point, double depth, MaybeVec2 parallax) {
        return project(camera, size, point, {depth, parallax});
      },
      "camera"_a, "size"_a, "point"_a, nb::kw_only(), "depth"_a = 1.0, "parallax"_a = nb::none(),
      "The pixel at which the side camera shows a point of a plane. None if the plane is behind it.");
  module.def(
      "unproject",
      [](const SideCamera& camera, Size size, Vec2 pixel, double depth, MaybeVec2 parallax) {
        return unproject(camera, size, pixel, {depth, parallax});
      },
      "camera"_a, "size"_a, "pixel"_a, nb::kw_only(), "depth"_a = 1.0, "parallax"_a = nb::none(),
      "The point of a plane that the side camera shows at a pixel.");
  module.def(
      "visible_rect",
      [](const SideCamera& camera, Size size, double depth, MaybeVec2 parallax) {
        return visible_rect(camera, size, {depth, parallax});
      },
      "camera"_a, "size"_a, nb::kw_only(), "depth"_a = 1.0, "parallax"_a = nb::none(),
      "The smallest upright rectangle around all that a frame shows of a plane.");
}

void bind_following(nb::module_& module) {
  module.def("confine", nb::overload_cast<SideCamera, Size, const Rect&>(&confine), "camera"_a, "size"_a, "limits"_a,
             "The camera, moved so that all that it shows is inside `limits`.");
  module.def(
      "follow",
      [](const SideCamera& camera, Size size, Vec2 target, double seconds, Vec2 dead_zone, double half_life,
         MaybeRect limits) {
        return follow(camera, size, target, seconds, {dead_zone, half_life, limits});
      },
      "camera"_a, "size"_a, "target"_a, "seconds"_a, nb::kw_only(), "dead_zone"_a = FollowOptions{}.dead_zone,
      "half_life"_a = FollowOptions{}.half_life, "limits"_a = nb::none(), "The camera, moved toward `target`.");
  const FramingOptions usual;
  module.def(
      "frame_targets",
      [](const SideCamera& camera, Size size, const std::vector<Vec2>& targets, double seconds, Vec2 margin,
         double min_zoom, double max_zoom, double half_life, MaybeRect limits) {
        return frame_targets(camera, size, targets, seconds, {margin, min_zoom, max_zoom, half_life, limits});
      },
      "camera"_a, "size"_a, "targets"_a, "seconds"_a, nb::kw_only(), "margin"_a = usual.margin,
      "min_zoom"_a = usual.min_zoom, "max_zoom"_a = usual.max_zoom, "half_life"_a = usual.half_life,
      "limits"_a = nb::none(), "The camera, moved and zoomed toward the closest view that holds all of `targets`.");
  module.def(
      "shake",
      [](const SideCamera& camera, double strength, double time, double frequency, double roll) {
        return shake(camera, strength, time, {frequency, roll});
      },
      "camera"_a, "strength"_a, "time"_a, nb::kw_only(), "frequency"_a = ShakeOptions{}.frequency,
      "roll"_a = ShakeOptions{}.roll, "The camera, jolted. Draw with this one, and keep following with the original.");
}

}  // namespace

void bind_cameras(nb::module_& module) {
  bind_table<SideCamera>(module, "SideCamera", "Looks at planes stacked in depth.", Changes::in_place);
  bind_table<FirstPersonCamera>(module, "FirstPersonCamera", "Stands in the plane and casts one ray a column.",
                                Changes::in_place);
  module.def("direction", &direction, "degrees"_a, "The unit vector so far clockwise from +x.");
  module.def("heading", &heading, "vector"_a, "The inverse of `direction`, above -180 and up to 180.");
  bind_planes(module);
  bind_following(module);
}

}  // namespace diorama::python
