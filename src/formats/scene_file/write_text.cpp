#include "formats/scene_file/writer.hpp"

namespace diorama::scene_file {

std::string Writer::write(const Typeface& typeface) { return json_string(images_.name(typeface)); }

/// A sheet counts for nothing without a cell, or beside a typeface.
std::string Writer::write(Font font) {
  if (font.typeface || !is_within(font.cell, property_of<Font, &Font::cell>.range)) {
    font.sheet = {};
    font.cell = {};
  }
  if (font.typeface) {
    font.characters.clear();
    font.proportional = false;
  }
  return in_line("{}", members(font));
}

}  // namespace diorama::scene_file
