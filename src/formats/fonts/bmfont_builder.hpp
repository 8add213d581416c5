#pragma once

#include "formats/common/context.hpp"
#include "scene/text/bitmap_typeface.hpp"

namespace diorama {

/// Makes a typeface of what a BMFont description says, in whichever syntax. Pages come before their characters.
class BmfontBuilder {
 public:
  explicit BmfontBuilder(LoadContext& context) : context_(context) {}

  /// Negative for the height of the characters rather than of their cells.
  void set_size(int size) { size_ = std::abs(size); }
  void set_common(int line_height, Size page_size, bool packed, const Place& place);
  void add_page(int id, std::string_view name, const Place& place);
  /// False if it does not lie on its page.
  [[nodiscard]] bool add_character(char32_t code, BitmapTypeface::Character character);
  [[noreturn]] static void refuse_character(char32_t code, const Place& place);
  void add_kerning(char32_t left, char32_t right, int amount) { typeface_.kerning[{left, right}] = amount; }
  BitmapTypeface finish(const Place& place);

 private:
  LoadContext& context_;
  BitmapTypeface typeface_;
  int size_ = 0;
  std::optional<Size> page_size_;
  std::map<int, int> page_numbers_;  // By id.
};

}  // namespace diorama
