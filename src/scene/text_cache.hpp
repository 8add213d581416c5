#pragma once

#include <diorama/drawables.hpp>

namespace diorama {

const Font& built_in_font();

/// False for a font that takes the built-in one's.
inline bool has_own_glyphs(const Font& font) { return font.sheet && font.cell.width > 0 && font.cell.height > 0; }

/// False for a text whose picture would be too large to keep.
bool fits_a_texture(const Text& text);

/// The picture of a Text, in its font's own colours. It is painted again only when the letters change.
class TextCache {
 public:
  void refresh(const Text& text);
  [[nodiscard]] const Texture& texture() const { return texture_; }

 private:
  Text painted_;
  Texture texture_;
};

}  // namespace diorama
