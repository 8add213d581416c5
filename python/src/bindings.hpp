#pragma once

#include <nanobind/ndarray.h>

#include "collector.hpp"
#include "convert.hpp"
#include "shared_scene.hpp"

namespace diorama::python {

using namespace nb::literals;

// Each adds some of the module, and may use the types of those before it.
void bind_art(nb::module_& module);
void bind_descriptions(nb::module_& module);
void bind_cameras(nb::module_& module);
void bind_levels(nb::module_& module);
void bind_nodes(nb::class_<NodeRef>& node);
void bind_scene(nb::module_& module, nb::class_<SharedScene>& scene);
void bind_queries(nb::module_& module);
void bind_bodies(nb::module_& module);
void bind_files(nb::module_& module);
void bind_drawing(nb::module_& module);

/// Of a query that meets every group.
inline constexpr std::uint32_t all_groups = ~0U;

inline void require_finite(double seconds) {
  if (!std::isfinite(seconds)) throw nb::value_error("seconds must be finite");
}

/// From an array with rows of RGB, or of RGBA with straight alpha.
Image image_of(nb::handle pixels);

/// A copy of a small drawable, or a view of a grid, a tile layer or sectors.
nb::object drawable_of(const NodeRef& node);
Drawable drawable_in(nb::handle given);
TypeNames drawable_names();

Record<"LevelPart"> level_part_record(const SceneRef& scene, const LevelPart& part);

}  // namespace diorama::python
