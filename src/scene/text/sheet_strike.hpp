#pragma once

#include "scene/text/strike.hpp"

namespace diorama {

const Font& built_in_font();

inline bool has_sheet(const Font& font) { return font.sheet && font.cell.width > 0 && font.cell.height > 0; }

/// The cells of the font's sheet, or of the built-in one.
std::shared_ptr<const Strike> sheet_strike(const Font& font);

}  // namespace diorama
