#include <fmt/core.h>

#include "formats/fonts/read_font.hpp"
#include "formats/scene_file/reader.hpp"

namespace diorama::scene_file {
namespace {

bool cell_fits(const Font& font) {
  return font.cell.width <= font.sheet.size().width && font.cell.height <= font.sheet.size().height;
}

/// False after a problem with the font, which is reason enough for any glyph that it lacks.
bool is_as_written(const Json& json, const Font& font, const LoadContext& context) {
  if (given(json["file"])) return static_cast<bool>(font.typeface);
  return !given(json["sheet"]) || (font.sheet && cell_fits(font) && !context.is_placeholder(font.sheet));
}

}  // namespace

void Reader::read_into(const Json& json, Typeface& out) { out = context_.typeface(json.string(), json.place()); }

void Reader::read_into(const Json& json, Font& out) {
  if (!read_keys(json, out)) return;
  if (given(json["file"])) {
    for (const std::string_view key : {"sheet", "cell", "characters", "proportional"}) {
      if (given(json[key])) context_.warn(json[key].place(), quote(key) + R"( is ignored in a font that has a "file")");
    }
    return;
  }
  if (!out.sheet) return;
  out.cell = json["cell"].dimensions();
  if (cell_fits(out)) return;
  if (context_.is_placeholder(out.sheet)) {
    out = {};
    return;
  }
  context_.warn(json["cell"].place(),
                fmt::format("a cell does not fit in the sheet, which is {}x{}, so no character shows",
                            out.sheet.size().width, out.sheet.size().height));
}

void Reader::read_into(const Json& json, Text& out) {
  const bool sound = read_keys(json, out) && is_as_written(json["font"], out.font, context_);
  const Layout layout{out};
  spend_on_text(layout, json.place(), context_);
  if (sound) warn_of_missing_glyphs(layout, json["text"].place(), context_);
}

}  // namespace diorama::scene_file
