#pragma once

#include "scene/text/strike.hpp"

namespace diorama {

/// A strike of bitmaps that were drawn at `own_size`, brought to the size that `font` asks for.
std::shared_ptr<const Strike> scaled_strike(std::shared_ptr<const Strike> bitmaps, double own_size, const Font& font);

}  // namespace diorama
