#pragma once

#include <array>
#include <diorama/image.hpp>
#include <vector>

namespace diorama {

/// A cubic Bézier curve: its start, two controls and its end.
using Curve = std::array<Vec2, 4>;

/// The closed contours of a glyph, as curves in any order.
using Contours = std::vector<Curve>;

/// Around every control point.
Rect bounds_of(const Contours& contours);

/// White, with the share of each pixel that the contours cover as its alpha; if `crisp`, all or nothing.
///
/// FreeType's own rasteriser flattens curves one way on 64-bit and SSE2 machines and another way elsewhere, and its
/// rounding is free to change between versions, so it cannot give the same bytes everywhere.
Image rasterize(const Contours& contours, const Affine& transform, Size size, bool crisp);

}  // namespace diorama
