#pragma once

#include "formats/common/context.hpp"
#include "scene/text/bitmap_typeface.hpp"

// AngelCode's BMFont: a description, as text, XML or binary, and its pages, which are images.

namespace diorama {

bool is_bmfont(const File& file);
BitmapTypeface read_bmfont(File file, LoadContext& context);

/// A description in XML that reads back as `typeface`, given the names of its pages' files.
std::string write_bmfont(const BitmapTypeface& typeface, std::span<const std::string> pages);

}  // namespace diorama
