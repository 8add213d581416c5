#pragma once

#include "formats/common/context.hpp"
#include "scene/text/layout.hpp"

namespace diorama {

/// Reads a font of any kind, recognised by its content.
std::shared_ptr<TypefaceData> decode_font(File file, LoadContext& context);

/// Spends the pixels of a text's picture.
void spend_on_text(const Layout& layout, const Place& place, LoadContext& context);
void warn_of_missing_glyphs(const Layout& layout, const Place& place, LoadContext& context);

}  // namespace diorama
