#pragma once

#include "formats/ldtk/definitions.hpp"

namespace diorama::ldtk {

/// The texels that `area` touches, with the anchor where `pivot` lies in `area`. No image if it touches none.
Sprite cut_out(const Texture& image, const Rect& area, Vec2 pivot, LoadContext& context);

/// `image` repeated over `size`, such that one copy's `pivot` lies on that of the whole.
Texture repeated(const Texture& image, Size size, Vec2 pivot, const Place& place, LoadContext& context);

/// A sprite, and the scale at which its node shows it.
struct ScaledSprite {
  Sprite sprite{};
  Vec2 scale{1, 1};
};

/// `image` as the editor fits it into an entity's box. Neither may be empty.
ScaledSprite fit_picture(const Texture& image, Size box, Vec2 pivot, const EntityDefinition& definition,
                         const Place& place, LoadContext& context);

}  // namespace diorama::ldtk
