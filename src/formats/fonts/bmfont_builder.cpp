#include "formats/fonts/bmfont_builder.hpp"

#include <fmt/core.h>

namespace diorama {
namespace {

constexpr std::size_t most_pages = 256;  // The binary syntax can number no more.

/// BMFont's 8-bit pages have no alpha: they are white letters on black.
bool is_grey_mask(const Texture& page) {
  if (!page.opaque()) return false;
  const Image& image = page.sheet_image();
  const Pixel* pixels = image.row(0);
  return std::all_of(pixels, image.row(image.height()),
                     [](Pixel pixel) { return (pixel & 0xffffff) == (pixel & 255) * 0x010101; });
}

Texture with_grey_as_alpha(Image image) {
  for (Pixel* pixel = image.row(0); pixel != image.row(image.height()); ++pixel) *pixel = (*pixel & 255) * 0x01010101U;
  return Texture{std::move(image)};
}

}  // namespace

void BmfontBuilder::set_common(int line_height, Size page_size, bool packed, const Place& place) {
  if (packed) fail(place, "the font has characters packed into separate colour channels; export it without that");
  if (line_height <= 0) fail(place, "the font's line height must be above 0");
  typeface_.line_height = line_height;
  page_size_ = page_size;
}

void BmfontBuilder::add_page(int id, std::string_view name, const Place& place) {
  if (typeface_.pages.size() == most_pages) fail(place, fmt::format("a font may have at most {} pages", most_pages));
  Texture page = context_.texture(name, place, {}, page_size_.value_or(Size{}));
  if (is_grey_mask(page)) {
    context_.spend_pixels(page.size().width, page.size().height, place);
    page = with_grey_as_alpha(page.sheet_image());
  }
  page_numbers_[id] = static_cast<int>(typeface_.pages.size());
  typeface_.pages.push_back(std::move(page));
}

bool BmfontBuilder::add_character(char32_t code, BitmapTypeface::Character character) {
  if (character.part.empty()) {
    typeface_.characters[code] = {.advance = character.advance};
    return true;
  }
  const auto page = page_numbers_.find(character.page);
  if (page == page_numbers_.end()) return false;
  character.page = page->second;
  const Texture& texture = typeface_.pages[character.page];
  const bool inside = intersection(character.part, texture.region()) == character.part;
  typeface_.characters[code] = inside ? character : BitmapTypeface::Character{.advance = character.advance};
  return inside || context_.is_placeholder(texture);  // A page that is missing has been reported already.
}

void BmfontBuilder::refuse_character(char32_t code, const Place& place) {
  fail(place, fmt::format("the character {} does not lie within any of the font's pages", static_cast<int>(code)));
}

BitmapTypeface BmfontBuilder::finish(const Place& place) {
  if (!page_size_) fail(place, R"(the font has no "common", which gives its line height)");
  if (typeface_.characters.empty()) fail(place, "the font has no characters");
  typeface_.size = size_ > 0 ? size_ : typeface_.line_height;
  return std::move(typeface_);
}

}  // namespace diorama
