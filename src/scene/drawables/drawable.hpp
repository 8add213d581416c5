#pragma once

#include <span>

#include "scene/drawables/decal.hpp"
#include "scene/drawables/emitter.hpp"
#include "scene/drawables/grid.hpp"
#include "scene/drawables/ground.hpp"
#include "scene/drawables/rectangle.hpp"
#include "scene/drawables/sectors.hpp"
#include "scene/drawables/sprite.hpp"
#include "scene/drawables/text.hpp"
#include "scene/drawables/tile_layer.hpp"
#include "scene/drawables/wall.hpp"

// What the scene asks of any drawable. The answers are in the kinds' own files.

namespace diorama {

struct DrawableKind {
  std::string_view name;  ///< Its key in a node of the scene file.
  Drawable blank;         ///< One with all its defaults.
};

/// In the order of `Drawable`, without `std::monostate`.
std::span<const DrawableKind> drawable_kinds();

ValidationError validate_drawable(const Drawable& drawable);

DrawableBounds drawable_bounds(const SceneData& scene, Slot slot);

/// Brings up to date what the scene works out from a node's drawable, after that has changed.
void refresh_drawable(SceneData& scene, Slot slot);

/// Sets the number of a node's drawable that `track` drives, if it has one.
void drive_drawable(SceneData& scene, Slot slot, const Track& track, double number);
/// The range of that number; none if there is no such number.
std::optional<Range> drawable_track_range(const Track& track, const SceneData& scene, Slot slot);

}  // namespace diorama
