#pragma once

#include <nanobind/ndarray.h>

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

/// Rows of RGB, or of RGBA with straight alpha.
using PixelArray = nb::ndarray<const std::uint8_t, nb::ndim<3>, nb::device::cpu>;
Image image_of(const PixelArray& pixels);

/// A copy of a small drawable, or a view of a grid, a tile layer or sectors.
nb::object drawable_of(const NodeRef& node);
Drawable drawable_in(nb::handle given);
TypeNames drawable_names();

Record<"LevelPart"> level_part_record(const SceneRef& scene, const LevelPart& part);

}  // namespace diorama::python
