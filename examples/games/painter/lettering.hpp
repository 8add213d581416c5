#pragma once

#include <diorama/texture.hpp>
#include <string>

namespace diorama::demo {

/// The games' proportional font, as BMFont has one: a sheet, and the text that says where each glyph is on it.
struct Lettering {
  Texture sheet;
  std::string description;
};

Lettering lettering(const std::string& sheet_file);

}  // namespace diorama::demo
