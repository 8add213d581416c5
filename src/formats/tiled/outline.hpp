#pragma once

#include "formats/tiled/model.hpp"

namespace diorama::tiled {

/// An object's outline, from its own position and before its rotation.
Shape outline_of(const Object& object);

/// A rectangle or an ellipse that would no longer be upright becomes a polygon.
Shape transformed(Shape shape, const Affine& matrix);

}  // namespace diorama::tiled
