#include "formats/fonts/read_font.hpp"

#include <fmt/core.h>

#include "core/utf8.hpp"
#include "formats/fonts/bmfont.hpp"
#include "formats/fonts/opentype.hpp"

namespace diorama {
namespace {

const char* why_no_font(std::string_view bytes) {
  if (bytes.empty()) return "the font file is empty";
  if (bytes.starts_with("wOFF") || bytes.starts_with("wOF2"))
    return "this is a WOFF font, which is packed for the web; use its TrueType or OpenType file";
  return "this is not a TrueType, OpenType or BMFont font";
}

std::string list_characters(std::string_view characters) {
  constexpr int most_listed = 8;
  std::string list;
  for (int listed = 0; listed < most_listed && !characters.empty(); ++listed) {
    const char32_t code = take_character(characters);
    append_utf8(list.append(listed > 0 ? ", \"" : "\""), code);
    list += fmt::format("\" (U+{:04X})", static_cast<std::uint32_t>(code));
  }
  return characters.empty() ? list : list + " and more";
}

}  // namespace

std::shared_ptr<TypefaceData> decode_font(File file, LoadContext& context) {
  if (is_opentype(file)) return std::make_shared<VectorTypeface>(open_opentype(std::move(file)));
  if (is_bmfont(file)) return std::make_shared<BitmapTypeface>(read_bmfont(std::move(file), context));
  fail(file.place(0), why_no_font(file.bytes), Problem::Code::unknown_format);
}

void warn_of_missing_glyphs(const Layout& layout, const Place& place, LoadContext& context) {
  const std::string& missing = layout.metrics().missing;
  if (!missing.empty()) context.warn(place, "the font has no glyph for " + list_characters(missing));
}

void spend_on_text(const Layout& layout, const Place& place, LoadContext& context) {
  const auto width = static_cast<std::int64_t>(layout.ink().width);
  const auto height = static_cast<std::int64_t>(layout.ink().height);
  if (width <= 0 || height <= 0) return;
  context.spend_pixels(width, height, place);
  constexpr std::int64_t pixels_of_a_label = 1 << 12;  // Which cost in step with the file, as its nodes do.
  constexpr std::int64_t bytes_a_pixel = 8;            // With the glyphs and the outlines that it is made of.
  context.spend_generated_bytes(bytes_a_pixel * std::max<std::int64_t>(width * height - pixels_of_a_label, 0), place);
}

Result<Font> load_font(const std::filesystem::path& file, std::optional<double> size, const LoadOptions& options) {
  if (size && !font_sizes.holds(*size)) {
    return Problem{{file.string()}, "the font's size must be " + describe("a number", font_sizes)};
  }
  LoadReport report;
  LoadContext context{options, report};
  Font font{.size = size};
  const Result<> done = context.run(file, [&] { font.typeface = context.typeface(context.read_input(file)); });
  if (!done) return done.error();
  return font;
}

}  // namespace diorama
