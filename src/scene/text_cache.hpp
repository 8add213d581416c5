#pragma once

#include <diorama/drawables.hpp>
#include <memory>

namespace diorama {

/// False for a text whose picture would be too large to keep.
bool fits_a_texture(const Text& text);

struct PaintedText {
  Text text{};
  int characters = 0;  ///< In all of it, shown or not.
  Texture texture{};
  Vec2 size{};    ///< Of the text's box, which its anchor goes by.
  Vec2 offset{};  ///< Of the texture in that box. Glyphs and their outline may reach beyond it.
  bool crisp = false;
};

/// The colour that a text's picture is to be multiplied by. An outline must not be, so then the picture has it already.
inline Color tint_of(const Text& text) {
  return text.outline_width > 0 ? Color{255, 255, 255, text.color.a} : text.color;
}

/// The picture of a Text. It is painted again only when it would differ.
class TextCache {
 public:
  void refresh(const Text& text);
  [[nodiscard]] const PaintedText& painted() const;

 private:
  std::shared_ptr<const PaintedText> painted_;
};

}  // namespace diorama
