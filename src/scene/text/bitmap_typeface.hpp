#pragma once

#include <map>
#include <vector>

#include "scene/text/strike.hpp"

namespace diorama {

/// Glyphs of any size, cut from pages of pixels.
struct BitmapTypeface final : TypefaceData {
  struct Character {
    int page = 0;
    Region part{};   ///< Inside its page.
    Point offset{};  ///< From the pen and the top of the line.
    int advance = 0;
  };
  /// In `characters`, what shows for those that are not there.
  static constexpr char32_t stand_in = 0xffffffff;

  int size = 1, line_height = 1;
  std::vector<Texture> pages;
  std::map<char32_t, Character> characters;
  std::map<std::pair<char32_t, char32_t>, int> kerning;

  [[nodiscard]] std::shared_ptr<const Strike> strike(const Font& font) const override;
};

}  // namespace diorama
